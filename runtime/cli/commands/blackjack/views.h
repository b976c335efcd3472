/* What `cardtable blackjack` prints. */
#ifndef CLI_BLACKJACK_VIEWS_H
#define CLI_BLACKJACK_VIEWS_H

#include "output/output.h"

/* A setting's whole text, with a terminator. It is empty if the setting is not in use. */
ct_buffer setting_text(const ct_blackjack *game, ct_blackjack_setting setting);

/* `key` names the setting in JSON. */
void print_setting(const ct_blackjack *game, ct_blackjack_setting setting, const char *key,
                   output_format format);
void print_report(const ct_blackjack_result *result, double bankroll, output_format format);

/* Returns the exit status. */
int print_deal(const ct_blackjack *game, const char *cards, output_format format);

#endif
