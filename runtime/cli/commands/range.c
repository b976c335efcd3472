#include <stdio.h>

#include "base/json.h"
#include "base/subsets.h"
#include "breakdown.h"
#include "commands/commands.h"
#include "operands.h"
#include "output/grid.h"
#include "output/style.h"
#include "range_operand.h"

static uint64_t hole_cards;
static const char *board, *only;
static bool shortest;

static const option OPTIONS[] = {
    {"board", "CARDS", "break the range down by made hands and draws on these 3 to 5 cards",
     .text = &board},
    {"only", "LIST", "with --board, keep the combos with any of these, such as 'set,flush draw'",
     .text = &only},
    {"shortest", NULL, "write only the range, as the shortest text that reads back equal",
     .flag = &shortest},
    HOLE_CARDS_OPTION(&hole_cards),
    {0}};

static const command_syntax SYNTAX = {
    .usage = "range [OPTION...] RANGE",
    .about = "Show a range as a 13 by 13 grid, and count its combos.\n"
             "\n"
             "A range is a list, split by commas, semicolons or spaces, of:\n"
             "  AhKh              one combo\n"
             "  AA, AKs, AKo, AK  a pair; suited, offsuit or both\n"
             "  TT+, ATs+         pairs from TT up; ATs to AKs\n"
             "  99-22, T9s-65s    a run, as is A5s-A2s\n"
             "  Ax, Kxs+          an ace and any lower card; any suited king or ace\n"
             "  15%, random       the strongest 15% of hands (Hold'em only); every hand\n"
             "  AQs:0.75, QQ@50   a weight, as is [50]JTs,KJo[/50]; the last one counts\n"
             "\n"
             "A JSON object of hands and weights is a range too, and @FILE reads one from a file.\n"
             "It may be a MonkerSolver .rng file.\n"
             "\n"
             "Omaha takes ProPokerTools' notation, with commas between hands:\n"
             "  AA, AsKs, A*hh    ranks, suits and any card; the rest of the hand is any cards\n"
             "  AxAyxy, RROO      suit variables w x y z, and rank variables R O N\n"
             "  TT+, T987-7654    a span, as is [A-J][5-2]\n"
             "  (AA,KK):xxyy!Q    or, and, but not\n"
             "  AA$ds, $ss, $np   double-suited, single-suited, no pair\n"
             "  15%, KK@50        the strongest 15% of four-card hands; a weight",
    .options = OPTIONS,
    .shared = TAKES_GAME | TAKES_FORMAT | TAKES_SVG | TAKES_STRICT,
    .examples = "cardtable range 'TT+, AJs+, KQs, AQo+:0.5'\n"
                "cardtable range 15% --board Ks7h2h\n"
                "cardtable range 15% --format csv"};

enum { WHOLE_COLOUR = 77, PART_COLOUR = 186 };

/* JSON lists as many hands as any range of four cards has, and CSV lists them all. */
enum { MOST_SHOWN = 5, MOST_IN_JSON = 270725, FLUSH_BYTES = 1 << 16 };

typedef struct totals {
    double combos, weight, all_hands;
} totals;

