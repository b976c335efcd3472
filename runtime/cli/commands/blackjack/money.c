#include "money.h"

#include <math.h>
#include <stdio.h>

#include "options.h"

void money_check_usage(const money_request *asked, const char *ramp, bool has_result) {
    if ((asked->spread || asked->trip) && !has_result)
        usage_error("--best-ramp and --trip apply only to a simulation or a merge");
    if (asked->spread && ramp)
        usage_error("choose one of --ramp and --best-ramp");
    if (asked->sit_out && !asked->spread)
        usage_error("--sit-out needs --best-ramp; in a --ramp, a bet of 0 sits out");
    if (asked->trip && !(asked->bankroll > 0))
        usage_error("--trip needs --bankroll");
}

static void print_best_ramp(ct_blackjack_result *result, const money_request *asked, bool sit_out) {
    const char *label = sit_out ? "Best, sitting out" : "Best, playing all";
    ct_error error;
    if (ct_blackjack_best_ramp(result, (unsigned)asked->spread, sit_out, &error) != CT_OK) {
        print_line(label, "%s", error.message);
        return;
    }
    ct_blackjack_summary summary = {.size = sizeof summary};
    ct_blackjack_summarize(result, asked->bankroll, &summary);
    ct_buffer ramp = setting_text(ct_blackjack_result_game(result), CT_BLACKJACK_RAMP);
    print_line(label, "%s", ramp.bytes);
    ct_buffer_free(&ramp);
    if (isnan(summary.score))
        print_line("", "no advantage at this spread");
    else
        print_line("", "SCORE %.2f \u00B1 %.2f, and %+.4f units per 100 rounds", summary.score,
                   summary.score_error, summary.win_per_100);
}

int report_on(ct_blackjack_result *result, const money_request *asked, const char *ramp,
              output_format format) {
    ct_error error;
    ct_status status = ramp ? ct_blackjack_reprice(result, ramp, strlen(ramp), &error) : CT_OK;
    if (status == CT_ERR_SYNTAX)
        usage_error("--ramp: %s", error.message);
    if (asked->spread)
        status = ct_blackjack_best_ramp(result, (unsigned)asked->spread, asked->sit_out, &error);
    if (status != CT_OK)
        return report_error("%s", error.message);
    ct_blackjack_result_set_trip(result, asked->trip);
    if (format != FORMAT_TEXT) {
        print_fields(result, asked, format);
        return STATUS_OK;
    }
    print_summary(result, asked);
    if (asked->spread) {
        putchar('\n');
        print_best_ramp(result, asked, false);
        print_best_ramp(result, asked, true);
    }
    return STATUS_OK;
}
