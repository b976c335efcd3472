/* Exact equity by next card, for the plans that count runouts in bulk and never see their cards. */
#ifndef CT_EQUITY_EVERY_DEAL_H
#define CT_EQUITY_EVERY_DEAL_H

#include "poker/equity/exact/walk.h"

/* Both take a walk of all the players. The first fills the totals by card, and no others. */
ct_status ct_every_deal_by_card(const ct_walk *walk, ct_totals *totals);
double ct_every_deal_work(const ct_walk *walk);

#endif
