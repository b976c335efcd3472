/* The includer must define STEP, row, interleave and load_row.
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

/* Reads exactly LANES records of `width` bytes. The lanes hold them in an order that store_half
 * undoes. */
STEP void load_columns(const uint8_t *block, size_t width, bytes columns[8]) {
    static const uint8_t POSITIONS[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    size_t row_count = rows_for(width);
    uint8_t group_size = (uint8_t)(16 / row_count);
    bytes by_column = row(POSITIONS) % group_size * (uint8_t)width + row(POSITIONS) / group_size;

    UNROLLED_FOR (size_t i = 0; i < row_count; i++)
        columns[i] = load_row(block, i, row_count, group_size * width, by_column);
    interleave_rows(columns, row_count, 1);
    if (row_count > 2)
        interleave_rows(columns, row_count, 2);
    if (row_count > 4)
        interleave_rows(columns, row_count, 4);
}
