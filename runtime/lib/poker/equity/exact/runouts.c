/* Suits matter only for flushes. So the runouts are first counted by their ranks alone, and then
 * those on which a flush wins are moved over, a suit at a time. */
#include "poker/equity/exact/runouts.h"

#include <string.h>

#include "poker/omaha/lookup.h"

enum { LEAST_SUITED_BOARD = 3 };

typedef struct counter {
    const ct_patterns *patterns;
    const ct_lookup *lookup;
    const ct_omaha *omaha; /* the tables for hands that must play two, or NULL */
    unsigned player_count, missing;
    struct ct_pattern_outcome *outcomes;
    ct_record *records; /* NULL if the runouts go to the ledger, each with this weight */
    ct_ledger *ledger;
    double weight;
    const uint16_t *low_winners; /* by pattern; NULL where the pot is not split */
    uint64_t keys[CT_SEATS];
    ct_omaha_hole holes[CT_SEATS];
    uint8_t available[CT_RANKS];

    /* These are for one suit: who can make a flush in it, and the cards of the other suits. */
    unsigned draw_count;
    struct {
        unsigned player, ranks;
    } draws[CT_SEATS];
    unsigned least_suited; /* on the whole board, for anyone's flush */
    uint8_t offsuit[CT_RANKS];
} counter;

/* A board's ranks are held as its hash key or, in Omaha, as its pattern in that game's table. */
CT_INLINE uint64_t add_rank(const counter *self, uint64_t ranks, unsigned rank) {
    return self->omaha ? self->omaha->next_pattern[ranks][rank]
                       : ranks + self->lookup->cards[CT_SUITS * rank][0];
}

CT_INLINE void settle_pattern(counter *self, unsigned pattern, uint64_t ranks, uint32_t runouts) {
    ct_leaders result = CT_NO_LEADERS;
    ct_hash hash = self->lookup->by_count[7];
    for (unsigned player = 0; player < self->player_count; player++)
        result = ct_leaders_add(
            result, player,
            self->omaha ? ct_omaha_plain_rank(self->omaha, (unsigned)ranks, &self->holes[player])
                        : ct_hash_rank(hash, ranks + self->keys[player]));
    self->outcomes[pattern] =
        (struct ct_pattern_outcome){runouts, (uint16_t)result.rank, (uint16_t)result.players};
}

/* The runouts with one more card, of which `repeats` of the same rank are out already. */
CT_INLINE uint32_t add_card(uint32_t runouts, unsigned available, unsigned repeats) {
    uint32_t ways = runouts * (available - repeats);
    return repeats ? ways / (repeats + 1) : ways;
}

/* Patterns of one last card, from `rank` up, in a game of the best five cards. */
CT_INLINE void settle_last_card(const counter *self, const uint16_t *next, uint64_t ranks,
                                uint32_t runouts, unsigned rank, unsigned repeats,
                                unsigned player_count) {
    ct_hash hash = self->lookup->by_count[7];
    uint32_t ways = add_card(runouts, self->available[rank], repeats);
    for (;; ways = runouts * self->available[rank]) {
        uint64_t board = ranks + self->lookup->cards[CT_SUITS * rank][0];
        ct_leaders result = {ct_hash_rank(hash, board + self->keys[0]), 1};
#pragma GCC unroll 2
        for (unsigned player = 1; player < player_count; player++)
            result = ct_leaders_add(result, player, ct_hash_rank(hash, board + self->keys[player]));
        self->outcomes[next[rank]] =
            (struct ct_pattern_outcome){ways, (uint16_t)result.rank, (uint16_t)result.players};
        if (++rank == CT_RANKS)
            return;
    }
}

/* Deals ranks in ascending order. The last was `rank`, and `repeats` cards of it are out. */
static void settle_patterns(counter *self, unsigned size, unsigned pattern, uint64_t ranks,
                            uint32_t runouts, unsigned rank, unsigned repeats) {
    const uint16_t *next = ct_next_patterns(self->patterns, size, pattern);
    for (; rank < CT_RANKS; rank++, repeats = 0) {
        uint32_t ways = add_card(runouts, self->available[rank], repeats);
        if (ways == 0)
            continue;
        uint64_t longer = add_rank(self, ranks, rank);
        if (size + 1 == self->missing) {
            settle_pattern(self, next[rank], longer, ways);
        } else if (size + 2 < self->missing || self->omaha) {
            settle_patterns(self, size + 1, next[rank], longer, ways, rank, repeats + 1);
        } else { /* the usual numbers of players get loops of their own */
            const uint16_t *last = ct_next_patterns(self->patterns, size + 1, next[rank]);
            if (self->player_count == 2)
                settle_last_card(self, last, longer, ways, rank, repeats + 1, 2);
            else if (self->player_count == 3)
                settle_last_card(self, last, longer, ways, rank, repeats + 1, 3);
            else
                settle_last_card(self, last, longer, ways, rank, repeats + 1, self->player_count);
        }
    }
}

