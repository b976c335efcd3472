/* The preflop table as it is held in memory: a row for each of the 169 starting hands. */
#ifndef CT_EQUITY_PREFLOP_TABLE_H
#define CT_EQUITY_PREFLOP_TABLE_H

#include "poker/equity/spot.h"

enum { CT_STARTING_HANDS = CT_RANKS * CT_RANKS, CT_RENAMINGS = 24 };

/* Counts of boards. Both are 0 where the hands share a card. */
typedef struct ct_matchup {
    uint32_t wins, ties;
} ct_matchup;

typedef struct ct_preflop {
    /* One combo of each starting hand, against every combo. */
    ct_matchup rows[CT_STARTING_HANDS][CT_EQUITY_COMBOS];
    /* What each renaming of the suits makes of each combo. */
    uint16_t renamed[CT_RENAMINGS][CT_EQUITY_COMBOS];
    /* Each combo's row, and a bit for each renaming that turns it into that row's combo. */
    uint8_t row_of[CT_EQUITY_COMBOS];
    uint32_t renamings_of[CT_EQUITY_COMBOS];
} ct_preflop;

/* Inflates and checks a table file. Free the result. */
ct_status ct_preflop_load(const ct_table_file *file, ct_preflop **table);

#endif
