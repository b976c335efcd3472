#include "simulation.h"

#include <inttypes.h>
#include <math.h>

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

/* JSON readers that use doubles would round a larger integer, so it becomes a string. */
static void write_value(ct_buffer *out, figure value, output_format format) {
    if (value.integer) {
        const char *quote = format == FORMAT_JSON && *value.integer >> 53 ? "\"" : "";
        ct_buffer_printf(out, "%s%" PRIu64 "%s", quote, *value.integer, quote);
    } else if (format == FORMAT_JSON || isfinite(value.real)) {
        ct_buffer_real(out, value.real);
    }
}

void write_figures(ct_buffer *out, const figure *figures, output_format format) {
    for (const figure *next = figures; format == FORMAT_CSV && next->name; next++)
        ct_buffer_printf(out, "%s%c", next->name, next[1].name ? ',' : '\n');
    for (const figure *next = figures; next->name; next++) {
        if (format == FORMAT_JSON)
            ct_buffer_printf(out, "%s\"%s\":", next == figures ? "{" : "", next->name);
        write_value(out, *next, format);
        ct_buffer_text(out, next[1].name ? "," : format == FORMAT_JSON ? "}\n" : "\n");
    }
}
