/* What the fuzz targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include <cardtable.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition) {
    if (!condition)
        abort();
}

/* Whether a call succeeded. If it did not, it must have said why in one line. */
static inline bool succeeded(ct_status status, const ct_error *error) {
    require(status == CT_OK || error->message[0]);
    for (const char *at = error->message; status != CT_OK && *at; at++)
        require((unsigned char)*at >= ' ');
    return status == CT_OK;
}

/* Opening a table takes far longer than an input, so each game's evaluator is kept. */
static inline ct_evaluator *kept_evaluator(ct_game game) {
    static ct_evaluator *kept[UINT8_MAX + 1];
    const ct_evaluator_options built_in = {.size = sizeof built_in};
    require(kept[game] || ct_evaluator_open_with(game, &built_in, &kept[game]) == CT_OK);
    return kept[game];
}

#endif
