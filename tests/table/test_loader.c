/* A named test for each way in which a table file can be wrong. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "forge.h"
#include "reference.h"

/* The smallest table, for speed. */
#define GAME CT_SHORTDECK
static forgery *sound_file(void) {
    return forge_read("tables/shortdeck.ctt");
}

static ct_status status_of(const forgery *file) {
    ct_evaluator *evaluator;
    ct_status status = forge_open(file, GAME, &evaluator);
    CHECK((status == CT_OK) == (evaluator != NULL));
    ct_evaluator_close(evaluator);
    return status;
}

static ct_status status_with_field(size_t at, uint32_t value) {
    forgery *file = sound_file();
    forge_put(file, at, value);
    forge_repair_checksum(file);
    return status_of(file);
}

static ct_status status_with_content(const char *section, size_t at, uint16_t value) {
    forgery *file = sound_file();
    size_t size;
    uint8_t *content = forge_inflate(file, section, &size);
    memcpy(content + at, &value, sizeof value);
    forge_replace(file, section, content, size);
    return status_of(file);
}

TEST(a_sound_file_opens_also_when_packed_anew) {
    CHECK_EQ(status_of(sound_file()), CT_OK);
    CHECK_EQ(status_with_content("flushes", 0, 0xFFFF), CT_OK);
}

TEST(a_missing_file_or_a_folder) {
    ct_evaluator *evaluator;
    CHECK_EQ(ct_evaluator_open(GAME, "tables/none.ctt", &evaluator), CT_ERR_IO);
    CHECK_EQ(errno, ENOENT);
    CHECK_EQ(ct_evaluator_open(GAME, "tables", &evaluator), CT_ERR_IO);
    CHECK_EQ(errno, EISDIR);
}

TEST(another_kind_of_file_even_an_endless_one) {
    ct_evaluator *evaluator;
    CHECK_EQ(ct_evaluator_open(GAME, "Makefile", &evaluator), CT_ERR_NOT_A_TABLE);
    CHECK_EQ(ct_evaluator_open(GAME, "/dev/zero", &evaluator), CT_ERR_NOT_A_TABLE);
}

TEST(another_games_table) {
    ct_evaluator *evaluator;
    CHECK_EQ(ct_evaluator_open(CT_SHORTDECK_TRIPS, "tables/shortdeck.ctt", &evaluator),
             CT_ERR_TABLE_GAME);
    CHECK_EQ(ct_evaluator_open(CT_HOLDEM, "tables/preflop.ctt", &evaluator), CT_ERR_TABLE_GAME);
    CHECK_EQ(ct_evaluator_open((ct_game)99, NULL, &evaluator), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_evaluator_open((ct_game)99, "tables/holdem.ctt", &evaluator), CT_ERR_ARGUMENT);
}

TEST(cut_anywhere) {
    forgery *file = sound_file();
    for (size_t whole = file->size, size = 0; size < whole;
         size += size < 400 || size + 200 > whole ? 1 : 97) {
        file->size = size;
        CHECK_EQ(status_of(file), CT_ERR_TABLE_TRUNCATED);
    }
}

TEST(trailing_bytes) {
    forgery *file = sound_file();
    file->size++;
    forge_repair_checksum(file);
    CHECK_EQ(status_of(file), CT_ERR_TABLE_CORRUPT);
}

TEST(a_flipped_bit_anywhere) {
    forgery *file = sound_file();
    for (size_t at = 0; at < file->size; at += at < 400 ? 1 : 97) {
        file->bytes[at] ^= 1 << at % 8;
        CHECK(status_of(file) != CT_OK);
        file->bytes[at] ^= 1 << at % 8;
    }
}

TEST(a_newer_version_or_version_zero) {
    CHECK_EQ(status_with_field(AT_VERSION, 2), CT_ERR_TABLE_VERSION);
    CHECK_EQ(status_with_field(AT_VERSION, 0), CT_ERR_TABLE_CORRUPT);
}

TEST(oversized_on_disk_or_once_inflated) {
    CHECK_EQ(status_with_field(AT_FILE_BYTES, (16 << 20) + 1), CT_ERR_TABLE_TOO_LARGE);
    CHECK_EQ(status_with_field(HEADER_BYTES + AT_LOADED, UINT32_MAX), CT_ERR_TABLE_TOO_LARGE);
}

TEST(a_directory_that_does_not_fit) {
    CHECK_EQ(status_with_field(AT_SECTION_COUNT, 33), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_field(AT_SECTION_COUNT, UINT32_MAX), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_field(AT_FILE_BYTES, 10), CT_ERR_TABLE_CORRUPT);
}

TEST(a_section_outside_the_file) {
    CHECK_EQ(status_with_field(HEADER_BYTES + AT_OFFSET, UINT32_MAX - 10), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_field(HEADER_BYTES + AT_STORED, UINT32_MAX), CT_ERR_TABLE_CORRUPT);
}

