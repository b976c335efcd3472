/* A spot's answer as JSON, CSV or a line of text. */
#include "base/json.h"
#include "commands/equity/spot.h"
#include "output/record.h"

static const char *method_name(const equity_spot *spot) {
    return spot_is_sampled(spot) ? "sampled" : "exact";
}

/* The figures that only some spots have, for each seat. */
typedef struct extra_figures {
    size_t count;
    struct {
        const char *name;
        const double *by_seat;
    } list[4];
} extra_figures;

static void add_figure(extra_figures *extras, const char *name, const double *by_seat) {
    extras->list[extras->count].name = name;
    extras->list[extras->count++].by_seat = by_seat;
}

static extra_figures extras_of(const equity_spot *spot) {
    extra_figures extras = {0};
    if (spot_is_split(spot)) {
        add_figure(&extras, "high_share", spot->result.high_share);
        add_figure(&extras, "low_share", spot->result.low_share);
    }
    if (spot->has_stakes) {
        add_figure(&extras, "payout", spot->result.payout);
        add_figure(&extras, "payout_error", spot->result.payout_error);
    }
    return extras;
}

/* How a player does with one hand, or after one card: `key` says which. */
static void write_json_case(ct_buffer *out, const char *key, const char *name, ct_card_equity is) {
    ct_json_open(out, NULL, '{');
    ct_json_text(out, key, name);
    ct_json_real(out, "equity", is.equity);
    ct_json_real(out, "win", is.win);
    ct_json_real(out, "tie", is.tie);
    ct_json_real(out, "frequency", is.frequency);
    ct_json_real(out, "standard_error", is.standard_error);
    ct_buffer_char(out, '}');
}

static void write_json_hands(ct_buffer *out, const equity_spot *spot, size_t player) {
    hand_result hands[CT_COMBOS];
    size_t count = spot_hands(spot, player, hands);
    ct_json_open(out, "hands", '[');
    for (size_t i = 0; i < count; i++) {
        const ct_combo_equity *is = &hands[i].is;
        write_json_case(
            out, "hand", combo_name(hands[i].cards, 2).text,
            (ct_card_equity){is->frequency, is->equity, is->win, is->tie, hands[i].standard_error});
    }
    ct_buffer_char(out, ']');
}

static void write_json_cards(ct_buffer *out, const ct_card_equity *cards) {
    ct_json_open(out, "cards", '[');
    for (uint8_t card = DECK_CARDS; card-- > 0;)
        if (cards[card].frequency > 0)
            write_json_case(out, "card", ct_card_name(card), cards[card]);
    ct_buffer_char(out, ']');
}

static void write_json(input_row *row, const equity_spot *spot) {
    ct_buffer *out = row->out;
    record_begin(row);
    ct_json_text(out, "method", method_name(spot));
    ct_json_real(out, "deals", spot->result.deals);
    if (spot_is_sampled(spot))
        ct_json_integer(out, "seed", spot->query.seed);
    if (spot->interrupted)
        ct_json_flag(out, "interrupted", true);
    extra_figures extras = extras_of(spot);
    ct_json_open(out, "players", '[');
    for (size_t i = 0; i < spot->query.player_count; i++) {
        ct_json_open(out, NULL, '{');
        ct_json_key(out, "range");
        ct_buffer_json(out, spot->players[i].text, spot->players[i].length);
        ct_json_real(out, "equity", spot->result.equity[i]);
        ct_json_real(out, "win", spot->result.win[i]);
        ct_json_real(out, "tie", spot->result.tie[i]);
        ct_json_real(out, "standard_error", spot->result.standard_error[i]);
        for (size_t k = 0; k < extras.count; k++)
            ct_json_real(out, extras.list[k].name, extras.list[k].by_seat[i]);
        if (spot->by_card)
            write_json_cards(out, spot->query.by_card[i]);
        if (spot->by_hand)
            write_json_hands(out, spot, i);
        ct_buffer_char(out, '}');
    }
    ct_buffer_char(out, ']');
    record_end(row);
}

#define COLUMNS "spot,player,range,equity,win,tie,standard_error,method,deals,seed"
#define HALVES ",high_share,low_share"
#define PAYOUTS ",payout,payout_error"

const char *spot_csv_header(const equity_spot *spot) {
    if (spot->by_card)
        return "spot,player,card,equity,win,tie,frequency,method,deals,seed";
    if (spot->by_hand)
        return "spot,player,hand,equity,win,tie,frequency,method,deals,seed";
    if (spot_is_split(spot))
        return spot->has_stakes ? COLUMNS HALVES PAYOUTS : COLUMNS HALVES;
    return spot->has_stakes ? COLUMNS PAYOUTS : COLUMNS;
}

