/* --stakes and --stakes-columns: what each seat put in. */
#ifndef CLI_STAKES_H
#define CLI_STAKES_H

#include "options.h"
#include "row.h"

static inline bool has_stakes(const arguments *given) {
    return given->stakes.count > 0 || given->stakes_columns;
}

/* The stakes of the option, or else of the row. On false the reason is in `row->error`. */
static inline bool row_stakes(const arguments *given, input_row *row, stake_list *stakes) {
    *stakes = given->stakes;
    return !given->stakes_columns ||
           ct_stakes_parse(row->stakes->bytes, row->stakes->size, stakes->amounts,
                           CT_SHOWDOWN_MAX_PLAYERS, &stakes->count, &row->error) == CT_OK;
}

#endif
