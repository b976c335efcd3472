/* Exact equity in stud and draw games. It deals every player but the one with the most cards to
 * come, and compares each such deal with all of that player's completions at once. */
#include <math.h>

#include "poker/equity/exact/completion_sets.h"
#include "poker/equity/exact/ledger.h"
#include "poker/equity/exact/plan.h"

/* The work to make a chunk's sets, for the call and for each completion; and to compare a deal with
 * them, for the deal, for each pot and for each word. */
enum { CHUNK_WORK = 8000, COMPLETION_WORK = 12, DEAL_WORK = 25, POT_WORK = 25, WORD_WORK = 1 };

/* Slices take turns at the ways to deal so many cards. */
enum { SHARED_DEPTH = 2, MOST_SLICES = 64 };

/* Cards of one kind have the same rank, and suits that matter to nobody. */
typedef struct deck {
    unsigned count;
    uint8_t cards[CT_CARDS], kinds[CT_CARDS]; /* like cards are side by side */
} deck;

typedef struct layout {
    const ct_spot *spot;
    unsigned last;        /* the player whose completions are held as sets */
    unsigned dealt_count; /* the cards to come of all the others */
    deck free;
    uint64_t chunk_count, slice_count;
    double deal_work, work;
} layout;

typedef struct dealer {
    const layout *all;
    ct_worker *worker;
    uint64_t turns_to_wait;
    uint8_t hands[CT_SEATS][CT_MAX_KNOWN_CARDS];
    unsigned ranks[CT_SEATS], lows[CT_SEATS]; /* a low as from ct_low_place */
    bool out[CT_CARDS];
    ct_ledger ledgers[1 + CT_SEATS];
    ct_completion_set blocked[CT_CARDS + 1]; /* by how many cards have been dealt, but the latest */
    ct_completion_sets sets;
} dealer;

/* What has been dealt so far. It stands for `ways` deals, which differ only in like cards. */
typedef struct partial_deal {
    unsigned depth;
    const ct_completion_set *blocked, *newly_blocked;
    double ways;
} partial_deal;

static const ct_completion_set NONE_BLOCKED;

static void enter_pot(dealer *self, ct_ledger *ledger, partial_deal deal) {
    const ct_spot *spot = self->all->spot;
    ct_leaders high = {spot->evaluator->rank_count + 1U, 0}, low = CT_NO_LOW_LEADERS;
    unsigned last = 0;
    for (unsigned position = 0; position < ledger->player_count; position++) {
        unsigned player = ledger->players[position];
        if (player == self->all->last) {
            last = 1U << position;
            continue;
        }
        high = ct_leaders_add(high, position, self->ranks[player]);
        low = ct_leaders_add(low, position, self->lows[player]);
    }
    ct_standings is;
    self->sets.compare(&self->sets, deal.blocked, deal.newly_blocked, high.rank, low.rank, &is);
    const unsigned highs[] = {last ? last : high.players, last | high.players, high.players};
    const unsigned lows[] = {last ? last : low.players, last | low.players, low.players};
    for (unsigned by_low = ct_spot_is_split(spot) ? CT_BEATS : CT_LOSES; by_low <= CT_LOSES;
         by_low++)
#pragma GCC unroll 3
        for (unsigned by_high = CT_BEATS; by_high <= CT_LOSES; by_high++)
            ct_ledger_add(ledger, highs[by_high], lows[by_low],
                          deal.ways * is.counts[by_high][by_low]);
}

static void rank_hand(dealer *self, unsigned player) {
    const ct_evaluator *evaluator = self->all->spot->evaluator;
    const ct_lows *lows = &evaluator->tables.lows;
    size_t size = evaluator->rules->shape.max_hand;
    self->ranks[player] = ct_rank(evaluator, self->hands[player], size);
    self->lows[player] =
        ct_low_place(ct_spot_is_split(self->all->spot)
                         ? lows->by_set[ct_low_set(lows, self->hands[player], size)]
                         : CT_NO_LOW);
}

