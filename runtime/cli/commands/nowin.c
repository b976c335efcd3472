/* cardtable nowin: can a known deck be won, and how often can a shuffled one not? */
#include <inttypes.h>
#include <stdio.h>

#include "base/json.h"
#include "commands/blackjack/simulation.h"
#include "commands/commands.h"
#include "input/rows.h"
#include "output/record.h"
#include "output/style.h"

enum { DEALT = 4, HAND_BYTES = 32 };

/* One number of draws, as it is shown. */
typedef struct shown_play {
    char player[HAND_BYTES], dealer[HAND_BYTES];
    unsigned player_total, dealer_total;
    const char *winner; /* "player", "dealer", or "unknown" where cards are lacking */
    const char *reason;
} shown_play;

static shown_play show_play(const ct_nowin_answer *answer, unsigned draws) {
    const char *cards = answer->cards;
    ct_nowin_outcome outcome = answer->plays[draws].outcome;
    shown_play play = {.player_total = answer->plays[draws].player_total,
                       .dealer_total = answer->plays[draws].dealer_total};
    snprintf(play.player, HAND_BYTES, "%c%c%.*s", cards[0], cards[2], (int)draws, cards + DEALT);
    snprintf(play.dealer, HAND_BYTES, "%c%c%.*s", cards[1], cards[3],
             (int)answer->plays[draws].dealer_draws, cards + DEALT + draws);
    if (outcome == CT_NOWIN_WIN) {
        play.winner = "player";
        play.reason = play.dealer_total > 21                   ? "player wins: dealer busts"
                      : play.dealer_total == play.player_total ? "player wins the tie"
                                                               : "player wins";
    } else if (outcome == CT_NOWIN_LOSS) {
        play.winner = "dealer";
        play.reason = play.player_total > 21 ? "dealer wins: player busts" : "dealer wins";
    } else {
        play.winner = "unknown";
        play.reason = outcome == CT_NOWIN_PLAYER_SHORT ? "no card left for the player"
                                                       : "no card left for the dealer";
    }
    return play;
}

static const char *verdict(const ct_nowin_answer *answer) {
    return answer->can_win ? "Yes" : "No";
}

static void explain_as_text(ct_buffer *out, const ct_nowin_answer *answer) {
    int player_width = 0, dealer_width = 0;
    for (unsigned draws = 0; draws < answer->play_count; draws++) {
        shown_play play = show_play(answer, draws);
        player_width = (int)strlen(play.player);
        if ((int)strlen(play.dealer) > dealer_width)
            dealer_width = (int)strlen(play.dealer);
    }
    ct_buffer_printf(out, "%s\n", verdict(answer));
    for (unsigned draws = 0; draws < answer->play_count; draws++) {
        shown_play play = show_play(answer, draws);
        ct_buffer_printf(out, "  draw %-2u  player %-*s = %2u   dealer %-*s = %2u   %s\n", draws,
                         player_width, play.player, play.player_total, dealer_width, play.dealer,
                         play.dealer_total, play.reason);
    }
}

static void record_string(input_row *row, const char *name, const char *text) {
    record_text(row, name, text, strlen(text));
}

static void record_verdict(input_row *row, const ct_nowin_answer *answer) {
    record_begin(row);
    if (row->format != FORMAT_TEXT)
        record_text(row, "deck", row->text, row->length);
    record_string(row, "answer", verdict(answer));
    if (row->format == FORMAT_JSON)
        ct_json_flag(row->out, "can_win", answer->can_win);
}

static void record_play(input_row *row, const ct_nowin_answer *answer, unsigned draws) {
    shown_play play = show_play(answer, draws);
    record_integer(row, "draws", draws);
    record_string(row, "player", play.player);
    record_integer(row, "player_total", play.player_total);
    record_string(row, "dealer", play.dealer);
    record_integer(row, "dealer_total", play.dealer_total);
    record_string(row, "winner", play.winner);
}

static void explain_as_csv(input_row *row, const ct_nowin_answer *answer) {
    for (unsigned draws = 0; draws < answer->play_count; draws++) {
        record_verdict(row, answer);
        record_play(row, answer, draws);
        record_end(row);
    }
}

static void explain_as_json(input_row *row, const ct_nowin_answer *answer) {
    record_verdict(row, answer);
    record_field(row, "plays");
    for (unsigned draws = 0; draws < answer->play_count; draws++) {
        ct_buffer_text(row->out, draws ? "},{" : "[{");
        row->record_has_fields = false;
        record_play(row, answer, draws);
    }
    ct_buffer_text(row->out, "}]");
    record_end(row);
}

