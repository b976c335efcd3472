#include <stdio.h>
#include <stdlib.h>

#include "base/files.h"
#include "commands/commands.h"
#include "commands/table/show.h"
#include "terminal.h"

static const command_syntax SYNTAX = {
    .usage = "table info [OPTION...] [FILE]\n"
             "table verify [OPTION...] [FILE]",
    .about = "Describes or verifies a table file, or with no FILE the game's built-in table.\n"
             "A file names its own game, and - is standard input.\n"
             "\n"
             "info checks the file and lists its sections. verify also ranks every hand of\n"
             "every size on every kernel that runs here, checks the known totals, and\n"
             "compares each hand with its best subset. For Omaha it checks every pattern of\n"
             "ranks, every flush, and random deals. Where the pot is split it checks every\n"
             "set of low ranks too.",
    .shared = TAKES_GAME | TAKES_TABLE | TAKES_THREADS | TAKES_FORMAT | TAKES_STRICT,
    .examples = "cardtable table info --game omaha\n"
                "cardtable table verify tables/holdem.ctt"};

/* `source` is where to read the file that the user named. */
static void verify(ct_buffer *out, const arguments *given, const char *source,
                   const ct_table_info *info) {
    ct_table_report report = {.size = sizeof report};
    progress_start("verify");
    ct_status status =
        ct_table_verify(given->game, source, given->threads, progress_callback, NULL, &report);
    progress_clear();
    if (status == CT_OK)
        table_write_checks(out, given->format, given->table, info, &report);
    else
        report_table_error(given->table, status);
    output_write(out);
    if (report.failed_count > 0)
        report_error("%s: the table gives wrong answers: %zu of %zu checks failed",
                     given->table ? given->table : "the built-in table", report.failed_count,
                     report.check_count);
}

static int run_action(const arguments *given, bool verifying, const char *source) {
    ct_table_info info = {.size = sizeof info};
    ct_status status = ct_table_inspect(given->game, source, &info);
    if (status != CT_OK)
        return report_table_error(given->table, status);
    if (given->table && given->game_given && strcmp(info.name, ct_game_name(given->game)) != 0)
        return report_error("%s: the table is for %s, not %s", given->table, info.name,
                            ct_game_name(given->game));
    ct_buffer out = {0};
    if (verifying)
        verify(&out, given, source, &info);
    else
        table_write_info(&out, given->format, given->table, &info);
    output_write(&out);
    ct_buffer_free(&out);
    return report_status();
}

/* A table is opened once for each kernel, and a pipe can be read only once. False sets errno. */
static bool copy_pipe(const char *path, ct_os_draft *copy) {
    enum { PAST_ANY_TABLE = 17 << 20 };
    char folder[2048], name[sizeof folder + 16];
    snprintf(name, sizeof name, "%s/cardtable.ctt", ct_os_temporary_folder(folder, sizeof folder));
    ct_os_file facts;
    int from = ct_os_open(strcmp(path, "-") == 0 ? NULL : path, &facts);
    if (from < 0 || !ct_os_draft_begin(copy, name))
        return false;
    char *bytes = reallocate(NULL, PAST_ANY_TABLE);
    ptrdiff_t size = ct_read_fully(from, bytes, PAST_ANY_TABLE);
    bool copied = size >= 0 && ct_os_write(copy->descriptor, bytes, (size_t)size);
    free(bytes);
    return copied || ct_os_draft_end(copy, false);
}

static bool is_pipe(const char *path) {
    return strcmp(path, "-") == 0 || ct_os_describe(path).kind == CT_OS_PIPE;
}

int command_table(int argc, char **argv) {
    arguments given = options_parse(&SYNTAX, argc, argv);
    if (given.operand_count == 0)
        usage_error("say what to do: info or verify");
    bool verifying = strcmp(given.operands[0], "verify") == 0;
    if (!verifying && strcmp(given.operands[0], "info") != 0)
        usage_error("table takes info or verify, not '%s'", given.operands[0]);
    if (given.operand_count + (given.table != NULL) > 2)
        usage_error("give one table file");
    if (given.operand_count == 2)
        given.table = given.operands[1];

    if (!given.table || !is_pipe(given.table))
        return run_action(&given, verifying, given.table);
    ct_os_draft copy;
    if (!copy_pipe(given.table, &copy))
        return report_table_error(given.table, CT_ERR_IO);
    int status = run_action(&given, verifying, copy.temporary);
    ct_os_draft_end(&copy, false);
    return status;
}
