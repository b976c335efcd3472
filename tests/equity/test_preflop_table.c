/* Loading the preflop table: a file whose checksums pass may still hold nonsense. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "check.h"
#include "poker/equity/exact/plan.h"
#include "preflop.h"

static ct_preflop_sections sections;

static const struct {
    const char *name;
    void *data;
    size_t size;
} PARTS[] = {{CT_SECTION_MATCHUPS, sections.cards, sizeof sections.cards},
             {CT_SECTION_WINS, sections.wins, sizeof sections.wins},
             {CT_SECTION_TIES, sections.ties, sizeof sections.ties}};
enum { PART_COUNT = sizeof PARTS / sizeof *PARTS };

static void read_builtin(void) {
    ct_table_file file;
    CHECK_EQ(ct_table_file_open(CT_PREFLOP_NAME, NULL, &file), CT_OK);
    for (size_t i = 0; i < PART_COUNT; i++)
        CHECK_EQ(ct_table_section_read(&file, PARTS[i].name, PARTS[i].data, PARTS[i].size), CT_OK);
    ct_table_file_close(&file);
}

/* Loads the first `count` parts of `sections`, and then restores them all. */
static ct_status load_parts(uint32_t count) {
    static uint8_t bytes[2 * sizeof sections];
    ct_table_file file = {.header.section_count = count, .bytes = bytes};
    for (uint32_t i = 0, offset = 0; i < count; i++) {
        uLongf stored = sizeof bytes - offset;
        CHECK_EQ(compress2(bytes + offset, &stored, PARTS[i].data, PARTS[i].size, 0), Z_OK);
        file.sections[i] = (ct_file_section){"", offset, (uint32_t)stored, (uint32_t)PARTS[i].size,
                                             (uint32_t)crc32_z(0, PARTS[i].data, PARTS[i].size)};
        strcpy(file.sections[i].name, PARTS[i].name);
        offset += (uint32_t)stored;
    }
    void *table;
    ct_status status = ct_preflop_load(&file, &table);
    CHECK_EQ(table != NULL, status == CT_OK);
    free(table);
    read_builtin();
    return status;
}

TEST(damage_is_refused) {
    read_builtin();
    CHECK_EQ(load_parts(PART_COUNT), CT_OK);
    CHECK_EQ(load_parts(PART_COUNT - 1), CT_ERR_TABLE_CORRUPT);

    sections.cards[2][100] = 52;
    CHECK_EQ(load_parts(PART_COUNT), CT_ERR_TABLE_CORRUPT);
    sections.cards[2][100] = sections.cards[0][100];
    CHECK_EQ(load_parts(PART_COUNT), CT_ERR_TABLE_CORRUPT);
    sections.wins[2][100] = 0x1B; /* more than all the boards */
    CHECK_EQ(load_parts(PART_COUNT), CT_ERR_TABLE_CORRUPT);
    for (size_t plane = 0; plane < CT_PREFLOP_CARD_PLANES; plane++) /* one matchup goes missing */
        sections.cards[plane][100] = sections.cards[plane][101];
    CHECK_EQ(load_parts(PART_COUNT), CT_ERR_TABLE_CORRUPT);
}
