/* The includer must define what types.h lists, and include score.h.
 *
 * Scores hands given as cards. Sorting a hand puts repeats, groups and runs side by side, where
 * comparing neighbours finds them. */

#include "poker/kernels/vector/checks.h"
#include "poker/kernels/vector/sort.h"

/* Added to the cards of a flush, so that they sort first and no other card pairs or joins them.
 * Their ranks then need as_index to look up the same entries. */
enum { FLUSH_LIFT = 64 };

STEP lanes are_in_deck(const bytes cards[7], size_t size, int deck_size) {
    bytes highest = cards[0];
    UNROLLED_FOR (size_t i = 1; i < size; i++)
        highest = higher(highest, cards[i]);
    return at_most_unsigned(highest, splat(deck_size - 1));
}

STEP lanes lift_flushes(bytes cards[7], size_t size) {
    bytes suits[7];
    UNROLLED_FOR (size_t i = 0; i < size; i++)
        suits[i] = suit_bit(cards[i]);
    bytes flush_suit = held_five_times(suits, size);
    /* Five cards are all in the flush or have none, so they need no lift. */
    UNROLLED_FOR (size_t i = 0; i < size; i++)
        if (size > 5)
            cards[i] = set_bit_where(equal(suits[i], flush_suit), cards[i], FLUSH_LIFT);
    return nonzero(flush_suit);
}

/* The rank at `place` among those left when a group of `group_size` is taken out, squeezed. */
STEP bytes kicker_beside(const bytes rank[7], size_t place, bytes group, size_t group_size) {
    return choose(greater(rank[place], group), rank[place] - 1, rank[place + group_size]);
}

/* Every straight takes in the fourth card, so it is enough to grow a run from there. */
STEP lanes find_straights(const bytes rank[7], size_t size, int rank_count, bytes *above_top) {
    bytes above = rank[3] + 1, below = rank[3] - 1;
    UNROLLED_FOR (size_t i = 3; i > 0; i--)
        above = increment_where(equal(rank[i - 1], above), above);
    UNROLLED_FOR (size_t i = 4; i < size; i++)
        below = decrement_where(equal(rank[i], below), below);
    lanes ace_plays_low = equal(rank[0] - below, splat(rank_count));
    *above_top = above;
    return greater(increment_where(ace_plays_low, above - below), splat(5));
}

/* `rank` descends. A group of two or more covers an odd place, one of three covers place 2 or 4,
 * and one of four covers place 3. */
STEP score score_groups(const ct_digits *digits, const bytes rank[7], size_t size, lanes flush,
                        lanes *any_trips) {
    lanes lone_1 = and_greater(greater(rank[0], rank[1]), rank[1], rank[2]);
    lanes lone_3 = and_greater(greater(rank[2], rank[3]), rank[3], rank[4]);
    /* The two cards beside a flush may pair, to no effect. */
    lanes lone_5 = either(and_greater(greater(rank[4], rank[5]), rank[5], rank[6]), flush);
    lanes unpaired = both(both(lone_1, lone_3), lone_5);
    bytes lead = choose(lone_1, choose(lone_3, choose(lone_5, rank[0], rank[5]), rank[3]), rank[1]);
    lanes second_at_3 = but_not(greater(lead, rank[3]), lone_3);
    lanes two_groups = either(second_at_3, but_not(greater(lead, rank[5]), lone_5));
    bytes second = choose(second_at_3, rank[3], rank[5]);

    bytes kickers[3];
    UNROLLED_FOR (size_t i = 0; i < 3; i++)
        kickers[i] = kicker_beside(rank, i, lead, 2);
    if (size > 5)
        kickers[2] &= splat(15); /* the one rank that counts without a look-up */
    bytes unlifted[] = {as_index(kickers[0]), as_index(kickers[1]), kickers[2]};
    score hand =
        score_by_kickers(digits, unpaired, flush, as_index(lead), as_index(rank[1]), unlifted);

    bytes kicker = choose(greater(kickers[0], second), kickers[0] - 1, kickers[2]);
    set_kind(&hand, digits, CT_KIND_TWO_PAIR, two_groups, lead,
             low_pair_and_kicker(digits, second, kicker));

    lanes no_trips_at_2 = fall_within(greater(rank[0], rank[2]), rank, 1, 5, 2);
    lanes trips = *any_trips = all_but(fall_within(no_trips_at_2, rank, 3, size, 2));
    set_kind(&hand, digits, CT_KIND_TRIPS, trips, lead,
             two_kickers(digits, kicker_beside(rank, 0, lead, 3), kicker_beside(rank, 1, lead, 3)));

    bytes three = choose(no_trips_at_2, rank[4], rank[2]);
    set_kind(&hand, digits, CT_KIND_FULL_HOUSE, both(trips, two_groups), three,
             choose(greater(lead, three), lead - 1, second));

    lanes quads = all_but(fall_within(greater(rank[0], rank[3]), rank, 1, size, 3));
    if (may_have(quads))
        set_kind(&hand, digits, CT_KIND_QUADS, quads, rank[3], kicker_beside(rank, 0, rank[3], 4));
    return hand;
}

/* Numbers the cards from the deck's lowest. One below that wraps round, and shows as too high. */
STEP void rebase_cards(deck game, bytes *cards, size_t count) {
    if (__builtin_expect(game.lowest_rank, 0))
        UNROLLED_FOR (size_t i = 0; i < count; i++)
            cards[i] -= (uint8_t)(CT_SUITS * game.lowest_rank);
}

typedef struct sorted_hands {
    bytes rank[7];
    lanes flush, valid;
} sorted_hands;

STEP sorted_hands sort_hands(deck game, bytes cards[7], size_t size) {
    sorted_hands hands;

    lanes in_deck = are_in_deck(cards, size, CT_SUITS * game.rank_count);
    hands.flush = lift_flushes(cards, size);
    sort_descending(cards, size);
    hands.valid = fall_within(in_deck, cards, 0, size, 1);
    /* Missing cards get ranks below zero, which pair with nothing. */
    UNROLLED_FOR (size_t i = 0; i < 7; i++)
        hands.rank[i] = i < size ? cards[i] / CT_SUITS : splat(-(int)i);
    return hands;
}

STEP score score_sorted(deck game, const sorted_hands *hands, size_t size) {
    lanes trips;
    bytes above_top;
    lanes straight = find_straights(hands->rank, size, game.rank_count, &above_top);
    score hand = score_groups(game.digits, hands->rank, size, hands->flush, &trips);
    set_straights(&hand, game, straight, hands->flush, trips, as_index(above_top));
    hand.valid = hands->valid;
    return hand;
}
