#ifndef CT_ERROR_H
#define CT_ERROR_H

#include <cardtable.h>

/* Words the error, if the caller gave one. Control characters and broken UTF-8 become '?'. */
__attribute__((format(printf, 2, 3))) void ct_error_set(ct_error *error, const char *format, ...);

/* For `return CT_FAIL(error, status, format, ...)`. */
#define CT_FAIL(error, status, ...) (ct_error_set(error, __VA_ARGS__), (status))

#endif
