/* The includer must define what types.h lists.
 *
 * From a hand's deciding ranks to its number, by the rows of tables/digits.h.
 *
 * A score starts as a pair. Each stronger kind then overwrites the lanes that hold it. */

/* What differs between games. A copy outside the loop, since a store might change the tables for
 * all that the compiler knows. */
typedef struct deck {
    const ct_digits *digits;
    int lowest_rank, rank_count;
    bool trips_beat_straight;
} deck;

STEP deck deck_of(const ct_kernel_tables *tables) {
    return (deck){&tables->digits, tables->lowest_rank, CT_RANKS - tables->lowest_rank,
                  tables->trips_beat_straight};
}

typedef struct score {
    bytes coarse, fine; /* the lead's number */
    bytes less;         /* what the other ranks take off `fine` */
    lanes valid;
} score;

STEP void set_lead(score *hand, const ct_digits *digits, ct_kind kind, lanes where, bytes lead) {
    hand->coarse = choose(where, look_up(row(digits->lead[kind - 1].coarse), lead), hand->coarse);
    hand->fine = choose(where, look_up(row(digits->lead[kind - 1].fine), lead), hand->fine);
}

STEP void set_kind(score *hand, const ct_digits *digits, ct_kind kind, lanes where, bytes lead,
                   bytes less) {
    set_lead(hand, digits, kind, where, lead);
    hand->less = choose(where, less, hand->less);
}

STEP bytes two_kickers(const ct_digits *digits, bytes first, bytes second) {
    return look_up(row(digits->second_last), first) + second;
}

STEP bytes low_pair_and_kicker(const ct_digits *digits, bytes low_pair, bytes kicker) {
    return look_up(row(digits->low_pair), low_pair) + kicker;
}

STEP score score_pair(const ct_digits *digits, bytes lead, const bytes kickers[3]) {
    const ct_wide_row *pair = &digits->lead[CT_KIND_PAIR - 1];
    return (score){.coarse = look_up(row(pair->coarse), lead),
                   .fine = look_up(row(pair->fine), lead),
                   .less = look_up(row(digits->third_last), kickers[0]) +
                           two_kickers(digits, kickers[1], kickers[2])};
}

STEP void take_off_second_card(score *hand, const ct_digits *digits, lanes unpaired, bytes card) {
    hand->coarse -= only(unpaired, look_up(row(digits->fourth_last.coarse), card));
    hand->less = add_where(unpaired, hand->less, look_up(row(digits->fourth_last.fine), card));
}

/* The kinds that end in three kickers: a pair, or five unpaired cards, which may be a flush. */
STEP score score_by_kickers(const ct_digits *digits, lanes unpaired, lanes flush, bytes lead,
                            bytes second_card, const bytes kickers[3]) {
    score hand = score_pair(digits, lead, kickers);
    set_lead(&hand, digits, CT_KIND_HIGH_CARD, unpaired, lead);
    set_lead(&hand, digits, CT_KIND_FLUSH, flush, lead);
    take_off_second_card(&hand, digits, unpaired, second_card);
    return hand;
}

/* Five ranks in a row leave no room for a full house or quads, so these can come last. */
STEP void set_straights(score *hand, deck game, lanes straight, lanes flush, lanes trips,
                        bytes above_top) {
    if (__builtin_expect(game.trips_beat_straight, 0))
        straight = but_not(straight, trips);
    set_kind(hand, game.digits, CT_KIND_STRAIGHT, straight, above_top, splat(0));
    if (may_have(both(straight, flush)))
        set_lead(hand, game.digits, CT_KIND_STRAIGHT_FLUSH, both(straight, flush), above_top);
}

/* Writes LANES ranks, and tells whether all hands were valid. */
STEP bool store_checked(native halves[2], lanes valid, size_t width, uint16_t *ranks) {
    bool all_valid = is_every(valid);
    if (__builtin_expect(!all_valid, 0)) {
        bytes invalid = ~only(valid, splat(0xFF));
        halves[0] |= (native)interleave(invalid, invalid, 1, false);
        halves[1] |= (native)interleave(invalid, invalid, 1, true);
    }
    store_half(ranks, halves[0], width);
    store_half(ranks + LANES / 2, halves[1], width);
    return all_valid;
}

STEP bool store_ranks(score hand, size_t width, uint16_t *ranks) {
    bytes fine = hand.fine - hand.less;
    native halves[] = {widen(hand.coarse, fine, false), widen(hand.coarse, fine, true)};
    return store_checked(halves, hand.valid, width, ranks);
}

/* For lowball, whose digits number the hands from the worst. */
STEP bool store_reversed_ranks(score hand, uint16_t past_worst, size_t width, uint16_t *ranks) {
    bytes fine = hand.fine - hand.less;
    native halves[] = {(native)(past_worst - (words)widen(hand.coarse, fine, false)),
                       (native)(past_worst - (words)widen(hand.coarse, fine, true))};
    return store_checked(halves, hand.valid, width, ranks);
}
