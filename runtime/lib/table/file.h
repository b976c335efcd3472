/* Reading table files. Nothing in a file is trusted. */
#ifndef CT_TABLE_FILE_H
#define CT_TABLE_FILE_H

#include <cardtable.h>

#include "format.h"

/* A file whose header, directory and checksum have passed. Its sections are still compressed. */
typedef struct ct_table_file {
    ct_file_header header;
    ct_file_section sections[CT_FILE_MAX_SECTIONS];
    const uint8_t *bytes;
    uint8_t *owned;
} ct_table_file;

/* Reads `path`, or when that is NULL the built-in table called `name`.
 * Close the file only after CT_OK. */
ct_status ct_table_file_open(const char *name, const char *path, ct_table_file *file);

/* The bytes must outlive the file. */
ct_status ct_table_file_from_bytes(const uint8_t *bytes, size_t size, ct_table_file *file);

void ct_table_file_close(ct_table_file *file);

/* The section's inflated size, or 0 when the file lacks it. */
size_t ct_table_section_size(const ct_table_file *file, const char *name);

/* Inflates a section into `data`. One that is missing or not of exactly `size` bytes is corrupt. */
ct_status ct_table_section_read(const ct_table_file *file, const char *name, void *data,
                                size_t size);

/* The embedded tables/NAME.ctt, or NULL. */
const uint8_t *ct_builtin_table(const char *name, size_t *size);

#endif
