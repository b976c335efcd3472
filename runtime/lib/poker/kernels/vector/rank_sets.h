/* The includer must define what types.h lists.
 *
 * Finding the groups, flushes and straights of hands given as masks, by bit logic across suits. */

typedef struct rank_set {
    bytes low, high; /* ranks 0 to 7, and 8 to 12 */
} rank_set;

STEP rank_set choose_set(lanes where, rank_set there, rank_set elsewhere) {
    return (rank_set){choose(where, there.low, elsewhere.low),
                      choose(where, there.high, elsewhere.high)};
}

STEP lanes has_any(rank_set set) {
    return nonzero(set.low | set.high);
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

STEP holding merge_suits(const bytes columns[8], int lowest_rank) {
    rank_set suits[CT_SUITS];
    UNROLLED_FOR (size_t i = 0; i < CT_SUITS; i++)
        suits[i] = (rank_set){columns[2 * i], columns[2 * i + 1]};
    if (CT_UNLIKELY(lowest_rank))
        UNROLLED_FOR (size_t i = 0; i < CT_SUITS; i++)
            suits[i] = rebase(suits[i], lowest_rank);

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
                      at_most_unsigned(high[0], splat((1 << (CT_RANKS - lowest_rank - 8)) - 1)));
    return held;
}

/* Every straight crosses from rank 3 to 4 or from 7 to 8, or starts or ends there. So it is the run
 * at the top of one nibble joined to the run at the bottom of the next. */
STEP lanes find_straights_in(rank_set set, int rank_count, bytes *above_top) {
    static const uint8_t BOTTOM_RUN[] = {0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0, 4};
    static const uint8_t TOP_RUN[] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 4};
    static const uint8_t TOP_RUN_WITH_ACE[] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 5};
    bytes first = set.low & splat(15), second = high_nibble(set.low);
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