static totals count_range(const ct_range *range, ct_game game) {
    size_t deck = DECK_CARDS - ct_game_lowest_card(game), cards = ct_range_cards_per_combo(range);
    size_t size_of_any = hole_cards ? (size_t)hole_cards : ct_game_shape_of(game)->min_hole;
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

static void write_text(ct_buffer *out, const ct_range *range, ct_game game,
                       const breakdown *on_board) {
    totals total = count_range(range, game);
    combo hand;
    if (ct_range_cards_per_combo(range) == 2) {
        show_grid(out, range, game);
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
    if (on_board)
        breakdown_show(out, on_board, range);
}

static void write_csv(ct_buffer *out, const ct_range *range, const breakdown *on_board) {
    ct_buffer_text(out, on_board ? "hand,class,weight,made,draws\n" : "hand,class,weight\n");
    if (ct_range_cards_per_combo(range) == 0)
        ct_buffer_text(out, "random,,1\n");
    combo hand;
    for (size_t i = 0; get_combo(range, i, &hand); i++) {
        ct_buffer_printf(
            out, "%s,%s,", hand.name.text,
            ct_range_cards_per_combo(range) != 2 ? "" : grid_cell_name(grid_cell(hand.cards)).text);
        ct_buffer_real(out, hand.weight);
        if (on_board)
            breakdown_write_cells(out, on_board, hand.cards);
        ct_buffer_char(out, '\n');
        if (out->size > FLUSH_BYTES)
            output_write(out);
    }
}

static void write_json(ct_buffer *out, const ct_range *range, ct_game game,
                       const breakdown *on_board) {
    totals total = count_range(range, game);
    ct_buffer_char(out, '{');
    ct_json_integer(out, "combos", (uint64_t)total.combos);
    ct_json_real(out, "weight", total.weight);
    ct_json_real(out, "share", total.weight / total.all_hands);
    ct_json_open(out, "hands", '{');
    combo hand;
    for (size_t i = 0; total.combos <= MOST_IN_JSON && get_combo(range, i, &hand); i++)
        ct_json_real(out, hand.name.text, hand.weight);
    ct_buffer_char(out, '}');
    if (on_board)
        breakdown_write_json(out, on_board, range);
    ct_buffer_text(out, "}\n");
}

static void write_shortest(ct_buffer *out, const ct_range *range) {
    ct_error error;
    size_t length;
    if (ct_range_write(range, NULL, 0, &length, &error) != CT_OK ||
        ct_range_write(range, ct_buffer_reserve(out, length), length + 1, &length, &error) !=
            CT_OK) {
        report_error("%s", error.message);
        return;
    }
    out->size += length;
    ct_buffer_char(out, '\n');
}

static void draw_range(ct_buffer *out, const ct_range *range, const arguments *given) {
    ct_buffer name = {0};
    for (size_t i = 0; i < given->operand_count; i++)
        ct_buffer_printf(&name, "%s%s", i > 0 ? " " : "", given->operands[i]);
    if (board)
        ct_buffer_printf(&name, " on %s", board);
    if (only)
        ct_buffer_printf(&name, ": %s", only);
    size_t room = ct_range_svg(range, ct_buffer_string(&name), NULL, 0) + 1;
    out->size = ct_range_svg(range, name.bytes, ct_buffer_reserve(out, room), room);
    ct_buffer_free(&name);
}

static bool is_weight(const char *text) {
    size_t digits = strspn(text, "0123456789.");
    return digits > 0 && (!text[digits] || ct_is_among(text[digits], ",;% "));
}

int command_range(int argc, char **argv) {
    arguments given = options_parse(&SYNTAX, argc, argv);
    if (!ct_game_shape_of(given.game)->community)
        usage_error("ranges do not apply to %s", ct_game_name(given.game));
    if (given.operand_count == 0)
        usage_error("give a range, such as 'TT+,AKs'");
    check_hole_cards(given.game, hole_cards);
    if (given.format == FORMAT_SVG && ct_game_shape_of(given.game)->max_hole > 2)
        usage_error("--format svg draws the grid of a game with two hole cards");
    if (only && !board)
        usage_error("--only needs --board");
    if (shortest && given.format != FORMAT_TEXT)
        usage_error("--shortest writes range text: it takes no --format");
    ct_buffer text = {0};
    for (size_t i = 0; i < given.operand_count; i++) {
        ct_buffer_text(&text, i > 0 ? " " : "");
        /* In "QQ @50" the second word is a weight. */
        if (i > 0 && given.operands[i][0] == '@' && is_weight(given.operands[i] + 1)) {
            ct_buffer_text(&text, given.operands[i]);
        } else if (!range_operand_read(&text, given.operands[i])) {
            ct_buffer_free(&text);
            return STATUS_FAILED;
        }
    }
    ct_range *range;
    ct_error error;
    const ct_range_options options = {.size = sizeof options, .hole_cards = (size_t)hole_cards};
    ct_status status =
        ct_range_parse_with(given.game, text.bytes, text.size, &options, &range, &error);
    ct_buffer_free(&text);
    if (status != CT_OK)
        return report_error("%s", error.message);
    breakdown found, *on_board = board ? &found : NULL;
    if (!range_report_notes(range, "") ||
        (board && !breakdown_find(&found, &range, &given, board, only))) {
        ct_range_free(range);
        return STATUS_FAILED;
    }

    ct_buffer out = {0};
    if (shortest)
        write_shortest(&out, range);
    else if (given.format == FORMAT_SVG)
        draw_range(&out, range, &given);
    else if (given.format == FORMAT_JSON)
        write_json(&out, range, given.game, on_board);
    else if (given.format == FORMAT_CSV)
        write_csv(&out, range, on_board);
    else
        write_text(&out, range, given.game, on_board);
    output_write(&out);
    ct_buffer_free(&out);
    ct_range_free(range);
    return report_status();
}
