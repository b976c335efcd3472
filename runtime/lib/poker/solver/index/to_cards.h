/* From indices to one hand of each class. A kernel returns false if some index was too large. */
#ifndef CT_INDEX_TO_CARDS_H
#define CT_INDEX_TO_CARDS_H

#include "poker/solver/index/indexer.h"

bool ct_index_cards_portable(const ct_indexer *indexer, const uint64_t *indices, size_t count,
                             uint8_t *cards);
#ifdef CT_X86
bool ct_index_cards_bmi2(const ct_indexer *indexer, const uint64_t *indices, size_t count,
                         uint8_t *cards);
#endif

typedef struct ct_hand_masks {
    uint64_t hole, board;
} ct_hand_masks;

/* Writes the hands of consecutive classes, for an indexer of two hole cards and at most one more
 * round. It is several times quicker than finding each from its index. */
void ct_index_walk(const ct_indexer *indexer, uint64_t first, size_t count, ct_hand_masks *hands);

#endif
