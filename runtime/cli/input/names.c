#include "input/names.h"

#include <stdlib.h>
#include <zlib.h>

#include "report.h"

/* The slot that holds the name, or the free one where it belongs. */
static size_t *find_slot(const name_set *set, ct_span name) {
    size_t at = crc32(0, (const Bytef *)name.text, (uInt)name.length) % set->slot_count;
    while (set->slots[at] && !ct_span_equals(name, set->names.bytes + set->slots[at] - 1))
        at = (at + 1) % set->slot_count;
    return &set->slots[at];
}

static void grow(name_set *set) {
    free(set->slots);
    set->slot_count = 4 * set->count + 31;
    set->slots = allocate_zeroed(set->slot_count * sizeof *set->slots);
    for (size_t at = 0; at < set->names.size; at += strlen(set->names.bytes + at) + 1)
        *find_slot(set, ct_span_of(set->names.bytes + at)) = at + 1;
}

ct_span name_set_add(name_set *set, ct_span name, size_t number) {
    if (2 * set->count >= set->slot_count)
        grow(set);
    size_t start = set->names.size;
    ct_buffer_reserve(&set->names, name.length);
    ct_buffer_add(&set->names, name.text, name.length);
    size_t *slot;
    while (*(slot = find_slot(set, ct_span_from(ct_buffer_span(&set->names), start))))
        ct_buffer_printf(&set->names, "_%zu", number);
    *slot = start + 1;
    set->count++;
    ct_buffer_char(&set->names, '\0');
    return ct_span_of(set->names.bytes + start);
}

void name_set_free(name_set *set) {
    ct_buffer_free(&set->names);
    free(set->slots);
}
