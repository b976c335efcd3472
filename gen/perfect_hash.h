#ifndef GEN_PERFECT_HASH_H
#define GEN_PERFECT_HASH_H

#include "gen.h"

typedef struct hash_table {
    uint32_t slot_count;
    uint16_t entries[CT_BUCKETS + CT_MAX_SLOTS]; /* as in the file: displacements, then slots */
} hash_table;

typedef struct perfect_hash {
    uint64_t keys[CT_RANKS];
    hash_table seven, five_and_six;
    uint16_t flushes[CT_RANK_SETS];
} perfect_hash;

/* Looks up every hand of five, six and seven cards and compares it with its best five cards. */
void prove_hash(const perfect_hash *hash, const ranking *hands);

#endif
