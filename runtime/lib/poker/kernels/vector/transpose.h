/* The includer must define STEP, interleave, load_row, permute_dwords, and DWORD_PLACES,
 * a vector whose dwords count up from 0.
 *
 * From packed records to a vector for each byte of the record. */

/* Each 128-bit part of a row holds one group: as many whole records as leave it 16 / rows bytes for
 * each of their columns. */
STEP size_t rows_for(size_t width) {
    return width <= 2 ? 2 : width <= 4 ? 4 : 8;
}

/* One round of a matrix transposition: pairs up rows that are `distance` apart. */
STEP void interleave_rows(bytes rows[8], size_t row_count, size_t distance) {
    bytes before[8];
    UNROLLED_FOR (size_t i = 0; i < row_count; i++)
        before[i] = rows[i];
    UNROLLED_FOR (size_t i = 0; i < row_count; i++) {
        size_t first = i / (2 * distance) * 2 * distance + i % (2 * distance) / 2;
        rows[i] =
            interleave(before[first], before[first + distance], distance * 16 / row_count, i % 2);
    }
}

STEP void transpose_rows(bytes rows[8], size_t row_count) {
    interleave_rows(rows, row_count, 1);
    if (row_count > 2)
        interleave_rows(rows, row_count, 2);
    if (row_count > 4)
        interleave_rows(rows, row_count, 4);
}

/* The shuffle that puts a group's bytes in the order of their columns. */
STEP bytes by_column(size_t width) {
    uint32_t group_size = (uint32_t)(16 / rows_for(width));
    dwords sources = {0};
    UNROLLED_FOR (uint32_t byte = 0; byte < 4; byte++) {
        dwords at = DWORD_PLACES % 4 * 4 + byte;
        sources |= (at % group_size * (uint32_t)width + at / group_size) << 8 * byte;
    }
    return (bytes)sources;
}

/* Reads exactly LANES records of `width` bytes. The lanes hold them in an order that store_half
 * undoes. */
STEP void load_columns(const uint8_t *block, size_t width, bytes columns[8]) {
    size_t row_count = rows_for(width);
    UNROLLED_FOR (size_t i = 0; i < row_count; i++)
        columns[i] = load_row(block, i, row_count, 16 / row_count * width, by_column(width));
    transpose_rows(columns, row_count);
}

enum { PARTS = LANES / 16 };

/* A row deals one group to each 128-bit part. */
STEP size_t lane_of_hand(size_t hand, size_t width) {
    size_t group_size = 16 / rows_for(width), group = hand / group_size;
    return group % PARTS * 16 + group / PARTS * group_size + hand % group_size;
}

/* Stores half a block of words in the order of the hands. */
STEP void store_half(uint16_t *ranks, native half, size_t width) {
    const dwords at = DWORD_PLACES;
    uint32_t run = (uint32_t)(8 / rows_for(width)); /* the dwords of ranks that a group makes */
    dwords sources = at / run % PARTS * 4 + at / (PARTS * run) * run + at % run;
    native in_order = run == 4 ? half : permute_dwords(sources, half);
    __builtin_memcpy(ranks, &in_order, sizeof in_order);
}

/* The inverse of store_half. */
STEP native load_half(const void *in_order, size_t width) {
    const dwords part = DWORD_PLACES / 4, at = DWORD_PLACES % 4;
    uint32_t run = (uint32_t)(8 / rows_for(width));
    native half;
    __builtin_memcpy(&half, in_order, sizeof half);
    return permute_dwords((at / run * PARTS + part) * run + at % run, half);
}
