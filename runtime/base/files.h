/* Steps with files that are the same on every system. */
#ifndef CT_BASE_FILES_H
#define CT_BASE_FILES_H

#include "base/os.h"

/* Reads until the room is full or the file ends. Returns how many bytes it read, or -1. */
static inline ptrdiff_t ct_read_fully(int descriptor, void *bytes, size_t room) {
    ptrdiff_t done = 0, size = 1;
    while ((size_t)done < room &&
           (size = ct_os_read(descriptor, (char *)bytes + done, room - (size_t)done)) > 0)
        done += size;
    return size < 0 ? -1 : done;
}

/* Writes a whole file through a draft. */
static inline bool ct_replace_file(const char *path, const void *bytes, size_t size) {
    ct_os_draft draft;
    return ct_os_draft_begin(&draft, path) &&
           ct_os_draft_end(&draft, ct_os_write(draft.descriptor, bytes, size));
}

#endif
