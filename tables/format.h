/* The table file's container: a header, a directory, and a zlib stream for each named section.
 * docs/internals/table-format.md gives it byte by byte. */
#ifndef CT_FORMAT_H
#define CT_FORMAT_H

#include <stdint.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "table files are little-endian and are used in place"
#endif

#define CT_FILE_MAGIC "\211CTT\r\n\032\n"

/* The name of the table that holds the rest of a game's sections, with no terminator. */
#define CT_SECTION_SHARES "shares"

enum {
    CT_FILE_VERSION = 1,
    CT_FILE_NAME_BYTES = 24,
    CT_FILE_MAX_SECTIONS = 32,
    /* Holds for the file, and for its inflated sections together. */
    CT_FILE_MAX_BYTES = 16 << 20
};

typedef struct ct_file_header {
    char magic[8];
    uint32_t version;
    uint32_t checksum; /* CRC-32 of every byte after this field */
    uint32_t file_bytes;
    uint32_t section_count;
    char name[CT_FILE_NAME_BYTES];
} ct_file_header;

enum { CT_FILE_CHECKED_FROM = 16 };

typedef struct ct_file_section {
    char name[CT_FILE_NAME_BYTES];
    uint32_t offset;
    uint32_t stored_bytes;
    uint32_t loaded_bytes;
    uint32_t checksum; /* CRC-32 of the inflated bytes, which no zlib version changes */
} ct_file_section;

_Static_assert(sizeof(ct_file_header) == 48 && sizeof(ct_file_section) == 40, "no padding");

#endif
