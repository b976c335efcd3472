#include "poker/equity/known_cards.h"

#include <stdlib.h>

#include "error.h"
#include "poker/range/range.h"

static ct_status explain_repeat(const ct_spot *spot, unsigned player, uint64_t repeated,
                                ct_error *error) {
    uint8_t card = ct_first_card(repeated);
    for (unsigned other = 0; other < player; other++)
        if (spot->seats[other].cards & ct_card_mask(card))
            return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "%s is repeated: players %u and %u hold it",
                           ct_card_name(card), spot->seats[other].number,
                           spot->seats[player].number);
    return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "%s is repeated: player %u holds it, and it is %s",
                   ct_card_name(card), spot->seats[player].number,
                   spot->dead & ct_card_mask(card) ? "dead" : "on the board");
}

static ct_status seat_player(ct_spot *spot, unsigned player, ct_error *error) {
    const ct_range *range = spot->query->players[ct_spot_place(spot, player)];
    ct_equity_seat *seat = &spot->seats[player];
    if (CT_GAMES[range->game].shape.community ||
        CT_GAMES[range->game].shape.max_hand != spot->evaluator->rules->shape.max_hand)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "player %u has a range for %s, not for %s",
                       seat->number, ct_game_name(range->game), spot->evaluator->rules->name);
    if (range->cards_per_combo > spot->hole_count)
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "player %u has %zu cards; beside a shared card, the most is %u",
                       seat->number, range->cards_per_combo, spot->hole_count);
    seat->combos = &spot->storage[player];
    *seat->combos = range->count ? range->combos[0] : (ct_combo){.weight = 1};
    seat->count = 1;
    seat->cards = seat->combos->mask;
    seat->lightest = 1;
    seat->twin = player;
    seat->to_come = spot->hole_count - (unsigned)range->cards_per_combo;
    if (seat->cards & ~spot->free)
        return explain_repeat(spot, player, seat->cards & ~spot->free, error);
    spot->free &= ~seat->cards;
    return CT_OK;
}

static ct_status check_deck(const ct_spot *spot, ct_error *error) {
    unsigned needed = 0;
    for (unsigned player = 0; player < spot->player_count; player++)
        needed += spot->seats[player].to_come;
    if (needed <= spot->free_count)
        return CT_OK;
    bool may_share = spot->evaluator->rules->shape.max_board > spot->query->board_count &&
                     needed + 1 <= spot->free_count + spot->player_count;
    return CT_FAIL(error, CT_ERR_IMPOSSIBLE,
                   "%u players need %u more card%s, but the deck has only %u left%s",
                   spot->player_count, needed, needed == 1 ? "" : "s", spot->free_count,
                   may_share ? "; if they share their last card, give it as the board" : "");
}

ct_status ct_seat_known_cards(ct_spot *spot, ct_error *error) {
    const ct_rules *rules = spot->evaluator->rules;
    if (spot->by_combo)
        return CT_FAIL(error, CT_ERR_UNSUPPORTED,
                       "equity by combo does not apply to %s, which has no ranges", rules->name);
    spot->missing = 0;
    spot->hole_count = rules->shape.max_hand - (unsigned)spot->query->board_count;
    spot->storage = malloc(spot->player_count * sizeof *spot->storage);
    ct_status status = spot->storage ? CT_OK : CT_ERR_MEMORY;
    for (unsigned player = 0; status == CT_OK && player < spot->player_count; player++)
        status = seat_player(spot, player, error);
    if (status != CT_OK)
        return status;
    ct_spot_list_free_cards(spot);
    return check_deck(spot, error);
}
