/* Every kernel and every ranking call, against the reference. */
#include <pthread.h>
#include <string.h>

#include "check.h"
#include "guard.h"
#include "kernels.h"
#include "reference.h"

static const ct_game GAMES[] = {CT_HOLDEM, CT_SHORTDECK, CT_SHORTDECK_TRIPS};

enum { BATCH = 4099 };

static struct {
    ct_game game;
    size_t size, count;
    uint8_t cards[BATCH * 7];
    uint16_t expected[BATCH];
} batch;

static uint64_t mask_of(const uint8_t *cards, size_t size) {
    uint64_t mask = 0;
    for (size_t i = 0; i < size; i++)
        mask |= UINT64_C(1) << (cards[i] % 4 * 16 + cards[i] / 4);
    return mask;
}

static uint16_t expected_rank(ct_game game, const uint8_t *cards, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (cards[i] > 51 || cards[i] < (game == CT_HOLDEM ? 0 : 16) || memchr(cards, cards[i], i))
            return CT_RANK_INVALID;
    return reference_rank(game, cards, size);
}

static void check_ranks(const char *call, const ct_evaluator *evaluator, ct_status status,
                        const uint16_t *ranks) {
    bool valid = true;
    for (size_t i = 0; i < batch.count; i++) {
        valid &= batch.expected[i] != CT_RANK_INVALID;
        const uint8_t *c = batch.cards + i * batch.size;
        if (ranks[i] != batch.expected[i])
            FAIL(
                "%s, %s, %s: hand %zu of %zu, the first %zu of %d %d %d %d %d %d %d, is %d, not %d",
                call, ct_evaluator_kernel(evaluator), ct_game_name(batch.game), i, batch.count,
                batch.size, c[0], c[1], c[2], c[3], c[4], c[5], c[6], ranks[i], batch.expected[i]);
    }
    CHECK_EQ(status, valid ? CT_OK : CT_ERR_INVALID_HAND);
}

/* Runs the batch, whose hands are valid, through every kernel as cards and as masks. */
static void flush_batch(void) {
    static uint64_t masks[BATCH];
    static uint16_t ranks[BATCH];
    for (size_t i = 0; i < batch.count; i++)
        masks[i] = mask_of(batch.cards + i * batch.size, batch.size);
    for (ct_evaluator *const *kernel = every_kernel(batch.game); *kernel; kernel++) {
        for (size_t i = 0; i < batch.count; i++)
            ranks[i] = ct_rank(*kernel, batch.cards + i * batch.size, batch.size);
        check_ranks("one", *kernel, CT_OK, ranks);
        memset(ranks, 0, sizeof ranks);
        check_ranks("cards", *kernel,
                    ct_rank_batch(*kernel, batch.cards, batch.size, batch.count, ranks), ranks);
        memset(ranks, 0, sizeof ranks);
        check_ranks("masks", *kernel, ct_rank_masks(*kernel, masks, batch.count, ranks), ranks);
    }
    batch.count = 0;
}

static void begin_batch(ct_game game, size_t size) {
    batch.game = game;
    batch.size = size;
    batch.count = 0;
}

/* Queues the hand with its cards shuffled, and gives its rank. */
static uint16_t add_hand(const uint8_t *cards) {
    uint8_t *shuffled = batch.cards + batch.count * batch.size;
    uint64_t dice = check_random();
    for (size_t i = 0; i < batch.size; i++, dice >>= 9) {
        size_t place = dice % 512 * (i + 1) / 512;
        shuffled[i] = shuffled[place];
        shuffled[place] = cards[i];
    }
    uint16_t rank = batch.expected[batch.count++] = reference_rank(batch.game, cards, batch.size);
    if (batch.count == BATCH)
        flush_batch();
    return rank;
}

typedef struct census {
    long long hands[CT_ROYAL_FLUSH + 1];
    bool seen[7463];
} census;

