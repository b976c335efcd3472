#include "dealer.h"

#include <string.h>

#define EACH_LANE _Pragma("GCC unroll 8") for (unsigned lane = 0; lane < CT_DEALER_LANES; lane++)

/* ---- Listing the draws ---- */

/* `known` has the product of each holding that has one. The empty holding's is product 0. */
static ct_dealer_product product_of(ct_dealer_odds *dealer, const ct_blackjack_holding *holdings,
                                    unsigned holding, uint16_t *known) {
    const ct_blackjack_holding *cards = &holdings[holding];
    if (cards->lower != CT_NO_HOLDING && !known[cards->lower]) {
        ct_dealer_product lower = product_of(dealer, holdings, cards->lower, known);
        known[cards->lower] = (uint16_t)dealer->product_count;
        dealer->products[dealer->product_count++] = lower;
    }
    return (ct_dealer_product){known[cards->lower], cards->highest, cards->cards[cards->highest]};
}

static void note_limits(ct_dealer_odds *dealer, const ct_blackjack_holding *drawn) {
    for (unsigned value = 0; value < CT_VALUES; value++)
        if (drawn->cards[value] > dealer->most_of[value])
            dealer->most_of[value] = drawn->cards[value];
    if (drawn->size > dealer->most_cards)
        dealer->most_cards = drawn->size;
}

void ct_dealer_start(ct_dealer_odds *dealer, const ct_blackjack_holding *holdings, unsigned up,
                     bool h17) {
    /* By the cards after the up card: in how many orders they come, and where they stand. */
    uint32_t orders[CT_HOLDINGS] = {1};
    uint8_t stands_on[CT_HOLDINGS] = {0};
    for (unsigned drawn = 0; drawn < CT_HOLDINGS; drawn++) {
        const ct_blackjack_holding *hand = &holdings[holdings[drawn].with[up]];
        if (!orders[drawn] || !hand->size || ct_is_natural(hand))
            continue;
        if (!ct_dealer_draws(hand->total, h17))
            stands_on[drawn] = hand->total.total;
        else
            for (unsigned card = 0; card < CT_VALUES; card++)
                orders[holdings[drawn].with[card]] += orders[drawn] * (hand->with[card] != 0);
    }

    uint16_t known[CT_HOLDINGS] = {0};
    unsigned count = 0;
    memset(dealer->most_of, 0, sizeof dealer->most_of);
    dealer->most_cards = 0;
    dealer->product_count = 1;
    for (unsigned stand = 0; stand < CT_STANDS; stand++) {
        dealer->first_draw[stand] = count;
        for (unsigned drawn = 0; drawn < CT_HOLDINGS; drawn++) {
            if (stands_on[drawn] != CT_LOWEST_STAND + stand)
                continue;
            ct_dealer_draw *draw = &dealer->draws[count++];
            draw->orders = orders[drawn];
            draw->ways = product_of(dealer, holdings, drawn, known);
            draw->size = holdings[drawn].size;
            memcpy(draw->cards, holdings[drawn].cards, sizeof draw->cards);
            note_limits(dealer, &holdings[drawn]);
        }
    }
    dealer->first_draw[CT_STANDS] = count;
}

/* ---- Weighing them ---- */

/* What the shoe offers the dealer once each lane's hand is out of it. */
typedef struct lane_odds {
    ct_lanes ways[CT_VALUES][CT_MAX_DEALER_DRAWS + 1]; /* to pick so many cards of a value */
    ct_lanes scale[CT_MAX_DEALER_DRAWS + 1][CT_MAX_DEALER_DRAWS + 1];
} lane_odds;

static void count_ways(const ct_dealer_odds *dealer, const ct_odds *odds,
                       const ct_blackjack_holding *const *hands, lane_odds *lanes) {
    for (unsigned value = 0; value < CT_VALUES; value++) {
        ct_lanes left, ways;
        EACH_LANE {
            left[lane] = odds->shoe.cards[value] - hands[lane]->cards[value];
            ways[lane] = 1;
        }
        for (unsigned count = 1; count <= dealer->most_of[value]; count++)
            EACH_LANE {
                ways[lane] *= left[lane] > 0 ? left[lane] : 0;
                lanes->ways[value][count][lane] = ways[lane];
                left[lane] -= 1;
            }
    }
}

static void gather_scales(const ct_dealer_odds *dealer, const ct_odds *odds,
                          const ct_blackjack_holding *const *hands, lane_odds *lanes) {
    for (unsigned paired = 0; paired <= dealer->most_of[odds->pair]; paired++) {
        const double *rows[CT_DEALER_LANES];
        EACH_LANE {
            rows[lane] = &odds->scale[hands[lane]->cards[odds->pair] + paired][hands[lane]->size];
        }
        for (unsigned size = paired; size <= dealer->most_cards; size++)
            EACH_LANE {
                lanes->scale[paired][size][lane] = rows[lane][size];
            }
    }
}

static void multiply(double *restrict product, const double *restrict one,
                     const double *restrict other) {
    EACH_LANE {
        product[lane] = one[lane] * other[lane];
    }
}

/* Inlined, its last lanes would not be vectorized. */
__attribute__((noinline)) static void weigh_total(const ct_dealer_odds *dealer,
                                                  const lane_odds *lanes, unsigned pair,
                                                  unsigned stand, double *chances) {
    ct_lanes sum = {0};
    for (unsigned i = dealer->first_draw[stand]; i < dealer->first_draw[stand + 1]; i++) {
        const ct_dealer_draw *draw = &dealer->draws[i];
        const double *earlier = dealer->product_ways[draw->ways.earlier];
        const double *last = lanes->ways[draw->ways.value][draw->ways.count];
        const double *scale = lanes->scale[draw->cards[pair]][draw->size];
        EACH_LANE {
            sum[lane] += earlier[lane] * last[lane] * (scale[lane] * draw->orders);
        }
    }
    memcpy(chances, sum, sizeof sum);
}

void ct_dealer_shortfall(ct_dealer_odds *dealer, const ct_odds *odds,
                         const ct_blackjack_holding *const hands[CT_DEALER_LANES],
                         ct_lanes shortfall) {
    lane_odds lanes;
    count_ways(dealer, odds, hands, &lanes);
    gather_scales(dealer, odds, hands, &lanes);
    unsigned lowest_total = 21;
    EACH_LANE {
        dealer->product_ways[0][lane] = 1;
        shortfall[lane] = 0;
        if (hands[lane]->total.total < lowest_total)
            lowest_total = hands[lane]->total.total;
    }
    for (unsigned i = 1; i < dealer->product_count; i++) {
        ct_dealer_product step = dealer->products[i];
        multiply(dealer->product_ways[i], dealer->product_ways[step.earlier],
                 lanes.ways[step.value][step.count]);
    }
    /* A dealer who stands below every hand loses just as one who busts. */
    for (unsigned total = 21; total >= CT_LOWEST_STAND && total >= lowest_total; total--) {
        ct_lanes chances;
        weigh_total(dealer, &lanes, odds->pair, total - CT_LOWEST_STAND, chances);
        EACH_LANE {
            unsigned mine = hands[lane]->total.total;
            shortfall[lane] += chances[lane] * ((total > mine) + (total >= mine));
        }
    }
}
