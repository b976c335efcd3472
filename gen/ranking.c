/* The rules of poker: what five cards make, and which hands beat which. */
#include <stdlib.h>
#include <string.h>

#include "base/subsets.h"
#include "gen.h"

enum { CLASS_RANK_BITS = 20 };

static ct_kind kind_of_groups(unsigned largest, unsigned group_count) {
    switch (largest) {
    case 4:
        return CT_KIND_QUADS;
    case 3:
        return group_count == 2 ? CT_KIND_FULL_HOUSE : CT_KIND_TRIPS;
    case 2:
        return group_count == 3 ? CT_KIND_TWO_PAIR : CT_KIND_PAIR;
    default:
        return CT_KIND_HIGH_CARD;
    }
}

/* The class holds heights, which compare as numbers, in place of ranks. */
static ct_class classify(const ct_rules *rules, const uint8_t cards[5]) {
    unsigned held[CT_RANKS] = {0};
    bool suited = true;
    for (int i = 0; i < 5; i++) {
        held[ct_height_of_rank(rules, cards[i] / CT_SUITS)]++;
        suited &= cards[i] % CT_SUITS == cards[0] % CT_SUITS;
    }

    ct_class ranks = 0;
    unsigned largest = 0, group_count = 0;
    for (unsigned size = 4; size >= 1; size--) {
        for (unsigned rank = CT_RANKS; rank-- > 0;) {
            if (held[rank] != size)
                continue;
            largest = group_count++ ? largest : size;
            for (unsigned i = 0; i < size; i++)
                ranks = ranks << 4 | rank;
        }
    }

    ct_kind kind = kind_of_groups(largest, group_count);
    if (kind == CT_KIND_HIGH_CARD && !rules->order.groups_only) {
        bool ace_plays_low = rules->order.aces == CT_ACES_HIGH_OR_LOW &&
                             ct_class_rank(ranks, 0) == CT_ACE &&
                             ct_class_rank(ranks, 1) == rules->lowest_rank + 3U;
        if (ace_plays_low)
            ranks = (ranks & 0xFFFF) << 4 | CT_ACE;
        if (ace_plays_low || ct_class_rank(ranks, 0) == ct_class_rank(ranks, 4) + 4)
            kind = suited ? CT_KIND_STRAIGHT_FLUSH : CT_KIND_STRAIGHT;
        else if (suited)
            kind = CT_KIND_FLUSH;
    }
    return (ct_class)kind << CLASS_RANK_BITS | ranks;
}

static ct_class with_ranks(const ct_rules *rules, ct_class heights) {
    ct_class hand = ct_class_kind(heights);
    for (unsigned i = 0; i < 5; i++)
        hand = hand << 4 | ct_rank_at_height(rules, ct_class_rank(heights, i));
    return hand;
}

ranking ranking_from_rules(const ct_rules *rules) {
    size_t hand_count = ct_choose(CT_CARDS, 5);
    ct_class *class_of = allocate(hand_count, sizeof *class_of);
    uint16_t *rank_of = allocate((CT_KIND_COUNT + 1) << CLASS_RANK_BITS, sizeof *rank_of);
    ranking hands = {rules, 0, allocate(UINT16_MAX + 1, sizeof *hands.classes),
                     allocate(hand_count, sizeof *hands.by_cards)};

    uint8_t cards[5];
    unsigned lowest = CT_SUITS * rules->lowest_rank;
    ct_subset_first(cards, 5, lowest);
    do {
        ct_class hand = classify(rules, cards);
        class_of[ct_subset_number(cards, 5)] = hand;
        rank_of[hand] = 1;
    } while (ct_subset_next(cards, 5, lowest, CT_CARDS));

    /* Number the classes that occur, strongest kind first and then by their ranks. */
    for (size_t place = CT_KIND_COUNT; place-- > 0;) {
        for (ct_class ranks = 1 << CLASS_RANK_BITS; ranks-- > 0;) {
            ct_class hand = (ct_class)rules->order.weakest_first[place] << CLASS_RANK_BITS | ranks;
            if (rank_of[hand]) {
                rank_of[hand] = (uint16_t)rank_from_top(rules, ++hands.class_count);
                hands.classes[(uint16_t)(rank_of[hand] - 1)] = with_ranks(rules, hand);
            }
        }
    }
    if (hands.class_count != rules->order.rank_count)
        fatal("%s: the rules give %zu ranks, not %u", rules->name, hands.class_count,
              rules->order.rank_count);
    for (size_t i = 0; i < hand_count; i++)
        hands.by_cards[i] = rank_of[class_of[i]];
    free(class_of);
    free(rank_of);
    return hands;
}

/* Two games may share a table if they give every five cards one rank and choose five alike. */
void add_shares_section(table *file, const ct_rules *rules, const ct_rules *owner) {
    ranking own = ranking_from_rules(rules), shared = ranking_from_rules(owner);
    if (rules->family != owner->family || ct_largest_hashed(rules) != ct_largest_hashed(owner) ||
        memcmp(own.by_cards, shared.by_cards, ct_choose(CT_CARDS, 5) * sizeof *own.by_cards) != 0)
        fatal("%s: the table of %s ranks hands differently", rules->name, owner->name);
    table_add(file, CT_SECTION_SHARES, owner->name, strlen(owner->name));
    ranking_free(&own);
    ranking_free(&shared);
}

void ranking_free(ranking *hands) {
    free(hands->classes);
    free(hands->by_cards);
}

uint16_t rank_five(const ranking *hands, const uint8_t cards[5]) {
    uint32_t number = 0;
    for (int i = 0; i < 5; i++) {
        size_t lower = 0;
        for (int j = 0; j < 5; j++)
            lower += cards[j] < cards[i];
        number += ct_choose(cards[i], lower + 1);
    }
    return hands->by_cards[number];
}

uint16_t rank_best(const ranking *hands, const uint8_t *cards, size_t count) {
    uint16_t best = UINT16_MAX;
    uint8_t picks[5], five[5];
    ct_subset_first(picks, 5, 0);
    do {
        for (int i = 0; i < 5; i++)
            five[i] = cards[picks[i]];
        uint16_t rank = rank_five(hands, five);
        best = rank < best ? rank : best;
    } while (ct_subset_next(picks, 5, 0, (unsigned)count));
    return best;
}
