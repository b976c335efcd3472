#include "input/answer.h"

#include "output/record.h"
#include "terminal.h"

void answerer_open(answerer *self, row_run *run) {
    *self = (answerer){.run = run};
    self->row = (input_row){.format = run->given->format,
                            .out = &self->out,
                            .stakes = &self->cells.stakes,
                            .kept_columns = run->given->keep_columns ? &self->cells.kept : NULL,
                            .run_ended = &run->ended};
}

void answerer_close(answerer *self) {
    ct_buffer_free(&self->out);
    ct_buffer_free(&self->answers);
    picked_cells_free(&self->cells);
}

/* In a wide file, # may also start a row's first cell, as in "#1042,As Ks Qs Js Ts". */
static bool is_comment_among_columns(answerer *self, ct_span line) {
    if (!line_is_comment(line) || line_starts_with_id(line))
        return false;
    const ct_buffer *row = &self->cells.row;
    if (ct_span_starts_with(ct_span_trim(line), "# ") ||
        !columns_pick(&self->run->picker, line, &self->cells, &self->row.error) ||
        memchr(row->bytes, '#', row->size))
        return true;
    const row_job *job = self->run->job;
    return job->is_title && job->is_title(row->bytes, row->size);
}

static line_outcome find_in_columns(answerer *self, ct_span line, ct_span *content) {
    const columns *picker = &self->run->picker;
    input_row *row = &self->row;
    bool strict = self->run->given->strict;
    self->found_comment = !strict && is_comment_among_columns(self, line);
    if (self->found_comment || (strict ? ct_span_trim(line).length == 0 : line_is_empty(line)))
        return LINE_NO_ROW;
    if (row->kept_columns && !columns_keep(picker, line, row->format, &self->cells)) {
        fail(&row->error, "the row has more cells than the %zu columns of the file", picker->width);
        return LINE_BAD_ROW;
    }
    if (!columns_pick(picker, line, &self->cells, &row->error))
        return LINE_BAD_ROW;
    *content = ct_buffer_span(&self->cells.row);
    return LINE_ROW;
}

static bool has_delimiter(ct_span text) {
    for (size_t at = 0; at < text.length; at++)
        if (ct_is_among(text.text[at], CT_CSV_DELIMITERS))
            return true;
    return false;
}

line_outcome answerer_find_row(answerer *self, ct_span line) {
    const row_run *run = self->run;
    input_row *row = &self->row;
    if (run->job->record_size > 0) {
        if (line.length < run->job->record_size) {
            fail(&row->error, "the input ends in the middle of a hand, after %zu of its %zu bytes",
                 line.length, run->job->record_size);
            return LINE_BAD_ROW;
        }
    } else if (!line_check_encoding(line, &row->error)) {
        if (row->kept_columns)
            columns_keep(&run->picker, (ct_span){"", 0}, row->format, &self->cells);
        return LINE_BAD_ROW;
    } else if (run->given->columns) {
        line_outcome outcome = find_in_columns(self, line, &line);
        if (outcome != LINE_ROW)
            return outcome;
    } else {
        ct_span content = line_content(line);
        if (content.length == 0 && (!run->given->strict || ct_span_trim(line).length == 0))
            return LINE_NO_ROW;
        if (content.length == 0) {
            fail(&row->error, "the row is %s, and --strict skips no row",
                 line_is_empty(line) ? "empty" : "a comment");
            return LINE_BAD_ROW;
        }
        row->follows_empty_cell =
            has_delimiter((ct_span){line.text, (size_t)(content.text - line.text)});
        line = content;
    }
    row->text = line.text;
    row->length = line.length;
    return run->job->end_word && ct_span_is(line, run->job->end_word) ? LINE_ENDS_FILE : LINE_ROW;
}

line_outcome answerer_answer(answerer *self, ct_span line) {
    line_outcome outcome = answerer_find_row(self, line);
    size_t size_before = self->out.size;
    const row_job *job = self->run->job;
    if (outcome == LINE_ROW && !job->answer(job->context, &self->row)) {
        self->out.size = size_before;
        return LINE_BAD_ROW;
    }
    return outcome;
}

static void write_error_row(answerer *self, uint64_t line_number) {
    const row_run *run = self->run;
    input_row *row = &self->row;
    if (run->job->record_size > 0) {
        for (size_t i = 0; i < run->job->record_ranks; i++)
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

bool answerer_reject(answerer *self, uint64_t line_number) {
    row_run *run = self->run;
    write_answers(run, &self->out);
    report_error_at(run->from.input.name, line_number, "%s", self->row.error.message);
    if (run->first_row_hint && line_number == run->first_row_line)
        report_note("%s: note: %s", run->from.input.name, run->first_row_hint);
    run->failed = true;
    if (run->given->keep_going)
        write_error_row(self, line_number);
    return run->given->keep_going;
}

void write_answers(const row_run *run, ct_buffer *out) {
    if (out->size == 0)
        return;
    if (run->output_is_terminal)
        progress_clear();
    output_write(out);
}
