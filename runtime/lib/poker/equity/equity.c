/* Checks a query, picks a method and reports. */
#include <math.h>
#include <stdlib.h>

#include "error.h"
#include "poker/equity/by_card.h"
#include "poker/equity/exact/every_deal.h"
#include "poker/equity/exact/plan.h"
#include "poker/equity/query.h"
#include "poker/equity/sample/sample.h"
#include "sized.h"

#define WORK_PER_HOUR (CT_WORK_PER_SECOND * 3600)
#define WORK_PER_DAY (WORK_PER_HOUR * 24)
#define WORK_PER_YEAR (WORK_PER_DAY * 365)

/* Below this, looking for a better plan would take longer than it could save. */
enum { WORK_OF_PLANNING = 2000 };

static ct_status check_options(const ct_equity_query *query, ct_error *error) {
    if ((unsigned)query->method > CT_EQUITY_SAMPLED)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "%d is not an equity method", (int)query->method);
    if (query->samples > CT_MAX_SAMPLES)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "too many samples: the limit is 2^48");
    if (!(query->target_error >= 0 && isfinite(query->target_error)))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the target error must be a number above 0");
    if (query->method == CT_EQUITY_EXACT && (query->samples || query->target_error > 0))
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "an exact answer takes no sample count and no target error");
    return CT_OK;
}

/* The most work that is done exactly unless that is demanded. A heads-up flop has at most a few
 * seconds of it, and a sample would say little about its light combos. */
static double exact_budget(const ct_spot *spot) {
    bool heads_up_by_combo =
        (spot->by_combo || spot->by_card) && spot->player_count == 2 && spot->missing <= 2;
    return (heads_up_by_combo ? 10 : 1) * CT_WORK_PER_SECOND;
}

/* The most work that is done on demand. Version 1.0 set the limit of the games with a board. */
static double most_work(const ct_spot *spot) {
    return spot->evaluator->rules->shape.community ? 2 * WORK_PER_YEAR : WORK_PER_HOUR;
}

static ct_status refuse(double work, ct_error *error) {
    static const struct {
        double work;
        const char *name;
    } UNITS[] = {{WORK_PER_HOUR, "hours"}, {WORK_PER_DAY, "days"}, {WORK_PER_YEAR, "years"}};
    size_t unit = (size_t)(work > 2 * WORK_PER_DAY) + (work > 90 * WORK_PER_DAY);
    return CT_FAIL(error, CT_ERR_ARGUMENT,
                   "an exact answer would take about %.2g %s of one core: sample instead",
                   work / UNITS[unit].work, UNITS[unit].name);
}

static bool leaves_cards(const ct_plan *plan) {
    return plan->spot->by_card && !plan->credits_cards;
}

static double whole_work(const ct_plan *plan) {
    bool walks_again = isfinite(plan->work) && leaves_cards(plan);
    return plan->work + (walks_again ? ct_every_deal_work(&plan->walk) : 0);
}

/* An estimate that is within the budget is trusted only if the worst case nearly is too. */
static void confirm(ct_plan *plan) {
    double budget = exact_budget(plan->spot);
    if (!plan->price || whole_work(plan) > budget ||
        whole_work(plan) * plan->walk.doubt <= 2 * budget)
        return;
    ct_walk_count(&plan->walk, budget);
    plan->price(plan);
}

static ct_plan *cheapest_of(ct_plan *plans, size_t count) {
    ct_plan *best = plans;
    for (size_t i = 1; i < count; i++)
        if (whole_work(&plans[i]) < whole_work(best))
            best = &plans[i];
    return best;
}

