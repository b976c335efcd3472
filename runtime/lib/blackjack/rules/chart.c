/* The published plays for four to eight decks: basic strategy, and the usual Hi-Lo indices. */
#include "chart.h"

#include <string.h>

#include "rules.h"

#define HARD(total) (CT_HARD_ROWS + (total)-4)
#define SOFT(total) (CT_SOFT_ROWS + (total)-12)
#define PAIR(card) (CT_PAIR_ROWS + (card)-2)

enum { TEN = 10, ACE = 11 };

enum {
    H = CT_CELL_HIT,
    S = CT_CELL_STAND,
    P = CT_CELL_SPLIT,
    N = CT_CELL_TOTAL,
    D = CT_CELL_DOUBLE,
    R = CT_CELL_SURRENDER
};

enum {
    ALWAYS = 0,
    S17 = 1,
    H17 = 2,
    NO_DAS = 4,
    SURRENDER = 8,
    PEEK = 16,
    NO_HOLE_CARD = 32,
    EARLY_TEN = 64,
    EARLY_ACE = 128,
    SURRENDER_ACE = 256,
    LATE_TEN = 512,
    LATE_ACE = 1024
};

/* Each line fills a block of the chart if all its conditions hold. Later lines win. */
static const struct {
    uint16_t conditions;
    uint8_t first_row, last_row, first_up, last_up, cell;
} CHART[] = {
    {ALWAYS, HARD(4), SOFT(21), 2, ACE, H},
    {ALWAYS, HARD(9), HARD(9), 3, 6, D | H},
    {ALWAYS, HARD(10), HARD(10), 2, 9, D | H},
    {ALWAYS, HARD(11), HARD(11), 2, TEN, D | H},
    {ALWAYS, HARD(12), HARD(12), 4, 6, S},
    {ALWAYS, HARD(13), HARD(16), 2, 6, S},
    {ALWAYS, HARD(17), HARD(21), 2, ACE, S},
    {ALWAYS, SOFT(13), SOFT(14), 5, 6, D | H},
    {ALWAYS, SOFT(15), SOFT(16), 4, 6, D | H},
    {ALWAYS, SOFT(17), SOFT(17), 3, 6, D | H},
    {ALWAYS, SOFT(18), SOFT(18), 2, 8, S},
    {ALWAYS, SOFT(18), SOFT(18), 3, 6, D | S},
    {ALWAYS, SOFT(19), SOFT(21), 2, ACE, S},
    {ALWAYS, PAIR(2), PAIR(TEN), 2, ACE, N},
    {ALWAYS, PAIR(2), PAIR(3), 2, 7, P},
    {ALWAYS, PAIR(4), PAIR(4), 5, 6, P},
    {ALWAYS, PAIR(6), PAIR(6), 2, 6, P},
    {ALWAYS, PAIR(7), PAIR(7), 2, 7, P},
    {ALWAYS, PAIR(8), PAIR(8), 2, ACE, P},
    {ALWAYS, PAIR(9), PAIR(9), 2, 6, P},
    {ALWAYS, PAIR(9), PAIR(9), 8, 9, P},
    {ALWAYS, PAIR(ACE), PAIR(ACE), 2, ACE, P},

    {H17, HARD(11), HARD(11), ACE, ACE, D | H},
    {H17, SOFT(18), SOFT(18), 2, 2, D | S},
    {H17, SOFT(19), SOFT(19), 6, 6, D | S},

    {NO_DAS, PAIR(2), PAIR(3), 2, 3, N},
    {NO_DAS, PAIR(4), PAIR(4), 5, 6, N},
    {NO_DAS, PAIR(6), PAIR(6), 2, 2, N},

    {SURRENDER, HARD(15), HARD(15), TEN, TEN, R | H},
    {SURRENDER, HARD(16), HARD(16), 9, TEN, R | H},
    {SURRENDER_ACE, HARD(16), HARD(16), ACE, ACE, R | H},
    {SURRENDER_ACE | H17, HARD(15), HARD(15), ACE, ACE, R | H},
    {SURRENDER_ACE | H17, HARD(17), HARD(17), ACE, ACE, R | S},
    {SURRENDER_ACE | H17, PAIR(8), PAIR(8), ACE, ACE, R | P},

    /* A second bet is not worth risking against a natural, whatever the dealer does on soft 17. */
    {NO_HOLE_CARD, HARD(11), HARD(11), TEN, ACE, H},
    {NO_HOLE_CARD, PAIR(8), PAIR(8), TEN, ACE, N},
    {NO_HOLE_CARD, PAIR(ACE), PAIR(ACE), ACE, ACE, N},

    {EARLY_TEN, HARD(14), HARD(14), TEN, TEN, R | H},
    {EARLY_TEN | PEEK, PAIR(8), PAIR(8), TEN, TEN, R | P},
    {EARLY_ACE, HARD(5), HARD(7), ACE, ACE, R | H},
    {EARLY_ACE, HARD(12), HARD(16), ACE, ACE, R | H},
    {EARLY_ACE, HARD(17), HARD(17), ACE, ACE, R | S},
    {EARLY_ACE | H17, HARD(4), HARD(4), ACE, ACE, R | H},
    {EARLY_ACE | PEEK, PAIR(8), PAIR(8), ACE, ACE, R | P},
};

