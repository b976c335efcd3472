/* Packs sections into the container of tables/format.h and writes it. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/files.h"
#include "gen.h"

void table_add(table *file, const char *name, const void *data, size_t size) {
    if (file->section_count == CT_FILE_MAX_SECTIONS || strlen(name) >= CT_FILE_NAME_BYTES)
        fatal("%s: section %s does not fit the format", file->name, name);
    file->sections[file->section_count].name = name;
    file->sections[file->section_count].data = memcpy(allocate(size, 1), data, size);
    file->sections[file->section_count++].size = size;
}

void table_free(table *file) {
    for (size_t i = 0; i < file->section_count; i++)
        free(file->sections[i].data);
}

static size_t pack(const table *file, uint8_t bytes[CT_FILE_MAX_BYTES]) {
    ct_file_header header = {.version = CT_FILE_VERSION,
                             .section_count = (uint32_t)file->section_count};
    size_t end = sizeof header + file->section_count * sizeof(ct_file_section);

    for (size_t i = 0; i < file->section_count; i++) {
        const uint8_t *data = file->sections[i].data;
        size_t size = file->sections[i].size;
        uLongf stored = CT_FILE_MAX_BYTES - end;
        if (compress2(bytes + end, &stored, data, size, Z_BEST_COMPRESSION) != Z_OK)
            fatal("%s: cannot compress section %s", file->name, file->sections[i].name);
        ct_file_section section = {.offset = (uint32_t)end,
                                   .stored_bytes = (uint32_t)stored,
                                   .loaded_bytes = (uint32_t)size,
                                   .checksum = (uint32_t)crc32_z(0, data, size)};
        snprintf(section.name, sizeof section.name, "%s", file->sections[i].name);
        memcpy(bytes + sizeof header + i * sizeof section, &section, sizeof section);
        end += stored;
    }

    memcpy(header.magic, CT_FILE_MAGIC, sizeof header.magic);
    snprintf(header.name, sizeof header.name, "%s", file->name);
    header.file_bytes = (uint32_t)end;
    memcpy(bytes, &header, sizeof header);
    header.checksum =
        (uint32_t)crc32_z(0, bytes + CT_FILE_CHECKED_FROM, end - CT_FILE_CHECKED_FROM);
    memcpy(bytes, &header, sizeof header);
    return end;
}

size_t table_write(const table *file, const char *path) {
    uint8_t *bytes = allocate(CT_FILE_MAX_BYTES, 1);
    size_t size = pack(file, bytes);
    if (!ct_replace_file(path, bytes, size))
        fatal("%s: %s", path, strerror(errno));
    free(bytes);
    return size;
}
