/* One deal as it was written: reading it, checking its cards, and saying what its groups are. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "cards.h"
#include "error.h"
#include "games.h"

_Static_assert(sizeof((ct_deal *)0)->cards == CT_CARDS, "a deal has room for a whole deck");

static ct_status fail_too_many_cards(ct_error *error) {
    return CT_FAIL(error, CT_ERR_ARGUMENT, "there are more cards than a deck holds");
}

ct_status ct_deal_add(ct_deal *deal, const uint8_t *cards, size_t count, ct_error *error) {
    if (deal->group_count >= sizeof deal->sizes)
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "too many groups of cards: the limit is a board and %d players",
                       CT_SHOWDOWN_MAX_PLAYERS);
    if (count > CT_CARDS || deal->card_count + count > CT_CARDS)
        return fail_too_many_cards(error);
    if (deal->group_count == 0)
        deal->kept_groups = 0;
    if (count > 0)
        memcpy(deal->cards + deal->card_count, cards, count);
    deal->card_count += count;
    deal->sizes[deal->group_count++] = (uint8_t)count;
    return CT_OK;
}

ct_status ct_deal_parse_as(ct_notation notation, ct_deal *deal, const char *text, size_t length,
                           ct_error *error) {
    if (!ct_notation_name(notation))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the notation of the cards is unknown");
    for (;;) {
        const char *bar = length ? memchr(text, '|', length) : NULL;
        size_t group_length = bar ? (size_t)(bar - text) : length, count = 0;
        ct_status status = ct_deal_add(deal, NULL, 0, error);
        if (status != CT_OK)
            return status;
        bool has_mark = false;
        status =
            ct_group_parse(notation, (ct_span){text, group_length}, deal->cards + deal->card_count,
                           CT_CARDS - deal->card_count, &count, &has_mark, error);
        if (has_mark)
            deal->kept_groups = deal->group_count;
        deal->card_count += deal->sizes[deal->group_count - 1] = (uint8_t)count;
        if (status != CT_OK || !bar)
            return status == CT_ERR_ARGUMENT ? fail_too_many_cards(error) : status;
        text = bar + 1;
        length -= group_length + 1;
    }
}

ct_status ct_deal_parse(ct_deal *deal, const char *text, size_t length, ct_error *error) {
    return ct_deal_parse_as(CT_RANK_FIRST, deal, text, length, error);
}

ct_status ct_cards_check(ct_game game, const uint8_t *cards, size_t count, ct_error *error) {
    uint8_t lowest = ct_game_lowest_card(game);
    uint64_t seen = 0;
    for (size_t i = 0; i < count; seen |= UINT64_C(1) << cards[i++]) {
        if (cards[i] >= CT_CARDS)
            return CT_FAIL(error, CT_ERR_INVALID_HAND,
                           "byte %u is not a card: cards run from 0 to 51", cards[i]);
        if (cards[i] < lowest)
            return CT_FAIL(error, CT_ERR_INVALID_HAND,
                           "'%s' is not in the short deck, which runs from six to ace",
                           ct_card_name(cards[i]));
        if (seen >> cards[i] & 1)
            return CT_FAIL(error, CT_ERR_INVALID_HAND, "'%s' is a repeated card",
                           ct_card_name(cards[i]));
    }
    return CT_OK;
}

static bool has_size(const char *what, unsigned size, unsigned fewest, unsigned most,
                     ct_error *error) {
    if (size >= fewest && size <= most)
        return true;
    const char *plural = size == 1 ? "" : "s";
    if (fewest == most)
        return CT_FAIL(error, false, "%s has %u card%s; it needs %u", what, size, plural, most);
    return CT_FAIL(error, false, "%s has %u card%s; it needs %u to %u", what, size, plural, fewest,
                   most);
}

static bool has_board(const ct_game_shape *shape, const ct_deal *deal, ct_error *error) {
    if (!shape->community && deal->sizes[0] > shape->max_board)
        return CT_FAIL(
            error, false,
            "a board%s does not apply to this game: start with a bar, as in | HAND | HAND",
            shape->max_board ? " of more than one card" : "");
    return has_size("the board", deal->sizes[0], shape->min_board, shape->max_board, error);
}

static bool split_after_board(ct_deal *deal, unsigned board_size) {
    deal->group_count = 2;
    deal->sizes[0] = (uint8_t)board_size;
    deal->sizes[1] = (uint8_t)(deal->card_count - board_size);
    return true;
}

/* Bars may also split one hand into streets or single cards. */
static bool has_several_players(const ct_game_shape *shape, const ct_deal *deal) {
    unsigned players = 0;
    for (unsigned group = 1; group < deal->group_count; group++)
        players += deal->sizes[group] >= shape->min_hole;
    return players > 1;
}

