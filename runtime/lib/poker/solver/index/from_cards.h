/* From hands to their indices. A kernel returns false if some hand was invalid. */
#ifndef CT_INDEX_FROM_CARDS_H
#define CT_INDEX_FROM_CARDS_H

#include "poker/solver/index/indexer.h"

bool ct_index_portable(const ct_indexer *indexer, const uint8_t *cards, size_t count,
                       uint64_t *indices);
#ifdef CT_X86
bool ct_index_bmi2(const ct_indexer *indexer, const uint8_t *cards, size_t count,
                   uint64_t *indices);
#endif

#endif
