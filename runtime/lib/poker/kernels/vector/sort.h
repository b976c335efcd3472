/* The includer must define STEP, higher and lower, after including types.h. */

/* A smallest network for seven. Without the last one or two places it is one for six or five. */
STEP void sort_descending(bytes cards[7], size_t size) {
    static const uint8_t NETWORK[16][2] = {{0, 1}, {2, 3}, {4, 5}, {0, 2}, {1, 3}, {4, 6},
                                           {1, 2}, {5, 6}, {0, 4}, {1, 5}, {2, 6}, {2, 4},
                                           {3, 5}, {1, 2}, {3, 4}, {5, 6}};
    UNROLLED_FOR (size_t i = 0; i < 16; i++) {
        size_t first = NETWORK[i][0], second = NETWORK[i][1];
        if (second < size) {
            bytes high = higher(cards[first], cards[second]);
            cards[second] = lower(cards[first], cards[second]);
            cards[first] = high;
        }
    }
}
