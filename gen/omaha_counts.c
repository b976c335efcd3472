/* Counts the deals of tables/omaha_counts.h exactly.
 *
 * Only a board's ranks matter, and which of them are in a suit that it has three of. On such a
 * board, hole cards of one rank are alike unless they are of that suit, so holes are counted by how
 * many cards they take from each group of like cards. */
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gen.h"
#include "omaha_counts.h"

enum { SPADES = 3, MAX_GROUPS = 24, SLOTS = CT_OMAHA_NO_HAND + 1 };

typedef struct tally {
    const ranking *hands;
    size_t board_size;
    _Atomic uint64_t deals[CT_OMAHA_HOLE_SIZES][SLOTS];
} tally;

/* For each group, the rank that one of its cards makes with the hole cards so far. */
typedef struct partners {
    uint16_t rank[MAX_GROUPS];
} partners;

typedef struct board {
    uint8_t cards[CT_OMAHA_MAX_BOARD];
    size_t size, group_count;
    uint8_t members[MAX_GROUPS][CT_SUITS], group_size[MAX_GROUPS];
    uint8_t cards_from[MAX_GROUPS + 1]; /* in this group and the later ones */
    uint16_t best_from[MAX_GROUPS + 1]; /* the best that any two of those cards make */
    partners pairs[MAX_GROUPS];
    uint64_t deals[CT_OMAHA_HOLE_SIZES][SLOTS];
} board;

static uint16_t better(uint16_t one, uint16_t other) {
    return one < other ? one : other;
}

static void add_group(board *on, unsigned rank, unsigned first_suit, unsigned last_suit) {
    uint8_t size = 0;
    for (unsigned card = CT_SUITS * rank + first_suit; card <= CT_SUITS * rank + last_suit; card++)
        if (!memchr(on->cards, (int)card, on->size))
            on->members[on->group_count][size++] = (uint8_t)card;
    on->group_size[on->group_count] = size;
    on->group_count += size > 0;
}

static uint16_t rank_of_groups(const ranking *hands, const board *on, size_t one, size_t other) {
    if (one == other && on->group_size[one] < 2)
        return CT_OMAHA_NO_HAND;
    uint8_t cards[MAX_HAND];
    memcpy(cards, on->cards, on->size);
    cards[on->size] = on->members[one][0];
    cards[on->size + 1] = on->members[other][one == other];
    return rank_with_three_of_board(hands, cards, on->size);
}

/* Spades come first, so that the best hands are found early and cut the search short. */
static void group_cards(const ranking *hands, board *on, bool spades_count) {
    on->group_count = 0;
    for (unsigned rank = CT_RANKS; spades_count && rank-- > 0;)
        add_group(on, rank, SPADES, SPADES);
    for (unsigned rank = CT_RANKS; rank-- > 0;)
        add_group(on, rank, 0, SPADES - spades_count);
    on->cards_from[on->group_count] = 0;
    on->best_from[on->group_count] = CT_OMAHA_NO_HAND;
    for (size_t group = on->group_count; group-- > 0;) {
        on->cards_from[group] = on->cards_from[group + 1] + on->group_size[group];
        on->best_from[group] = on->best_from[group + 1];
        for (size_t other = group; other < on->group_count; other++) {
            on->pairs[group].rank[other] = rank_of_groups(hands, on, group, other);
            on->best_from[group] = better(on->best_from[group], on->pairs[group].rank[other]);
        }
    }
}

static bool can_improve(const board *on, size_t first, const partners *with, uint16_t best) {
    for (size_t group = first; group < on->group_count; group++)
        if (with->rank[group] < best)
            return true;
    return on->best_from[first] < best;
}

/* Counts the holes that add cards from group `first` on to `held` cards, whose rank is `best`. */
static void count_holes(board *on, size_t first, size_t held, const partners *with, uint16_t best,
                        uint64_t ways) {
    if (held == CT_MAX_HOLE_CARDS || !can_improve(on, first, with, best)) {
        for (size_t size = held > CT_OMAHA_MIN_HOLE ? held : CT_OMAHA_MIN_HOLE;
             size <= CT_MAX_HOLE_CARDS; size++)
            on->deals[size - CT_OMAHA_MIN_HOLE][best] +=
                ways * ct_choose(on->cards_from[first], size - held);
        return;
    }
    if (held >= CT_OMAHA_MIN_HOLE)
        on->deals[held - CT_OMAHA_MIN_HOLE][best] += ways;
    for (size_t group = first; group < on->group_count; group++) {
        uint16_t found = better(best, with->rank[group]);
        if (held + 1 == CT_MAX_HOLE_CARDS) {
            on->deals[CT_OMAHA_HOLE_SIZES - 1][found] += ways * on->group_size[group];
            continue;
        }
        partners next;
        for (size_t i = 0; i < MAX_GROUPS; i++)
            next.rank[i] = better(with->rank[i], on->pairs[group].rank[i]);
        for (size_t taken = 1; taken <= on->group_size[group] && held + taken <= CT_MAX_HOLE_CARDS;
             taken++) {
            count_holes(on, group + 1, held + taken, &next, found,
                        ways * ct_choose(on->group_size[group], taken));
            found = better(found, next.rank[group]);
        }
    }
}

