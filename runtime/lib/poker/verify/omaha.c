/* Omaha has too many deals to rank them all. Suits matter only to a flush, so every pattern of
 * ranks and every flush is tried, then random deals, each against the best of its five-card hands.
 */
#include <math.h>
#include <string.h>

#include "base/random.h"
#include "poker/verify/checks.h"

enum { SPADES = 3, MIN_BOARD = 3, MAX_BOARD = 5, MIN_HOLE = 4 };
enum { RANDOM_BOARDS = 1 << 11, HOLES_PER_BOARD = 64, SAMPLED_DEALS = 1 << 21 };

/* All 463,563,500,400 deals of four hole cards and five on the board, from high card to royal. */
static const double KNOWN_DEALS[CT_ROYAL_FLUSH] = {
    13851662832, 122655542152, 170775844104, 40712657408, 52289648688,
    31216782384, 29424798576,  2225270496,   368486160,   42807600};

typedef struct card_list {
    uint8_t cards[CT_CARDS];
    size_t count;
} card_list;

static uint64_t card_set(const uint8_t *cards, size_t count) {
    return count ? UINT64_C(1) << *cards | card_set(cards + 1, count - 1) : 0;
}

static card_list cards_left(uint64_t taken) {
    card_list left = {0};
    for (unsigned card = 0; card < CT_CARDS; card++)
        if (!(taken >> card & 1))
            left.cards[left.count++] = (uint8_t)card;
    return left;
}

typedef struct comparison {
    const ct_verifier *run;
    uint64_t deals, right;
    card_list board;
    uint16_t pair_ranks[CT_CARDS][CT_CARDS]; /* on this board; 0 until needed */
} comparison;

static void set_board(comparison *with, const uint8_t *cards, size_t count) {
    memcpy(with->board.cards, cards, count);
    with->board.count = count;
    memset(with->pair_ranks, 0, sizeof with->pair_ranks);
}

static uint16_t best_with_pair(const comparison *with, uint8_t first, uint8_t second) {
    uint8_t five[] = {0, 0, 0, first, second};
    uint16_t best = CT_RANK_INVALID;
    for (ct_subsets walk = ct_subsets_of(with->board.cards, with->board.count, 3);
         ct_subsets_fill(&walk, five, 5, 1);) {
        uint16_t rank = ct_rank(with->run->reference, five, 5);
        best = rank < best ? rank : best;
    }
    return best;
}

static uint16_t best_by_the_rules(comparison *with, const uint8_t *hole, size_t size) {
    uint16_t best = CT_RANK_INVALID;
    for (size_t i = 1; i < size; i++) {
        for (size_t j = 0; j < i; j++) {
            uint16_t *rank = &with->pair_ranks[hole[i]][hole[j]];
            if (*rank == 0)
                *rank = best_with_pair(with, hole[i], hole[j]);
            best = *rank < best ? *rank : best;
        }
    }
    return best;
}

static void compare(comparison *with, const uint8_t *holes, size_t size, size_t count) {
    uint16_t ranks[CT_BACKEND_COUNT][CT_VERIFY_BATCH];
    for (size_t k = 0; k < with->run->kernel_count; k++)
        ct_rank_holes(with->run->kernels[k], with->board.cards, with->board.count, holes, size,
                      count, ranks[k]);
    for (size_t i = 0; i < count; i++) {
        uint16_t expected = best_by_the_rules(with, holes + i * size, size);
        bool right = true;
        for (size_t k = 0; k < with->run->kernel_count; k++)
            right &= ranks[k][i] == expected;
        with->right += right;
    }
    with->deals += count;
}

/* Every multiset of ranks, as subsets whose i-th member is its i-th rank plus i. */
static ct_subsets rank_patterns(size_t size) {
    return ct_subsets_of(cards_left(0).cards, CT_RANKS + size - 1, size);
}

/* Turns a pattern into cards that are not `taken`, going round the suits. False if it runs out. */
static bool give_suits(uint8_t *pattern, size_t size, uint64_t taken) {
    for (size_t i = 0; i < size; i++) {
        size_t lowest = CT_SUITS * (pattern[i] - i), tries = 0;
        while (tries < CT_SUITS && taken >> (lowest + (i + tries) % CT_SUITS) & 1)
            tries++;
        if (tries == CT_SUITS)
            return false;
        pattern[i] = (uint8_t)(lowest + (i + tries) % CT_SUITS);
        taken |= UINT64_C(1) << pattern[i];
    }
    return true;
}

static void compare_rank_patterns(comparison *with, size_t board_size) {
    uint8_t board[MAX_BOARD], patterns[CT_VERIFY_BATCH * MIN_HOLE],
        holes[CT_VERIFY_BATCH * MIN_HOLE];
    ct_subsets walk = rank_patterns(MIN_HOLE);
    size_t pattern_count = ct_subsets_fill(&walk, patterns, MIN_HOLE, CT_VERIFY_BATCH);
    for (ct_subsets boards = rank_patterns(board_size); ct_subsets_fill(&boards, board, 0, 1);) {
        if (!give_suits(board, board_size, 0))
            continue;
        set_board(with, board, board_size);
        uint64_t taken = card_set(board, board_size);
        size_t count = 0;
        for (size_t i = 0; i < pattern_count; i++) {
            memcpy(holes + count * MIN_HOLE, patterns + i * MIN_HOLE, MIN_HOLE);
            count += give_suits(holes + count * MIN_HOLE, MIN_HOLE, taken);
        }
        compare(with, holes, MIN_HOLE, count);
    }
}

