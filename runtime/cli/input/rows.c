#include "input/rows.h"

#include <inttypes.h>

#include "base/os.h"
#include "input/answer.h"
#include "input/pipeline.h"
#include "input/preamble.h"
#include "input/stakes.h"
#include "terminal.h"

/* The total is 0 unless all are regular files. */
static double total_size(char *const *paths, size_t count) {
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        ct_os_file file = ct_os_describe(strcmp(paths[i], "-") == 0 ? NULL : paths[i]);
        if (file.kind != CT_OS_REGULAR)
            return 0;
        total += (double)file.size;
    }
    return total;
}

static bool is_abandoned(const void *run) {
    return ((const row_run *)run)->ended || interrupted();
}

/* `header` is empty until the first file has given it. The others must then agree. */
static bool write_csv_header(row_run *run, ct_buffer *header) {
    if (run->given->format != FORMAT_CSV || !run->job->csv_header)
        return true;
    ct_buffer line = {0};
    if (run->given->keep_columns)
        columns_write_names(&run->picker, run->job->csv_header, &line);
    ct_buffer_printf(&line, "%s\n", run->job->csv_header);
    bool agrees = header->size == 0 ||
                  (header->size == line.size && memcmp(header->bytes, line.bytes, line.size) == 0);
    if (!agrees) {
        report_error("%s: its columns are not those of the first file, so they cannot be kept in "
                     "one CSV",
                     run->from.input.name);
    } else if (header->size == 0) {
        ct_buffer_add(header, line.bytes, line.size);
        write_answers(run, &line);
    }
    ct_buffer_free(&line);
    return agrees;
}

/* Returns whether the run goes on. */
static bool answer_titles(row_run *run, const preamble *above) {
    answerer titles;
    answerer_open(&titles, run);
    bool goes_on = true;
    for (size_t i = 0; i < above->title_count && goes_on; i++, run->rows++) {
        titles.row.index = run->rows_taken++;
        if (answerer_answer(&titles, ct_buffer_span(&above->titles[i].text)) == LINE_BAD_ROW)
            goes_on = answerer_reject(&titles, above->titles[i].line);
    }
    write_answers(run, &titles.out);
    answerer_close(&titles);
    return goes_on;
}

static void check_count(row_run *run) {
    if (run->count_line == 0 || run->ended || run->rows == run->count)
        return;
    report_error_at(run->from.input.name, run->count_line,
                    "the count line says %" PRIu64 ", but the file has %" PRIu64 " row%s",
                    run->count, run->rows, run->rows == 1 ? "" : "s");
    run->failed = true;
}

static void note_comments(const row_run *run) {
    if (run->comments > 0)
        report_caution_at(run->from.input.name, run->first_comment_line,
                          "left out %" PRIu64 " row%s with # as %s; --strict reads every row",
                          run->comments, run->comments == 1 ? " that starts" : "s that start",
                          run->comments == 1 ? "a comment" : "comments");
}

static void check_after_end_word(row_run *run) {
    if (!run->job->end_word || !run->ended || run->failed || interrupted())
        return;
    run->from.input.abandoned = NULL;
    run->failed = !source_check_rest(&run->from.input, &run->from.error);
    if (run->failed)
        report_error_at(run->from.input.name, run->line, "%s", run->from.error.message);
}

static void answer_open_file(row_run *run, ct_buffer *header) {
    preamble above = {0};
    bool keeps_columns = run->given->keep_columns;
    bool ready = (keeps_columns || write_csv_header(run, header)) &&
                 (run->job->record_size > 0 || preamble_read(run, &above)) &&
                 (!keeps_columns || run->picker.width == 0 || write_csv_header(run, header));
    run->failed |= !ready;
    if (ready && (!above.titles_are_rows || answer_titles(run, &above))) {
        pipeline_run(run);
        note_comments(run);
        check_count(run);
        check_after_end_word(run);
    }
    preamble_free(&above);
}

static void answer_file(row_run *run, const char *path, ct_buffer *header) {
    if (!reader_open(&run->from, path)) {
        run->failed = true;
        return;
    }
    run->from.rules.record_size = run->job->record_size;
    run->from.rules.has_no_comments = run->given->strict;
    run->from.input.abandoned = is_abandoned;
    run->from.input.context = run;
    run->line = 1;
    run->rows = run->comments = run->count_line = run->picker.width = run->picker.names.size = 0;
    run->ended = false;
    if (ct_os_is_terminal(run->from.input.descriptor))
        progress_start(NULL);
    answer_open_file(run, header);
    run->bytes_done += reader_position(&run->from);
    run->rows_done += run->rows;
    reader_close(&run->from);
}

int rows_run(const row_job *job, const arguments *given) {
    char *standard_input[] = {"-"};
    char **paths = given->operand_count > 0 ? given->operands : standard_input;
    size_t path_count = given->operand_count > 0 ? given->operand_count : 1;
    for (size_t i = 0; i < path_count; i++)
        if (!source_check_path(paths[i]))
            return STATUS_FAILED;
    row_run run = {.job = job,
                   .given = given,
                   .total_bytes = total_size(paths, path_count),
                   .output_is_terminal = ct_os_is_terminal(CT_OS_STDOUT)};
    if (given->columns)
        columns_parse(&run.picker, given->columns, given->stakes_columns, job->max_groups);
    run.picker.keeps_last_seats = has_stakes(given);
    run.picker.least_bars = job->needs_two_seats ? 2 : 1;

    ct_buffer header = {0};
    progress_start(job->label);
    for (size_t i = 0; i < path_count && (!run.failed || given->keep_going) && !interrupted(); i++)
        answer_file(&run, paths[i], &header);
    progress_clear();
    ct_buffer_free(&header);
    columns_free(&run.picker);
    return interrupted() ? STATUS_INTERRUPTED : run.failed ? STATUS_FAILED : STATUS_OK;
}
