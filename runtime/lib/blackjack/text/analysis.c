/* The analyser's text: a shoe's counts, and the index plays that it finds. */
#include "blackjack/exact/indices.h"
#include "formats.h"
#include "index_play.h"

ct_status ct_blackjack_shoe_parse(const char *text, size_t length, unsigned *shoe,
                                  ct_error *error) {
    const char *separators = ",; \t\r\n";
    unsigned counts[CT_VALUES], found = 0, cards = 0;
    ct_span rest = ct_trim((ct_span){length ? text : "", length});
    while (rest.length) {
        ct_span field = ct_take_field(&rest, separators);
        ct_skip_any(&rest, " \t\r\n");
        int hundredths;
        if (!ct_read_hundredths(field, &hundredths) || hundredths % 100 || hundredths < 0 ||
            hundredths / 100 > CT_BLACKJACK_MAX_SHOE_COUNT)
            return CT_FAIL(error, CT_ERR_SYNTAX, "'%.*s' is not a number of cards from 0 to %d",
                           CT_SHOW(field), CT_BLACKJACK_MAX_SHOE_COUNT);
        if (found < CT_VALUES)
            cards += counts[found] = (unsigned)hundredths / 100;
        found++;
    }
    if (found != CT_VALUES)
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "a shoe is ten counts, from 2 to ten and then aces, not %u: one deck is "
                       "4,4,4,4,4,4,4,4,16,4",
                       found);
    if (!cards)
        return CT_FAIL(error, CT_ERR_SYNTAX, "the shoe has no cards");
    memcpy(shoe, counts, sizeof counts);
    return CT_OK;
}

_Static_assert((CT_MAX_FOUND_PLAYS + 1) * sizeof "insurance,A,>=-100,I,123456789012.123456\n" <=
                   CT_BLACKJACK_INDICES_SIZE,
               "the text of all the plays fits");

ct_status ct_blackjack_find_indices(const ct_blackjack *game, char *text, size_t capacity,
                                    ct_error *error) {
    ct_blackjack counted = *game;
    if (!counted.counting)
        counted.tags = (ct_tags){CT_HI_LO_HALVES, 0};
    ct_found_plays found;
    ct_status status = ct_find_index_plays(&counted, &found, error);
    if (status != CT_OK)
        return status;
    ct_buffer out = ct_buffer_on(text, capacity);
    ct_buffer_text(&out, "hand,dealer,index,play,gain_per_100\n");
    for (const ct_found_play *next = found.plays; next < found.plays + found.count; next++) {
        enum { MILLIONTHS = 1000000 };
        ct_index_play_write(&out, next->play);
        ct_buffer_char(&out, ',');
        ct_buffer_fraction(&out, (uint64_t)(100.0 * MILLIONTHS * next->gain), MILLIONTHS);
        ct_buffer_char(&out, '\n');
    }
    ct_buffer_string(&out);
    if (out.size >= capacity)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the index plays need %zu bytes", out.size + 1);
    return CT_OK;
}
