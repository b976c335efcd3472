/* Cards are exchangeable, so one split hand and the dealer may be thought to draw first. The other
 * hands then matter only through their second cards, which decide how many hands there are.
 * docs/internals/blackjack-exact.md has the argument. */
#include "odds.h"

/* At most this many second cards of other hands decide on a resplit. */
enum { MAX_RESPLITS = CT_MAX_SPLIT_HANDS - 2, MAX_OTHERS = CT_MAX_SPLIT_HANDS - 1 };

/* A hand of 21 and a dealer who draws to it, or a busted hand and a hole card. */
enum { MAX_PIPS = 41 };

ct_composition ct_full_shoe(unsigned decks) {
    ct_composition shoe;
    for (unsigned value = 0; value < CT_VALUES; value++)
        shoe.cards[value] = decks * ct_cards_per_deck(value);
    return shoe;
}

double ct_composition_size(const ct_composition *shoe) {
    double size = 0;
    for (unsigned value = 0; value < CT_VALUES; value++)
        size += shoe->cards[value];
    return size;
}

/* Sets chances[n] to `first` over the number of ways to draw n cards in order, or 0 with too few.
 */
static void fill_chances(double first, double size, unsigned most, double *chances) {
    chances[0] = first;
    for (unsigned drawn = 0; drawn < most; drawn++)
        chances[drawn + 1] = size - drawn > 0.5 ? chances[drawn] / (size - drawn) : 0;
}

static unsigned most_of(unsigned value) {
    return value == CT_ACE_VALUE ? CT_MAX_DRAWS : MAX_PIPS / ct_pips(value);
}

void ct_unsplit_odds(ct_odds *odds, const ct_composition *shoe) {
    odds->shoe = *shoe;
    odds->pair = CT_TEN_VALUE; /* Any value would do, and tens need the fewest rows. */
    for (unsigned tens = 0; tens <= most_of(CT_TEN_VALUE); tens++)
        fill_chances(1, ct_composition_size(shoe), CT_MAX_DRAWS, odds->scale[tens]);
}

/* The places that one hand can have among the orders of second cards, by how many of the other
 * hands' second cards must be of the pair's value, and how many must not. */
typedef struct patterns {
    unsigned max_hands;
    bool paired_again;
    unsigned count[MAX_RESPLITS + 1][MAX_OTHERS + 1];
} patterns;

static void count_patterns(patterns *found, unsigned resplits, unsigned unpaired) {
    unsigned hands = 2 + resplits, waiting = hands - unpaired;
    if (waiting && hands < found->max_hands) {
        count_patterns(found, resplits + 1, unpaired);
        count_patterns(found, resplits, unpaired + 1);
        return;
    }
    /* A hand that still waits for its second card keeps whichever comes. */
    if (waiting)
        found->count[resplits][unpaired] += waiting;
    if (unpaired && !found->paired_again)
        found->count[resplits][unpaired - 1] += unpaired;
}

/* Adds the patterns with these many resplits and unpaired hands to the scale. */
static void add_patterns(ct_odds *odds, const double *chances, double count, unsigned resplits,
                         unsigned unpaired) {
    double pairs = odds->shoe.cards[odds->pair], others = ct_composition_size(&odds->shoe) - pairs;
    double unpaired_ways[CT_MAX_DRAWS + 1];
    for (unsigned taken = 0; taken <= CT_MAX_DRAWS; taken++) {
        unpaired_ways[taken] = count;
        for (unsigned i = 0; i < unpaired; i++)
            unpaired_ways[taken] *= ct_left(others, taken + i);
    }
    for (unsigned paired = 1; paired <= most_of(odds->pair); paired++) {
        double resplit_ways = 1;
        for (unsigned i = 0; i < resplits; i++)
            resplit_ways *= ct_left(pairs, paired + i);
        for (unsigned drawn = paired; drawn <= CT_MAX_DRAWS; drawn++)
            odds->scale[paired][drawn] +=
                resplit_ways * unpaired_ways[drawn - paired] * chances[drawn + resplits + unpaired];
    }
}

void ct_split_odds(ct_odds *odds, const ct_composition *shoe, unsigned pair, unsigned max_hands,
                   bool paired_again) {
    odds->shoe = *shoe;
    odds->shoe.cards[pair] = ct_left(shoe->cards[pair], 1);
    odds->pair = pair;
    enum { MOST = CT_MAX_DRAWS + MAX_RESPLITS + MAX_OTHERS };
    double chances[MOST + 1];
    fill_chances(shoe->cards[pair] / ct_composition_size(shoe), ct_composition_size(&odds->shoe),
                 MOST, chances);
    for (unsigned paired = 0; paired <= most_of(pair); paired++)
        for (unsigned drawn = 0; drawn <= CT_MAX_DRAWS; drawn++)
            odds->scale[paired][drawn] = 0;

    patterns found = {.max_hands = max_hands, .paired_again = paired_again};
    count_patterns(&found, 0, 0);
    for (unsigned resplits = 0; resplits <= MAX_RESPLITS; resplits++)
        for (unsigned unpaired = 0; unpaired <= MAX_OTHERS; unpaired++)
            if (found.count[resplits][unpaired])
                add_patterns(odds, chances, found.count[resplits][unpaired], resplits, unpaired);
}
