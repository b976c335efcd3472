#include "poker/equity/feasible.h"

#include <stdio.h>

#include "error.h"
#include "poker/equity/pfaffian.h"
#include "poker/sum.h"

/* The search gives way to the Pfaffian after this many steps. Only the speed depends on it. */
enum { SEARCH_STEPS = 50000 };

/* The search is depth-first, so an ordinary spot is settled by its first few combos. */
static bool search(const ct_equity_seat *const *seats, size_t count, uint64_t used, long *steps) {
    if (count == 0)
        return true;
    for (size_t i = 0; i < seats[0]->count && --*steps > 0; i++) {
        uint64_t hand = seats[0]->combos[i].mask;
        if (!(hand & used) && search(seats + 1, count - 1, used | hand, steps))
            return true;
    }
    return false;
}

/* `players` has a bit for each. */
static bool can_deal(const ct_equity_seat *seats, unsigned seat_count, unsigned players) {
    uint8_t order[CT_SEATS];
    ct_order_players(seats, seat_count, order);
    const ct_equity_seat *narrowest_first[CT_SEATS];
    size_t count = 0;
    for (unsigned i = 0; i < seat_count; i++)
        if (players >> order[i] & 1)
            narrowest_first[count++] = &seats[order[i]];
    long steps = SEARCH_STEPS;
    return search(narrowest_first, count, 0, &steps) ||
           (steps <= 0 && ct_deal_exists(narrowest_first, count));
}

typedef struct phrase {
    char text[80];
} phrase;

/* "1, 2 and 5". */
static phrase list_players(const ct_equity_seat *seats, unsigned players) {
    phrase list = {""};
    for (size_t length = 0; players; players &= players - 1) {
        const char *joint = length == 0 ? "" : players & (players - 1) ? ", " : " and ";
        length += (size_t)snprintf(list.text + length, sizeof list.text - length, "%s%u", joint,
                                   seats[__builtin_ctz(players)].number);
    }
    return list;
}

/* Fewer than twenty cards, highest first, each after a space. */
static phrase list_cards(uint64_t cards) {
    phrase list = {""};
    size_t length = 0;
    for (unsigned card = CT_CARDS; card-- > 0;)
        if (cards & ct_card_mask(card))
            length += (size_t)snprintf(list.text + length, sizeof list.text - length, " %s",
                                       ct_card_name((uint8_t)card));
    return list;
}

static ct_status explain_clash(const ct_equity_seat *seats, unsigned players, ct_error *error) {
    uint64_t any_holds = 0, all_hold = ~UINT64_C(0);
    for (unsigned rest = players; rest; rest &= rest - 1) {
        const ct_equity_seat *seat = &seats[__builtin_ctz(rest)];
        any_holds |= seat->cards;
        for (size_t i = 0; i < seat->count; i++)
            all_hold &= seat->combos[i].mask;
    }
    phrase names = list_players(seats, players);
    if (all_hold)
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "%s is repeated: players %s both hold it",
                       ct_card_name(ct_first_card(all_hold)), names.text);
    int needed = 2 * __builtin_popcount(players);
    if (__builtin_popcountll(any_holds) < needed)
        return CT_FAIL(
            error, CT_ERR_IMPOSSIBLE,
            "no deal is possible: players %s need %d cards, but their ranges have only%s",
            names.text, needed, list_cards(any_holds).text);
    return CT_FAIL(error, CT_ERR_IMPOSSIBLE,
                   "no deal is possible: whichever combos players %s hold, two share a card",
                   names.text);
}

ct_status ct_check_feasible(const ct_equity_seat *seats, unsigned count, size_t every_hand,
                            ct_error *error) {
    /* The deck has enough cards, so a player who takes any hand can always go last. */
    unsigned players = 0;
    for (unsigned player = 0; player < count; player++)
        if (seats[player].combos && seats[player].count < every_hand)
            players |= 1U << player;
    if (can_deal(seats, count, players))
        return CT_OK;

    /* A player is not at fault if the others still clash without them. */
    for (unsigned player = count; player-- > 0;)
        if (players >> player & 1 && !can_deal(seats, count, players ^ 1U << player))
            players ^= 1U << player;
    return explain_clash(seats, players, error);
}
