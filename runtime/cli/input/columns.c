#include "input/columns.h"

#include <stdlib.h>

#include "input/names.h"

enum { HIGHEST_COLUMN_NUMBER = 1000000, LONGEST_QUOTE = 120 };

static void choose(columns *picker, ct_span name, size_t place) {
    if (picker->count == MAX_CHOSEN_COLUMNS)
        usage_error("--columns takes at most %d columns", MAX_CHOSEN_COLUMNS);
    picker->chosen[picker->count].name = name;
    picker->chosen[picker->count].place = place;
    picker->chosen[picker->count++].bars = picker->last_bars;
    picker->last_bars = 0;
    picker->by_name |= name.length > 0;
}

/* False for what is no number, or run of numbers, and so must be a name. */
static bool choose_numbers(columns *picker, ct_span item) {
    if (!ct_is_digit(item.text[0]))
        return false;
    char *end;
    unsigned long first = strtoul(item.text, &end, 10), last = first;
    if (end[0] == '-' && ct_is_digit(end[1]))
        last = strtoul(end + 1, &end, 10);
    if (end != item.text + item.length)
        return false;
    if (first == 0 || last < first || last > HIGHEST_COLUMN_NUMBER)
        usage_error("--columns: '%.*s' is no column: they are counted upward from 1",
                    (int)item.length, item.text);
    for (size_t number = first; number <= last; number++)
        choose(picker, (ct_span){"", 0}, number - 1);
    return true;
}

static void choose_list(columns *picker, const char *list) {
    for (const char *at = list;; at++) {
        size_t length = strcspn(at, ",|");
        ct_span item = ct_span_trim((ct_span){at, length});
        if (item.length > 0 && !choose_numbers(picker, item))
            choose(picker, item, 0);
        at += length;
        if (*at == '\0')
            break;
        picker->last_bars += *at == '|';
    }
}

void columns_parse(columns *picker, const char *list, const char *stakes, size_t max_groups) {
    *picker = (columns){0};
    choose_list(picker, list);
    if (picker->count == 0)
        usage_error("--columns needs the names or numbers of columns, such as board,hole or 2-8");
    picker->bars_implied = !strchr(list, '|') && picker->count <= max_groups;
    picker->row_count = picker->count;
    size_t last_bars = picker->last_bars;
    choose_list(picker, stakes ? stakes : "");
    picker->last_bars = last_bars;
    if (stakes && picker->count == picker->row_count)
        usage_error("--stakes-columns needs the names or numbers of columns");
}

void columns_free(columns *picker) {
    ct_buffer_free(&picker->names);
}

void picked_cells_free(picked_cells *cells) {
    ct_buffer_free(&cells->row);
    ct_buffer_free(&cells->stakes);
    ct_buffer_free(&cells->kept);
    ct_buffer_free(&cells->scratch);
}

static ct_csv_cursor cells_of(const columns *picker, ct_span line) {
    return (ct_csv_cursor){.rest = line, .delimiter = picker->delimiter};
}

/* NumPy writes a header as a comment: "# id,hand". */
static ct_span header_name(ct_span cell, size_t place, ct_buffer *scratch) {
    ct_span name = ct_span_trim(ct_csv_unquote(cell, scratch));
    return place == 0 && ct_span_starts_with(name, "# ") ? ct_span_trim(ct_span_from(name, 1))
                                                         : name;
}

/* Returns how many columns have the name. Letter case counts only where it decides. */
static size_t find_name(const columns *picker, ct_span header, ct_span wanted, size_t *found) {
    ct_csv_cursor cursor = cells_of(picker, header);
    ct_buffer scratch = {0};
    size_t exact = 0, loose = 0;
    ct_span cell;
    for (size_t place = 0; ct_csv_next(&cursor, &cell); place++) {
        ct_span name = header_name(cell, place, &scratch);
        if (!ct_span_matches(name, wanted))
            continue;
        bool is_exact = memcmp(name.text, wanted.text, name.length) == 0;
        if (is_exact || exact == 0)
            *found = place;
        exact += is_exact;
        loose++;
    }
    ct_buffer_free(&scratch);
    return exact > 0 ? exact : loose;
}

