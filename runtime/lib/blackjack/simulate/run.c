/* Simulates the casino game, a batch of shoes at a time. */
#include <stdlib.h>
#include <string.h>

#include "blocks.h"
#include "lockstep.h"
#include "result.h"

enum {
    /* A block is a few milliseconds of work at any penetration, given that a batch's last round
     * ends some 16 cards past the cut. Both decide where a seeded run to an error stops. */
    STEPS_PER_BLOCK = 16384,
    STEPS_PAST_CUT = 16,
    /* A hand takes 2.7 cards on average. */
    CARDS_PER_HAND = 3
};

typedef struct players {
    ct_table *table;
    ct_machine *machine;
} players;

static int usual_round_cards(const ct_blackjack *game) {
    return CARDS_PER_HAND * ((int)game->rules.seats + 1);
}

static int usual_depth(const ct_blackjack *game) {
    int depth = (int)game->rules.rounds_per_shoe * usual_round_cards(game);
    return depth && depth < game->cut ? depth : game->cut;
}

/* Whether the player stays for another round, after `rounds` that ended at this position. */
CT_INLINE bool stays(const ct_shoe_batch *batch, unsigned lane, unsigned rounds, int position) {
    const ct_blackjack *game = batch->table->game;
    bool dealt_on = (position < game->cut) & (rounds != game->rules.rounds_per_shoe);
    if (!game->rules.leave_below.given || !dealt_on)
        return dealt_on;
    return ct_tenths_at(&batch->table->counts, ct_seen_at(batch->shoes, lane, position)) >=
           10 * game->rules.leave_below.count;
}

/* Every lane plays its next round in turn, so that they read neighbouring rows of cards. */
static void play_round_by_round(ct_shoe_batch *batch) {
    const ct_blackjack *game = batch->table->game;
    ct_shoes *shoes = batch->shoes;
    struct {
        unsigned lane;
        int start;
    } playing[CT_SHOE_LANES];
    for (unsigned lane = 0; lane < CT_SHOE_LANES; lane++) {
        playing[lane].lane = lane;
        playing[lane].start = shoes->burn;
    }
    int deepest = shoes->burn;
    for (unsigned rounds = 1, count = CT_SHOE_LANES; count; rounds++) {
        int depth = deepest + usual_round_cards(game) + CARDS_PER_HAND;
        ct_shoes_reach(shoes, depth < shoes->size ? depth : shoes->size - 1);
        unsigned staying = 0;
        deepest = 0;
        for (unsigned i = 0; i < count; i++) {
            unsigned lane = playing[i].lane;
            int end = ct_batch_play(batch, lane, playing[i].start);
            playing[staying].lane = lane;
            playing[staying].start = end;
            staying += stays(batch, lane, rounds, end);
            deepest = end > deepest ? end : deepest;
        }
        count = staying;
    }
}

/* The run may end in this batch, so its shoes are played one after another. Returns how many. */
static unsigned play_shoe_by_shoe(ct_shoe_batch *batch, int64_t rounds_left) {
    unsigned lane = 0;
    for (; lane < CT_SHOE_LANES && rounds_left > 0; lane++) {
        int position = batch->shoes->burn;
        unsigned rounds = 0;
        do
            position = ct_batch_play(batch, lane, position);
        while (--rounds_left > 0 && stays(batch, lane, ++rounds, position));
    }
    return lane;
}

/* Over one batch, only the squared net can outgrow 64 bits. */
static void tally_shoes(const ct_shoe_batch *batch, unsigned count, ct_shoe_sums *total) {
    int64_t all_rounds = 0, rounds_squared = 0, all_net = 0, rounds_by_net = 0;
    ct_wide net_squared = 0;
    for (unsigned lane = 0; lane < count; lane++) {
        int64_t rounds = batch->lane_sums[lane] & (CT_ROUND_LIMIT - 1);
        int64_t net = (batch->lane_sums[lane] - rounds) / CT_ROUND_LIMIT;
        all_rounds += rounds;
        rounds_squared += rounds * rounds;
        all_net += net;
        net_squared += (ct_wide)net * net;
        rounds_by_net += rounds * net;
    }
    ct_shoe_sums_add(total, &(ct_shoe_sums){count, all_rounds, rounds_squared, all_net, net_squared,
                                            rounds_by_net});
}

