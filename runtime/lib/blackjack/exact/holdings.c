#include "holdings.h"

#include <string.h>

/* Totals in the order that a hand can pass them: hard up to 10, soft, then hard from 11. */
enum { STAGES = 33 };

static unsigned stage_of(ct_hand_total hand) {
    return hand.soft || hand.total <= 10 ? hand.total : hand.total + 11U;
}

/* Holdings in the order that they are found: each is its parent and one card that is no lower. */
typedef struct listing {
    struct {
        uint16_t parent, place;
        uint8_t card;
        ct_hand_total total;
    } found[CT_HOLDINGS];
    unsigned count;
} listing;

/* Values in rising order of pips. */
static unsigned value_with(unsigned pips) {
    return pips == 1 ? CT_ACE_VALUE : pips - 2;
}

/* Smaller holdings are found first. */
static void find_all(listing *list) {
    memset(&list->found[0], 0, sizeof *list->found);
    list->found[0].card = CT_ACE_VALUE;
    list->count = 1;
    for (unsigned parent = 0; parent < list->count; parent++)
        for (unsigned pips = ct_pips(list->found[parent].card); pips <= 10; pips++) {
            ct_hand_total total = ct_total_add(list->found[parent].total, value_with(pips));
            if (ct_busted(total))
                break;
            list->found[list->count].parent = (uint16_t)parent;
            list->found[list->count].card = (uint8_t)value_with(pips);
            list->found[list->count++].total = total;
        }
}

static void sort_by_stage(listing *list) {
    uint16_t starts[STAGES + 1] = {0};
    for (unsigned i = 0; i < list->count; i++)
        starts[stage_of(list->found[i].total) + 1]++;
    for (unsigned stage = 0; stage < STAGES; stage++)
        starts[stage + 1] += starts[stage];
    for (unsigned i = 0; i < list->count; i++)
        list->found[i].place = starts[stage_of(list->found[i].total)]++;
}

void ct_list_holdings(ct_blackjack_holding holdings[CT_HOLDINGS]) {
    listing list;
    find_all(&list);
    sort_by_stage(&list);
    memset(holdings, 0, CT_HOLDINGS * sizeof *holdings);
    for (unsigned i = 1; i < list.count; i++) {
        uint16_t parent = list.found[list.found[i].parent].place;
        uint8_t card = list.found[i].card;
        ct_blackjack_holding *holding = &holdings[list.found[i].place];
        memcpy(holding->cards, holdings[parent].cards, sizeof holding->cards);
        holding->lower = holding->cards[card]++ ? holdings[parent].lower : parent;
        holding->highest = card;
        holding->size = holdings[parent].size + 1;
        holding->total = list.found[i].total;
        holdings[parent].with[card] = list.found[i].place;
    }
    /* A lower card is added before the highest, which gives a link that is already known. */
    for (unsigned i = 1; i < list.count; i++) {
        const ct_blackjack_holding *parent = &holdings[list.found[list.found[i].parent].place];
        ct_blackjack_holding *holding = &holdings[list.found[i].place];
        for (unsigned pips = 1; pips < ct_pips(holding->highest); pips++)
            holding->with[value_with(pips)] =
                holdings[parent->with[value_with(pips)]].with[holding->highest];
    }
}
