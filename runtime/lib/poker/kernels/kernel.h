/* What every ranking kernel provides. Callers have checked the counts; kernels check the cards,
 * give an invalid hand CT_RANK_INVALID, and return false if there was one. */
#ifndef CT_KERNEL_H
#define CT_KERNEL_H

#include "cpu.h"
#include "poker/sum.h"

typedef struct ct_kernel_tables {
    ct_lookup lookup;
} ct_kernel_tables;

/* Hands that are a shared board, which may be empty, and `width` packed cards of their own. */
typedef struct ct_hands {
    const uint8_t *board;
    size_t board_size;
    const uint8_t *cards;
    size_t width;
    size_t count;
} ct_hands;

typedef struct ct_kernel {
    uint16_t (*rank_one)(const ct_kernel_tables *tables, const uint8_t *cards, size_t size);
    bool (*rank_cards)(const ct_kernel_tables *tables, const ct_hands *hands, uint16_t *ranks);
    bool (*rank_masks)(const ct_kernel_tables *tables, const uint64_t *masks, size_t count,
                       uint16_t *ranks);
} ct_kernel;

extern const ct_kernel ct_kernel_portable;

#endif
