/* A row made here is not the text that columns_pick makes: its cells keep their quotes and spaces,
 * and blank seats at its end stay. Neither changes an answer of answer_lines, and a row that it
 * refuses is picked again by columns_pick. */
#include "input/plain_rows.h"

#include "base/cpu.h"
#include "base/utf8.h"
#include "input/scanner.h"

_Static_assert((int)MAX_QUICK_BYTES <= MAX_INDEXED_BYTES, "one index covers the text");

/* Cells and bars are copied in one move of this size. That is more bars than any row can have. */
enum { COPY_SIZE = 32 };

/* Chosen columns that are neighbours, and can be copied with the delimiters between them. */
typedef struct column_run {
    size_t first, end;
    size_t bars; /* before it */
} column_run;

typedef struct row_plan {
    column_run runs[MAX_CHOSEN_COLUMNS];
    size_t run_count;
    size_t least_width, most_width;
    bool ends_in_bar;
    bool may_have_own_bars; /* in its cells, and then it gets no others */
} row_plan;

static void plan_rows(const answerer *self, ct_span text, row_plan *plan) {
    const columns *picker = &self->run->picker;
    bool is_kept = self->row.kept_columns, has_bars = false;
    bool delimiter_parts_cards = ct_is_among(picker->delimiter, CT_CSV_DELIMITERS " ");
    plan->run_count = 0;
    plan->least_width = is_kept ? picker->width : 0;
    plan->most_width = is_kept || picker->by_name ? picker->width : SIZE_MAX;
    for (size_t i = 0; i < picker->count; i++) {
        size_t place = picker->chosen[i].place;
        size_t bars = picker->bars_implied ? i > 0 : picker->chosen[i].bars;
        column_run *next = &plan->runs[plan->run_count];
        if (i > 0 && bars == 0 && delimiter_parts_cards && next[-1].end == place)
            next[-1].end++;
        else
            plan->runs[plan->run_count++] =
                (column_run){place, place + 1, bars < COPY_SIZE ? bars : COPY_SIZE};
        has_bars |= bars > 0;
        if (plan->least_width <= place)
            plan->least_width = place + 1;
    }
    plan->ends_in_bar = picker->last_bars > 0 && !has_bars;
    plan->may_have_own_bars =
        picker->bars_implied && has_bars && memchr(text.text, '|', text.length);
}

/* The text of a line's cells from `first` up to `end`, without the delimiter or line end after. */
static inline ct_span cells_between(const char *text, const uint16_t *starts, size_t first,
                                    size_t end) {
    ct_span cells = {text + starts[first], (size_t)starts[end] - starts[first] - 1};
    if (cells.length > 0 && cells.text[cells.length - 1] == '\r')
        cells.length--;
    return cells;
}

static bool has_own_bars(const row_plan *plan, const char *text, const uint16_t *starts) {
    for (const column_run *run = plan->runs; run < plan->runs + plan->run_count; run++) {
        ct_span cells = cells_between(text, starts, run->first, run->end);
        if (memchr(cells.text, '|', cells.length))
            return true;
    }
    return false;
}

static size_t size_of_lines(const cell_index *index, size_t count) {
    return index->cell_starts[index->first_cells[count]];
}

/* Each of these drops the index's lines from the first that is for columns_pick to judge. */

static void drop_from_odd_width(const row_plan *plan, cell_index *index) {
    const uint16_t *first = index->first_cells, *end = first + index->line_count;
    while (first < end && (size_t)(first[1] - first[0]) >= plan->least_width &&
           (size_t)(first[1] - first[0]) <= plan->most_width)
        first++;
    index->line_count = (size_t)(first - index->first_cells);
}

static void drop_from_bad_encoding(ct_span text, cell_index *index) {
    size_t sound = ct_utf8_text_length(text.text, size_of_lines(index, index->line_count));
    while (size_of_lines(index, index->line_count) > sound)
        index->line_count--;
}

static bool is_comment_or_marked(ct_span line) {
    uint8_t first = (uint8_t)line.text[line.text[0] == '"'];
    if (first > '\'' && first < 0x80)
        return false;
    return ct_span_starts_with(line, CT_UTF8_BYTE_ORDER_MARK) ||
           (line_is_comment(line) && !line_starts_with_id(line));
}

static void drop_from_comment_or_mark(ct_span text, cell_index *index) {
    for (size_t line = 0; line < index->line_count; line++)
        if (is_comment_or_marked(ct_span_from(text, size_of_lines(index, line))))
            index->line_count = line;
}

/* Returns the end of the row, or NULL if it would pass `limit`, after which it needs room for two
 * copies. */
