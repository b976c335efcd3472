#include "kernels.h"

#include <stdlib.h>

#include "check.h"

ct_evaluator *const *every_kernel(ct_game game) {
    static const char *const NAMES[] = {"scalar", "avx2", "avx512"};
    static ct_evaluator *opened[4][4];
    if (opened[game][0])
        return opened[game];
    for (size_t i = 0; i < 3; i++) {
        setenv("CARDTABLE_KERNEL", NAMES[i], 1);
        ct_status status = ct_evaluator_open(game, NULL, &opened[game][i]);
        unsetenv("CARDTABLE_KERNEL");
        CHECK(status == CT_OK || (i > 0 && status == CT_ERR_KERNEL));
    }
    return opened[game];
}