size_t columns_match_header(columns *picker, ct_span header, bool *complete, ct_error *error) {
    size_t found = 0;
    *complete = true;
    for (size_t i = 0; i < picker->count; i++) {
        ct_span name = picker->chosen[i].name;
        if (name.length == 0)
            continue;
        size_t matches = find_name(picker, header, name, &picker->chosen[i].place);
        found += matches > 0;
        if (*complete && matches == 0)
            *complete =
                fail(error, "no column is named '%.*s' in the header '%.*s%s'", (int)name.length,
                     name.text, header.length > LONGEST_QUOTE ? LONGEST_QUOTE : (int)header.length,
                     header.text, header.length > LONGEST_QUOTE ? "..." : "");
        else if (*complete && matches > 1)
            *complete = fail(error, "%zu columns are named '%.*s': choose one by its number",
                             matches, (int)name.length, name.text);
    }
    return found;
}

void columns_take_names(columns *picker, ct_span line, bool numbered) {
    ct_csv_cursor cursor = cells_of(picker, line);
    ct_buffer scratch = {0};
    name_set taken = {0};
    for (ct_span cell; ct_csv_next(&cursor, &cell);) {
        ct_span name = numbered ? (ct_span){"", 0} : header_name(cell, taken.count, &scratch);
        if (name.length == 0) {
            scratch.size = 0;
            ct_buffer_printf(&scratch, "column_%zu", taken.count + 1);
            name = ct_buffer_span(&scratch);
        }
        name_set_add(&taken, name, taken.count + 1);
    }
    picker->width = taken.count;
    picker->names.size = 0;
    ct_buffer_add(&picker->names, taken.names.bytes, taken.names.size);
    name_set_free(&taken);
    ct_buffer_free(&scratch);
}

/* A cell that the line lacks is empty: some programs leave out the empty cells that end a row. */
static bool find_chosen_cells(const columns *picker, ct_span line, ct_span *found,
                              ct_error *error) {
    ct_csv_cursor cursor = cells_of(picker, line);
    size_t width = 0, filled_width = 0, missing = picker->count;
    for (size_t i = 0; i < picker->count; i++)
        found[i] = (ct_span){"", 0};
    for (ct_span cell; ct_csv_next(&cursor, &cell); width++) {
        if (width >= picker->width && !line_is_empty(cell))
            filled_width = width + 1;
        for (size_t i = 0; i < picker->count && missing > 0; i++)
            if (picker->chosen[i].place == width) {
                found[i] = cell;
                missing--;
            }
    }
    if (cursor.fault)
        return fail(error, "%s", cursor.fault);
    if (picker->by_name && filled_width > picker->width)
        return fail(error,
                    "the row has %zu cells and the header %zu: quote any cell that holds the "
                    "delimiter, name every column, or choose columns by number",
                    filled_width, picker->width);
    for (size_t i = 0; i < picker->count; i++) {
        size_t place = picker->chosen[i].place;
        if (place >= width && (missing == picker->count || place >= picker->width))
            return fail(error, "there is no column %zu: the row has %zu", place + 1, width);
    }
    return true;
}

static void add_bars(ct_buffer *row, size_t count) {
    for (size_t i = 0; i < count; i++)
        ct_buffer_text(row, row->size > 0 ? " |" : "|");
}

static size_t count_bars(const ct_buffer *row) {
    size_t count = 0;
    for (size_t at = 0; at < row->size; at++)
        count += row->bytes[at] == '|';
    return count;
}

