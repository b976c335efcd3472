/* The order of four-card Omaha hands, by their exact equity against one random hand. */
#ifndef CT_OMAHA_ORDER_TABLE_H
#define CT_OMAHA_ORDER_TABLE_H

#include <stdint.h>

#define CT_OMAHA_ORDER_NAME "omaha-order"
#define CT_SECTION_ORDER "order"

enum { CT_ORDER_CARDS = 4, CT_ORDER_CLASSES = 16432 }; /* the hands up to suits */

/* One hand of each class, strongest first, as planes: every lowest card, then every next. */
typedef uint8_t ct_order_section[CT_ORDER_CARDS][CT_ORDER_CLASSES];

#endif
