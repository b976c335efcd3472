/* The includer must define STEP and interleave, after including types.h.
 *
 * From packed records to a vector for each byte of the record, with the records in order. */

/* The CPU's own loads take apart records of up to four bytes. */
STEP void load_narrow_columns(const uint8_t *block, size_t width, bytes *columns) {
    if (width == 1) {
        columns[0] = vld1q_u8(block);
    } else if (width == 2) {
        uint8x16x2_t loaded = vld2q_u8(block);
        UNROLLED_FOR (size_t i = 0; i < 2; i++)
            columns[i] = loaded.val[i];
    } else if (width == 3) {
        uint8x16x3_t loaded = vld3q_u8(block);
        UNROLLED_FOR (size_t i = 0; i < 3; i++)
            columns[i] = loaded.val[i];
    } else {
        uint8x16x4_t loaded = vld4q_u8(block);
        UNROLLED_FOR (size_t i = 0; i < 4; i++)
            columns[i] = loaded.val[i];
    }
}

/* Loads each record as two of half the width, which then lie in neighbouring lanes. */
STEP void load_even_columns(const uint8_t *const octets[2], size_t width, bytes *columns) {
    size_t half = width / 2;
    bytes front[4], back[4];
    load_narrow_columns(octets[0], half, front);
    load_narrow_columns(octets[1], half, back);
    UNROLLED_FOR (size_t i = 0; i < half; i++) {
        columns[i] = vuzp1q_u8(front[i], back[i]);
        columns[half + i] = vuzp2q_u8(front[i], back[i]);
    }
}

/* Four columns from `first` on, of one half of an octet. The second half is read from further
 * back, so that no load passes the octet's end. */
STEP bytes load_quarter(const uint8_t *octet, size_t width, size_t half, size_t first) {
    const bytes record = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
    const bytes column = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    size_t back = half ? 2 * LANES - 4 * width : 0;
    return vqtbl2q_u8(vld1q_u8_x2(octet + half * 4 * width - back),
                      record * (uint8_t)width + column + (uint8_t)(first + back));
}

STEP void load_odd_columns(const uint8_t *const octets[2], size_t width, bytes *columns) {
    bytes quarters[2][4];
    UNROLLED_FOR (size_t i = 0; i < 8; i++)
        quarters[i % 2][i / 2] = load_quarter(octets[i / 4], width, i / 2 % 2, i % 2 * 4);
    UNROLLED_FOR (size_t i = 0; i < width; i++) {
        const bytes *four = quarters[i / 4];
        columns[i] = interleave(interleave(four[0], four[1], 4, i & 2),
                                interleave(four[2], four[3], 4, i & 2), 8, i & 1);
    }
}

/* As load_columns, for records of five bytes or more whose octets lie apart. */
STEP void load_octets(const uint8_t *const octets[2], size_t width, bytes *columns) {
    if (width % 2 == 0)
        load_even_columns(octets, width, columns);
    else
        load_odd_columns(octets, width, columns);
}

/* Reads exactly LANES records of `width` bytes. */
STEP void load_columns(const uint8_t *block, size_t width, bytes *columns) {
    if (width <= 4)
        load_narrow_columns(block, width, columns);
    else
        load_octets((const uint8_t *[]){block, block + OCTET * width}, width, columns);
}
