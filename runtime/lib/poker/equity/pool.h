/* The hands of an Omaha range that the free cards allow, in four bytes each, for drawing from. */
#ifndef CT_EQUITY_POOL_H
#define CT_EQUITY_POOL_H

#include "base/random.h"
#include "poker/range/combo.h"
#include "poker/range/omaha/hand_set.h"

/* A hand is the numbers of two halves: its two or three lowest cards, and the rest. */
typedef uint32_t ct_pooled_hand;
enum { CT_HALF_BITS = 16 };

typedef struct ct_half {
    uint64_t mask;
    uint8_t cards[3]; /* ascending */
} ct_half;

/* The hands of one weight lie together. */
typedef struct ct_weight_group {
    double weight, sum; /* of one hand, and of all the hands up to this group's last */
    uint32_t first, count;
} ct_weight_group;

typedef struct ct_pool {
    unsigned sizes[2];  /* of the low half and the high half */
    ct_half *halves[2]; /* in one block, and one list if the sizes are equal */
    size_t count, group_count;
    ct_pooled_hand *hands;
    ct_weight_group *groups;
    uint64_t cards; /* every card of any hand */
} ct_pool;

/* Close it whatever the status. */
ct_status ct_pool_open(ct_pool *pool, const ct_hand_set *set, uint64_t free_cards);
void ct_pool_close(ct_pool *pool);

/* Writes all the hands as combos. */
void ct_pool_list(const ct_pool *pool, ct_combo *combos);

static inline const ct_half *ct_half_of(const ct_pool *pool, ct_pooled_hand hand, unsigned side) {
    return &pool->halves[side][(uint16_t)(hand >> CT_HALF_BITS * side)];
}

static inline uint64_t ct_pooled_mask(const ct_pool *pool, ct_pooled_hand hand) {
    return ct_half_of(pool, hand, 0)->mask | ct_half_of(pool, hand, 1)->mask;
}

static inline double ct_pool_weight(const ct_pool *pool) {
    return pool->groups[pool->group_count - 1].sum;
}

/* Draws a place in `hands` by weight. The pool must not be empty. The search for the group does not
 * branch on the draw, which could not be predicted. */
static inline size_t ct_pool_draw_place(const ct_pool *pool, ct_random *random) {
    const ct_weight_group *group = pool->groups;
    if (pool->group_count > 1) {
        double point = ct_random_fraction(random) * ct_pool_weight(pool);
        for (size_t count = pool->group_count; count > 1; count -= count / 2)
            group += count / 2 & -(size_t)(group[count / 2 - 1].sum <= point);
    }
    return group->first + (size_t)((__uint128_t)ct_random_next(random) * group->count >> 64);
}

static inline ct_pooled_hand ct_pool_draw(const ct_pool *pool, ct_random *random) {
    return pool->hands[ct_pool_draw_place(pool, random)];
}

/* Draws by weight among the hands that avoid `used`. It returns an unbiased estimate of their share
 * of the weight, which is 0 only if there are none, and adds its tries to `*tries`. */
double ct_pool_draw_fitting(const ct_pool *pool, uint64_t used, ct_random *random,
                            ct_pooled_hand *hand, size_t *tries);

#endif
