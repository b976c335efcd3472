/* The quick way through --columns: the rows of many plain lines are picked out together, and go to
 * the job's shortcut as one text. */
#include "base/utf8.h"
#include "input/run.h"
#include "output/record.h"

/* Groups grow while all goes well, so a line that is refused wastes little work. */
enum { FIRST_GROUP = 2, LARGEST_GROUP = 512, MOST_KEPT_BYTES = 32 << 10 };

/* Where each line ends, in the text and in the desk's rows and kept cells. Entry 0 is the start. */
typedef struct line_ends {
    size_t text, row, kept;
} line_ends;

static bool pick_line(desk *place, ct_span text, ct_csv_line *line) {
    const columns *picker = &place->run->picker;
    picked_cells *cells = &place->cells;
    if (!ct_csv_split_plain(text, picker->delimiter, line) ||
        (line_is_comment(text) && !line_starts_with_id(text)) ||
        (place->row.kept_columns && line->width != picker->width) ||
        !columns_pick_plain(picker, line, &cells->row))
        return false;
    ct_buffer_char(&cells->row, '\n');
    if (place->row.kept_columns)
        columns_keep_plain(picker, line, place->row.format, &cells->kept);
    return true;
}

/* Returns how many lines it picked. */
static size_t pick_lines(desk *place, ct_span text, size_t most, line_ends *ends) {
    picked_cells *cells = &place->cells;
    ct_csv_line line;
    size_t count = 0;
    cells->row.size = cells->kept.size = 0;
    ends[0] = (line_ends){0};
    for (; count < most && cells->kept.size < MOST_KEPT_BYTES &&
           pick_line(place, ct_span_from(text, ends[count].text), &line);
         count++)
        ends[count + 1] =
            (line_ends){ends[count].text + line.size, cells->row.size, cells->kept.size};
    for (size_t sound = ct_utf8_text_length(text.text, ends[count].text); ends[count].text > sound;)
        count--;
    return count;
}

/* Each answer is one record, on a line. */
static void write_after_kept_cells(desk *place, ct_span answers, const line_ends *ends) {
    output_format format = place->row.format;
    size_t opening = format == FORMAT_JSON ? strlen("{") : 0;
    for (; answers.length > 0; ends++) {
        size_t size =
            (size_t)((const char *)memchr(answers.text, '\n', answers.length) - answers.text) + 1;
        ct_buffer_add(&place->out, answers.text, opening);
        ct_buffer_add(&place->out, place->cells.kept.bytes + ends[0].kept,
                      ends[1].kept - ends[0].kept);
        ct_buffer_char(&place->out, field_separator(format));
        ct_buffer_add(&place->out, answers.text + opening, size - opening);
        answers = ct_span_from(answers, size);
    }
}

size_t desk_answer_plain_lines(desk *place, ct_span text, uint64_t *lines) {
    const row_job *job = place->run->job;
    line_ends ends[LARGEST_GROUP + 1];
    size_t most = place->lines_to_pick > FIRST_GROUP ? place->lines_to_pick : FIRST_GROUP;
    size_t picked = pick_lines(place, text, most, ends);

    uint64_t answered = 0;
    ct_buffer *answers = place->row.kept_columns ? &place->cells.scratch : &place->out;
    place->cells.scratch.size = 0;
    if (picked > 0)
        job->answer_lines(job->context, place->cells.row.bytes, ends[picked].row, answers,
                          &answered);
    if (place->row.kept_columns)
        write_after_kept_cells(place, (ct_span){answers->bytes, answers->size}, ends);
    place->lines_to_pick = 2 * answered < LARGEST_GROUP ? 2 * answered : LARGEST_GROUP;
    *lines += answered;
    return ends[answered].text;
}
