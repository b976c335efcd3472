#include "commands/commands.h"
#include "commands/range/write.h"
#include "operands.h"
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
    .about = "Shows a range as a 13 by 13 grid, and counts its combos.\n"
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
             "A JSON object of hands and weights is a range too. @FILE reads a range from a\n"
             "file, which may be a MonkerSolver .rng file.\n"
             "\n"
             "Omaha takes ProPokerTools' notation, with commas between hands:\n"
             "  AA, AsKs, A*hh    ranks, suits and any card; the rest are any cards\n"
             "  AxAyxy, RROO      suit variables w x y z, and rank variables R O N\n"
             "  TT+, T987-7654    a span, as is [A-J][5-2]\n"
             "  (AA,KK):xxyy!Q    or, and, but not\n"
             "  AA$ds, $ss, $np   double-suited, single-suited, no pair\n"
             "  15%, KK@50        the strongest 15% of four-card hands; a weight",
    .options = OPTIONS,
    .shared = TAKES_GAME | TAKES_CARDS | TAKES_FORMAT | TAKES_SVG | TAKES_STRICT,
    .examples = "cardtable range 'TT+, AJs+, KQs, AQo+:0.5'\n"
                "cardtable range 15% --board Ks7h2h\n"
                "cardtable range 15% --format csv"};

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
    ct_buffer name = operands_joined(given);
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

static void check_usage(const arguments *given) {
    if (!ct_game_shape_of(given->game)->community)
        usage_error("ranges do not apply to %s", ct_game_name(given->game));
    if (given->operand_count == 0)
        usage_error("give a range, such as 'TT+,AKs'");
    check_hole_cards(given->game, hole_cards);
    if (given->format == FORMAT_SVG && ct_game_shape_of(given->game)->max_hole > 2)
        usage_error("--format svg draws the grid of a game with two hole cards");
    if (shortest && ct_game_shape_of(given->game)->max_hole > 2)
        usage_error("--shortest is for games of two hole cards");
    if (only && !board)
        usage_error("--only needs --board");
    if (shortest && given->format != FORMAT_TEXT)
        usage_error("--shortest writes range text: it takes no --format");
}

static bool join_operands(ct_buffer *text, const arguments *given) {
    for (size_t i = 0; i < given->operand_count; i++) {
        const char *operand = given->operands[i];
        ct_buffer_text(text, i > 0 ? " " : "");
        /* In "QQ @50" the second word is a weight. */
        if (i > 0 && operand[0] == '@' && is_weight(operand + 1))
            ct_buffer_text(text, operand);
        else if (!range_operand_read(text, operand))
            return false;
    }
    return true;
}

/* Gives NULL after reporting the error. */
static ct_range *read_range(const arguments *given) {
    const ct_range_options options = {.size = sizeof options, .hole_cards = (size_t)hole_cards};
    ct_buffer text = {0};
    ct_range *range = NULL;
    ct_error error;
    if (join_operands(&text, given)) {
        char room[2 * DECK_CARDS];
        ct_span read = player_rank_first(given->game, ct_buffer_span(&text), room);
        if (ct_range_parse_with(given->game, read.text, read.length, &options, &range, &error) !=
            CT_OK)
            report_error("%s", error.message);
    }
    ct_buffer_free(&text);
    return range;
}

static void print_range(const range_view *view, const arguments *given) {
    ct_buffer out = {0};
    if (shortest)
        write_shortest(&out, view->range);
    else if (given->format == FORMAT_SVG)
        draw_range(&out, view->range, given);
    else
        range_write(&out, view, given->format);
    output_write(&out);
    ct_buffer_free(&out);
}

int command_range(int argc, char **argv) {
    arguments given = options_parse(&SYNTAX, argc, argv);
    check_usage(&given);
    breakdown found;
    ct_range *range = read_range(&given);
    if (range && range_report_notes(range, "") &&
        (!board || breakdown_find(&found, &range, &given, board, only)))
        print_range(&(range_view){range, given.game, (size_t)hole_cards, board ? &found : NULL},
                    &given);
    ct_range_free(range);
    return report_status();
}