/* Takes these runouts from their pattern if the flush beats all else there, and counts them. Where
 * the pot is split they are awarded at once, since the low is the pattern's. */
CT_INLINE uint32_t claim(const counter *self, unsigned pattern, ct_leaders flush, uint32_t runouts,
                         bool split) {
    struct ct_pattern_outcome *outcome = &self->outcomes[pattern];
    runouts &= -(uint32_t)(flush.rank < outcome->best);
    outcome->runouts -= runouts;
    if (split)
        ct_ledger_add(self->ledger, flush.players, self->low_winners[pattern],
                      self->weight * runouts);
    return runouts;
}

/* Claims the runouts that are this pattern and then up to two cards of other suits. */
CT_INLINE uint32_t claim_offsuit(const counter *self, unsigned size, unsigned pattern,
                                 ct_leaders flush, bool split) {
    if (size == self->missing)
        return claim(self, pattern, flush, 1, split);
    const uint16_t *next = ct_next_patterns(self->patterns, size, pattern);
    uint32_t claimed = 0;
    for (unsigned rank = 0; rank < CT_RANKS; rank++) {
        uint32_t cards = self->offsuit[rank];
        if (size + 1 == self->missing) {
            claimed += claim(self, next[rank], flush, cards, split);
            continue;
        }
        const uint16_t *last = ct_next_patterns(self->patterns, size + 1, next[rank]);
        claimed += claim(self, last[rank], flush, cards * (cards - 1) / 2, split);
        for (unsigned other = 0; other < rank; other++)
            claimed += claim(self, last[other], flush, cards * self->offsuit[other], split);
    }
    return claimed;
}

CT_INLINE ct_leaders best_flush(const counter *self, unsigned suited) {
    ct_leaders result = CT_NO_LEADERS;
    for (unsigned i = 0; i < self->draw_count; i++) {
        unsigned own = self->draws[i].ranks;
        result = ct_leaders_add(result, self->draws[i].player,
                                self->omaha ? ct_omaha_flush_rank(self->omaha, suited, own)
                                            : self->lookup->flushes[suited | own]);
    }
    return result;
}

/* It stays out of line, where it does not slow the counts that need no ledger. */
__attribute__((noinline)) static void enter_flush(const counter *self, unsigned size,
                                                  unsigned pattern, ct_leaders flush) {
    if (self->low_winners)
        claim_offsuit(self, size, pattern, flush, true);
    else
        ct_ledger_add(self->ledger, flush.players, 0,
                      self->weight * claim_offsuit(self, size, pattern, flush, false));
}

/* The board has `suited_count` cards of the suit, of ranks `suited`, and may add from `more`. */
static void move_flushes(counter *self, unsigned size, unsigned pattern, unsigned suited,
                         unsigned suited_count, unsigned more) {
    if (suited_count >= self->least_suited) {
        ct_leaders flush = best_flush(self, suited);
        if (self->records)
            ct_records_credit(self->records, flush.players,
                              claim_offsuit(self, size, pattern, flush, false));
        else
            enter_flush(self, size, pattern, flush);
    }
    for (; size < self->missing && more; more &= more - 1)
        move_flushes(self, size + 1,
                     ct_next_patterns(self->patterns, size, pattern)[__builtin_ctz(more)],
                     suited | (more & -more), suited_count + 1, more & (more - 1));
}

/* False if nobody can make a flush in the suit on a board with `most_suited` cards of it. */
CT_INLINE bool find_flush_draws(counter *self, const ct_combo *const *hands, unsigned suit,
                                unsigned most_suited) {
    self->draw_count = 0;
    self->least_suited = CT_FLUSH_CARDS;
    for (unsigned player = 0; player < self->player_count; player++) {
        unsigned ranks = ct_suit_ranks(hands[player]->mask, suit);
        unsigned playing = (ranks != 0) + ((ranks & (ranks - 1)) != 0);
        unsigned needed = CT_FLUSH_CARDS - playing;
        if (needed > most_suited || (self->omaha && playing < 2))
            continue;
        self->draws[self->draw_count].player = player;
        self->draws[self->draw_count++].ranks = ranks;
        self->least_suited = needed < self->least_suited ? needed : self->least_suited;
    }
    return self->draw_count > 0;
}

