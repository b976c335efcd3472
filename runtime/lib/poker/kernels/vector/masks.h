/* The includer must define what types.h lists, and include score.h.
 *
 * Scores hands given as masks. The deciding ranks are taken from the top of the sets of groups, one
 * after another. */

#include "poker/kernels/vector/rank_sets.h"

STEP rank_set without(rank_set set, bytes rank) {
    static const uint8_t LOW_BIT[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    static const uint8_t HIGH_BIT[16] = {[8] = 1, 2, 4, 8, 16};
    return (rank_set){set.low & ~look_up(row(LOW_BIT), rank),
                      set.high & ~look_up(row(HIGH_BIT), rank)};
}

/* The place of the highest bit that is set. */
STEP bytes top_bit(bytes bits) {
    static const uint8_t TOP_OF_LOW[] = {0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3};
    static const uint8_t TOP_OF_HIGH[] = {0, 4, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7, 7};
    return higher(look_up(row(TOP_OF_LOW), as_index(bits)),
                  look_up(row(TOP_OF_HIGH), high_nibble(bits)));
}

STEP bytes top_rank(rank_set set) {
    lanes in_high = greater(set.high, splat(0));
    bytes top = top_bit(choose(in_high, set.high, set.low));
    return set_bit_where(in_high, top, 8);
}

STEP bytes squeeze(bytes rank, bytes past) {
    return decrement_where(greater(rank, past), rank);
}

/* The groups that a hand has, and the ranks that decide it: the lead, then the rest in order. */
typedef struct deciders {
    lanes unpaired, two_groups, trips, quads;
    bytes lead, next[4];
} deciders;

STEP deciders pick_deciders(holding held) {
    deciders top;
    lanes paired = but_not(has_any(held.times[1]), held.flush);
    top.unpaired = all_but(paired);
    top.trips = both(has_any(held.times[2]), paired);
    top.quads = has_any(held.times[3]);
    rank_set largest = choose_set(paired, held.times[1], held.times[0]);
    largest = choose_set(top.quads, held.times[3], choose_set(top.trips, held.times[2], largest));
    top.lead = top_rank(largest);

    rank_set left = without(held.times[0], top.lead),
             groups_left = without(held.times[1], top.lead);
    top.two_groups = both(has_any(groups_left), but_not(paired, top.quads));
    top.next[0] = top_rank(choose_set(top.two_groups, groups_left, left));
    UNROLLED_FOR (size_t i = 1; i < 4; i++) {
        left = without(left, top.next[i - 1]);
        top.next[i] = top_rank(left);
    }
    return top;
}

STEP score score_holding(deck game, holding held, deciders top) {
    const ct_digits *digits = game.digits;
    bytes lead = top.lead, kickers[3], squeezed[3], above_top;
    lanes straight = find_straights_in(held.times[0], game.rank_count, &above_top);
    UNROLLED_FOR (size_t i = 0; i < 3; i++) {
        squeezed[i] = squeeze(top.next[i], lead);
        kickers[i] = choose(top.unpaired, top.next[i + 1], squeezed[i]);
    }
    score hand = score_by_kickers(digits, top.unpaired, held.flush, lead, top.next[0], kickers);
    set_kind(&hand, digits, CT_KIND_TWO_PAIR, top.two_groups, lead,
             low_pair_and_kicker(digits, top.next[0], squeeze(squeezed[1], top.next[0])));
    set_kind(&hand, digits, CT_KIND_TRIPS, top.trips, lead,
             two_kickers(digits, squeezed[0], squeezed[1]));
    set_kind(&hand, digits, CT_KIND_FULL_HOUSE, both(top.trips, top.two_groups), lead, squeezed[0]);
    if (may_have(top.quads))
        set_kind(&hand, digits, CT_KIND_QUADS, top.quads, lead, squeezed[0]);
    set_straights(&hand, game, straight, held.flush, top.trips, above_top);
    hand.valid = held.valid;
    return hand;
}
