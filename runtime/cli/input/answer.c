#include "input/answer.h"

#include "base/utf8.h"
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

/* ---- The fast path through --columns: the rows of many plain lines are picked out together, and
 * go to the job's answer_lines as one text. ---- */

/* Groups grow while all goes well, so a line that is refused wastes little work. */
enum { FIRST_GROUP = 2, LARGEST_GROUP = 512, MOST_KEPT_BYTES = 32 << 10 };

/* Where each line ends, in the text and in the picked rows and kept cells. Entry 0 is the
 * start. */
typedef struct line_ends {
    size_t text, row, kept;
} line_ends;

static bool pick_line(answerer *self, ct_span text, ct_csv_line *line) {
    const columns *picker = &self->run->picker;
    picked_cells *cells = &self->cells;
    if (!ct_csv_split_plain(text, picker->delimiter, line) ||
        (line_is_comment(text) && !line_starts_with_id(text)) ||
        (self->row.kept_columns && line->width != picker->width) ||
        !columns_pick_plain(picker, line, &cells->row))
        return false;
    ct_buffer_char(&cells->row, '\n');
    if (self->row.kept_columns)
        columns_keep_plain(picker, line, self->row.format, &cells->kept);
    return true;
}

/* Returns how many lines it picked. */
static size_t pick_lines(answerer *self, ct_span text, size_t most, line_ends *ends) {
    picked_cells *cells = &self->cells;
    ct_csv_line line;
    size_t count = 0;
    cells->row.size = cells->kept.size = 0;
    ends[0] = (line_ends){0};
    for (; count < most && cells->kept.size < MOST_KEPT_BYTES &&
           pick_line(self, ct_span_from(text, ends[count].text), &line);
         count++)
        ends[count + 1] =
            (line_ends){ends[count].text + line.size, cells->row.size, cells->kept.size};
    for (size_t sound = ct_utf8_text_length(text.text, ends[count].text); ends[count].text > sound;)
        count--;
    return count;
}

/* Each answer is one record, on a line. */
static void write_after_kept_cells(answerer *self, ct_span answers, const line_ends *ends) {
    output_format format = self->row.format;
    size_t opening = format == FORMAT_JSON ? strlen("{") : 0;
    for (; answers.length > 0; ends++) {
        size_t size =
            (size_t)((const char *)memchr(answers.text, '\n', answers.length) - answers.text) + 1;
        ct_buffer_add(&self->out, answers.text, opening);
        ct_buffer_add(&self->out, self->cells.kept.bytes + ends[0].kept,
                      ends[1].kept - ends[0].kept);
        ct_buffer_char(&self->out, field_separator(format));
        ct_buffer_add(&self->out, answers.text + opening, size - opening);
        answers = ct_span_from(answers, size);
    }
}

size_t answer_plain_lines(answerer *self, ct_span text, uint64_t *lines) {
    const row_job *job = self->run->job;
    line_ends ends[LARGEST_GROUP + 1];
    size_t most = self->lines_to_pick > FIRST_GROUP ? self->lines_to_pick : FIRST_GROUP;
    size_t picked = pick_lines(self, text, most, ends);

    uint64_t answered = 0;
    ct_buffer *answers = self->row.kept_columns ? &self->cells.scratch : &self->out;
    self->cells.scratch.size = 0;
    if (picked > 0)
        job->answer_lines(job->context, self->cells.row.bytes, ends[picked].row, answers,
                          &answered);
    if (self->row.kept_columns)
        write_after_kept_cells(self, ct_buffer_span(answers), ends);
    self->lines_to_pick = 2 * answered < LARGEST_GROUP ? 2 * answered : LARGEST_GROUP;
    *lines += answered;
    return ends[answered].text;
}