static size_t count_patterns(unsigned size) {
    return ct_choose(CT_RANKS - 1 + size, size);
}

void ct_runout_scratch_start(void *scratch) {
    ct_runout_scratch *self = scratch;
    for (size_t entry = 0; entry < CT_KEPT_FLOPS; entry++)
        self->kept_ranks[entry][0] = UINT32_MAX;
}

/* The hands' ranks fix the ranks that are left, and so every outcome without a flush. */
static void settle_omaha_flop(counter *self, const ct_combo *const *hands, unsigned hole_count,
                              uint64_t board_ranks, ct_runout_scratch *scratch) {
    uint32_t ranks[CT_SEATS] = {0};
    uint64_t hash = 0;
    for (unsigned player = 0; player < self->player_count; player++) {
        for (unsigned i = 0; i < hole_count; i++)
            ranks[player] = CT_RANKS * ranks[player] + hands[player]->cards[i] / CT_SUITS;
        hash = ct_scramble(hash + ranks[player]);
    }
    size_t entry = hash % CT_KEPT_FLOPS;
    if (memcmp(scratch->kept_ranks[entry], ranks, sizeof ranks) == 0) {
        memcpy(self->outcomes, scratch->kept[entry], sizeof *scratch->kept);
        return;
    }
    settle_patterns(self, 0, 0, board_ranks, 1, 0, 0);
    memcpy(scratch->kept_ranks[entry], ranks, sizeof ranks);
    memcpy(scratch->kept[entry], self->outcomes, sizeof *scratch->kept);
}

/* The caller has set how many hands there are and where their results go. */
CT_INLINE void settle_without_flushes(counter *self, const ct_spot *spot,
                                      const ct_patterns *patterns, const ct_combo *const *hands,
                                      uint64_t deck, ct_runout_scratch *scratch) {
    self->patterns = patterns;
    self->lookup = &spot->evaluator->tables.lookup;
    self->omaha = spot->evaluator->tables.omaha;
    self->missing = spot->missing;
    self->outcomes = scratch->outcomes;

    for (unsigned player = 0; player < self->player_count; player++) {
        const uint8_t *cards = hands[player]->cards;
        if (self->omaha)
            self->holes[player] = ct_omaha_hole_of(self->omaha, cards, spot->hole_count);
        else
            self->keys[player] =
                self->lookup->cards[cards[0]][0] + self->lookup->cards[cards[1]][0];
    }
    for (unsigned rank = 0; rank < CT_RANKS; rank++)
        self->available[rank] = (uint8_t)ct_cards_of_rank(deck, rank);

    uint64_t ranks = 0;
    for (size_t i = 0; i < spot->query->board_count; i++)
        ranks = add_rank(self, ranks, spot->query->board[i] / CT_SUITS);
    memset(self->outcomes, 0, count_patterns(spot->missing) * sizeof *self->outcomes);
    if (self->omaha && self->records && spot->missing == 2)
        settle_omaha_flop(self, hands, spot->hole_count, ranks, scratch);
    else if (spot->missing)
        settle_patterns(self, 0, 0, ranks, 1, 0, 0);
    else
        settle_pattern(self, 0, ranks, 1);
}

/* The runouts that no flush wins are left in the outcomes. */
CT_INLINE void count_runouts(counter *self, const ct_spot *spot, const ct_patterns *patterns,
                             const ct_combo *const *hands, uint64_t deck,
                             ct_runout_scratch *scratch) {
    settle_without_flushes(self, spot, patterns, hands, deck, scratch);
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        unsigned suited = ct_suit_ranks(spot->board[1], suit), more = ct_suit_ranks(deck, suit);
        unsigned suited_count = ct_count_few_bits(suited),
                 most_suited = suited_count + spot->missing;
        if (most_suited < LEAST_SUITED_BOARD || !find_flush_draws(self, hands, suit, most_suited))
            continue;
        for (unsigned rank = 0; rank < CT_RANKS; rank++)
            self->offsuit[rank] = (uint8_t)(self->available[rank] - (more >> rank & 1));
        move_flushes(self, 0, 0, suited, suited_count, more);
    }
}

void ct_settle_patterns(const ct_spot *spot, const ct_patterns *patterns,
                        const ct_combo *const *hands, uint64_t deck, ct_runout_scratch *scratch) {
    counter self = {.player_count = spot->player_count};
    settle_without_flushes(&self, spot, patterns, hands, deck, scratch);
}

