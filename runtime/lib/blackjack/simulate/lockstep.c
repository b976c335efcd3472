/* Simulates the casino game a batch of shoes at a time, every lane taking one card in each step. */
#include <stdlib.h>

#include "blocks.h"
#include "machine.h"
#include "plain.h"
#include "result.h"

enum {
    /* A block is a few milliseconds of work at any penetration, given that a batch's last round
     * ends some 16 cards past the cut. Both decide where a seeded run to an error stops. */
    STEPS_PER_BLOCK = 16384,
    STEPS_PAST_CUT = 16,
    /* Drawing this far ahead spreads the cost of a call, and most replays find their cards drawn.
     */
    SHUFFLE_AHEAD = 32,
    /* No shoe has this many rounds, so a lane keeps one sum: its net times this, plus its rounds.
     */
    ROUND_LIMIT = 256
};

/* The rounds with one outcome in one bucket of the count. */
typedef struct bin {
    int64_t count;
    int64_t addend; /* what it adds to a lane's sum */
} bin;

typedef struct batch_state {
    _Alignas(64) uint16_t states[CT_SHOE_LANES];
    uint16_t starts[CT_SHOE_LANES];  /* where the lane's round began */
    uint16_t buckets[CT_SHOE_LANES]; /* and at what count */
    int64_t sums[CT_SHOE_LANES];
    bin bins[CT_COUNT_BUCKETS][CT_OUTCOMES];
    const ct_blackjack *game;
    const ct_machine *machine;
    ct_shoes *shoes;
    ct_blackjack_tally *tally;
} batch_state;

static int64_t addend_of(const ct_blackjack *game, unsigned bucket, ct_ticks ticks) {
    return (int64_t)ticks * game->ramp.chips[bucket] * ROUND_LIMIT + 1;
}

/* Plays and tallies the lane's round from its start, and returns where it ends. */
static int replay(batch_state *at, unsigned lane) {
    ct_played played = ct_play_round(at->game, at->shoes, lane, at->starts[lane]);
    ct_bucket_add(&at->tally->buckets[at->buckets[lane]], played.ticks, 1);
    at->sums[lane] += addend_of(at->game, at->buckets[lane], played.ticks);
    return played.end;
}

static unsigned answer(const batch_state *at, unsigned lane, unsigned move, int dealt) {
    ct_cards_seen dealt_cards = ct_seen_at(at->shoes, lane, dealt);
    while (move >= CT_QUESTION && move != CT_REPLAY) {
        const ct_question *question = &at->machine->questions[move - CT_QUESTION];
        ct_cards_seen seen = ct_without_hole(at->game, dealt_cards, question->hole);
        move = question->moves[ct_reaches(ct_true_count(at->game, seen), question->tenths)];
    }
    return move;
}

/* Puts interrupted lanes back in a state, and returns those whose round is then over. */
static ct_lane_set resume(batch_state *at, ct_lane_set lanes, int dealt) {
    ct_lane_set finished = 0;
    while (lanes) {
        unsigned lane = ct_take_lane(&lanes);
        unsigned state = answer(at, lane, at->states[lane], dealt);
        if (state == CT_REPLAY) {
            int ahead = replay(at, lane) - dealt;
            state = ahead && dealt < at->game->cut ? CT_SHOE_DONE + ahead : CT_NO_OUTCOME;
        }
        at->states[lane] = (uint16_t)state;
        finished |= (ct_lane_set)(state < CT_OUTCOMES) << lane;
    }
    return finished;
}

/* Tallies finished rounds and starts the next ones. A product stands in for ct_count_bucket's
 * division, whose divisor is the same in every lane; it is exact because the numerator is below
 * 2^16. */
CT_INLINE void settle(batch_state *at, ct_lane_set lanes, int dealt, bool counting) {
    const ct_blackjack *game = at->game;
    const ct_halves *running = at->shoes->running[dealt];
    const ct_fraction drift = ct_true_count(game, (ct_cards_seen){0, dealt});
    const uint64_t reciprocal = counting ? UINT32_MAX / (uint32_t)drift.denominator + 1 : 0;
    while (lanes) {
        unsigned lane = ct_take_lane(&lanes);
        bin *outcome = &at->bins[counting ? at->buckets[lane] : CT_ZERO_BUCKET][at->states[lane]];
        outcome->count++;
        at->sums[lane] += outcome->addend;
        at->starts[lane] = (uint16_t)dealt;
        if (counting) {
            ct_fraction count = {drift.numerator + CT_DECK_CARDS * running[lane],
                                 drift.denominator};
            at->buckets[lane] = (uint16_t)(ct_bucket_numerator(count) * reciprocal >> 32);
        }
    }
}

/* Gives every lane its next card, and returns those that finish a round with it. */
CT_INLINE ct_lane_set step(batch_state *at, int position) {
    const ct_shoes *shoes = at->shoes;
    ct_step_result lanes =
        shoes->kernel->step(at->machine->moves, shoes->cards[position], at->states);
    if (lanes.interrupted)
        lanes.finished |= resume(at, lanes.interrupted, position + 1);
    if (shoes->tags)
        settle(at, lanes.finished, position + 1, true);
    else
        settle(at, lanes.finished, position + 1, false);
    return lanes.finished;
}