static void add_every_hand(uint8_t cards[7], size_t dealt, unsigned next, census *found) {
    if (dealt == batch.size) {
        uint16_t rank = add_hand(cards);
        found->hands[reference_category(batch.game, rank)]++;
        found->seen[rank] = true;
        return;
    }
    for (unsigned card = next; card < 52; card++) {
        cards[dealt] = (uint8_t)card;
        add_every_hand(cards, dealt + 1, card + 1, found);
    }
}

static census sweep(ct_game game, size_t size) {
    census found = {0};
    begin_batch(game, size);
    add_every_hand((uint8_t[7]){0}, 0, game == CT_HOLDEM ? 0 : 16, &found);
    flush_batch();
    return found;
}

static void check_census(census found, const long long strongest_first[9], int distinct) {
    found.hands[CT_STRAIGHT_FLUSH] += found.hands[CT_ROYAL_FLUSH];
    for (int i = 0; i < 9; i++)
        CHECK_EQ(found.hands[CT_STRAIGHT_FLUSH - i], strongest_first[i]);
    for (size_t rank = 0; rank <= 7462; rank++)
        distinct -= found.seen[rank];
    CHECK_EQ(distinct, 0);
}

TEST(every_five_card_hand) {
    check_census(sweep(CT_HOLDEM, 5),
                 (long long[]){40, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540}, 7462);
    for (ct_game game = CT_SHORTDECK; game <= CT_SHORTDECK_TRIPS; game++)
        check_census(sweep(game, 5),
                     (long long[]){24, 288, 1728, 480, 6120, 16128, 36288, 193536, 122400}, 1404);
}

TEST(every_six_and_seven_card_hand) {
    if (!check_full())
        check_skip("runs in test-full");
    check_census(sweep(CT_HOLDEM, 7),
                 (long long[]){41584, 224848, 3473184, 4047644, 6180020, 6461620, 31433400,
                               58627800, 23294460},
                 4824);
    sweep(CT_SHORTDECK, 7);
    sweep(CT_SHORTDECK_TRIPS, 7);
    for (const ct_game *game = GAMES; game < GAMES + 3; game++)
        sweep(*game, 6);
}

/* Deals from a few ranks or a few suits as often as from the whole deck, to reach rare hands. */
static void deal_lopsided(ct_game game, uint8_t *cards, size_t size) {
    unsigned lowest = game == CT_HOLDEM ? 0 : 4, all_ranks = 13 - lowest;
    unsigned suits = 1 + check_random_below(4), first_suit = check_random_below(4);
    unsigned fewest = ((unsigned)size + suits - 1) / suits;
    unsigned ranks = fewest + check_random_below(all_ranks - fewest + 1);
    unsigned first_rank = check_random_below(all_ranks);
    for (size_t i = 0; i < size; i += !memchr(cards, cards[i], i))
        cards[i] = (uint8_t)(4 * (lowest + (first_rank + check_random_below(ranks)) % all_ranks) +
                             (first_suit + check_random_below(suits)) % 4);
}

TEST(sampled_six_and_seven_card_hands) {
    for (const ct_game *game = GAMES; game < GAMES + 3; game++) {
        for (size_t size = 6; size <= 7; size++) {
            begin_batch(*game, size);
            for (int i = 0; i < (*game == CT_HOLDEM ? 1000000 : 200000); i++) {
                uint8_t cards[7];
                (i % 2 ? reference_deal : deal_lopsided)(*game, cards, size);
                add_hand(cards);
            }
            flush_batch();
        }
    }
}

/* Hands that share their first `board_size` cards. About one in `spoil_one_in` is invalid. */
static void deal_on_board(ct_game game, size_t board_size, size_t size, size_t count,
                          uint32_t spoil_one_in) {
    begin_batch(game, size);
    uint8_t board[7];
    deal_lopsided(game, board, 7);
    for (; batch.count < count; batch.count++) {
        uint8_t *hand = batch.cards + batch.count * size;
        do {
            deal_lopsided(game, hand, size);
            memcpy(hand, board, board_size);
        } while (expected_rank(game, hand, size) == CT_RANK_INVALID);
        if (check_random_below(spoil_one_in) == 0)
            hand[board_size + check_random_below((uint32_t)(size - board_size))] =
                check_random_below(2) ? (uint8_t)check_random()
                                      : hand[check_random_below((uint32_t)size)];
        batch.expected[batch.count] = expected_rank(game, hand, size);
    }
}

