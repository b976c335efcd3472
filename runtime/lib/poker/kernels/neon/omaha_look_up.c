/* The lookup step of the vector Omaha kernel, with NEON. */
#include "poker/kernels/vector/omaha_run.h"

#ifdef CT_ARM
#include "poker/kernels/neon/words_template.h"

/* With a row for each hand, a load for each pair is less work than masking the row's vectors.
 * Only the first lane counts: vectors have a minimum in one instruction, and integers in two. */
STEP void load_best(const ct_omaha *omaha, const ct_omaha_run *run, size_t hole_size,
                    uint16_t *restrict ranks) {
#pragma GCC unroll 2
    for (size_t hand = 0, count = run->count; hand < count; hand++) {
        const uint16_t *entries = omaha->plain[run->rows[hand]];
        uint16x4_t best = vdup_n_u16(UINT16_MAX);
        UNROLLED_FOR (size_t j = 1; j < hole_size; j++) {
            const uint16_t *with_high = entries + run->highs[j][hand];
            __asm__("" : "+r"(with_high)); /* or the compiler adds it up again for each pair */
            UNROLLED_FOR (size_t i = 0; i < j; i++) {
                uint16x4_t found = vld1_u16(with_high + run->lows[i][hand]);
                best = j == 1 ? found : vmin_u16(best, found);
            }
        }
        ranks[hand] = best[0];
    }
}

void ct_omaha_look_up_rows(const ct_omaha *omaha, const ct_omaha_run *run, uint16_t *ranks) {
    CT_OMAHA_FOR_HOLE_SIZE(load_best, omaha, run, ranks);
}

/* One byte of each of a row's entries. A table look-up reaches 64 bytes at most. */
typedef struct byte_row {
    uint8x16x4_t front;
    uint8x16x2_t back;
} byte_row;

STEP byte_row split_row(const uint16_t *entries, size_t byte) {
    uint8_t picked[6 * LANES];
    UNROLLED_FOR (size_t at = 0; at < sizeof picked; at += LANES)
        vst1q_u8(picked + at, vld2q_u8((const uint8_t *)(entries + at)).val[byte]);
    /* Loaded as a whole, or gcc moves the parts side by side again for each look-up. */
    return (byte_row){vld1q_u8_x4(picked), vld1q_u8_x2(picked + 4 * LANES)};
}

STEP bytes pick(const byte_row *entries, bytes columns) {
    return vqtbl4q_u8(entries->front, columns) | vqtbl2q_u8(entries->back, columns - 4 * LANES);
}

void ct_omaha_look_up_row(const ct_omaha *omaha, const ct_omaha_run *run, uint16_t *ranks) {
    const uint16_t *entries = omaha->plain[run->rows[0]];
    const byte_row low_bytes = split_row(entries, 0), high_bytes = split_row(entries, 1);
    for (size_t at = 0; at < run->count; at += LANES) {
        native best[] = {vdupq_n_u16(UINT16_MAX), vdupq_n_u16(UINT16_MAX)};
        for (size_t j = 1; j < run->hole_size; j++) {
            for (size_t i = 0; i < j; i++) {
                bytes columns = vld1q_u8(&run->highs[j][at]) + vld1q_u8(&run->lows[i][at]);
                bytes low = pick(&low_bytes, columns), high = pick(&high_bytes, columns);
                UNROLLED_FOR (size_t half = 0; half < 2; half++)
                    best[half] = vminq_u16(best[half], (native)interleave(low, high, 1, half));
            }
        }
        vst1q_u16(ranks + at, best[0]);
        vst1q_u16(ranks + at + LANES / 2, best[1]);
    }
}
#endif
