/* The includer must define what types.h lists, and include cards.h.
 *
 * Scores hands of razz, 2-7 and badugi, given as cards. */

/* Added to a card's height for each earlier card of its rank. */
enum { REPEAT = 16 };

/* A low hand takes one card of every rank before it takes a second of any, and so on. Sorting by
 * how often the rank came before, and then by height, puts the five that play last. */
STEP sorted_hands sort_ace_to_five(bytes cards[7], size_t size) {
    static const uint8_t HEIGHTS[CT_ROW_BYTES] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0};
    sorted_hands hands;
    sort_descending(cards, size);
    hands.valid = fall_within(at_most_unsigned(cards[0], splat(CT_CARDS - 1)), cards, 0, size, 1);
    bytes height[7];
    UNROLLED_FOR (size_t i = 0; i < size; i++) {
        hands.rank[i] = height[i] = look_up(row(HEIGHTS), cards[i] / CT_SUITS);
        if (i > 0)
            hands.rank[i] = choose(equal(height[i], height[i - 1]),
                                   hands.rank[i - 1] + splat(REPEAT), height[i]);
    }
    sort_descending(hands.rank, size);
    return hands;
}

/* The repeats come first, and the cards after them are one of each rank, descending. */
STEP score score_ace_to_five(const ct_digits *digits, const sorted_hands *hands, size_t size) {
    const bytes *five = hands->rank + size - 5;
    bytes lead = five[0] & splat(REPEAT - 1), kickers[3];
    UNROLLED_FOR (size_t i = 0; i < 3; i++)
        kickers[i] = kicker_beside(five, i + 1, lead, 1);
    score hand = score_pair(digits, lead, kickers);
    lanes unpaired = greater(splat(REPEAT), five[0]);
    set_lead(&hand, digits, CT_KIND_HIGH_CARD, unpaired, lead);
    take_off_second_card(&hand, digits, unpaired, five[1]);

    bytes low_pair = five[1] - splat(REPEAT);
    bytes kicker = choose(greater(kickers[1], low_pair), kickers[1] - 1, kickers[2]);
    set_kind(&hand, digits, CT_KIND_TWO_PAIR, greater(five[1], splat(REPEAT - 1)), lead,
             low_pair_and_kicker(digits, low_pair, kicker));

    lanes trips = greater(five[0], splat(2 * REPEAT - 1));
    if (size == 5 || may_have(trips)) {
        /* Seven cards of three ranks can always play two pair, and never have to play quads. */
        if (size < 7)
            set_kind(&hand, digits, CT_KIND_TRIPS, trips, lead,
                     two_kickers(digits, kickers[1], kickers[2]));
        set_kind(&hand, digits, CT_KIND_FULL_HOUSE, greater(five[2], splat(REPEAT - 1)), lead,
                 kickers[2]);
        if (size == 5)
            set_lead(&hand, digits, CT_KIND_QUADS, greater(five[0], splat(3 * REPEAT - 1)), lead);
    }
    hand.valid = hands->valid;
    return hand;
}

STEP score score_deuce_to_seven(deck game, const sorted_hands *hands) {
    const bytes *rank = hands->rank;
    lanes trips, straight = fall_within(equal(rank[0] - rank[4], splat(4)), rank, 0, 5, 1);
    score hand = score_groups(game.digits, rank, 5, hands->flush, &trips);
    set_straights(&hand, game, straight, hands->flush, trips, rank[0] + 1);
    hand.valid = hands->valid;
    return hand;
}

/* The cards of a badugi hand that play: the highest, and what the others add to its number. */
typedef struct picked {
    lanes found;
    bytes highest, others;
} picked;

/* A later choice is the better one, and replaces the earlier ones. */
STEP void prefer(picked *best, lanes where, bytes highest, bytes others) {
    *best = (picked){either(best->found, where), choose(where, highest, best->highest),
                     choose(where, others, best->others)};
}

STEP void set_picked(score *hand, const ct_wide_row *highest, picked cards) {
    hand->coarse = choose(cards.found, look_up(row(highest->coarse), cards.highest), hand->coarse);
    hand->fine =
        choose(cards.found, look_up(row(highest->fine), cards.highest) + cards.others, hand->fine);
}

/* The cards ascend, so of two choices the one from lower places is as good or better. That leaves
 * only the outer pair against the inner, where the outer wins if the top two ranks are equal. */
STEP score score_badugi(const ct_badugi_digits *digits, bytes cards[7]) {
    lanes in_deck = are_in_deck(cards, CT_BADUGI_CARDS, CT_CARDS), fit[4][4];
    UNROLLED_FOR (size_t i = 0; i < CT_BADUGI_CARDS; i++) /* the aces wrap round to the front */
        cards[i] = lower(cards[i] + splat(CT_SUITS), cards[i] - splat(CT_SUITS * CT_ACE));
    sort_descending(cards, CT_BADUGI_CARDS);
    bytes height[CT_BADUGI_CARDS], suit[CT_BADUGI_CARDS];
    UNROLLED_FOR (size_t i = 0; i < CT_BADUGI_CARDS; i++) {
        height[i] = cards[CT_BADUGI_CARDS - 1 - i] / CT_SUITS;
        suit[i] = cards[CT_BADUGI_CARDS - 1 - i] & splat(CT_SUITS - 1);
        UNROLLED_FOR (size_t j = 0; j < i; j++)
            fit[j][i] = but_not(greater(height[i], height[j]), equal(suit[i], suit[j]));
    }

    picked two = {fit[2][3], height[3], height[2]};
    prefer(&two, fit[1][3], height[3], height[1]);
    prefer(&two, fit[1][2], height[2], height[1]);
    prefer(&two, but_not(fit[0][3], and_greater(fit[1][2], height[3], height[2])), height[3],
           height[0]);
    prefer(&two, fit[0][2], height[2], height[0]);
    prefer(&two, fit[0][1], height[1], height[0]);

    bytes second_at_2 = look_up(row(digits->second_lowest), height[2]);
    bytes lowest_two = look_up(row(digits->second_lowest), height[1]) + height[0];
    lanes upper_three = both(both(fit[1][2], fit[1][3]), fit[2][3]);
    lanes lower_three = both(both(fit[0][1], fit[0][2]), fit[1][2]);
    picked three = {upper_three, height[3], second_at_2 + height[1]};
    prefer(&three, both(both(fit[0][2], fit[0][3]), fit[2][3]), height[3], second_at_2 + height[0]);
    prefer(&three, both(both(fit[0][1], fit[0][3]), fit[1][3]), height[3], lowest_two);
    prefer(&three, lower_three, height[2], lowest_two);

    picked four = {both(both(lower_three, upper_three), fit[0][3]), height[3],
                   look_up(row(digits->third_lowest), height[2]) + lowest_two};

    score hand = {.coarse = look_up(row(digits->highest[0].coarse), height[0]),
                  .fine = look_up(row(digits->highest[0].fine), height[0]),
                  .valid = fall_within(in_deck, cards, 0, CT_BADUGI_CARDS, 1)};
    set_picked(&hand, &digits->highest[1], two);
    set_picked(&hand, &digits->highest[2], three);
    set_picked(&hand, &digits->highest[3], four);
    return hand;
}