/* Room for `size` bytes against the start or the end of guarded region number `which`. */
static void *beside_guard(size_t which, size_t size, bool at_end) {
    static uint8_t *regions[3];
    if (!regions[which])
        regions[which] = guarded_region();
    return memset(regions[which] + (at_end ? GUARDED_BYTES - size : 0), 0, size);
}

static void check_split_hands(size_t board_size, bool at_end) {
    size_t width = batch.size - board_size, count = batch.count;
    uint8_t *boards = beside_guard(0, count * board_size, at_end);
    uint8_t *holes = beside_guard(1, count * width, at_end);
    for (size_t i = 0; i < count; i++) {
        memcpy(boards + i * board_size, batch.cards + i * batch.size, board_size);
        memcpy(holes + i * width, batch.cards + i * batch.size + board_size, width);
    }
    for (ct_evaluator *const *kernel = every_kernel(batch.game); *kernel; kernel++) {
        uint16_t *ranks = beside_guard(2, count * sizeof *ranks, at_end);
        check_ranks("holes", *kernel,
                    ct_rank_holes(*kernel, boards, board_size, holes, width, count, ranks), ranks);
        memset(ranks, 0, count * sizeof *ranks);
        check_ranks("deals", *kernel,
                    ct_rank_deals(*kernel, boards, board_size, holes, width, count, ranks), ranks);
    }
}

TEST(every_shape_and_tail_against_guard_pages) {
    for (size_t size = 5; size <= 7; size++) {
        for (size_t board_size = 0; board_size < size; board_size++) {
            for (size_t count = 0; count <= 200; count++) {
                deal_on_board(GAMES[count % 3], board_size, size, count, 150);
                check_split_hands(board_size, false);
                check_split_hands(board_size, true);
            }
        }
    }
}

TEST(invalid_hands_leave_the_others_ranked) {
    for (const ct_game *game = GAMES; game < GAMES + 3; game++) {
        for (size_t round = 0; round < 36; round++) {
            size_t size = 5 + round % 3, board_size = round < 24 ? 0 : 4;
            deal_on_board(*game, board_size, size, BATCH, 2);
            check_split_hands(board_size, true);
            for (ct_evaluator *const *kernel = every_kernel(*game); *kernel; kernel++)
                for (size_t i = 0; i < BATCH; i++)
                    CHECK_EQ(ct_rank(*kernel, batch.cards + i * size, size), batch.expected[i]);
        }
    }
}

TEST(an_invalid_board_spoils_every_hand) {
    const uint8_t boards[][3] = {{7, 7, 9}, {1, 52, 9}, {1, 2, 200}};
    for (size_t which = 0; which < 3; which++) {
        deal_on_board(CT_HOLDEM, 3, 7, 100, 1000);
        for (size_t i = 0; i < batch.count; i++) {
            memcpy(batch.cards + i * 7, boards[which], 3);
            batch.expected[i] = CT_RANK_INVALID;
        }
        check_split_hands(3, true);
    }
}

/* A hand of 4 to 7 cards, sometimes with one bit flipped, or with any number of bits set. */
static uint64_t risky_mask(ct_game game, uint16_t *expected) {
    uint8_t cards[64];
    size_t size = 4 + check_random_below(4);
    deal_lopsided(game, cards, size);
    uint64_t mask = mask_of(cards, size);
    uint32_t risk = check_random_below(8);
    if (risk < 3)
        mask ^= UINT64_C(1) << check_random_below(64);
    else if (risk == 3)
        mask = check_random() &
               (check_random_below(2) ? 0x1FFF1FFF1FFF1FFF : 0x1FFF << check_random_below(16));
    size = 0;
    for (unsigned bit = 0; bit < 64; bit++)
        if (mask >> bit & 1)
            cards[size++] = (uint8_t)(bit % 16 * 4 + bit / 16);
    *expected = size >= 5 && size <= 7 ? expected_rank(game, cards, size) : CT_RANK_INVALID;
    return mask;
}

