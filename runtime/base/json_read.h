/* Reads JSON in place. A value is the span of its text. */
#ifndef CT_JSON_READ_H
#define CT_JSON_READ_H

#include "base/span.h"

/* Removes white space, and says whether any text is left. */
bool ct_json_more(ct_span *text);

/* Removes one value. On false, `text` starts at the fault. */
bool ct_json_take(ct_span *text, ct_span *value);

/* The rest take values that ct_json_take has passed, or empty spans, which are of no type. */

/* Empty if there is no such member. */
ct_span ct_json_member(ct_span object, const char *key);

/* Finds several members in one pass. */
void ct_json_members(ct_span object, const char *const *keys, size_t count, ct_span *values);

/* Removes an array's next element. */
bool ct_json_next(ct_span *array, ct_span *element);

bool ct_json_read_real(ct_span value, double *real);

/* From a number or a string of digits. */
bool ct_json_read_integer(ct_span value, __int128 *integer);

/* Takes ASCII only. `text` needs room for value.length bytes. */
bool ct_json_read_string(ct_span value, char *text, size_t *length);

#endif
