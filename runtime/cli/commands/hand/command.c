#include "commands/commands.h"
#include "commands/hand/views.h"

static arguments read_arguments(const char **board, int argc, char **argv) {
    const option options[] = {{"board", "CARDS", "the 3, 4 or 5 shared cards", .text = board}, {0}};
    const command_syntax syntax = {
        .usage = "hand [OPTION...] CARDS... [--board CARDS]",
        .about = "Explains one hand.\n"
                 "\n"
                 "Hole cards and a board show what the hand is and why, how many opponent\n"
                 "holdings beat, tie and lose to it, the nuts, the chance of each category by the\n"
                 "river, and the cards that improve it. With no board, five to seven cards show\n"
                 "the hand and its best five, and hole cards alone show what they may become.\n"
                 "In stud and draw games, any part of a hand shows the same.",
        .options = options,
        .shared = TAKES_GAME | TAKES_TABLE | TAKES_CARDS | TAKES_FORMAT | TAKES_STRICT,
        .examples = "cardtable hand AhKh --board QhJh2c\n"
                    "cardtable hand As Ad 6c 6h Qs 3d 2c\n"
                    "cardtable hand --game omaha AhKsQd2c --board 9h7h4h3h"};
    return options_parse(&syntax, argc, argv);
}

/* Says how cards that do not fit may have been meant. */
static const char *usage_hint(const studied_hand *hand, ct_game game) {
    if (!ct_game_shape_of(game)->community)
        return "";
    size_t most_hole = ct_game_shape_of(game)->max_hole;
    if (hand->board.count == 1 && hand->hole.count > 2)
        return "; quote a board that has spaces";
    return !hand->board.count && hand->hole.count > most_hole ? "; a board goes in --board" : "";
}

static int print_study(studied_hand *hand, const arguments *given) {
    ct_error error;
    ct_status status = ct_study_hand(hand->evaluator, hand->board.cards, hand->board.count,
                                     hand->hole.cards, hand->hole.count, &hand->study, &error);
    if (status != CT_OK)
        return report_error("%s%s", error.message,
                            status == CT_ERR_ARGUMENT ? usage_hint(hand, given->game) : "");
    ct_buffer out = {0};
    if (given->format == FORMAT_TEXT)
        study_show(&out, hand);
    else
        study_write(&out, hand, given->format);
    output_write(&out);
    ct_buffer_free(&out);
    return report_status();
}

int command_hand(int argc, char **argv) {
    const char *board = NULL;
    arguments given = read_arguments(&board, argc, argv);
    if (given.operand_count == 0)
        usage_error("give some cards, such as AhKh --board QhJh2c");
    for (size_t i = 0; i < given.operand_count; i++)
        if (strchr(given.operands[i], '|'))
            return report_error("'|' is not a card: give the hole cards, and the board in --board");
    studied_hand hand = {.study.size = sizeof hand.study};
    ct_buffer cards = operands_joined(&given);
    bool parsed = card_list_read(&hand.hole, given.game, "the hand", ct_buffer_string(&cards)) &&
                  card_list_read(&hand.board, given.game, "the board", board);
    ct_buffer_free(&cards);
    ct_evaluator *evaluator = parsed ? open_evaluator(&given) : NULL;
    hand.evaluator = evaluator;
    int status = evaluator ? print_study(&hand, &given) : STATUS_FAILED;
    ct_evaluator_close(evaluator);
    return status;
}
