/* The text of charts, index files, counting systems and bet ramps. */
#ifndef CT_BLACKJACK_FORMATS_H
#define CT_BLACKJACK_FORMATS_H

#include "blackjack/rules/game.h"
#include "sheet.h"

#define CT_HI_LO "hi-lo"

/* These are the keys in a saved result, in the order of ct_blackjack_setting. */
enum { CT_SETTING_COUNT = CT_BLACKJACK_INDICES + 1 };
static const char *const CT_SETTING_KEYS[CT_SETTING_COUNT] = {"strategy", "count", "ramp",
                                                              "indices"};

/* Sets the note only if it leaves out a row. */
ct_status ct_chart_read(ct_sheet *sheet, const ct_blackjack_rules *rules, ct_chart *chart,
                        ct_error *note);
ct_status ct_indices_read(ct_sheet *sheet, ct_indices *indices);
ct_status ct_tags_read(ct_span text, ct_tags *tags, ct_error *error);
ct_status ct_ramp_read(ct_span text, int count_limit, ct_ramp *ramp, ct_error *error);

void ct_chart_write(ct_buffer *out, const ct_chart *chart);
void ct_indices_write(ct_buffer *out, const ct_indices *indices);
void ct_tags_write(ct_buffer *out, const ct_tags *tags);
void ct_ramp_write(ct_buffer *out, const ct_ramp *ramp);

/* The named system with these tags, or NULL. */
const char *ct_tags_name(const ct_tags *tags);

#endif
