/* How many hands each category of each game has, and the checks against those totals. */
#include <string.h>

#include "poker/verify/checks.h"

enum { SIZES = 3, CATEGORIES = CT_FOUR_CARD + 1 };

/* Counted from the rules by rank pattern; the categories run from high card to royal flush. */
typedef struct known_totals {
    uint32_t distinct_ranks, hands[CT_ROYAL_FLUSH];
} known_totals;

static const known_totals KNOWN[][SIZES] = {
    [CT_HOLDEM] = {{7462, {1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4}},
                   {6075,
                    {6612900, 9730740, 2532816, 732160, 361620, 205792, 165984, 14664, 1656, 188}},
                   {4824,
                    {23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848,
                     37260, 4324}}},
    [CT_SHORTDECK] = {{1404, {122400, 193536, 36288, 16128, 6120, 480, 1728, 288, 20, 4}},
                      {1060,
                       {261300, 914400, 453600, 129024, 122100, 13220, 48960, 4464, 600, 124}},
                      {752,
                       {233100, 2316600, 3157056, 607200, 1169940, 175560, 633024, 44640, 8700,
                        1860}}},
    [CT_SHORTDECK_TRIPS] = {
        {1404, {122400, 193536, 36288, 16128, 6120, 480, 1728, 288, 20, 4}},
        {1060, {261300, 914400, 453600, 129024, 122100, 13220, 48960, 4464, 600, 124}},
        {762, {233100, 2316600, 3157056, 637560, 1139580, 175560, 633024, 44640, 8700, 1860}}}};

/* The same by category, where the lowest hand wins. */
typedef struct known_lowball {
    uint32_t distinct_ranks, hands[CATEGORIES];
} known_lowball;

static const known_lowball KNOWN_RAZZ[SIZES] = {{6175,
                                                 {[CT_FIVE_LOW] = 1024,
                                                  [CT_SIX_LOW] = 5120,
                                                  [CT_SEVEN_LOW] = 15360,
                                                  [CT_EIGHT_LOW] = 35840,
                                                  [CT_NINE_LOW] = 71680,
                                                  [CT_TEN_LOW] = 129024,
                                                  [CT_JACK_LOW] = 215040,
                                                  [CT_QUEEN_LOW] = 337920,
                                                  [CT_KING_LOW] = 506880,
                                                  [CT_PAIR] = 1098240,
                                                  [CT_TWO_PAIR] = 123552,
                                                  [CT_THREE_OF_A_KIND] = 54912,
                                                  [CT_FULL_HOUSE] = 3744,
                                                  [CT_FOUR_OF_A_KIND] = 624}},
                                                {6019,
                                                 {[CT_FIVE_LOW] = 40448,
                                                  [CT_SIX_LOW] = 181760,
                                                  [CT_SEVEN_LOW] = 483840,
                                                  [CT_EIGHT_LOW] = 985600,
                                                  [CT_NINE_LOW] = 1684480,
                                                  [CT_TEN_LOW] = 2515968,
                                                  [CT_JACK_LOW] = 3333120,
                                                  [CT_QUEEN_LOW] = 3886080,
                                                  [CT_KING_LOW] = 3801600,
                                                  [CT_PAIR] = 3203200,
                                                  [CT_TWO_PAIR] = 226512,
                                                  [CT_THREE_OF_A_KIND] = 13728,
                                                  [CT_FULL_HOUSE] = 2184}},
                                                {5083,
                                                 {[CT_FIVE_LOW] = 781824,
                                                  [CT_SIX_LOW] = 3151360,
                                                  [CT_SEVEN_LOW] = 7426560,
                                                  [CT_EIGHT_LOW] = 13171200,
                                                  [CT_NINE_LOW] = 19174400,
                                                  [CT_TEN_LOW] = 23675904,
                                                  [CT_JACK_LOW] = 24837120,
                                                  [CT_QUEEN_LOW] = 21457920,
                                                  [CT_KING_LOW] = 13939200,
                                                  [CT_PAIR] = 5948800,
                                                  [CT_TWO_PAIR] = 219648,
                                                  [CT_FULL_HOUSE] = 624}}};

