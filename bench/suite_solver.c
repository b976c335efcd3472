/* What solvers and poker AI precompute. Each part has a file of its own. */
#include "solver.h"
#include "suites.h"

void suite_solver(void) {
    solver_index();
    solver_strength();
    solver_board();
}
