/* Orders four-card Omaha hands by their exact equity against one random hand.
 *
 * A board allows a flush in one suit at most, so a card matters only by its type: its rank, and
 * whether it is of that suit. A hand's score is first summed over all boards as if there were no
 * flushes. Then, for each suit, the change that flushes make on its boards is added. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/subsets.h"
#include "gen.h"
#include "omaha_order.h"

/* Types below CT_RANKS are the plain ranks, and the rest are those of the flush suit. */
enum { TYPES = 2 * CT_RANKS, HOLE = CT_ORDER_CARDS, BOARD = 5, SUBSETS = 1 << HOLE };
enum { PLAIN_HANDS = 1820, HANDS = 23751, PLAIN_BOARDS = 6188, BOARDS = 142506 };
enum { PARTS = 1 + 26 + 351 + 3276, WORST_RANK = 7462, LEAST_SUITED = 3 };

/* Multisets of types are held in ascending order. A part is a multiset of under four. */
typedef struct hand_type {
    uint8_t types[HOLE];
    uint16_t parts[SUBSETS - 1]; /* by the set of the hand's places */
    uint16_t plain;              /* the hand with the same ranks and no flush suit */
} hand_type;

typedef struct work {
    const ranking *ranks;
    hand_type hands[HANDS];
    uint8_t part_types[PARTS][HOLE], part_sizes[PARTS];
    int32_t plain_scores[PLAIN_BOARDS][PLAIN_HANDS];
    _Atomic int64_t plain_totals[PLAIN_HANDS], flush_changes[HANDS];
} work;

static void sort_bytes(uint8_t *bytes, size_t count) {
    for (size_t i = 1; i < count; i++) {
        uint8_t byte = bytes[i];
        size_t at = i;
        for (; at > 0 && bytes[at - 1] > byte; at--)
            bytes[at] = bytes[at - 1];
        bytes[at] = byte;
    }
}

static uint32_t multiset_number(const uint8_t *types, size_t count, unsigned modulus) {
    uint8_t members[BOARD];
    for (size_t i = 0; i < count; i++)
        members[i] = (uint8_t)(types[i] % modulus);
    sort_bytes(members, count);
    for (size_t i = 0; i < count; i++)
        members[i] += i;
    return ct_subset_number(members, count);
}

static void multiset_at(uint8_t *types, size_t count, size_t number) {
    ct_subset_at(types, count, number);
    for (size_t i = 0; i < count; i++)
        types[i] -= i;
}

/* The sets of real cards that have these types, from `left` cards of each. */
static int count_ways(const uint8_t *types, size_t count, const int *left) {
    int ways = 1;
    for (size_t i = 0, repeats = 0; i < count; i++) {
        repeats = i > 0 && types[i] == types[i - 1] ? repeats + 1 : 0;
        ways *= left[types[i]] > (int)repeats ? left[types[i]] - (int)repeats : 0;
        ways = repeats ? ways / ((int)repeats + 1) : ways;
    }
    return ways;
}

static void list_hands(work *all) {
    static const uint16_t FIRST_PART[] = {0, 1, 1 + 26, 1 + 26 + 351};
    for (size_t number = 0; number < HANDS; number++) {
        hand_type *hand = &all->hands[number];
        multiset_at(hand->types, HOLE, number);
        hand->plain = (uint16_t)multiset_number(hand->types, HOLE, CT_RANKS);
        for (unsigned places = 0; places < SUBSETS - 1; places++) {
            uint8_t types[HOLE] = {0}, size = 0;
            for (unsigned i = 0; i < HOLE; i++)
                if (places >> i & 1)
                    types[size++] = hand->types[i];
            size_t part = FIRST_PART[size] + multiset_number(types, size, TYPES);
            hand->parts[places] = (uint16_t)part;
            memcpy(all->part_types[part], types, HOLE);
            all->part_sizes[part] = size;
        }
    }
}

/* Unless all five are of the flush suit, the suits are dealt in turn, which makes no flush. */
static uint16_t rank_types(const ranking *ranks, uint8_t five[5]) {
    bool is_flush = true;
    for (size_t i = 0; i < 5; i++) {
        is_flush &= five[i] >= CT_RANKS;
        five[i] %= CT_RANKS;
    }
    sort_bytes(five, 5);
    for (size_t i = 0; i < 5; i++)
        five[i] = (uint8_t)(CT_SUITS * five[i] + (is_flush ? 0 : i % CT_SUITS));
    return rank_five(ranks, five);
}

