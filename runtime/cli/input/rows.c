#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "input/run.h"
#include "terminal.h"

/* 0 unless all are regular files. */
static double total_size(char *const *paths, size_t count) {
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        struct stat facts;
        int result =
            strcmp(paths[i], "-") == 0 ? fstat(STDIN_FILENO, &facts) : stat(paths[i], &facts);
        if (result != 0 || !S_ISREG(facts.st_mode))
            return 0;
        total += (double)facts.st_size;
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
        desk_write(run, &line);
    }
    ct_buffer_free(&line);
    return agrees;
}

/* Returns whether the run goes on. */
static bool answer_titles(row_run *run, const preamble *above) {
    desk place;
    desk_open(&place, run);
    bool goes_on = true;
    for (size_t i = 0; i < above->title_count && goes_on; i++, run->rows++) {
        const ct_buffer *text = &above->titles[i].text;
        place.row.index = run->rows_taken++;
        if (desk_answer(&place, (ct_span){text->bytes, text->size}) == LINE_BAD_ROW)
            goes_on = desk_reject(&place, above->titles[i].line);
    }
    desk_write(run, &place.out);
    desk_close(&place);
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
    run->from.input.abandoned = is_abandoned;
    run->from.input.context = run;
    run->line = 1;
    run->rows = run->count_line = run->picker.width = run->picker.names.size = 0;
    run->ended = false;
    if (isatty(run->from.input.descriptor))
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
    row_run run = {.job = job,
                   .given = given,
                   .total_bytes = total_size(paths, path_count),
                   .output_is_terminal = isatty(STDOUT_FILENO)};
    if (given->columns)
        columns_parse(&run.picker, given->columns, job->max_groups);

    ct_buffer header = {0};
    progress_start(job->label);
    for (size_t i = 0; i < path_count && (!run.failed || given->keep_going) && !interrupted(); i++)
        answer_file(&run, paths[i], &header);
    progress_clear();
    ct_buffer_free(&header);
    columns_free(&run.picker);
    return interrupted() ? STATUS_INTERRUPTED : run.failed ? STATUS_FAILED : STATUS_OK;
}
