#include "deck.h"

#include "base/span.h"
#include "base/utf8.h"
#include "card_text.h"

enum { SHOWN_BYTES = 40 }; /* of a bad deck, so that the rest of the message fits */

ct_status ct_known_deck_read(const char *text, size_t length, ct_known_deck *deck,
                             ct_error *error) {
    deck->count = 0;
    for (ct_span rest = {text, length}; rest.length;) {
        /* Beyond poker's separators, there are dashes and the emoji selector of a lost suit. */
        if (ct_take(&rest, "-|\uFE0F"))
            continue;
        ct_position at = (ct_position)rest.text, end = at + rest.length;
        unsigned rank, suit;
        size_t size = ct_read_rank(at, end, &rank);
        if (size && deck->count < CT_MAX_ROUND_CARDS) {
            deck->letters[deck->count] = "23456789TJQKA"[rank];
            deck->values[deck->count++] = (uint8_t)ct_value_of_rank(rank);
        }
        size += size ? ct_read_suit(at + size, end, &suit) : ct_separator_length(at, end);
        if (!size) {
            size = ct_utf8_decode(rest.text, rest.length, &(uint32_t){0});
            return CT_FAIL(error, CT_ERR_SYNTAX,
                           "unknown card '%.*s' in '%.*s': a rank is 2 to 9, T, J, Q, K or A",
                           size ? (int)size : 1, rest.text,
                           (int)ct_utf8_cut(text, length, SHOWN_BYTES), text);
        }
        ct_skip(&rest, size);
    }
    return CT_OK;
}
