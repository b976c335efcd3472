/* Just enough JSON to read results back. A value is the span of its text. */
#ifndef CT_BLACKJACK_JSON_H
#define CT_BLACKJACK_JSON_H

#include "blackjack/simulate/tally.h"
#include "span.h"
#include "writer.h"

/* Removes white space, and says whether any text is left. */
bool ct_json_more(ct_span *text);

/* Removes one value. On false, `text` starts at the fault. */
bool ct_json_take(ct_span *text, ct_span *value);

/* The rest take values that ct_json_take has passed, or empty spans, which are of no type. */

/* Empty if there is no such member. */
ct_span ct_json_member(ct_span object, const char *key);

/* Removes an array's next element. */
bool ct_json_next(ct_span *array, ct_span *element);

bool ct_json_is(ct_span value, const char *literal);
bool ct_json_real(ct_span value, double *real);

/* From a number or a string of digits. */
bool ct_json_integer(ct_span value, ct_wide *integer);

/* Takes ASCII only. `text` needs room for value.length bytes. */
bool ct_json_string(ct_span value, char *text, size_t *length);

/* A number while doubles hold it exactly, and a string of digits beyond. */
void ct_json_write_integer(ct_writer *writer, ct_wide integer);

/* Digits that read back as the same double, or null for NaN. */
void ct_json_write_real(ct_writer *writer, double real);

#endif
