#include "poker/solver/strength/sweep.h"

#include <math.h>
#include <string.h>

#include "base/subsets.h"
#include "poker/range/combo.h"
#include "poker/solver/strength/holdings.h"
#include "poker/solver/strength/scores.h"

enum { RIVER_HOLDINGS = 47 * 46 / 2 };

typedef void sweeper(const ct_opponents *opponents, const ct_ranked_hole *holdings,
                     ct_range_vector *points);

static size_t list_cards(uint64_t mask, uint8_t *cards) {
    size_t count = 0;
    for (unsigned card = 0; card < CT_CARDS; card++)
        if (mask & ct_card_mask(card))
            cards[count++] = card;
    return count;
}

static void rank_holdings(const ct_lookup *lookup, ct_sum river, ct_ranked_hole *holdings) {
    uint8_t live[CT_CARDS];
    size_t count = list_cards(~river[1], live);
    for (size_t high = 1; high < count; high++) {
        ct_sum six = river + lookup->cards[live[high]];
        for (size_t low = 0; low < high; low++)
            *holdings++ = (ct_ranked_hole){ct_sum_rank(lookup, six + lookup->cards[live[low]], 7),
                                           live[high], live[low]};
    }
}

/* Going up the ranks, it keeps the weight so far, in all and by card. A hand scores what it does
 * not block of that, before its ties and after. */
CT_INLINE void sweep_vectors(const ct_range_vector *weights, size_t vectors,
                             const ct_ranked_hole *holdings, ct_range_vector *points) {
    ct_range_vector all[CT_MAX_RANGE_VECTORS] = {0}, holding[CT_CARDS][CT_MAX_RANGE_VECTORS];
    memset(holding, 0, sizeof holding);
    for (const ct_ranked_hole *first = holdings, *end; first < holdings + RIVER_HOLDINGS;
         first = end) {
        end = ct_holdings_tie_end(first, holdings + RIVER_HOLDINGS);
        for (const ct_ranked_hole *hole = first; hole < end; hole++) {
            size_t at = ct_combo_index(hole->high, hole->low) * vectors;
#pragma GCC unroll 4
            for (size_t v = 0; v < vectors; v++)
                points[at + v] += all[v] - holding[hole->high][v] - holding[hole->low][v];
        }
        for (const ct_ranked_hole *hole = first; hole < end; hole++) {
            size_t at = ct_combo_index(hole->high, hole->low) * vectors;
#pragma GCC unroll 4
            for (size_t v = 0; v < vectors; v++) {
                all[v] += weights[at + v];
                holding[hole->high][v] += weights[at + v];
                holding[hole->low][v] += weights[at + v];
            }
        }
        /* The hand's own weight is taken away with both of its cards. */
        for (const ct_ranked_hole *hole = first; hole < end; hole++) {
            size_t at = ct_combo_index(hole->high, hole->low) * vectors;
#pragma GCC unroll 4
            for (size_t v = 0; v < vectors; v++)
                points[at + v] +=
                    all[v] - holding[hole->high][v] - holding[hole->low][v] + weights[at + v];
        }
    }
}

CT_INLINE void sweep_river(const ct_opponents *opponents, const ct_ranked_hole *holdings,
                           ct_range_vector *points) {
    if (opponents->vectors == 1)
        sweep_vectors(opponents->weights, 1, holdings, points);
    else if (opponents->vectors == 2)
        sweep_vectors(opponents->weights, 2, holdings, points);
    else if (opponents->vectors == 3)
        sweep_vectors(opponents->weights, 3, holdings, points);
    else
        sweep_vectors(opponents->weights, 4, holdings, points);
}

static void sweep_portable(const ct_opponents *opponents, const ct_ranked_hole *holdings,
                           ct_range_vector *points) {
    sweep_river(opponents, holdings, points);
}

#ifdef CT_X86
CT_TARGET_AVX2 static void sweep_avx2(const ct_opponents *opponents, const ct_ranked_hole *holdings,
                                      ct_range_vector *points) {
    sweep_river(opponents, holdings, points);
}
#endif

static sweeper *sweeper_for(ct_backend backend) {
    static sweeper *const SWEEPERS[CT_BACKEND_COUNT] = {
        [CT_BACKEND_PORTABLE] = sweep_portable,
#ifdef CT_X86
        [CT_BACKEND_AVX2] = sweep_avx2,
#endif
    };
    while (!SWEEPERS[backend])
        backend = ct_backends[backend].fallback;
    return SWEEPERS[backend];
}

static void weigh_opponents(const ct_opponents *opponents, const uint8_t *live, size_t live_count,
                            ct_board_points *swept) {
    memset(swept->all, 0, sizeof swept->all);
    memset(swept->holding, 0, sizeof swept->holding);
    for (size_t high = 1; high < live_count; high++)
        for (size_t low = 0; low < high; low++) {
            size_t at = ct_combo_index(live[high], live[low]) * opponents->vectors;
            for (size_t v = 0; v < opponents->vectors; v++) {
                swept->all[v] += opponents->weights[at + v];
                swept->holding[live[high]][v] += opponents->weights[at + v];
                swept->holding[live[low]][v] += opponents->weights[at + v];
            }
        }
}

void ct_sweep_board(const ct_opponents *opponents, uint64_t board, ct_board_points *swept) {
    const ct_lookup *lookup = &opponents->evaluator->tables.lookup;
    sweeper *sweep = sweeper_for(opponents->evaluator->backend);
    uint8_t cards[CT_CARDS], live[CT_CARDS], places[CT_STRENGTH_CARDS];
    size_t board_count = list_cards(board, cards), live_count = list_cards(~board, live);
    size_t missing = CT_STRENGTH_CARDS - board_count;
    weigh_opponents(opponents, live, live_count, swept);
    swept->most_points = 2 * (double)ct_choose(live_count - 4, missing);
    memset(swept->points, 0, CT_COMBOS * opponents->vectors * sizeof *swept->points);

    ct_subset_first(places, missing, 0);
    do {
        for (size_t i = 0; i < missing; i++)
            cards[board_count + i] = live[places[i]];
        ct_ranked_hole holdings[RIVER_HOLDINGS], spare[RIVER_HOLDINGS];
        rank_holdings(lookup, ct_sum_add(lookup, CT_EMPTY_SUM, cards, CT_STRENGTH_CARDS), holdings);
        ct_holdings_sort(holdings, spare, RIVER_HOLDINGS);
        sweep(opponents, holdings, swept->points);
    } while (ct_subset_next(places, missing, 0, (unsigned)live_count));
}

void ct_swept_equities(const ct_opponents *opponents, const ct_board_points *swept, unsigned high,
                       unsigned low, float *row) {
    size_t at = ct_combo_index(high, low) * opponents->vectors;
    for (size_t range = 0; range < opponents->count; range++) {
        size_t v = range / CT_RANGES_A_VECTOR, lane = range % CT_RANGES_A_VECTOR;
        int64_t weight = swept->all[v][lane] - swept->holding[high][v][lane] -
                         swept->holding[low][v][lane] + opponents->weights[at + v][lane];
        double most = (double)weight * swept->most_points;
        row[range] = weight ? (float)((double)swept->points[at + v][lane] / most) : NAN;
    }
}
