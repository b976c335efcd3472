#ifndef CT_ERROR_H
#define CT_ERROR_H

#include <cardtable.h>

#include "base/jobs.h"

/* Words the error, if the caller gave one. Control characters and broken UTF-8 become '?'. */
__attribute__((format(printf, 2, 3))) void ct_error_set(ct_error *error, const char *format, ...);

/* For `return CT_FAIL(error, status, format, ...)`. */
#define CT_FAIL(error, status, ...) (ct_error_set(error, __VA_ARGS__), (status))

/* For a failure whose status says it all. */
#define CT_FAIL_PLAINLY(error, status) CT_FAIL(error, status, "%s", ct_status_message(status))

static inline ct_status ct_status_of_jobs(ct_jobs_end end) {
    return end == CT_JOBS_DONE        ? CT_OK
           : end == CT_JOBS_CANCELLED ? CT_ERR_CANCELLED
                                      : CT_ERR_MEMORY;
}

#endif
