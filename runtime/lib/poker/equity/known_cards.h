/* Seats the players of a stud or draw game, who are their known cards and have the rest to come. */
#ifndef CT_EQUITY_KNOWN_CARDS_H
#define CT_EQUITY_KNOWN_CARDS_H

#include "poker/equity/spot.h"

/* Finishes a spot whose players, board and dead cards have been read. Each seat gets one combo,
 * which may have no cards. */
ct_status ct_seat_known_cards(ct_spot *spot, ct_error *error);

#endif
