/* The rules of badugi, and the sections of tables/badugi.h, proved on every hand. */
#include <stdlib.h>

#include "badugi.h"
#include "base/subsets.h"
#include "gen.h"

typedef struct badugi_sections {
    size_t class_count;
    ct_class classes[CT_RANK_SETS];
    uint16_t rank_sets[CT_RANK_SETS];
    uint8_t picks[CT_CLASH_PATTERNS];
    ct_badugi_digits digits;
} badugi_sections;

/* More cards are better, then a lower highest card, and so on down: that is, a smaller set. */
static void number_rank_sets(badugi_sections *made, const ct_rules *rules) {
    for (unsigned set = 0; set < CT_RANK_SETS; set++)
        made->rank_sets[set] = rules->order.rank_count;
    for (int size = CT_BADUGI_CARDS; size > 0; size--) {
        for (unsigned set = 0; set < CT_RANK_SETS; set++) {
            if (__builtin_popcount(set) != size)
                continue;
            ct_class hand = (ct_class)(CT_KIND_ONE_CARD + size - 1);
            for (unsigned height = CT_RANKS; height-- > 0;)
                if (set >> height & 1)
                    hand = hand << 4 | ct_rank_at_height(rules, height);
            made->classes[made->class_count++] = hand << 4 * (5 - size);
            made->rank_sets[set] = (uint16_t)made->class_count;
        }
    }
    if (made->class_count != rules->order.rank_count)
        fatal("%s: the rules give %zu ranks", rules->name, made->class_count);
}

static bool may_play(const unsigned cards[CT_BADUGI_CARDS], unsigned picks) {
    for (unsigned i = 0; i < CT_BADUGI_CARDS; i++)
        for (unsigned j = 0; j < i; j++)
            if (picks >> i & picks >> j & 1 && (cards[i] / CT_SUITS == cards[j] / CT_SUITS ||
                                                cards[i] % CT_SUITS == cards[j] % CT_SUITS))
                return false;
    return true;
}

static uint16_t rank_of_picks(const badugi_sections *made, const unsigned *cards, unsigned picks) {
    return made->rank_sets[ct_picked_ranks(cards, picks)];
}

static unsigned best_picks(const badugi_sections *made, const unsigned *cards) {
    unsigned best = 1;
    for (unsigned picks = 2; picks < 1 << CT_BADUGI_CARDS; picks++)
        if (may_play(cards, picks) &&
            rank_of_picks(made, cards, picks) < rank_of_picks(made, cards, best))
            best = picks;
    return best;
}

/* The first hand of each clash pattern sets its picks, and every other hand must agree. */
static void find_and_prove_picks(badugi_sections *made, const ct_rules *rules) {
    uint8_t hand[CT_BADUGI_CARDS];
    ct_subset_first(hand, CT_BADUGI_CARDS, 0);
    do {
        const unsigned cards[] = {hand[0], hand[1], hand[2], hand[3]};
        unsigned best = best_picks(made, cards);
        uint8_t *picks = &made->picks[ct_clash_pattern(cards)];
        if (!*picks)
            *picks = (uint8_t)best;
        if (rank_of_picks(made, cards, *picks) != rank_of_picks(made, cards, best))
            fatal("%s: the picks are wrong for hand number %u", rules->name,
                  ct_subset_number(hand, CT_BADUGI_CARDS));
    } while (ct_subset_next(hand, CT_BADUGI_CARDS, 0, CT_CARDS));
}

static unsigned weigh_lower_cards(const ct_badugi_digits *digits, const uint8_t *heights,
                                  size_t size) {
    return (size > 1 ? heights[0] : 0U) + (size > 2 ? digits->second_lowest[heights[1]] : 0U) +
           (size > 3 ? digits->third_lowest[heights[2]] : 0U);
}

/* The best hand under each highest card sets its number, and the others must agree in byte sums. */
static void find_and_prove_digits(badugi_sections *made, const ct_rules *rules) {
    ct_badugi_digits *digits = &made->digits;
    for (size_t height = 0; height + 1 < CT_RANKS; height++) {
        digits->second_lowest[height] = (uint8_t)ct_choose(height, 2);
        digits->third_lowest[height] = (uint8_t)ct_choose(height, 3);
    }
    for (size_t size = 1; size <= CT_BADUGI_CARDS; size++) {
        uint8_t heights[CT_BADUGI_CARDS];
        ct_subset_first(heights, size, 0);
        do {
            unsigned set = 0, lower = weigh_lower_cards(digits, heights, size);
            for (size_t i = 0; i < size; i++)
                set |= 1U << heights[i];
            uint8_t *coarse = &digits->highest[size - 1].coarse[heights[size - 1]];
            uint8_t *fine = &digits->highest[size - 1].fine[heights[size - 1]];
            if (lower == 0) {
                *coarse = (uint8_t)(made->rank_sets[set] / CT_COARSE_UNIT);
                *fine = made->rank_sets[set] % CT_COARSE_UNIT;
            }
            if (CT_COARSE_UNIT * *coarse + (uint8_t)(*fine + lower) != made->rank_sets[set])
                fatal("%s: the digits do not add up to rank %u", rules->name, made->rank_sets[set]);
        } while (ct_subset_next(heights, size, 0, CT_RANKS));
    }
}

void add_badugi_sections(table *file, const ct_rules *rules) {
    badugi_sections *made = allocate(1, sizeof *made);
    number_rank_sets(made, rules);
    find_and_prove_picks(made, rules);
    find_and_prove_digits(made, rules);
    table_add(file, CT_SECTION_CLASSES, made->classes, made->class_count * sizeof(ct_class));
    table_add(file, CT_SECTION_PICKS, made->picks, sizeof made->picks);
    table_add(file, CT_SECTION_RANK_SETS, made->rank_sets, sizeof made->rank_sets);
    table_add(file, CT_SECTION_BADUGI_DIGITS, &made->digits, sizeof made->digits);
    free(made);
}
