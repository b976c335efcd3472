#include "simulation.h"

#include "terminal.h"

ct_blackjack_run simulation_start(const arguments *given, const char *label, uint64_t rounds,
                                  double error_goal) {
    interrupt_catch();
    progress_start(label);
    return (ct_blackjack_run){.size = sizeof(ct_blackjack_run),
                              .seed = given->seed,
                              .rounds = rounds,
                              .target_error = error_goal,
                              .threads = given->threads,
                              .progress = progress_callback};
}

int simulation_end(ct_status status, const ct_error *error) {
    progress_clear();
    if (status == CT_ERR_CANCELLED) {
        report_note("interrupted: this is the result so far");
        return STATUS_INTERRUPTED;
    }
    return status == CT_OK ? STATUS_OK : report_error("%s", error->message);
}
