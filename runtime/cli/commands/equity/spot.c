#include "commands/equity/spot.h"

#include <stdlib.h>

#include "hints.h"

static size_t size_named(const equity_spot *spot, ct_span text) {
    char room[2 * DECK_CARDS];
    text = player_rank_first(spot->game, text, room);
    return ct_range_hole_cards(spot->game, text.text, text.length);
}

void spot_note_size(equity_spot *spot, ct_span text) {
    if (!spot->known_hole_cards)
        spot->known_hole_cards = size_named(spot, text);
}

bool spot_add_player(equity_spot *spot, ct_span name, ct_span text, ct_error *error) {
    size_t seat = spot->query.player_count;
    if (seat == CT_EQUITY_MAX_PLAYERS)
        return fail(error, "too many players: the limit is %d", CT_EQUITY_MAX_PLAYERS);
    ct_error reason;
    /* A file with nothing in it is more likely a mistake than a seat that folded. */
    ct_range_options options = {.size = sizeof options,
                                .empty_seat = name.text == text.text,
                                .hole_cards = spot->hole_cards};
    if (!spot->hole_cards && spot->known_hole_cards && !size_named(spot, text))
        options.hole_cards = spot->known_hole_cards;
    char room[2 * DECK_CARDS];
    ct_span range = player_rank_first(spot->game, text, room);
    if (ct_range_parse_with(spot->game, range.text, range.length, &options, &spot->ranges[seat],
                            &reason) != CT_OK) {
        if (range.text == text.text)
            hint_at_notation(text, &reason);
        return fail(error, "player %zu: %s", seat + 1, reason.message);
    }
    spot->players[seat] = name;
    if (spot->by_hand) {
        spot->query.by_combo[seat] = reallocate(NULL, CT_COMBOS * sizeof(ct_combo_equity));
        spot->query.combo_errors[seat] = reallocate(NULL, CT_COMBOS * sizeof(double));
    }
    if (spot->by_card)
        spot->query.by_card[seat] = reallocate(NULL, DECK_CARDS * sizeof(ct_card_equity));
    spot->query.player_count++;
    return true;
}

bool spot_solve(equity_spot *spot, const ct_evaluator *evaluator, ct_error *error) {
    spot->query.players = (const ct_range *const *)spot->ranges;
    spot->query.board = spot->board.cards;
    spot->query.board_count = spot->board.count;
    spot->query.stakes = spot->stakes.amounts;
    spot->query.stake_count = spot->stakes.count;
    spot->result.size = sizeof spot->result;
    ct_status status = ct_equity(evaluator, &spot->query, &spot->result, error);
    spot->interrupted = status == CT_ERR_CANCELLED;
    if (spot->interrupted)
        return spot->result.deals > 0 || fail(error, "interrupted before there was an answer");
    return status == CT_OK;
}

void spot_free(equity_spot *spot) {
    for (size_t i = 0; i < spot->query.player_count; i++) {
        ct_range_free(spot->ranges[i]);
        free(spot->query.by_card[i]);
        free(spot->query.by_combo[i]);
        free(spot->query.combo_errors[i]);
    }
}

static int best_first(const void *left, const void *right) {
    const hand_result *a = left, *b = right;
    if (a->is.equity != b->is.equity)
        return a->is.equity < b->is.equity ? 1 : -1;
    return memcmp(b->cards, a->cards, sizeof a->cards);
}

size_t spot_hands(const equity_spot *spot, size_t player, hand_result hands[CT_COMBOS]) {
    const ct_combo_equity *combo = spot->query.by_combo[player];
    const double *error = spot->query.combo_errors[player];
    size_t count = 0;
    for (int high = 1; high < DECK_CARDS; high++)
        for (int low = 0; low < high; low++, combo++, error++)
            if (combo->frequency > 0)
                hands[count++] = (hand_result){{(uint8_t)high, (uint8_t)low}, *combo, *error};
    qsort(hands, count, sizeof *hands, best_first);
    return count;
}
