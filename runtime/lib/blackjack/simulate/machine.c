/* Builds the state machine by trying every card on every round that round.h can reach. */
#include "machine.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS = 16384 }; /* a power of two that leaves the hash table at most 40% full */

typedef struct builder {
    ct_machine *machine;
    unsigned state_count;
    ct_question_list questions;
    ct_round rounds[CT_MAX_STATES];
    uint16_t slots[SLOTS]; /* a hash table of states; 0 is free */
} builder;

/* Drops what can no longer matter, so that more rounds share a state. */
static void forget(ct_round *round) {
    ct_player_hand *player = &round->hands[0];
    if (round->phase < CT_HOLE_CARD)
        return;
    if (round->phase != CT_HOLE_CARD) {
        round->pair = round->played_on = false;
        round->cards = 2;
    }
    if (!round->pair)
        round->first = 0;
    if (round->phase == CT_DEALER_CARD || player->doubled) {
        round->up = round->dealer_cards == 1 && round->up >= CT_TEN_VALUE ? CT_TEN_VALUE : 0;
        round->hole = 0;
        round->dealer_cards = round->dealer_cards > 2 ? 2 : round->dealer_cards;
    }
    if (round->phase == CT_DEALER_CARD) {
        unsigned total = player->hand.total;
        player->hand = (ct_hand_total){total < 16 ? 16 : total > 22 ? 22 : total, false};
    }
}

static unsigned hash(const ct_round *round) {
    uint32_t sum = 0;
    for (size_t i = 0; i < sizeof *round; i++)
        sum = sum * 31 + ((const uint8_t *)round)[i];
    return sum * 0x9E3779B1U / (UINT32_MAX / SLOTS + 1);
}

static uint16_t state_of(builder *build, ct_round round) {
    forget(&round);
    unsigned slot = hash(&round);
    for (; build->slots[slot]; slot = (slot + 1) % SLOTS)
        if (memcmp(&build->rounds[build->slots[slot]], &round, sizeof round) == 0)
            return build->slots[slot];
    if (build->state_count == CT_MAX_STATES)
        return CT_REPLAY;
    build->rounds[build->state_count] = round;
    return build->slots[slot] = (uint16_t)build->state_count++;
}

static uint16_t outcome_of(ct_machine *machine, ct_ticks ticks) {
    for (int outcome = CT_NO_OUTCOME + 1; outcome < machine->outcome_count; outcome++)
        if (machine->outcome_ticks[outcome] == ticks)
            return (uint16_t)outcome;
    if (machine->outcome_count == CT_OUTCOMES)
        return CT_REPLAY;
    machine->outcome_ticks[machine->outcome_count] = ticks;
    return (uint16_t)machine->outcome_count++;
}

/* Makes every decision that is due, at the query's count. */
static uint16_t move_at(void *context, ct_round round, ct_count_query *query) {
    builder *build = context;
    const ct_blackjack *game = build->machine->game;
    while (!ct_wants_card(&round) && round.phase != CT_ROUND_OVER)
        ct_round_act(&game->rules, &round, ct_decide(game, &round, query));
    if (round.splits)
        return CT_REPLAY;
    if (round.phase == CT_ROUND_OVER)
        return outcome_of(build->machine, ct_round_net(game, &round));
    return state_of(build, round);
}

static void fill_state(builder *build, unsigned state, ct_round before) {
    for (unsigned card = 0; card < CT_VALUES; card++) {
        ct_round round = before;
        ct_round_take(build->machine->game, &round, round.phase, card);
        build->machine->moves[state * CT_VALUES + card] =
            ct_move_by_count(&build->questions, build->machine->game, &round);
    }
}

static void fill_passing_states(ct_machine *machine) {
    for (unsigned left = 0; left < CT_MAX_ROUND_CARDS; left++) {
        unsigned next = left == 0   ? CT_SHOE_DONE
                        : left == 1 ? CT_NO_OUTCOME
                                    : CT_SHOE_DONE + left - 1;
        for (unsigned card = 0; card < CT_VALUES; card++)
            machine->moves[(CT_SHOE_DONE + left) * CT_VALUES + card] = (uint16_t)next;
    }
}

ct_machine *ct_machine_build(const ct_blackjack *game) {
    ct_machine *machine = calloc(1, sizeof *machine);
    builder *build = machine ? calloc(1, sizeof *build) : NULL;
    if (!build) {
        free(machine);
        return NULL;
    }
    machine->game = game;
    build->machine = machine;
    build->questions = (ct_question_list){.questions = machine->questions,
                                          .room = CT_MAX_QUESTIONS,
                                          .first_move = CT_QUESTION,
                                          .move_step = 1,
                                          .no_room = CT_REPLAY,
                                          .move_at = move_at,
                                          .context = build};
    build->state_count = CT_FIRST_ROUND_STATE;
    machine->outcome_count = CT_NO_OUTCOME + 1;
    fill_passing_states(machine);
    for (unsigned outcome = 0; outcome < CT_OUTCOMES; outcome++)
        fill_state(build, outcome, (ct_round){0});
    for (unsigned state = CT_FIRST_ROUND_STATE; state < build->state_count; state++)
        fill_state(build, state, build->rounds[state]);
    free(build);
    return machine;
}
