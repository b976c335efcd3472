/* Takes table files apart and puts them together, straight from docs/internals/table-format.md, so
 * that tests can make files that are wrong in exactly one way. */
#ifndef FORGE_H
#define FORGE_H

#include <cardtable.h>

enum { FORGE_ROOM = 4 << 20, HEADER_BYTES = 48, ENTRY_BYTES = 40 };

/* Offsets in the header, and in a directory entry. */
enum { AT_VERSION = 8, AT_CHECKSUM = 12, AT_FILE_BYTES = 16, AT_SECTION_COUNT = 20, AT_NAME = 24 };
enum { AT_OFFSET = 24, AT_STORED = 28, AT_LOADED = 32, AT_SECTION_CHECKSUM = 36 };

typedef struct forgery {
    size_t size;
    uint8_t bytes[FORGE_ROOM];
} forgery;

/* The result is static, and the next call overwrites it. */
forgery *forge_read(const char *path);

uint32_t forge_get(const forgery *file, size_t at);
void forge_put(forgery *file, size_t at, uint32_t value);
void forge_repair_checksum(forgery *file);

/* Where the section's directory entry starts. */
size_t forge_entry(const forgery *file, const char *section);

/* Inflates a section into a static buffer of FORGE_ROOM bytes. */
uint8_t *forge_inflate(const forgery *file, const char *section, size_t *size);

/* Replaces a section's content, and repairs every size, offset and checksum. */
void forge_replace(forgery *file, const char *section, const void *content, size_t size);

/* Opens the forgery as a file on disk. */
ct_status forge_open(const forgery *file, ct_game game, ct_evaluator **evaluator);

#endif