static uint16_t rank_pair(const ranking *ranks, const uint8_t *board, const uint8_t *pair) {
    uint16_t best = WORST_RANK;
    uint8_t three[3];
    ct_subset_first(three, 3, 0);
    do {
        uint8_t five[] = {pair[0], pair[1], board[three[0]], board[three[1]], board[three[2]]};
        uint16_t rank = rank_types(ranks, five);
        best = rank < best ? rank : best;
    } while (ct_subset_next(three, 3, 0, BOARD));
    return best;
}

typedef struct sweep {
    int left[TYPES];
    int ways[HANDS];
    int32_t scores[HANDS];                      /* twice the rivals beaten, and those tied */
    int32_t first[WORST_RANK + 1], next[HANDS]; /* lists of the hands by rank, ending in -1 */
    double entered[PARTS], factors[PARTS];
} sweep;

static void sort_hands(const work *all, const uint8_t *board, size_t hand_count, sweep *self) {
    uint16_t pairs[TYPES][TYPES];
    for (unsigned high = 0; high < TYPES; high++) {
        for (unsigned low = 0; low <= high; low++) {
            const uint8_t pair[] = {(uint8_t)low, (uint8_t)high};
            if (count_ways(pair, 2, self->left))
                pairs[low][high] = rank_pair(all->ranks, board, pair);
        }
    }
    memset(self->first, -1, sizeof self->first);
    for (size_t hand = 0; hand < hand_count; hand++) {
        const uint8_t *types = all->hands[hand].types;
        self->ways[hand] = count_ways(types, HOLE, self->left);
        if (!self->ways[hand])
            continue;
        uint16_t best = WORST_RANK;
        for (size_t i = 1; i < HOLE; i++)
            for (size_t j = 0; j < i; j++)
                best = pairs[types[j]][types[i]] < best ? pairs[types[j]][types[i]] : best;
        self->next[hand] = self->first[best];
        self->first[best] = (int32_t)hand;
    }
}

/* The hands entered so far that share no card with this one, by inclusion and exclusion. The term
 * for all four cards is left to the caller. */
static int32_t count_rivals(const sweep *self, const hand_type *hand) {
    double rivals = 1.5; /* to round a sum that may be -1 */
#pragma GCC unroll 15
    for (size_t places = 0; places < SUBSETS - 1; places++)
        rivals += self->entered[hand->parts[places]] * self->factors[hand->parts[places]];
    return (int32_t)rivals - 1;
}

static void score_hands(const work *all, size_t hand_count, sweep *self) {
    for (size_t part = 0; part < PARTS; part++) {
        int ways = count_ways(all->part_types[part], all->part_sizes[part], self->left);
        self->factors[part] = ways ? (all->part_sizes[part] % 2 ? -1.0 : 1.0) / ways : 0;
    }
    memset(self->scores, 0, hand_count * sizeof *self->scores);
    for (size_t rank = WORST_RANK; rank > 0; rank--) {
        for (int32_t hand = self->first[rank]; hand >= 0; hand = self->next[hand])
            self->scores[hand] = count_rivals(self, &all->hands[hand]);
        for (int32_t hand = self->first[rank]; hand >= 0; hand = self->next[hand])
            for (size_t places = 0; places < SUBSETS - 1; places++)
                self->entered[all->hands[hand].parts[places]] += self->ways[hand];
        for (int32_t hand = self->first[rank]; hand >= 0; hand = self->next[hand])
            self->scores[hand] += count_rivals(self, &all->hands[hand]) + 1;
    }
}

