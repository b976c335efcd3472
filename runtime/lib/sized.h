/* Public structs that start with their own size, so that they can grow. */
#ifndef CT_SIZED_H
#define CT_SIZED_H

#include <stdbool.h>
#include <string.h>

/* Copies a caller's struct into ours, with zeros for members that it lacks. False if its size was
 * never set, or if it sets members that this version does not know. */
static inline bool ct_sized_read(void *ours, size_t our_size, const void *theirs) {
    size_t their_size = *(const size_t *)theirs;
    memset(ours, 0, our_size);
    memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
    for (size_t i = our_size; i < their_size; i++)
        if (((const unsigned char *)theirs)[i])
            return false;
    return their_size > sizeof(size_t);
}

/* Fills as much of a caller's struct as it has room for. False if its size was never set. */
static inline bool ct_sized_write(void *theirs, const void *ours, size_t our_size) {
    size_t their_size = *(size_t *)theirs;
    if (their_size <= sizeof(size_t))
        return false;
    size_t shared = their_size < our_size ? their_size : our_size;
    memcpy((size_t *)theirs + 1, (const size_t *)ours + 1, shared - sizeof(size_t));
    return true;
}

#endif