/* Every board of spades, with every two other spades beside two cards that make no flush. */
static void compare_flushes(comparison *with, size_t board_size) {
    const uint64_t other_suits = ~(UINT64_C(0x1111111111111) << SPADES);
    uint8_t board[MAX_BOARD], holes[CT_VERIFY_BATCH * MIN_HOLE];
    for (size_t i = 0; i < CT_VERIFY_BATCH; i++)
        memcpy(holes + i * MIN_HOLE + 2, (uint8_t[]){0, CT_SUITS + 1}, 2);
    card_list spades = cards_left(other_suits);
    for (ct_subsets boards = ct_subsets_of(spades.cards, spades.count, board_size);
         ct_subsets_fill(&boards, board, 0, 1);) {
        set_board(with, board, board_size);
        card_list left = cards_left(other_suits | card_set(board, board_size));
        ct_subsets walk = ct_subsets_of(left.cards, left.count, 2);
        compare(with, holes, MIN_HOLE, ct_subsets_fill(&walk, holes, MIN_HOLE, CT_VERIFY_BATCH));
    }
}

/* Shuffles the first `count` of `size` cards. */
static void draw(uint8_t *cards, size_t size, size_t count, ct_random *random) {
    for (size_t i = 0; i < count; i++) {
        size_t pick = i + ((ct_random_next(random) >> 32) * (size - i) >> 32);
        uint8_t card = cards[pick];
        cards[pick] = cards[i];
        cards[i] = card;
    }
}

static void compare_random_deals(comparison *with, size_t board_size) {
    ct_random random = ct_random_stream(0, board_size);
    card_list deck = cards_left(0);
    uint8_t holes[HOLES_PER_BOARD * CT_MAX_HOLE_CARDS], *rest = deck.cards + board_size;
    for (int board = 0; board < RANDOM_BOARDS; board++) {
        draw(deck.cards, CT_CARDS, board_size, &random);
        set_board(with, deck.cards, board_size);
        for (size_t size = MIN_HOLE; size <= CT_MAX_HOLE_CARDS; size++) {
            for (size_t i = 0; i < HOLES_PER_BOARD; i++) {
                draw(rest, CT_CARDS - board_size, size, &random);
                memcpy(holes + i * size, rest, size);
            }
            compare(with, holes, size, HOLES_PER_BOARD);
        }
    }
}

/* Each category's count must be within five standard deviations of its known share. */
static void check_known_shares(ct_verifier *run) {
    ct_random random = ct_random_stream(0, 0);
    card_list deck = cards_left(0);
    uint64_t found[CT_ROYAL_FLUSH + 1] = {0};
    for (int deal = 0; deal < SAMPLED_DEALS; deal++) {
        uint16_t rank = CT_RANK_INVALID;
        draw(deck.cards, CT_CARDS, MAX_BOARD + MIN_HOLE, &random);
        ct_rank_deals(run->kernels[0], deck.cards, MAX_BOARD, deck.cards + MAX_BOARD, MIN_HOLE, 1,
                      &rank);
        found[ct_rank_category(run->kernels[0], rank)]++;
    }
    double all_deals =
        (double)(ct_choose(CT_CARDS, MIN_HOLE) * ct_choose(CT_CARDS - MIN_HOLE, MAX_BOARD));
    for (ct_category category = CT_ROYAL_FLUSH; category >= CT_HIGH_CARD; category--) {
        double share = KNOWN_DEALS[category - 1] / all_deals, mean = SAMPLED_DEALS * share;
        ct_add_check(run, "sampled rivers", ct_category_name(category), found[category],
                     (uint64_t)lround(mean), (uint64_t)(5 * sqrt(mean * (1 - share))));
    }
}

ct_status ct_verify_omaha(ct_verifier *run) {
    static const struct {
        const char *name;
        void (*compare)(comparison *with, size_t board_size);
    } PARTS[] = {{"every pattern of ranks", compare_rank_patterns},
                 {"every flush", compare_flushes},
                 {"random deals of every size", compare_random_deals}};
    enum { PART_COUNT = sizeof PARTS / sizeof *PARTS };
    for (size_t part = 0; part < PART_COUNT; part++) {
        comparison with = {.run = run};
        for (size_t board_size = MIN_BOARD; board_size <= MAX_BOARD; board_size++)
            PARTS[part].compare(&with, board_size);
        ct_add_check(run, "equal to their best five", PARTS[part].name, with.right, with.deals, 0);
        if (run->progress && run->progress(run->progress_context, (part + 1.0) / (PART_COUNT + 1)))
            return CT_ERR_CANCELLED;
    }
    check_known_shares(run);
    return CT_OK;
}