static ct_plan cheapest_plan(const ct_spot *spot) {
    if (!spot->evaluator->rules->shape.community)
        return ct_plan_completions(spot);
    if (!ct_spot_is_plain(spot)) {
        ct_plan only = ct_plan_pot_by_pot(spot);
        confirm(&only);
        return only;
    }
    ct_plan best = ct_plan_preflop(spot);
    if (isfinite(best.work))
        return best;
    ct_symmetry symmetry = ct_symmetry_of(spot, spot->player_count);
    best = ct_plan_hands_first(spot, symmetry);
    if (whole_work(&best) * best.walk.doubt < WORK_OF_PLANNING)
        return best;
    ct_plan plans[] = {best, ct_plan_board_first(spot, symmetry),
                       spot->missing == CT_FULL_BOARD ? ct_plan_ranks_first(spot, symmetry)
                                                      : ct_plan_grid(spot)};
    enum { PLAN_COUNT = sizeof plans / sizeof *plans };
    for (int round = 0; round < PLAN_COUNT; round++)
        confirm(cheapest_of(plans, PLAN_COUNT));
    return *cheapest_of(plans, PLAN_COUNT);
}

static ct_status run_method(ct_planner *planner, const ct_spot *spot, ct_totals *totals,
                            ct_equity_method *method, ct_error *error) {
    const ct_equity_query *query = spot->query;
    *method = CT_EQUITY_SAMPLED;
    if (query->method == CT_EQUITY_SAMPLED || query->samples || query->target_error > 0)
        return ct_sample(spot, totals);
    for (unsigned player = 0; player < spot->player_count; player++)
        if (spot->seats[player].pool.count && !spot->seats[player].combos)
            return ct_sample(spot, totals);
    ct_plan plan = planner(spot);
    double work = whole_work(&plan);
    if (query->method == CT_EQUITY_AUTOMATIC && work > exact_budget(spot))
        return ct_sample(spot, totals);

    *method = CT_EQUITY_EXACT;
    if (work > most_work(spot))
        return refuse(work, error);
    ct_status status = plan.run(&plan, totals);
    if (status == CT_OK && leaves_cards(&plan))
        status = ct_every_deal_by_card(&plan.walk, totals);
    ct_totals_average_twins(totals, spot);
    return status;
}

static ct_status work_out(ct_planner *planner, const ct_spot *spot, ct_equity_result *result,
                          ct_error *error) {
    ct_totals *totals = calloc(1, ct_totals_size(spot));
    if (!totals)
        return CT_ERR_MEMORY;
    ct_status status = run_method(planner, spot, totals, &result->method, error);
    bool weighed = totals->players[0].weight >= CT_LEAST_WEIGHT;
    if (status == CT_OK && !weighed)
        status = CT_FAIL(error, CT_ERR_ARGUMENT,
                         "the weights are too small: no deal's product reaches 1e-540");
    bool estimated = status == CT_ERR_CANCELLED && result->method == CT_EQUITY_SAMPLED && weighed;
    if (status == CT_OK || estimated)
        ct_totals_report(totals, spot, result);
    free(totals);
    return status;
}

static ct_status answer(ct_planner *planner, const ct_evaluator *evaluator,
                        const ct_equity_query *asked, ct_equity_result *result, ct_error *error) {
    ct_equity_query query;
    if (!ct_sized_read(&query, sizeof query, asked))
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "the query's size is not set, or it has members of a later version");
    ct_status status = check_options(&query, error);
    if (status != CT_OK)
        return status;
    ct_spot spot;
    status = ct_spot_open(&spot, evaluator, &query, error);
    if (status == CT_OK)
        status = ct_by_card_check(&spot, error);
    if (status == CT_OK)
        status = work_out(planner, &spot, result, error);
    ct_spot_close(&spot);
    return status;
}

ct_status ct_equity_by(ct_planner *planner, const ct_evaluator *evaluator,
                       const ct_equity_query *query, ct_equity_result *result, ct_error *error) {
    if (!ct_sized_is_set(result))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the result's size is not set");
    ct_equity_result ours = {0};
    ct_error reason;
    reason.message[0] = '\0';
    ct_status status = answer(planner, evaluator, query, &ours, &reason);
    ct_sized_write(result, &ours, sizeof ours);
    if (status != CT_OK)
        ct_error_set(error, "%s", reason.message[0] ? reason.message : ct_status_message(status));
    return status;
}

ct_status ct_equity(const ct_evaluator *evaluator, const ct_equity_query *query,
                    ct_equity_result *result, ct_error *error) {
    return ct_equity_by(cheapest_plan, evaluator, query, result, error);
}
