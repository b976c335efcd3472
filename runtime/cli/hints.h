/* Adds to the reason why text was refused the options that would read it. */
#ifndef CLI_HINTS_H
#define CLI_HINTS_H

#include "options.h"

/* For cards that are in another notation than --cards says. Returns false, as fail does. */
bool hint_at_notation(ct_span text, ct_error *error);

/* For a row of two hands of `size` cards with no bars. If it finds their columns, it replaces the
 * whole reason. */
void hint_at_two_hands(ct_span row, ct_deal_form form, size_t size, ct_error *error);

#endif
