#include "base/os.h"
#include "commands/commands.h"
#include "input/reader.h"
#include "options.h"
#include "terminal.h"

typedef struct range_list {
    ct_range *ranges[CT_STRENGTH_MAX_RANGES];
    size_t count;
} range_list;

static size_t board_count_of(const arguments *given) {
    static const struct {
        const char *name;
        size_t board_count;
    } STREETS[] = {{"preflop", 0}, {"flop", 3}, {"turn", 4}, {"river", 5}};
    if (given->operand_count != 1)
        usage_error("give one street: preflop, flop, turn or river");
    for (size_t i = 0; i < sizeof STREETS / sizeof *STREETS; i++)
        if (ct_span_is(ct_span_of(given->operands[0]), STREETS[i].name))
            return STREETS[i].board_count;
    usage_error("the street is preflop, flop, turn or river, not '%s'", given->operands[0]);
}

static void check_output(const arguments *given, const char *output, const char *against) {
    if (!output || !*output || strcmp(output, "-") == 0)
        usage_error("name a file with --output, such as --output %s.npy", given->operands[0]);
    if (against && ct_os_is_same_file(strcmp(against, "-") == 0 ? NULL : against, output))
        usage_error("--against and --output name the same file");
    if (given->table && ct_os_is_same_file(given->table, output))
        usage_error("--table and --output name the same file");
}

static bool check_query(const ct_evaluator *evaluator, const ct_strength_query *query,
                        ct_error *error) {
    ct_strength_layout layout = {.size = sizeof layout};
    return ct_strength_layout_of(evaluator, query, &layout, error) == CT_OK;
}

/* Each range is checked as it comes, so that an error has its line. */
static bool add_range(const ct_evaluator *evaluator, range_list *list, ct_span text,
                      ct_error *error) {
    if (list->count == CT_STRENGTH_MAX_RANGES)
        return fail(error, "there can be at most %d ranges", CT_STRENGTH_MAX_RANGES);
    if (ct_range_parse(ct_evaluator_game(evaluator), text.text, text.length,
                       &list->ranges[list->count], error) != CT_OK)
        return false;
    ct_strength_query so_far = {.size = sizeof so_far,
                                .against = (const ct_range *const *)list->ranges,
                                .against_count = ++list->count};
    return check_query(evaluator, &so_far, error);
}

static bool read_lines(const ct_evaluator *evaluator, reader *from, range_list *list) {
    framed_line line;
    read_result got;
    for (uint64_t number = 1; (got = reader_peek(from, &line)) != READ_END; number++) {
        bool sound = got == READ_OK && line_check_encoding(line.text, &from->error);
        ct_span text = sound ? line_content(line.text) : ct_span_of("");
        if (!sound || (text.length && !add_range(evaluator, list, text, &from->error))) {
            report_error_at(from->input.name, number, "%s", from->error.message);
            return false;
        }
        const char *note;
        for (size_t i = 0; text.length && (note = ct_range_note(list->ranges[list->count - 1], i));
             i++)
            if (!report_caution_at(from->input.name, number, "%s", note))
                return false;
        reader_skip(from, &line);
    }
    if (list->count == 0)
        report_error("%s: there is no range in it", from->input.name);
    return list->count > 0;
}

static bool read_ranges(const ct_evaluator *evaluator, const char *path, range_list *list) {
    reader from;
    if (!reader_open(&from, path))
        return false;
    bool sound = read_lines(evaluator, &from, list);
    reader_close(&from);
    return sound;
}

static int save(const ct_evaluator *evaluator, const ct_strength_query *query, const char *path) {
    ct_error error;
    if (!check_query(evaluator, query, &error))
        usage_error("%s", error.message);
    interrupt_catch();
    progress_start("Strength");
    ct_status status = ct_strength_save(evaluator, query, path, &error);
    progress_clear();
    if (status == CT_ERR_CANCELLED) {
        report_note("interrupted: %s was not written", path);
        return STATUS_INTERRUPTED;
    }
    return status == CT_OK ? STATUS_OK : report_error("%s: %s", path, error.message);
}

int command_strength(int argc, char **argv) {
    const char *output = NULL, *against = NULL;
    uint64_t bins = 0;
    const option options[] = {
        {"output", "FILE", "the NumPy .npy file to write", .text = &output},
        {"bins", "N", "write how many runouts fall in each of N bins, S * N / 1981", .count = &bins,
         .min = 1, .max = CT_STRENGTH_MAX_BINS},
        {"against", "FILE",
         "write the equity against each range in this file: up to 16, one a line",
         .text = &against},
        {0}};
    const command_syntax syntax = {
        .usage = "strength STREET --output FILE [OPTION...]",
        .about =
            "Writes a row for every Hold'em hand of a street, up to suits and in the order of\n"
            "Waugh's indexer. STREET is preflop, flop, turn or river. A river hand's row is\n"
            "its score S, 2 * wins + ties against the 990 opponents. On the other streets it\n"
            "is the means of S / 1980 and of its square over the runouts. All are exact.",
        .options = options,
        .shared = TAKES_TABLE | TAKES_THREADS | TAKES_STRICT,
        .examples = "cardtable strength river --output river.npy\n"
                    "cardtable strength flop --bins 50 --output flop.npy\n"
                    "cardtable strength turn --against ranges.txt --output turn.npy"};
    arguments given = options_parse(&syntax, argc, argv);
    size_t board_count = board_count_of(&given);
    check_output(&given, output, against);

    ct_evaluator *evaluator = open_evaluator(&given);
    range_list list = {0};
    int status = STATUS_FAILED;
    if (evaluator && (!against || read_ranges(evaluator, against, &list))) {
        ct_strength_query query = {.size = sizeof query,
                                   .board_count = board_count,
                                   .bins = (unsigned)bins,
                                   .against = (const ct_range *const *)list.ranges,
                                   .against_count = list.count,
                                   .threads = given.threads,
                                   .progress = progress_callback};
        status = save(evaluator, &query, output);
    }
    for (size_t i = 0; i < list.count; i++)
        ct_range_free(list.ranges[i]);
    ct_evaluator_close(evaluator);
    return status;
}
