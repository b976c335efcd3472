/* A range as an argument: its text, or @FILE. */
#ifndef CLI_RANGE_OPERAND_H
#define CLI_RANGE_OPERAND_H

#include "options.h"
#include "report.h"

#define HOLE_CARDS_OPTION(target)                                                                \
    {                                                                                            \
        "hole-cards", "N", "4, 5 or 6 cards in an Omaha range (default: as a known hand, or 4)", \
            .count = (target), .min = 1, .max = CT_MAX_HOLE_CARDS                                \
    }

/* Exits if the game has no ranges of this size. 0 is no choice. */
void check_hole_cards(ct_game game, uint64_t hole_cards);

/* Adds the argument to `text`, or what is in the file that it names. Rows of data never come here,
 * so that they cannot name a file. On false the failure has been reported. */
bool range_operand_read(ct_buffer *text, const char *operand);

/* Reports the range's notes, each after `prefix`. False if --strict makes one an error. */
bool range_report_notes(const ct_range *range, const char *prefix);

#endif
