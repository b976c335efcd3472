/* Opening a table takes far longer than a command's run on a small input. The targets that run
 * whole commands are linked so that each game's evaluator is opened once and kept. */
#include <cardtable.h>

ct_status __real_ct_evaluator_open(ct_game game, const char *path, ct_evaluator **evaluator);
ct_status __wrap_ct_evaluator_open(ct_game game, const char *path, ct_evaluator **evaluator);
void __wrap_ct_evaluator_close(ct_evaluator *evaluator);

ct_status __wrap_ct_evaluator_open(ct_game game, const char *path, ct_evaluator **evaluator) {
    static ct_evaluator *kept[CT_BADUGI + 1];
    ct_status status = kept[game] ? CT_OK : __real_ct_evaluator_open(game, path, &kept[game]);
    *evaluator = kept[game];
    return status;
}

void __wrap_ct_evaluator_close(ct_evaluator *evaluator) {
    (void)evaluator;
}
