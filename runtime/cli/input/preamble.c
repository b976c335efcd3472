#include "input/preamble.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/utf8.h"
#include "input/answer.h"
#include "input/titles.h"
#include "terminal.h"

typedef enum verdict {
    IGNORED,
    TITLE,
    FIRST_ROW,
    LAST_ABOVE_ROWS, /* a header that was asked for by name, or a count */
    UNREADABLE
} verdict;

typedef struct search {
    row_run *run;
    preamble *above;
    answerer answerer;
    char fixed_delimiter[2]; /* from --delimiter or "sep=", or empty */
    bool has_header;
    /* The line most like the header that was asked for, and what it lacks. */
    size_t best_score;
    uint64_t best_line;
    ct_error error;
    const char *first_row_hint;
} search;

void preamble_free(preamble *above) {
    for (size_t i = 0; i < above->title_count; i++)
        ct_buffer_free(&above->titles[i].text);
}

static ct_span last_title(const preamble *above) {
    return ct_buffer_span(&above->titles[above->title_count - 1].text);
}

static size_t count_cells(ct_span line, char delimiter, bool with_empty) {
    ct_csv_cursor cursor = {.rest = line, .delimiter = delimiter};
    size_t count = 0;
    for (ct_span cell; ct_csv_next(&cursor, &cell);)
        count += with_empty || !line_is_empty(cell);
    return count;
}

/* Names do not start with a digit, but ids, dates and amounts do. */
static bool has_number_cell(ct_span line, char delimiter) {
    ct_csv_cursor cursor = {.rest = line, .delimiter = delimiter};
    for (ct_span cell; ct_csv_next(&cursor, &cell);) {
        ct_skip_any(&cell, " \"#-");
        if (cell.length > 0 && ct_is_digit(*cell.text))
            return true;
    }
    return false;
}

static bool chosen_cells_name_cards(search *state, ct_span line) {
    const ct_buffer *row = &state->answerer.cells.row;
    return columns_pick(&state->run->picker, line, &state->answerer.cells, &state->error) &&
           names_cards(row->bytes, row->size);
}

/* True when the title just above the line names each of its cells. */
static bool is_under_header(const search *state, ct_span line, char delimiter) {
    size_t width = count_cells(line, delimiter, true);
    if (state->above->title_count == 0 || width == 1)
        return false;
    ct_span header = last_title(state->above);
    return count_cells(header, delimiter, false) == width && !has_number_cell(header, delimiter);
}

/* These two find a line under a header that is itself no header. */

static bool is_data_under_header(search *state, ct_span line) {
    char delimiter = state->run->picker.delimiter;
    return is_under_header(state, line, delimiter) &&
           (has_number_cell(line, delimiter) ||
            (chosen_cells_name_cards(state, last_title(state->above)) &&
             !chosen_cells_name_cards(state, line)));
}

static bool has_cards_under_header(const search *state, ct_span line) {
    for (const char *delimiter = CT_CSV_DELIMITERS; *delimiter; delimiter++)
        if (is_under_header(state, line, *delimiter))
            return count_cards_in(line.text, line.length) > 1;
    return false;
}

static bool has_cells(ct_span line, size_t fewest) {
    for (const char *delimiter = CT_CSV_DELIMITERS; *delimiter; delimiter++)
        if (count_cells(line, *delimiter, false) >= fewest)
            return true;
    return false;
}

static const char *delimiters_to_try(const search *state) {
    return state->fixed_delimiter[0] ? state->fixed_delimiter : CT_CSV_DELIMITERS;
}

static bool match_header(search *state, ct_span line) {
    columns trial = state->run->picker;
    for (const char *delimiter = delimiters_to_try(state); *delimiter; delimiter++) {
        trial.delimiter = *delimiter;
        bool complete;
        ct_error error;
        size_t found = columns_match_header(&trial, line, &complete, &error);
        size_t cells = count_cells(line, *delimiter, false);
        if (complete) {
            columns_take_names(&trial, line, false);
            state->run->picker = trial;
            return state->has_header = true;
        }
        size_t score = 1 + 2 * found + (cells > 1);
        if (score > state->best_score && !line_is_comment(line)) {
            state->best_score = score;
            state->best_line = state->run->line;
            state->error = error;
        }
    }
    return false;
}

/* A comment that holds the names is the header only if no real one follows it. */
static verdict judge_by_names(search *state, ct_span line) {
    bool had_header = state->has_header, is_header = match_header(state, line);
    if (is_header)
        state->run->comments = 0;
    if (!line_is_comment(line))
        return is_header ? LAST_ABOVE_ROWS : had_header ? FIRST_ROW : TITLE;
    bool is_row =
        had_header && !is_header && answerer_find_row(&state->answerer, line) != LINE_NO_ROW;
    return is_row ? FIRST_ROW : IGNORED;
}

