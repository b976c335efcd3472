/* Writes a strength table as a NumPy file, a slab of rows at a time. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/os.h"
#include "error.h"
#include "poker/solver/strength/rows.h"

/* Against ranges every slab goes through all the boards, so there are as few as memory allows. */
enum { HEADER_BYTES = 128, SLAB_BYTES = 16 << 20, RANGE_SLAB_BYTES = 1 << 30 };

/* Turns a slab's progress into the table's. */
typedef struct slab_progress {
    const ct_strength_query *query;
    double before, share;
} slab_progress;

static int report_slab(void *context, double done) {
    const slab_progress *slab = context;
    return slab->query->progress &&
           slab->query->progress(slab->query->progress_context, slab->before + slab->share * done);
}

/* Version 1.0 of the format: a magic string, a length, and a Python dict padded with spaces. */
static bool write_header(int descriptor, const ct_strength_layout *layout) {
    static const char START[] = {'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, HEADER_BYTES - 10, 0};
    char header[HEADER_BYTES], columns[24] = "";
    if (layout->columns)
        snprintf(columns, sizeof columns, " %zu", layout->columns);
    memcpy(header, START, sizeof START);
    size_t used = sizeof START;
    used += (size_t)snprintf(header + used, sizeof header - used,
                             "{'descr': '%c%s', 'fortran_order': False, 'shape': (%" PRIu64 ",%s)}",
                             __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? '<' : '>', layout->type,
                             layout->rows, columns);
    memset(header + used, ' ', sizeof header - used);
    header[HEADER_BYTES - 1] = '\n';
    return ct_os_write(descriptor, header, sizeof header);
}

static ct_status write_table(const ct_strength_plan *plan, int descriptor) {
    uint64_t rows = plan->layout.rows;
    size_t row_bytes = plan->layout.row_bytes;
    size_t slab_rows = (plan->query.against_count ? RANGE_SLAB_BYTES : SLAB_BYTES) / row_bytes;
    slab_rows = slab_rows < rows ? slab_rows : (size_t)rows;
    void *slab = malloc(slab_rows * row_bytes);
    if (!slab)
        return CT_ERR_MEMORY;

    slab_progress progress = {.query = &plan->query};
    ct_strength_plan part = *plan;
    part.query.progress = report_slab;
    part.query.progress_context = &progress;
    ct_status status = write_header(descriptor, &plan->layout) ? CT_OK : CT_ERR_IO;
    for (uint64_t first = 0; status == CT_OK && first < rows; first += slab_rows) {
        size_t count = rows - first < slab_rows ? (size_t)(rows - first) : slab_rows;
        progress.before = (double)first / (double)rows;
        progress.share = (double)count / (double)rows;
        status = ct_strength_fill(&part, first, count, slab);
        if (status == CT_OK && !ct_os_write(descriptor, slab, count * row_bytes))
            status = CT_ERR_IO;
        if (status == CT_OK && report_slab(&progress, 1))
            status = CT_ERR_CANCELLED;
    }
    int cause = errno;
    free(slab);
    errno = cause;
    return status;
}

static ct_status save(const ct_strength_plan *plan, const char *path, ct_error *error) {
    ct_os_draft draft;
    if (!ct_os_draft_begin(&draft, path))
        return CT_FAIL(error, CT_ERR_IO, "%s",
                       errno == ENOTSUP ? "it is not a regular file" : strerror(errno));
    uint64_t needed = HEADER_BYTES + plan->layout.rows * plan->layout.row_bytes;
    uint64_t room = ct_os_room(draft.descriptor);
    if (room < needed) {
        ct_os_draft_end(&draft, false);
        errno = ENOSPC;
        return CT_FAIL(error, CT_ERR_IO,
                       "the table needs %" PRIu64 " MB, and there is room for %" PRIu64 " MB",
                       (needed + 999999) / 1000000, room / 1000000);
    }
    ct_status status = write_table(plan, draft.descriptor);
    if (!ct_os_draft_end(&draft, status == CT_OK) && status == CT_OK)
        status = CT_ERR_IO;
    if (status == CT_OK)
        return CT_OK;
    return CT_FAIL(error, status, "%s",
                   status == CT_ERR_IO ? strerror(errno) : ct_status_message(status));
}

ct_status ct_strength_save(const ct_evaluator *evaluator, const ct_strength_query *query,
                           const char *path, ct_error *error) {
    ct_strength_plan plan;
    ct_status status = ct_strength_plan_of(evaluator, query, &plan, error);
    return status == CT_OK ? save(&plan, path, error) : status;
}
