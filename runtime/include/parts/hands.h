/* ---- Explaining a hand ---- */

/* Room for any description and its terminator. */
#define CT_DESCRIPTION_SIZE 80

/* Writes a rank in words, such as "Two pair, aces and sixes, queen kicker", or "Invalid hand" for
 * a number that is no rank of the game. No two ranks of a game read alike. As snprintf does, it
 * cuts the text to `capacity`, terminator included, and returns the whole length. */
CT_API size_t ct_rank_describe(const ct_evaluator *evaluator, uint16_t rank, char *text,
                               size_t capacity);

/* The five cards that play and, unless `rank` is NULL, their rank. The counts are those of
 * ct_rank_holes: a plain hand of 5 to 7 cards is an empty board. The cards come in the order that
 * compares hands: larger groups first, then higher ranks, an ace last when it plays low, and within
 * a rank s, h, d, c. Where equal cards could play, the earlier ones do, the board's first. */
CT_API ct_status ct_best_five(const ct_evaluator *evaluator, const uint8_t *board,
                              size_t board_count, const uint8_t *hole, size_t hole_count,
                              uint8_t five[5], uint16_t *rank);

/* The share, 0 to 1, of all hands of this size that the rank beats; a tie does not count. The
 * counts are those of ct_rank_holes. The first call counts the hands, and may give CT_ERR_MEMORY.
 * A number that is no rank of the game gives CT_ERR_ARGUMENT, and Omaha CT_ERR_UNSUPPORTED. */
CT_API ct_status ct_rank_percentile(const ct_evaluator *evaluator, uint16_t rank,
                                    size_t board_count, size_t hole_count, double *share);

/* ---- Showdowns ---- */

#define CT_SHOWDOWN_MAX_PLAYERS 23

/* Ranks `deal_count` deals of 2 to 23 players on the calling thread. `boards` holds a board for
 * each deal, and `holes` every player's cards, deal after deal. A board has 3 to 5 cards, with
 * hole cards as ct_rank_holes takes them; or, except in Omaha, none, with 5 to 7 cards a player.
 *
 * `ranks` gets player_count ranks a deal. `winners` gets a set a deal, with bit p for player p,
 * counted from 0. A deal with a card outside the deck or a repeated card, also between players,
 * gets no winners and CT_RANK_INVALID for all; the others are still ranked, and the result is
 * CT_ERR_INVALID_HAND. */
CT_API ct_status ct_showdown_batch(const ct_evaluator *evaluator, const uint8_t *boards,
                                   size_t cards_per_board, const uint8_t *holes,
                                   size_t cards_per_hole, size_t player_count, size_t deal_count,
                                   uint16_t *ranks, uint32_t *winners);

/* ---- The nuts ---- */

/* The suit of a card that is not the same in every hand of the best rank. It prints as a star. */
#define CT_ANY_SUIT 4

typedef struct ct_nuts {
    size_t size;
    uint16_t rank;
    /* In print order: highest first, the ace always first; then s, h, d, c, star. */
    uint8_t card_ranks[5]; /* deuce 0 to ace 12 */
    uint8_t card_suits[5]; /* c d h s are 0 to 3; or CT_ANY_SUIT */
    char text[36];         /* "As 5* 4* 3h 2s STRAIGHT": the name starts at text[15] */
} ct_nuts;

/* The best hand that an opponent can make from a board of 3 to 5 cards and two unseen cards, that
 * is, cards neither on the board nor `known`. In Omaha both must play. Any number of cards may be
 * known; CT_ERR_IMPOSSIBLE if fewer than two are left unseen. It tries no holdings one by one. */
CT_API ct_status ct_nuts_find(const ct_evaluator *evaluator, const uint8_t *board,
                              size_t board_count, const uint8_t *known, size_t known_count,
                              ct_nuts *nuts);
