/* --fields: what is written about each deal. */
#ifndef CLI_FIELDS_H
#define CLI_FIELDS_H

#include "output/record.h"

typedef enum field {
    FIELD_INPUT,
    FIELD_WINNERS,
    FIELD_RANK,
    FIELD_CATEGORY,
    FIELD_BEST_FIVE,
    FIELD_DESCRIPTION,
    FIELD_PERCENTILE,
    FIELD_MADE,
    FIELD_DRAWS,
    FIELD_SHARES,
    FIELD_PAYOUTS,
    /* The rest are for games whose pot is split. */
    FIELD_LOW,
    FIELD_LOW_WINNERS,
    FIELD_BEST_LOW,
    FIELD_LOW_DESCRIPTION,
    FIELD_COUNT
} field;

typedef struct field_list {
    field chosen[FIELD_COUNT];
    size_t count;
    bool per_player; /* a field about a hand is a list, with a plural name */
    char csv_header[192];
} field_list;

/* `text` is the option's value, and `offered` names the command's fields in the same way.
 * Exits on wrong usage. */
field_list fields_parse(const char *text, const char *offered, bool per_player);

/* Whether the text is this name, which may be NULL. Letter case, spaces, dashes and underscores do
 * not matter. */
bool spells_name(ct_span text, const char *name);

bool fields_include(const field_list *fields, field wanted);

/* Exits if the game cannot give a field. */
void fields_check_game(const field_list *fields, const ct_evaluator *evaluator);

/* One deal's results. */
typedef struct ranked_deal {
    const uint8_t *board, *holes, *hole_sizes;
    size_t board_size, player_count;
    const uint16_t *ranks, *lows; /* `lows` is NULL unless the pot is split */
    uint32_t winners, low_winners;
    const double *payouts;
    const char *best_five, *best_low; /* if not NULL, the text of that field */
} ranked_deal;

/* Enough for the fields that need no cards. */
static inline ranked_deal ranked_without_cards(const uint16_t *rank) {
    static const uint8_t NONE[1];
    return (ranked_deal){NONE, NONE, NONE, .player_count = 1, .ranks = rank};
}

/* Writes a whole line, or nothing but the reason in `row->error`. */
bool fields_write(const field_list *fields, const ct_evaluator *evaluator, const ranked_deal *deal,
                  input_row *row);

#endif
