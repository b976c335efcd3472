#include "lockstep.h"

#include <string.h>

enum {
    /* Drawing this far ahead spreads the cost of a call, and most replays find their cards drawn.
     */
    SHUFFLE_AHEAD = 32,
    /* The states of this many steps are kept, and tallied together. */
    STEPS_KEPT = 16
};

typedef struct lockstep {
    _Alignas(64) uint16_t states[STEPS_KEPT + 1][CT_SHOE_LANES]; /* before each step, and after */
    uint16_t starts[CT_SHOE_LANES];                              /* where each lane's round began */
    ct_outcome_counts outcomes;                                  /* without a count */
    ct_outcome_bins *bins[CT_SHOE_LANES];                        /* with one: of the lane's round */
    ct_shoe_batch *batch;
    int cut;
} lockstep;

/* Gives the move that passes over the rest of the round's cards. */
static unsigned replay(lockstep *at, unsigned lane, int dealt) {
    int ahead = ct_batch_play(at->batch, lane, at->starts[lane]) - dealt;
    return ahead && dealt < at->cut ? (unsigned)(CT_SHOE_DONE + ahead) : CT_NO_OUTCOME;
}

/* Answers a question in each lane, and returns the lanes that are still interrupted. */
CT_INLINE ct_lane_set answer(const lockstep *at, uint16_t *states, ct_lane_set lanes, int dealt) {
    const ct_shoe_batch *batch = at->batch;
    const ct_question *questions = batch->machine->questions;
    const ct_halves *running = batch->shoes->running[dealt];
    int seen = dealt - batch->shoes->burn - !batch->table->game->rules.no_hole_card;
    ct_lane_set left = 0;
    while (lanes) {
        unsigned lane = ct_take_lane(&lanes);
        const ct_question *question = &questions[states[lane] - CT_QUESTION];
        int tenths = ct_tenths_at(&batch->table->counts,
                                  (ct_cards_seen){running[lane] - question->hole_halves, seen});
        states[lane] = question->moves[tenths >= question->tenths];
        left |= (ct_lane_set)(states[lane] / CT_QUESTION) << lane;
    }
    return left;
}

CT_INLINE void tally_round(lockstep *at, unsigned lane, unsigned outcome) {
    ct_outcome_bins *bins = at->bins[lane];
    bins->counts[outcome]++;
    at->batch->lane_sums[lane] += bins->addends[outcome];
}

/* Tallies finished rounds by their count, and takes the count for the next ones. */
CT_INLINE void settle(lockstep *at, const uint16_t *states, ct_lane_set lanes, int dealt) {
    ct_shoe_batch *batch = at->batch;
    const ct_count_table *counts = &batch->table->counts;
    const ct_halves *running = batch->shoes->running[dealt];
    int seen = dealt - batch->shoes->burn;
    while (lanes) {
        unsigned lane = ct_take_lane(&lanes);
        tally_round(at, lane, states[lane]);
        at->bins[lane] = &batch->bins[ct_bucket_at(counts, (ct_cards_seen){running[lane], seen})];
    }
}

/* Gives every lane the card at `position`, which takes it from one row of states to the next. */
CT_INLINE void step(lockstep *at, int row, int position) {
    const ct_shoe_batch *batch = at->batch;
    const ct_shoes *shoes = batch->shoes;
    uint16_t *states = at->states[row + 1];
    if (shoes->tags)
        ct_count_table_prefetch(&batch->table->counts, position + 1 - shoes->burn);
    ct_step_result lanes = shoes->kernel->step(batch->machine->moves, shoes->cards[position],
                                               position, at->states[row], at->starts);
    if (lanes.asking)
        lanes.replaying |= answer(at, states, lanes.asking, position + 1);
    while (lanes.replaying) {
        unsigned lane = ct_take_lane(&lanes.replaying);
        while (states[lane] >= CT_QUESTION && states[lane] != CT_REPLAY)
            answer(at, states, (ct_lane_set)1 << lane, position + 1);
        if (states[lane] == CT_REPLAY)
            states[lane] = (uint16_t)replay(at, lane, position + 1);
    }
}

