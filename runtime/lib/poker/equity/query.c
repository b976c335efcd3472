/* Checks the cards and ranges of a query, and trims the ranges to what can be dealt. */
#include "poker/equity/query.h"

#include <stdlib.h>

#include "error.h"
#include "poker/equity/feasible.h"
#include "poker/equity/known_cards.h"
#include "poker/equity/pooled_seats.h"
#include "poker/range/range.h"

static const ct_range *range_of(const ct_spot *spot, unsigned player) {
    return spot->query->players[ct_spot_place(spot, player)];
}

static ct_status find_players(ct_spot *spot, ct_error *error) {
    const ct_equity_query *query = spot->query;
    if (query->player_count < 2 || query->player_count > CT_SEATS)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "equity takes 2 to %d players, not %zu", CT_SEATS,
                       query->player_count);
    for (unsigned place = 0; place < query->player_count; place++) {
        if (!query->players[place])
            continue;
        spot->seats[spot->player_count++].number = place + 1;
        spot->by_combo |= query->by_combo[place] || query->combo_errors[place];
        spot->combo_errors |= query->combo_errors[place] != NULL;
    }
    if (spot->player_count < 2)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "equity takes 2 or more players, but %s%s",
                       spot->player_count ? "only one seat has cards" : "every seat is empty",
                       spot->evaluator->rules->shape.community
                           ? ""
                           : "; a player with no known cards is random");
    return CT_OK;
}

static ct_status read_cards(const ct_evaluator *evaluator, const uint8_t *cards, size_t count,
                            const char *place, uint64_t *mask, ct_error *error) {
    *mask = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t card = evaluator->tables.lookup.cards[cards[i]][1];
        if (cards[i] >= CT_CARDS)
            return CT_FAIL(error, CT_ERR_INVALID_HAND, "%u, %s, is not a card: cards run to 51",
                           cards[i], place);
        if (!card)
            return CT_FAIL(error, CT_ERR_INVALID_HAND, "%s, %s, is not in the %s deck",
                           ct_card_name(cards[i]), place, evaluator->rules->name);
        if (*mask & card)
            return CT_FAIL(error, CT_ERR_INVALID_HAND, "%s is repeated %s", ct_card_name(cards[i]),
                           place);
        *mask |= card;
    }
    return CT_OK;
}

static ct_status check_board_count(const ct_rules *rules, size_t count, ct_error *error) {
    if (count == 0 || (count >= rules->shape.min_board && count <= rules->shape.max_board))
        return CT_OK;
    if (rules->shape.community)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "a board has 0, 3, 4 or 5 cards, not %zu", count);
    return CT_FAIL(error, CT_ERR_ARGUMENT, "a board does not apply to %s%s", rules->name,
                   rules->shape.max_board ? ", but for one shared card" : "");
}

static ct_status read_board_and_dead(ct_spot *spot, ct_error *error) {
    const ct_equity_query *query = spot->query;
    const ct_evaluator *evaluator = spot->evaluator;
    uint64_t board;
    ct_status status = check_board_count(evaluator->rules, query->board_count, error);
    if (status == CT_OK)
        status =
            read_cards(evaluator, query->board, query->board_count, "on the board", &board, error);
    if (status == CT_OK)
        status = read_cards(evaluator, query->dead, query->dead_count, "among the dead cards",
                            &spot->dead, error);
    if (status != CT_OK)
        return status;
    if (board & spot->dead)
        return CT_FAIL(error, CT_ERR_INVALID_HAND, "%s is repeated: it is on the board and dead",
                       ct_card_name(ct_first_card(board & spot->dead)));
    spot->board =
        ct_sum_add(&evaluator->tables.lookup, CT_EMPTY_SUM, query->board, query->board_count);
    spot->missing = CT_FULL_BOARD - (unsigned)query->board_count;
    spot->free = evaluator->deck & ~board & ~spot->dead;
    return CT_OK;
}

/* The two short decks differ only in how hands rank, so they share their ranges. */
static bool fits_game(const ct_range *range, const ct_rules *rules) {
    const ct_rules *own = &CT_GAMES[range->game];
    return own->lowest_rank == rules->lowest_rank && own->shape.max_hole == rules->shape.max_hole &&
           own->shape.community;
}

