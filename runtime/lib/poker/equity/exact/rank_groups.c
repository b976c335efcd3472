#include "poker/equity/exact/rank_groups.h"

void ct_group_by_ranks(ct_rank_groups *range, const ct_equity_seat *seat) {
    uint8_t numbers[CT_RANKS][CT_RANKS] = {{0}}; /* counted from 1 */
    range->combos = seat->combos;
    range->count = 0;
    range->suits = 0;
    for (size_t place = 0; place < seat->count; place++) {
        const uint8_t *cards = seat->combos[place].cards;
        uint8_t high = cards[0] / CT_SUITS, low = cards[1] / CT_SUITS;
        if (!numbers[high][low]) {
            range->groups[range->count++] = (ct_rank_group){.high = high, .low = low};
            numbers[high][low] = (uint8_t)range->count;
        }
        ct_rank_group *group = &range->groups[numbers[high][low] - 1];
        unsigned pair = CT_SUITS * (cards[0] % CT_SUITS) + cards[1] % CT_SUITS;
        group->suits |= (ct_suit_pairs)(1 << pair);
        range->suits |= group->suits;
        group->places[pair] = (uint16_t)place;
    }
}

unsigned ct_count_rank_groups(const ct_equity_seat *seat, const ct_equity_seat *other) {
    bool held[CT_RANKS][CT_RANKS] = {{false}};
    const ct_equity_seat *seats[] = {seat, other};
    for (size_t i = 0; i < (seat == other ? 1 : 2); i++)
        for (const ct_combo *combo = seats[i]->combos, *end = combo + seats[i]->count; combo < end;
             combo++)
            held[combo->cards[0] / CT_SUITS][combo->cards[1] / CT_SUITS] = true;
    unsigned count = 0;
    for (size_t high = 0; high < CT_RANKS; high++)
        for (size_t low = 0; low <= high; low++)
            count += held[high][low];
    return count;
}
