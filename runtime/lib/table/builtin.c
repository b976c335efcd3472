/* The table files, compiled in as they are on disk. Compile this from the top of the source tree.
 */
#include <string.h>

#include "table/file.h"

#define BUILTIN_TABLES(X)                 \
    X(holdem, "holdem")                   \
    X(preflop, "preflop")                 \
    X(omaha, "omaha")                     \
    X(shortdeck, "shortdeck")             \
    X(shortdeck_trips, "shortdeck-trips") \
    X(omaha8, "omaha8")                   \
    X(stud, "stud") X(stud8, "stud8") X(razz, "razz") X(deuce_to_seven, "2-7") X(badugi, "badugi")

#ifdef __APPLE__
#define READ_ONLY_DATA "__TEXT,__const"
#else
#define READ_ONLY_DATA ".rodata"
#endif

#define LOCAL __attribute__((visibility("hidden")))
#define EMBED(id, name)                                                  \
    __asm__(".pushsection " READ_ONLY_DATA "\n"                          \
            "ct_" #id "_start: .incbin \"tables/" name ".ctt\"\n"        \
            "ct_" #id "_end: .popsection\n");                            \
    extern const uint8_t id##_start[] __asm__("ct_" #id "_start") LOCAL; \
    extern const uint8_t id##_end[] __asm__("ct_" #id "_end") LOCAL;
BUILTIN_TABLES(EMBED)

#define ENTRY(id, name) {name, id##_start, id##_end},
static const struct {
    const char *name;
    const uint8_t *start, *end;
} TABLES[] = {BUILTIN_TABLES(ENTRY)};

const uint8_t *ct_builtin_table(const char *name, size_t *size) {
    for (size_t i = 0; name && i < sizeof TABLES / sizeof *TABLES; i++) {
        if (strcmp(name, TABLES[i].name) == 0) {
            *size = (uintptr_t)TABLES[i].end - (uintptr_t)TABLES[i].start;
            return TABLES[i].start;
        }
    }
    return NULL;
}
