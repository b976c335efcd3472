#include <stdio.h>

#include "base/os.h"
#include "commands/commands.h"
#include "commands/equity/spot.h"
#include "input/stakes.h"
#include "range_operand.h"
#include "terminal.h"

typedef struct settings {
    const char *board, *dead, *input;
    bool exact, by_hand, by_card, error_given;
    uint64_t samples, hole_cards;
    double error;
} settings;

static arguments read_arguments(settings *set, int argc, char **argv) {
    const option options[] = {
        {"board", "CARDS", "the 3, 4 or 5 cards dealt so far", .text = &set->board},
        {"dead", "CARDS", "cards that are out of the deck", .text = &set->dead},
        HOLE_CARDS_OPTION(&set->hole_cards),
        {"exact", NULL, "count every deal, even if that takes long", .flag = &set->exact},
        {"samples", "N", "sample N deals, such as 1e7", .count = &set->samples, .min = 1,
         .max = 0x1p48},
        {"error", "E", "sample until no standard error is above E; 0.001 is 0.1%",
         .real = &set->error, .max = 1, .given = &set->error_given},
        {"by-hand", NULL, "also give the equity of each combo of each range (not in Omaha)",
         .flag = &set->by_hand},
        {"by-card", NULL, "also give the equities after each turn or river card",
         .flag = &set->by_card},
        {"input", "FILE", "answer a spot a line, BOARD | PLAYER | PLAYER...; - is standard input",
         .text = &set->input},
        {0}};
    const command_syntax syntax = {
        .usage = "equity [OPTION...] PLAYER PLAYER...\n"
                 "equity [OPTION...] --input FILE",
        .about =
            "Works out how often each of 2 to 10 players wins. A player is a hand or a range;\n"
            "see 'cardtable range --help'. @FILE reads one from a file, and - is an empty\n"
            "seat. In stud and draw games a player is their known cards, or random for none,\n"
            "and is dealt up to a whole hand.\n"
            "\n"
            "Equity is the share of the pot, win the chance of taking it alone, and tie the\n"
            "chance of sharing it. Where the pot is split, a win is a scoop, and the share\n"
            "of each half is added. With --stakes, so is each seat's expected payout.\n"
            "The answer is exact if that takes under about a second, and sampled\n"
            "otherwise. Ctrl-C on a sampled run prints the estimate so far.",
        .options = options,
        .shared = TAKES_GAME | TAKES_TABLE | TAKES_CARDS | TAKES_SEED | TAKES_ROWS | TAKES_SVG |
                  TAKES_STAKES,
        .examples = "cardtable equity AsKs QhQd\n"
                    "cardtable equity AhKh 'TT+,AQs+,AKo:0.5' --board Ks7h2h --by-hand\n"
                    "cardtable equity AA 15% random random --error 0.0005\n"
                    "cardtable equity AsAh KsKh QdJd --stakes 50,200,200\n"
                    "echo 'Ks7h2h | AhKh | QQ+' | cardtable equity --input - --format json"};
    return options_parse(&syntax, argc, argv);
}

static void check_usage(const settings *set, const arguments *given) {
    if (set->exact && (set->samples || set->error_given))
        usage_error("--exact cannot go with --%s", set->samples ? "samples" : "error");
    if (set->error_given && set->error == 0)
        usage_error("--error must be above 0; for no error at all, use --exact");
    if (given->format == FORMAT_SVG && set->input)
        usage_error("--format svg draws one spot, so it cannot go with --input");
    if (given->format == FORMAT_SVG && !set->by_hand && !set->by_card)
        usage_error("--format svg draws grids, so it needs --by-hand or --by-card");
    if (set->by_card && !ct_game_shape_of(given->game)->community)
        usage_error("--by-card does not apply to %s, which has no board",
                    ct_game_name(given->game));
    if (set->by_hand && !ct_game_shape_of(given->game)->community)
        usage_error("--by-hand does not apply to %s, which has no ranges",
                    ct_game_name(given->game));
    if ((set->by_hand || set->by_card) && has_stakes(given) && given->format != FORMAT_JSON &&
        (set->input || given->format == FORMAT_CSV))
        usage_error("lines by hand or card have no place for payouts: use --format json");
    if (set->by_hand && ct_game_shape_of(given->game)->max_hole > 2)
        usage_error("--by-hand is for games of two hole cards");
    check_hole_cards(given->game, set->hole_cards);
    if (set->by_card && !set->board && !set->input)
        usage_error("--by-card needs a --board of 3 or 4 cards");
    if (set->by_card && set->by_hand && given->format != FORMAT_JSON &&
        (set->input || given->format == FORMAT_CSV))
        usage_error("--by-card and --by-hand give different rows: use one, or --format json");
    if (set->input && (given->operand_count > 0 || set->board))
        usage_error("with --input, the board and the players come from the file");
    if (!set->input && given->columns)
        usage_error("--columns needs --input");
    if (given->operand_count == 1 && ct_os_describe(given->operands[0]).kind == CT_OS_REGULAR)
        usage_error("a file of spots goes in --input; here, give 2 to %d players",
                    CT_EQUITY_MAX_PLAYERS);
    if (!set->input && (given->operand_count < 2 || given->operand_count > CT_EQUITY_MAX_PLAYERS))
        usage_error("give 2 to %d players, not %zu", CT_EQUITY_MAX_PLAYERS, given->operand_count);
}

