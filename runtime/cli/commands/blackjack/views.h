/* What `cardtable blackjack` prints. */
#ifndef CLI_BLACKJACK_VIEWS_H
#define CLI_BLACKJACK_VIEWS_H

#include "output/output.h"

ct_blackjack_rules rules_of(const ct_blackjack *game);

/* A setting's whole text, with a terminator. It is empty if the setting is not in use. */
ct_buffer setting_text(const ct_blackjack *game, ct_blackjack_setting setting);

/* One line of a text report. */
CT_PRINTF_LIKE(2) void print_line(const char *label, const char *format, ...);

/* The rules of a round. `cards` replaces what is said of the decks and their dealing. */
void print_rules(const ct_blackjack *game, const char *cards);
const char *chart_name(const ct_blackjack *game);

/* The seats, the strategy, the count and the bet. */
void print_play(const ct_blackjack *game);

/* `key` names the setting in JSON. */
void print_setting(const ct_blackjack *game, ct_blackjack_setting setting, const char *key,
                   output_format format);

/* Each is 0 unless it was given. */
typedef struct money_request {
    double bankroll;
    uint64_t trip, spread;
    bool sit_out;
} money_request;

/* A result as text, and as CSV or JSON. */
void print_summary(const ct_blackjack_result *result, const money_request *money);
void print_fields(const ct_blackjack_result *result, const money_request *money,
                  output_format format);

/* Returns the exit status. */
int print_deal(const ct_blackjack *game, const char *cards, output_format format);

#endif
