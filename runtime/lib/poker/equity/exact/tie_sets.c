#include "poker/equity/exact/tie_sets.h"

#include <string.h>

enum { NO_SET = 0xFFFF };

static ct_rank_pair *new_group(ct_tie_sets *ranges, const ct_lookup *lookup, const uint8_t *cards) {
    ct_rank_pair *group = memset(&ranges->groups[ranges->group_count++], 0, sizeof *group);
    group->key = lookup->cards[cards[0]][0] + lookup->cards[cards[1]][0];
    group->high = cards[0] / CT_SUITS;
    group->low = cards[1] / CT_SUITS;
    return group;
}

void ct_tie_sets_start(ct_tie_sets *ranges, const ct_lookup *lookup, const ct_tier tiers[2]) {
    ct_rank_pair *by_ranks[CT_RANKS][CT_RANKS] = {{NULL}};
    ranges->group_count = 0;
    for (size_t side = 0; side < 2; side++) {
        ct_tier tier = tiers[side];
        for (size_t i = 0; i < tier.seat->count; i++) {
            const uint8_t *cards = tier.seat->combos[i].cards;
            double weight = tier.unweighted ? 1 : tier.seat->combos[i].weight;
            if (weight <= tier.floor || weight > tier.ceiling)
                continue;
            ct_rank_pair **group = &by_ranks[cards[0] / CT_SUITS][cards[1] / CT_SUITS];
            if (!*group)
                *group = new_group(ranges, lookup, cards);
            unsigned pair = CT_SUITS * (cards[0] % CT_SUITS) + cards[1] % CT_SUITS;
            (*group)->suits |= (ct_suit_pairs)(1 << pair);
            (*group)->weights[pair][side] = tier.ceiling == 1 ? weight : weight / tier.ceiling;
        }
    }
    for (ct_rank_pair *group = ranges->groups; group < ranges->groups + ranges->group_count;
         group++)
        ct_margins_add(&group->whole, group, group->suits, 1);
    memset(ranges->occurs, 0, sizeof ranges->occurs);
}

/* The tie sets as they are found, each linked to the one before it of the same rank. */
typedef struct unsorted_sets {
    ct_tie_set sets[CT_MAX_TIE_SETS];
    uint16_t links[CT_MAX_TIE_SETS];
    size_t count;
    uint64_t words[CT_RANK_WORDS / 64]; /* a bit for each word of `occurs` that is in use */
} unsorted_sets;

CT_INLINE void add_set(ct_tie_sets *ranges, unsorted_sets *found, ct_tie_set set) {
    unsigned word = set.rank / 64;
    uint64_t bit = UINT64_C(1) << set.rank % 64;
    found->links[found->count] = ranges->occurs[word] & bit ? ranges->heads[set.rank] : NO_SET;
    ranges->heads[set.rank] = (uint16_t)found->count;
    ranges->occurs[word] |= bit;
    found->words[word / 64] |= UINT64_C(1) << word % 64;
    found->sets[found->count++] = set;
}

/* Takes the tie sets from strongest to weakest, and leaves `occurs` empty again. */
static void sort_sets(ct_tie_sets *ranges, const unsorted_sets *found) {
    ct_tie_set *place = ranges->sets + found->count;
    *place = (ct_tie_set){0};
    for (unsigned half = 0; half < CT_RANK_WORDS / 64; half++) {
        for (uint64_t words = found->words[half]; words; words &= words - 1) {
            unsigned word = 64 * half + (unsigned)__builtin_ctzll(words);
            for (uint64_t ranks = ranges->occurs[word]; ranks; ranks &= ranks - 1) {
                unsigned set = ranges->heads[64 * word + (unsigned)__builtin_ctzll(ranks)];
                for (; set != NO_SET; set = found->links[set])
                    *--place = found->sets[set];
            }
            ranges->occurs[word] = 0;
        }
    }
}

/* The suit that a board has most of, and for each of a combo's cards, the suit pairs where it is of
 * that suit. Those that cannot make a flush are left out. */
typedef struct flush_draw {
    unsigned ranks;
    ct_suit_pairs both, high, low, neither;
} flush_draw;

static flush_draw find_flush_draw(ct_sum board) {
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        unsigned count = (board[0] - CT_EMPTY_SUM[0]) >> (CT_SUIT_COUNTS_AT + 4 * suit) & 15;
        if (count < 3)
            continue;
        ct_suit_pairs high = (ct_suit_pairs)(0x000F << CT_SUITS * suit),
                      low = (ct_suit_pairs)(0x1111 << suit);
        return (flush_draw){ct_suit_ranks(board[1], suit), high & low, count > 3 ? high & ~low : 0,
                            count > 3 ? low & ~high : 0, count > 4 ? ~(high | low) : 0};
    }
    return (flush_draw){0};
}

void ct_tie_sets_sort(ct_tie_sets *ranges, const ct_lookup *lookup, ct_sum board) {
    ct_blockers blockers = {{0}, {0}};
    for (uint64_t cards = board[1]; cards; cards &= cards - 1)
        ct_block_card(&blockers, ct_first_card(cards));
    flush_draw draw = find_flush_draw(board);
    ct_suit_pairs flushes = draw.both | draw.high | draw.low | draw.neither;

    unsorted_sets found;
    found.count = 0;
    memset(found.words, 0, sizeof found.words);
    for (size_t index = 0; index < ranges->group_count; index++) {
        const ct_rank_pair *group = &ranges->groups[index];
        ct_suit_pairs suits = ct_unblocked(&blockers, group, group->suits);
        if (suits & ~flushes)
            add_set(ranges, &found,
                    (ct_tie_set){ct_hash_rank(lookup->by_count[7], board[0] + group->key),
                                 suits & ~flushes, (uint8_t)index, false});
        if (!(suits & flushes))
            continue;
        unsigned high = 1U << group->high, low = 1U << group->low;
        const struct {
            ct_suit_pairs suits;
            unsigned ranks;
        } kinds[] = {
            {draw.both, high | low}, {draw.high, high}, {draw.low, low}, {draw.neither, 0}};
#pragma GCC unroll 4
        for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
            if (suits & kinds[i].suits)
                add_set(ranges, &found,
                        (ct_tie_set){lookup->flushes[draw.ranks | kinds[i].ranks],
                                     suits & kinds[i].suits, (uint8_t)index, true});
    }
    sort_sets(ranges, &found);
}

void ct_tie_sets_level(ct_tie_sets *ranges) {
    for (size_t index = 0; index < ranges->group_count; index++)
        ranges->sets[index] = (ct_tie_set){1, ranges->groups[index].suits, (uint8_t)index, false};
    ranges->sets[ranges->group_count] = (ct_tie_set){0};
}
