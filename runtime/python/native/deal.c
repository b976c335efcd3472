/* Building a deal, saying what is wrong with it, and ranking it. */
#include "deal.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 3))) static bool fail(ct_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

static bool fail_too_many(ct_error *error) {
    return fail(error, "there are more cards than a deck holds");
}

static void grow(deal *row, size_t count) {
    row->card_count += count;
    row->sizes[row->group_count - 1] += count;
}

bool deal_begin_group(deal *row, ct_error *error) {
    if (row->group_count == MAX_GROUPS)
        return fail(error, "there are more than %d players", CT_SHOWDOWN_MAX_PLAYERS);
    row->sizes[row->group_count++] = 0;
    return true;
}

bool deal_add_cards(deal *row, const uint8_t *cards, size_t count, ct_error *error) {
    if (count > DECK_SIZE - row->card_count)
        return fail_too_many(error);
    memcpy(row->cards + row->card_count, cards, count);
    grow(row, count);
    return true;
}

bool deal_add_names(deal *row, const char *text, size_t length, ct_error *error) {
    size_t count;
    ct_status status = ct_cards_parse(text, length, row->cards + row->card_count,
                                      DECK_SIZE - row->card_count, &count, error);
    grow(row, count);
    return status == CT_ERR_ARGUMENT ? fail_too_many(error) : status == CT_OK;
}

bool deal_add_line(deal *row, const char *text, size_t length, ct_error *error) {
    for (const char *end = text + length;;) {
        const char *bar = memchr(text, '|', (size_t)(end - text));
        if (!deal_begin_group(row, error) ||
            !deal_add_names(row, text, (size_t)((bar ? bar : end) - text), error))
            return false;
        if (!bar)
            return true;
        text = bar + 1;
    }
}

static bool has_size(const char *what, size_t size, size_t fewest, size_t most, ct_error *error) {
    if (size >= fewest && size <= most)
        return true;
    const char *plural = size == 1 ? "" : "s";
    if (fewest == most)
        return fail(error, "%s has %zu card%s, and needs %zu", what, size, plural, most);
    return fail(error, "%s has %zu card%s, and needs %zu to %zu", what, size, plural, fewest, most);
}

bool deal_fits_hand(ct_game game, const deal *row, ct_error *error) {
    if (row->group_count > 2)
        return fail(error, "a row holds one board and one hand; showdown compares several");
    if (game != CT_OMAHA)
        return has_size("the hand", row->card_count, 5, 7, error);
    if (row->group_count != 2)
        return fail(error, "an Omaha hand needs a board: pass board=, or write BOARD | HOLE");
    return has_size("the board", row->sizes[0], 3, 5, error) &&
           has_size("the hole", row->sizes[1], 4, 6, error);
}

bool deal_fits_showdown(ct_game game, const deal *row, ct_error *error) {
    if (row->group_count < 3)
        return fail(error, "a showdown needs at least 2 players: BOARD | HOLE | HOLE");
    bool has_board = game == CT_OMAHA || row->sizes[0] > 0;
    if (has_board && !has_size("the board", row->sizes[0], 3, 5, error))
        return false;
    size_t fewest = game == CT_OMAHA ? 4 : has_board ? 2 : 5;
    size_t most = game == CT_OMAHA ? 6 : has_board ? 2 : 7;
    for (size_t group = 1; group < row->group_count; group++) {
        if (row->sizes[group] >= fewest && row->sizes[group] <= most)
            continue;
        char who[64];
        snprintf(who, sizeof who, "%splayer %zu of %zu", has_board ? "" : "with no board, ", group,
                 row->group_count - 1);
        return has_size(who, row->sizes[group], fewest, most, error);
    }
    return true;
}

bool deal_has_sound_cards(ct_game game, const deal *row, ct_error *error) {
    uint8_t lowest = ct_game_lowest_card(game);
    uint64_t seen = 0;
    for (size_t i = 0; i < row->card_count; i++) {
        uint8_t card = row->cards[i];
        if (card < lowest || card >= DECK_SIZE)
            return fail(error, "'%s' is not in the %s deck", ct_card_name(card),
                        ct_game_name(game));
        if (seen >> card & 1)
            return fail(error, "'%s' is a repeated card", ct_card_name(card));
        seen |= UINT64_C(1) << card;
    }
    return true;
}

size_t deal_board_size(ct_game game, const deal *row) {
    return game == CT_OMAHA ? row->sizes[0] : 0;
}

bool deal_rank(const ct_evaluator *evaluator, const deal *row, uint16_t *rank, ct_error *error) {
    ct_game game = ct_evaluator_game(evaluator);
    if (!deal_fits_hand(game, row, error))
        return false;
    if (game == CT_OMAHA)
        ct_rank_holes(evaluator, row->cards, row->sizes[0], row->cards + row->sizes[0],
                      row->sizes[1], 1, rank);
    else
        *rank = ct_rank(evaluator, row->cards, row->card_count);
    return *rank != CT_RANK_INVALID || deal_has_sound_cards(game, row, error);
}

/* Player by player, because they may hold different numbers of cards. */
bool deal_showdown(const ct_evaluator *evaluator, const deal *row, uint16_t *ranks,
                   uint32_t *winners, ct_error *error) {
    ct_game game = ct_evaluator_game(evaluator);
    *winners = 0;
    if (!deal_fits_showdown(game, row, error) || !deal_has_sound_cards(game, row, error))
        return false;
    const uint8_t *hole = row->cards + row->sizes[0];
    uint16_t best = CT_RANK_INVALID;
    for (size_t player = 0; player < row->group_count - 1; player++) {
        size_t size = row->sizes[player + 1];
        ct_rank_holes(evaluator, row->cards, row->sizes[0], hole, size, 1, &ranks[player]);
        hole += size;
        if (ranks[player] < best) {
            best = ranks[player];
            *winners = 0;
        }
        *winners |= (uint32_t)(ranks[player] == best) << player;
    }
    return true;
}
