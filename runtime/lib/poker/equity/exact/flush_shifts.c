/* Among the boards with three, four or five cards of a suit, the flush of one usual player wins
 * nearly all that any flush can win: whoever has the suit's highest card, and enough of the suit.
 * So those boards are moved in bulk, from sums of tallies, and the exceptions are then put right.
 */
#include "poker/equity/exact/flush_shifts.h"

#include <string.h>

#include "poker/equity/exact/rank_groups.h"

enum { LEAST_SUITED = 3 };

typedef union tally {
    uint32_t of[CT_WINNER_SETS];
    ct_four_tallies fours[CT_WINNER_SETS / 4];
} tally;

CT_INLINE void add_tally(ct_four_tallies *sum, const ct_four_tallies *term, uint32_t times,
                         unsigned width) {
    for (unsigned i = 0; i < width; i++)
        sum[i] += times * term[i];
}

static void credit_tally(const ct_flush_shifts *self, const tally *boards, ct_record *records) {
    memset(records, 0, self->spot->player_count * sizeof *records);
    for (unsigned winners = 1; winners < 1U << self->spot->player_count; winners++)
        ct_records_credit(records, winners, boards->of[winners]);
}

/* ---- What the ranks decide ---- */

/* `left` is the cards of each rank beside the four. */
static void tally_four(ct_flush_shifts *self, unsigned pattern, const uint8_t *left) {
    const uint16_t *next = ct_next_patterns(self->patterns, 4, pattern);
    ct_four_tallies *boards = &self->with_four[(size_t)pattern * self->width];
#pragma GCC unroll 13
    for (unsigned rank = 0; rank < CT_RANKS; rank++)
        ((uint32_t *)boards)[self->beatable[next[rank]]] += left[rank];
}

/* Either of a board's two other cards may be the fourth, so the sum counts each board twice. */
static void tally_three(ct_flush_shifts *self, unsigned pattern, const uint8_t *left) {
    const uint16_t *next = ct_next_patterns(self->patterns, 3, pattern);
    for (unsigned i = 0; i < self->width; i++) {
        ct_four_tallies twice = {0};
#pragma GCC unroll 13
        for (unsigned rank = 0; rank < CT_RANKS; rank++)
            twice += (uint32_t)left[rank] * self->with_four[(size_t)next[rank] * self->width + i];
        self->with_three[(size_t)pattern * self->width + i] = twice / 2;
    }
}

/* Deals three distinct ranks from `first` up. It tallies either them, or the fours that they need:
 * those that add a higher rank or repeat one. */
static void tally_sets(ct_flush_shifts *self, unsigned size, unsigned pattern, unsigned first,
                       unsigned dealt, uint8_t *left, bool threes) {
    const uint16_t *next = ct_next_patterns(self->patterns, size, pattern);
    if (size == 3 && threes) {
        tally_three(self, pattern, left);
        return;
    }
    unsigned ranks = (CT_SUIT_RANKS >> first << first) | (size == 3 ? dealt : 0);
    for (; ranks; ranks &= ranks - 1) {
        unsigned rank = (unsigned)__builtin_ctz(ranks);
        if (!left[rank])
            continue;
        left[rank]--;
        if (size == 3)
            tally_four(self, next[rank], left);
        else
            tally_sets(self, size + 1, next[rank], rank + 1, dealt | 1U << rank, left, threes);
        left[rank]++;
    }
}

