/* The count in use, looked up by cards seen and running count, which saves dividing and rounding.
 */
#ifndef CT_BLACKJACK_COUNTS_H
#define CT_BLACKJACK_COUNTS_H

#include "base/cpu.h"
#include "blackjack/rules/count.h"

/* A row holds this many running counts, around the expected one. Any other count is worked out. */
enum { CT_COUNT_WINDOW = 256 };

typedef struct ct_count_row {
    int lowest_halves;
    uint8_t buckets[CT_COUNT_WINDOW];
    ct_tenths tenths[CT_COUNT_WINDOW]; /* rounded down */
} ct_count_row;

typedef struct ct_count_table {
    const ct_blackjack *game;
    ct_count_row rows[CT_MAX_SHOE_CARDS + 1]; /* by cards seen */
} ct_count_table;

void ct_count_table_fill(ct_count_table *table, const ct_blackjack *game);

/* These take at most a shoe of cards. */

/* Fetches the likeliest counts of a row that is about to be read. */
CT_INLINE void ct_count_table_prefetch(const ct_count_table *table, int cards) {
    enum { MIDDLE = CT_COUNT_WINDOW / 2 };
    const ct_count_row *row = &table->rows[cards];
    __builtin_prefetch(&row->tenths[MIDDLE - 32]);
    __builtin_prefetch(&row->tenths[MIDDLE]);
    __builtin_prefetch(&row->tenths[MIDDLE + 31]);
    __builtin_prefetch(&row->buckets[MIDDLE - 32]);
    __builtin_prefetch(&row->buckets[MIDDLE + 31]);
}

CT_INLINE unsigned ct_bucket_at(const ct_count_table *table, ct_cards_seen seen) {
    const ct_count_row *row = &table->rows[seen.cards];
    unsigned column = (unsigned)(seen.halves - row->lowest_halves);
    return CT_UNLIKELY(column >= CT_COUNT_WINDOW)
               ? ct_bucket_of(table->game, ct_tenths_of(table->game, seen))
               : row->buckets[column];
}

CT_INLINE int ct_tenths_at(const ct_count_table *table, ct_cards_seen seen) {
    const ct_count_row *row = &table->rows[seen.cards];
    unsigned column = (unsigned)(seen.halves - row->lowest_halves);
    return CT_UNLIKELY(column >= CT_COUNT_WINDOW) ? ct_tenths_of(table->game, seen)
                                                  : row->tenths[column];
}

#endif