/* With no names to go by, the delimiter is the one that splits the line, splits it as it does the
 * header, and puts the most cards in the chosen columns, in that order of weight. */
static void choose_delimiter(search *state, ct_span line) {
    columns *picker = &state->run->picker;
    const ct_buffer *row = &state->answerer.cells.row;
    char best = '\0';
    size_t best_score = 0;
    for (const char *delimiter = delimiters_to_try(state); *delimiter; delimiter++) {
        picker->delimiter = *delimiter;
        size_t cells = count_cells(line, *delimiter, true);
        bool fits_header = state->above->title_count > 0 &&
                           count_cells(last_title(state->above), *delimiter, true) == cells;
        size_t score = 1 + (size_t)MAX_LINE_BYTES * (cells > 1) * (2 + 2 * fits_header);
        if (columns_pick(picker, line, &state->answerer.cells, &state->error))
            score += 1 + count_cards_in(row->bytes, row->size);
        if (score > best_score) {
            best_score = score;
            best = *delimiter;
        }
    }
    picker->delimiter = best;
}

/* Spaces split the cells only where nothing else does, and they give a card to every column. */
static void try_spaces(search *state, ct_span line) {
    columns *picker = &state->run->picker;
    const ct_buffer *row = &state->answerer.cells.row;
    char chosen = picker->delimiter;
    size_t last_place = picker->chosen[picker->count - 1].place;
    if (state->fixed_delimiter[0] || last_place == 0 || count_cells(line, chosen, true) > 1 ||
        (state->above->title_count > 0 && count_cells(last_title(state->above), chosen, true) > 1))
        return;
    picker->delimiter = ' ';
    if (!columns_pick(picker, line, &state->answerer.cells, &state->error) ||
        state->run->job->is_title(row->bytes, row->size))
        picker->delimiter = chosen;
}

/* Under --strict, what would be skipped is the first row. */
static verdict title_if(search *state, bool is_title) {
    if (is_title && state->run->given->strict)
        state->first_row_hint = "with --strict, only a header that --columns names is skipped";
    return is_title && !state->run->given->strict ? TITLE : FIRST_ROW;
}

static verdict judge_by_numbers(search *state, ct_span line) {
    const row_job *job = state->run->job;
    columns *picker = &state->run->picker;
    const ct_buffer *row = &state->answerer.cells.row;
    choose_delimiter(state, line);
    if (job->is_title)
        try_spaces(state, line);
    bool under_header = state->above->title_count > 0 &&
                        count_cells(last_title(state->above), picker->delimiter, false) >=
                            (count_cells(line, picker->delimiter, false) > 1 ? 2 : 1);
    columns_take_names(picker, under_header ? last_title(state->above) : line, !under_header);
    if (answerer_find_row(&state->answerer, line) == LINE_NO_ROW) {
        bool is_header = ct_span_starts_with(line, (char[]){'#', picker->delimiter, '\0'}) &&
                         count_cells(line, picker->delimiter, false) > 1;
        picker->width = is_header ? picker->width : 0;
        return is_header ? TITLE : IGNORED;
    }
    if (!job->is_title || is_data_under_header(state, line))
        return FIRST_ROW;
    bool is_title = columns_pick(picker, line, &state->answerer.cells, &state->error)
                        ? job->is_title(row->bytes, row->size)
                        : job->is_title(line.text, line.length) &&
                              (!under_header || count_cells(line, picker->delimiter, false) == 1);
    return title_if(state, is_title);
}

static bool read_count(ct_span text, uint64_t *count) {
    *count = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (!ct_is_digit(text.text[at]))
            return false;
        *count =
            *count >= UINT64_MAX / 10 ? UINT64_MAX : *count * 10 + (uint64_t)(text.text[at] - '0');
    }
    return true;
}

static verdict judge_whole_line(search *state, ct_span line) {
    row_run *run = state->run;
    ct_span content = line_content(line);
    if (content.length == 0)
        return run->given->strict ? FIRST_ROW : IGNORED;
    if (run->job->counted && read_count(content, &run->count)) {
        run->count_line = run->line;
        return LAST_ABOVE_ROWS;
    }
    return title_if(state, run->job->is_title && run->job->is_title(content.text, content.length) &&
                               !has_cards_under_header(state, line));
}

static verdict judge(search *state, ct_span line) {
    const row_run *run = state->run;
    ct_error error;
    if (!line_check_encoding(line, &error)) {
        if (!line_is_binary(line) && !run->given->columns)
            return FIRST_ROW;
        state->error = error;
        return UNREADABLE;
    }
    char declared = line_declared_delimiter(line);
    if (declared && !state->fixed_delimiter[0])
        state->fixed_delimiter[0] = declared;
    bool keeps_empty_cells = run->given->strict && !run->picker.by_name;
    if (declared || (keeps_empty_cells ? ct_span_trim(line).length == 0 : line_is_empty(line)))
        return IGNORED;
    if (!run->given->columns)
        return judge_whole_line(state, line);
    return run->picker.by_name ? judge_by_names(state, line) : judge_by_numbers(state, line);
}

