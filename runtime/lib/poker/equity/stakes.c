#include "poker/equity/stakes.h"

#include <math.h>

#include "error.h"
#include "poker/game/pots.h"

static ct_status check_count(const ct_equity_query *query, unsigned last_seat, ct_error *error) {
    if (query->stake_count < last_seat)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "player %u has no stake: give one for each seat",
                       last_seat);
    for (size_t place = query->player_count; place < query->stake_count; place++)
        if (query->stakes[place] != 0 && !isnan(query->stakes[place]))
            return CT_FAIL(error, CT_ERR_ARGUMENT,
                           "there are %zu stakes for %zu seats; a seat that folded is written -",
                           query->stake_count, query->player_count);
    return CT_OK;
}

static void add_pot(ct_spot_pots *pots, const ct_equity_seat *seats, unsigned player_count,
                    uint32_t places, double amount) {
    unsigned players = 0;
    for (unsigned player = 0; player < player_count; player++)
        players |= (places >> (seats[player].number - 1) & 1) << player;
    unsigned pot = players == pots->players[0] ? 0 : pots->count++;
    pots->players[pot] = (uint16_t)players;
    pots->amounts[pot] = amount;
    for (; players; players &= players - 1) {
        pots->reach[__builtin_ctz(players)] += amount;
        pots->last_pot[__builtin_ctz(players)] = (uint8_t)pot;
    }
}

ct_status ct_spot_pots_open(ct_spot_pots *pots, const ct_equity_query *query,
                            const ct_equity_seat *seats, unsigned player_count, ct_error *error) {
    pots->count = 1;
    pots->players[0] = (uint16_t)((1U << player_count) - 1);
    if (query->stake_count == 0)
        return CT_OK;
    uint32_t live = 0;
    for (unsigned player = 0; player < player_count; player++)
        live |= UINT32_C(1) << (seats[player].number - 1);
    size_t seat_count =
        query->stake_count < query->player_count ? query->stake_count : query->player_count;
    ct_pots all;
    ct_status status = check_count(query, seats[player_count - 1].number, error);
    if (status == CT_OK)
        status = ct_pots_of_stakes(query->stakes, seat_count, live, &all, error);
    if (status != CT_OK)
        return status;
    for (size_t place = 0; place < seat_count; place++)
        pots->returned[place] = all.returned[place];
    for (size_t i = 0; i < all.count; i++)
        add_pot(pots, seats, player_count, all.pots[i].seats, all.pots[i].amount);
    return CT_OK;
}
