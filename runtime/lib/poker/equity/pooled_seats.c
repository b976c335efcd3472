#include "poker/equity/pooled_seats.h"

#include <math.h>
#include <stdlib.h>

#include "error.h"
#include "poker/sum.h"

/* The search for a deal looks for a plain reason after so many tries, and ends after so many. */
enum { FIRST_TRIES = 100000, MOST_TRIES = 50000000 };

ct_status ct_pooled_seat_open(ct_equity_seat *seat, const ct_hand_set *set, uint64_t free_cards,
                              size_t every_hand, size_t most_listed) {
    ct_pool *pool = &seat->pool;
    ct_status status = ct_pool_open(pool, set, free_cards);
    if (status != CT_OK || pool->count == 0)
        return status;
    if (pool->count == every_hand && pool->group_count == 1) {
        ct_pool_close(pool);
        return CT_OK;
    }
    seat->count = pool->count;
    seat->cards = pool->cards;
    if (pool->count > 1 && pool->count > most_listed)
        return CT_OK;
    seat->combos = malloc(pool->count * sizeof *seat->combos);
    if (!seat->combos)
        return CT_ERR_MEMORY;
    ct_pool_list(pool, seat->combos);
    return CT_OK;
}

void ct_pooled_seat_close(ct_equity_seat *seat) {
    if (!seat->pool.sizes[0])
        return;
    free(seat->combos);
    ct_pool_close(&seat->pool);
    *seat = (ct_equity_seat){.number = seat->number};
}

ct_pooled_players ct_pooled_players_of(const ct_equity_seat *seats, unsigned count) {
    ct_pooled_players all = {0};
    uint8_t order[CT_SEATS];
    ct_order_players(seats, count, order);
    for (unsigned i = 0; i < count; i++) {
        if (seats[order[i]].pool.count < 2)
            continue;
        all.players[all.count] = order[i];
        all.pools[all.count++] = &seats[order[i]].pool;
    }
    return all;
}

double ct_pooled_draw_in_turn(const ct_pooled_players *all, ct_random *random,
                              ct_pooled_hand *hands, size_t *tries) {
    double weight = 1;
    uint64_t used = 0;
    for (unsigned i = 0; i < all->count; i++) {
        double share = ct_pool_draw_fitting(all->pools[i], used, random, &hands[i], tries);
        if (share == 0)
            return 0;
        weight *= share;
        used |= ct_pooled_mask(all->pools[i], hands[i]);
    }
    return fmax(weight, 1e-140); /* so that its square is above 0 */
}

/* The search ignores weights, which could hide the only deals. */
static bool finds_deal(ct_pooled_players all, size_t most_tries) {
    ct_pool pools[CT_SEATS];
    ct_weight_group groups[CT_SEATS];
    for (unsigned i = 0; i < all.count; i++) {
        pools[i] = *all.pools[i];
        groups[i] = (ct_weight_group){1, (double)pools[i].count, 0, (uint32_t)pools[i].count};
        pools[i].groups = &groups[i];
        pools[i].group_count = 1;
        all.pools[i] = &pools[i];
    }
    ct_random random = ct_random_stream(0, 0);
    ct_pooled_hand hands[CT_SEATS];
    for (size_t tries = 0; tries < most_tries;)
        if (ct_pooled_draw_in_turn(&all, &random, hands, &tries) > 0)
            return true;
    return false;
}

/* How many of these cards the players need together, at the least. */
static int count_needed(const ct_pooled_players *all, uint64_t cards) {
    int needed = 0;
    for (unsigned i = 0; i < all->count; i++) {
        const ct_pool *pool = all->pools[i];
        int least = CT_MAX_HOLE_CARDS;
        for (size_t hand = 0; hand < pool->count && least > 0; hand++) {
            int own = __builtin_popcountll(ct_pooled_mask(pool, pool->hands[hand]) & cards);
            least = own < least ? own : least;
        }
        needed += least;
    }
    return needed;
}

/* Looks for a card, a rank or a suit that there is too little of. */
static ct_status check_supply(const ct_pooled_players *all, ct_error *error) {
    uint64_t held = 0, ranks[CT_RANKS] = {0}, suits[CT_SUITS] = {0};
    for (unsigned i = 0; i < all->count; i++)
        held |= all->pools[i]->cards;
    for (unsigned card = 0; card < CT_CARDS; card++) {
        if (count_needed(all, ct_card_mask(card)) > 1)
            return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "%s is repeated: more than one range needs it",
                           ct_card_name(card));
        ranks[card / CT_SUITS] |= held & ct_card_mask(card);
        suits[card % CT_SUITS] |= held & ct_card_mask(card);
    }
    for (unsigned kind = 0; kind < CT_RANKS + CT_SUITS; kind++) {
        bool is_rank = kind < CT_RANKS;
        uint64_t cards = is_rank ? ranks[kind] : suits[kind - CT_RANKS];
        int needed = count_needed(all, cards), left = __builtin_popcountll(cards);
        if (needed > left)
            return CT_FAIL(
                error, CT_ERR_IMPOSSIBLE,
                "no deal is possible: the ranges need %d cards of %s %c, and have only %d", needed,
                is_rank ? "rank" : "suit", ct_card_name(ct_first_card(cards))[!is_rank], left);
    }
    return CT_OK;
}

ct_status ct_pooled_check_feasible(const ct_equity_seat *seats, unsigned count, ct_error *error) {
    ct_pooled_players all = ct_pooled_players_of(seats, count);
    if (all.count < 2 || finds_deal(all, FIRST_TRIES))
        return CT_OK;
    ct_status status = check_supply(&all, error);
    /* Few hands make few deals, and so need fewer tries. */
    double deals = 1;
    for (unsigned i = 0; i < all.count; i++)
        deals *= (double)all.pools[i]->count;
    if (status != CT_OK || finds_deal(all, (size_t)fmin(FIRST_TRIES / 100.0 * deals, MOST_TRIES)))
        return status;
    return CT_FAIL(
        error, CT_ERR_IMPOSSIBLE,
        "no deal was found: in a long search, two of the ranges' hands always shared a card");
}
