#include <string.h>
#include <zlib.h>

#include "check.h"
#include "deals.h"
#include "guard.h"
#include "kernels.h"
#include "poker/evaluator.h"
#include "poker/omaha/lookup.h"
#include "reference.h"

enum { BATCH = 700, SHAPES = 9 };

typedef struct batch {
    size_t board_size, hole_size, count;
    bool one_board;
    uint8_t boards[BATCH * 5], holes[BATCH * 6];
    uint16_t expected[BATCH];
} batch;

static uint16_t checked_reference(const batch *of, const uint8_t *board, const uint8_t *hole) {
    bool seen[256] = {false};
    for (size_t i = 0; i < of->board_size + of->hole_size; i++) {
        uint8_t card = i < of->board_size ? board[i] : hole[i - of->board_size];
        if (card > 51 || seen[card])
            return CT_RANK_INVALID;
        seen[card] = true;
    }
    return reference_rank_deal(CT_OMAHA, board, of->board_size, hole, of->hole_size);
}

static void work_out(batch *of) {
    for (size_t i = 0; i < of->count; i++)
        of->expected[i] =
            checked_reference(of, of->boards + (of->one_board ? 0 : i * of->board_size),
                              of->holes + i * of->hole_size);
}

/* Shapes count through the sizes, and then again with one board for all. */
static batch deal_batch(size_t shape, size_t count) {
    batch dealt = {.board_size = 3 + shape % 3,
                   .hole_size = 4 + shape / 3 % 3,
                   .count = count,
                   .one_board = shape / SHAPES % 2};
    for (size_t i = 0; i < count; i++) {
        uint8_t deck[52], *card = deck + dealt.board_size;
        skewed_deck(CT_OMAHA, deck);
        memcpy(dealt.boards + i * dealt.board_size, deck, dealt.board_size);
        for (size_t held = 0; held < dealt.hole_size; card++)
            if (!dealt.one_board || !memchr(dealt.boards, *card, dealt.board_size))
                dealt.holes[i * dealt.hole_size + held++] = *card;
    }
    return dealt;
}

static ct_status rank_batch(const ct_evaluator *evaluator, const batch *of, const uint8_t *boards,
                            const uint8_t *holes, uint16_t *ranks) {
    return (of->one_board ? ct_rank_holes : ct_rank_deals)(evaluator, boards, of->board_size, holes,
                                                           of->hole_size, of->count, ranks);
}

static void check_in(const batch *of, const uint8_t *boards, const uint8_t *holes,
                     uint16_t *ranks) {
    ct_status expected = CT_OK;
    for (size_t i = 0; i < of->count; i++)
        expected = of->expected[i] == CT_RANK_INVALID ? CT_ERR_INVALID_HAND : expected;
    for (ct_evaluator *const *kernel = every_kernel(CT_OMAHA); *kernel; kernel++) {
        memset(ranks, 0, of->count * sizeof *ranks);
        CHECK_EQ(rank_batch(*kernel, of, boards, holes, ranks), expected);
        for (size_t i = 0; i < of->count; i++)
            CHECK_EQ(ranks[i], of->expected[i]);
    }
}

static void check_batch(batch *of) {
    work_out(of);
    check_in(of, of->boards, of->holes, (uint16_t[BATCH]){0});
}

TEST(deals_match_the_reference) {
    for (size_t i = 0; i < (check_full() ? 4500 : 54); i++) {
        batch dealt = deal_batch(i, BATCH);
        check_batch(&dealt);
    }
}

TEST(batches_of_nothing_but_flushes) {
    for (size_t shape = 0; shape < 2 * SHAPES; shape++) {
        batch dealt = deal_batch(shape, BATCH);
        for (size_t i = 0; i < BATCH; i++) {
            uint8_t deck[52], suited[13];
            skewed_deck(CT_OMAHA, deck);
            for (size_t at = 0, count = 0; at < 52; at++)
                if (deck[at] % 4 == i / 100 % 4)
                    suited[count++] = deck[at];
            memcpy(dealt.boards + i * dealt.board_size, suited, dealt.board_size);
            memcpy(dealt.holes + i * dealt.hole_size, suited + 5, dealt.hole_size);
        }
        check_batch(&dealt);
    }
}

static uint8_t *card_at(batch *of, size_t hand, size_t place) {
    if (place < of->board_size)
        return &of->boards[(of->one_board ? 0 : hand * of->board_size) + place];
    return &of->holes[hand * of->hole_size + place - of->board_size];
}

/* A shared board is spoiled for every hand at once, so that has a test of its own. */
TEST(a_repeat_at_any_two_places_and_any_stray_byte_are_caught) {
    for (size_t shape = 0; shape < 2 * SHAPES; shape++) {
        batch dealt = deal_batch(shape, BATCH);
        size_t size = dealt.board_size + dealt.hole_size, hand = 0;
        size_t first = dealt.one_board ? dealt.board_size : 0;
        for (size_t place = first; place < size; place++)
            for (size_t other = 0; other < place; other++, hand += 3)
                *card_at(&dealt, hand, place) = *card_at(&dealt, hand, other);
        for (size_t stray = 52; stray < 256; stray++, hand += 2)
            *card_at(&dealt, hand, first + check_random_below((uint32_t)(size - first))) =
                (uint8_t)stray;
        check_batch(&dealt);
    }
}

TEST(a_bad_shared_board_spoils_every_hand) {
    for (size_t shape = SHAPES; shape < 2 * SHAPES; shape++) {
        batch dealt = deal_batch(shape, 100);
        const uint8_t bad[] = {dealt.boards[0], 52, 255};
        for (size_t i = 0; i < sizeof bad; i++) {
            dealt.boards[dealt.board_size - 1] = bad[i];
            check_batch(&dealt);
        }
    }
}

