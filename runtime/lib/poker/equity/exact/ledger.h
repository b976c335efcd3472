/* Adds up the weight of each way that one pot goes, and shares the pot out once for each. */
#ifndef CT_EQUITY_LEDGER_H
#define CT_EQUITY_LEDGER_H

#include "poker/equity/totals.h"

enum { CT_LEDGER_LINES = 256 };

/* Here a set of winners has a bit for each position in `players`. */
typedef struct ct_ledger {
    const ct_spot *spot;
    ct_totals *totals;
    unsigned pot, player_count;
    uint8_t players[CT_SEATS];
    struct ct_ledger_line {
        uint32_t winners; /* the high hands, and from bit 16 the lows; 0 if the line is unused */
        double weight;
    } lines[CT_LEDGER_LINES];
} ct_ledger;

/* These take a ledger for each of the spot's pots. The totals are complete once they are closed. */
void ct_ledgers_open(ct_ledger *ledgers, const ct_spot *spot, ct_totals *totals);
void ct_ledgers_close(ct_ledger *ledgers);

/* Moves a line to the totals. */
void ct_ledger_pay(const ct_ledger *ledger, struct ct_ledger_line line);

/* `low` is empty if there is no low. Up to three players, no two outcomes want the same line. */
CT_INLINE void ct_ledger_add(ct_ledger *ledger, unsigned high, unsigned low, double weight) {
    struct ct_ledger_line *line = &ledger->lines[(17 * high + low) % CT_LEDGER_LINES];
    uint32_t winners = high | low << 16;
    if (CT_UNLIKELY(line->winners != winners)) {
        ct_ledger_pay(ledger, *line);
        *line = (struct ct_ledger_line){winners, 0};
    }
    line->weight += weight;
}

/* The best low so far starts as this, and takes each low as ct_low_place gives it. */
#define CT_NO_LOW_LEADERS ((ct_leaders){CT_LOW_COUNT, 0})

/* From 0 for the best low. CT_NO_LOW comes after all, and even after CT_NO_LOW_LEADERS. */
CT_INLINE unsigned ct_low_place(unsigned low) {
    return (uint8_t)(low - 1);
}

#endif
