/* Any query, in any game and by any method, is refused with a reason or has a sound answer. */
#include <stdio.h>

#include "fuzz.h"
#include "queries.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0 || !ct_game_name((ct_game)data[0]))
        return 0;
    unsigned answered = 0;
    const char *fault =
        queries_check(kept_evaluator((ct_game)data[0]), data + 1, size - 1, &answered);
    if (fault) {
        puts(fault);
        abort();
    }
    return 0;
}
