#include "commands/range/write.h"

#include <stdio.h>

#include "base/json.h"
#include "base/subsets.h"
#include "output/grid.h"
#include "output/style.h"

enum { WHOLE_COLOUR = 77, PART_COLOUR = 186 };

/* JSON lists as many hands as any range of four cards has, and CSV lists them all. */
enum { MOST_SHOWN = 5, MOST_IN_JSON = 270725, FLUSH_BYTES = 1 << 16 };

typedef struct totals {
    double combos, weight, all_hands;
} totals;

static totals count_range(const range_view *view) {
    const ct_range *range = view->range;
    ct_game game = view->game;
    size_t deck = DECK_CARDS - ct_game_lowest_card(game), cards = ct_range_cards_per_combo(range);
    size_t size_of_any = view->hole_cards ? view->hole_cards : ct_game_shape_of(game)->min_hole;
    double all_hands = (double)ct_choose(deck, cards ? cards : size_of_any);
    if (cards == 0)
        return (totals){all_hands, all_hands, all_hands};
    return (totals){(double)ct_range_combo_count(range), ct_range_weight(range), all_hands};
}

typedef struct combo {
    uint8_t cards[CT_MAX_HOLE_CARDS];
    double weight;
    hand_name name;
} combo;

/* From the aces down. False past the last. */
static bool get_combo(const ct_range *range, size_t place, combo *found) {
    if (place >= ct_range_combo_count(range))
        return false;
    found->weight = ct_range_combo(range, ct_range_combo_count(range) - 1 - place, found->cards);
    found->name = combo_name(found->cards, ct_range_cards_per_combo(range));
    return true;
}

static void show_grid(ct_buffer *out, const ct_range *range, ct_game game) {
    double weights[GRID_CELLS] = {0};
    combo hand;
    for (size_t i = 0; get_combo(range, i, &hand); i++)
        weights[grid_cell(hand.cards)] += hand.weight;

    grid_look cells[GRID_CELLS] = {0};
    ct_buffer parts = {0};
    for (size_t cell = 0; cell < GRID_CELLS; cell++) {
        double share = weights[cell] / grid_cell_combos(cell);
        if (share == 0)
            continue;
        hand_name name = grid_cell_name(cell);
        snprintf(cells[cell].text, sizeof cells[cell].text, " %.3s%s", name.text,
                 share < 1 ? "*" : "");
        cells[cell].colour = share < 1 ? PART_COLOUR : WHOLE_COLOUR;
        if (share < 1)
            ct_buffer_printf(&parts, "%s%s:%.4g", parts.size ? ", " : "", name.text, share);
    }
    grid_show(out, game, cells);
    ct_buffer_char(out, '\n');
    if (parts.size > 0) {
        show_label(out, "* In part");
        show_wrapped(out, ct_buffer_string(&parts), LABEL_WIDTH, REPORT_WIDTH);
    }
    ct_buffer_free(&parts);
}

static void write_text(ct_buffer *out, const range_view *view) {
    const ct_range *range = view->range;
    totals total = count_range(view);
    combo hand;
    if (ct_range_cards_per_combo(range) == 2) {
        show_grid(out, range, view->game);
    } else {
        for (size_t i = 0; i < MOST_SHOWN && get_combo(range, i, &hand); i++) {
            show_label(out, i > 0 ? "" : total.combos > 1 ? "Hands" : "Hand");
            show_cards(out, hand.cards, ct_range_cards_per_combo(range));
            if (hand.weight < 1)
                ct_buffer_printf(out, "  @%.4g", 100 * hand.weight);
            ct_buffer_text(out,
                           i + 1 == MOST_SHOWN && total.combos > MOST_SHOWN ? "  ...\n" : "\n");
        }
    }
    show_label(out, "Combos");
    ct_buffer_printf(out, "%s\n", with_commas(total.combos).text);
    show_label(out, "Weight");
    ct_buffer_printf(
        out, total.weight < 1e6 ? "%.6g, or %s of all %s hands\n" : "%.0f, or %s of all %s hands\n",
        total.weight, as_percent(total.weight / total.all_hands).text,
        with_commas(total.all_hands).text);
    if (view->on_board)
        breakdown_show(out, view->on_board, range);
}

static void write_csv(ct_buffer *out, const range_view *view) {
    const ct_range *range = view->range;
    ct_buffer_text(out, view->on_board ? "hand,class,weight,made,draws\n" : "hand,class,weight\n");
    if (ct_range_cards_per_combo(range) == 0)
        ct_buffer_text(out, "random,,1\n");
    combo hand;
    for (size_t i = 0; get_combo(range, i, &hand); i++) {
        ct_buffer_printf(
            out, "%s,%s,", hand.name.text,
            ct_range_cards_per_combo(range) != 2 ? "" : grid_cell_name(grid_cell(hand.cards)).text);
        ct_buffer_real(out, hand.weight);
        if (view->on_board)
            breakdown_write_cells(out, view->on_board, hand.cards);
        ct_buffer_char(out, '\n');
        if (out->size > FLUSH_BYTES)
            output_write(out);
    }
}

static void write_json(ct_buffer *out, const range_view *view) {
    const ct_range *range = view->range;
    totals total = count_range(view);
    ct_buffer_char(out, '{');
    ct_json_integer(out, "combos", (uint64_t)total.combos);
    ct_json_real(out, "weight", total.weight);
    ct_json_real(out, "share", total.weight / total.all_hands);
    ct_json_open(out, "hands", '{');
    combo hand;
    for (size_t i = 0; total.combos <= MOST_IN_JSON && get_combo(range, i, &hand); i++)
        ct_json_real(out, hand.name.text, hand.weight);
    ct_buffer_char(out, '}');
    if (view->on_board)
        breakdown_write_json(out, view->on_board, range);
    ct_buffer_text(out, "}\n");
}

void range_write(ct_buffer *out, const range_view *view, output_format format) {
    if (format == FORMAT_JSON)
        write_json(out, view);
    else if (format == FORMAT_CSV)
        write_csv(out, view);
    else
        write_text(out, view);
}
