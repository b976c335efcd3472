#include "poker/equity/sample/pooled.h"

#include <math.h>

enum { DRAW_WORK = 5, TRIAL_SUCCESSES = 32, TRIAL_DRAWS = 1 << 17 };

/* A draw from a pool of more hands than this misses the cache. */
enum { MOST_CACHED_HANDS = 1 << 19, MISSED_DRAW_WORK = 50 };

typedef struct pick {
    uint64_t used;
    ct_pooled_hand hands[CT_SEATS];
} pick;

/* A wide range's pool is far larger than the cache. All the places are drawn before any is read,
 * so that the misses overlap. */
static void draw_hands(const ct_pool *pool, ct_random *random, ct_pooled_hand *hands,
                       size_t count) {
    size_t places[CT_BATCH];
    ct_random local = *random; /* stays in registers */
    for (size_t i = 0; i < count; i++) {
        places[i] = ct_pool_draw_place(pool, &local);
        __builtin_prefetch(&pool->hands[places[i]]);
    }
    *random = local;
    for (size_t i = 0; i < count; i++)
        hands[i] = pool->hands[places[i]];
}

/* Makes CT_BATCH tries, and returns how many had no clash, which come first. */
static size_t draw_by_rejection(const ct_pooled_players *all, ct_random *random, pick *picks,
                                size_t *draws) {
    size_t count = CT_BATCH;
    for (unsigned place = 0; place < all->count; place++) {
        const ct_pool pool = *all->pools[place];
        ct_pooled_hand hands[CT_BATCH];
        draw_hands(&pool, random, hands, count);
        *draws += count;
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            uint64_t mask = ct_pooled_mask(&pool, hands[i]), used = place ? picks[i].used : 0;
            if (place)
                picks[kept] = picks[i];
            picks[kept].used = used | mask;
            picks[kept].hands[place] = hands[i];
            kept += !(used & mask);
        }
        count = kept;
    }
    return count;
}

static double mean_draw_work(const ct_pooled_players *all) {
    double work = 0;
    for (unsigned place = 0; place < all->count; place++)
        work += all->pools[place]->count > MOST_CACHED_HANDS ? MISSED_DRAW_WORK : DRAW_WORK;
    return work / all->count;
}

void ct_pooled_choose_way(ct_dealer *dealer) {
    ct_random random = ct_random_stream(0, 0);
    pick picks[CT_BATCH];
    size_t draws = 0, successes = 0;
    while (draws < TRIAL_DRAWS && successes < TRIAL_SUCCESSES)
        successes += draw_by_rejection(&dealer->pooled, &random, picks, &draws);
    double by_rejection = successes ? (double)draws / (double)successes : INFINITY;
    for (draws = successes = 0; draws < TRIAL_DRAWS && successes < TRIAL_SUCCESSES;)
        successes += ct_pooled_draw_in_turn(&dealer->pooled, &random, picks->hands, &draws) > 0;
    double in_turn = (double)draws / fmax((double)successes, 1);
    /* A weighted draw tells less than an even one, and its tries are not done in a row. */
    dealer->in_turn = by_rejection > 8 * in_turn;
    dealer->work = mean_draw_work(&dealer->pooled) * (dealer->in_turn ? 2 * in_turn : by_rejection);
}

static void write_hands(const ct_pool *pool, const ct_pooled_hand *hands,
                        ct_card_row *restrict rows) {
    for (unsigned side = 0; side < 2; rows += pool->sizes[side++]) {
        for (size_t deal = 0; deal < CT_BATCH; deal++) {
            /* A half of two cards writes a third, which the next half or no one reads. */
            const uint8_t *cards = ct_half_of(pool, hands[deal], side)->cards;
#pragma GCC unroll 3
            for (size_t i = 0; i < 3; i++)
                rows[i].cards[deal] = cards[i];
        }
    }
}

bool ct_pooled_deal(ct_batch *batch, const ct_dealer *dealer, ct_random *random,
                    ct_worker *worker) {
    const ct_pooled_players *all = &dealer->pooled;
    ct_pooled_hand hands[CT_BATCH];
    if (all->count == 1) { /* nothing can clash */
        draw_hands(all->pools[0], random, hands, CT_BATCH);
        write_hands(all->pools[0], hands, batch->holes[all->players[0]]);
        return true;
    }
    pick picks[2 * CT_BATCH];
    for (size_t dealt = 0; dealt < CT_BATCH;) {
        size_t draws = 0, more;
        if (dealer->in_turn) {
            batch->weights[dealt] = ct_pooled_draw_in_turn(all, random, picks[dealt].hands, &draws);
            more = batch->weights[dealt] > 0;
        } else {
            more = draw_by_rejection(all, random, picks + dealt, &draws);
        }
        dealt += more;
        if (!more && !ct_worker_continues(worker, DRAW_WORK * draws))
            return false;
    }
    for (unsigned place = 0; place < all->count; place++) {
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            hands[deal] = picks[deal].hands[place];
        write_hands(all->pools[place], hands, batch->holes[all->players[place]]);
    }
    return true;
}
