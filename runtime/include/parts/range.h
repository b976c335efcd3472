/* ---- Ranges ---- */

#define CT_MAX_HOLE_CARDS 6

/* The hole cards that a player may hold: combos, each with a weight above 0 and at most 1.
 * It never changes, so it is safe to share between threads. */
typedef struct ct_range ct_range;

/* Reads a hand or a range, such as "AhKh", "random", "15%" or "TT+, A5s-A2s, KQo:0.5". The text
 * needs no terminator. A combo named twice keeps its last weight, and weight 0 leaves it out, so a
 * range can be empty. Omaha takes only one hand of 4 to 6 cards, or "random".
 *
 * Gives CT_ERR_SYNTAX for text that is not understood, CT_ERR_INVALID_HAND for a repeated card or
 * one outside the game's deck, and CT_ERR_UNSUPPORTED for notation that the game lacks.
 * On failure *range is NULL. */
CT_API ct_status ct_range_parse(ct_game game, const char *text, size_t length, ct_range **range,
                                ct_error *error);

/* Takes NULL too. */
CT_API void ct_range_free(ct_range *range);

/* 2, or 4 to 6 in Omaha. Omaha's "random" gives 0 and lists no combos: it holds as many cards as
 * the other players do, or else 4. */
CT_API size_t ct_range_cards_per_combo(const ct_range *range);

CT_API size_t ct_range_combo_count(const ct_range *range);

/* The sum of the combos' weights. */
CT_API double ct_range_weight(const ct_range *range);

/* Writes a combo's cards, highest first, and returns its weight; past the last combo it writes
 * nothing and returns 0. Combos ascend by their highest card, then by the next. */
CT_API double ct_range_combo(const ct_range *range, size_t index, uint8_t *cards);
