/* A spot's answer for a person. */
#include <inttypes.h>
#include <stdio.h>

#include "base/os.h"
#include "base/utf8.h"
#include "commands/equity/spot.h"
#include "output/style.h"

enum { NAME_WIDTH = 24, LONGEST_LIST_ON_SCREEN = 24 };

typedef struct player_name {
    char text[4 * NAME_WIDTH + 1];
    int width;
} player_name;

/* The player's text on one line, cut to fit. */
static player_name name_of(const ct_span *player) {
    player_name name = {"", 0};
    size_t size = 0, size_before_dots = 0;
    for (size_t at = 0, step; at < player->length; at += step) {
        uint32_t character;
        step = ct_utf8_decode(player->text + at, player->length - at, &character);
        if (step == 0)
            break;
        bool is_selector = character == 0xFE0E || character == 0xFE0F;
        if (is_selector || (character <= ' ' && (size == 0 || name.text[size - 1] == ' ')))
            continue;
        if (name.width == NAME_WIDTH) {
            memcpy(name.text + size_before_dots, "...", sizeof "...");
            break;
        }
        memcpy(name.text + size, character < ' ' ? " " : player->text + at, step);
        size += step;
        if (++name.width == NAME_WIDTH - 3)
            size_before_dots = size;
    }
    return name;
}

static void show_card_line(ct_buffer *out, const char *label, const uint8_t *cards, size_t count) {
    if (count == 0)
        return;
    ct_buffer_printf(out, "%s%-7s%s", styled(STYLE_DIM), label, styled(STYLE_RESET));
    show_cards(out, cards, count);
    ct_buffer_char(out, '\n');
}

static void show_shares(ct_buffer *out, double equity, double win, double tie) {
    ct_buffer_printf(out, "%s%9s%s%9s%9s", styled(STYLE_BOLD), as_percent(equity).text,
                     styled(STYLE_RESET), as_percent(win).text, as_percent(tie).text);
}

static int name_width(const equity_spot *spot) {
    int width = (int)strlen("Player");
    for (size_t i = 0; i < spot->query.player_count; i++) {
        int own = name_of(&spot->players[i]).width;
        width = own > width ? own : width;
    }
    return width;
}

static void show_seat(ct_buffer *out, const equity_spot *spot, size_t seat, int width) {
    player_name name = name_of(&spot->players[seat]);
    ct_buffer_printf(out, "%2zu  %s%*s", seat + 1, name.text, width - name.width, "");
}

static void show_players(ct_buffer *out, const equity_spot *spot) {
    const ct_equity_result *is = &spot->result;
    int width = name_width(spot);
    double best = 0;
    for (size_t i = 0; i < spot->query.player_count; i++)
        best = is->equity[i] > best ? is->equity[i] : best;
    bool split = spot_is_split(spot);
    ct_buffer_printf(out, "%s    %-*s%9s%9s%9s%s%s%s\n", styled(STYLE_DIM), width, "Player",
                     "Equity", split ? "Scoop" : "Win", split ? "Part" : "Tie",
                     split ? "     High      Low" : "", spot_is_sampled(spot) ? "    Error" : "",
                     styled(STYLE_RESET));
    /* Bars are left out where they would not fit. */
    bool has_bars = width + 9 * (spot_is_sampled(spot) + 2 * split) <= NAME_WIDTH;
    for (size_t i = 0; i < spot->query.player_count; i++) {
        show_seat(out, spot, i, width);
        if (!spot->ranges[i]) {
            ct_buffer_printf(out, "%9s\n", "empty");
            continue;
        }
        show_shares(out, is->equity[i], is->win[i], is->tie[i]);
        if (split)
            ct_buffer_printf(out, "%9s%9s", as_percent(is->high_share[i]).text,
                             as_percent(is->low_share[i]).text);
        if (spot_is_sampled(spot))
            ct_buffer_printf(out, "%8.3f%%", 100 * is->standard_error[i]);
        if (has_bars)
            show_bar(out, is->equity[i] > best - 1e-12 ? STYLE_GREEN : STYLE_CYAN, is->equity[i]);
        ct_buffer_char(out, '\n');
    }
}

/* Small stakes get more places, so that about five digits show. */
static int decimal_places(const stake_list *stakes) {
    double largest = 0;
    for (size_t seat = 0; seat < stakes->count; seat++)
        largest = stakes->amounts[seat] > largest ? stakes->amounts[seat] : largest;
    int places = 2;
    for (; largest > 0 && largest < 100 && places < 9; largest *= 10)
        places++;
    return places;
}

