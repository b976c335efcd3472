#include "poker/solver/strength/holdings.h"

/* A rank has 13 bits, which two passes of a radix sort cover. */
enum { DIGIT_BITS = 7, DIGITS = 1 << DIGIT_BITS };

void ct_holdings_sort(ct_ranked_hole *holdings, ct_ranked_hole *spare, size_t count) {
    uint32_t low_starts[DIGITS] = {0}, high_starts[DIGITS] = {0};
    for (size_t i = 0; i < count; i++) {
        low_starts[holdings[i].rank % DIGITS]++;
        high_starts[holdings[i].rank / DIGITS]++;
    }
    for (uint32_t digit = DIGITS, lows = 0, highs = 0; digit-- > 0;) {
        lows += low_starts[digit];
        low_starts[digit] = lows - low_starts[digit];
        highs += high_starts[digit];
        high_starts[digit] = highs - high_starts[digit];
    }
    for (size_t i = 0; i < count; i++)
        spare[low_starts[holdings[i].rank % DIGITS]++] = holdings[i];
    for (size_t i = 0; i < count; i++)
        holdings[high_starts[spare[i].rank / DIGITS]++] = spare[i];
}
