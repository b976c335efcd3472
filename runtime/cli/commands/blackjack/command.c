/* cardtable blackjack: sets the game up, and does the job that was asked for. */
#include "commands/commands.h"
#include "files.h"
#include "request.h"
#include "simulation.h"

#define DEFAULT_ROUNDS 100000000

/* The default count, which is also the name of the built-in index plays. */
#define BUILT_IN "hi-lo"

static void set_from_option(ct_blackjack *game, ct_blackjack_setting setting, const char *name,
                            const char *text) {
    ct_error error;
    if (ct_blackjack_set(game, setting, text, strlen(text), NULL, &error) != CT_OK)
        usage_error("--%s: %s", name, error.message);
}

/* `indices` names the built-in set, or else a file. */
static int set_indices(ct_blackjack *game, const char *indices) {
    if (!ct_span_is(ct_span_of(indices), BUILT_IN) && !ct_span_is(ct_span_of(indices), "hilo"))
        return set_from_file(game, CT_BLACKJACK_INDICES, indices);
    set_from_option(game, CT_BLACKJACK_INDICES, "indices", BUILT_IN);
    return STATUS_OK;
}

static int set_play(ct_blackjack *game, const blackjack_request *asked) {
    if (asked->count || asked->money.spread)
        set_from_option(game, CT_BLACKJACK_COUNT, "count", asked->count ? asked->count : BUILT_IN);
    if (asked->ramp)
        set_from_option(game, CT_BLACKJACK_RAMP, "ramp", asked->ramp);
    int status = STATUS_OK;
    if (asked->indices || asked->print_indices)
        status = set_indices(game, asked->indices ? asked->indices : BUILT_IN);
    if (status == STATUS_OK && asked->strategy)
        status = set_strategy(game, &asked->exact, asked->strategy);
    if (status != STATUS_OK)
        return status;
    for (size_t i = 0; ct_blackjack_note(game, i); i++)
        if (!report_caution("%s", ct_blackjack_note(game, i)))
            status = STATUS_FAILED;
    return status;
}

static int simulate(const ct_blackjack *game, const blackjack_request *asked,
                    const arguments *given) {
    uint64_t rounds = asked->rounds || asked->error_goal > 0 ? asked->rounds : DEFAULT_ROUNDS;
    ct_blackjack_run run = simulation_start(given, "playing", rounds, asked->error_goal);
    ct_blackjack_result *result;
    ct_error error;
    int status = simulation_end(ct_blackjack_simulate(game, &run, &result, &error), &error);
    if (result && report_on(result, &asked->money, NULL, given->format) != STATUS_OK)
        status = STATUS_FAILED;
    ct_blackjack_result_close(result);
    return status;
}

static int merge(const blackjack_request *asked, const arguments *given) {
    ct_blackjack_merger *merger;
    ct_error error;
    if (ct_blackjack_merger_open(asked->ramp || asked->money.spread, &merger, &error) != CT_OK)
        return report_error("%s", error.message);
    int status = given->operand_count ? STATUS_OK : merge_file(merger, "-");
    for (size_t i = 0; i < given->operand_count && status == STATUS_OK; i++)
        status = merge_file(merger, given->operands[i]);
    ct_blackjack_result *merged = ct_blackjack_merger_finish(merger, NULL);
    if (status == STATUS_OK)
        status = report_on(merged, &asked->money, asked->ramp, given->format);
    ct_blackjack_result_close(merged);
    return status;
}

static int run_job(const ct_blackjack *game, const blackjack_request *asked,
                   const arguments *given) {
    if (asked->deal)
        return print_deal(game, asked->deal, given->format);
    if (asked->exact.exact)
        return print_exact(game, &asked->exact, given->format);
    if (asked->find_indices)
        return print_found_indices(game, given->format);
    if (asked->print_strategy)
        print_setting(game, CT_BLACKJACK_STRATEGY, "strategy", given->format);
    else if (asked->print_indices)
        print_setting(game, CT_BLACKJACK_INDICES, "indices", given->format);
    else
        return simulate(game, asked, given);
    return STATUS_OK;
}

int command_blackjack(int argc, char **argv) {
    blackjack_request asked;
    arguments given = blackjack_request_read(&asked, argc, argv);
    if (asked.merge)
        return merge(&asked, &given);

    ct_blackjack *game;
    ct_error error;
    if (ct_blackjack_open(&asked.rules, &game, &error) != CT_OK)
        return report_error("%s", error.message);
    int status = set_play(game, &asked);
    if (status == STATUS_OK)
        status = run_job(game, &asked, &given);
    ct_blackjack_close(game);
    return status;
}
