#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

#include "base/os.h"

enum { MAX_THREADS = 1024 };

/* Shared options that are converted once parsing is over. */
typedef struct shared_values {
    int format, notation;
    uint64_t threads;
    const char *game, *delimiter, *stakes;
} shared_values;

static ct_notation chosen_notation;

ct_notation card_notation(void) {
    return chosen_notation;
}

/* Lists the games, with `remark` after the first. The text lasts until the next call. */
static const char *game_choices(const char *remark) {
    static char text[256];
    ct_buffer list = ct_buffer_on(text, sizeof text);
    ct_buffer_printf(&list, "%s%s", ct_game_name(0), remark);
    for (ct_game game = 1; ct_game_name(game); game++)
        ct_buffer_printf(&list, "%s %s", ct_game_name(game + 1) ? "," : " or", ct_game_name(game));
    return ct_buffer_string(&list);
}

static void append_shared(option_list *list, unsigned wanted, arguments *given,
                          shared_values *values) {
    const struct {
        unsigned flag;
        option entry;
    } shared[] = {
        {TAKES_GAME,
         {"game", "GAME", game_choices(" (default)"), .text = &values->game,
          .given = &given->game_given}},
        {TAKES_TABLE,
         {"table", "FILE", "use this table file, not the built-in one", .text = &given->table}},
        {TAKES_CARDS,
         {"cards", "rank-first|suit-first|numbers|uci",
          "how cards are written: As (default), SA, 0 to 51, or a suit from 1 to 4 (h s d c) and a "
          "rank from 1 to 13 (the ace first)",
          .choice = &values->notation}},
        {TAKES_STAKES,
         {"stakes", "LIST",
          "what each seat put in, such as 50,200,200: adds the payouts, with side pots and "
          "uncalled bets",
          .text = &values->stakes}},
        {TAKES_STAKES,
         {"stakes-columns", "LIST",
          "with --columns, read each row's stakes from one column that lists them, or from a "
          "column for each seat",
          .text = &given->stakes_columns}},
        {TAKES_COLUMNS,
         {"columns", "LIST",
          "read only these columns of a CSV or TSV file, by header name or number: board,hole or "
          "2-8",
          .text = &given->columns}},
        {TAKES_COLUMNS,
         {"keep-columns", NULL, "with --columns, write the file's own columns before the results",
          .flag = &given->keep_columns}},
        {TAKES_COLUMNS,
         {"delimiter", "CHAR",
          "with --columns, the character between cells, or 'tab' (default: found from the file)",
          .text = &values->delimiter}},
        {TAKES_FORMAT,
         {"format", wanted & TAKES_SVG ? "text|csv|json|svg" : "text|csv|json",
          "how to write results (default text); JSON is an object a line",
          .choice = &values->format}},
        {TAKES_KEEP_GOING,
         {"keep-going", NULL, "write an error row for each bad row and go on",
          .flag = &given->keep_going}},
        {TAKES_STRICT,
         {"strict", NULL,
          wanted & TAKES_KEEP_GOING
              ? "make every note an error, and take no row for a title or a comment"
              : "make every note an error",
          .flag = &given->strict}},
        {TAKES_SEED,
         {"seed", "N", "repeat a random run (default: one is drawn and reported)",
          .count = &given->seed, .given = &given->seed_given}},
        {TAKES_THREADS,
         {"threads", "N", "threads to use (default: one for each CPU)", .count = &values->threads,
          .min = 1, .max = MAX_THREADS}},
    };
    for (size_t i = 0; i < sizeof shared / sizeof *shared; i++)
        if (wanted & shared[i].flag)
            option_list_add(list, &shared[i].entry);
}

static ct_game find_game(const char *name) {
    for (ct_game game = CT_HOLDEM; ct_game_name(game); game++)
        if (ct_span_is(ct_span_of(name), ct_game_name(game)))
            return game;
    usage_error("--game takes %s, not '%s'", game_choices(""), name);
}

static char find_delimiter(const char *text) {
    if (strcmp(text, "tab") == 0 || strcmp(text, "\\t") == 0)
        return '\t';
    if (strlen(text) != 1 || *text == '"' || !(ispunct((uint8_t)*text) || isblank((uint8_t)*text)))
        usage_error("--delimiter takes one punctuation mark or 'tab', not '%s'", text);
    return *text;
}

static void read_stakes(const char *text, arguments *given) {
    if (text && given->stakes_columns)
        usage_error("give --stakes or --stakes-columns, not both");
    if (given->stakes_columns && !given->columns)
        usage_error("--stakes-columns needs --columns");
    ct_error error;
    if (text && ct_stakes_parse(text, strlen(text), given->stakes.amounts, CT_SHOWDOWN_MAX_PLAYERS,
                                &given->stakes.count, &error) != CT_OK)
        usage_error("--stakes: %s%s", error.message,
                    given->columns ? "; a file's columns go in --stakes-columns" : "");
}

static uint64_t draw_seed(void) {
    uint64_t seed;
    if (!ct_os_random(&seed))
        ct_os_exit(report_error("cannot draw a seed (%s): give one with --seed", strerror(errno)));
    return seed >> 11;
}

/* Under a limit on memory, the stacks of too many threads would leave none for the work. */
static unsigned count_threads(uint64_t asked) {
    enum { MEMORY_PER_THREAD = 48 << 20 };
    uint64_t wanted = asked ? asked : ct_cpu_count(),
             room = ct_os_memory_limit() / MEMORY_PER_THREAD;
    return (unsigned)(wanted <= room ? wanted : room > 0 ? room : 1);
}

arguments options_parse(const command_syntax *syntax, int argc, char **argv) {
    arguments given = {0};
    shared_values values = {0};
    option_list list = {0};
    bool has_headings = false;
    for (const option *entry = syntax->options; entry && entry->help; entry++) {
        has_headings |= !entry->name;
        option_list_add(&list, entry);
    }
    if (has_headings)
        option_list_add(&list, &(option){.help = "General"});
    append_shared(&list, syntax->shared, &given, &values);

    int first_operand = option_list_read(list, syntax, argc, argv);
    if (!given.columns && (given.keep_columns || values.delimiter))
        usage_error("--%s needs --columns", given.keep_columns ? "keep-columns" : "delimiter");

    read_stakes(values.stakes, &given);
    report_set_strict(given.strict);
    chosen_notation = (ct_notation)values.notation;
    given.operands = argv + first_operand;
    given.operand_count = (size_t)(argc - first_operand);
    given.game = values.game ? find_game(values.game) : CT_HOLDEM;
    given.format = (output_format)values.format;
    given.threads = count_threads(values.threads);
    given.delimiter = values.delimiter ? find_delimiter(values.delimiter) : '\0';
    if ((syntax->shared & TAKES_SEED) && !given.seed_given)
        given.seed = draw_seed();
    return given;
}

int report_table_error(const char *path, ct_status status) {
    const char *reason = status == CT_ERR_IO ? strerror(errno) : ct_status_message(status);
    const char *kernel = getenv("CARDTABLE_KERNEL");
    if (status == CT_ERR_KERNEL && kernel)
        return report_error("CARDTABLE_KERNEL=%s: %s", kernel, reason);
    return report_error("%s: %s", path ? path : "the built-in table", reason);
}

ct_evaluator *open_evaluator(const arguments *given) {
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open(given->game, given->table, &evaluator);
    if (status != CT_OK)
        report_table_error(given->table, status);
    return evaluator;
}
