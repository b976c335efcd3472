#include "poker/equity/exact/ledger.h"

#include <string.h>

void ct_ledgers_open(ct_ledger *ledgers, const ct_spot *spot, ct_totals *totals) {
    memset(ledgers, 0, spot->pots.count * sizeof *ledgers);
    for (unsigned pot = 0; pot < spot->pots.count; pot++) {
        ct_ledger *ledger = &ledgers[pot];
        ledger->spot = spot;
        ledger->totals = totals;
        ledger->pot = pot;
        for (unsigned rest = spot->pots.players[pot]; rest; rest &= rest - 1)
            ledger->players[ledger->player_count++] = (uint8_t)__builtin_ctz(rest);
    }
}

static double share_of(unsigned winners, unsigned position) {
    return winners >> position & 1 ? 1.0 / ct_count_few_bits(winners) : 0;
}

void ct_ledger_pay(const ct_ledger *ledger, struct ct_ledger_line line) {
    unsigned highs = line.winners & UINT16_MAX, lows = line.winners >> 16;
    for (unsigned position = 0; line.weight > 0 && position < ledger->player_count; position++) {
        unsigned player = ledger->players[position];
        double high = share_of(highs, position), low = share_of(lows, position);
        double share = lows ? (high + low) / 2 : high;
        ct_takings *takings = &ledger->totals->takings[player];
        takings->paid +=
            line.weight * share * ct_part_of_reach(&ledger->spot->pots, ledger->pot, player);
        if (ledger->pot > 0)
            continue;
        takings->high += line.weight * high;
        takings->low += line.weight * low;
        bool ties = share > 0 && share < 1;
        ct_score_add(&ledger->totals->players[player],
                     (ct_score){1, share == 1, ties, ties ? share : 0}, line.weight);
    }
}

void ct_ledgers_close(ct_ledger *ledgers) {
    for (unsigned pot = 0; pot < ledgers->spot->pots.count; pot++)
        for (size_t i = 0; i < CT_LEDGER_LINES; i++)
            if (ledgers[pot].lines[i].winners)
                ct_ledger_pay(&ledgers[pot], ledgers[pot].lines[i]);
}