static void count_board(const ranking *hands, board *on, bool spades_count, uint64_t boards) {
    partners none;
    for (size_t i = 0; i < MAX_GROUPS; i++)
        none.rank[i] = CT_OMAHA_NO_HAND;
    group_cards(hands, on, spades_count);
    count_holes(on, 0, 0, &none, CT_OMAHA_NO_HAND, boards);
}

/* Deals the ranks, with spades for those in the set and the other `suits` in turn for the rest.
 * Returns how many ways there are to give suits to the rest. */
static uint64_t deal_board(board *on, const uint8_t held[CT_RANKS], unsigned spades,
                           unsigned suits) {
    uint64_t ways = 1;
    size_t count = 0, turn = 0;
    for (unsigned rank = 0; rank < CT_RANKS; rank++) {
        size_t others = held[rank] - (spades >> rank & 1);
        if (spades >> rank & 1)
            on->cards[count++] = (uint8_t)(CT_SUITS * rank + SPADES);
        for (size_t i = 0; i < others; i++)
            on->cards[count++] = (uint8_t)(CT_SUITS * rank + turn++ % suits);
        ways *= ct_choose(suits, others);
    }
    return ways;
}

/* A job is one multiset of board ranks: a subset whose i-th member is its i-th rank plus i. */
static void count_pattern(void *context, size_t job) {
    tally *all = context;
    uint8_t spread[CT_OMAHA_MAX_BOARD], held[CT_RANKS] = {0};
    unsigned ranks = 0;
    ct_subset_at(spread, all->board_size, job);
    for (size_t i = 0; i < all->board_size; i++) {
        held[spread[i] - i]++;
        ranks |= 1U << (spread[i] - i);
    }
    board *on = allocate(1, sizeof *on);
    on->size = all->board_size;
    uint64_t with_flushes = 0;
    for (unsigned spades = ranks; spades; spades = (spades - 1) & ranks) {
        if (__builtin_popcount(spades) < CT_OMAHA_MIN_BOARD)
            continue;
        uint64_t boards = CT_SUITS * deal_board(on, held, spades, CT_SUITS - 1);
        count_board(all->hands, on, true, boards);
        with_flushes += boards;
    }
    uint64_t without = deal_board(on, held, 0, CT_SUITS) - with_flushes;
    if (without > 0)
        count_board(all->hands, on, false, without);
    for (size_t hole = 0; hole < CT_OMAHA_HOLE_SIZES; hole++)
        for (size_t rank = 1; rank < SLOTS; rank++)
            if (on->deals[hole][rank])
                all->deals[hole][rank] += on->deals[hole][rank];
    free(on);
}

/* The stored counts must add up to every deal there is. */
static void store(const tally *all, size_t hole, uint8_t planes[][CT_OMAHA_NO_HAND]) {
    uint64_t total = 0;
    for (size_t plane = 0; plane < CT_OMAHA_COUNT_PLANES; plane++) {
        for (size_t rank = 1; rank < SLOTS; rank++) {
            planes[plane][rank - 1] = (uint8_t)(all->deals[hole][rank] >> 8 * plane);
            total += (uint64_t)planes[plane][rank - 1] << 8 * plane;
        }
    }
    if (total != ct_omaha_deal_count(all->board_size, CT_OMAHA_MIN_HOLE + hole))
        fatal("%s: some deals were missed or counted twice", CT_OMAHA_COUNTS_NAME);
}

void add_omaha_count_section(table *file, const ranking *hands) {
    ct_omaha_counts *counts = allocate(1, sizeof *counts);
    for (size_t size = CT_OMAHA_MIN_BOARD; size <= CT_OMAHA_MAX_BOARD; size++) {
        tally *all = allocate(1, sizeof *all);
        all->hands = hands;
        all->board_size = size;
        char label[80];
        snprintf(label, sizeof label, "%s: boards of %zu cards", file->name, size);
        run_jobs(label, ct_choose(CT_RANKS + size - 1, size), count_pattern, all);
        for (size_t hole = 0; hole < CT_OMAHA_HOLE_SIZES; hole++)
            store(all, hole, (*counts)[size - CT_OMAHA_MIN_BOARD][hole]);
        free(all);
    }
    table_add(file, CT_SECTION_DEALS, counts, sizeof *counts);
    free(counts);
}
