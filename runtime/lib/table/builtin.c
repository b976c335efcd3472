/* The table files, compiled in as they are on disk. Compile this from the top of the source tree.
 */
#include <string.h>

#include "base/os.h"
#include "table/file.h"

#define BUILTIN_TABLES(X)                 \
    X(holdem, "holdem")                   \
    X(preflop, "preflop")                 \
    X(omaha_order, "omaha-order")         \
    X(omaha, "omaha")                     \
    X(shortdeck, "shortdeck")             \
    X(shortdeck_trips, "shortdeck-trips") \
    X(omaha8, "omaha8")                   \
    X(stud, "stud")                       \
    X(stud8, "stud8")                     \
    X(razz, "razz") X(deuce_to_seven, "2-7") X(badugi, "badugi") X(omaha_counts, "omaha-counts")

/* The label is global because link-time optimisation may part this text from the code that uses it.
 */
#define LABEL(id) "ct_table_" #id
#define EMBED(id, name)                                                                      \
    __asm__(CT_OS_READ_ONLY_DATA "\n.globl " LABEL(id) "\n" CT_OS_HIDE LABEL(id) "\n" LABEL( \
        id) ": .incbin \"tables/" name ".ctt\"\n.text\n");                                   \
    extern const uint8_t id##_bytes[] __asm__(LABEL(id));
BUILTIN_TABLES(EMBED)

#define ENTRY(id, name) {name, id##_bytes},
static const struct {
    const char *name;
    const uint8_t *bytes;
} TABLES[] = {BUILTIN_TABLES(ENTRY)};

const uint8_t *ct_builtin_table(const char *name, size_t *size) {
    for (size_t i = 0; name && i < sizeof TABLES / sizeof *TABLES; i++) {
        if (strcmp(name, TABLES[i].name) == 0) {
            ct_file_header header;
            memcpy(&header, TABLES[i].bytes, sizeof header);
            *size = header.file_bytes;
            return TABLES[i].bytes;
        }
    }
    return NULL;
}
