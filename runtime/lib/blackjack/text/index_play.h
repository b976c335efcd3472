/* One index play as text: a hand, an up card, an index and a play. */
#ifndef CT_BLACKJACK_INDEX_PLAY_H
#define CT_BLACKJACK_INDEX_PLAY_H

#include "blackjack/rules/game.h"
#include "words.h"

enum { CT_HAND_FIELD, CT_DEALER_FIELD, CT_INDEX_FIELD, CT_PLAY_FIELD, CT_INDEX_FIELDS };

/* Whether the text names a row of the chart, or insurance. */
bool ct_is_index_hand(ct_span text);

/* Sets the play's count, and the side of it that the play applies to. */
bool ct_read_index(ct_span text, ct_index_play *play);

/* The cell that the text names, or -1. */
int ct_read_index_cell(ct_span text);

/* Splits "15 vs 10" into its hand and its up card. */
bool ct_split_matchup(ct_span text, ct_span *hand, ct_span *up);

ct_status ct_index_play_read(ct_span fields[CT_INDEX_FIELDS], ct_index_play *play, ct_error *error);

/* One row of an index file, without its line end. */
void ct_index_play_write(ct_buffer *out, ct_index_play play);

#endif
