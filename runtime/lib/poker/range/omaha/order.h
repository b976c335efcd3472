/* The strongest four-card hands, from the table that the generator makes. */
#ifndef CT_RANGE_OMAHA_ORDER_H
#define CT_RANGE_OMAHA_ORDER_H

#include "omaha_order.h"
#include "poker/range/omaha/pattern.h"

enum { CT_ORDER_RANK_SETS = 1820, CT_ORDER_SUITINGS = 256 };

/* Classes are spread over their hands only as far down the order as has been asked for. */
typedef struct ct_omaha_order {
    ct_order_section cards;
    unsigned spread;
    uint32_t hands_before[CT_ORDER_CLASSES + 1];
    uint16_t places[CT_ORDER_RANK_SETS][CT_ORDER_SUITINGS]; /* from 1; 0 if not yet spread */
} ct_omaha_order;

/* The result is one block for free(), after a failure too. */
ct_status ct_omaha_order_load(ct_omaha_order **order);

/* The fewest whole classes that make up this percentage of the hands. */
unsigned ct_omaha_order_classes(ct_omaha_order *order, double percent);

/* Fills `found` with the hands of these ranks that are in the classes from `first` to before `end`,
 * counted from 0. */
void ct_omaha_order_match(const ct_omaha_order *order, unsigned first, unsigned end,
                          const uint8_t *ranks, ct_suitings *found);

#endif
