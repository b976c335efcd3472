#include "poker/solver/strength/scores.h"

#include <stdlib.h>

#include "base/subsets.h"
#include "poker/solver/strength/holdings.h"

typedef struct river_board {
    uint64_t key;            /* of its ranks */
    unsigned suited;         /* the flush suit's ranks, or 0 */
    int live[CT_CARD_TYPES]; /* how many cards of each type are left */
} river_board;

/* A multiset is held as a subset: its ascending ranks, each raised by its place. */
static unsigned first_multiset(size_t size) {
    return size ? (unsigned)ct_choose(CT_RANKS + size - 1, size - 1) : 0;
}

static bool next_multiset(uint8_t *raised, size_t size) {
    return ct_subset_next(raised, size, 0, CT_RANKS + (unsigned)size - 1);
}

static uint16_t multiset_with(const uint8_t *raised, size_t size, unsigned rank) {
    uint8_t more[CT_STRENGTH_CARDS];
    size_t place = 0;
    for (; place < size && raised[place] - place < rank; place++)
        more[place] = raised[place];
    more[place] = (uint8_t)(rank + place);
    for (; place < size; place++)
        more[place + 1] = raised[place] + 1;
    return (uint16_t)(first_multiset(size + 1) + ct_subset_number(more, size + 1));
}

static void link_multisets(ct_river_scores *scores) {
    for (size_t size = 0, number = 0; size < CT_STRENGTH_CARDS; size++) {
        uint8_t raised[CT_STRENGTH_CARDS] = {0};
        ct_subset_first(raised, size, 0);
        do {
            for (unsigned rank = 0; rank < CT_RANKS; rank++)
                scores->with_rank[number][rank] = multiset_with(raised, size, rank);
            number++;
        } while (next_multiset(raised, size));
    }
}

static uint64_t key_of_rank(const ct_lookup *lookup, size_t rank) {
    return lookup->cards[CT_SUITS * rank][0];
}

/* How many ways there are to hold a card of type `other` beside one given card of type `type`. */
static int partners(const river_board *board, unsigned type, unsigned other) {
    return board->live[other] - (type == other);
}

/* Lists each pair of types that can be held, with its rank. */
static size_t list_holdings(const ct_lookup *lookup, const river_board *board,
                            ct_ranked_hole *holdings) {
    int needed = CT_STRENGTH_CARDS - __builtin_popcount(board->suited);
    size_t count = 0;
    for (unsigned high = 0; high < CT_CARD_TYPES; high++) {
        if (board->live[high] <= 0)
            continue;
        uint64_t key = board->key + key_of_rank(lookup, high % CT_RANKS);
        for (unsigned low = 0; low <= high; low++) {
            unsigned suited = board->suited | (1U << high | 1U << low) >> CT_RANKS;
            uint16_t rank =
                (high >= CT_RANKS) + (low >= CT_RANKS) >= needed
                    ? lookup->flushes[suited]
                    : ct_hash_rank(lookup->by_count[7], key + key_of_rank(lookup, low % CT_RANKS));
            holdings[count] = (ct_ranked_hole){rank, (uint8_t)high, (uint8_t)low};
            count += partners(board, high, low) > 0;
        }
    }
    return count;
}

/* Going up the ranks, it counts the opponents so far: all of them, and those that hold one given
 * card of each type. A score is those that a hand does not block, before its ties and after. */
static void score_board(const ct_lookup *lookup, const river_board *board, uint16_t *row) {
    ct_ranked_hole holdings[CT_FLUSH_HOLES + 1], spare[CT_FLUSH_HOLES];
    size_t count = list_holdings(lookup, board, holdings);
    ct_holdings_sort(holdings, spare, count);
    int all = 0, holding[CT_CARD_TYPES] = {0};
    for (const ct_ranked_hole *first = holdings, *end; first < holdings + count; first = end) {
        end = ct_holdings_tie_end(first, holdings + count);
        for (const ct_ranked_hole *hole = first; hole < end; hole++)
            row[ct_hole_column(hole->high, hole->low)] =
                (uint16_t)(all - holding[hole->high] - holding[hole->low]);
        for (const ct_ranked_hole *hole = first; hole < end; hole++) {
            int lows = partners(board, hole->high, hole->low);
            bool alike = hole->high == hole->low;
            all += board->live[hole->high] * lows >> alike;
            holding[hole->high] += lows;
            holding[hole->low] += alike ? 0 : board->live[hole->high];
        }
        /* The hand itself was taken away with both of its cards. */
        for (const ct_ranked_hole *hole = first; hole < end; hole++)
            row[ct_hole_column(hole->high, hole->low)] +=
                (uint16_t)(all - holding[hole->high] - holding[hole->low] + 1);
    }
}

/* Scores every board with these ranks in the flush suit, a row each. Returns how many rows. */
static size_t score_boards(const ct_lookup *lookup, unsigned suited, uint16_t *rows,
                           size_t columns) {
    river_board start = {.suited = suited};
    for (unsigned rank = 0; rank < CT_RANKS; rank++) {
        bool on_board = suited >> rank & 1;
        start.key += on_board ? key_of_rank(lookup, rank) : 0;
        start.live[rank] = suited ? CT_SUITS - 1 : CT_SUITS;
        start.live[CT_RANKS + rank] = suited && !on_board;
    }
    size_t others = CT_STRENGTH_CARDS - (size_t)__builtin_popcount(suited), count = 0;
    uint8_t raised[CT_STRENGTH_CARDS] = {0};
    ct_subset_first(raised, others, 0);
    do {
        river_board board = start;
        bool possible = true;
        for (size_t i = 0; i < others; i++) {
            board.key += key_of_rank(lookup, raised[i] - i);
            possible &= board.live[raised[i] - i]-- > 0;
        }
        if (possible)
            score_board(lookup, &board, rows + count * columns);
        count++;
    } while (next_multiset(raised, others));
    return count;
}

static ct_status build(const ct_evaluator *evaluator, void **table) {
    ct_river_scores *scores = *table = calloc(1, sizeof *scores);
    if (!scores)
        return CT_ERR_MEMORY;
    const ct_lookup *lookup = &evaluator->tables.lookup;
    link_multisets(scores);
    score_boards(lookup, 0, (uint16_t *)scores->plain, CT_PLAIN_HOLES);
    size_t row = 0;
    for (unsigned suited = 0; suited < CT_RANK_SETS; suited++) {
        size_t size = (size_t)__builtin_popcount(suited);
        if (size < CT_FLUSH_DRAW || size > CT_STRENGTH_CARDS)
            continue;
        scores->flush_rows[suited] =
            (int32_t)row - (int32_t)first_multiset(CT_STRENGTH_CARDS - size);
        row += score_boards(lookup, suited, (uint16_t *)(scores->flush + row), CT_FLUSH_HOLES);
    }
    return CT_OK;
}

ct_status ct_river_scores_of(const ct_evaluator *evaluator, const ct_river_scores **scores) {
    const void *table = NULL;
    ct_status status = ct_evaluator_extra(evaluator, CT_EXTRA_RIVER_SCORES, build, &table);
    *scores = table;
    return status;
}
