#include "poker/range/omaha/builder.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

/* About three seconds. Work is counted and not timed, so a refusal is the same on every machine.
 * The fuzzer's build, which is many times slower, sets a lower limit. */
#ifndef CT_MOST_RANGE_WORK
#define CT_MOST_RANGE_WORK UINT64_C(3000000000)
#endif

enum { HAND_WORK = 4, ORDER_WORK = 250, LEVEL_HASHES = 2 * CT_MAX_LEVELS, PLACES_IN_A_WORD = 3 };

static size_t count_multisets(unsigned size) {
    return ct_choose(CT_RANKS - 1 + size, size);
}

ct_status ct_builder_open(ct_builder **builder, unsigned size, ct_hand_set *set,
                          ct_range_notes *notes) {
    ct_builder *self = *builder = malloc(sizeof *self);
    if (!self)
        return CT_ERR_MEMORY;
    /* Most of it is seldom touched, and clearing it all would take longer than a short range. */
    memset(self, 0, offsetof(ct_builder, nodes));
    memset(&self->matcher, 0, offsetof(ct_matcher, cache));
    ct_matcher_start(&self->matcher, size);
    self->set = set;
    self->notes = notes;
    self->suitings = calloc(count_multisets(size) * self->matcher.words, sizeof(uint64_t));
    *set = (ct_hand_set){
        .size = size, .word_count = (ct_choose(CT_CARDS, size) + 63) / 64, .level_count = 1};
    set->held = calloc(set->word_count, sizeof *set->held);
    set->before = malloc((set->word_count + 1) * sizeof *set->before);
    return self->suitings && set->held && set->before ? CT_OK : CT_ERR_MEMORY;
}

void ct_builder_close(ct_builder *builder) {
    if (!builder)
        return;
    free(builder->order);
    free(builder->suitings);
    free(builder->levels_by_hash);
    free(builder);
}

ct_status ct_add_node(ct_builder *builder, const ct_scanner *text, ct_node node) {
    if (builder->node_count == CT_MAX_NODES)
        return ct_scan_fail(text, CT_ERR_ARGUMENT,
                            "too long for one piece: the limit is 4,096 patterns and groups");
    if (node.kind == CT_NODE_PATTERN)
        ct_pattern_finish(&node.pattern);
    node.end = builder->node_count + 1;
    builder->nodes[builder->node_count++] = node;
    return CT_OK;
}

/* ---- Matching a piece ---- */

static bool is_over_limit(const ct_builder *self) {
    return self->matcher.work > CT_MOST_RANGE_WORK;
}

static bool match_node(ct_builder *self, unsigned index, const uint8_t *ranks, ct_suitings *found);

static bool match_list(ct_builder *self, unsigned list, const uint8_t *ranks, ct_suitings *found) {
    unsigned words = self->matcher.words;
    bool any = false;
    for (unsigned child = list + 1; child < self->nodes[list].end; child = self->nodes[child].end) {
        if (is_over_limit(self))
            return false;
        ct_join join = self->nodes[child].join;
        self->matcher.work += 2 + any * words / 2;
        ct_suitings more;
        if (!any) {
            any = join == CT_OR && match_node(self, child, ranks, found);
        } else if (!match_node(self, child, ranks, &more)) {
            any = join != CT_AND;
        } else {
            for (unsigned word = 0; word < words; word++)
                found->words[word] = join == CT_OR    ? found->words[word] | more.words[word]
                                     : join == CT_AND ? found->words[word] & more.words[word]
                                                      : found->words[word] & ~more.words[word];
        }
    }
    return any;
}

/* On false nothing matches, and `found` is not filled. */
static bool match_node(ct_builder *self, unsigned index, const uint8_t *ranks, ct_suitings *found) {
    ct_node *node = &self->nodes[index];
    if (node->kind == CT_NODE_LIST)
        return match_list(self, index, ranks, found);
    if (node->kind == CT_NODE_STRONGEST) {
        ct_omaha_order_match(self->order, node->first_class, node->end_class, ranks, found);
        self->matcher.work += ORDER_WORK;
        return true;
    }
    if (!node->pattern.ignores_ranks)
        return ct_pattern_match(&self->matcher, &node->pattern, ranks, found);
    if (!node->is_matched)
        node->has_match =
            ct_pattern_match(&self->matcher, &node->pattern, ranks, &self->matches[index]);
    node->is_matched = true;
    if (node->has_match)
        memcpy(found, &self->matches[index], self->matcher.words * sizeof(uint64_t));
    self->matcher.work += self->matcher.words / 2;
    return node->has_match;
}

