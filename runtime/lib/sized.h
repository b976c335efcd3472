/* Public structs that start with their own size, so that they can grow. */
#ifndef CT_SIZED_H
#define CT_SIZED_H

#include <stdbool.h>
#include <string.h>

static inline bool ct_sized_is_set(const void *theirs) {
    return *(const size_t *)theirs > sizeof(size_t);
}

/* Copies a caller's struct into ours, with zeros for members that it lacks. False if its size was
 * never set, or if it sets members that this version does not know. */
bool ct_sized_read(void *ours, size_t our_size, const void *theirs);

/* Fills as much of a caller's struct as it has room for. False if its size was never set. */
bool ct_sized_write(void *theirs, const void *ours, size_t our_size);

#endif