TEST(mixed_and_invalid_masks_on_every_tail) {
    for (const ct_game *game = GAMES; game < GAMES + 3; game++) {
        for (size_t count = 0; count <= 520; count++) {
            begin_batch(*game, 0);
            uint64_t *masks = beside_guard(0, count * sizeof *masks, count % 4 != 0);
            for (; batch.count < count; batch.count++)
                masks[batch.count] = risky_mask(*game, &batch.expected[batch.count]);
            for (ct_evaluator *const *kernel = every_kernel(*game); *kernel; kernel++) {
                uint16_t *ranks = beside_guard(2, count * sizeof *ranks, true);
                check_ranks("masks", *kernel, ct_rank_masks(*kernel, masks, count, ranks), ranks);
            }
        }
    }
}

typedef struct first_use {
    const ct_evaluator *evaluator;
    const uint64_t *masks;
    ct_status cards_status, masks_status;
    uint16_t of_cards[BATCH], of_masks[BATCH];
} first_use;

static void *rank_both_ways(void *context) {
    first_use *use = context;
    use->cards_status = ct_rank_batch(use->evaluator, batch.cards, 7, batch.count, use->of_cards);
    use->masks_status = ct_rank_masks(use->evaluator, use->masks, batch.count, use->of_masks);
    return NULL;
}

/* The vector kernels fill their tables in the first batch that needs them. */
TEST(threads_may_share_an_evaluators_first_batches) {
    enum { THREADS = 4 };
    static uint64_t masks[BATCH];
    static first_use uses[THREADS];
    for (ct_evaluator *const *kernel = every_kernel(CT_HOLDEM); *kernel; kernel++) {
        for (size_t count = 12; count < BATCH; count *= 16) {
            begin_batch(CT_HOLDEM, 7);
            for (size_t i = 0; i < count; i++) {
                uint8_t cards[7];
                reference_deal(CT_HOLDEM, cards, 7);
                add_hand(cards);
                masks[i] = mask_of(cards, 7);
            }
            ct_evaluator_options options = {sizeof options, .kernel = ct_evaluator_kernel(*kernel)};
            ct_evaluator *fresh;
            CHECK_EQ(ct_evaluator_open_with(CT_HOLDEM, &options, &fresh), CT_OK);
            pthread_t threads[THREADS];
            for (size_t i = 0; i < THREADS; i++) {
                uses[i] = (first_use){.evaluator = fresh, .masks = masks};
                CHECK_EQ(pthread_create(&threads[i], NULL, rank_both_ways, &uses[i]), 0);
            }
            for (size_t i = 0; i < THREADS; i++)
                CHECK_EQ(pthread_join(threads[i], NULL), 0);
            for (size_t i = 0; i < THREADS; i++) {
                check_ranks("cards", fresh, uses[i].cards_status, uses[i].of_cards);
                check_ranks("masks", fresh, uses[i].masks_status, uses[i].of_masks);
            }
            ct_evaluator_close(fresh);
        }
    }
}

#ifdef __aarch64__
TEST(both_kernels_were_tested) {
    CHECK_TEXT(ct_evaluator_kernel(every_kernel(CT_HOLDEM)[0]), "scalar");
    CHECK(every_kernel(CT_HOLDEM)[1]);
    CHECK_TEXT(ct_evaluator_kernel(every_kernel(CT_HOLDEM)[1]), "neon");
}
#else
TEST(all_three_kernels_were_tested) {
    if (!every_kernel(CT_HOLDEM)[2])
        check_skip("this CPU lacks a vector kernel's instructions");
    CHECK_TEXT(ct_evaluator_kernel(every_kernel(CT_HOLDEM)[0]), "scalar");
    CHECK_TEXT(ct_evaluator_kernel(every_kernel(CT_HOLDEM)[1]), "avx2");
    CHECK_TEXT(ct_evaluator_kernel(every_kernel(CT_HOLDEM)[2]), "avx512");
}
#endif
