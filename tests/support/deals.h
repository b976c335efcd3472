/* Deals that crowd into few suits or ranks, where poker's special cases are. */
#ifndef DEALS_H
#define DEALS_H

#include <cardtable.h>

/* The game's whole deck in a random order, and its size. From call to call the first cards favour
 * one suit, a few ranks, neighbouring ranks, one suit's neighbouring ranks, or nothing. */
size_t skewed_deck(ct_game game, uint8_t deck[52]);

/* The game's evaluator on the best kernel. It lasts as long as the program. */
const ct_evaluator *shared_evaluator(ct_game game);

#endif