static void start_batch(batch_state *at, uint64_t batch) {
    ct_shoes_start(at->shoes, batch);
    for (unsigned lane = 0; lane < CT_SHOE_LANES; lane++) {
        at->states[lane] = CT_NO_OUTCOME;
        at->starts[lane] = 0;
        at->buckets[lane] = CT_ZERO_BUCKET;
        at->sums[lane] = 0;
    }
}

/* Over one batch, only the squared net can outgrow 64 bits. */
static void tally_shoes(batch_state *at, unsigned count) {
    int64_t all_rounds = 0, rounds_squared = 0, all_net = 0, rounds_by_net = 0;
    ct_wide net_squared = 0;
    for (unsigned lane = 0; lane < count; lane++) {
        int64_t rounds = at->sums[lane] & (ROUND_LIMIT - 1);
        int64_t net = (at->sums[lane] - rounds) / ROUND_LIMIT;
        all_rounds += rounds;
        rounds_squared += rounds * rounds;
        all_net += net;
        net_squared += (ct_wide)net * net;
        rounds_by_net += rounds * net;
    }
    ct_shoe_sums_add(&at->tally->total, &(ct_shoe_sums){count, all_rounds, rounds_squared, all_net,
                                                        net_squared, rounds_by_net});
}

static void play_in_lockstep(batch_state *at) {
    ct_shoes *shoes = at->shoes;
    int position = 0;
    for (int cut = at->game->cut; position + 1 < cut; position++) {
        if (shoes->drawn < cut && shoes->drawn < position + SHUFFLE_AHEAD / 2)
            ct_shoes_reach(shoes,
                           position + SHUFFLE_AHEAD < cut ? position + SHUFFLE_AHEAD : cut - 1);
        step(at, position);
    }
    ct_lane_set playing = ~(ct_lane_set)0;
    for (; playing && position < shoes->size; position++) {
        ct_shoes_reach(shoes, position);
        ct_lane_set finished = step(at, position);
        playing &= ~finished;
        while (finished)
            at->states[ct_take_lane(&finished)] = CT_SHOE_DONE;
    }
    /* These shoes ran out. A lane that is passing over cards has had its round played. */
    while (playing) {
        unsigned lane = ct_take_lane(&playing);
        if (at->states[lane] >= CT_FIRST_ROUND_STATE)
            replay(at, lane);
    }
    tally_shoes(at, CT_SHOE_LANES);
}

/* The run may end in this batch, so its shoes are played one after another. */
static void play_in_order(batch_state *at, int64_t rounds) {
    unsigned lane = 0;
    for (; lane < CT_SHOE_LANES && rounds > 0; lane++) {
        for (int start = 0; start < at->game->cut && rounds > 0; rounds--) {
            ct_cards_seen seen = ct_seen_at(at->shoes, lane, start);
            at->starts[lane] = (uint16_t)start;
            at->buckets[lane] = (uint16_t)ct_count_bucket(ct_true_count(at->game, seen));
            start = replay(at, lane);
        }
    }
    tally_shoes(at, lane);
}

static void play_block(const void *context, ct_shoes *shoes, uint64_t block, uint64_t limit,
                       ct_blackjack_tally *tally) {
    const ct_machine *machine = context;
    const ct_blackjack *game = machine->game;
    batch_state at = {.game = game, .machine = machine, .shoes = shoes, .tally = tally};
    for (unsigned bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++)
        for (int outcome = CT_NO_OUTCOME + 1; outcome < machine->outcome_count; outcome++)
            at.bins[bucket][outcome].addend =
                addend_of(game, bucket, machine->outcome_ticks[outcome]);

    uint64_t batches = STEPS_PER_BLOCK / (game->cut + STEPS_PAST_CUT);
    int most_rounds = CT_SHOE_LANES * (game->cut / CT_FEWEST_ROUND_CARDS + 1);
    for (uint64_t batch = 0; batch < batches && tally->total.rounds < limit; batch++) {
        int64_t left = (int64_t)(limit - tally->total.rounds);
        start_batch(&at, block * batches + batch);
        if (left >= most_rounds)
            play_in_lockstep(&at);
        else
            play_in_order(&at, left);
    }

    for (unsigned bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++)
        for (int outcome = CT_NO_OUTCOME + 1; outcome < machine->outcome_count; outcome++)
            ct_bucket_add(&tally->buckets[bucket], machine->outcome_ticks[outcome],
                          at.bins[bucket][outcome].count);
}

ct_status ct_blackjack_simulate(const ct_blackjack *game, const ct_blackjack_run *run,
                                ct_blackjack_result **result, ct_error *error) {
    *result = ct_blackjack_result_create(1);
    ct_machine *machine = *result ? ct_machine_build(game) : NULL;
    ct_simulation simulation = {play_block,           machine,
                                game->rules.decks,    game->counting ? &game->tags : NULL,
                                ct_money_scale(game), &game->ramp};
    ct_status status = machine ? ct_run_blocks(&simulation, run, &(*result)->tally, error)
                               : CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    free(machine);
    if (status == CT_OK || status == CT_ERR_CANCELLED) {
        (*result)->game = *game;
        (*result)->seeds[0] = run->seed;
    } else {
        ct_blackjack_result_close(*result);
        *result = NULL;
    }
    return status;
}
