/* The includer must define what types.h lists, and include numbers.h.
 *
 * From hands given as masks to their numbers in the table of poker/multisets.h. One set of ranks
 * and one extra rank decide a hand. */

#include "poker/kernels/vector/rank_sets.h"

STEP lanes is_empty(rank_set set) {
    return equal(set.low | set.high, splat(0));
}

STEP lanes has_at_most_one(rank_set set) {
    bytes past_first = (set.low & (set.low - 1)) | (set.high & (set.high - 1));
    return equal(past_first | lower(set.low, set.high), splat(0));
}

/* One more than the highest rank, or 0 for an empty set. */
STEP bytes past_top_rank(rank_set set) {
    lanes in_high = greater(set.high, splat(0));
    return add_where(in_high, bit_length(choose(in_high, set.high, set.low)), splat(8));
}

/* The three bytes of a number. */
typedef struct mask_number {
    bytes low, high_and_pattern, extra;
} mask_number;

STEP bytes pattern_bits(ct_mask_pattern pattern) {
    return splat((int)pattern << (CT_RANKS - 8));
}

/* Beside a straight or a flush, a second pair counts for nothing. */
STEP lanes needs_one_group(const holding *held, int rank_count) {
    bytes above_top;
    return either(either(has_at_most_one(held->times[1]), held->flush),
                  find_straights_in(held->times[0], rank_count, &above_top));
}

STEP mask_number number_holding(const holding *held, lanes one_group) {
    const rank_set *times = held->times;
    rank_set singles = {times[0].low ^ times[1].low, times[0].high ^ times[1].high};
    lanes no_trips = is_empty(times[2]), quads = has_any(times[3]);
    rank_set set = choose_set(one_group, times[0], times[1]);
    rank_set extra = choose_set(no_trips, choose_set(one_group, times[1], singles), times[2]);
    bytes pattern = choose(one_group, only(all_but(no_trips), pattern_bits(CT_MASK_TRIPS)),
                           pattern_bits(CT_MASK_PAIRS));
    if (may_have(quads)) {
        set = choose_set(quads, times[0], set);
        extra = choose_set(quads, times[3], extra);
        pattern = choose(quads, pattern_bits(CT_MASK_QUADS), pattern);
    }
    pattern = choose(held->flush, pattern_bits(CT_MASK_FLUSH), pattern);
    return (mask_number){set.low, set.high | pattern,
                         only(all_but(held->flush), past_top_rank(extra))};
}

/* An invalid hand gets the number 0. Tells whether there was none. */
STEP bool store_mask_numbers(mask_number hand, lanes valid, numbers *found) {
    bool all_valid = is_every(valid);
    if (CT_UNLIKELY(!all_valid))
        hand = (mask_number){only(valid, hand.low), only(valid, hand.high_and_pattern),
                             only(valid, hand.extra)};
    UNROLLED_FOR (size_t half = 0; half < 2; half++)
        store_numbers(found, true, half, interleave(hand.low, hand.high_and_pattern, 1, half),
                      hand.extra);
    return all_valid;
}