void ct_count_runouts(const ct_spot *spot, const ct_patterns *patterns,
                      const ct_combo *const *hands, ct_runout_scratch *scratch,
                      ct_record *records) {
    counter self;
    self.player_count = spot->player_count;
    self.records = records;
    self.low_winners = NULL;
    uint64_t deck = spot->free;
    for (unsigned player = 0; player < spot->player_count; player++) {
        deck &= ~hands[player]->mask;
        records[player] = (ct_record){0};
    }
    count_runouts(&self, spot, patterns, hands, deck, scratch);
    for (size_t pattern = 0, end = count_patterns(spot->missing); pattern < end; pattern++)
        if (self.outcomes[pattern].runouts)
            ct_records_credit(records, self.outcomes[pattern].winners,
                              self.outcomes[pattern].runouts);
}

static void list_lows(const ct_patterns *patterns, unsigned size, unsigned missing,
                      unsigned pattern, unsigned set, unsigned rank, uint8_t *board_lows) {
    if (size == missing)
        board_lows[pattern] = (uint8_t)set;
    for (; size < missing && rank < CT_RANKS; rank++)
        list_lows(patterns, size + 1, missing, ct_next_patterns(patterns, size, pattern)[rank],
                  set | ct_low_bit(CT_SUITS * rank), rank, board_lows);
}

void ct_list_board_lows(const ct_spot *spot, const ct_patterns *patterns, uint8_t *board_lows) {
    list_lows(patterns, 0, spot->missing, 0, ct_low_set_of_mask(spot->board[1]), 0, board_lows);
}

static unsigned best_lows(const ct_lows *lows, unsigned board, const uint8_t *holes,
                          unsigned count) {
    ct_leaders best = CT_NO_LOW_LEADERS;
    for (unsigned player = 0; player < count; player++)
        best = ct_leaders_add(best, player, ct_low_place(ct_omaha_low(lows, board, holes[player])));
    return best.players;
}

/* Before the flop there are far more patterns than low sets. */
static void settle_lows(const ct_spot *spot, const uint8_t *board_lows,
                        const ct_combo *const *hands, unsigned count, uint16_t *winners) {
    const ct_lows *lows = &spot->evaluator->tables.lows;
    uint8_t holes[CT_SEATS];
    for (unsigned player = 0; player < count; player++)
        holes[player] = (uint8_t)ct_low_set_of_mask(hands[player]->mask);
    uint16_t by_set[CT_LOW_SETS];
    memset(by_set, 0xFF, sizeof by_set);
    for (size_t pattern = 0, end = count_patterns(spot->missing); pattern < end; pattern++) {
        unsigned set = board_lows[pattern];
        if (by_set[set] == UINT16_MAX)
            by_set[set] = (uint16_t)best_lows(lows, set, holes, count);
        winners[pattern] = by_set[set];
    }
}

void ct_enter_runouts(ct_ledger *ledger, const ct_patterns *patterns, const uint8_t *board_lows,
                      const ct_holding *holding, ct_runout_scratch *scratch) {
    const ct_spot *spot = ledger->spot;
    const ct_combo *hands[CT_SEATS];
    counter self;
    self.player_count = ledger->player_count;
    self.records = NULL;
    self.ledger = ledger;
    self.weight = holding->weight;
    self.low_winners = board_lows ? scratch->low_winners : NULL;
    for (unsigned position = 0; position < self.player_count; position++)
        hands[position] = holding->hands[ledger->players[position]];
    if (board_lows)
        settle_lows(spot, board_lows, hands, self.player_count, scratch->low_winners);
    count_runouts(&self, spot, patterns, hands, spot->free & ~holding->used, scratch);
    for (size_t pattern = 0, end = count_patterns(spot->missing); pattern < end; pattern++)
        if (self.outcomes[pattern].runouts)
            ct_ledger_add(ledger, self.outcomes[pattern].winners,
                          board_lows ? self.low_winners[pattern] : 0,
                          self.weight * self.outcomes[pattern].runouts);
}

/* The costs are for the call, for setting each lookup up, for each pattern and each of its lookups,
 * and for the flushes of a pattern, which are far more before the flop. */
double ct_runouts_work(const ct_spot *spot) {
    unsigned rank_count = CT_RANKS - spot->evaluator->rules->lowest_rank;
    double patterns = (double)ct_choose(rank_count + spot->missing - 1, spot->missing);
    double lookups = spot->player_count * (double)ct_choose(spot->hole_count, 2);
    double flush_work = spot->missing == CT_FULL_BOARD ? 28 : 6;
    return 80 + 6 * lookups + patterns * (12 + 2 * lookups + flush_work);
}
