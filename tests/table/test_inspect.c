/* The committed tables' sizes, and the frozen files that every later version must open. */
#include <stdio.h>

#include "check.h"
#include "forge.h"
#include "reference.h"

static size_t loaded_bytes(const ct_table_info *info) {
    size_t total = 0;
    for (size_t i = 0; i < info->section_count; i++)
        total += info->sections[i].loaded_bytes;
    return total;
}

TEST(the_directory_is_reported_as_it_stands_in_the_file) {
    ct_table_info info = {.size = sizeof info};
    CHECK_EQ(ct_table_inspect(CT_HOLDEM, NULL, &info), CT_OK);
    const forgery *file = forge_read("tables/holdem.ctt");
    CHECK_TEXT(info.name, "holdem");
    CHECK_EQ(info.format_version, 1);
    CHECK_EQ(info.file_bytes, file->size);
    CHECK_EQ(info.section_count, forge_get(file, AT_SECTION_COUNT));
    for (size_t i = 0; i < info.section_count; i++) {
        size_t entry = forge_entry(file, info.sections[i].name);
        CHECK_EQ(info.sections[i].stored_bytes, forge_get(file, entry + AT_STORED));
        CHECK_EQ(info.sections[i].loaded_bytes, forge_get(file, entry + AT_LOADED));
        CHECK_EQ(info.sections[i].checksum, forge_get(file, entry + AT_SECTION_CHECKSUM));
    }
}

TEST(tables_keep_within_their_budgets) {
    ct_table_info info = {.size = sizeof info};
    CHECK_EQ(ct_table_inspect(CT_HOLDEM, NULL, &info), CT_OK);
    CHECK(info.file_bytes <= 200000 && loaded_bytes(&info) <= 400000);
    CHECK_EQ(ct_table_inspect(CT_OMAHA, NULL, &info), CT_OK);
    CHECK(loaded_bytes(&info) <= 2500000);
    size_t added = forge_read("tables/omaha-counts.ctt")->size;
    for (ct_game game = CT_OMAHA8; game <= CT_BADUGI; game++) {
        CHECK_EQ(ct_table_inspect(game, NULL, &info), CT_OK);
        added += info.file_bytes;
    }
    CHECK(added <= 300000);
}

TEST(a_smaller_struct_is_filled_only_so_far) {
    ct_table_info info = {.size = offsetof(ct_table_info, file_bytes)};
    CHECK_EQ(ct_table_inspect(CT_SHORTDECK, NULL, &info), CT_OK);
    CHECK_EQ(info.format_version, 1);
    CHECK_EQ(info.file_bytes, 0);
    info.size = 0;
    CHECK_EQ(ct_table_inspect(CT_SHORTDECK, NULL, &info), CT_ERR_ARGUMENT);
}

TEST(frozen_files_open_and_rank_right) {
    for (ct_game game = CT_HOLDEM; game <= CT_SHORTDECK_TRIPS; game++) {
        char path[80];
        snprintf(path, sizeof path, "tests/frozen/v1/%s.ctt", ct_game_name(game));
        ct_evaluator *evaluator;
        CHECK_EQ(ct_evaluator_open(game, path, &evaluator), CT_OK);
        for (size_t round = 0; round < 90; round++) {
            enum { HANDS = 100 };
            size_t board = 3 + round % 3, hole = game == CT_OMAHA ? 4 : 2;
            uint8_t deals[HANDS][9], boards[HANDS * 5], holes[HANDS * 4];
            uint16_t ranks[HANDS];
            for (size_t i = 0; i < HANDS; i++) {
                reference_deal(game, deals[i], 9);
                for (size_t j = 0; j < board + hole; j++)
                    *(j < board ? &boards[i * board + j] : &holes[i * hole + j - board]) =
                        deals[i][j];
            }
            size_t count = round % 2 ? HANDS : 10; /* few hands take the scalar path */
            CHECK_EQ(ct_rank_deals(evaluator, boards, board, holes, hole, count, ranks), CT_OK);
            for (size_t i = 0; i < count; i++)
                CHECK_EQ(ranks[i],
                         reference_rank_deal(game, deals[i], board, deals[i] + board, hole));
        }
        ct_evaluator_close(evaluator);
    }
    ct_table_info info = {.size = sizeof info};
    CHECK_EQ(ct_table_inspect(CT_HOLDEM, "tests/frozen/v1/preflop.ctt", &info), CT_OK);
}