static void tally_buckets(const ct_shoe_batch *batch, ct_blackjack_tally *tally) {
    const ct_machine *machine = batch->machine;
    for (unsigned bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++) {
        const ct_block_sums *sums = &batch->buckets[bucket];
        tally->buckets[bucket] = (ct_bucket_sums){.losses = sums->by_sign[0],
                                                  .pushes = sums->by_sign[1],
                                                  .wins = sums->by_sign[2],
                                                  .net = sums->net,
                                                  .net_squared = sums->net_squared};
        for (int outcome = CT_NO_OUTCOME + 1; machine && outcome < machine->outcome_count;
             outcome++)
            if (batch->bins[bucket].counts[outcome])
                ct_bucket_add(&tally->buckets[bucket], machine->outcome_ticks[outcome],
                              batch->bins[bucket].counts[outcome]);
    }
}

static void play_block(const void *context, ct_shoes *shoes, uint64_t block, uint64_t limit,
                       ct_blackjack_tally *tally) {
    const players *with = context;
    const ct_machine *machine = with->machine;
    const ct_blackjack *game = with->table->game;
    ct_shoe_batch batch = {.table = with->table, .machine = machine, .shoes = shoes};
    for (unsigned bucket = 0; machine && bucket < CT_COUNT_BUCKETS; bucket++)
        for (int outcome = CT_NO_OUTCOME + 1; outcome < machine->outcome_count; outcome++)
            batch.bins[bucket].addends[outcome] =
                ct_lane_addend(game, bucket, machine->outcome_ticks[outcome]);

    uint64_t batches = STEPS_PER_BLOCK / (usual_depth(game) + STEPS_PAST_CUT);
    int most_rounds = CT_SHOE_LANES * (game->cut / CT_FEWEST_ROUND_CARDS + 1);
    for (uint64_t number = 0; number < batches && tally->total.rounds < limit; number++) {
        int64_t left = (int64_t)(limit - tally->total.rounds);
        unsigned shoe_count = CT_SHOE_LANES;
        ct_shoes_start(shoes, block * batches + number);
        ct_shoes_burn(shoes, (int)game->rules.burn);
        memset(batch.lane_sums, 0, sizeof batch.lane_sums);
        if (left < most_rounds)
            shoe_count = play_shoe_by_shoe(&batch, left);
        else if (machine)
            ct_play_in_lockstep(&batch);
        else
            play_round_by_round(&batch);
        tally_shoes(&batch, shoe_count, &tally->total);
    }
    tally_buckets(&batch, tally);
}

static ct_status play(const ct_blackjack *game, const ct_blackjack_run *run,
                      ct_blackjack_tally *tally, ct_error *error) {
    bool lockstep = ct_suits_lockstep(&game->rules);
    players with = {ct_table_build(game), lockstep ? ct_machine_build(game) : NULL};
    ct_simulation simulation = {.play = play_block,
                                .context = &with,
                                .decks = game->rules.decks,
                                .tags = game->counting ? &game->tags : NULL,
                                .scale = ct_money_scale(game),
                                .ramp = &game->ramp};
    ct_status status = with.table && (with.machine || !lockstep)
                           ? ct_run_blocks(&simulation, run, tally, error)
                           : CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    free(with.table);
    free(with.machine);
    return status;
}

ct_status ct_blackjack_simulate(const ct_blackjack *game, const ct_blackjack_run *run,
                                ct_blackjack_result **result, ct_error *error) {
    *result = ct_blackjack_result_create(1);
    ct_status status =
        *result ? play(game, run, &(*result)->tally, error) : CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    if (status == CT_OK || status == CT_ERR_CANCELLED) {
        (*result)->game = *game;
        (*result)->seeds[0] = run->seed;
    } else {
        ct_blackjack_result_close(*result);
        *result = NULL;
    }
    return status;
}
