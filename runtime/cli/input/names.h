/* Keeps the names of a file's columns apart, since each becomes a JSON key or a CSV heading. */
#ifndef CLI_NAMES_H
#define CLI_NAMES_H

#include "base/buffer.h"

/* A zeroed set is empty. */
typedef struct name_set {
    ct_buffer names; /* in the order that they came in, each with a terminator */
    size_t count;
    size_t *slots; /* a hash table of offsets in `names`, plus 1 */
    size_t slot_count;
} name_set;

/* Adds the name, with "_NUMBER" after it as often as it takes to make it new. Returns what it
 * added, which is good until the next call. */
ct_span name_set_add(name_set *set, ct_span name, size_t number);

void name_set_free(name_set *set);

#endif
