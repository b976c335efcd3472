/* The table loader. Checksums would stop nearly every mutation, so an input is a list of edits to a
 * sound file, which is then packed and given right checksums. What opens is put to use.
 *
 * An edit is five bytes: the part, a 24-bit offset, and the new byte. The parts are the sections,
 * then the packed file, then its length. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "poker/evaluator.h"

enum { EDIT_BYTES = 5, ROOM = 1 << 17, HANDS = 70 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static ct_table_file sound;
static uint8_t contents[CT_FILE_MAX_SECTIONS][ROOM];

static void inflate_sound_file(void) {
    if (ct_table_file_open("shortdeck", NULL, &sound) != CT_OK)
        abort();
    for (size_t i = 0; i < sound.header.section_count; i++)
        ct_table_section_read(&sound, sound.sections[i].name, contents[i],
                              sound.sections[i].loaded_bytes);
}

static size_t offset_of(const uint8_t *edit) {
    return edit[1] | edit[2] << 8 | edit[3] << 16;
}

static void apply(const uint8_t *edits, size_t size, size_t part, uint8_t *bytes, size_t length) {
    for (; size >= EDIT_BYTES; size -= EDIT_BYTES, edits += EDIT_BYTES)
        if (edits[0] % (sound.header.section_count + 2) == part)
            bytes[offset_of(edits) % length] = edits[4];
}

static size_t pack(const uint8_t *edits, size_t size, uint8_t file[2 * ROOM]) {
    static uint8_t content[ROOM];
    ct_file_header header = sound.header;
    header.file_bytes = sound.sections[0].offset;
    for (size_t i = 0; i < header.section_count; i++) {
        ct_file_section entry = sound.sections[i];
        memcpy(content, contents[i], entry.loaded_bytes);
        apply(edits, size, i, content, entry.loaded_bytes);
        uLongf stored = ROOM;
        compress2(file + header.file_bytes, &stored, content, entry.loaded_bytes, Z_NO_COMPRESSION);
        entry.offset = header.file_bytes;
        header.file_bytes += entry.stored_bytes = (uint32_t)stored;
        entry.checksum = (uint32_t)crc32_z(0, content, entry.loaded_bytes);
        memcpy(file + sizeof header + i * sizeof entry, &entry, sizeof entry);
    }
    memcpy(file, &header, sizeof header);
    apply(edits, size, header.section_count, file, header.file_bytes);
    apply(edits, size, header.section_count + 1, (uint8_t *)&header.file_bytes, 2);
    uint32_t checksum =
        (uint32_t)crc32_z(0, file + CT_FILE_CHECKED_FROM, header.file_bytes - CT_FILE_CHECKED_FROM);
    memcpy(file + offsetof(ct_file_header, checksum), &checksum, sizeof checksum);
    return header.file_bytes;
}

static void use(const ct_evaluator *evaluator, size_t seed) {
    uint8_t cards[HANDS * 7], five[5];
    uint16_t ranks[HANDS];
    for (size_t i = 0; i < sizeof cards; i++)
        cards[i] = (uint8_t)(16 + (seed + i * (i / 7 + 1)) % 36);
    for (size_t size = 5; size <= 7; size++) {
        ct_rank_batch(evaluator, cards, size, HANDS, ranks);
        for (size_t i = 0; i < HANDS; i += 7) {
            char text[CT_DESCRIPTION_SIZE];
            ct_nuts nuts = {.size = sizeof nuts};
            ct_rank_describe(evaluator, ranks[i], text, sizeof text);
            ct_best_five(evaluator, NULL, 0, cards + 7 * i, size, five, NULL);
            ct_nuts_find(evaluator, cards + 7 * i, size - 2, cards + 7 * i + 5, 2, &nuts);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t packed[2 * ROOM];
    if (!sound.bytes)
        inflate_sound_file();
    size_t length = pack(data, size, packed);
    uint8_t *exact = memcpy(malloc(length), packed, length); /* so that one byte too far is seen */
    ct_table_file file;
    ct_evaluator *evaluator = NULL;
    if (ct_table_file_from_bytes(exact, length, &file) == CT_OK &&
        ct_evaluator_load(CT_SHORTDECK, &file, NULL, &evaluator) == CT_OK)
        use(evaluator, size);
    ct_evaluator_close(evaluator);
    free(exact);
    return 0;
}