void ct_flush_shifts_start(ct_flush_shifts *shifts, const ct_spot *spot,
                           const ct_patterns *patterns, const ct_combo *const *hands, uint64_t deck,
                           ct_record *records) {
    shifts->spot = spot;
    shifts->patterns = patterns;
    shifts->width = 1U << spot->player_count >> 2;
    unsigned best_flush = shifts->best_flush = ct_best_plain_flush(&spot->evaluator->tables.lookup);
    ct_settle_patterns(spot, patterns, hands, deck, &shifts->plain);
    tally boards = {{0}};
    for (size_t pattern = 0; pattern < CT_FIVE_CARD_PATTERNS; pattern++) {
        struct ct_pattern_outcome outcome = shifts->plain.outcomes[pattern];
        boards.of[outcome.winners] += outcome.runouts;
        shifts->beatable[pattern] = (uint8_t)(outcome.best > best_flush ? outcome.winners : 0);
    }
    credit_tally(shifts, &boards, records);

    uint8_t left[CT_RANKS];
    for (unsigned rank = 0; rank < CT_RANKS; rank++)
        left[rank] = shifts->available[rank] = (uint8_t)ct_cards_of_rank(deck, rank);
    memset(shifts->with_four, 0, CT_FOUR_CARD_PATTERNS * sizeof(ct_four_tallies) * shifts->width);
    tally_sets(shifts, 0, 0, 0, 0, left, false);
    tally_sets(shifts, 0, 0, 0, 0, left, true);
}

/* ---- What one suit decides ---- */

/* The boards that have so many cards of the suit. */
typedef struct suited_boards {
    unsigned usual_winners; /* 0 if nobody makes a flush */
    unsigned usual_ranks;   /* of the suit, in their hands */
    unsigned rival_count, rival_ranks[CT_MAX_SHIFT_PLAYERS];
    tally beatable; /* at first, a board counts for each such set of cards that it holds */
} suited_boards;

typedef struct counter {
    const ct_flush_shifts *shifts;
    const uint16_t *flushes;
    unsigned held[CT_MAX_SHIFT_PLAYERS]; /* each player's ranks of the suit */
    uint8_t offsuit[CT_RANKS];
    suited_boards with[CT_FULL_BOARD + 1];
    tally shift;
} counter;

static void find_usual_winners(counter *self, unsigned size) {
    unsigned player_count = self->shifts->spot->player_count, draws = 0;
    suited_boards *boards = &self->with[size];
    for (unsigned player = 0; player < player_count; player++) {
        if (size + ct_count_few_bits(self->held[player]) < CT_FLUSH_CARDS)
            continue;
        draws |= 1U << player;
        if (self->held[player] > boards->usual_ranks)
            boards->usual_ranks = self->held[player];
    }
    for (; draws; draws &= draws - 1) {
        unsigned held = self->held[__builtin_ctz(draws)];
        if (held == boards->usual_ranks)
            boards->usual_winners |= draws & -draws;
        else
            boards->rival_ranks[boards->rival_count++] = held;
    }
}

CT_INLINE void correct(counter *self, unsigned pattern, unsigned usual_winners, ct_leaders flush,
                       uint32_t boards) {
    struct ct_pattern_outcome outcome = self->shifts->plain.outcomes[pattern];
    self->shift.of[self->shifts->beatable[pattern] ? usual_winners : outcome.winners] -= boards;
    self->shift.of[flush.rank < outcome.best ? flush.players : outcome.winners] += boards;
}

/* Settles the boards that have just these ranks of the suit one pattern at a time. */
__attribute__((noinline)) static void make_exception(counter *self, unsigned size, unsigned pattern,
                                                     unsigned suited) {
    ct_leaders flush = CT_NO_LEADERS;
    for (unsigned player = 0; player < self->shifts->spot->player_count; player++)
        flush = ct_leaders_add(flush, player, self->flushes[suited | self->held[player]]);
    unsigned usual = self->with[size].usual_winners;
    if (size == CT_FULL_BOARD) {
        correct(self, pattern, usual, flush, 1);
        return;
    }
    const uint16_t *next = ct_next_patterns(self->shifts->patterns, size, pattern);
    for (unsigned rank = 0; rank < CT_RANKS; rank++) {
        uint32_t cards = self->offsuit[rank];
        if (size + 1 == CT_FULL_BOARD) {
            correct(self, next[rank], usual, flush, cards);
            continue;
        }
        const uint16_t *last = ct_next_patterns(self->shifts->patterns, size + 1, next[rank]);
        correct(self, last[rank], usual, flush, cards * (cards - 1) / 2);
        for (unsigned other = 0; other < rank; other++)
            correct(self, last[other], usual, flush, cards * self->offsuit[other]);
    }
}