/* Lists the ranks that every hand of the piece has, as far as its first pattern shows them. */
static unsigned find_required_ranks(const ct_builder *self, uint8_t *ranks) {
    unsigned index = 0, count = 0;
    for (; self->nodes[index].kind == CT_NODE_LIST; index++)
        for (unsigned child = self->nodes[index + 1].end; child < self->nodes[index].end;
             child = self->nodes[child].end)
            if (self->nodes[child].join == CT_OR)
                return 0;
    const ct_pattern *pattern = &self->nodes[index].pattern;
    for (const ct_slot *slot = pattern->slots; slot < pattern->slots + pattern->count; slot++) {
        unsigned rank = slot->cards ? (unsigned)__builtin_ctzll(slot->cards) / CT_SUITS : 0;
        if (!(slot->cards & ~CT_CARDS_OF_RANK(rank)))
            ranks[count++] = (uint8_t)rank;
    }
    return count;
}

/* ---- From suitings to hands ---- */

/* What these places add to a hand's subset number, under the suiting's lowest digits. */
static inline size_t number_part(const uint8_t *ranks, unsigned first, unsigned end,
                                 unsigned suiting) {
    size_t part = 0;
#pragma GCC unroll 3
    for (unsigned place = first; place < end; place++, suiting /= CT_SUITS)
        part += ct_choose(CT_SUITS * ranks[place] + suiting % CT_SUITS, place + 1);
    return part;
}

/* Hands that differ only in the suit of the lowest card have consecutive numbers. */
typedef struct lowest_suits {
    size_t first;   /* what a word's places add to the number of the hand with clubs */
    unsigned place; /* of its bit in the word */
    uint64_t suits;
} lowest_suits;

/* Removes the first such hands from a word of suitings, which must have some. */
static inline lowest_suits take_lowest_suits(const uint8_t *ranks, uint64_t *word) {
    unsigned place = (unsigned)__builtin_ctzll(*word) / CT_SUITS * CT_SUITS;
    uint64_t suits = *word >> place & ((1U << CT_SUITS) - 1);
    *word ^= suits << place;
    return (lowest_suits){number_part(ranks, 0, PLACES_IN_A_WORD, place), place, suits};
}

static ct_status find_level(ct_builder *self, double weight, const ct_scanner *text,
                            unsigned *level) {
    ct_hand_set *set = self->set;
    *level = 0;
    if (weight == 1 || weight == 0)
        return CT_OK;
    if (!set->levels) {
        set->levels = calloc(64 * set->word_count + CT_SUITS, sizeof *set->levels);
        set->weights = malloc(CT_MAX_LEVELS * sizeof *set->weights);
        self->levels_by_hash = calloc(LEVEL_HASHES, sizeof *self->levels_by_hash);
        if (!set->levels || !set->weights || !self->levels_by_hash)
            return CT_ERR_MEMORY;
        set->weights[0] = 1;
    }
    uint64_t bits;
    memcpy(&bits, &weight, sizeof bits);
    size_t at = ct_scramble(bits) % LEVEL_HASHES;
    while (self->levels_by_hash[at] && set->weights[self->levels_by_hash[at]] != weight)
        at = (at + 1) % LEVEL_HASHES;
    if (!self->levels_by_hash[at]) {
        if (set->level_count == CT_MAX_LEVELS)
            return ct_scan_fail(text, CT_ERR_ARGUMENT,
                                "too many different weights: the limit is 65,536");
        self->levels_by_hash[at] = (uint16_t)set->level_count;
        set->weights[set->level_count++] = weight;
    }
    *level = self->levels_by_hash[at];
    return CT_OK;
}

/* Four levels are handled as one number, and this is 1 in each. */
static const uint64_t EACH_LEVEL = 0x0001000100010001;

/* Each of four bits fills the place of a level. The first product moves bit i to bit 16 * i. */
static inline uint64_t mask_of_levels(uint64_t bits) {
    return (bits * 0x0000200040008001 & EACH_LEVEL) * UINT16_MAX;
}

