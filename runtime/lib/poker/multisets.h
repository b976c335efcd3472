/* Tables of the rank of every multiset of card ranks, as a plain hand and as a flush.
 *
 * The vector kernels compute a hand's number in one of them for a whole block at once. They then
 * need one load a hand, where the perfect hash needs two and a branch. */
#ifndef CT_MULTISETS_H
#define CT_MULTISETS_H

#include <stdatomic.h>

#include "digits.h"
#include "poker/sum.h"

/* A number for cards is a sum: each card of the sorted hand adds an amount for its place and rank.
 * Places count from the lowest card, which adds its own rank. The amounts of the first two places
 * are fine parts alone. Those of the last two are rounded up to whole pages, to fit one byte. */
enum { CT_FIRST_WIDE_PLACE = 2, CT_FIRST_PAGED_PLACE = 5, CT_PAGE_ENTRIES = 256 };

/* The page at which the flushes start, which is past the plain hands of that size. */
static inline unsigned ct_flush_page(size_t size) {
    return size == 7 ? 256 : size == 6 ? 80 : 25;
}

/* A number for a mask is a set of ranks in 13 bits, a pattern in the next three, and above those
 * the extra rank: 1 for the deck's lowest, or 0 for none. The pattern says what hand they make. */
typedef enum ct_mask_pattern {
    CT_MASK_PAIR,  /* the set, and the extra rank once more */
    CT_MASK_TRIPS, /* twice more */
    CT_MASK_QUADS, /* three times more */
    CT_MASK_PAIRS, /* the set twice, and the extra rank once */
    CT_MASK_FLUSH, /* the set in one suit */
} ct_mask_pattern;

/* The tables for cards go by their size, 5 to 7. */
enum { CT_TABLE_OF_MASKS = 8, CT_MULTISET_TABLES };

typedef struct ct_multiset_tables {
    ct_wide_row places[CT_FIRST_PAGED_PLACE];
    uint8_t pages[7 - CT_FIRST_PAGED_PLACE][CT_ROW_BYTES];
    /* Rows of the nearest bytes that are no cards. */
    uint8_t below_deck[CT_ROW_BYTES], above_deck[CT_ROW_BYTES];
    /* NULL until filled. Entry 0 is no hand's, and holds CT_RANK_INVALID. */
    _Atomic(const uint16_t *) ranks[CT_MULTISET_TABLES];
    atomic_bool claimed[CT_MULTISET_TABLES];
    const ct_lookup *lookup;
    unsigned lowest_rank;
    uint16_t room[];
} ct_multiset_tables;

/* Makes room for every table in one block that free() releases, or returns NULL. It fills none, so
 * that a program pays only for those it reads. `lookup` must outlive the block. */
ct_multiset_tables *ct_multiset_tables_new(const ct_lookup *lookup, unsigned lowest_rank);

/* Fills a table, unless some thread has begun to. Nobody waits: until a table is there, its
 * batches go to the scalar kernel. */
void ct_multiset_table_fill(ct_multiset_tables *tables, size_t which);

static inline const uint16_t *ct_multiset_table(const ct_multiset_tables *tables, size_t which) {
    return atomic_load_explicit(&tables->ranks[which], memory_order_acquire);
}

/* Tells whether a table can be read, and fills it on first use. */
static inline bool ct_multiset_table_ready(ct_multiset_tables *tables, size_t which) {
    if (!ct_multiset_table(tables, which))
        ct_multiset_table_fill(tables, which);
    return ct_multiset_table(tables, which) != NULL;
}

#endif
