#include "poker/equity/pool.h"

#include <stdlib.h>
#include <string.h>

#include "base/subsets.h"
#include "poker/sum.h"

enum { FITS_COUNTED = 3, LEAST_PILOT_TRIES = 32, SCANNED_FOR_A_TRY = 16 };

static void list_halves(ct_half *halves, unsigned size) {
    ct_half half = {0};
    ct_subset_first(half.cards, size, 0);
    do {
        half.mask = 0;
        for (unsigned i = 0; i < size; i++)
            half.mask |= ct_card_mask(half.cards[i]);
        *halves++ = half;
    } while (ct_subset_next(half.cards, size, 0, CT_CARDS));
}

/* The 64 hands from this number on, without those from `end`. */
static uint64_t held_from(const ct_hand_set *set, size_t hand, size_t end) {
    uint64_t bits = set->held[hand / 64] >> hand % 64;
    if (hand % 64 && hand / 64 + 1 < set->word_count)
        bits |= set->held[hand / 64 + 1] << (64 - hand % 64);
    return end - hand < 64 ? bits & ((UINT64_C(1) << (end - hand)) - 1) : bits;
}

enum { MOST_HALVES = 22100, HALF_WORDS = (MOST_HALVES + 63) / 64 };

/* Whether the hands from number `hand` on have one level, as far as these bits of them reach. */
static bool have_one_level(const ct_hand_set *set, size_t hand, uint64_t bits) {
    if (!set->levels)
        return true;
    size_t first = (size_t)__builtin_ctzll(bits), last = 63 - (size_t)__builtin_clzll(bits);
    const uint16_t *levels = set->levels + hand + first;
    return memcmp(levels, levels + 1, (last - first) * sizeof *levels) == 0;
}

/* Takes a bit for each hand from number `hand` on, whose first would be stored as `pooled`. It
 * counts them in their levels' groups, and stores them once there is room. */
static void add_hands(ct_pool *pool, const ct_hand_set *set, size_t hand, uint64_t bits,
                      ct_pooled_hand pooled) {
    const bool together = have_one_level(set, hand, bits);
    for (uint64_t part; bits; bits ^= part) {
        part = together ? bits : bits & -bits;
        ct_weight_group *group =
            &pool->groups[ct_hand_level(set, hand + (size_t)__builtin_ctzll(bits))];
        ct_pooled_hand *room = pool->hands ? pool->hands + group->first + group->count : NULL;
        group->count += together ? (uint32_t)__builtin_popcountll(part) : 1;
        for (uint64_t rest = room ? part : 0; rest; rest &= rest - 1)
            *room++ = pooled + (uint32_t)__builtin_ctzll(rest);
    }
}

/* Adds the set's free hands, and finds their cards. The hands with one high half have consecutive
 * numbers, in the order of their low halves. */
static void gather(ct_pool *pool, const ct_hand_set *set, uint64_t free_cards) {
    const size_t low_count = ct_choose(CT_CARDS, pool->sizes[0]);
    uint64_t free_lows[HALF_WORDS] = {0}, used_lows[HALF_WORDS] = {0};
    for (size_t low = 0; low < low_count; low++)
        free_lows[low / 64] |= (uint64_t) !(pool->halves[0][low].mask & ~free_cards) << low % 64;
    for (uint32_t high = 0; high < ct_choose(CT_CARDS, pool->sizes[1]); high++) {
        const ct_half *half = &pool->halves[1][high];
        size_t first = 0,
               lows = half->mask & ~free_cards ? 0 : ct_choose(half->cards[0], pool->sizes[0]);
        for (unsigned i = 0; i < pool->sizes[1]; i++)
            first += ct_choose(half->cards[i], pool->sizes[0] + i + 1);
        for (uint32_t from = 0; from < lows; from += 64) {
            uint64_t bits = held_from(set, first + from, first + lows) & free_lows[from / 64];
            if (!bits)
                continue;
            used_lows[from / 64] |= bits;
            pool->cards |= half->mask;
            add_hands(pool, set, first + from, bits, high << CT_HALF_BITS | from);
        }
    }
    for (size_t low = 0; low < low_count; low++)
        pool->cards |= used_lows[low / 64] >> low % 64 & 1 ? pool->halves[0][low].mask : 0;
}