/* Tallies the rounds that ended in the last `steps` steps, and starts again from the first row. */
static void tally_steps(lockstep *at, int steps, int dealt) {
    const ct_shoes *shoes = at->batch->shoes;
    if (shoes->tags) {
        ct_lane_set finished[STEPS_KEPT];
        shoes->kernel->find_outcomes(at->states[1], steps, finished);
        for (int row = 1; row <= steps; row++)
            settle(at, at->states[row], finished[row - 1], dealt - steps + row);
    } else {
        shoes->kernel->count_outcomes(at->states[1], steps, at->batch->machine->outcome_count,
                                      &at->outcomes);
    }
    memcpy(at->states[0], at->states[steps], sizeof at->states[0]);
}

static void add_outcome_counts(const lockstep *at) {
    ct_shoe_batch *batch = at->batch;
    ct_outcome_bins *bins = &batch->bins[CT_ZERO_BUCKET];
    for (int outcome = CT_NO_OUTCOME + 1; outcome < batch->machine->outcome_count; outcome++) {
        int64_t all = 0, addend = bins->addends[outcome];
        for (unsigned lane = 0; lane < CT_SHOE_LANES; lane++) {
            all += at->outcomes.rounds[outcome][lane];
            batch->lane_sums[lane] += at->outcomes.rounds[outcome][lane] * addend;
        }
        bins->counts[outcome] += all;
    }
}

/* Returns the position of the card that is the last before the cut. */
static int play_before_cut(lockstep *at) {
    ct_shoes *shoes = at->batch->shoes;
    int position = shoes->burn;
    if (position + 1 >= at->cut)
        return position;
    memset(&at->outcomes, 0, sizeof at->outcomes);
    while (position + 1 < at->cut) {
        int steps = at->cut - 1 - position < STEPS_KEPT ? at->cut - 1 - position : STEPS_KEPT;
        if (shoes->drawn < position + SHUFFLE_AHEAD)
            ct_shoes_reach(shoes, position + 2 * SHUFFLE_AHEAD < at->cut
                                      ? position + 2 * SHUFFLE_AHEAD
                                      : at->cut - 1);
        for (int row = 0; row < steps; row++)
            step(at, row, position++);
        tally_steps(at, steps, position);
    }
    if (!shoes->tags)
        add_outcome_counts(at);
    return position;
}

/* Each lane stops at the end of its round. */
static void play_past_cut(lockstep *at, int position) {
    ct_shoes *shoes = at->batch->shoes;
    ct_lane_set playing = ~(ct_lane_set)0;
    uint16_t outcomes[CT_SHOE_LANES] = {CT_NO_OUTCOME};
    for (; playing && position < shoes->size; position++) {
        ct_shoes_reach(shoes, position);
        step(at, 0, position);
        playing &= ~shoes->kernel->stop_finished(at->states[0], outcomes);
    }
    for (unsigned lane = 0; lane < CT_SHOE_LANES; lane++)
        tally_round(at, lane, outcomes[lane]);
    /* These shoes ran out. A lane that is passing over cards has had its round played. */
    while (playing) {
        unsigned lane = ct_take_lane(&playing);
        if (at->states[0][lane] >= CT_FIRST_ROUND_STATE)
            replay(at, lane, position);
    }
}

void ct_play_in_lockstep(ct_shoe_batch *batch) {
    lockstep at;
    at.batch = batch;
    at.cut = batch->table->game->cut;
    ct_outcome_bins *first = &batch->bins[ct_bucket_before(batch, 0, batch->shoes->burn)];
    for (unsigned lane = 0; lane < CT_SHOE_LANES; lane++) {
        at.states[0][lane] = CT_NO_OUTCOME;
        at.starts[lane] = 0;
        at.bins[lane] = first;
    }
    play_past_cut(&at, play_before_cut(&at));
}