/* Gives the hands of one word their level. True if one of `held` had another. */
static bool set_levels(ct_builder *self, const uint8_t *ranks, unsigned word, uint64_t hands,
                       uint64_t held, unsigned level) {
    uint16_t *levels =
        self->set->levels + number_part(ranks, PLACES_IN_A_WORD, self->set->size, word);
    self->matcher.work += (uint64_t)HAND_WORK * (unsigned)__builtin_popcountll(hands);
    bool changed = false;
    while (hands) {
        lowest_suits next = take_lowest_suits(ranks, &hands);
        uint64_t four;
        memcpy(&four, levels + next.first, sizeof four);
        uint64_t changes = (four ^ level * EACH_LEVEL) & mask_of_levels(next.suits);
        changed |= (changes & mask_of_levels(next.suits & held >> next.place)) != 0;
        four ^= changes;
        memcpy(levels + next.first, &four, sizeof four);
    }
    return changed;
}

static bool add_ranks(ct_builder *self, const uint8_t *ranks, bool is_held, unsigned level) {
    ct_suitings found;
    if (!match_node(self, 0, ranks, &found))
        return false;
    const ct_suitings *hands = ct_suitings_of_hands(&self->matcher, ranks);
    unsigned words = self->matcher.words;
    uint64_t *held = self->suitings + ct_multiset_of_ranks(ranks, self->set->size) * words;
    bool changed = false;
    for (unsigned word = 0; word < words; word++) {
        uint64_t named = found.words[word] & hands->words[word];
        if (named && is_held && self->set->levels)
            changed |= set_levels(self, ranks, word, named, held[word], level);
        held[word] = is_held ? held[word] | named : held[word] & ~named;
    }
    self->matcher.work += words;
    return changed;
}

ct_status ct_builder_add_piece(ct_builder *builder, double weight, const ct_scanner *text) {
    unsigned level, size = builder->set->size;
    ct_status status = find_level(builder, weight, text, &level);
    if (status != CT_OK)
        return status;
    uint8_t required[CT_MAX_HOLE_CARDS], others[CT_MAX_HOLE_CARDS];
    unsigned open = size - find_required_ranks(builder, required);
    ct_subset_first(others, open, 0);
    do {
        uint8_t ranks[CT_MAX_HOLE_CARDS] = {0};
        for (unsigned i = 0; i < size; i++) {
            uint8_t rank = i < open ? (uint8_t)(others[i] - i) : required[i - open];
            unsigned at = i;
            for (; at > 0 && ranks[at - 1] > rank; at--)
                ranks[at] = ranks[at - 1];
            ranks[at] = rank;
        }
        if (add_ranks(builder, ranks, weight > 0, level))
            ct_add_note(builder->notes, CT_NOTE_TWO_WEIGHTS, text,
                        "some of these hands already have another weight, and the last one counts; "
                        "other programs keep the first or the largest. Part them with !");
        builder->matcher.work += (uint64_t)HAND_WORK * size;
        if (is_over_limit(builder))
            return ct_scan_fail(text, CT_ERR_ARGUMENT,
                                "the range has too many wide patterns: it "
                                "passes the limit of about three seconds' work here");
    } while (ct_subset_next(others, open, 0, CT_RANKS - 1 + open));
    builder->node_count = 0;
    return CT_OK;
}

/* Takes a bit for each hand from number `first` on. They may reach into the next word. */
static inline void hold_hands(ct_hand_set *set, size_t first, uint64_t bits) {
    set->held[first / 64] |= bits << first % 64;
    uint64_t beyond = bits >> 1 >> (63 - first % 64);
    if (beyond)
        set->held[first / 64 + 1] |= beyond;
}

void ct_builder_finish(ct_builder *builder) {
    ct_hand_set *set = builder->set;
    const uint64_t *suitings = builder->suitings;
    uint8_t subset[CT_MAX_HOLE_CARDS], ranks[CT_MAX_HOLE_CARDS] = {0};
    ct_subset_first(subset, set->size, 0);
    do {
        for (unsigned i = 0; i < set->size; i++)
            ranks[i] = (uint8_t)(subset[i] - i);
        for (unsigned word = 0; word < builder->matcher.words; word++, suitings++) {
            size_t high_part =
                *suitings ? number_part(ranks, PLACES_IN_A_WORD, set->size, word) : 0;
            for (uint64_t rest = *suitings; rest;) {
                lowest_suits next = take_lowest_suits(ranks, &rest);
                hold_hands(set, high_part + next.first, next.suits);
            }
        }
    } while (ct_subset_next(subset, set->size, 0, CT_RANKS - 1 + set->size));
}