CT_INLINE void visit_set(counter *self, unsigned size, unsigned pattern, unsigned suited) {
    const ct_flush_shifts *shifts = self->shifts;
    suited_boards *boards = &self->with[size];
    if (!boards->usual_winners)
        return;
    if (size == CT_FULL_BOARD)
        boards->beatable.of[shifts->beatable[pattern]]++;
    else
        add_tally(boards->beatable.fours,
                  (size == 3 ? shifts->with_three : shifts->with_four) +
                      (size_t)pattern * shifts->width,
                  1, shifts->width);
    unsigned rank = self->flushes[suited | boards->usual_ranks];
    bool unusual = rank < shifts->best_flush;
    for (unsigned i = 0; i < boards->rival_count; i++)
        unusual |= self->flushes[suited | boards->rival_ranks[i]] <= rank;
    if (unusual)
        make_exception(self, size, pattern, suited);
}

/* Visits the sets that add ranks from `more` to this one. */
static void visit_sets(counter *self, unsigned size, unsigned pattern, unsigned suited,
                       unsigned more) {
    const ct_patterns *patterns = self->shifts->patterns;
    const uint16_t *next = ct_next_patterns(patterns, size, pattern);
    if (size < LEAST_SUITED) {
        for (; more; more &= more - 1)
            visit_sets(self, size + 1, next[__builtin_ctz(more)], suited | (more & -more),
                       more & (more - 1));
        return;
    }
    visit_set(self, 3, pattern, suited);
    for (; more; more &= more - 1) {
        unsigned four = next[__builtin_ctz(more)], ranks = suited | (more & -more);
        visit_set(self, 4, four, ranks);
        const uint16_t *last = ct_next_patterns(patterns, 4, four);
        for (unsigned rest = more & (more - 1); rest; rest &= rest - 1)
            visit_set(self, 5, last[__builtin_ctz(rest)], ranks | (rest & -rest));
    }
}

/* A board with more cards of the suit was counted for each smaller set of them, and is taken out.
 */
static void move_beatable(counter *self, unsigned size) {
    suited_boards *boards = &self->with[size];
    for (unsigned more = size + 1; more <= CT_FULL_BOARD; more++)
        add_tally(boards->beatable.fours, self->with[more].beatable.fours,
                  -(uint32_t)ct_choose(more, size), self->shifts->width);
    for (unsigned winners = 1; winners < 4 * self->shifts->width; winners++) {
        self->shift.of[winners] -= boards->beatable.of[winners];
        self->shift.of[boards->usual_winners] += boards->beatable.of[winners];
    }
}

void ct_flush_shifts_count(const ct_flush_shifts *shifts, const ct_combo *const *hands,
                           uint64_t deck, unsigned suit, ct_record *records) {
    counter self = {.shifts = shifts, .flushes = shifts->spot->evaluator->tables.lookup.flushes};
    unsigned suited = ct_suit_ranks(deck, suit);
    for (unsigned player = 0; player < shifts->spot->player_count; player++)
        self.held[player] = ct_suit_ranks(hands[player]->mask, suit);
    for (unsigned rank = 0; rank < CT_RANKS; rank++)
        self.offsuit[rank] = (uint8_t)(shifts->available[rank] - (suited >> rank & 1));
    for (unsigned size = LEAST_SUITED; size <= CT_FULL_BOARD; size++)
        find_usual_winners(&self, size);
    visit_sets(&self, 0, 0, 0, suited);
    for (unsigned size = CT_FULL_BOARD; size >= LEAST_SUITED && self.with[size].usual_winners;
         size--)
        move_beatable(&self, size);
    credit_tally(shifts, &self.shift, records);
}
