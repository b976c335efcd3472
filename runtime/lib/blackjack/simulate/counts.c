#include "counts.h"

void ct_count_table_fill(ct_count_table *table, const ct_blackjack *game) {
    table->game = game;
    for (int cards = 0; cards <= game->shoe_cards; cards++) {
        ct_count_row *row = &table->rows[cards];
        row->lowest_halves = game->tags.deck_sum * cards / CT_DECK_CARDS - CT_COUNT_WINDOW / 2;
        for (int column = 0; column < CT_COUNT_WINDOW; column++) {
            row->tenths[column] =
                ct_tenths_of(game, (ct_cards_seen){row->lowest_halves + column, cards});
            row->buckets[column] = (uint8_t)ct_bucket_of(game, row->tenths[column]);
        }
    }
}
