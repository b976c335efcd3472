/* Each way to put the slots on places that suit their ranks leaves a demand on the places' suits.
 * The suitings that meet a demand are worked out once and cached. */
#include "poker/range/omaha/pattern.h"

#include <string.h>

#include "base/random.h"

enum { ALL_SUITS = 0xF, VARIABLE_AT = 4, PLACE_BITS = 8, STEP_WORK = 5, SUITINGS_OF_A_WORD = 64 };

static unsigned suits_at_rank(const ct_slot *slot, unsigned rank) {
    return slot->cards >> CT_SUITS * rank & ALL_SUITS;
}

static bool comes_before(const ct_slot *a, const ct_slot *b) {
    if (a->cards != b->cards) /* a subset is the lesser number, and it fails sooner */
        return a->cards < b->cards;
    return a->rank_variable != b->rank_variable ? a->rank_variable < b->rank_variable
                                                : a->suit_variable < b->suit_variable;
}

void ct_pattern_finish(ct_pattern *pattern) {
    ct_pattern sorted = {.ignores_ranks = true};
    for (const ct_slot *slot = pattern->slots; slot < pattern->slots + pattern->count; slot++) {
        bool any_rank =
            !slot->rank_variable && slot->cards == (slot->cards & ALL_SUITS) * CT_CARDS_OF_SUIT(0);
        bool any_suit =
            !slot->suit_variable && slot->cards == (slot->cards & CT_CARDS_OF_SUIT(0)) * ALL_SUITS;
        if (any_rank && any_suit && slot->cards)
            continue;
        sorted.ignores_ranks &= any_rank;
        unsigned at = sorted.count++;
        for (; at > 0 && comes_before(slot, &sorted.slots[at - 1]); at--)
            sorted.slots[at] = sorted.slots[at - 1];
        sorted.slots[at] = *slot;
    }
    *pattern = sorted;
}

void ct_matcher_start(ct_matcher *matcher, unsigned size) {
    matcher->size = size;
    matcher->words = (1U << 2 * size) / SUITINGS_OF_A_WORD;
    for (unsigned suiting = 0; suiting < 1U << 2 * size; suiting++) {
        uint64_t bit = UINT64_C(1) << suiting % SUITINGS_OF_A_WORD;
        unsigned word = suiting / SUITINGS_OF_A_WORD, rising = 0;
        for (unsigned place = 0, rest = suiting; place < size; place++, rest /= CT_SUITS)
            rising |= (unsigned)(rest % CT_SUITS < rest / CT_SUITS % CT_SUITS) << place;
        for (unsigned repeats = 0; repeats < (1U << size) / 2; repeats++)
            matcher->hands[repeats].words[word] |= repeats & ~rising ? 0 : bit;
    }
}

const ct_suitings *ct_suitings_of_hands(const ct_matcher *matcher, const uint8_t *ranks) {
    unsigned repeats = 0;
    for (unsigned place = 0; place + 1 < matcher->size; place++)
        repeats |= (unsigned)(ranks[place] == ranks[place + 1]) << place;
    return &matcher->hands[repeats];
}

/* A demand has a byte for each place: 0, or the suits allowed there and its suit variable. */
static bool meets_demand(uint64_t demand, unsigned suiting) {
    unsigned bound[CT_SUITS + 1] = {0}, taken = 0;
    for (; demand; demand >>= PLACE_BITS, suiting /= CT_SUITS) {
        unsigned suit = 1U << suiting % CT_SUITS, variable = (uint8_t)demand >> VARIABLE_AT;
        if ((uint8_t)demand && !(demand & suit))
            return false;
        if (variable && (bound[variable] ? bound[variable] != suit : taken & suit))
            return false;
        bound[variable] = suit;
        taken |= variable ? suit : 0;
    }
    return true;
}

static const uint64_t *suitings_of_demand(ct_matcher *matcher, uint64_t demand) {
    size_t entry = ct_scramble(demand) % CT_CACHED_SUITINGS;
    while (matcher->keys[entry] && matcher->keys[entry] != demand)
        entry = (entry + 1) % CT_CACHED_SUITINGS;
    uint64_t *words = matcher->cache + entry * matcher->words;
    if (matcher->keys[entry])
        return words;
    if (++matcher->cached > CT_CACHED_SUITINGS * 3 / 4) {
        memset(matcher->keys, 0, sizeof matcher->keys);
        matcher->cached = 0;
        return suitings_of_demand(matcher, demand);
    }
    matcher->keys[entry] = demand;
    for (unsigned word = 0; word < matcher->words; word++) {
        words[word] = 0;
        for (unsigned bit = 0; bit < SUITINGS_OF_A_WORD; bit++)
            words[word] |= (uint64_t)meets_demand(demand, SUITINGS_OF_A_WORD * word + bit) << bit;
    }
    matcher->work += (uint64_t)STEP_WORK * SUITINGS_OF_A_WORD * matcher->words;
    return words;
}

typedef struct search {
    ct_matcher *matcher;
    const ct_pattern *pattern;
    const uint8_t *ranks;
    uint8_t places[CT_MAX_HOLE_CARDS]; /* by slot */
    ct_suitings *found;
    bool any, all;
} search;

static void add_demand(search *self, uint64_t demand) {
    unsigned words = self->matcher->words;
    uint64_t *found = self->found->words;
    if (!self->any || !demand)
        memset(found, demand ? 0 : 0xFF, words * sizeof *found);
    self->any = true;
    self->all = !demand;
    const uint64_t *more = demand ? suitings_of_demand(self->matcher, demand) : found;
    for (unsigned word = 0; word < words; word++)
        found[word] |= more[word];
    self->matcher->work += STEP_WORK + words / 2;
}

static bool binds_rank(const search *self, unsigned slot, unsigned rank) {
    const ct_slot *slots = self->pattern->slots;
    for (unsigned other = 0; slots[slot].rank_variable && other < slot; other++)
        if (slots[other].rank_variable &&
            (slots[other].rank_variable == slots[slot].rank_variable) !=
                (self->ranks[self->places[other]] == rank))
            return false;
    return true;
}

static void place_slots(search *self, unsigned slot, unsigned taken, uint64_t demand) {
    if (slot == self->pattern->count) {
        add_demand(self, demand);
        return;
    }
    /* Like slots take their places in ascending order only. */
    const ct_slot *own = &self->pattern->slots[slot];
    unsigned place = slot > 0 && !comes_before(own - 1, own) ? self->places[slot - 1] + 1U : 0;
    self->matcher->work += (uint64_t)STEP_WORK * self->matcher->size;
    for (; place < self->matcher->size && !self->all; place++) {
        unsigned rank = self->ranks[place], suits = suits_at_rank(own, rank);
        if (taken >> place & 1 || !suits || !binds_rank(self, slot, rank))
            continue;
        uint64_t asked = suits | (unsigned)own->suit_variable << VARIABLE_AT;
        self->places[slot] = (uint8_t)place;
        place_slots(self, slot + 1, taken | 1U << place,
                    asked == ALL_SUITS ? demand : demand | asked << PLACE_BITS * place);
    }
}

bool ct_pattern_match(ct_matcher *matcher, const ct_pattern *pattern, const uint8_t *ranks,
                      ct_suitings *found) {
    search self = {.matcher = matcher, .pattern = pattern, .ranks = ranks, .found = found};
    place_slots(&self, 0, 0, 0);
    return self.any;
}