static void remember_title(preamble *above, ct_span text, uint64_t line) {
    ct_buffer_add(&above->titles[above->title_count].text, text.text, text.length);
    above->titles[above->title_count++].line = line;
}

static bool note_titles(const row_run *run, const preamble *above) {
    enum { LONGEST_QUOTE = 60 };
    const ct_buffer *first = &above->titles[0].text;
    size_t shown = ct_utf8_cut(first->bytes, first->size, LONGEST_QUOTE);
    char more[32] = "";
    if (above->title_count > 1)
        snprintf(more, sizeof more, ", and %d more line%s", (int)above->title_count - 1,
                 above->title_count > 2 ? "s" : "");
    return report_caution_at(run->from.input.name, above->titles[0].line, "%s: '%.*s%s'%s",
                             run->given->strict ? "text stands above the header"
                                                : "skipped a title or header",
                             (int)shown, first->bytes, shown < first->size ? "..." : "", more);
}

/* pandas names columns 0,1,2,3,4, which are card numbers too. */
static void note_header_of_numbers(const search *state, ct_span line) {
    const row_run *run = state->run;
    if (card_notation() == CT_CARD_NUMBERS && !run->given->strict &&
        state->above->title_count == 0 && numbers_columns(line.text, line.length))
        report_caution_at(run->from.input.name, run->line,
                          "this row is read as cards; if it is a header, remove it");
}

/* Stops at the first row, or gives TITLE where there is none within reach. */
static verdict read_lines(search *state) {
    row_run *run = state->run;
    for (;;) {
        if (run->given->columns)
            strcpy(run->from.rules.delimiters, delimiters_to_try(state));
        framed_line line;
        read_result result = reader_peek(&run->from, &line);
        if (result == READ_END)
            return TITLE;
        if (result == READ_FAILED) {
            state->error = run->from.error;
            return UNREADABLE;
        }
        state->answerer.found_comment = false;
        verdict found = judge(state, line.text);
        if (found == FIRST_ROW)
            note_header_of_numbers(state, line.text);
        if (found == IGNORED && state->answerer.found_comment)
            run_add_comments(run, 1, run->line);
        if (found == TITLE)
            run->comments = 0;
        if (found == FIRST_ROW || found == UNREADABLE ||
            (found == TITLE && state->above->title_count == MAX_TITLES))
            return found;
        if (found == TITLE)
            remember_title(state->above, line.text, run->line);
        reader_skip(&run->from, &line);
        run->line += line.line_count;
        if (found == LAST_ABOVE_ROWS)
            return found;
    }
}

static const char *hint_for_first_row(const row_run *run, const preamble *above) {
    if (run->given->columns)
        return run->picker.bars_implied && run->picker.row_count > 3
                   ? "each column is taken for the board or a player; to join some, write bars, as "
                     "in --columns 'flop,turn,river|hero|villain'"
                   : NULL;
    return above->title_count > 0 && !above->titles_are_rows && has_cells(last_title(above), 2)
               ? "if not every column holds cards, choose those that do with --columns"
               : NULL;
}

bool preamble_read(row_run *run, preamble *above) {
    search state = {.run = run, .above = above, .fixed_delimiter = {run->given->delimiter}};
    answerer_open(&state.answerer, run);
    verdict found = read_lines(&state);
    answerer_close(&state.answerer);
    if (run->given->columns)
        memcpy(run->from.rules.delimiters, (char[]){run->picker.delimiter, '\0'}, 2);

    bool lacks_header = run->picker.by_name && !state.has_header && above->title_count > 0;
    if (found == UNREADABLE || lacks_header) {
        if (!interrupted())
            report_error_at(run->from.input.name, found == UNREADABLE ? run->line : state.best_line,
                            "%s", state.error.message);
        return false;
    }
    /* An export may have a header and no rows. Without --columns, such a header has a cell for
     * each card of a hand. */
    bool is_bare_header =
        above->title_count == 1 &&
        (run->given->columns ? run->picker.width > 1 : has_cells(last_title(above), 5));
    if (found == TITLE && is_bare_header && run->given->columns && !state.has_header)
        columns_take_names(&run->picker, last_title(above), false);
    above->titles_are_rows = found == TITLE && !state.has_header && !is_bare_header;
    if (above->title_count > 0 && !above->titles_are_rows && !note_titles(run, above)) {
        run->failed = true;
        if (!run->given->keep_going)
            return false;
    }
    run->first_row_line = run->line;
    run->first_row_hint =
        state.first_row_hint ? state.first_row_hint : hint_for_first_row(run, above);
    return true;
}