static void write_csv_line(input_row *row, const equity_spot *spot, size_t seat, ct_span label,
                           const double figures[4]) {
    record_begin(row);
    record_integer(row, "spot", row->index + 1);
    record_integer(row, "player", seat + 1);
    record_text(row, "range", label.text, label.length);
    for (size_t i = 0; i < 4; i++)
        record_real(row, "figure", figures[i]);
    record_text(row, "method", method_name(spot), strlen(method_name(spot)));
    record_real(row, "deals", spot->result.deals);
    record_field(row, "seed");
    if (spot_is_sampled(spot))
        ct_buffer_integer(row->out, spot->query.seed);
    extra_figures extras = extras_of(spot);
    for (size_t k = 0; !spot->by_hand && !spot->by_card && k < extras.count; k++)
        record_real(row, extras.list[k].name, extras.list[k].by_seat[seat]);
    record_end(row);
}

static void write_hand_lines(input_row *row, const equity_spot *spot, size_t seat) {
    hand_result hands[CT_COMBOS];
    size_t count = spot_hands(spot, seat, hands);
    for (size_t i = 0; i < count; i++) {
        hand_name name = combo_name(hands[i].cards, 2);
        const ct_combo_equity *is = &hands[i].is;
        write_csv_line(row, spot, seat, ct_span_of(name.text),
                       (double[]){is->equity, is->win, is->tie, is->frequency});
    }
}

static void write_card_lines(input_row *row, const equity_spot *spot, size_t seat) {
    for (uint8_t card = DECK_CARDS; card-- > 0;) {
        const ct_card_equity *is = &spot->query.by_card[seat][card];
        if (is->frequency > 0)
            write_csv_line(row, spot, seat, ct_span_of(ct_card_name(card)),
                           (double[]){is->equity, is->win, is->tie, is->frequency});
    }
}

/* printf would take longer than a spot that is looked up. */
static void write_six_places(ct_buffer *out, double fraction) {
    if (fraction > 1) {
        ct_buffer_printf(out, "%.6f", fraction);
        return;
    }
    uint32_t millionths = (uint32_t)(fraction * 1e6 + 0.5);
    char text[] = "0.000000";
    for (size_t i = sizeof text - 2; i > 1; i--, millionths /= 10)
        text[i] = (char)('0' + millionths % 10);
    text[0] = (char)('0' + millionths);
    ct_buffer_text(out, text);
}

static void write_list(input_row *row, const char *name, const double *figures, size_t count) {
    record_field(row, name);
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            ct_buffer_char(row->out, ',');
        write_six_places(row->out, figures[i]);
    }
}

static void write_text_line(input_row *row, const equity_spot *spot) {
    record_begin(row);
    write_list(row, "equity", spot->result.equity, spot->query.player_count);
    record_text(row, "method", method_name(spot), strlen(method_name(spot)));
    /* The errors come last, so that every other field has its place in an exact row too. */
    const ct_equity_result *is = &spot->result;
    size_t seats = spot->query.player_count;
    if (spot_is_split(spot)) {
        write_list(row, "win", is->win, seats);
        write_list(row, "high_share", is->high_share, seats);
        write_list(row, "low_share", is->low_share, seats);
    }
    if (spot->has_stakes)
        write_list(row, "payout", is->payout, seats);
    if (spot_is_sampled(spot))
        write_list(row, "standard_error", is->standard_error, seats);
    if (spot_is_sampled(spot) && spot->has_stakes)
        write_list(row, "payout_error", is->payout_error, seats);
    record_end(row);
}

void spot_write(input_row *row, const equity_spot *spot) {
    const ct_equity_result *is = &spot->result;
    if (row->format == FORMAT_JSON)
        write_json(row, spot);
    else if (spot->by_card)
        for (size_t i = 0; i < spot->query.player_count; i++)
            write_card_lines(row, spot, i);
    else if (spot->by_hand)
        for (size_t i = 0; i < spot->query.player_count; i++)
            write_hand_lines(row, spot, i);
    else if (row->format == FORMAT_CSV)
        for (size_t i = 0; i < spot->query.player_count; i++)
            write_csv_line(
                row, spot, i, spot->players[i],
                (double[]){is->equity[i], is->win[i], is->tie[i], is->standard_error[i]});
    else
        write_text_line(row, spot);
}