/* Sweeps a board and adds to the totals. Each real board that misses a hand counts for it. */
static void add_board(work *all, size_t number, bool has_flush) {
    uint8_t board[BOARD];
    multiset_at(board, BOARD, number);
    int deck[TYPES];
    for (size_t type = 0; type < TYPES; type++)
        deck[type] = type < CT_RANKS ? CT_SUITS - has_flush : has_flush;
    if (!count_ways(board, BOARD, deck) || (has_flush && board[BOARD - LEAST_SUITED] < CT_RANKS))
        return;
    sweep *self = allocate(1, sizeof *self);
    memcpy(self->left, deck, sizeof deck);
    for (size_t i = 0; i < BOARD; i++)
        self->left[board[i]]--;
    size_t hand_count = has_flush ? HANDS : PLAIN_HANDS;
    sort_hands(all, board, hand_count, self);
    score_hands(all, hand_count, self);

    int32_t *plain = all->plain_scores[multiset_number(board, BOARD, CT_RANKS)];
    for (size_t hand = 0; hand < hand_count; hand++) {
        const hand_type *own = &all->hands[hand];
        if (!self->ways[hand])
            continue;
        for (size_t i = 0; i < HOLE; i++)
            deck[own->types[i]]--;
        int64_t boards = count_ways(board, BOARD, deck);
        for (size_t i = 0; i < HOLE; i++)
            deck[own->types[i]]++;
        if (has_flush)
            all->flush_changes[hand] += boards * (self->scores[hand] - plain[own->plain]);
        else
            all->plain_totals[hand] += boards * (plain[hand] = self->scores[hand]);
    }
    free(self);
}

static void add_plain_board(void *all, size_t number) {
    add_board(all, number, false);
}

static void add_flush_board(void *all, size_t number) {
    add_board(all, number, true);
}

typedef struct hand_class {
    int64_t score;
    uint8_t cards[HOLE];
} hand_class;

static int64_t score_of(const work *all, const uint8_t *cards) {
    uint8_t types[HOLE];
    int64_t score = 0;
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        for (size_t i = 0; i < HOLE; i++)
            types[i] = (uint8_t)(cards[i] / CT_SUITS + (cards[i] % CT_SUITS == suit) * CT_RANKS);
        score += all->flush_changes[multiset_number(types, HOLE, TYPES)];
    }
    return score + all->plain_totals[multiset_number(types, HOLE, CT_RANKS)];
}

/* One hand of a class has its suits' sets of ranks in descending order. */
static bool stands_for_class(const uint8_t *cards) {
    unsigned ranks[CT_SUITS] = {0};
    for (size_t i = 0; i < HOLE; i++)
        ranks[cards[i] % CT_SUITS] |= 1U << cards[i] / CT_SUITS;
    return ranks[0] >= ranks[1] && ranks[1] >= ranks[2] && ranks[2] >= ranks[3];
}

static int strongest_first(const void *left, const void *right) {
    const hand_class *a = left, *b = right;
    return a->score != b->score ? (a->score < b->score ? 1 : -1) : memcmp(b->cards, a->cards, HOLE);
}

void add_omaha_order_section(table *file, const ranking *high) {
    work *all = allocate(1, sizeof *all);
    all->ranks = high;
    list_hands(all);
    run_jobs("boards without suits", PLAIN_BOARDS, add_plain_board, all);
    run_jobs("boards with a flush suit", BOARDS, add_flush_board, all);

    hand_class *classes = allocate(CT_ORDER_CLASSES + 1, sizeof *classes), hand;
    size_t count = 0;
    int64_t surplus = 0, half = (int64_t)(ct_choose(48, BOARD) * ct_choose(43, HOLE));
    ct_subset_first(hand.cards, HOLE, 0);
    do {
        hand.score = score_of(all, hand.cards);
        surplus += hand.score - half;
        if (stands_for_class(hand.cards) && count <= CT_ORDER_CLASSES)
            classes[count++] = hand;
    } while (ct_subset_next(hand.cards, HOLE, 0, CT_CARDS));
    if (count != CT_ORDER_CLASSES || surplus != 0)
        fatal("the Omaha hands are miscounted, or their mean equity is not exactly a half");
    qsort(classes, count, sizeof *classes, strongest_first);

    static ct_order_section planes;
    for (size_t place = 0; place < count; place++)
        for (size_t i = 0; i < HOLE; i++)
            planes[i][place] = classes[place].cards[i];
    table_add(file, CT_SECTION_ORDER, planes, sizeof planes);
    free(classes);
    free(all);
}
