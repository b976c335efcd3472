/* Any text, as a shoe, a hand and an up card on a line each, gets values in range, or a message. */
#include <math.h>

#include "base/span.h"
#include "fuzz.h"

/* Four doubled hands are the most that a round can win or lose. */
static void require_value(ct_status status, double value, const ct_error *error) {
    if (status == CT_OK ? !(fabs(value) <= 8.001) : !error->message[0])
        abort();
}

static ct_span take_line(ct_span *rest) {
    ct_span line = {rest->text, ct_span_line_length(*rest)};
    ct_skip(rest, ct_span_line_size(*rest, line.length));
    return line;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ct_span rest = {(const char *)data, size}, shoe = take_line(&rest), hand = take_line(&rest);
    ct_blackjack_query query = {.size = sizeof query, .by_composition = size % 2};
    ct_error error = {""};
    ct_status status = ct_blackjack_shoe_parse(shoe.text, shoe.length, query.shoe, &error);
    require_value(status, 0, &error);
    ct_blackjack *game;
    if (status != CT_OK || ct_blackjack_open(NULL, &game, NULL) != CT_OK)
        return 0;
    /* Each call can take a second under the sanitizers, so an input gets only one. */
    ct_blackjack_value value = {.size = sizeof value};
    ct_blackjack_plays plays = {.size = sizeof plays};
    if (size % 3 == 0)
        status = ct_blackjack_set_best(game, query.shoe, &error);
    else if (size % 3 == 1)
        status = ct_blackjack_exact(game, &query, &value, &error);
    else
        status = ct_blackjack_hand(game, &query, hand.text, hand.length, rest.text, rest.length,
                                   &plays, &error);
    require_value(status, value.ev + plays.stand, &error);
    ct_blackjack_close(game);
    return 0;
}
