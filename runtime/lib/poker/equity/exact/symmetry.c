#include "poker/equity/exact/symmetry.h"

static bool alike_in_range(const ct_equity_seat *seat, unsigned suit, unsigned other) {
    if (ct_suit_ranks(seat->cards, suit) != ct_suit_ranks(seat->cards, other))
        return false;
    if (seat->count == 1 || ct_seat_is_random(seat))
        return true;
    if (seat->pool.count) /* it is not worth looking through an Omaha range */
        return false;
    uint8_t flips[CT_SUITS] = {0};
    flips[suit] = flips[other] = (uint8_t)(suit ^ other);
    uint16_t places[CT_EQUITY_COMBOS] = {0}; /* counted from 1 */
    for (size_t i = 0; i < seat->count; i++)
        places[ct_combo_number(&seat->combos[i])] = (uint16_t)(i + 1);
    for (size_t i = 0; i < seat->count; i++) {
        unsigned high = seat->combos[i].cards[0], low = seat->combos[i].cards[1];
        size_t place =
            places[ct_combo_of(high ^ flips[high % CT_SUITS], low ^ flips[low % CT_SUITS])];
        if (!place || seat->combos[place - 1].weight != seat->combos[i].weight)
            return false;
    }
    return true;
}

static bool are_alike(const ct_spot *spot, unsigned range_count, unsigned suit, unsigned other) {
    bool alike = ct_suit_ranks(spot->board[1], suit) == ct_suit_ranks(spot->board[1], other) &&
                 ct_suit_ranks(spot->dead, suit) == ct_suit_ranks(spot->dead, other);
    for (unsigned player = 0; alike && player < range_count; player++)
        alike = alike_in_range(&spot->seats[player], suit, other);
    return alike;
}

ct_symmetry ct_symmetry_of(const ct_spot *spot, unsigned range_count) {
    ct_symmetry symmetry = {.order = 1};
    unsigned sizes[CT_SUITS] = {0};
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        uint8_t kind = 0;
        while (kind < suit &&
               !(symmetry.kinds[kind] == kind && are_alike(spot, range_count, kind, suit)))
            kind++;
        symmetry.kinds[suit] = kind;
        symmetry.order *= ++sizes[kind];
    }
    return symmetry;
}

/* Combos of two given ranks are in one orbit just when these numbers agree. */
static unsigned orbit_of(const ct_symmetry *symmetry, unsigned high, unsigned low) {
    unsigned first = symmetry->kinds[high % CT_SUITS], second = symmetry->kinds[low % CT_SUITS];
    bool unordered = high / CT_SUITS == low / CT_SUITS && first > second;
    return 2 * (unordered ? CT_SUITS * second + first : CT_SUITS * first + second) +
           (high % CT_SUITS == low % CT_SUITS);
}

/* Averages the combos of two ranks, each of which is given as its lowest card. */
static void average_ranks(const ct_symmetry *symmetry, unsigned highs, unsigned lows,
                          ct_score *scores) {
    enum { ORBITS = 2 * CT_SUITS * CT_SUITS };
    ct_score sums[ORBITS] = {{0}};
    unsigned counts[ORBITS] = {0};
    for (unsigned high = highs; high < highs + CT_SUITS; high++) {
        for (unsigned low = lows; low < lows + CT_SUITS && low < high; low++) {
            unsigned orbit = orbit_of(symmetry, high, low);
            ct_score_add(&sums[orbit], scores[ct_combo_index(high, low)], 1);
            counts[orbit]++;
        }
    }
    for (unsigned high = highs; high < highs + CT_SUITS; high++) {
        for (unsigned low = lows; low < lows + CT_SUITS && low < high; low++) {
            unsigned orbit = orbit_of(symmetry, high, low);
            scores[ct_combo_index(high, low)] = ct_score_divide(sums[orbit], counts[orbit]);
        }
    }
}

void ct_symmetry_average_combos(const ct_symmetry *symmetry, const ct_spot *spot,
                                ct_totals *totals) {
    if (!spot->by_combo || symmetry->order == 1)
        return;
    for (unsigned player = 0; player < spot->player_count; player++)
        for (unsigned highs = 0; highs < CT_CARDS; highs += CT_SUITS)
            for (unsigned lows = 0; lows <= highs; lows += CT_SUITS)
                average_ranks(symmetry, highs, lows, totals->combos[player]);
}

static void average_suits(const ct_symmetry *symmetry, ct_card_totals cards[CT_SUITS]) {
    ct_score sums[CT_SUITS] = {0};
    double counts[CT_SUITS] = {0};
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        ct_score_add(&sums[symmetry->kinds[suit]], cards[suit].score, 1);
        counts[symmetry->kinds[suit]]++;
    }
    for (unsigned suit = 0; suit < CT_SUITS; suit++)
        cards[suit].score =
            ct_score_divide(sums[symmetry->kinds[suit]], counts[symmetry->kinds[suit]]);
}

void ct_symmetry_average_cards(const ct_symmetry *symmetry, const ct_spot *spot,
                               ct_totals *totals) {
    for (unsigned player = 0; spot->by_card && player < spot->player_count; player++)
        for (size_t card = 0; card < CT_CARDS; card += CT_SUITS)
            average_suits(symmetry, ct_totals_by_card(totals, spot, player) + card);
}