/* Writes the row that the chosen cells make, and returns whether there is one. */
static bool join_cells(const columns *picker, const ct_span *found, ct_buffer *scratch,
                       ct_buffer *row) {
    size_t count = picker->row_count < picker->count ? picker->row_count : picker->count;
    bool bars_implied = picker->bars_implied;
    for (size_t i = 0; i < count && bars_implied; i++)
        bars_implied = !memchr(found[i].text, '|', found[i].length);

    /* Bars wait for a cell to follow them, so that empty seats at the end of a row drop out. */
    size_t bars = 0;
    for (size_t i = 0; i < count; i++) {
        ct_span text = ct_span_trim(ct_csv_unquote(found[i], scratch));
        bars += bars_implied ? i > 0 : picker->chosen[i].bars;
        if (text.length == 0)
            continue;
        add_bars(row, bars);
        bars = 0;
        if (row->size > 0)
            ct_buffer_char(row, ' ');
        ct_buffer_add(row, text.text, text.length);
    }
    if (row->size == 0)
        return false;
    size_t kept = picker->keeps_last_seats ? bars : 0;
    add_bars(row, kept);
    for (; kept < bars + picker->last_bars && count_bars(row) < picker->least_bars; kept++)
        add_bars(row, 1);
    return true;
}

bool columns_pick(const columns *picker, ct_span line, picked_cells *cells, ct_error *error) {
    ct_span found[MAX_CHOSEN_COLUMNS];
    if (!find_chosen_cells(picker, line, found, error))
        return false;
    cells->row.size = cells->stakes.size = 0;
    for (size_t i = picker->row_count; i < picker->count; i++) {
        ct_span text = ct_csv_unquote(found[i], &cells->scratch);
        ct_buffer_text(&cells->stakes, i > picker->row_count ? "|" : "");
        ct_buffer_add(&cells->stakes, text.text, text.length);
    }
    return join_cells(picker, found, &cells->scratch, &cells->row) ||
           fail(error, "the chosen columns are empty");
}

void columns_keep_cell(const columns *picker, size_t place, const char **name, ct_span text,
                       output_format format, ct_buffer *out) {
    if (place > 0)
        ct_buffer_char(out, field_separator(format));
    if (format == FORMAT_JSON) {
        size_t length = strlen(*name);
        if (place == 0)
            ct_buffer_text(out, "\"columns\":{");
        ct_buffer_json(out, *name, length);
        ct_buffer_char(out, ':');
        *name += length + 1;
    }
    buffer_cell(out, format, text.text, text.length);
    if (format == FORMAT_JSON && place + 1 == picker->width)
        ct_buffer_char(out, '}');
}

bool columns_keep(const columns *picker, ct_span line, output_format format, picked_cells *cells) {
    ct_csv_cursor cursor = cells_of(picker, line);
    const char *name = picker->names.bytes;
    ct_span cell;
    cells->kept.size = 0;
    for (size_t place = 0; place < picker->width; place++) {
        ct_span text =
            ct_csv_next(&cursor, &cell) ? ct_csv_unquote(cell, &cells->scratch) : (ct_span){"", 0};
        columns_keep_cell(picker, place, &name, text, format, &cells->kept);
    }
    return cursor.at_end || line_is_empty(cursor.rest);
}

static bool is_in_header(const char *header, const char *name) {
    ct_csv_cursor cursor = {.rest = ct_span_of(header), .delimiter = ','};
    for (ct_span cell; ct_csv_next(&cursor, &cell);)
        if (ct_span_equals(cell, name))
            return true;
    return false;
}

void columns_write_names(const columns *picker, const char *results_header, ct_buffer *out) {
    const char *name = picker->names.bytes;
    name_set taken = {0};
    for (size_t place = 0; place < picker->width; place++, name += strlen(name) + 1)
        name_set_add(&taken, ct_span_of(name), place + 1);
    name = picker->names.bytes;
    for (size_t place = 0; place < picker->width; place++, name += strlen(name) + 1) {
        ct_span shown = ct_span_of(name);
        if (is_in_header(results_header, name))
            shown = name_set_add(&taken, shown, place + 1);
        ct_buffer_csv(out, shown.text, shown.length);
        ct_buffer_char(out, ',');
    }
    name_set_free(&taken);
}
