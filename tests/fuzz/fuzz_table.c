/* The table loader. Checksums would stop nearly every mutation, so an input is a list of edits to a
 * sound file, which is then packed and given right checksums. What opens is put to use.
 *
 * An edit is five bytes: the part, a 24-bit offset, and the new byte. The parts are the sections,
 * then the packed file, then its length. How many bytes are left over picks the game. */
#include <zlib.h>

#include "fuzz.h"
#include "poker/evaluator.h"

enum { EDIT_BYTES = 5, ROOM = 1 << 17, HANDS = 70 };

typedef struct sound_table {
    ct_game game;
    ct_table_file file;
    uint8_t *contents[CT_FILE_MAX_SECTIONS];
} sound_table;

static sound_table tables[EDIT_BYTES] = {{.game = CT_SHORTDECK},
                                         {.game = CT_BADUGI},
                                         {.game = CT_DEUCE_TO_SEVEN},
                                         {.game = CT_RAZZ},
                                         {.game = CT_STUD8}};

static void inflate_sections(sound_table *sound) {
    require(ct_table_file_open(ct_game_name(sound->game), NULL, &sound->file) == CT_OK);
    for (size_t i = 0; i < sound->file.header.section_count; i++) {
        const ct_file_section *section = &sound->file.sections[i];
        sound->contents[i] = malloc(section->loaded_bytes);
        require(sound->contents[i] && section->loaded_bytes < ROOM);
        require(ct_table_section_read(&sound->file, section->name, sound->contents[i],
                                      section->loaded_bytes) == CT_OK);
    }
}

static size_t offset_of(const uint8_t *edit) {
    return edit[1] | edit[2] << 8 | edit[3] << 16;
}

typedef struct edit_list {
    const uint8_t *bytes;
    size_t count, part_count;
} edit_list;

static void apply(edit_list edits, size_t part, uint8_t *bytes, size_t length) {
    for (const uint8_t *edit = edits.bytes; edits.count--; edit += EDIT_BYTES)
        if (edit[0] % edits.part_count == part)
            bytes[offset_of(edit) % length] = edit[4];
}

static size_t pack(const sound_table *sound, edit_list edits, uint8_t file[4 * ROOM]) {
    static uint8_t content[ROOM];
    ct_file_header header = sound->file.header;
    header.file_bytes = sound->file.sections[0].offset;
    for (size_t i = 0; i < header.section_count; i++) {
        ct_file_section entry = sound->file.sections[i];
        memcpy(content, sound->contents[i], entry.loaded_bytes);
        apply(edits, i, content, entry.loaded_bytes);
        uLongf stored = ROOM;
        compress2(file + header.file_bytes, &stored, content, entry.loaded_bytes, Z_NO_COMPRESSION);
        entry.offset = header.file_bytes;
        header.file_bytes += entry.stored_bytes = (uint32_t)stored;
        entry.checksum = (uint32_t)crc32_z(0, content, entry.loaded_bytes);
        memcpy(file + sizeof header + i * sizeof entry, &entry, sizeof entry);
    }
    memcpy(file, &header, sizeof header);
    apply(edits, header.section_count, file, header.file_bytes);
    apply(edits, header.section_count + 1, (uint8_t *)&header.file_bytes, 2);
    uint32_t checksum =
        (uint32_t)crc32_z(0, file + CT_FILE_CHECKED_FROM, header.file_bytes - CT_FILE_CHECKED_FROM);
    memcpy(file + offsetof(ct_file_header, checksum), &checksum, sizeof checksum);
    return header.file_bytes;
}

static void explain(const ct_evaluator *evaluator, const uint8_t *cards, size_t size) {
    char text[CT_DESCRIPTION_SIZE];
    uint8_t five[5];
    uint16_t rank = 0, low = CT_NO_LOW;
    ct_nuts nuts = {.size = sizeof nuts};
    ct_best_five(evaluator, NULL, 0, cards, size, five, &rank);
    ct_rank_describe(evaluator, rank, text, sizeof text);
    ct_best_low(evaluator, NULL, 0, cards, size, five, &low);
    ct_low_describe(low, text, sizeof text);
    ct_nuts_find(evaluator, cards, size - 2, cards + size - 2, 2, &nuts);
}

static void use(const ct_evaluator *evaluator, size_t seed) {
    const ct_game_shape *shape = &evaluator->rules->shape;
    size_t lowest = ct_game_lowest_card(evaluator->game);
    uint8_t cards[HANDS * 7];
    uint16_t ranks[HANDS], lows[HANDS];
    for (size_t i = 0; i < sizeof cards; i++)
        cards[i] = (uint8_t)(lowest + (seed + i * (i / 7 + 1)) % (CT_CARDS - lowest));
    for (size_t size = shape->min_hand; size <= shape->max_hand; size++) {
        ct_rank_batch(evaluator, cards, size, HANDS, ranks);
        ct_rank_split(evaluator, NULL, 0, 1, cards, size, HANDS, ranks, lows);
        for (size_t i = 0; i < HANDS; i += 7)
            explain(evaluator, cards + 7 * i, size);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t packed[4 * ROOM];
    sound_table *sound = &tables[size % EDIT_BYTES];
    if (!sound->file.bytes)
        inflate_sections(sound);
    edit_list edits = {data, size / EDIT_BYTES, sound->file.header.section_count + 2U};
    size_t length = pack(sound, edits, packed);
    uint8_t *exact = memcpy(malloc(length), packed, length); /* so that one byte too far is seen */
    ct_table_file file;
    ct_evaluator *evaluator = NULL;
    if (ct_table_file_from_bytes(exact, length, &file) == CT_OK &&
        ct_evaluator_load(sound->game, &file, NULL, &evaluator) == CT_OK)
        use(evaluator, size);
    ct_evaluator_close(evaluator);
    free(exact);
    return 0;
}
