/* A round that uses up the shoe has no value, since the discards that would finish it are unknown.
 */
#ifndef CT_BLACKJACK_EXHAUSTION_H
#define CT_BLACKJACK_EXHAUSTION_H

#include "column.h"

/* Whether making this play at an unsplit node, and the chosen plays after it, may need a card that
 * the shoe lacks. It may also say so where ruling that out would take long. */
bool ct_play_may_exhaust(const ct_column *column, const ct_play_node *node, ct_action action);

/* The same for any round of a solved column. */
bool ct_column_may_exhaust(const ct_column *column);

#endif
