#include "deck.h"

#include "base/utf8.h"
#include "error.h"
#include "words.h"

#define SUITS "c|d|h|s|\u2660|\u2661|\u2662|\u2663|\u2664|\u2665|\u2666|\u2667"
/* The last three are a no-break space, the emoji selector and a byte-order mark. */
#define FILLER " |,|;|\t|\r|\n|\"|'|[|]|-|\u00A0|\uFE0F|\uFEFF"

static ct_span first_character(ct_span text) {
    size_t size = ct_utf8_decode(text.text, text.length, &(uint32_t){0});
    return (ct_span){text.text, size > 0 ? size : 1};
}

ct_status ct_known_deck_read(const char *text, size_t length, ct_known_deck *deck,
                             ct_error *error) {
    const ct_span whole = {text, length};
    deck->count = 0;
    bool after_rank = false;
    for (ct_span rest = whole; rest.length;) {
        char letter = ct_take_rank(&rest);
        if (!letter && !(after_rank && ct_take(&rest, SUITS)) && !ct_take(&rest, FILLER))
            return CT_FAIL(error, CT_ERR_SYNTAX,
                           "unknown card '%.*s' in '%.*s': a rank is 2 to 9, T, J, Q, K or A",
                           CT_SHOW(first_character(rest)), CT_SHOW(whole));
        after_rank = letter;
        if (letter && deck->count < CT_MAX_ROUND_CARDS) {
            deck->letters[deck->count] = letter;
            deck->values[deck->count++] = (uint8_t)ct_rank_value(letter);
        }
    }
    return CT_OK;
}