static void draw_answer(ct_buffer *out, const equity_spot *spot) {
    const char *names[CT_EQUITY_MAX_PLAYERS];
    for (size_t seat = 0; seat < spot->query.player_count; seat++)
        names[seat] = spot->players[seat].text; /* a whole operand, so it is terminated */
    size_t room = ct_equity_svg(spot->game, &spot->query, &spot->result, names, NULL, 0) + 1;
    out->size = ct_equity_svg(spot->game, &spot->query, &spot->result, names,
                              ct_buffer_reserve(out, room), room);
}

static void print_answer(const equity_spot *spot, output_format format) {
    ct_buffer out = {0};
    if (format == FORMAT_CSV)
        ct_buffer_printf(&out, "%s\n", spot_csv_header(spot));
    if (format == FORMAT_TEXT)
        spot_show(&out, spot);
    else if (format == FORMAT_SVG)
        draw_answer(&out, spot);
    else
        spot_write(&(input_row){.format = format, .out = &out}, spot);
    output_write(&out);
    ct_buffer_free(&out);
}

/* On false the failure has been reported. */
static bool add_operands(equity_spot *spot, const arguments *given) {
    ct_buffer files[CT_EQUITY_MAX_PLAYERS] = {0};
    ct_span texts[CT_EQUITY_MAX_PLAYERS];
    bool sound = true;
    for (size_t seat = 0; sound && seat < given->operand_count; seat++) {
        const char *operand = given->operands[seat];
        sound = operand[0] != '@' || range_operand_read(&files[seat], operand);
        texts[seat] = operand[0] == '@' ? ct_buffer_span(&files[seat]) : ct_span_of(operand);
        spot_note_size(spot, texts[seat]);
    }
    for (size_t seat = 0; sound && seat < given->operand_count; seat++) {
        ct_error error;
        char prefix[32];
        snprintf(prefix, sizeof prefix, "player %zu: ", seat + 1);
        sound = spot_add_player(spot, ct_span_of(given->operands[seat]), texts[seat], &error);
        if (!sound)
            report_error("%s", error.message);
        sound = sound && range_report_notes(spot->ranges[seat], prefix);
    }
    for (size_t seat = 0; seat < given->operand_count; seat++)
        ct_buffer_free(&files[seat]);
    return sound;
}

static void solve_and_print(const ct_evaluator *evaluator, equity_spot *spot,
                            output_format format) {
    ct_error error;
    spot->query.progress = progress_callback;
    progress_start("equity");
    bool solved = spot_solve(spot, evaluator, &error);
    progress_clear();
    if (solved)
        print_answer(spot, format);
    else
        report_error("%s", error.message);
}

static int answer_operands(const ct_evaluator *evaluator, equity_spot *spot,
                           const arguments *given) {
    if (add_operands(spot, given))
        solve_and_print(evaluator, spot, given->format);
    spot_free(spot);
    return spot->interrupted ? STATUS_INTERRUPTED : report_status();
}

int command_equity(int argc, char **argv) {
    settings set = {0};
    arguments given = read_arguments(&set, argc, argv);
    check_usage(&set, &given);

    card_list dead;
    equity_spot spot = {.game = given.game,
                        .stakes = given.stakes,
                        .hole_cards = (size_t)set.hole_cards,
                        .by_hand = set.by_hand,
                        .by_card = set.by_card,
                        .has_stakes = has_stakes(&given)};
    if (!card_list_read(&spot.board, given.game, "the board", set.board) ||
        !card_list_read(&dead, given.game, "the dead cards", set.dead))
        return STATUS_FAILED;
    spot.query = (ct_equity_query){.size = sizeof spot.query,
                                   .dead = dead.cards,
                                   .dead_count = dead.count,
                                   .method = set.exact ? CT_EQUITY_EXACT : CT_EQUITY_AUTOMATIC,
                                   .samples = set.samples,
                                   .target_error = set.error,
                                   .seed = given.seed,
                                   .threads = given.threads};
    ct_evaluator *evaluator = open_evaluator(&given);
    if (!evaluator)
        return STATUS_FAILED;
    interrupt_catch();
    if (set.input) {
        given.operands = (char **)&set.input;
        given.operand_count = 1;
    }
    int status = set.input ? equity_answer_files(evaluator, &spot, &given)
                           : answer_operands(evaluator, &spot, &given);
    ct_evaluator_close(evaluator);
    return status;
}
