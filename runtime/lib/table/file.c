#include "table/file.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "base/files.h"

/* Lower-case letters, digits and dashes, so that a name is safe to print. */
static bool is_name(const char name[CT_FILE_NAME_BYTES]) {
    return name[0] && !name[CT_FILE_NAME_BYTES - 1] &&
           !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

/* The version is judged first: a newer file may differ in everything after it. */
static ct_status read_header(const uint8_t *bytes, size_t size, ct_file_header *header) {
    if (size && memcmp(bytes, CT_FILE_MAGIC, size < 8 ? size : 8) != 0)
        return CT_ERR_NOT_A_TABLE;
    if (size < sizeof *header)
        return CT_ERR_TABLE_TRUNCATED;
    memcpy(header, bytes, sizeof *header);
    if (header->version > CT_FILE_VERSION)
        return CT_ERR_TABLE_VERSION;
    if (header->file_bytes > CT_FILE_MAX_BYTES)
        return CT_ERR_TABLE_TOO_LARGE;
    bool sound =
        header->version > 0 && is_name(header->name) &&
        header->section_count <= CT_FILE_MAX_SECTIONS &&
        header->file_bytes >= sizeof *header + header->section_count * sizeof(ct_file_section);
    return sound ? CT_OK : CT_ERR_TABLE_CORRUPT;
}

static const ct_file_section *find_section(const ct_table_file *file, const char *name) {
    for (size_t i = 0; i < file->header.section_count; i++)
        if (strncmp(file->sections[i].name, name, CT_FILE_NAME_BYTES) == 0)
            return &file->sections[i];
    return NULL;
}

/* Sections follow the directory in its order, with no gaps, to the end of the file. */
static ct_status read_directory(ct_table_file *file) {
    size_t directory_bytes = file->header.section_count * sizeof(ct_file_section);
    memcpy(file->sections, file->bytes + sizeof file->header, directory_bytes);
    uint64_t end = sizeof file->header + directory_bytes, loaded = 0;
    for (size_t i = 0; i < file->header.section_count; i++) {
        const ct_file_section *section = &file->sections[i];
        if (!is_name(section->name) || find_section(file, section->name) != section ||
            section->offset != end || section->loaded_bytes == 0)
            return CT_ERR_TABLE_CORRUPT;
        end += section->stored_bytes;
        loaded += section->loaded_bytes;
    }
    if (end != file->header.file_bytes)
        return CT_ERR_TABLE_CORRUPT;
    return loaded <= CT_FILE_MAX_BYTES ? CT_OK : CT_ERR_TABLE_TOO_LARGE;
}

ct_status ct_table_file_from_bytes(const uint8_t *bytes, size_t size, ct_table_file *file) {
    *file = (ct_table_file){.bytes = bytes};
    ct_status status = read_header(bytes, size, &file->header);
    if (status != CT_OK)
        return status;
    if (size < file->header.file_bytes)
        return CT_ERR_TABLE_TRUNCATED;
    if (size > file->header.file_bytes ||
        crc32_z(0, bytes + CT_FILE_CHECKED_FROM, size - CT_FILE_CHECKED_FROM) !=
            file->header.checksum)
        return CT_ERR_TABLE_CORRUPT;
    return read_directory(file);
}

/* Reads no more than the header announces, so that an endless stream is refused at once. */
static ct_status read_stream(int descriptor, ct_table_file *file) {
    uint8_t start[sizeof(ct_file_header)];
    ptrdiff_t size = ct_read_fully(descriptor, start, sizeof start);
    ct_status status = size < 0 ? CT_ERR_IO : read_header(start, (size_t)size, &file->header);
    if (status != CT_OK)
        return status;

    size_t room = file->header.file_bytes + 1; /* one more, to notice trailing bytes */
    uint8_t *bytes = malloc(room);
    if (!bytes)
        return CT_ERR_MEMORY;
    memcpy(bytes, start, sizeof start);
    size = ct_read_fully(descriptor, bytes + sizeof start, room - sizeof start);
    status =
        size < 0 ? CT_ERR_IO : ct_table_file_from_bytes(bytes, sizeof start + (size_t)size, file);
    if (status == CT_OK)
        file->owned = bytes;
    else
        free(bytes);
    return status;
}

ct_status ct_table_file_open(const char *name, const char *path, ct_table_file *file) {
    if (!path) {
        size_t size;
        const uint8_t *bytes = ct_builtin_table(name, &size);
        return bytes ? ct_table_file_from_bytes(bytes, size, file) : CT_ERR_ARGUMENT;
    }
    ct_os_file facts;
    int descriptor = ct_os_open(path, &facts);
    if (descriptor < 0)
        return CT_ERR_IO;
    ct_status status = read_stream(descriptor, file);
    int cause = errno;
    ct_os_close(descriptor, &facts);
    errno = cause;
    return status;
}

void ct_table_file_close(ct_table_file *file) {
    free(file->owned);
}

size_t ct_table_section_size(const ct_table_file *file, const char *name) {
    const ct_file_section *section = find_section(file, name);
    return section ? section->loaded_bytes : 0;
}

ct_status ct_table_section_read(const ct_table_file *file, const char *name, void *data,
                                size_t size) {
    const ct_file_section *section = find_section(file, name);
    if (!section || section->loaded_bytes != size)
        return CT_ERR_TABLE_CORRUPT;
    uLongf loaded = size;
    uLong stored = section->stored_bytes;
    int result = uncompress2(data, &loaded, file->bytes + section->offset, &stored);
    if (result == Z_MEM_ERROR)
        return CT_ERR_MEMORY;
    bool whole = result == Z_OK && loaded == size && stored == section->stored_bytes;
    return whole && crc32_z(0, data, size) == section->checksum ? CT_OK : CT_ERR_TABLE_CORRUPT;
}