TEST(a_name_that_is_unprintable_endless_or_repeated) {
    CHECK_EQ(status_with_field(AT_NAME, 0x1B), CT_ERR_TABLE_CORRUPT);
    forgery *file = sound_file();
    uint8_t *name = file->bytes + forge_entry(file, "digits");
    memset(name, 'a', 24);
    forge_repair_checksum(file);
    CHECK_EQ(status_of(file), CT_ERR_TABLE_CORRUPT);
    memcpy(name, "keys\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0", 24);
    forge_repair_checksum(file);
    CHECK_EQ(status_of(file), CT_ERR_TABLE_CORRUPT);
}

TEST(a_stream_that_differs_from_its_entry) {
    size_t entry = forge_entry(sound_file(), "hash-7");
    CHECK_EQ(status_with_field(entry + AT_SECTION_CHECKSUM, 1), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_field(entry + AT_LOADED, 2 * (8192 + 64)), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_field(entry + AT_LOADED, 2 * (8192 + 65536)), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_field(forge_get(sound_file(), entry + AT_OFFSET) + 100, 0),
             CT_ERR_TABLE_CORRUPT);
}

static const char *const SECTIONS[] = {"classes", "keys", "hash-7", "hash-56", "flushes", "digits"};

TEST(a_section_of_the_wrong_size) {
    for (size_t i = 0; i < 6; i++) {
        for (int change = -2; change <= 2; change += change == -1 ? 2 : 1) {
            forgery *file = sound_file();
            size_t size;
            const uint8_t *content = forge_inflate(file, SECTIONS[i], &size);
            forge_replace(file, SECTIONS[i], content, size + change);
            CHECK_EQ(status_of(file), CT_ERR_TABLE_CORRUPT);
        }
    }
}

static forgery *file_without(const char *section) {
    forgery *file = sound_file();
    file->bytes[forge_entry(file, section)] = 'x'; /* which also makes it a section of the future */
    forge_repair_checksum(file);
    return file;
}

TEST(a_missing_section) {
    for (size_t i = 0; i < 5; i++)
        CHECK_EQ(status_of(file_without(SECTIONS[i])), CT_ERR_TABLE_CORRUPT);
}

TEST(without_digits_it_opens_on_the_scalar_kernel) {
    ct_evaluator *evaluator;
    CHECK_EQ(forge_open(file_without("digits"), GAME, &evaluator), CT_OK);
    CHECK_TEXT(ct_evaluator_kernel(evaluator), "scalar");
    CHECK_EQ(ct_rank(evaluator, (const uint8_t[]){51, 47, 43, 39, 35}, 5), 1);
    ct_evaluator_close(evaluator);

    setenv("CARDTABLE_KERNEL", ct_kernel_name(1), 1);
    ct_status forced = status_of(file_without("digits"));
    unsetenv("CARDTABLE_KERNEL");
    CHECK_EQ(forced, CT_ERR_KERNEL);
}

TEST(content_out_of_range) {
    CHECK_EQ(status_with_content("hash-7", 2 * 8192, 1405), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_content("hash-56", 2 * 8192 + 200, 0), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_content("flushes", 2 * 0x1F00, 0xFFFF), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_content("flushes", 2 * 0x0F00, 1), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_content("keys", 8 * 12 + 2, 0x80), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_content("classes", 0, 0xBA9D), CT_ERR_TABLE_CORRUPT);
    CHECK_EQ(status_with_content("classes", 2, 0xAC), CT_ERR_TABLE_CORRUPT);
}

/* These parts are taken as they come. Sanitizers watch the lookups that follow. */
TEST(any_displacements_and_digits_keep_lookups_in_bounds) {
    forgery *file = sound_file();
    const char *const unchecked[] = {"hash-7", "hash-56", "digits"};
    for (size_t i = 0; i < 3; i++) {
        size_t size;
        uint8_t *content = forge_inflate(file, unchecked[i], &size);
        for (size_t at = 0; at < size && at < 2 * 8192; at++)
            content[at] = (uint8_t)check_random();
        forge_replace(file, unchecked[i], content, size);
    }
    ct_evaluator *evaluator;
    CHECK_EQ(forge_open(file, GAME, &evaluator), CT_OK);
    for (size_t round = 0; round < 300; round++) {
        uint8_t cards[64 * 7];
        uint16_t ranks[64];
        size_t size = 5 + round % 3;
        for (size_t i = 0; i < 64; i++) {
            reference_deal(GAME, cards + i * size, size);
            CHECK(ct_rank(evaluator, cards + i * size, size) - 1U < 1404);
        }
        CHECK_EQ(ct_rank_batch(evaluator, cards, size, 64, ranks), CT_OK);
        for (size_t i = 0; i < 64; i++)
            CHECK_EQ(ct_rank_category(evaluator, ranks[i]), reference_category(GAME, ranks[i]));
    }
    ct_evaluator_close(evaluator);
}