static bool is_own_turn(dealer *self) {
    bool is_own = self->turns_to_wait == 0;
    self->turns_to_wait = (is_own ? self->all->slice_count : self->turns_to_wait) - 1;
    return is_own;
}

static partial_deal merge_blocked(dealer *self, partial_deal deal) {
    ct_completion_set *merged = &self->blocked[deal.depth];
    for (size_t word = 0; word < self->sets.word_count; word++)
        merged->words[word] = deal.blocked->words[word] | deal.newly_blocked->words[word];
    deal.blocked = merged;
    return deal;
}

static void deal_from(dealer *self, unsigned player, partial_deal deal);

/* Deals the player `wanted` more cards from place `first` of the deck on. Of like cards only the
 * first are dealt, and the player already has `repeats` that are like the one at `first`. */
static void deal_cards(dealer *self, unsigned player, unsigned wanted, const deck *left,
                       unsigned first, unsigned repeats, partial_deal deal) {
    if (wanted == 0) {
        rank_hand(self, player);
        deal_from(self, player + 1, deal);
        return;
    }
    deal = merge_blocked(self, deal);
    bool is_shared = deal.depth + 1 == SHARED_DEPTH;
    size_t size = self->all->spot->evaluator->rules->shape.max_hand;
    for (unsigned at = first, like; at + wanted <= left->count; at += like, repeats = 0) {
        for (like = 1; at + like < left->count && left->kinds[at + like] == left->kinds[at];)
            like++;
        if (is_shared && !is_own_turn(self))
            continue;
        uint8_t card = self->hands[player][size - wanted] = left->cards[at];
        double ways = repeats ? deal.ways * like / (repeats + 1) : deal.ways * like;
        self->out[card] = true;
        deal_cards(self, player, wanted - 1, left, at + 1, like > 1 ? repeats + 1 : 0,
                   (partial_deal){deal.depth + 1, deal.blocked, &self->sets.with_card[card], ways});
        self->out[card] = false;
        if (self->worker->abandoned)
            return;
    }
}

static void deal_from(dealer *self, unsigned player, partial_deal deal) {
    const layout *all = self->all;
    const ct_spot *spot = all->spot;
    while (player < spot->player_count && (player == all->last || !spot->seats[player].to_come))
        player++;
    if (player == spot->player_count) {
        for (unsigned pot = 0; pot < spot->pots.count; pot++)
            enter_pot(self, &self->ledgers[pot], deal);
        ct_worker_continues(self->worker, (size_t)all->deal_work);
        return;
    }
    deck left = {.count = 0};
    for (unsigned i = 0; i < all->free.count; i++) {
        left.cards[left.count] = all->free.cards[i];
        left.kinds[left.count] = all->free.kinds[i];
        left.count += !self->out[all->free.cards[i]];
    }
    deal_cards(self, player, spot->seats[player].to_come, &left, 0, 0, deal);
}

static void run_job(const void *context, uint64_t job, ct_worker *worker) {
    const layout *all = context;
    const ct_spot *spot = all->spot;
    dealer *self = worker->scratch;
    self->all = all;
    self->worker = worker;
    self->turns_to_wait = job % all->slice_count;
    for (size_t card = 0; card < CT_CARDS; card++)
        self->out[card] = false;
    for (unsigned player = 0; player < spot->player_count; player++) {
        ct_cards_so_far(spot, player, self->hands[player]);
        if (!spot->seats[player].to_come)
            rank_hand(self, player);
    }
    ct_completion_sets_make(&self->sets, spot, all->last, job / all->slice_count,
                            all->dealt_count > 0);
    ct_totals *totals = worker->result;
    ct_ledgers_open(self->ledgers, spot, totals);
    deal_from(self, 0, (partial_deal){0, &NONE_BLOCKED, &NONE_BLOCKED, 1});
    ct_ledgers_close(self->ledgers);
    totals->deals = totals->players[0].weight;
}

