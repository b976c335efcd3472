#include "naive.h"

#include <stdbool.h>

uint32_t naive_score_five(const uint8_t cards[5]) {
    int held[13] = {0};
    bool suited = true;
    for (int i = 0; i < 5; i++) {
        held[cards[i] / 4]++;
        suited &= cards[i] % 4 == cards[0] % 4;
    }

    /* Sort by how often a rank is held, then by rank. */
    int sorted[5];
    for (int i = 0; i < 5; i++) {
        int key = held[cards[i] / 4] * 16 + cards[i] / 4, at = i;
        for (; at > 0 && sorted[at - 1] < key; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = key;
    }
    uint32_t ranks = 0;
    for (int i = 0; i < 5; i++)
        ranks = ranks * 16 + (uint32_t)sorted[i] % 16;

    int most = sorted[0] / 16;
    bool second_pair = sorted[3] / 16 == 2, wheel = ranks == 0xC3210;
    uint32_t category = suited ? CT_FLUSH : CT_HIGH_CARD;
    if (most == 4)
        category = CT_FOUR_OF_A_KIND;
    else if (most == 3)
        category = second_pair ? CT_FULL_HOUSE : CT_THREE_OF_A_KIND;
    else if (most == 2)
        category = second_pair ? CT_TWO_PAIR : CT_PAIR;
    else if (wheel || sorted[0] - sorted[4] == 4)
        category = suited ? CT_STRAIGHT_FLUSH : CT_STRAIGHT;
    return category << 20 | (wheel ? 0x3210C : ranks);
}

uint32_t naive_score(const uint8_t *cards, size_t count) {
    uint32_t best = 0;
    for (size_t e = 4; e < count; e++)
        for (size_t d = 3; d < e; d++)
            for (size_t c = 2; c < d; c++)
                for (size_t b = 1; b < c; b++)
                    for (size_t a = 0; a < b; a++) {
                        const uint8_t five[] = {cards[a], cards[b], cards[c], cards[d], cards[e]};
                        uint32_t score = naive_score_five(five);
                        best = score > best ? score : best;
                    }
    return best;
}

uint32_t naive_score_badugi(const uint8_t cards[4]) {
    uint32_t best = 0;
    for (unsigned subset = 1; subset < 16; subset++) {
        uint32_t ranks = 0, suits = 0, count = 0;
        bool repeats = false;
        for (int i = 0; i < 4; i++) {
            if (!(subset >> i & 1))
                continue;
            uint32_t rank = 1U << (cards[i] / 4 + 1) % 13, suit = 1U << cards[i] % 4;
            repeats |= ranks & rank || suits & suit;
            ranks |= rank;
            suits |= suit;
            count++;
        }
        uint32_t score = repeats ? 0 : (count << 13) - ranks;
        best = score > best ? score : best;
    }
    return best;
}
