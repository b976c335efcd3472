/* --deal: one round, step by step. */
#include <stdio.h>

#include "base/json.h"
#include "terminal.h"
#include "views.h"

typedef struct transcript {
    output_format format;
    ct_buffer steps;
} transcript;

static bool settles(const ct_blackjack_step *step) {
    return strncmp(step->action, "win", 3) == 0 || strncmp(step->action, "lose", 4) == 0 ||
           strcmp(step->action, "push") == 0;
}

static void add_text_step(ct_buffer *out, const ct_blackjack_step *step) {
    char who[16] = "dealer", cards[64] = "", total[16];
    if (step->hand)
        snprintf(who, sizeof who, "hand %u", step->hand);
    for (size_t i = 0; step->cards[i]; i++)
        snprintf(cards + 2 * i, sizeof cards - 2 * i, "%c ", step->cards[i]);
    snprintf(total, sizeof total, "%s%u",
             step->total > 21 ? "bust "
             : step->soft     ? "soft "
                              : "",
             step->total);
    ct_buffer_printf(out, "%-8s%-14s%8s   %s", who, cards, total, step->action);
    if (settles(step) && step->net != 0)
        ct_buffer_printf(out, " %s%+.10g%s", styled(step->net > 0 ? STYLE_GREEN : STYLE_RED),
                         step->net, styled(STYLE_RESET));
    ct_buffer_text(out, step->by_index ? " (by the count)\n" : "\n");
}

static void add_step(void *context, const ct_blackjack_step *step) {
    transcript *told = context;
    ct_buffer *out = &told->steps;
    if (told->format == FORMAT_TEXT) {
        add_text_step(out, step);
    } else if (told->format == FORMAT_CSV) {
        ct_buffer_printf(out, "%u,%s,%u,%s,%s,%s,", step->hand, step->cards, step->total,
                         step->soft ? "true" : "false", step->action,
                         step->by_index ? "true" : "false");
        ct_buffer_real(out, step->net);
        ct_buffer_char(out, '\n');
    } else {
        ct_json_open(out, NULL, '{');
        ct_json_integer(out, "hand", step->hand);
        ct_json_text(out, "cards", step->cards);
        ct_json_integer(out, "total", step->total);
        ct_json_flag(out, "soft", step->soft);
        ct_json_text(out, "action", step->action);
        ct_json_flag(out, "by_index", step->by_index);
        if (settles(step))
            ct_json_real(out, "result", step->net);
        ct_buffer_char(out, '}');
    }
}

int print_deal(const ct_blackjack *game, const char *cards, output_format format) {
    transcript told = {.format = format};
    double net;
    ct_error error;
    if (ct_blackjack_deal(game, cards, strlen(cards), add_step, &told, &net, &error) != CT_OK)
        return report_error("--deal: %s", error.message);
    const char *steps = ct_buffer_string(&told.steps);
    ct_buffer out = {0};
    if (format == FORMAT_TEXT) {
        ct_buffer_printf(&out, "%snet %s%.10g\n", steps, net > 0 ? "+" : "", net);
    } else if (format == FORMAT_CSV) {
        ct_buffer_printf(&out, "hand,cards,total,soft,action,by_index,result\n%s", steps);
    } else {
        ct_buffer_text(&out, "{\"net\":");
        ct_buffer_real(&out, net);
        ct_buffer_printf(&out, ",\"steps\":[%s]}\n", steps);
    }
    output_write(&out);
    ct_buffer_free(&out);
    ct_buffer_free(&told.steps);
    return STATUS_OK;
}
