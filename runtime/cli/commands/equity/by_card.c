/* Each player's equity after each next card, for a person. */
#include <math.h>

#include "commands/equity/spot.h"
#include "output/style.h"

enum { SUITS = 4 };

/* A card that moves the equity by less than this gets no colour. */
static const double LEAST_CHANGE = 0.05;

static void show_cell(ct_buffer *out, const ct_card_equity *after, double before) {
    if (after->frequency == 0) {
        ct_buffer_printf(out, "%5s", ".");
        return;
    }
    double change = after->equity - before;
    const char *style = fabs(change) < LEAST_CHANGE ? "" : change > 0 ? STYLE_GREEN : STYLE_RED;
    ct_buffer_printf(out, "%s%4.0f%%%s", styled(style), 100 * after->equity, styled(STYLE_RESET));
}

static void show_player(ct_buffer *out, const equity_spot *spot, size_t seat) {
    const ct_card_equity *cards = spot->query.by_card[seat];
    int lowest = ct_game_lowest_card(spot->game);
    ct_buffer_printf(out, "\n%sPlayer %zu by %s card%s\n\n ", styled(STYLE_BOLD), seat + 1,
                     spot->board.count == 3 ? "turn" : "river", styled(STYLE_RESET));
    for (int card = DECK_CARDS - 1; card >= lowest; card -= SUITS)
        ct_buffer_printf(out, "%s%5.1s%s", styled(STYLE_DIM), ct_card_name((uint8_t)card),
                         styled(STYLE_RESET));
    double error = 0;
    for (int ace = DECK_CARDS - 1; ace >= DECK_CARDS - SUITS; ace--) {
        ct_buffer_char(out, '\n');
        show_styled(out, STYLE_DIM, ct_card_name((uint8_t)ace) + 1);
        for (int card = ace; card >= lowest; card -= SUITS) {
            show_cell(out, &cards[card], spot->result.equity[seat]);
            error = fmax(error, cards[card].standard_error);
        }
    }
    ct_buffer_char(out, '\n');
    if (spot_is_sampled(spot))
        ct_buffer_printf(out, "No card's standard error is above %.3f%%.\n", 100 * error);
}

void spot_show_cards(ct_buffer *out, const equity_spot *spot) {
    for (size_t seat = 0; seat < spot->query.player_count; seat++)
        if (spot->ranges[seat])
            show_player(out, spot, seat);
}
