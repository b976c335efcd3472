#include "poker/range/known.h"

#include "error.h"
#include "poker/range/scan.h"

/* Reads cards among marks for unknown ones. This is tried second, since "six of spades" has an x.
 */
static bool read_between_marks(ct_span text, uint8_t cards[CT_CARDS], size_t *count) {
    char blanked[128];
    if (text.length > sizeof blanked)
        return false;
    for (size_t i = 0; i < text.length; i++)
        blanked[i] = (char)(ct_is_among(text.text[i], "xX*?") ? ' ' : text.text[i]);
    return ct_cards_parse(blanked, text.length, cards, CT_CARDS, count, NULL) == CT_OK;
}

ct_status ct_known_cards_read(const ct_rules *rules, ct_span text,
                              uint8_t cards[CT_MAX_KNOWN_CARDS], size_t *count, ct_error *error) {
    uint8_t found[CT_CARDS];
    ct_error reason;
    ct_status status = ct_cards_parse(text.text, text.length, found, CT_CARDS, count, &reason);
    if (status == CT_OK && *count == 0)
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "the hand is empty; with no known cards, write random");
    if (status == CT_ERR_SYNTAX && ct_is_any_hand(ct_scanner_of(text.text, text.length, NULL)))
        *count = 0;
    else if (status == CT_ERR_SYNTAX && !read_between_marks(text, found, count))
        return CT_FAIL(error, status, "%s; ranges do not apply to %s: give known cards, or random",
                       reason.message, rules->name);
    else if (status != CT_OK && status != CT_ERR_SYNTAX)
        return CT_FAIL(error, status, "%s", reason.message);
    if (*count > rules->shape.max_hand)
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "there are %zu cards, and a hand of %s has at most %u", *count, rules->name,
                       rules->shape.max_hand);
    memcpy(cards, found, *count);
    return CT_OK;
}
