/* Derives the rows of tables/digits.h from the ranked classes, and proves them on every class. */
#include "digits.h"
#include "base/subsets.h"
#include "gen.h"

/* What a hand's ranks after the lead take off. */
typedef struct deduction {
    int coarse, fine;
} deduction;

static bool is_straight(unsigned kind) {
    return kind == CT_KIND_STRAIGHT || kind == CT_KIND_STRAIGHT_FLUSH;
}

static unsigned lead_of(ct_class hand, const ct_rules *rules) {
    return ct_height_of_rank(rules, ct_class_rank(hand, 0)) - rules->lowest_rank +
           is_straight(ct_class_kind(hand));
}

static deduction deduct(const ct_digits *digits, ct_class hand, const ct_rules *rules) {
    int rank[5], squeezed[5];
    for (unsigned i = 0; i < 5; i++) {
        rank[i] = (int)ct_height_of_rank(rules, ct_class_rank(hand, i)) - rules->lowest_rank;
        squeezed[i] = rank[i] - (rank[i] > rank[0]);
    }
    int last_two = digits->second_last[squeezed[3]] + squeezed[4];
    int last_three = digits->third_last[squeezed[2]] + last_two;

    switch (ct_class_kind(hand)) {
    case CT_KIND_HIGH_CARD:
    case CT_KIND_FLUSH:
        return (deduction){digits->fourth_last.coarse[rank[1]],
                           digits->fourth_last.fine[rank[1]] + last_three};
    case CT_KIND_PAIR:
        return (deduction){0, last_three};
    case CT_KIND_TWO_PAIR:
        return (deduction){0, digits->low_pair[rank[2]] + squeezed[4] - (rank[4] > rank[2])};
    case CT_KIND_TRIPS:
        return (deduction){0, last_two};
    case CT_KIND_FULL_HOUSE:
    case CT_KIND_QUADS:
        return (deduction){0, squeezed[4]};
    default:
        return (deduction){0, 0};
    }
}

/* Splits `number` with the largest fine part that is at most `fine_limit`. */
static void set_wide(ct_wide_row *row, unsigned at, int number, int fine_limit) {
    int excess = number > fine_limit ? number - fine_limit : 0;
    row->coarse[at] = (uint8_t)((excess + CT_COARSE_UNIT - 1) / CT_COARSE_UNIT);
    row->fine[at] = (uint8_t)(number - CT_COARSE_UNIT * row->coarse[at]);
}

static void fill_kicker_rows(ct_digits *digits, const ct_rules *rules) {
    /* Small enough to leave a byte room for three more digits, and large enough that the strong
     * flushes of a short deck, whose leads have no coarse part, take none off. */
    enum { FOURTH_LAST_FINE_LIMIT = 47 };
    unsigned rank_count = CT_RANKS - rules->lowest_rank;
    for (unsigned rank = 0; rank + 1 < rank_count; rank++) {
        set_wide(&digits->fourth_last, rank, (int)ct_choose(rank, 4), FOURTH_LAST_FINE_LIMIT);
        digits->third_last[rank] = (uint8_t)ct_choose(rank, 3);
        digits->second_last[rank] = (uint8_t)ct_choose(rank, 2);
        digits->low_pair[rank] = (uint8_t)(rank * (rank_count - 2));
    }
}

void add_digit_section(table *file, const ranking *hands) {
    const ct_rules *rules = hands->rules;
    ct_digits digits = {0};
    fill_kicker_rows(&digits, rules);

    for (size_t rank = 1; rank <= hands->class_count; rank++) {
        ct_class hand = hands->classes[rank_from_top(rules, rank) - 1];
        deduction less = deduct(&digits, hand, rules);
        set_wide(&digits.lead[ct_class_kind(hand) - 1], lead_of(hand, rules),
                 (int)rank + CT_COARSE_UNIT * less.coarse + less.fine, UINT8_MAX);
    }

    /* The last class of each lead set its number. Every other class must agree, in byte sums. */
    for (size_t rank = 1; rank <= hands->class_count; rank++) {
        ct_class hand = hands->classes[rank_from_top(rules, rank) - 1];
        deduction less = deduct(&digits, hand, rules);
        const ct_wide_row *lead = &digits.lead[ct_class_kind(hand) - 1];
        uint8_t coarse = (uint8_t)(lead->coarse[lead_of(hand, rules)] - less.coarse);
        uint8_t fine = (uint8_t)(lead->fine[lead_of(hand, rules)] - less.fine);
        if ((size_t)CT_COARSE_UNIT * coarse + fine != rank)
            fatal("%s: the digits do not add up to rank %zu", rules->name, rank);
    }
    table_add(file, CT_SECTION_DIGITS, &digits, sizeof digits);
}
