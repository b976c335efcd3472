/* Counts who wins over every way to finish the board, when all hands are known. */
#ifndef CT_EQUITY_RUNOUTS_H
#define CT_EQUITY_RUNOUTS_H

#include "poker/equity/exact/ledger.h"
#include "poker/equity/exact/patterns.h"
#include "poker/equity/exact/walk.h"

/* Counts of runouts. `split` is in parts of CT_POT. */
typedef struct ct_record {
    uint32_t win, tie, split;
} ct_record;

/* `winners` has a bit for each record. */
CT_INLINE void ct_records_credit(ct_record *records, unsigned winners, uint32_t runouts) {
    if (!(winners & (winners - 1))) {
        records[__builtin_ctz(winners)].win += runouts;
        return;
    }
    unsigned count = ct_count_few_bits(winners);
    for (; winners; winners &= winners - 1) {
        records[__builtin_ctz(winners)].tie += runouts;
        records[__builtin_ctz(winners)].split += runouts * CT_POT_SHARES[count];
    }
}

static inline ct_score ct_record_score(ct_record record, double runouts) {
    return (ct_score){runouts, record.win, record.tie, (double)record.split / CT_POT};
}

enum { CT_KEPT_FLOPS = 128 };

typedef struct ct_runout_scratch {
    /* What happens on a pattern's runouts unless a flush wins. */
    struct ct_pattern_outcome {
        uint32_t runouts;
        uint16_t best, winners;
    } outcomes[CT_FIVE_CARD_PATTERNS];
    uint16_t low_winners[CT_FIVE_CARD_PATTERNS];
    /* On a flop, the outcomes so far for Omaha hands of given ranks, which a range repeats often.
     */
    uint32_t kept_ranks[CT_KEPT_FLOPS][CT_SEATS];
    struct ct_pattern_outcome kept[CT_KEPT_FLOPS][CT_TWO_CARD_PATTERNS];
} ct_runout_scratch;

/* Readies a ct_runout_scratch for one spot's calls of ct_count_runouts. */
void ct_runout_scratch_start(void *scratch);

/* Fills the scratch's outcomes for these hands, as if there were no flushes. */
void ct_settle_patterns(const ct_spot *spot, const ct_patterns *patterns,
                        const ct_combo *const *hands, uint64_t deck, ct_runout_scratch *scratch);

/* Fills a record for each of the spot's players, who hold `hands`. */
void ct_count_runouts(const ct_spot *spot, const ct_patterns *patterns,
                      const ct_combo *const *hands, ct_runout_scratch *scratch, ct_record *records);

/* Writes the low set of the whole board for each pattern of the cards to come. */
void ct_list_board_lows(const ct_spot *spot, const ct_patterns *patterns, uint8_t *board_lows);

/* Counts as ct_count_runouts does, for the players of the ledger's pot alone, and enters who wins
 * each half. `board_lows` is NULL where the pot is not split. */
void ct_enter_runouts(ct_ledger *ledger, const ct_patterns *patterns, const uint8_t *board_lows,
                      const ct_holding *holding, ct_runout_scratch *scratch);

/* An estimate of the work of one such call. */
double ct_runouts_work(const ct_spot *spot);

#endif
