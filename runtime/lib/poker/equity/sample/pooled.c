#include "poker/equity/sample/pooled.h"

#include <math.h>

enum { DRAW_WORK = 5, TRIAL_SUCCESSES = 32, TRIAL_DRAWS = 1 << 17 };

typedef struct pick {
    uint64_t used;
    ct_pooled_hand hands[CT_SEATS];
} pick;

/* Makes CT_BATCH tries, and returns how many had no clash, which come first. A player's draws do
 * not wait on each other, so their cache misses overlap. */
static size_t draw_by_rejection(const ct_pooled_players *all, ct_random *stream, pick *picks,
                                size_t *draws) {
    ct_random random = *stream;
    size_t count = CT_BATCH;
    for (unsigned place = 0; place < all->count; place++) {
        const ct_pool pool = *all->pools[place];
        ct_pooled_hand hands[CT_BATCH];
        for (size_t i = 0; i < count; i++)
            hands[i] = ct_pool_draw(&pool, &random);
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
    *stream = random;
    return count;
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
    dealer->work = DRAW_WORK * (dealer->in_turn ? 2 * in_turn : by_rejection);
}

bool ct_pooled_deal(ct_batch *batch, const ct_dealer *dealer, ct_random *random,
                    ct_worker *worker) {
    const ct_pooled_players *all = &dealer->pooled;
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
        const ct_pool pool = *all->pools[place];
        ct_card_row *rows = batch->holes[all->players[place]];
        for (size_t deal = 0; deal < CT_BATCH; deal++) {
            /* A half of two cards writes a third, which the next half or no one reads. */
            for (unsigned side = 0; side < 2; side++) {
                ct_half half = *ct_half_of(&pool, picks[deal].hands[place], side);
                for (unsigned i = 0; i < sizeof half.cards; i++)
                    rows[side * pool.sizes[0] + i].cards[deal] = half.cards[i];
            }
        }
    }
    return true;
}
