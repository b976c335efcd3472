/* The ways to work out a spot. Each adds to an empty tally. docs/internals/equity.md explains them.
 */
#ifndef CT_METHODS_H
#define CT_METHODS_H

#include "poker/equity/symmetry.h"
#include "poker/equity/walk.h"

typedef struct ct_plan {
    const ct_spot *spot;
    ct_status (*run)(const struct ct_plan *plan, ct_tally *tally);
    double work; /* an estimate; infinite if the method does not apply */
    ct_walk walk;
    ct_symmetry symmetry;
    double distinct_matchups;
} ct_plan;

/* Heads-up Hold'em before the flop with no dead cards: looks every matchup up. */
ct_plan ct_plan_preflop(const ct_spot *spot);

/* Hands first: for each way to hold hands, counts the runouts by rank pattern. */
ct_plan ct_plan_matchups(const ct_spot *spot, ct_symmetry symmetry);

/* Board first: for each runout, sweeps the two widest ranges in order of strength. Not for Omaha.
 */
ct_plan ct_plan_sweep(const ct_spot *spot, ct_symmetry symmetry);

#define CT_MAX_SAMPLES (UINT64_C(1) << 48)

ct_status ct_sample(const ct_spot *spot, ct_tally *tally);

/* ct_equity with any exact method, which lets the tests try each on every spot. */
typedef ct_plan ct_planner(const ct_spot *spot);
ct_status ct_equity_by(ct_planner *planner, const ct_evaluator *evaluator,
                       const ct_equity_query *query, ct_equity_result *result, ct_error *error);

#endif
