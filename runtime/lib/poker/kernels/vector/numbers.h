/* The includer must define what types.h lists.
 *
 * A block's numbers in a table of poker/multisets.h, and reading their ranks. Plain loads do that,
 * since many CPUs run gathers slower. */

typedef union numbers {
    bytes vectors[4];
    uint16_t narrow[LANES];
    uint32_t wide[LANES];
} numbers;

/* The hands in one half of each 128-bit part. Wide numbers take a third byte from `top`. */
STEP void store_numbers(numbers *found, bool wide, size_t half, bytes low_words, bytes top) {
    bytes top_words = interleave(top, (bytes){0}, 1, half);
    if (wide) {
        found->vectors[2 * half] = interleave(low_words, top_words, 2, false);
        found->vectors[2 * half + 1] = interleave(low_words, top_words, 2, true);
    } else {
        found->vectors[half] = low_words;
    }
    /* Loading the numbers again is cheaper than taking them out of the vectors. */
    __asm__("" : "+m"(*found));
}

/* Widening spreads each 128-bit part over that part of several vectors. */
STEP uint32_t number_in_lane(const numbers *found, bool wide, size_t lane) {
    size_t run = wide ? 4 : 8;
    size_t at = (lane % 16 / run * (LANES / 16) + lane / 16) * run + lane % run;
    return wide ? found->wide[at] : found->narrow[at];
}

/* What it takes to read the ranks of a block that was loaded from records of `width` bytes. */
typedef struct reading {
    const uint16_t *table;
    const numbers *found;
    bool wide;
    size_t width;
} reading;

STEP void read_ranks(reading block, size_t first, size_t count, uint16_t *ranks) {
    UNROLLED_FOR (size_t i = 0; i < count; i++) {
        size_t lane = lane_of_hand(first + i, block.width);
        ranks[i] = block.table[number_in_lane(block.found, block.wide, lane)];
        /* Keeps clang from collecting the ranks in a vector, which is slower. */
        __asm__("" : "+m"(ranks[i]));
    }
}

/* Most of these loads miss the first cache, so a loop spreads them among the next block's steps.
 * Before its first block, `block_ranks` is NULL. */
STEP void read_quarter(reading block, size_t quarter, uint16_t *block_ranks) {
    if (block_ranks)
        read_ranks(block, quarter * LANES / 4, LANES / 4, block_ranks + quarter * LANES / 4);
}

STEP void read_block(reading block, uint16_t *block_ranks) {
    UNROLLED_FOR (size_t quarter = 0; quarter < 4; quarter++)
        read_quarter(block, quarter, block_ranks);
}
