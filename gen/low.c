/* Builds and proves the sections of tables/low.h. */
#include "low.h"
#include "base/subsets.h"
#include "gen.h"

typedef struct low_sections {
    uint8_t lows[CT_LOW_SETS];
    ct_low_digits digits;
} low_sections;

/* Razz's rank for five ranks of eight or under. */
static unsigned rank_by_rules(const ranking *razz, unsigned set) {
    uint8_t cards[5];
    size_t count = 0;
    for (unsigned card = 0; card < CT_CARDS; card += CT_SUITS)
        if (set & ct_low_bit(card))
            cards[count++] = (uint8_t)card;
    return rank_five(razz, cards);
}

static unsigned better_low(unsigned one, unsigned other) {
    return one == CT_NO_LOW || (other != CT_NO_LOW && other < one) ? other : one;
}

/* Tries every five ranks of which `from_hole` are in the hole and the rest on the board. */
static unsigned best_by_rules(const ranking *razz, unsigned board, unsigned hole, int from_hole) {
    unsigned best = CT_NO_LOW;
    for (unsigned own = hole; own; own = (own - 1) & hole) {
        if (__builtin_popcount(own) != from_hole)
            continue;
        for (unsigned shared = board & ~own;; shared = (shared - 1) & board & ~own) {
            if (__builtin_popcount(own | shared) == 5)
                best = better_low(best, rank_by_rules(razz, own | shared));
            if (!shared)
                break;
        }
    }
    return best;
}

/* What these ranks add to a low's number when `below` lower ones play too. */
static unsigned weigh(unsigned set, size_t below) {
    unsigned number = 0;
    for (; set; set &= set - 1)
        number += (unsigned)ct_choose((size_t)__builtin_ctz(set), ++below);
    return number;
}

static void build(low_sections *made) {
    for (unsigned set = 0; set < CT_LOW_SETS; set++)
        if (__builtin_popcount(set) >= 5)
            made->lows[set] = (uint8_t)(1 + weigh(ct_lowest_bits(set, 5), 0));
    for (unsigned bits = 0; bits < CT_ROW_BYTES; bits++) {
        made->digits.lower[bits] = bits ? (uint8_t)weigh(bits, 0) : UINT8_MAX;
        for (unsigned below = 1; below <= 4; below++)
            made->digits.upper[below - 1][bits] =
                below + (unsigned)__builtin_popcount(bits) < 5
                    ? UINT8_MAX
                    : (uint8_t)weigh(ct_lowest_bits(bits << 4, 5 - below), below);
    }
}

static unsigned add_digits(const ct_low_digits *digits, unsigned set) {
    int below = __builtin_popcount(set % 16);
    unsigned sum = digits->lower[set % 16] + digits->upper[below ? below - 1 : 0][set / 16];
    return sum < UINT8_MAX ? sum + 1 : CT_NO_LOW;
}

static void prove(const low_sections *made, const ranking *razz, const ct_rules *rules) {
    int from_hole = rules->shape.hole_cards_played;
    for (unsigned hole = 0; hole < CT_LOW_SETS; hole++) {
        for (unsigned board = 0; board < (from_hole ? CT_LOW_SETS : 1); board++) {
            unsigned set = from_hole ? ct_omaha_low_set(board, hole) : hole;
            unsigned expected = best_by_rules(razz, board, hole, from_hole ? from_hole : 5);
            if (made->lows[set] != expected || add_digits(&made->digits, set) != expected)
                fatal("%s: the low of ranks %#x on a board of %#x should be %u", rules->name, hole,
                      board, expected);
        }
    }
}

void add_low_sections(table *file, const ct_rules *rules) {
    ranking razz = ranking_from_rules(&CT_GAMES[CT_RAZZ]);
    low_sections made = {0};
    build(&made);
    prove(&made, &razz, rules);
    table_add(file, CT_SECTION_LOWS, made.lows, sizeof made.lows);
    table_add(file, CT_SECTION_LOW_DIGITS, &made.digits, sizeof made.digits);
    ranking_free(&razz);
}
