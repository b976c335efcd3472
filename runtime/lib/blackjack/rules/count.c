#include "count.h"

static int held_within(int value, int limit) {
    return value < -limit ? -limit : value > limit ? limit : value;
}

static int floored(int numerator, int denominator) {
    return numerator / denominator - (numerator % denominator < 0);
}

ct_tenths ct_tenths_in(ct_fraction count) {
    return (ct_tenths)held_within(floored(10 * count.numerator, count.denominator), INT16_MAX);
}

ct_tenths ct_tenths_of(const ct_blackjack *game, ct_cards_seen seen) {
    return ct_tenths_in(ct_count_in_use(game, seen));
}

unsigned ct_bucket_of(const ct_blackjack *game, ct_tenths tenths) {
    return (unsigned)(CT_ZERO_BUCKET + held_within(floored(tenths, 10), ct_count_limit(game)));
}
