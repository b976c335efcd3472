/* The sections of the preflop table: every heads-up Hold'em matchup, once up to suits and seats.
 * The three run in step. docs/internals/table-format.md gives them byte by byte. */
#ifndef CT_PREFLOP_TABLE_H
#define CT_PREFLOP_TABLE_H

#include <stdint.h>

#define CT_PREFLOP_NAME "preflop"

/* Each section is stored as planes: byte 0 of every matchup's entry, then byte 1, and so on. Like
 * bytes are then neighbours, and compress better. */
#define CT_SECTION_MATCHUPS "matchups" /* four cards: one hand's, then the other's */
#define CT_SECTION_WINS "wins"         /* the boards that the first hand wins; little-endian */
#define CT_SECTION_TIES "ties"         /* the boards on which the hands tie; likewise */

enum {
    CT_PREFLOP_MATCHUPS = 47008,
    CT_PREFLOP_BOARDS = 1712304, /* five cards from 48 */
    CT_PREFLOP_CARD_PLANES = 4,
    CT_PREFLOP_COUNT_PLANES = 3
};

typedef struct ct_preflop_sections {
    uint8_t cards[CT_PREFLOP_CARD_PLANES][CT_PREFLOP_MATCHUPS];
    uint8_t wins[CT_PREFLOP_COUNT_PLANES][CT_PREFLOP_MATCHUPS];
    uint8_t ties[CT_PREFLOP_COUNT_PLANES][CT_PREFLOP_MATCHUPS];
} ct_preflop_sections;

#endif
