#include "forge.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/os.h"
#include "check.h"

forgery *forge_read(const char *path) {
    static forgery file;
    FILE *stream = fopen(path, "rb");
    CHECK(stream);
    file.size = fread(file.bytes, 1, sizeof file.bytes, stream);
    fclose(stream);
    return &file;
}

uint32_t forge_get(const forgery *file, size_t at) {
    uint32_t value;
    memcpy(&value, file->bytes + at, sizeof value);
    return value;
}

void forge_put(forgery *file, size_t at, uint32_t value) {
    memcpy(file->bytes + at, &value, sizeof value);
}

void forge_repair_checksum(forgery *file) {
    forge_put(file, AT_CHECKSUM, (uint32_t)crc32_z(0, file->bytes + 16, file->size - 16));
}

static size_t directory_end(const forgery *file) {
    return HEADER_BYTES + ENTRY_BYTES * forge_get(file, AT_SECTION_COUNT);
}

size_t forge_entry(const forgery *file, const char *section) {
    for (size_t entry = HEADER_BYTES; entry < directory_end(file); entry += ENTRY_BYTES)
        if (strcmp((const char *)file->bytes + entry, section) == 0)
            return entry;
    FAIL("no section %s", section);
}

uint8_t *forge_inflate(const forgery *file, const char *section, size_t *size) {
    static _Alignas(8) uint8_t content[FORGE_ROOM];
    size_t entry = forge_entry(file, section);
    uLongf loaded = sizeof content;
    CHECK_EQ(uncompress(content, &loaded, file->bytes + forge_get(file, entry + AT_OFFSET),
                        forge_get(file, entry + AT_STORED)),
             Z_OK);
    *size = loaded;
    return content;
}

void forge_replace(forgery *file, const char *section, const void *content, size_t size) {
    static uint8_t packed[FORGE_ROOM];
    uLongf stored = sizeof packed;
    CHECK_EQ(compress2(packed, &stored, content, size, Z_NO_COMPRESSION), Z_OK);

    size_t entry = forge_entry(file, section), start = forge_get(file, entry + AT_OFFSET);
    size_t old_end = start + forge_get(file, entry + AT_STORED), new_end = start + stored;
    memmove(file->bytes + new_end, file->bytes + old_end, file->size - old_end);
    memcpy(file->bytes + start, packed, stored);
    file->size += new_end - old_end;

    forge_put(file, entry + AT_STORED, (uint32_t)stored);
    forge_put(file, entry + AT_LOADED, (uint32_t)size);
    forge_put(file, entry + AT_SECTION_CHECKSUM, (uint32_t)crc32_z(0, content, size));
    while ((entry += ENTRY_BYTES) < directory_end(file))
        forge_put(file, entry + AT_OFFSET,
                  (uint32_t)(forge_get(file, entry + AT_OFFSET) + new_end - old_end));
    forge_put(file, AT_FILE_BYTES, (uint32_t)file->size);
    forge_repair_checksum(file);
}

ct_status forge_open(const forgery *file, ct_game game, ct_evaluator **evaluator) {
    char path[] = "/tmp/cardtable-forgery-XXXXXX";
    int descriptor = mkstemp(path);
    CHECK(descriptor >= 0);
    CHECK(ct_os_write(descriptor, file->bytes, file->size));
    close(descriptor);
    ct_status status = ct_evaluator_open(game, path, evaluator);
    unlink(path);
    return status;
}