static void show_payouts(ct_buffer *out, const equity_spot *spot) {
    int width = name_width(spot), places = decimal_places(&spot->stakes);
    ct_buffer_printf(out, "\n%s    %-*s%13s%13s%13s%s%s\n", styled(STYLE_DIM), width, "Player",
                     "Stake", "Payout", "Net", spot_is_sampled(spot) ? "      Error" : "",
                     styled(STYLE_RESET));
    for (size_t i = 0; i < spot->query.player_count; i++) {
        double stake = i < spot->stakes.count && spot->stakes.amounts[i] > 0
                           ? spot->stakes.amounts[i]
                           : 0,
               payout = spot->result.payout[i];
        show_seat(out, spot, i, width);
        ct_buffer_printf(out, " %12.*f %s%12.*f%s %+12.*f", places, stake, styled(STYLE_BOLD),
                         places, payout, styled(STYLE_RESET), places, payout - stake);
        if (spot_is_sampled(spot) && spot->ranges[i])
            ct_buffer_printf(out, " %10.*f", places + 1, spot->result.payout_error[i]);
        ct_buffer_char(out, '\n');
    }
}

static void show_method(ct_buffer *out, const equity_spot *spot) {
    number_text deals = with_commas(spot->result.deals);
    const char *plural = spot->result.deals == 1 ? "" : "s";
    if (!spot_is_sampled(spot))
        ct_buffer_printf(out, "\nExact, over %s deal%s.\n", deals.text, plural);
    else
        ct_buffer_printf(out,
                         "\nSampled%s: %s deal%s, seed %" PRIu64 ".\n"
                         "Error is the standard error of the equity%s.\n",
                         spot->interrupted ? " until interrupted" : "", deals.text, plural,
                         spot->query.seed, spot->has_stakes ? " or payout" : "");
}

static void show_equity_grid(ct_buffer *out, ct_game game, const hand_result *hands, size_t count) {
    static const int RED_TO_GREEN[] = {167, 203, 209, 215, 221, 227, 191, 155, 119, 77, 41};
    double frequency[GRID_CELLS] = {0}, pot_share[GRID_CELLS] = {0};
    for (size_t i = 0; i < count; i++) {
        size_t cell = grid_cell(hands[i].cards);
        frequency[cell] += hands[i].is.frequency;
        pot_share[cell] += hands[i].is.frequency * hands[i].is.equity;
    }
    grid_look cells[GRID_CELLS] = {0};
    for (size_t cell = 0; cell < GRID_CELLS; cell++) {
        if (frequency[cell] == 0)
            continue;
        double equity = pot_share[cell] / frequency[cell];
        snprintf(cells[cell].text, sizeof cells[cell].text, "%3.0f%%", 100 * equity);
        cells[cell].colour = RED_TO_GREEN[(int)(10 * equity + 0.5)];
    }
    grid_show(out, game, cells);
}

static void show_hands(ct_buffer *out, const equity_spot *spot, size_t seat) {
    hand_result hands[CT_COMBOS];
    size_t count = spot_hands(spot, seat, hands);
    ct_buffer_printf(out, "\n%sPlayer %zu by hand%s (suited hands are above the diagonal)\n\n",
                     styled(STYLE_BOLD), seat + 1, styled(STYLE_RESET));
    show_equity_grid(out, spot->game, hands, count);
    if (count > LONGEST_LIST_ON_SCREEN && ct_os_is_terminal(CT_OS_STDOUT)) {
        ct_buffer_printf(out, "\n%sA pipe or --format csv lists all %s combos.%s\n",
                         styled(STYLE_DIM), with_commas((double)count).text, styled(STYLE_RESET));
        return;
    }
    ct_buffer_printf(out, "\n%sHand%9s%9s%9s%11s%s%s\n", styled(STYLE_DIM), "Equity", "Win", "Tie",
                     "Frequency", spot_is_sampled(spot) ? "    Error" : "", styled(STYLE_RESET));
    for (size_t i = 0; i < count; i++) {
        show_cards(out, &hands[i].cards[0], 1);
        show_cards(out, &hands[i].cards[1], 1);
        show_shares(out, hands[i].is.equity, hands[i].is.win, hands[i].is.tie);
        ct_buffer_printf(out, "%11s", as_percent(hands[i].is.frequency).text);
        if (spot_is_sampled(spot))
            ct_buffer_printf(out, "%8.3f%%", 100 * hands[i].standard_error);
        ct_buffer_char(out, '\n');
    }
}

void spot_show(ct_buffer *out, const equity_spot *spot) {
    show_card_line(out, "Board", spot->board.cards, spot->board.count);
    show_card_line(out, "Dead", spot->query.dead, spot->query.dead_count);
    if (spot->board.count + spot->query.dead_count > 0)
        ct_buffer_char(out, '\n');
    show_players(out, spot);
    if (spot->has_stakes)
        show_payouts(out, spot);
    show_method(out, spot);
    if (spot->by_card)
        spot_show_cards(out, spot);
    for (size_t i = 0; spot->by_hand && i < spot->query.player_count; i++)
        if (spot->ranges[i] && ct_range_combo_count(spot->ranges[i]) > 1)
            show_hands(out, spot, i);
}
