/* One round from a known order of cards, reported step by step. */
#include <string.h>

#include "deck.h"
#include "strategy.h"

enum { DEALER = 0, MAX_HAND_CARDS = 24 };

/* The face-up cards of one hand. */
typedef struct shown_hand {
    char letters[MAX_HAND_CARDS];
    ct_hand_total total;
} shown_hand;

typedef struct transcript {
    const ct_blackjack *game;
    const ct_known_deck *deck;
    void (*on_step)(void *context, const ct_blackjack_step *step);
    void *context;
    ct_round round;
    shown_hand hands[1 + CT_MAX_SPLIT_HANDS]; /* the dealer's, then the player's */
    int hole;                                 /* the face-down card's position in the deck, or 0 */
    bool drawing;                             /* the next card was asked for */
} transcript;

static double money(const ct_blackjack *game, ct_ticks ticks) {
    unsigned bucket = ct_bucket_of(game, ct_tenths_of(game, (ct_cards_seen){0}));
    return (double)((int64_t)ticks * game->ramp.chips[bucket]) / ct_money_scale(game);
}

static void report_step(const transcript *log, ct_blackjack_step step) {
    const shown_hand *hand = &log->hands[step.hand];
    step.size = sizeof step;
    step.cards = hand->letters;
    step.total = hand->total.total;
    step.soft = hand->total.soft;
    if (log->on_step)
        log->on_step(log->context, &step);
}

static void show_card(transcript *log, unsigned hand, int position, const char *action) {
    shown_hand *shown = &log->hands[hand];
    shown->letters[strlen(shown->letters)] = log->deck->letters[position];
    shown->total = ct_total_add(shown->total, log->deck->values[position]);
    if (action)
        report_step(log, (ct_blackjack_step){.action = action, .hand = hand});
}

static void reveal_hole(transcript *log) {
    if (log->hole)
        show_card(log, DEALER, log->hole, "reveal");
    log->hole = 0;
}

static void report_card(transcript *log, int position) {
    switch (log->round.phase) {
    case CT_FIRST_CARD:
        show_card(log, 1, position, NULL);
        break;
    case CT_UP_CARD:
        show_card(log, DEALER, position, "deal");
        break;
    case CT_HOLE_CARD:
        log->hole = position;
        break;
    case CT_DEALER_CARD:
        reveal_hole(log);
        show_card(log, DEALER, position, "draw");
        break;
    default:
        show_card(log, 1U + log->round.current, position, log->drawing ? "draw" : "deal");
    }
    log->drawing = false;
}

/* The second card starts a hand that is played next, ahead of any that already wait. */
static void split_cards(transcript *log, unsigned hand) {
    shown_hand *pair = &log->hands[hand];
    memmove(pair + 2, pair + 1, (CT_MAX_SPLIT_HANDS - 1 - hand) * sizeof *pair);
    pair[1] = (shown_hand){{pair->letters[1]}, ct_total_of(log->round.first)};
    pair[0] = (shown_hand){{pair->letters[0]}, pair[1].total};
}

static void report_decision(transcript *log, ct_action action) {
    static const char *const NAMES[] = {[CT_HIT] = "hit",
                                        [CT_STAND] = "stand",
                                        [CT_SPLIT] = "split",
                                        [CT_DOUBLE] = "double",
                                        [CT_SURRENDER] = "surrender",
                                        [CT_INSURE] = "insure",
                                        [CT_DECLINE] = "decline insurance"};
    unsigned hand = 1U + log->round.current;
    bool by_index = action != ct_decide(log->game, &log->round, NULL);
    report_step(log,
                (ct_blackjack_step){.action = NAMES[action], .hand = hand, .by_index = by_index});
    log->drawing = action == CT_HIT || action == CT_DOUBLE;
    if (action == CT_SPLIT)
        split_cards(log, hand);
}

static void report_results(transcript *log) {
    const ct_blackjack *game = log->game;
    reveal_hole(log);
    for (unsigned hand = 0; hand <= log->round.splits; hand++) {
        ct_ticks net = ct_hand_net(game, &log->round, hand);
        const char *action = net > 0 ? "win" : net < 0 ? "lose" : "push";
        report_step(
            log, (ct_blackjack_step){.action = action, .hand = 1 + hand, .net = money(game, net)});
    }
    ct_ticks net = ct_insurance_net(game, &log->round);
    if (net)
        report_step(log, (ct_blackjack_step){.action = net > 0 ? "win insurance" : "lose insurance",
                                             .hand = 1,
                                             .net = money(game, net)});
}

/* False if the deck runs out. */
static bool play(transcript *log) {
    const ct_blackjack *game = log->game;
    ct_round *round = &log->round;
    ct_cards_seen dealt = {0};
    while (round->phase != CT_ROUND_OVER) {
        if (!ct_wants_card(round)) {
            ct_count_query query = ct_count_query_at(game, round, dealt);
            ct_action action = ct_decide(game, round, &query);
            if (action != CT_PLAY_ON)
                report_decision(log, action);
            ct_round_act(&game->rules, round, action);
        } else if ((unsigned)dealt.cards < log->deck->count) {
            unsigned card = log->deck->values[dealt.cards];
            report_card(log, dealt.cards++);
            dealt.halves += game->tags.halves[card];
            ct_round_take(game, round, round->phase, card);
        } else {
            return false;
        }
    }
    report_results(log);
    return true;
}

ct_status ct_blackjack_deal(const ct_blackjack *game, const char *text, size_t length,
                            void (*on_step)(void *context, const ct_blackjack_step *step),
                            void *context, double *net, ct_error *error) {
    if (game->rules.seats > 1)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "a known round is dealt to one seat and one hand");
    ct_known_deck deck;
    ct_status status = ct_known_deck_read(text, length, &deck, error);
    if (status != CT_OK)
        return status;
    /* The round is played once in silence, so that a failure reports no steps. */
    transcript trial = {.game = game, .deck = &deck};
    if (!play(&trial)) {
        ct_phase phase = trial.round.phase;
        bool dealer = phase == CT_UP_CARD || phase == CT_HOLE_CARD || phase == CT_DEALER_CARD;
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE,
                       "too few cards: the %s needs one more after '%.*s'",
                       dealer ? "dealer" : "player", (int)deck.count, deck.letters);
    }
    if (on_step)
        play(&(transcript){game, &deck, on_step, .context = context});
    *net = money(game, ct_round_net(game, &trial.round));
    return CT_OK;
}
