/* The one reader of cards, for the library's own use. */
#ifndef CT_LIB_CARDS_H
#define CT_LIB_CARDS_H

#include <cardtable.h>

#include "base/span.h"

/* As ct_cards_parse_as, for a group of a deal. There, a missing value is no card, and cards that
 * were not shown leave the group empty. `*has_mark` tells whether either was found. */
ct_status ct_group_parse(ct_notation notation, ct_span text, uint8_t *cards, size_t capacity,
                         size_t *count, bool *has_mark, ct_error *error);

#endif
