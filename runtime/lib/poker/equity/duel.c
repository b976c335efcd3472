/* Tiles enter a ledger from weakest to strongest. The weight that a combo beats is then the other
 * range's total so far, less its totals for the combo's two cards. */
#include "poker/equity/duel.h"

/* Half the least weight that a pair of combos can have. */
static const double NOISE = 0.5 / (CT_TIER_SPAN * CT_TIER_SPAN);

typedef struct ledger {
    ct_duo by_card[CT_RANKS][CT_SUITS];
    ct_duo total;
    double both;
} ledger;

static double clean(double weight) {
    return weight > NOISE ? weight : 0;
}

CT_INLINE ct_duo opposite(ct_duo duo) {
    return (ct_duo){duo[1], duo[0]};
}

/* The margins of these lanes of a tile, made in `room` unless they are its group's. */
CT_INLINE const ct_margins *margins_of(const ct_group *group, ct_tile tile, ct_lanes lanes,
                                       ct_margins *room) {
    static const ct_margins NONE;
    if (lanes == group->lanes)
        return &group->whole;
    if (!lanes)
        return &NONE;
    if (tile.sparse) {
        *room = NONE;
        ct_margins_add(room, group, lanes, 1);
    } else {
        *room = group->whole;
        ct_margins_add(room, group, lanes ^ group->lanes, -1);
    }
    return room;
}

CT_INLINE void enter(ledger *book, const ct_group *group, const ct_margins *margins) {
    ct_duo *high = book->by_card[group->high], *low = book->by_card[group->low];
#pragma GCC unroll 4
    for (size_t suit = 0; suit < CT_SUITS; suit++)
        high[suit] += margins->by_high[suit];
#pragma GCC unroll 4
    for (size_t suit = 0; suit < CT_SUITS; suit++)
        low[suit] += margins->by_low[suit];
    book->total += margins->total;
    book->both += margins->both;
}

CT_INLINE ct_duo against(const ct_duo *own, const ct_duo *entered) {
    return (own[0] * opposite(entered[0]) + own[1] * opposite(entered[1])) +
           (own[2] * opposite(entered[2]) + own[3] * opposite(entered[3]));
}

/* For each side, the weight of a tile's combos paired with the other side's in the ledger. */
CT_INLINE ct_duo beaten_by(const ledger *book, const ct_group *group, const ct_margins *margins) {
    return margins->total * opposite(book->total) -
           (against(margins->by_high, book->by_card[group->high]) +
            against(margins->by_low, book->by_card[group->low]));
}

/* The weight of all pairs of combos in the ledger that share no card. A combo paired with itself is
 * taken out for both of its cards, so it is put back once. */
static double pairs_in(const ledger *book) {
    ct_duo sharing = {0};
    for (size_t rank = 0; rank < CT_RANKS; rank++) {
        const ct_duo *cards = book->by_card[rank];
        sharing += (ct_duo){cards[0][0], cards[1][0]} * (ct_duo){cards[0][1], cards[1][1]} +
                   (ct_duo){cards[2][0], cards[3][0]} * (ct_duo){cards[2][1], cards[3][1]};
    }
    return book->total[0] * book->total[1] - (sharing[0] + sharing[1]) + book->both;
}

typedef struct sweep {
    const ct_tiling *tiling;
    const ct_field *field;
    ct_duel_scratch *scratch;
    const ct_tile *next;
    ledger book;
    double pairs; /* in the ledger */
} sweep;

CT_INLINE const ct_margins *open_margins(const sweep *self, ct_tile tile, ct_margins *room) {
    const ct_group *group = &self->tiling->groups[tile.group];
    return margins_of(group, tile, ct_open_lanes(&self->field->blockers, group, tile.lanes), room);
}

/* Enters the tiles that are weaker than `limit`, whose order makes no difference. */
static void enter_losers(sweep *self, unsigned limit) {
    if (self->next->rank <= limit)
        return;
    for (; self->next->rank > limit; self->next++)
        enter(&self->book, &self->tiling->groups[self->next->group],
              open_margins(self, *self->next, self->scratch->narrowed));
    self->pairs = pairs_in(&self->book);
}

/* The pairs whose stronger hand is in some span of ranks. */
typedef struct contest {
    double ahead[2], level;
} contest;

