/* The exact methods. Each estimates its work first, so that the cheapest can be run.
 * docs/internals/equity.md explains them. */
#ifndef CT_EQUITY_PLAN_H
#define CT_EQUITY_PLAN_H

#include "poker/equity/exact/symmetry.h"
#include "poker/equity/exact/walk.h"

typedef struct ct_plan {
    const ct_spot *spot;
    ct_status (*run)(const struct ct_plan *plan, ct_totals *totals);
    void (*price)(struct ct_plan *plan); /* sets `work` from the walk, if it has one */
    double work;                         /* an estimate; infinite if the method does not apply */
    ct_walk walk;
    ct_symmetry symmetry;
    double distinct_matchups;
    bool credits_cards; /* it fills the totals by card; otherwise its walk is of all the players */
} ct_plan;

/* Looks every matchup up. It needs two players, no board and no dead cards. */
ct_plan ct_plan_preflop(const ct_spot *spot);

/* For each way to hold hands, counts the runouts by rank pattern. It applies to every spot. */
ct_plan ct_plan_hands_first(const ct_spot *spot, ct_symmetry symmetry);

/* For each runout, sweeps the two widest ranges in order of strength. It needs two-card hands. */
ct_plan ct_plan_board_first(const ct_spot *spot, ct_symmetry symmetry);

/* Counts the runouts of every matchup of two ranges of two-card hands, on a flop or a turn. */
ct_plan ct_plan_grid(const ct_spot *spot);

/* Shares the counts of hands first among the matchups of the same ranks. It needs two-card hands,
 * no board and few players. */
ct_plan ct_plan_ranks_first(const ct_spot *spot, ct_symmetry symmetry);

/* The plans above take plain spots. This one takes any with a board: it counts the runouts of each
 * way to hold hands once for each pot, with the lows. */
ct_plan ct_plan_pot_by_pot(const ct_spot *spot);

/* For stud and draw games: compares each deal to the others with one player's sorted completions.
 */
ct_plan ct_plan_completions(const ct_spot *spot);

/* Inflates and checks a preflop table, as one block for free(). On failure *table is NULL. */
ct_status ct_preflop_load(const ct_table_file *file, void **table);

/* ct_equity with any exact method, which lets the tests try each on every spot. */
typedef ct_plan ct_planner(const ct_spot *spot);
ct_status ct_equity_by(ct_planner *planner, const ct_evaluator *evaluator,
                       const ct_equity_query *query, ct_equity_result *result, ct_error *error);

#endif
