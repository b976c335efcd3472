#include "guard.h"

#include "check.h"

#ifdef _WIN32
#include <windows.h>

uint8_t *guarded_region(void) {
    uint8_t *pages = VirtualAlloc(NULL, 3 * GUARDED_BYTES, MEM_RESERVE, PAGE_NOACCESS);
    CHECK(pages && VirtualAlloc(pages + GUARDED_BYTES, GUARDED_BYTES, MEM_COMMIT, PAGE_READWRITE));
    return pages + GUARDED_BYTES;
}
#else
#include <sys/mman.h>

uint8_t *guarded_region(void) {
    uint8_t *pages = mmap(NULL, 3 * GUARDED_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED);
    CHECK_EQ(mprotect(pages + GUARDED_BYTES, GUARDED_BYTES, PROT_READ | PROT_WRITE), 0);
    return pages + GUARDED_BYTES;
}
#endif