ct_status ct_pool_open(ct_pool *pool, const ct_hand_set *set, uint64_t free_cards) {
    *pool = (ct_pool){.sizes = {(set->size + 1) / 2, set->size / 2}};
    size_t lows = ct_choose(CT_CARDS, pool->sizes[0]);
    size_t highs = pool->sizes[1] == pool->sizes[0] ? 0 : ct_choose(CT_CARDS, pool->sizes[1]);
    pool->halves[0] = malloc((lows + highs) * sizeof(ct_half));
    pool->groups = calloc(set->level_count, sizeof *pool->groups);
    if (!pool->halves[0] || !pool->groups)
        return CT_ERR_MEMORY;
    pool->halves[1] = pool->halves[0] + (highs ? lows : 0);
    list_halves(pool->halves[0], pool->sizes[0]);
    if (highs)
        list_halves(pool->halves[1], pool->sizes[1]);

    if (set->level_count > 1)
        gather(pool, set, free_cards);
    for (uint32_t level = 0, first = 0; level < set->level_count; level++) {
        uint32_t count = pool->groups[level].count;
        pool->groups[level] =
            (ct_weight_group){.weight = ct_level_weight(set, level), .first = first};
        first += count;
    }
    pool->hands = malloc((set->before[set->word_count] + (size_t)1) * sizeof *pool->hands);
    if (!pool->hands)
        return CT_ERR_MEMORY;
    gather(pool, set, free_cards);
    double sum = 0;
    for (size_t level = 0; level < set->level_count; level++) {
        ct_weight_group group = pool->groups[level];
        group.sum = sum += group.weight * group.count;
        pool->groups[pool->group_count] = group;
        pool->group_count += group.count > 0;
        pool->count += group.count;
    }
    return CT_OK;
}

void ct_pool_close(ct_pool *pool) {
    free(pool->halves[0]);
    free(pool->groups);
    free(pool->hands);
    *pool = (ct_pool){0};
}

void ct_pool_list(const ct_pool *pool, ct_combo *combos) {
    for (const ct_weight_group *group = pool->groups; group < pool->groups + pool->group_count;
         group++) {
        for (size_t i = group->first; i < (size_t)group->first + group->count; i++) {
            combos[i] =
                (ct_combo){.mask = ct_pooled_mask(pool, pool->hands[i]), .weight = group->weight};
            uint8_t *card = combos[i].cards;
            for (unsigned side = 2; side-- > 0;)
                for (unsigned place = pool->sizes[side]; place-- > 0;)
                    *card++ = ct_half_of(pool, pool->hands[i], side)->cards[place];
        }
    }
}

/* Reservoir sampling: each hand that fits replaces the choice with its share of the sum so far. */
static double scan_for_fitting(const ct_pool *pool, uint64_t used, ct_random *random,
                               ct_pooled_hand *hand) {
    double sum = 0;
    for (const ct_weight_group *group = pool->groups; group < pool->groups + pool->group_count;
         group++) {
        for (size_t i = group->first; i < (size_t)group->first + group->count; i++) {
            if (ct_pooled_mask(pool, pool->hands[i]) & used)
                continue;
            sum += group->weight;
            if (ct_random_fraction(random) * sum <= group->weight)
                *hand = pool->hands[i];
        }
    }
    return sum / ct_pool_weight(pool);
}

/* If r fits take n tries, (r - 1) / (n - 1) is an unbiased estimate of the chance to fit. A pilot
 * first shows that some hand fits, and its draws are not used, since that would bias the rest. */
double ct_pool_draw_fitting(const ct_pool *pool, uint64_t used, ct_random *random,
                            ct_pooled_hand *hand, size_t *tries) {
    for (size_t left = LEAST_PILOT_TRIES + pool->count / SCANNED_FOR_A_TRY;
         ct_pooled_mask(pool, ct_pool_draw(pool, random)) & used; ++*tries) {
        if (--left == 0) {
            *tries += pool->count / 2;
            return scan_for_fitting(pool, used, random, hand);
        }
    }
    size_t count = 0;
    for (unsigned fits = 0; fits < FITS_COUNTED; count++) {
        *hand = ct_pool_draw(pool, random);
        fits += !(ct_pooled_mask(pool, *hand) & used);
    }
    *tries += count + 1;
    return (FITS_COUNTED - 1) / (double)(count - 1);
}
