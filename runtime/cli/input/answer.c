#include "input/run.h"
#include "output/record.h"
#include "terminal.h"

void desk_open(desk *place, row_run *run) {
    *place = (desk){.run = run};
    place->row = (input_row){.format = run->given->format,
                             .out = &place->out,
                             .kept_columns = run->given->keep_columns ? &place->cells.kept : NULL,
                             .run_ended = &run->ended};
}

void desk_close(desk *place) {
    ct_buffer_free(&place->out);
    picked_cells_free(&place->cells);
}

/* In a wide file, # may also start a row's first cell, as in "#1042,As Ks Qs Js Ts". */
static bool is_comment_among_columns(desk *place, ct_span line) {
    if (!line_is_comment(line) || line_starts_with_id(line))
        return false;
    const ct_buffer *row = &place->cells.row;
    if (ct_span_starts_with(ct_span_trim(line), "# ") ||
        !columns_pick(&place->run->picker, line, &place->cells, &place->row.error) ||
        memchr(row->bytes, '#', row->size))
        return true;
    const row_job *job = place->run->job;
    return job->is_title && job->is_title(row->bytes, row->size);
}

static line_outcome find_in_columns(desk *place, ct_span line, ct_span *content) {
    const columns *picker = &place->run->picker;
    input_row *row = &place->row;
    if (line_is_empty(line) || is_comment_among_columns(place, line))
        return LINE_NO_ROW;
    if (row->kept_columns && !columns_keep(picker, line, row->format, &place->cells)) {
        fail(&row->error, "the row has more cells than the %zu columns of the file", picker->width);
        return LINE_BAD_ROW;
    }
    if (!columns_pick(picker, line, &place->cells, &row->error))
        return LINE_BAD_ROW;
    *content = (ct_span){place->cells.row.bytes, place->cells.row.size};
    return LINE_ROW;
}

static bool has_delimiter(ct_span text) {
    for (size_t at = 0; at < text.length; at++)
        if (strchr(CT_CSV_DELIMITERS, text.text[at]))
            return true;
    return false;
}

line_outcome desk_find_row(desk *place, ct_span line) {
    const row_run *run = place->run;
    input_row *row = &place->row;
    if (run->job->record_size > 0) {
        if (line.length < run->job->record_size) {
            fail(&row->error, "the input ends in the middle of a hand, after %zu of its %zu bytes",
                 line.length, run->job->record_size);
            return LINE_BAD_ROW;
        }
    } else if (!line_check_encoding(line, &row->error)) {
        if (row->kept_columns)
            columns_keep(&run->picker, (ct_span){"", 0}, row->format, &place->cells);
        return LINE_BAD_ROW;
    } else if (run->given->columns) {
        line_outcome outcome = find_in_columns(place, line, &line);
        if (outcome != LINE_ROW)
            return outcome;
    } else {
        ct_span content = line_content(line);
        if (content.length == 0)
            return LINE_NO_ROW;
        row->follows_empty_cell =
            has_delimiter((ct_span){line.text, (size_t)(content.text - line.text)});
        line = content;
    }
    row->text = line.text;
    row->length = line.length;
    return run->job->end_word && ct_span_is(line, run->job->end_word) ? LINE_ENDS_FILE : LINE_ROW;
}

line_outcome desk_answer(desk *place, ct_span line) {
    line_outcome outcome = desk_find_row(place, line);
    size_t size_before = place->out.size;
    const row_job *job = place->run->job;
    if (outcome == LINE_ROW && !job->answer(job->context, &place->row)) {
        place->out.size = size_before;
        return LINE_BAD_ROW;
    }
    return outcome;
}

static void write_error_row(desk *place, uint64_t line_number) {
    const row_run *run = place->run;
    input_row *row = &place->row;
    if (run->job->record_size > 0) {
        ct_buffer_add(row->out, &(uint16_t){CT_RANK_INVALID}, sizeof(uint16_t));
        return;
    }
    record_begin(row);
    if (row->format == FORMAT_JSON) {
        record_text(row, "error", row->error.message, strlen(row->error.message));
        record_integer(row, "line", line_number);
        if (run->given->operand_count > 1)
            record_text(row, "file", run->from.input.name, strlen(run->from.input.name));
    } else {
        record_text(row, "error", "error", strlen("error"));
    }
    if (row->format == FORMAT_CSV)
        for (const char *at = run->job->csv_header; at && (at = strchr(at, ',')); at++)
            record_field(row, "");
    record_end(row);
}

bool desk_reject(desk *place, uint64_t line_number) {
    row_run *run = place->run;
    desk_write(run, &place->out);
    report_error_at(run->from.input.name, line_number, "%s", place->row.error.message);
    if (run->first_row_hint && line_number == run->first_row_line)
        report_note("%s: note: %s", run->from.input.name, run->first_row_hint);
    run->failed = true;
    if (run->given->keep_going)
        write_error_row(place, line_number);
    return run->given->keep_going;
}

void desk_write(const row_run *run, ct_buffer *out) {
    if (out->size == 0)
        return;
    if (run->output_is_terminal)
        progress_clear();
    output_write(out);
}
