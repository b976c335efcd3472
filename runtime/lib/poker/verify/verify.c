/* ct_table_verify: opens a table on every kernel, and picks the checks that suit its game. */
#include "poker/verify/checks.h"
#include "sized.h"
#include "table/file.h"

static ct_status add_kernel(ct_verifier *run, ct_game game, const char *path, const char *name) {
    const ct_evaluator_options options = {sizeof options, path, name};
    ct_evaluator **evaluator = &run->kernels[run->kernel_count];
    ct_status status = ct_evaluator_open_with(game, &options, evaluator);
    if (status == CT_OK)
        run->report.kernels[run->kernel_count++] = ct_evaluator_kernel(*evaluator);
    return status;
}

/* Opens the kernel that the user forces, or else every one that can run. The first always can. */
static ct_status open_kernels(ct_verifier *run, ct_game game, const char *path) {
    const char *forced = ct_backend_wanted(NULL);
    ct_status status = add_kernel(run, game, path, forced ? forced : ct_kernel_name(0));
    for (size_t i = 1; !forced && status == CT_OK && ct_kernel_name(i); i++) {
        status = add_kernel(run, game, path, ct_kernel_name(i));
        if (status == CT_ERR_KERNEL)
            status = CT_OK;
    }
    return status;
}

static ct_status check_game(ct_verifier *run, const char *name, const char *path) {
    ct_game game = 0;
    while (ct_game_name(game) && strcmp(name, ct_game_name(game)) != 0)
        game++;
    if (!ct_game_name(game))
        return ct_builtin_table(name, &(size_t){0}) ? CT_OK : CT_ERR_TABLE_GAME;
    bool is_omaha = CT_GAMES[game].family == CT_FAMILY_OMAHA;
    ct_status status = open_kernels(run, game, path);
    if (status == CT_OK && (is_omaha || path))
        status = ct_evaluator_open(is_omaha ? CT_HOLDEM : game, NULL, &run->reference);
    if (status == CT_OK)
        status = is_omaha ? ct_verify_omaha(run) : ct_verify_every_hand(run);
    return status == CT_OK && CT_GAMES[game].shape.pots > 1 ? ct_verify_lows(run) : status;
}

ct_status ct_table_verify(ct_game game, const char *table_path, unsigned threads,
                          ct_progress progress, void *progress_context, ct_table_report *report) {
    ct_verifier run = {
        .threads = threads, .progress = progress, .progress_context = progress_context};
    ct_table_info info = {.size = sizeof info};
    ct_status status = report->size > sizeof report->size
                           ? ct_table_inspect(game, table_path, &info)
                           : CT_ERR_ARGUMENT;
    if (status == CT_OK)
        status = check_game(&run, info.name, table_path);
    for (size_t i = 0; i < run.kernel_count; i++)
        ct_evaluator_close(run.kernels[i]);
    ct_evaluator_close(run.reference);
    ct_sized_write(report, &run.report, sizeof run.report);
    return status;
}
