/* Any query, in any game and by any method, is refused with a reason or has a sound answer. */
#include <stdio.h>
#include <stdlib.h>

#include "queries.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static ct_evaluator *evaluators[UINT8_MAX + 1];
    if (size == 0 || !ct_game_name((ct_game)data[0]))
        return 0;
    ct_evaluator **evaluator = &evaluators[data[0]];
    if (!*evaluator && ct_evaluator_open((ct_game)data[0], NULL, evaluator) != CT_OK)
        abort();
    unsigned answered = 0;
    const char *fault = queries_check(*evaluator, data + 1, size - 1, &answered);
    if (fault) {
        puts(fault);
        abort();
    }
    return 0;
}