static bool suit_matters(const ct_spot *spot, unsigned suit) {
    const ct_rules *rules = spot->evaluator->rules;
    if (rules->order.groups_only)
        return rules->family == CT_FAMILY_BADUGI;
    for (unsigned player = 0; player < spot->player_count; player++) {
        const ct_equity_seat *seat = &spot->seats[player];
        unsigned suited = ct_count_few_bits(ct_suit_ranks(seat->cards | spot->board[1], suit));
        if (suited + seat->to_come >= CT_FLUSH_CARDS)
            return true;
    }
    return false;
}

static deck sort_into_kinds(const ct_spot *spot) {
    unsigned suits[CT_SUITS], idle = 0;
    for (unsigned suit = 0, end = CT_SUITS; suit < CT_SUITS; suit++)
        suits[suit_matters(spot, suit) ? --end : idle++] = suit;
    deck free = {0};
    for (unsigned rank = 0; rank < CT_RANKS; rank++) {
        for (unsigned i = 0; i < CT_SUITS; i++) {
            unsigned card = CT_SUITS * rank + suits[i];
            if (!(spot->free & ct_card_mask(card)))
                continue;
            free.cards[free.count] = (uint8_t)card;
            free.kinds[free.count++] = (uint8_t)(CT_SUITS * rank + (i < idle ? 0 : i));
        }
    }
    return free;
}

/* The ways to take each number of cards, where like cards are not told apart. */
static void count_draws(const deck *free, double draws[CT_MAX_KNOWN_CARDS + 1]) {
    for (unsigned size = 0; size <= CT_MAX_KNOWN_CARDS; size++)
        draws[size] = size == 0;
    for (unsigned at = 0, like; at < free->count; at += like) {
        for (like = 1; at + like < free->count && free->kinds[at + like] == free->kinds[at];)
            like++;
        for (unsigned size = CT_MAX_KNOWN_CARDS; size > 0; size--)
            for (unsigned taken = 1; taken <= like && taken <= size; taken++)
                draws[size] += draws[size - taken];
    }
}

static layout lay_out(const ct_spot *spot) {
    layout all = {.spot = spot, .free = sort_into_kinds(spot), .slice_count = 1};
    for (unsigned player = 0; player < spot->player_count; player++)
        if (spot->seats[player].to_come > spot->seats[all.last].to_come)
            all.last = player;
    double draws[CT_MAX_KNOWN_CARDS + 1], deals = 1;
    count_draws(&all.free, draws);
    for (unsigned player = 0; player < spot->player_count; player++) {
        unsigned size = player == all.last ? 0 : spot->seats[player].to_come;
        deals *= fmin(draws[size], (double)ct_choose(spot->free_count - all.dealt_count, size));
        all.dealt_count += size;
    }
    uint64_t completions = ct_choose(spot->free_count, spot->seats[all.last].to_come);
    all.chunk_count = (completions + CT_CHUNK_COMPLETIONS - 1) / CT_CHUNK_COMPLETIONS;
    double in_chunk = (double)completions / (double)all.chunk_count;
    double making = CHUNK_WORK + COMPLETION_WORK * in_chunk;
    all.deal_work = DEAL_WORK + spot->pots.count * spot->evaluator->rules->shape.pots *
                                    (POT_WORK + WORD_WORK * in_chunk / 64);
    /* Each slice makes the sets again, which is to stay a small part of its work. */
    if (all.dealt_count >= SHARED_DEPTH)
        all.slice_count = ct_equity_job_count(deals * all.deal_work / 8);
    all.slice_count = all.slice_count < MOST_SLICES ? all.slice_count : MOST_SLICES;
    all.work = (double)all.chunk_count * ((double)all.slice_count * making + deals * all.deal_work);
    return all;
}

static ct_status run_completions(const ct_plan *plan, ct_totals *totals) {
    layout all = lay_out(plan->spot);
    ct_equity_jobs jobs = {.total = totals,
                           .spot = plan->spot,
                           .count = all.chunk_count * all.slice_count,
                           .work = all.work,
                           .scratch_bytes = sizeof(dealer),
                           .run = run_job,
                           .context = &all};
    return ct_equity_jobs_run(&jobs);
}

ct_plan ct_plan_completions(const ct_spot *spot) {
    return (ct_plan){.spot = spot, .run = run_completions, .work = lay_out(spot).work};
}
