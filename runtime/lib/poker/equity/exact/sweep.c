/* Tie sets enter running sums from weakest to strongest. The weight that a combo beats is then the
 * other range's total so far, less its totals for the combo's two cards. */
#include "poker/equity/exact/sweep.h"

/* Half the least weight that a pair of combos can have. */
static const double NOISE = 0.5 / (CT_TIER_SPAN * CT_TIER_SPAN);

typedef struct running_sums {
    ct_per_range by_card[CT_RANKS][CT_SUITS];
    ct_per_range total;
    double both;
} running_sums;

static double without_noise(double weight) {
    return weight > NOISE ? weight : 0;
}

CT_INLINE ct_per_range opposite(ct_per_range weights) {
    return (ct_per_range){weights[1], weights[0]};
}

/* The margins of these suit pairs of a tie set, made in `room` unless they are its group's. */
CT_INLINE const ct_margins *margins_of(const ct_rank_pair *group, ct_tie_set set,
                                       ct_suit_pairs suits, ct_margins *room) {
    static const ct_margins NONE;
    if (suits == group->suits)
        return &group->whole;
    if (!suits)
        return &NONE;
    if (set.sparse) {
        *room = NONE;
        ct_margins_add(room, group, suits, 1);
    } else {
        *room = group->whole;
        ct_margins_add(room, group, suits ^ group->suits, -1);
    }
    return room;
}

CT_INLINE void enter(running_sums *sums, const ct_rank_pair *group, const ct_margins *margins) {
    ct_per_range *high = sums->by_card[group->high], *low = sums->by_card[group->low];
#pragma GCC unroll 4
    for (size_t suit = 0; suit < CT_SUITS; suit++)
        high[suit] += margins->by_high[suit];
#pragma GCC unroll 4
    for (size_t suit = 0; suit < CT_SUITS; suit++)
        low[suit] += margins->by_low[suit];
    sums->total += margins->total;
    sums->both += margins->both;
}

CT_INLINE ct_per_range against(const ct_per_range *own, const ct_per_range *entered) {
    return (own[0] * opposite(entered[0]) + own[1] * opposite(entered[1])) +
           (own[2] * opposite(entered[2]) + own[3] * opposite(entered[3]));
}

/* For each side, the weight of a tie set's combos paired with the other side's in the sums. */
CT_INLINE ct_per_range beaten_by(const running_sums *sums, const ct_rank_pair *group,
                                 const ct_margins *margins) {
    return margins->total * opposite(sums->total) -
           (against(margins->by_high, sums->by_card[group->high]) +
            against(margins->by_low, sums->by_card[group->low]));
}

/* The weight of all pairs of combos in the sums that share no card. A combo paired with itself is
 * taken out for both of its cards, so it is put back once. */
static double pairs_in(const running_sums *sums) {
    ct_per_range sharing = {0};
    for (size_t rank = 0; rank < CT_RANKS; rank++) {
        const ct_per_range *cards = sums->by_card[rank];
        sharing +=
            (ct_per_range){cards[0][0], cards[1][0]} * (ct_per_range){cards[0][1], cards[1][1]} +
            (ct_per_range){cards[2][0], cards[3][0]} * (ct_per_range){cards[2][1], cards[3][1]};
    }
    return sums->total[0] * sums->total[1] - (sharing[0] + sharing[1]) + sums->both;
}

typedef struct sweep {
    const ct_tie_sets *ranges;
    const ct_field *field;
    ct_sweep_scratch *scratch;
    const ct_tie_set *next;
    running_sums sums;
    double pairs; /* in the sums */
} sweep;

CT_INLINE const ct_margins *unblocked_margins(const sweep *self, ct_tie_set set, ct_margins *room) {
    const ct_rank_pair *group = &self->ranges->groups[set.group];
    return margins_of(group, set, ct_unblocked(&self->field->blockers, group, set.suits), room);
}

/* Enters the tie sets that are weaker than `limit`, whose order makes no difference. */
static void enter_losers(sweep *self, unsigned limit) {
    if (self->next->rank <= limit)
        return;
    for (; self->next->rank > limit; self->next++)
        enter(&self->sums, &self->ranges->groups[self->next->group],
              unblocked_margins(self, *self->next, self->scratch->narrowed));
    self->pairs = pairs_in(&self->sums);
}

/* The pairs whose stronger hand is in some span of ranks. */
typedef struct pair_weights {
    double ahead[2], level;
} pair_weights;