/* The Illustrious 18 and the Fab 4, as Don Schlesinger chose them. */
enum { INSURANCE_INDEX = 3 };
static const struct {
    uint16_t conditions;
    uint8_t row, up;
    int8_t index;
    uint8_t cell;
} HI_LO[] = {
    {ALWAYS, HARD(16), TEN, 0, S},
    {ALWAYS, HARD(15), TEN, 4, S},
    {ALWAYS, PAIR(TEN), 5, 5, P},
    {ALWAYS, PAIR(TEN), 6, 4, P},
    {PEEK, HARD(10), TEN, 4, D},
    {ALWAYS, HARD(12), 3, 2, S},
    {ALWAYS, HARD(12), 2, 3, S},
    {PEEK | S17, HARD(11), ACE, 1, D},
    {PEEK | H17, HARD(11), ACE, -1, D},
    {ALWAYS, HARD(9), 2, 1, D},
    {PEEK | S17, HARD(10), ACE, 4, D},
    {PEEK | H17, HARD(10), ACE, 3, D},
    {ALWAYS, HARD(9), 7, 3, D},
    {ALWAYS, HARD(16), 9, 5, S},
    {ALWAYS, HARD(13), 2, -1, S},
    {ALWAYS, HARD(12), 4, 0, S},
    {ALWAYS, HARD(12), 5, -2, S},
    {S17, HARD(12), 6, -1, S},
    {H17, HARD(12), 6, -3, S},
    {ALWAYS, HARD(13), 3, -2, S},

    {LATE_TEN, HARD(14), TEN, 3, R},
    {LATE_TEN, HARD(15), TEN, 0, R},
    {SURRENDER, HARD(15), 9, 2, R},
    {LATE_ACE | S17, HARD(15), ACE, 1, R},
    {LATE_ACE | H17, HARD(15), ACE, -1, R},
};

static bool all_hold(unsigned conditions, const ct_blackjack_rules *rules) {
    unsigned holding = (rules->h17 ? H17 : S17) |
                       (ct_natural_takes_all(rules) ? NO_HOLE_CARD : PEEK) |
                       (rules->no_das ? NO_DAS : 0);
    if (ct_surrenders_early(rules, CT_TEN_VALUE))
        holding |= SURRENDER | EARLY_TEN;
    else if (rules->surrender)
        holding |= SURRENDER | LATE_TEN;
    if (ct_surrenders_early(rules, CT_ACE_VALUE))
        holding |= SURRENDER_ACE | EARLY_ACE;
    else if (rules->surrender)
        holding |= SURRENDER_ACE | LATE_ACE;
    return (conditions & ~holding) == 0;
}

void ct_basic_chart(const ct_blackjack_rules *rules, ct_chart *chart) {
    for (size_t i = 0; i < sizeof CHART / sizeof *CHART; i++) {
        if (!all_hold(CHART[i].conditions, rules))
            continue;
        for (unsigned row = CHART[i].first_row; row <= CHART[i].last_row; row++)
            for (unsigned up = CHART[i].first_up; up <= CHART[i].last_up; up++)
                chart->cells[row][up - 2] = CHART[i].cell;
    }
}

static bool comes_before(ct_index_play one, ct_index_play other) {
    if (one.place != other.place)
        return one.place < other.place;
    if (one.below != other.below)
        return one.below;
    if (one.tenths != other.tenths)
        return (one.tenths < other.tenths) != one.below;
    return one.cell < other.cell;
}

void ct_indices_add(ct_indices *indices, ct_index_play play) {
    unsigned at = indices->count++;
    for (; at > 0 && comes_before(play, indices->plays[at - 1]); at--)
        indices->plays[at] = indices->plays[at - 1];
    indices->plays[at] = play;
    for (unsigned place = play.place; place <= CT_INSURANCE_PLACE; place++)
        indices->first[place + 1]++;
}

void ct_hi_lo_indices(const ct_blackjack_rules *rules, ct_indices *indices) {
    memset(indices, 0, sizeof *indices);
    ct_indices_add(indices, (ct_index_play){CT_INSURANCE_PLACE, 10 * INSURANCE_INDEX, false, 0});
    for (size_t i = 0; i < sizeof HI_LO / sizeof *HI_LO; i++) {
        uint16_t place = HI_LO[i].row * CT_VALUES + HI_LO[i].up - 2;
        if (all_hold(HI_LO[i].conditions, rules))
            ct_indices_add(indices,
                           (ct_index_play){place, 10 * HI_LO[i].index, false, HI_LO[i].cell});
    }
}
