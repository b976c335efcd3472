/* The includer must define what batch.h lists, and include score.h.
 *
 * Scores hands given as masks. Bit logic across the suits finds the groups, and the deciding ranks
 * are then taken from the top of those sets, one after another. */

typedef struct rank_set {
    bytes low, high; /* ranks 0 to 7, and 8 to 12 */
} rank_set;

STEP bytes low_nibble(bytes value) {
    return value & splat(15);
}

STEP rank_set choose_set(lanes where, rank_set there, rank_set elsewhere) {
    return (rank_set){choose(where, there.low, elsewhere.low),
                      choose(where, there.high, elsewhere.high)};
}

STEP lanes has_any(rank_set set) {
    return nonzero(set.low | set.high);
}

STEP rank_set without(rank_set set, bytes rank) {
    static const uint8_t LOW_BIT[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    static const uint8_t HIGH_BIT[16] = {[8] = 1, 2, 4, 8, 16};
    return (rank_set){set.low & ~look_up(row(LOW_BIT), rank),
                      set.high & ~look_up(row(HIGH_BIT), rank)};
}

STEP bytes top_rank(rank_set set) {
    lanes in_high = greater(set.high, splat(0));
    bytes top = top_bit(choose(in_high, set.high, set.low));
    return set_bit_where(in_high, top, 8);
}

/* The ranks held at least once, twice, three and four times. Of a flush, only its suit counts. */
typedef struct holding {
    rank_set times[4];
    lanes flush, valid;
} holding;

STEP void count_bits_across(bytes a, bytes b, bytes c, bytes d, bytes times[4]) {
    bytes once = a | b | c, twice = add_bits(a, b, c).twos, thrice = a & b & c;
    times[0] = once | d;
    times[1] = twice | (once & d);
    times[2] = thrice | (twice & d);
    times[3] = thrice & d;
}

/* Counts ranks from the deck's lowest. Lower ones rotate to the top, where they show as stray. */
STEP rank_set rebase(rank_set set, int lowest) {
    bytes kept = splat(0xFF >> lowest);
    bytes low_down = (bytes)((words)set.low >> lowest),
          low_up = (bytes)((words)set.low << (8 - lowest));
    bytes high_down = (bytes)((words)set.high >> lowest),
          high_up = (bytes)((words)set.high << (8 - lowest));
    return (rank_set){(low_down & kept) | (high_up & ~kept), (high_down & kept) | (low_up & ~kept)};
}

STEP holding merge_suits(deck game, const bytes columns[8]) {
    rank_set suits[CT_SUITS];
    UNROLLED_FOR (size_t i = 0; i < CT_SUITS; i++)
        suits[i] = (rank_set){columns[2 * i], columns[2 * i + 1]};
    if (__builtin_expect(game.lowest_rank, 0))
        UNROLLED_FOR (size_t i = 0; i < CT_SUITS; i++)
            suits[i] = rebase(suits[i], game.lowest_rank);

    bytes low[4], high[4], total = splat(0);
    count_bits_across(suits[0].low, suits[1].low, suits[2].low, suits[3].low, low);
    count_bits_across(suits[0].high, suits[1].high, suits[2].high, suits[3].high, high);
    holding held;
    UNROLLED_FOR (size_t i = 0; i < 4; i++)
        held.times[i] = (rank_set){low[i], high[i]};

    UNROLLED_FOR (size_t suit = 0; suit < CT_SUITS; suit++) {
        bytes count = count_bits(suits[suit].low, suits[suit].high);
        lanes flush = greater(count, splat(4 * ONE_BIT));
        held.times[0] = choose_set(flush, suits[suit], held.times[0]);
        held.flush = suit ? either(held.flush, flush) : flush;
        total = suit ? add_saturating(total, count) : count;
    }
    held.valid = both(at_most_unsigned(total - splat(5 * ONE_BIT), splat(2 * ONE_BIT)),
                      at_most_unsigned(high[0], splat((1 << (game.rank_count - 8)) - 1)));
    return held;
}

/* Every straight crosses from rank 3 to 4 or from 7 to 8, or starts or ends there. So it is the run
 * at the top of one nibble joined to the run at the bottom of the next. */
STEP lanes find_straights_in(rank_set set, int rank_count, bytes *above_top) {
    static const uint8_t BOTTOM_RUN[] = {0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0, 4};
    static const uint8_t TOP_RUN[] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 4};
    static const uint8_t TOP_RUN_WITH_ACE[] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 5};
    bytes first = low_nibble(set.low), second = high_nibble(set.low);
    lanes ace = greater(set.high, splat((1 << (rank_count - 9)) - 1));

    bytes below_4 =
        choose(ace, look_up(row(TOP_RUN_WITH_ACE), first), look_up(row(TOP_RUN), first));
    bytes from_4 = look_up(row(BOTTOM_RUN), second), below_8 = look_up(row(TOP_RUN), second);
    bytes from_8 =
        increment_where(equal(set.high, splat(31)), look_up(row(BOTTOM_RUN), as_index(set.high)));

    lanes high_straight = greater(below_8 + from_8, splat(4));
    *above_top = choose(high_straight, from_8 + splat(8), from_4 + splat(4));
    return either(high_straight, greater(below_4 + from_4, splat(4)));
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