static bool arrange_on_board(const ct_game_shape *shape, const ct_deal *deal, ct_error *error) {
    if (deal->group_count != 2)
        return CT_FAIL(error, false,
                       "give the board apart from the hole cards: write BOARD | HOLE");
    return has_board(shape, deal, error) &&
           has_size("the hole", deal->sizes[1], shape->min_hole, shape->max_hole, error);
}

/* Where any cards may play, it does not matter which of them are on the board. */
static bool arrange_hand(const ct_game_shape *shape, ct_deal *deal, ct_error *error) {
    if (deal->group_count > 2 && has_several_players(shape, deal))
        return CT_FAIL(error, false, "a row holds one hand; showdown compares several");
    if (deal->group_count == 2 && deal->kept_groups == 2 && deal->sizes[1] == 0)
        return CT_FAIL(error, false, "the seat is empty, so there is no hand");
    if (shape->max_hand)
        return has_size("the hand", deal->card_count, shape->min_hand, shape->max_hand, error) &&
               split_after_board(deal, 0);
    if (deal->group_count != 2)
        return CT_FAIL(error, false, "an Omaha hand needs a board: write BOARD | HOLE");
    return arrange_on_board(shape, deal, error);
}

static bool arrange_showdown(const ct_game_shape *shape, ct_deal *deal, ct_error *error) {
    enum { BOARD_AND_TWO_SEATS = 3 };
    unsigned groups = deal->group_count, players = 0;
    while (groups > BOARD_AND_TWO_SEATS && groups > deal->kept_groups &&
           deal->sizes[groups - 1] == 0)
        groups--;
    for (unsigned seat = 1; seat < groups; seat++)
        players += deal->sizes[seat] > 0;
    if (!shape->community && players > 0 && deal->sizes[0] > 0 && !has_board(shape, deal, error))
        return false;
    if (groups < BOARD_AND_TWO_SEATS)
        return CT_FAIL(error, false,
                       "a showdown needs at least 2 players: BOARD | HOLE | HOLE, or with no "
                       "board, | HAND | HAND");
    if (players == 0)
        return CT_FAIL(error, false, "no seat has cards, so nobody can win");
    bool on_board = deal->sizes[0] > 0 || !shape->max_hand;
    if (on_board && !has_board(shape, deal, error))
        return false;
    unsigned fewest = on_board ? shape->min_hole : shape->min_hand;
    unsigned most = on_board ? shape->max_hole : shape->max_hand;
    for (unsigned player = 1; player < groups; player++) {
        if (deal->sizes[player] == 0 || has_size("", deal->sizes[player], fewest, most, NULL))
            continue;
        char who[48];
        snprintf(who, sizeof who, "%splayer %u", on_board ? "" : "with no board, ", player);
        return has_size(who, deal->sizes[player], fewest, most, error);
    }
    deal->group_count = (uint8_t)groups;
    return true;
}

/* As in the contest's input, a whole board and a player's hole cards need no bar. */
static bool arrange_nuts(ct_game game, const ct_game_shape *shape, ct_deal *deal, ct_error *error) {
    if (deal->group_count > 2)
        return CT_FAIL(error, false, "a deal is BOARD | KNOWN CARDS, with one bar");
    if (deal->group_count < 2)
        return has_size("a deal that is not written BOARD | KNOWN CARDS", deal->card_count,
                        shape->max_board + shape->min_hole, shape->max_board + shape->max_hole,
                        error) &&
               split_after_board(deal, shape->max_board);
    if (deal->card_count + 2 + ct_game_lowest_card(game) > CT_CARDS)
        return CT_FAIL(error, false,
                       "fewer than two cards are unseen, so there can be no opponent");
    return has_board(shape, deal, error);
}

ct_status ct_deal_arrange(ct_game game, ct_deal_form form, ct_deal *deal, ct_error *error) {
    const ct_game_shape *shape = ct_game_shape_of(game);
    if (!shape || (unsigned)form > CT_DEAL_ON_BOARD)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the game or the form of deal is unknown");
    if (form == CT_DEAL_NUTS && !shape->community)
        return CT_FAIL(error, CT_ERR_UNSUPPORTED,
                       "finding the nuts does not apply to %s, which has no flop",
                       ct_game_name(game));
    bool fits = form == CT_DEAL_HAND       ? arrange_hand(shape, deal, error)
                : form == CT_DEAL_ON_BOARD ? arrange_on_board(shape, deal, error)
                : form == CT_DEAL_SHOWDOWN ? arrange_showdown(shape, deal, error)
                                           : arrange_nuts(game, shape, deal, error);
    return fits ? CT_OK : CT_ERR_ARGUMENT;
}