static ct_status count_hole_cards(ct_spot *spot, ct_error *error) {
    const ct_rules *rules = spot->evaluator->rules;
    size_t width = 0;
    for (unsigned first = 0, player = 0; player < spot->player_count; player++) {
        const ct_range *range = range_of(spot, player);
        if (!fits_game(range, rules))
            return CT_FAIL(error, CT_ERR_ARGUMENT, "player %u has a range for %s, not for %s",
                           spot->seats[player].number, ct_game_name(range->game), rules->name);
        size_t own = range->cards_per_combo ? range->cards_per_combo : range->size_asked;
        if (!width) {
            width = own;
            first = player;
        } else if (own && own != width) {
            return CT_FAIL(error, CT_ERR_ARGUMENT,
                           "player %u has %zu hole cards, but player %u has %zu",
                           spot->seats[player].number, own, spot->seats[first].number, width);
        }
    }
    spot->hole_count = width ? (unsigned)width : rules->shape.min_hole;

    unsigned left = (unsigned)__builtin_popcountll(spot->free);
    unsigned needed = spot->player_count * spot->hole_count + spot->missing;
    if (needed > left)
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE,
                       "%u players%s need %u cards, but the deck has only %u left",
                       spot->player_count, spot->missing ? " and the board" : "", needed, left);
    spot->spare = left - spot->player_count * spot->hole_count;
    return CT_OK;
}

/* `combos` may be the seat's own. */
static void keep_combos(ct_equity_seat *seat, const ct_combo *combos, size_t count,
                        uint64_t allowed) {
    size_t kept = 0;
    uint64_t cards = 0;
    for (size_t i = 0; i < count; i++) {
        if (combos[i].mask & ~allowed)
            continue;
        cards |= combos[i].mask;
        seat->combos[kept++] = combos[i];
    }
    seat->count = kept;
    seat->cards = cards;
}

static ct_status explain_empty(const ct_spot *spot, unsigned player, ct_error *error) {
    const ct_range *range = range_of(spot, player);
    if (range->count == 0)
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "player %u has an empty range",
                       spot->seats[player].number);
    uint64_t cards = 0;
    for (size_t i = 0; i < range->count; i++)
        cards |= range->combos[i].mask;
    uint64_t shown = cards & spot->board[1], dead = cards & spot->dead;
    if (range->count == 1)
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "%s is repeated: player %u holds it, and it is %s",
                       ct_card_name(ct_first_card(shown ? shown : dead)),
                       spot->seats[player].number, shown ? "on the board" : "dead");
    return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "player %u's range is empty: %s every combo",
                   spot->seats[player].number,
                   !dead    ? "the board blocks"
                   : !shown ? "the dead cards block"
                            : "the board and the dead cards block");
}

static ct_status seat_players(ct_spot *spot, ct_error *error) {
    size_t total = 1; /* the first combo is kept for list_last_hand */
    for (unsigned player = 0; player < spot->player_count; player++)
        total += range_of(spot, player)->set.size ? 0 : range_of(spot, player)->count;
    ct_combo *room = spot->storage = malloc(total * sizeof *room);
    if (!room)
        return CT_ERR_MEMORY;
    room++;
    for (unsigned player = 0; player < spot->player_count; player++) {
        const ct_range *range = range_of(spot, player);
        ct_equity_seat *seat = &spot->seats[player];
        if (range->cards_per_combo == 0 || range->set.size)
            continue;
        seat->combos = room;
        keep_combos(seat, range->combos, range->count, spot->free);
        if (seat->count == 0)
            return explain_empty(spot, player, error);
        room += seat->count;
    }
    return CT_OK;
}

/* Takes each known hand out of the deck and the other ranges, which may leave more hands known. */
static void remove_known_hands(ct_spot *spot) {
    for (uint64_t before = 0; before != spot->free;) {
        before = spot->free;
        for (unsigned player = 0; player < spot->player_count; player++) {
            ct_equity_seat *seat = &spot->seats[player];
            if (seat->count > 1 && seat->cards & ~spot->free)
                keep_combos(seat, seat->combos, seat->count, spot->free);
            if (seat->count == 1)
                spot->free &= ~seat->cards;
        }
    }
    ct_spot_list_free_cards(spot);
}

/* An exact method reads a list of combos, which is not worth making if it could not be run. */
static size_t most_listed(const ct_equity_query *query) {
    if (query->method == CT_EQUITY_SAMPLED || query->samples || query->target_error > 0)
        return 0;
    return query->method == CT_EQUITY_EXACT ? SIZE_MAX : 1 << 20;
}

/* Omaha ranges are trimmed once the known hands are out. One that is left with a single hand is
 * known too, and then the others start again. */
