#include "kernels.h"

#include "base/cpu.h"
#include "check.h"
#include "games.h"

ct_evaluator *const *every_kernel(ct_game game) {
    static ct_evaluator *opened[CT_GAME_COUNT][CT_BACKEND_COUNT + 1];
    if (opened[game][0])
        return opened[game];
    for (size_t i = 0, count = 0; ct_kernel_name(i); i++) {
        ct_evaluator_options options = {.size = sizeof options, .kernel = ct_kernel_name(i)};
        ct_status status = ct_evaluator_open_with(game, &options, &opened[game][count]);
        CHECK(status == CT_OK || (i > 0 && status == CT_ERR_KERNEL));
        count += status == CT_OK;
    }
    return opened[game];
}