static contest enter_contenders(sweep *self, unsigned limit) {
    const ct_tile *tile = self->next;
    if (tile->rank <= limit)
        return (contest){{0, 0}, 0};
    const ct_group *groups = self->tiling->groups;
    ct_duo ahead = {0};
    while (tile->rank > limit) {
        const ct_margins *margins[CT_MAX_TILES];
        size_t count = 0;
        do {
            margins[count] = open_margins(self, tile[count], &self->scratch->narrowed[count]);
            ahead += beaten_by(&self->book, &groups[tile[count].group], margins[count]);
        } while (tile[++count].rank == tile->rank);
        for (size_t i = 0; i < count; i++, tile++)
            enter(&self->book, &groups[tile->group], margins[i]);
    }
    self->next = tile;
    double before = self->pairs;
    self->pairs = pairs_in(&self->book);
    return (contest){{clean(ahead[0]), clean(ahead[1])},
                     clean(self->pairs - before - ahead[0] - ahead[1])};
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

ct_duel ct_duel_weigh(const ct_tiling *tiling, const ct_field *field, ct_duel_scratch *scratch) {
    sweep self = {tiling, field, scratch, .next = tiling->tiles};
    enter_losers(&self, field->best);
    double behind = clean(self.pairs);
    contest with_field = enter_contenders(&self, field->best - 1);
    contest past_field = enter_contenders(&self, 0);

    ct_score blank = {.weight = clean(self.pairs)};
    ct_duel duel = {{blank, blank}, blank};
    for (size_t side = 0; side < 2; side++) {
        award(&duel.sides[side], past_field.ahead[side], 1);
        award(&duel.sides[side], past_field.level, 2);
    }
    if (behind > 0)
        award(&duel.leader, behind, field->winners);
    for (size_t side = 0; side < 2; side++) {
        if (with_field.ahead[side] > 0) {
            award(&duel.sides[side], with_field.ahead[side], field->winners + 1);
            award(&duel.leader, with_field.ahead[side], field->winners + 1);
        }
    }
    if (with_field.level > 0) {
        award(&duel.sides[0], with_field.level, field->winners + 2);
        award(&duel.sides[1], with_field.level, field->winners + 2);
        award(&duel.leader, with_field.level, field->winners + 2);
    }
    return duel;
}

/* The steps that each combo takes, in turn. */
typedef enum stage { BEFORE_ITS_RANK, AFTER_ITS_RANK, AT_THE_END } stage;

CT_INLINE void credit_tile(const sweep *self, ct_tile tile, stage when, double factor,
                           ct_score *const scores[2]) {
    const ct_group *group = &self->tiling->groups[tile.group];
    const ledger *book = &self->book;
    unsigned sharers = tile.rank == self->field->best ? self->field->winners : 0;
    unsigned lanes = ct_open_lanes(&self->field->blockers, group, tile.lanes);
    for (; lanes; lanes &= lanes - 1) {
        unsigned lane = (unsigned)__builtin_ctz(lanes);
        unsigned high = lane / CT_SUITS, low = lane % CT_SUITS;
        ct_duo own = group->weights[lane], *weaker = &self->scratch->weaker[tile.group][lane];
        ct_duo rivals =
            book->total - book->by_card[group->high][high] - book->by_card[group->low][low];
        if (when == BEFORE_ITS_RANK) {
            *weaker = own * opposite(rivals);
            continue;
        }
        ct_duo pairs = own * opposite(rivals + own);
        unsigned combo = ct_combo_index(CT_SUITS * group->high + high, CT_SUITS * group->low + low);
        for (size_t side = 0; side < 2; side++) {
            ct_score *score = &scores[side][combo];
            if (when == AT_THE_END) {
                score->weight += factor * clean(pairs[side]);
            } else {
                award(score, factor * clean((*weaker)[side]), sharers + 1);
                award(score, factor * clean(pairs[side] - (*weaker)[side]), sharers + 2);
            }
        }
    }
}

void ct_duel_credit_combos(const ct_tiling *tiling, const ct_field *field, ct_duel_scratch *scratch,
                           double factor, ct_score *const scores[2]) {
    sweep self = {tiling, field, scratch, .next = tiling->tiles};
    enter_losers(&self, field->best);
    for (const ct_tile *first = self.next, *end = first; first->rank; first = end) {
        for (; end->rank == first->rank; end++)
            credit_tile(&self, *end, BEFORE_ITS_RANK, factor, scores);
        for (const ct_tile *tile = first; tile < end; tile++)
            enter(&self.book, &tiling->groups[tile->group],
                  open_margins(&self, *tile, scratch->narrowed));
        for (const ct_tile *tile = first; tile < end; tile++)
            credit_tile(&self, *tile, AFTER_ITS_RANK, factor, scores);
    }
    for (const ct_tile *tile = tiling->tiles; tile->rank; tile++)
        credit_tile(&self, *tile, AT_THE_END, factor, scores);
}
