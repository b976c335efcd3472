/* Reads what stands above a file's first row: "sep=;", titles, a header and a count of the rows. */
#ifndef CLI_PREAMBLE_H
#define CLI_PREAMBLE_H

#include "input/run.h"

enum { MAX_TITLES = 10 };

/* The lines that were passed over above the first row. */
typedef struct preamble {
    struct {
        ct_buffer text;
        uint64_t line;
    } titles[MAX_TITLES];
    size_t title_count;
    bool titles_are_rows; /* no row came after them, so they are to be answered after all */
} preamble;

/* Leaves the reader at the first row. On false, a failure has been reported. */
bool preamble_read(row_run *run, preamble *above);
void preamble_free(preamble *above);

#endif