static pair_weights enter_contenders(sweep *self, unsigned limit) {
    const ct_tie_set *set = self->next;
    if (set->rank <= limit)
        return (pair_weights){{0, 0}, 0};
    const ct_rank_pair *groups = self->ranges->groups;
    ct_per_range ahead = {0};
    while (set->rank > limit) {
        const ct_margins *margins[CT_MAX_TIE_SETS];
        size_t count = 0;
        do {
            margins[count] = unblocked_margins(self, set[count], &self->scratch->narrowed[count]);
            ahead += beaten_by(&self->sums, &groups[set[count].group], margins[count]);
        } while (set[++count].rank == set->rank);
        for (size_t i = 0; i < count; i++, set++)
            enter(&self->sums, &groups[set->group], margins[i]);
    }
    self->next = set;
    double before = self->pairs;
    self->pairs = pairs_in(&self->sums);
    return (pair_weights){{without_noise(ahead[0]), without_noise(ahead[1])},
                          without_noise(self->pairs - before - ahead[0] - ahead[1])};
}

/* Adds pots that are shared among `winners`. */
CT_INLINE void award(ct_score *score, double weight, unsigned winners) {
    if (winners == 1) {
        score->win += weight;
    } else {
        score->tie += weight;
        score->split += weight / winners;
    }
}

ct_sweep_scores ct_sweep(const ct_tie_sets *ranges, const ct_field *field,
                         ct_sweep_scratch *scratch) {
    sweep self = {ranges, field, scratch, .next = ranges->sets};
    enter_losers(&self, field->best);
    double behind = without_noise(self.pairs);
    pair_weights with_field = enter_contenders(&self, field->best - 1);
    pair_weights past_field = enter_contenders(&self, 0);

    ct_score blank = {.weight = without_noise(self.pairs)};
    ct_sweep_scores scores = {{blank, blank}, blank};
    for (size_t side = 0; side < 2; side++) {
        award(&scores.sides[side], past_field.ahead[side], 1);
        award(&scores.sides[side], past_field.level, 2);
    }
    if (behind > 0)
        award(&scores.leader, behind, field->winners);
    for (size_t side = 0; side < 2; side++) {
        if (with_field.ahead[side] > 0) {
            award(&scores.sides[side], with_field.ahead[side], field->winners + 1);
            award(&scores.leader, with_field.ahead[side], field->winners + 1);
        }
    }
    if (with_field.level > 0) {
        award(&scores.sides[0], with_field.level, field->winners + 2);
        award(&scores.sides[1], with_field.level, field->winners + 2);
        award(&scores.leader, with_field.level, field->winners + 2);
    }
    return scores;
}

/* Each combo is visited at three stages of the sweep. */
typedef enum stage { BEFORE_ITS_RANK, AFTER_ITS_RANK, AT_THE_END } stage;

CT_INLINE void credit_set(const sweep *self, ct_tie_set set, stage when, double factor,
                          ct_score *const scores[2]) {
    const ct_rank_pair *group = &self->ranges->groups[set.group];
    const running_sums *sums = &self->sums;
    unsigned sharers = set.rank == self->field->best ? self->field->winners : 0;
    unsigned suits = ct_unblocked(&self->field->blockers, group, set.suits);
    for (; suits; suits &= suits - 1) {
        unsigned pair = (unsigned)__builtin_ctz(suits);
        unsigned high = pair / CT_SUITS, low = pair % CT_SUITS;
        ct_per_range own = group->weights[pair], *weaker = &self->scratch->weaker[set.group][pair];
        ct_per_range rivals =
            sums->total - sums->by_card[group->high][high] - sums->by_card[group->low][low];
        if (when == BEFORE_ITS_RANK) {
            *weaker = own * opposite(rivals);
            continue;
        }
        ct_per_range pairs = own * opposite(rivals + own);
        unsigned combo = ct_combo_index(CT_SUITS * group->high + high, CT_SUITS * group->low + low);
        for (size_t side = 0; side < 2; side++) {
            ct_score *score = &scores[side][combo];
            if (when == AT_THE_END) {
                score->weight += factor * without_noise(pairs[side]);
            } else {
                award(score, factor * without_noise((*weaker)[side]), sharers + 1);
                award(score, factor * without_noise(pairs[side] - (*weaker)[side]), sharers + 2);
            }
        }
    }
}

void ct_sweep_by_combo(const ct_tie_sets *ranges, const ct_field *field, ct_sweep_scratch *scratch,
                       double factor, ct_score *const scores[2]) {
    sweep self = {ranges, field, scratch, .next = ranges->sets};
    enter_losers(&self, field->best);
    for (const ct_tie_set *first = self.next, *end = first; first->rank; first = end) {
        for (; end->rank == first->rank; end++)
            credit_set(&self, *end, BEFORE_ITS_RANK, factor, scores);
        for (const ct_tie_set *set = first; set < end; set++)
            enter(&self.sums, &ranges->groups[set->group],
                  unblocked_margins(&self, *set, scratch->narrowed));
        for (const ct_tie_set *set = first; set < end; set++)
            credit_set(&self, *set, AFTER_ITS_RANK, factor, scores);
    }
    for (const ct_tie_set *set = ranges->sets; set->rank; set++)
        credit_set(&self, *set, AT_THE_END, factor, scores);
}