static const known_lowball KNOWN_DEUCE_TO_SEVEN = {7462,
                                                   {[CT_SEVEN_LOW] = 4080,
                                                    [CT_EIGHT_LOW] = 14280,
                                                    [CT_NINE_LOW] = 34680,
                                                    [CT_TEN_LOW] = 70380,
                                                    [CT_JACK_LOW] = 127500,
                                                    [CT_QUEEN_LOW] = 213180,
                                                    [CT_KING_LOW] = 335580,
                                                    [CT_ACE_LOW] = 503880,
                                                    [CT_PAIR] = 1098240,
                                                    [CT_TWO_PAIR] = 123552,
                                                    [CT_THREE_OF_A_KIND] = 54912,
                                                    [CT_STRAIGHT] = 9180,
                                                    [CT_FLUSH] = 5112,
                                                    [CT_FULL_HOUSE] = 3744,
                                                    [CT_FOUR_OF_A_KIND] = 624,
                                                    [CT_STRAIGHT_FLUSH] = 36}};

static const known_lowball KNOWN_BADUGI = {1092,
                                           {[CT_FOUR_CARD] = 17160,
                                            [CT_THREE_CARD] = 154440,
                                            [CT_TWO_CARD] = 96252,
                                            [CT_ONE_CARD] = 2873}};

static const known_lowball *const KNOWN_LOWBALL[] = {[CT_RAZZ] = KNOWN_RAZZ,
                                                     [CT_DEUCE_TO_SEVEN] = &KNOWN_DEUCE_TO_SEVEN,
                                                     [CT_BADUGI] = &KNOWN_BADUGI};

/* A game that shares a table has its owner's totals. */
static const known_totals *known_of(const ct_rules *rules) {
    ct_game owner = 0;
    while (strcmp(CT_GAMES[owner].name, rules->shares ? rules->shares : rules->name) != 0)
        owner++;
    return KNOWN[owner];
}

static void check_high_totals(ct_verifier *run, const char *group, const known_totals *known,
                              const uint64_t *hands, uint64_t distinct_ranks) {
    /* As in published totals, the straight flushes include the royal ones. */
    ct_add_check(run, group, "straight flush", hands[CT_STRAIGHT_FLUSH] + hands[CT_ROYAL_FLUSH],
                 known->hands[CT_STRAIGHT_FLUSH - 1] + known->hands[CT_ROYAL_FLUSH - 1], 0);
    ct_add_check(run, group, "of them royal", hands[CT_ROYAL_FLUSH],
                 known->hands[CT_ROYAL_FLUSH - 1], 0);
    for (ct_category category = CT_FOUR_OF_A_KIND; category >= CT_HIGH_CARD; category--)
        ct_add_check(run, group, ct_category_name(category), hands[category],
                     known->hands[category - 1], 0);
    ct_add_check(run, group, "distinct ranks", distinct_ranks, known->distinct_ranks, 0);
}

static void check_lowball_totals(ct_verifier *run, const char *group, const known_lowball *known,
                                 const uint64_t *hands, uint64_t distinct_ranks) {
    for (unsigned i = 0; i < CATEGORIES; i++) {
        ct_category category = (CT_FIVE_LOW + i) % CATEGORIES;
        if (known->hands[category])
            ct_add_check(run, group, ct_category_name(category), hands[category],
                         known->hands[category], 0);
    }
    ct_add_check(run, group, "distinct ranks", distinct_ranks, known->distinct_ranks, 0);
}

void ct_verify_totals(ct_verifier *run, const char *group, size_t size,
                      const uint32_t hands_of_rank[CT_VERIFY_RANKS]) {
    ct_game game = ct_evaluator_game(run->kernels[0]);
    size_t spare = size - CT_GAMES[game].shape.min_hand;
    uint64_t hands[CATEGORIES] = {0}, distinct_ranks = 0;
    for (size_t rank = 0; rank < CT_VERIFY_RANKS; rank++) {
        hands[ct_rank_category(run->kernels[0], (uint16_t)rank)] += hands_of_rank[rank];
        distinct_ranks += hands_of_rank[rank] > 0;
    }
    if (CT_GAMES[game].shape.lowball)
        check_lowball_totals(run, group, &KNOWN_LOWBALL[game][spare], hands, distinct_ranks);
    else
        check_high_totals(run, group, &known_of(&CT_GAMES[game])[spare], hands, distinct_ranks);
}
