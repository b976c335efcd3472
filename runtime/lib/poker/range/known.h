/* In stud and draw games a player is no range, but those cards of a hand that are known. */
#ifndef CT_RANGE_KNOWN_H
#define CT_RANGE_KNOWN_H

#include "base/span.h"
#include "games.h"

/* Reads up to a whole hand of cards, or "random" for none. The marks x, * and ? stand for cards
 * that are not known, as in "???? Kd", and are passed over. */
ct_status ct_known_cards_read(const ct_rules *rules, ct_span text,
                              uint8_t cards[CT_MAX_KNOWN_CARDS], size_t *count, ct_error *error);

#endif