static bool answer_deck(const void *context, input_row *row) {
    const bool *explain = context;
    ct_nowin_answer answer = {.size = sizeof answer};
    if (ct_nowin(row->text, row->length, &answer, &row->error) != CT_OK)
        return false;
    if (!*explain) {
        record_verdict(row, &answer);
        record_end(row);
    } else if (row->format == FORMAT_TEXT) {
        explain_as_text(row->out, &answer);
    } else if (row->format == FORMAT_CSV) {
        explain_as_csv(row, &answer);
    } else {
        explain_as_json(row, &answer);
    }
    return true;
}

static void print_odds(const ct_nowin_odds *odds, unsigned decks, const arguments *given) {
    ct_buffer out = {0};
    if (given->format == FORMAT_TEXT) {
        ct_buffer_printf(&out, "No win      %.6f \u00B1 %.6f (one standard error)\n", odds->no_win,
                         odds->standard_error);
        ct_buffer_printf(&out, "Shuffles    %s of %u deck%s\nSeed        %" PRIu64 "\n",
                         grouped(odds->shuffles).text, decks, decks == 1 ? "" : "s", given->seed);
    } else {
        if (given->format == FORMAT_CSV)
            ct_buffer_text(&out, "no_win,standard_error,shuffles,no_wins,decks,seed\n");
        input_row row = {.out = &out, .format = given->format};
        record_begin(&row);
        record_real(&row, "no_win", odds->no_win);
        record_real(&row, "standard_error", odds->standard_error);
        record_integer(&row, "shuffles", odds->shuffles);
        record_integer(&row, "no_wins", odds->no_wins);
        record_integer(&row, "decks", decks);
        if (given->format == FORMAT_JSON)
            ct_json_wide(&out, "seed", given->seed);
        else
            record_integer(&row, "seed", given->seed);
        record_end(&row);
    }
    output_write(&out);
    ct_buffer_free(&out);
}

static int simulate(const arguments *given, unsigned decks, uint64_t shuffles, double error_goal) {
    ct_blackjack_run run = simulation_start(given, "shuffling", shuffles, error_goal);
    ct_nowin_odds odds = {.size = sizeof odds};
    ct_error error;
    int status = simulation_end(ct_nowin_simulate(decks, &run, &odds, &error), &error);
    if (status != STATUS_FAILED)
        print_odds(&odds, decks, given);
    return status;
}

int command_nowin(int argc, char **argv) {
    bool explain = false, decks_given = false;
    uint64_t shuffles = 0, decks = 1;
    double error_goal = 0;
    const option options[] = {
        {"explain", NULL, "show both hands and the winner for each number of draws",
         .flag = &explain},
        {"shuffles", "N", "read no decks; report how often a shuffled shoe cannot be won",
         .count = &shuffles, .min = 1, .max = MAX_ROUNDS},
        {"error", "E", "shuffle until the standard error is this small", .real = &error_goal,
         .min = MIN_ERROR},
        {"decks", "D", "decks in the shuffled shoe, 1 to 8 (default 1)", .count = &decks, .min = 1,
         .max = 8, .given = &decks_given},
        {0}};
    const command_syntax syntax = {
        .usage = "nowin [OPTION...] [FILE...]\nnowin --shuffles N [--decks D]",
        .about = "Says whether a blackjack player who sees the whole deck can win by drawing the\n"
                 "right number of cards. Each line is a deck of rank letters, such as Q649T, and\n"
                 "gets Yes or No; a line JOKER ends a file. Cards 1 and 3 are the player's, the\n"
                 "dealer stands on every 17, and a tie goes to the player.",
        .options = options,
        .shared = TAKES_ROWS | TAKES_SEED,
        .examples = "echo T34K35 | cardtable nowin --explain\n"
                    "cardtable nowin --shuffles 1e8 --decks 6"};
    arguments given = options_parse(&syntax, argc, argv);

    if (shuffles || error_goal > 0) {
        if (given.operand_count || explain || given.columns)
            usage_error("--shuffles deals its own decks: it takes no file, --explain or --columns");
        return simulate(&given, (unsigned)decks, shuffles, error_goal);
    }
    if (decks_given || given.seed_given)
        usage_error("--%s needs --shuffles", decks_given ? "decks" : "seed");
    if (explain && given.keep_columns && given.format == FORMAT_TEXT)
        usage_error("--explain with --keep-columns needs --format csv or json");
    const row_job job = {
        .label = "nowin",
        .context = &explain,
        .answer = answer_deck,
        .csv_header = explain ? "deck,answer,draws,player,player_total,dealer,dealer_total,winner"
                              : "deck,answer",
        .end_word = "JOKER"};
    return rows_run(&job, &given);
}