CT_INLINE char *write_row(const column_run *runs, size_t run_count, bool adds_bars,
                          const char *text, const uint16_t *starts, char *restrict at,
                          const char *limit) {
    for (const column_run *run = runs; run < runs + run_count; run++) {
        ct_span cells = cells_between(text, starts, run->first, run->end);
        if ((ptrdiff_t)cells.length > limit - at)
            return NULL;
        if (run->bars > 0 && adds_bars) {
            memset(at, '|', COPY_SIZE);
            at += run->bars;
        }
        memcpy(at, cells.text, COPY_SIZE);
        for (size_t done = COPY_SIZE; CT_UNLIKELY(done < cells.length); done += COPY_SIZE)
            memcpy(at + done, cells.text + done, COPY_SIZE);
        at += cells.length;
        *at++ = ' ';
    }
    return at;
}

/* Writes a row for as many lines as fit in MAX_QUICK_BYTES, and returns their size. */
CT_INLINE size_t write_rows_as(const row_plan *plan, const column_run *runs, size_t run_count,
                               const char *text, const cell_index *index, char *restrict rows) {
    const char *limit = rows + MAX_QUICK_BYTES - 2 * COPY_SIZE;
    const uint16_t *first = index->first_cells, *last = first + index->line_count;
    char *end = rows;
    for (; first < last; first++) {
        const uint16_t *starts = index->cell_starts + *first;
        bool adds_bars =
            run_count == 1 || !plan->may_have_own_bars || !has_own_bars(plan, text, starts);
        char *row_end = write_row(runs, run_count, adds_bars, text, starts, end, limit);
        if (!row_end)
            break;
        end = row_end;
        if (CT_UNLIKELY(plan->ends_in_bar)) {
            end[-1] = '|';
            end++;
        }
        end[-1] = '\n';
    }
    return (size_t)(end - rows);
}

/* One run with no bars, the commonest plan, gets a loop of its own. */
static size_t write_rows(const row_plan *plan, const char *text, const cell_index *index,
                         char *restrict rows) {
    const column_run only = {plan->runs[0].first, plan->runs[0].end, 0};
    return plan->run_count == 1 && plan->runs[0].bars == 0
               ? write_rows_as(plan, &only, 1, text, index, rows)
               : write_rows_as(plan, plan->runs, plan->run_count, text, index, rows);
}

/* Each answer is one record, on a line. JSON repeats the columns' names in each, so this may stop
 * early for the caller to write. Returns how many lines it wrote. */
static size_t write_after_kept_cells(answerer *self, ct_span text, const cell_index *index,
                                     ct_span answers) {
    enum { MOST_OUTPUT = 128 << 10 };
    const columns *picker = &self->run->picker;
    const output_format format = self->row.format;
    const size_t opening = format == FORMAT_JSON ? strlen("{") : 0;
    ct_buffer *out = &self->out;
    size_t line = 0;
    for (size_t limit = out->size + MOST_OUTPUT; answers.length > 0 && out->size < limit; line++) {
        const uint16_t *starts = index->cell_starts + index->first_cells[line];
        const char *name = picker->names.bytes;
        ct_buffer_add(out, answers.text, opening);
        for (size_t place = 0; place < picker->width; place++) {
            ct_span cell = cells_between(text.text, starts, place, place + 1);
            columns_keep_cell(picker, place, &name, ct_csv_unquote(cell, &self->cells.scratch),
                              format, out);
        }
        ct_buffer_char(out, field_separator(format));
        const char *feed = memchr(answers.text, '\n', answers.length);
        size_t size = (size_t)(feed - answers.text) + 1;
        ct_buffer_add(out, answers.text + opening, size - opening);
        ct_skip(&answers, size);
    }
    return line;
}

size_t plain_rows_answer(answerer *self, ct_span text, uint64_t *lines) {
    const row_run *run = self->run;
    if (text.length < COPY_SIZE)
        return 0;
    row_plan plan;
    plan_rows(self, text, &plan);
    /* The copy of a cell may reach past its line. */
    cell_index index;
    run->from.scanner->index_plain_csv(text.text, text.length - COPY_SIZE, run->picker.delimiter,
                                       &index);
    drop_from_odd_width(&plan, &index);
    if (!index.is_ascii)
        drop_from_bad_encoding(text, &index);
    if (!index.is_ascii || memchr(text.text, '#', text.length))
        drop_from_comment_or_mark(text, &index);
    char rows[MAX_QUICK_BYTES];
    size_t size = write_rows(&plan, text.text, &index, rows);

    uint64_t answered = 0;
    ct_buffer *answers = self->row.kept_columns ? &self->answers : &self->out;
    self->answers.size = 0;
    if (size > 0)
        run->job->answer_lines(run->job->context, rows, size, answers, &answered);
    if (self->row.kept_columns)
        answered = write_after_kept_cells(self, text, &index, ct_buffer_span(answers));
    *lines += answered;
    return size_of_lines(&index, answered);
}