static ct_status seat_pooled_players(ct_spot *spot, ct_error *error) {
    for (unsigned player = 0; player < spot->player_count;) {
        const ct_range *range = range_of(spot, player);
        ct_equity_seat *seat = &spot->seats[player++];
        if (!range->set.size || seat->count == 1)
            continue;
        ct_pooled_seat_close(seat);
        ct_status status = ct_pooled_seat_open(seat, &range->set, spot->free,
                                               ct_choose(spot->free_count, spot->hole_count),
                                               most_listed(spot->query));
        if (status != CT_OK)
            return status;
        if (seat->pool.hands && seat->count == 0)
            return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "player %u%s", seat->number,
                           range->count ? "'s range is empty: the known cards block every combo"
                                        : " has an empty range");
        if (seat->count == 1) {
            spot->free &= ~seat->cards;
            ct_spot_list_free_cards(spot);
            player = 0;
        }
    }
    return ct_pooled_check_feasible(spot->seats, spot->player_count, error);
}

/* A player who takes any hand has a known one when only so many cards are left. */
static void list_last_hand(ct_spot *spot) {
    static const uint8_t DOWNWARDS[CT_MAX_HOLE_CARDS] = {5, 4, 3, 2, 1, 0};
    for (unsigned player = 0; player < spot->player_count; player++) {
        ct_equity_seat *seat = &spot->seats[player];
        if (seat->combos || spot->free_count != spot->hole_count)
            continue;
        seat->combos = spot->storage;
        *seat->combos = ct_spot_cards_at(spot, DOWNWARDS + CT_MAX_HOLE_CARDS - spot->hole_count,
                                         spot->hole_count);
        seat->count = 1;
        seat->cards = spot->free;
        spot->free = spot->free_count = 0;
    }
}

static void scale_weights(ct_equity_seat *seat) {
    double heaviest = 0, lightest = 1;
    for (size_t i = 0; i < seat->count; i++) {
        double weight = seat->combos[i].weight;
        heaviest = weight > heaviest ? weight : heaviest;
        lightest = weight < lightest ? weight : lightest;
    }
    for (size_t i = 0; heaviest != 1 && i < seat->count; i++)
        seat->combos[i].weight /= heaviest;
    seat->lightest = lightest / heaviest;
}

static bool are_twins(const ct_equity_seat *a, const ct_equity_seat *b) {
    if (a->count != b->count || a->cards != b->cards || a->lightest != b->lightest)
        return false;
    for (size_t i = 0; a->combos && b->combos && i < a->count; i++)
        if (a->combos[i].mask != b->combos[i].mask || a->combos[i].weight != b->combos[i].weight)
            return false;
    return true;
}

static void describe_seats(ct_spot *spot) {
    size_t every_hand = ct_choose(spot->free_count, spot->hole_count);
    for (unsigned player = 0; player < spot->player_count; player++) {
        ct_equity_seat *seat = &spot->seats[player];
        seat->lightest = 1;
        if (seat->combos) {
            scale_weights(seat);
        } else if (!seat->pool.count) {
            seat->count = every_hand;
            seat->cards = spot->free;
        }
        seat->complete = seat->count == every_hand && seat->cards == spot->free;
        while (spot->pots.last_pot[seat->twin] != spot->pots.last_pot[player] ||
               !are_twins(&spot->seats[seat->twin], seat))
            seat->twin++;
    }
}

ct_status ct_spot_open(ct_spot *spot, const ct_evaluator *evaluator, const ct_equity_query *query,
                       ct_error *error) {
    *spot = (ct_spot){.evaluator = evaluator, .query = query};
    ct_status status = find_players(spot, error);
    if (status == CT_OK)
        status = read_board_and_dead(spot, error);
    if (status == CT_OK)
        status = ct_spot_pots_open(&spot->pots, query, spot->seats, spot->player_count, error);
    if (status == CT_OK && !evaluator->rules->shape.community)
        return ct_seat_known_cards(spot, error);
    if (status == CT_OK)
        status = count_hole_cards(spot, error);
    if (status == CT_OK)
        status = seat_players(spot, error);
    if (status == CT_OK)
        status = ct_check_feasible(
            spot->seats, spot->player_count,
            ct_choose((size_t)__builtin_popcountll(spot->free), spot->hole_count), error);
    if (status != CT_OK)
        return status;
    remove_known_hands(spot);
    if (spot->hole_count > 2)
        status = seat_pooled_players(spot, error);
    if (status != CT_OK)
        return status;
    list_last_hand(spot);
    describe_seats(spot);
    if (spot->by_combo && spot->hole_count > 2)
        return CT_FAIL(error, CT_ERR_UNSUPPORTED, "equity by combo is for two hole cards");
    return CT_OK;
}

void ct_spot_close(ct_spot *spot) {
    for (unsigned player = 0; player < spot->player_count; player++)
        ct_pooled_seat_close(&spot->seats[player]);
    free(spot->storage);
}
