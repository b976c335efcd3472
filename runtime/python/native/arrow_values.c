#include "arrow_values.h"

#include <math.h>

enum { DEEPEST_TYPE = 6 };

size_t arrow_number_width(const arrow_schema *type) {
    static const char LETTERS[] = "cCsSiIlLfg";
    static const uint8_t WIDTHS[sizeof LETTERS] = {1, 1, 2, 2, 4, 4, 8, 8, 4, 8};
    const char *letter = strchr(LETTERS, type->format[0]);
    return letter ? WIDTHS[letter - LETTERS] : 0;
}

static bool is_readable(const arrow_schema *type, int depth) {
    static const char *const OTHERS[] = {"n",  "u",  "U",  "z",   "Z",   "vu",
                                         "vz", "+l", "+L", "+vl", "+vL", "+s"};
    const char *format = type->format;
    bool is_known = arrow_is_fixed_list(type) || arrow_number_width(type) > 0;
    for (size_t i = 0; i < sizeof OTHERS / sizeof *OTHERS; i++)
        is_known |= strcmp(format, OTHERS[i]) == 0;
    if (!is_known || depth > DEEPEST_TYPE)
        return false;
    for (int64_t i = 0; i < type->child_count; i++)
        if (!is_readable(type->children[i], depth + 1))
            return false;
    return !type->dictionary || is_readable(type->dictionary, depth + 1);
}

bool arrow_is_readable(const arrow_schema *type) {
    return is_readable(type, 0);
}

/* Arrow only recommends that buffers be aligned. */
#define LOAD(type, buffer, at) \
    (*(type *)memcpy(&(type){0}, (const char *)(buffer) + (at) * sizeof(type), sizeof(type)))

static double number_at(char format, const void *numbers, size_t at) {
    switch (format) {
    case 'c':
        return LOAD(int8_t, numbers, at);
    case 'C':
        return LOAD(uint8_t, numbers, at);
    case 's':
        return LOAD(int16_t, numbers, at);
    case 'S':
        return LOAD(uint16_t, numbers, at);
    case 'i':
        return LOAD(int32_t, numbers, at);
    case 'I':
        return LOAD(uint32_t, numbers, at);
    case 'l':
        return (double)LOAD(int64_t, numbers, at);
    case 'L':
        return (double)LOAD(uint64_t, numbers, at);
    case 'f':
        return LOAD(float, numbers, at);
    default:
        return LOAD(double, numbers, at);
    }
}

/* A capital letter in a format stands for offsets of 64 bits. */
static inline size_t offset_at(char letter, const void *offsets, size_t at) {
    return letter <= 'Z' ? (size_t)LOAD(int64_t, offsets, at) : (size_t)LOAD(int32_t, offsets, at);
}

static inline ct_span offset_text(char letter, const arrow_array *array, size_t at) {
    size_t start = offset_at(letter, array->buffers[1], at);
    size_t length = offset_at(letter, array->buffers[1], at + 1) - start;
    return (ct_span){length ? (const char *)array->buffers[2] + start : "", length};
}

/* A view is four 32-bit words: a length, then short text itself or else a prefix and a place. */
static inline ct_span view_text(const arrow_array *array, size_t at) {
    enum { VIEW_BYTES = 16, LONGEST_INLINE = 12 };
    const char *view = (const char *)array->buffers[1] + VIEW_BYTES * at;
    size_t length = LOAD(uint32_t, view, 0);
    if (length <= LONGEST_INLINE)
        return (ct_span){view + sizeof(uint32_t), length};
    const char *buffer = array->buffers[2 + LOAD(uint32_t, view, 2)];
    return (ct_span){buffer + LOAD(uint32_t, view, 3), length};
}

static inline void set_text(cell *value, char letter, ct_span text) {
    bool is_binary = letter == 'z' || letter == 'Z';
    value->kind = is_binary && !has_letter(text.text, text.length) ? CELL_BYTES : CELL_TEXT;
    value->text = text;
}

static void read_value(const arrow_schema *type, const arrow_array *array, size_t index,
                       cell *value);

static void take_item(cell_list *list, cell *item) {
    read_value(list->layout, list->source, list->at++, item);
}

static void take_field(cell_list *record, cell *field) {
    const arrow_schema *type = record->layout;
    const arrow_array *array = record->source;
    size_t part = record->part++;
    read_value(type->children[part], array->children[part], record->at, field);
}

static cell_list members_at(const arrow_schema *type, const arrow_array *array, size_t at) {
    const char *format = type->format + 1;
    if (*format == 's')
        return (cell_list){take_field, (size_t)type->child_count, array, type, at, 0};
    size_t first, count;
    if (*format == 'w') {
        count = arrow_fixed_size(type);
        first = at * count;
    } else if (*format == 'v') {
        first = offset_at(format[1], array->buffers[1], at);
        count = offset_at(format[1], array->buffers[2], at);
    } else {
        first = offset_at(*format, array->buffers[1], at);
        count = offset_at(*format, array->buffers[1], at + 1) - first;
    }
    return (cell_list){take_item, count, array->children[0], type->children[0], first, 0};
}

static void read_value(const arrow_schema *type, const arrow_array *array, size_t index,
                       cell *value) {
    size_t at = index + (size_t)array->offset;
    char letter = type->format[0];
    if (letter == 'n' || arrow_is_null(array, at)) {
        value->kind = CELL_MISSING;
    } else if (letter == 'u' || letter == 'U' || letter == 'z' || letter == 'Z') {
        set_text(value, letter, offset_text(letter, array, at));
    } else if (letter == 'v') {
        set_text(value, type->format[1], view_text(array, at));
    } else if (letter == '+') {
        cell_set_list(value, members_at(type, array, at));
    } else {
        value->number = number_at(letter, array->buffers[1], at);
        value->kind = isnan(value->number) ? CELL_MISSING : CELL_NUMBER;
        if (type->dictionary)
            read_value(type->dictionary, array->dictionary, (size_t)value->number, value);
    }
}

/* A table of one column stands for that column. */
static void take_row(cell_list *rows, cell *row) {
    const arrow_schema *type = rows->layout;
    const arrow_array *chunk = rows->source;
    while (rows->at >= (size_t)chunk->length)
        rows->at -= (size_t)chunk++->length;
    rows->source = chunk;
    read_value(type, chunk, rows->at++, row);
    if (row->kind == CELL_LIST && row->list.take == take_field && row->list.left == 1) {
        cell_list record = row->list;
        take_field(&record, row);
    }
}

cell_list arrow_cells(const arrow_schema *type, const arrow_array *chunks, size_t start,
                      size_t count) {
    return (cell_list){take_row, count, chunks, type, start, 0};
}
