#include "commands/commands.h"
#include "commands/hand/study.h"

static arguments read_arguments(const char **board, int argc, char **argv) {
    const option options[] = {{"board", "CARDS", "the 3, 4 or 5 shared cards", .text = board}, {0}};
    const command_syntax syntax = {
        .usage = "hand [OPTION...] CARDS... [--board CARDS]",
        .about = "Explain one hand.\n"
                 "\n"
                 "Hole cards and a board show what the hand is and why, how many opponent\n"
                 "holdings beat, tie and lose to it, the nuts, the chance of each category by the\n"
                 "river, and the cards that improve it. With no board, five to seven cards show\n"
                 "the hand and its best five, and hole cards alone show what they may become.",
        .options = options,
        .shared = TAKES_GAME | TAKES_TABLE | TAKES_FORMAT,
        .examples = "cardtable hand AhKh --board QhJh2c\n"
                    "cardtable hand As Ad 6c 6h Qs 3d 2c\n"
                    "cardtable hand --game omaha AhKsQd2c --board 9h7h4h3h"};
    return options_parse(&syntax, argc, argv);
}

static int check_cards(const hand_study *study) {
    size_t hole = study->hole.count, board = study->board.count;
    uint64_t repeated = card_set(study->hole.cards, hole) & card_set(study->board.cards, board);
    if (repeated)
        return report_error("'%s' is a repeated card: it is in the hand and on the board",
                            ct_card_name((uint8_t)__builtin_ctzll(repeated)));
    if (board != 0 && (board < 3 || board > FULL_BOARD))
        return report_error("a board has 3 to 5 cards, not %zu%s", board,
                            board == 1 && hole > 2 ? "; quote a board that has spaces" : "");
    if (study->game == CT_OMAHA)
        return hole >= 4 && hole <= CT_MAX_HOLE_CARDS
                   ? STATUS_OK
                   : report_error("an Omaha hand has 4 to 6 hole cards, not %zu; the board goes "
                                  "in --board",
                                  hole);
    if (board > 0 && hole != 2)
        return report_error("a board goes with 2 hole cards, not %zu%s", hole,
                            hole >= 4 && hole <= CT_MAX_HOLE_CARDS ? "; is this --game omaha?"
                                                                   : "");
    if (hole != 2 && (hole < 5 || hole > 7))
        return report_error("give 2 hole cards or a hand of 5 to 7 cards, not %zu", hole);
    return STATUS_OK;
}

static int print_study(hand_study *study, const arguments *given) {
    ct_status status = study_hand(study);
    ct_buffer out = {0};
    if (status != CT_OK)
        report_error("%s", ct_status_message(status));
    else if (given->format == FORMAT_TEXT)
        study_show(&out, study);
    else
        study_write(&out, study, given->format);
    output_write(&out);
    ct_buffer_free(&out);
    ct_buffer_free(&study->notes);
    return report_status();
}

int command_hand(int argc, char **argv) {
    const char *board = NULL;
    arguments given = read_arguments(&board, argc, argv);
    if (given.operand_count == 0)
        usage_error("give some cards, such as AhKh --board QhJh2c");
    hand_study study = {.game = given.game};
    ct_buffer cards = operands_joined(&given);
    bool parsed = card_list_read(&study.hole, given.game, "the hand", ct_buffer_string(&cards)) &&
                  card_list_read(&study.board, given.game, "the board", board);
    ct_buffer_free(&cards);
    if (!parsed || check_cards(&study) != STATUS_OK)
        return STATUS_FAILED;

    ct_evaluator *evaluator = open_evaluator(&given);
    study.evaluator = evaluator;
    int status = evaluator ? print_study(&study, &given) : STATUS_FAILED;
    ct_evaluator_close(evaluator);
    return status;
}