TEST(no_length_touches_a_byte_outside_its_buffers) {
    uint8_t *boards = guarded_region(), *holes = guarded_region(), *ranks = guarded_region();
    for (size_t shape = 0; shape < 2 * SHAPES; shape++) {
        batch dealt = deal_batch(shape, 300);
        work_out(&dealt);
        for (; dealt.count > 0; dealt.count--) {
            size_t board_bytes = (dealt.one_board ? 1 : dealt.count) * dealt.board_size;
            size_t hole_bytes = dealt.count * dealt.hole_size;
            for (size_t at_end = 0; at_end < 2; at_end++)
                check_in(
                    &dealt,
                    memcpy(boards + at_end * (GUARDED_BYTES - board_bytes), dealt.boards,
                           board_bytes),
                    memcpy(holes + at_end * (GUARDED_BYTES - hole_bytes), dealt.holes, hole_bytes),
                    (uint16_t *)ranks + at_end * (GUARDED_BYTES / 2 - dealt.count));
        }
    }
}

TEST(other_sizes_are_refused) {
    static const size_t SIZES[][2] = {{2, 4}, {6, 4}, {0, 5}, {5, 2}, {5, 3}, {5, 7}};
    const uint8_t cards[16] = {0};
    uint16_t rank;
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++)
        CHECK_EQ(ct_rank_deals(every_kernel(CT_OMAHA)[0], cards, SIZES[i][0], cards, SIZES[i][1], 1,
                               &rank),
                 CT_ERR_ARGUMENT);
}

TEST(all_of_omaha_fits_its_memory_limit) {
    ct_table_info info = {.size = sizeof info};
    CHECK_EQ(ct_table_inspect(CT_OMAHA, NULL, &info), CT_OK);
    size_t loaded = sizeof(ct_evaluator) + sizeof(ct_omaha);
    for (size_t i = 0; i < info.section_count; i++)
        loaded +=
            strncmp(info.sections[i].name, "omaha-", 6) != 0 ? info.sections[i].loaded_bytes : 0;
    CHECK(loaded <= 2500000);
}

/* Opens the built-in table with one section replaced and every checksum repaired. */
static ct_status open_with(const char *name, const uint16_t *entries, size_t count,
                           ct_evaluator **evaluator) {
    static uint8_t bytes[4 << 20];
    ct_table_file file;
    CHECK_EQ(ct_table_file_open("omaha", NULL, &file), CT_OK);
    memcpy(bytes, file.bytes, file.header.file_bytes);
    ct_file_section *section = file.sections;
    while (strcmp(section->name, name) != 0)
        section++;
    uLongf stored = sizeof bytes - file.header.file_bytes;
    CHECK_EQ(
        compress2(bytes + file.header.file_bytes, &stored, (const Bytef *)entries, 2 * count, 0),
        Z_OK);
    section->offset = file.header.file_bytes;
    section->stored_bytes = (uint32_t)stored;
    section->loaded_bytes = (uint32_t)(2 * count);
    section->checksum = (uint32_t)crc32_z(0, (const Bytef *)entries, 2 * count);
    file.header.file_bytes += (uint32_t)stored;
    file.bytes = bytes;
    return ct_evaluator_load(CT_OMAHA, &file, NULL, evaluator);
}

static void check_ranks_stay_in_range(const ct_evaluator *evaluator) {
    for (size_t shape = 0; shape < 2 * SHAPES; shape++) {
        batch dealt = deal_batch(shape, 200);
        CHECK_EQ(rank_batch(evaluator, &dealt, dealt.boards, dealt.holes, dealt.expected), CT_OK);
        for (size_t i = 0; i < dealt.count; i++) {
            CHECK(dealt.expected[i] >= 1 && dealt.expected[i] <= 7462);
            ct_status status = ct_best_five(evaluator, card_at(&dealt, i, 0), dealt.board_size,
                                            card_at(&dealt, i, dealt.board_size), dealt.hole_size,
                                            (uint8_t[5]){0}, NULL);
            CHECK(status == CT_OK || status == CT_ERR_TABLE_CORRUPT);
        }
    }
}

TEST(no_table_content_gives_a_rank_out_of_range) {
    static const char *const NAMES[] = {"omaha-plain", "omaha-flush"};
    static const size_t COUNTS[] = {8463 * 91, 2288 * 78};
    static uint16_t entries[8463 * 91 + 1];
    for (size_t part = 0; part < 2; part++) {
        size_t count = COUNTS[part];
        ct_evaluator *evaluator;
        for (size_t i = 0; i <= count; i++)
            entries[i] = (uint16_t)(1 + check_random_below(7462));
        CHECK_EQ(open_with(NAMES[part], entries, count, &evaluator), CT_OK);
        check_ranks_stay_in_range(evaluator);
        ct_evaluator_close(evaluator);

        CHECK_EQ(open_with(NAMES[part], entries, count - 1, &evaluator), CT_ERR_TABLE_CORRUPT);
        CHECK_EQ(open_with(NAMES[part], entries, count + 1, &evaluator), CT_ERR_TABLE_CORRUPT);
        const size_t places[] = {0, count / 2, count - 1};
        const uint16_t wrong[] = {0, CT_RANK_INVALID, 7463};
        for (size_t i = 0; i < 3; i++) {
            entries[places[i]] = wrong[i];
            CHECK_EQ(open_with(NAMES[part], entries, count, &evaluator), CT_ERR_TABLE_CORRUPT);
            entries[places[i]] = 1;
        }
    }
}
