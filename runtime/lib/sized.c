/* These are not inline, because a compiler that knows the sizes copies with string instructions,
 * which are slower to start than the C library. */
#include "sized.h"

#include <string.h>

bool ct_sized_read(void *ours, size_t our_size, const void *theirs) {
    size_t their_size = *(const size_t *)theirs;
    size_t shared = their_size < our_size ? their_size : our_size;
    memcpy(ours, theirs, shared);
    memset((char *)ours + shared, 0, our_size - shared);
    for (size_t i = our_size; i < their_size; i++)
        if (((const unsigned char *)theirs)[i])
            return false;
    return ct_sized_is_set(theirs);
}

bool ct_sized_write(void *theirs, const void *ours, size_t our_size) {
    if (!ct_sized_is_set(theirs))
        return false;
    size_t their_size = *(size_t *)theirs;
    size_t shared = their_size < our_size ? their_size : our_size;
    memcpy((size_t *)theirs + 1, (const size_t *)ours + 1, shared - sizeof(size_t));
    return true;
}
