/* The sums of the batch of shoes in play, and of the block that it belongs to. */
#ifndef CT_BLACKJACK_BATCH_H
#define CT_BLACKJACK_BATCH_H

#include "machine.h"
#include "table.h"

/* No shoe has this many rounds, so a lane keeps one sum: its net times this, plus its rounds. */
enum { CT_ROUND_LIMIT = 256 };

/* As ct_bucket_sums, for the few rounds of a block. */
typedef struct ct_block_sums {
    int64_t by_sign[3]; /* losses, pushes and wins */
    int64_t net, net_squared;
} ct_block_sums;

/* The rounds of one bucket that the state machine played, by outcome. */
typedef struct ct_outcome_bins {
    int64_t counts[CT_OUTCOMES];
    int64_t addends[CT_OUTCOMES]; /* what each adds to a lane's sum */
} ct_outcome_bins;

typedef struct ct_shoe_batch {
    const ct_table *table;
    const ct_machine *machine; /* NULL unless the game is played in lockstep */
    ct_shoes *shoes;
    int64_t lane_sums[CT_SHOE_LANES];
    ct_block_sums buckets[CT_COUNT_BUCKETS];
    ct_outcome_bins bins[CT_COUNT_BUCKETS];
} ct_shoe_batch;

CT_INLINE int64_t ct_lane_addend(const ct_blackjack *game, unsigned bucket, int64_t ticks) {
    return ticks * game->ramp.chips[bucket] * CT_ROUND_LIMIT + 1;
}

/* The bucket of the round that starts at this position. */
CT_INLINE unsigned ct_bucket_before(const ct_shoe_batch *batch, unsigned lane, int start) {
    if (!batch->shoes->tags)
        return CT_ZERO_BUCKET;
    return ct_bucket_at(&batch->table->counts, ct_seen_at(batch->shoes, lane, start));
}

/* Plays and tallies the lane's round from its start, and returns where it ends. */
CT_INLINE int ct_batch_play(ct_shoe_batch *batch, unsigned lane, int start) {
    unsigned bucket = ct_bucket_before(batch, lane, start);
    ct_played played = ct_table_play(batch->table, batch->shoes, lane, start);
    ct_block_sums *sums = &batch->buckets[bucket];
    int64_t ticks = played.ticks;
    sums->by_sign[(ticks >= 0) + (ticks > 0)]++;
    sums->net += ticks;
    sums->net_squared += ticks * ticks;
    batch->lane_sums[lane] += ct_lane_addend(batch->table->game, bucket, ticks);
    return played.end;
}

#endif
