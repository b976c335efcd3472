/* Arrow's values as cells. */
#ifndef CARDTABLE_NATIVE_ARROW_VALUES_H
#define CARDTABLE_NATIVE_ARROW_VALUES_H

#include <stdlib.h>

#include "arrow_abi.h"
#include "cell.h"

/* `at` counts from the start of the buffers, and so includes the array's offset. */
static inline bool arrow_is_null(const arrow_array *array, size_t at) {
    const uint8_t *is_valid = array->null_count != 0 ? array->buffers[0] : NULL;
    return is_valid && !(is_valid[at / 8] >> at % 8 & 1);
}

static inline bool arrow_is_fixed_list(const arrow_schema *type) {
    return strncmp(type->format, "+w:", 3) == 0;
}

static inline size_t arrow_fixed_size(const arrow_schema *type) {
    return strtoul(type->format + 3, NULL, 10);
}

/* The bytes of one number, or 0 for any other type. */
size_t arrow_number_width(const arrow_schema *type);

/* Whether the type is made of text, bytes, numbers, lists, structs and dictionaries alone. */
bool arrow_is_readable(const arrow_schema *type);

/* Rows of a readable type, which run on from one chunk into the next. */
cell_list arrow_cells(const arrow_schema *type, const arrow_array *chunks, size_t start,
                      size_t count);

#endif
