/* Draws the hands of Omaha ranges for a batch. */
#ifndef CT_EQUITY_SAMPLE_POOLED_H
#define CT_EQUITY_SAMPLE_POOLED_H

#include "poker/equity/sample/batch.h"

/* Sets the dealer's `in_turn` and `work`, by trials with a fixed seed. */
void ct_pooled_choose_way(ct_dealer *dealer);

/* Fills those players' hole cards, and any weights. False if the worker abandons its job. */
bool ct_pooled_deal(ct_batch *batch, const ct_dealer *dealer, ct_random *random, ct_worker *worker);

#endif
