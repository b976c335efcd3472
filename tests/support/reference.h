/* The tests' own poker evaluator, written from the rules. It shares no code with the product. */
#ifndef REFERENCE_H
#define REFERENCE_H

#include <cardtable.h>

/* The best of all five-card subsets of 5 to 7 distinct cards of the game's deck, or a badugi hand.
 */
uint16_t reference_rank(ct_game game, const uint8_t *cards, size_t count);

/* The same for a board and hole cards. In Omaha, two hole cards and three board cards play. */
uint16_t reference_rank_deal(ct_game game, const uint8_t *board, size_t board_count,
                             const uint8_t *hole, size_t hole_count);

/* The low half of a split pot, or CT_NO_LOW. */
uint16_t reference_low(ct_game game, const uint8_t *board, size_t board_count, const uint8_t *hole,
                       size_t hole_count);

ct_category reference_category(ct_game game, uint16_t rank);

/* Draws distinct cards of the game's deck with check_random. */
void reference_deal(ct_game game, uint8_t *cards, size_t count);

#endif
