/* The includer must define what types.h lists.
 *
 * Walking a batch by blocks of LANES hands. */

enum { CACHE_LINE = 64, PREFETCH_BYTES = 4096 };

/* The hardware's own prefetcher stops at each page. A prefetch never faults. */
STEP void prefetch_after(const void *block, size_t size) {
    UNROLLED_FOR (size_t line = 0; line < size; line += CACHE_LINE)
        __builtin_prefetch((const char *)block + PREFETCH_BYTES + line);
}

/* Keeps the compiler from moving a value's steps down to its first use. */
STEP bytes computed_here(bytes value) {
    __asm__ volatile("" : "+" CT_VECTOR_REGISTER(value));
    return value;
}

/* Ends a basic block, since clang would mix the steps on either side and run out of registers. */
STEP void keep_order(void) {
    __asm__ goto("" : : : : next);
next:;
}

STEP size_t next_block(size_t first, size_t last) {
    return first + LANES < last ? first + LANES : last;
}

STEP void load_block(const void *records, size_t width, const uint16_t *ranks, size_t first,
                     bytes columns[8]) {
    const uint8_t *block = (const uint8_t *)records + first * width;
    prefetch_after(block, LANES * width);
    prefetch_after(ranks + first, LANES * sizeof *ranks);
    load_columns(block, width, columns);
    UNROLLED_FOR (size_t i = 0; i < width; i++)
        columns[i] = computed_here(columns[i]);
}
