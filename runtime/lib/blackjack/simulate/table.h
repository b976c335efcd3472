/* One lane's round at a table of any size, played hand by hand on the machines of seats.h. */
#ifndef CT_BLACKJACK_TABLE_H
#define CT_BLACKJACK_TABLE_H

#include "counts.h"
#include "plain.h"
#include "seats.h"

typedef struct ct_table {
    ct_seat_machine own, others;
    uint16_t dealer_moves[CT_DEALER_ROWS * CT_ROW];
    ct_count_table counts; /* if the game counts */
    const ct_blackjack *game;
    ct_blackjack others_game;
} ct_table;

/* Free the result. NULL if memory runs out. */
ct_table *ct_table_build(const ct_blackjack *game);

/* The same result as ct_play_round's. */
ct_played ct_table_play(const ct_table *table, ct_shoes *shoes, unsigned lane, int start);

#endif
