/* Builds the machines of single hands by trying every card on rounds from round.h. */
#include "seats.h"

#include <string.h>

_Static_assert(CT_SEAT_MOVES <= UINT16_MAX, "a move fits in 16 bits");

typedef struct builder {
    const ct_blackjack *game;
    ct_seat_machine *machine;
    unsigned finished_count;
    ct_question_list questions;
} builder;

static ct_hand_total total_in_row(unsigned row) {
    bool soft = row >= CT_SOFT_ROWS;
    return (ct_hand_total){(uint8_t)(soft ? row - CT_SOFT_ROWS + 12 : row - CT_HARD_ROWS + 4),
                           soft};
}

static void lead_to_itself(uint16_t *moves, unsigned move) {
    for (unsigned card = 0; card < CT_VALUES; card++)
        moves[move + card] = (uint16_t)move;
}

/* ---- The dealer ---- */

static uint16_t dealer_move(ct_hand_total hand, bool second_card, bool h17) {
    unsigned row = ct_busted(hand)                   ? CT_DEALER_BUST
                   : second_card && hand.total == 21 ? CT_DEALER_NATURAL
                   : ct_dealer_draws(hand, h17)      ? CT_DEALER_TOTAL_ROWS + ct_total_row(hand)
                                                     : hand.total - 17U;
    return (uint16_t)(row * CT_ROW);
}

void ct_dealer_moves_fill(uint16_t moves[CT_DEALER_ROWS * CT_ROW], bool h17) {
    for (unsigned result = 0; result < CT_DEALER_RESULTS; result++)
        lead_to_itself(moves, result * CT_ROW);
    for (unsigned row = CT_DEALER_UP_ROWS; row < CT_DEALER_ROWS; row++) {
        bool alone = row < CT_DEALER_TOTAL_ROWS;
        ct_hand_total hand =
            alone ? ct_total_of(row - CT_DEALER_UP_ROWS) : total_in_row(row - CT_DEALER_TOTAL_ROWS);
        for (unsigned card = 0; card < CT_VALUES; card++)
            moves[row * CT_ROW + card] = dealer_move(ct_total_add(hand, card), alone, h17);
    }
}

/* ---- A player ---- */

static uint16_t finish(builder *build, ct_round round) {
    const ct_blackjack_rules *rules = &build->game->rules;
    ct_finished_hand hand = {.surrendered = round.surrendered};
    if (round.contested)
        hand.needs = CT_NEEDS_TOTAL;
    else if (rules->no_hole_card && ct_natural_matters(rules, &round))
        hand.needs = CT_NEEDS_SECOND_CARD;
    for (unsigned result = 0; result < CT_DEALER_RESULTS; result++) {
        round.dealer_natural = result == CT_DEALER_NATURAL;
        round.dealer.total = (uint8_t)(round.dealer_natural ? 21 : 17 + result);
        hand.ticks[result] = (int16_t)ct_hand_net(build->game, &round, round.current);
    }
    ct_finished_hand *known = build->machine->finished;
    unsigned number = 0;
    while (number < build->finished_count && memcmp(&known[number], &hand, sizeof hand) != 0)
        number++;
    if (number == CT_MAX_FINISHED_HANDS)
        return CT_SEAT_GIVES_UP;
    known[number] = hand;
    build->finished_count += number == build->finished_count;
    return (uint16_t)(number * CT_ROW);
}

static uint16_t move_at(void *context, ct_round round, ct_count_query *query) {
    builder *build = context;
    if (round.phase == CT_SURRENDER_DECISION || round.phase == CT_PLAY_DECISION) {
        ct_action action = ct_decide(build->game, &round, query);
        /* The refund of all bets but one is not a sum over the split hands. */
        if (action == CT_SPLIT)
            return build->game->rules.original_bets_only && round.up >= CT_TEN_VALUE
                       ? CT_SEAT_GIVES_UP
                       : CT_SEAT_SPLITS;
        ct_round_act(&build->game->rules, &round, action);
    }
    if (round.phase != CT_PLAYER_CARD)
        return finish(build, round);
    ct_player_hand player = round.hands[round.current];
    return (uint16_t)ct_seat_move(round.up, (player.doubled ? CT_DOUBLE_ROWS : CT_HIT_ROWS) +
                                                ct_total_row(player.hand));
}

/* The round that waits for the row's card. */
static ct_round round_in_row(const ct_blackjack *game, unsigned up, unsigned row) {
    ct_round round = {0};
    ct_round_take(game, &round, CT_FIRST_CARD, row < CT_HIT_ROWS ? row % CT_VALUES : 0);
    ct_round_take(game, &round, CT_UP_CARD, up);
    if (row < CT_SPLIT_ROWS)
        return round;
    if (row < CT_HIT_ROWS) {
        round.splits = round.current =
            (uint8_t)(row < CT_LAST_SPLIT_ROWS ? 1 : game->rules.max_hands - 1);
        ct_start_hand(&round);
    } else {
        round.hands[0] = (ct_player_hand){total_in_row((row - CT_HIT_ROWS) % CT_TOTAL_ROWS),
                                          row >= CT_DOUBLE_ROWS};
        round.cards = 2;
        round.phase = CT_PLAYER_CARD;
    }
    return round;
}

/* Passes over what the table does for all seats at once: the hole card, insurance and the peek. */
static void finish_deal(const ct_blackjack *game, ct_round *round, bool before_peek) {
    unsigned natural = round->up == CT_ACE_VALUE ? CT_TEN_VALUE : CT_ACE_VALUE;
    if (round->phase == CT_HOLE_CARD)
        ct_round_take(game, round, CT_HOLE_CARD, before_peek ? natural : 0);
    if (round->phase == CT_INSURANCE_DECISION)
        ct_round_act(&game->rules, round, CT_DECLINE);
    if (round->phase == CT_SURRENDER_DECISION && !before_peek)
        ct_round_act(&game->rules, round, CT_PLAY_ON);
}

static void fill_row(builder *build, unsigned up, unsigned row) {
    ct_round before = round_in_row(build->game, up, row);
    for (unsigned card = 0; card < CT_VALUES; card++) {
        ct_round round = before;
        ct_round_take(build->game, &round, round.phase, card);
        finish_deal(build->game, &round, row < CT_OPENING_ROWS);
        build->machine->moves[ct_seat_move(up, row) + card] =
            ct_move_by_count(&build->questions, build->game, &round);
    }
}

void ct_seat_machine_fill(ct_seat_machine *machine, const ct_blackjack *game) {
    builder build = {.game = game, .machine = machine};
    build.questions = (ct_question_list){.questions = machine->questions,
                                         .room = CT_MAX_SEAT_QUESTIONS,
                                         .first_move = CT_SEAT_QUESTION,
                                         .move_step = CT_ROW,
                                         .no_room = CT_SEAT_GIVES_UP,
                                         .move_at = move_at,
                                         .context = &build};
    for (unsigned up = 0; up < CT_VALUES; up++) {
        bool peeks = up >= CT_TEN_VALUE && !game->rules.no_hole_card;
        for (unsigned row = peeks ? CT_BEFORE_PEEK_ROWS : CT_OPENING_ROWS;
             row < CT_ROWS_PER_UP_CARD; row++)
            fill_row(&build, up, row);
    }
    for (unsigned move = 0; move < CT_SEAT_QUESTION + build.questions.count * CT_ROW;
         move += CT_ROW)
        lead_to_itself(machine->moves, move);
}
