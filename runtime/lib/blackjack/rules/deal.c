/* One round from a known order of cards, log step by step. */
#include <string.h>

#include "blackjack/text/deck.h"
#include "error.h"
#include "strategy.h"

enum { DEALER = 0, MAX_HAND_CARDS = 24 };

typedef struct transcript {
    const ct_blackjack *game;
    void (*on_step)(void *context, const ct_blackjack_step *step);
    void *context;
    ct_round round;
    char cards[1 + CT_MAX_SPLIT_HANDS]
              [MAX_HAND_CARDS]; /* face up; the dealer's, then each hand's */
    char hole;                  /* 0 unless a card is face down */
    bool drawing;               /* the next card was asked for */
} transcript;

static double money(const ct_blackjack *game, ct_ticks ticks) {
    return (double)((int64_t)ticks * game->ramp.chips[CT_ZERO_BUCKET]) / ct_money_scale(game);
}

static void tell(const transcript *log, ct_blackjack_step step) {
    ct_known_deck shown;
    ct_hand_total hand = {0};
    step.cards = log->cards[step.hand];
    ct_known_deck_read(step.cards, strlen(step.cards), &shown, NULL);
    for (unsigned i = 0; i < shown.count; i++)
        hand = ct_total_add(hand, shown.values[i]);
    step.size = sizeof step;
    step.total = hand.total;
    step.soft = hand.soft;
    if (log->on_step)
        log->on_step(log->context, &step);
}

static void show_card(transcript *log, unsigned hand, char letter, const char *action) {
    log->cards[hand][strlen(log->cards[hand])] = letter;
    if (action)
        tell(log, (ct_blackjack_step){.action = action, .hand = hand});
}

static void reveal_hole(transcript *log) {
    if (log->hole)
        show_card(log, DEALER, log->hole, "reveal");
    log->hole = 0;
}

static void tell_card(transcript *log, char letter) {
    switch (log->round.phase) {
    case CT_FIRST_CARD:
        show_card(log, 1, letter, NULL);
        break;
    case CT_UP_CARD:
        show_card(log, DEALER, letter, "deal");
        break;
    case CT_HOLE_CARD:
        log->hole = letter;
        break;
    case CT_DEALER_CARD:
        reveal_hole(log);
        show_card(log, DEALER, letter, "draw");
        break;
    default:
        show_card(log, 1U + log->round.current, letter, log->drawing ? "draw" : "deal");
    }
    log->drawing = false;
}

/* The second card starts a hand that is played next, ahead of any that already wait. */
static void split_cards(transcript *log, unsigned hand) {
    for (unsigned moved = CT_MAX_SPLIT_HANDS; moved > hand + 1; moved--)
        memcpy(log->cards[moved], log->cards[moved - 1], MAX_HAND_CARDS);
    log->cards[hand + 1][0] = log->cards[hand][1];
    log->cards[hand][1] = 0;
}

static void tell_decision(transcript *log, ct_action action) {
    static const char *const NAMES[] = {[CT_HIT] = "hit",
                                        [CT_STAND] = "stand",
                                        [CT_SPLIT] = "split",
                                        [CT_DOUBLE] = "double",
                                        [CT_SURRENDER] = "surrender",
                                        [CT_INSURE] = "insure",
                                        [CT_DECLINE] = "decline insurance"};
    unsigned hand = 1U + log->round.current;
    bool by_index = action != ct_decide(log->game, &log->round, NULL);
    tell(log, (ct_blackjack_step){.action = NAMES[action], .hand = hand, .by_index = by_index});
    log->drawing = action == CT_HIT || action == CT_DOUBLE;
    if (action == CT_SPLIT)
        split_cards(log, hand);
}

static void tell_results(transcript *log) {
    const ct_blackjack *game = log->game;
    reveal_hole(log);
    for (unsigned hand = 0; hand <= log->round.splits; hand++) {
        ct_ticks net = ct_hand_net(game, &log->round, hand);
        const char *action = net > 0 ? "win" : net < 0 ? "lose" : "push";
        tell(log, (ct_blackjack_step){.action = action, .hand = 1 + hand, .net = money(game, net)});
    }
    ct_ticks net = ct_insurance_net(game, &log->round);
    if (net)
        tell(log, (ct_blackjack_step){.action = net > 0 ? "win insurance" : "lose insurance",
                                      .hand = 1,
                                      .net = money(game, net)});
}

/* False if the deck runs out. */
static bool play(transcript *log, const ct_known_deck *deck) {
    const ct_blackjack *game = log->game;
    ct_round *round = &log->round;
    ct_cards_seen dealt = {0};
    while (round->phase != CT_ROUND_OVER) {
        if (!ct_wants_card(round)) {
            ct_count_query query = ct_count_query_at(game, round, dealt);
            ct_action action = ct_decide(game, round, &query);
            tell_decision(log, action);
            ct_round_act(&game->rules, round, action);
        } else if ((unsigned)dealt.cards < deck->count) {
            unsigned card = deck->values[dealt.cards];
            tell_card(log, deck->letters[dealt.cards++]);
            dealt.halves += game->tags.halves[card];
            ct_round_take(game, round, round->phase, card);
        } else {
            return false;
        }
    }
    tell_results(log);
    return true;
}

ct_status ct_blackjack_deal(const ct_blackjack *game, const char *text, size_t length,
                            void (*on_step)(void *context, const ct_blackjack_step *step),
                            void *context, double *net, ct_error *error) {
    ct_known_deck deck;
    ct_status status = ct_known_deck_read(text, length, &deck, error);
    if (status != CT_OK)
        return status;
    transcript rehearsal = {.game = game};
    if (!play(&rehearsal, &deck)) {
        ct_phase phase = rehearsal.round.phase;
        bool dealer = phase == CT_UP_CARD || phase == CT_HOLE_CARD || phase == CT_DEALER_CARD;
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE,
                       "too few cards: the %s needs one more after '%.*s'",
                       dealer ? "dealer" : "player", (int)deck.count, deck.letters);
    }
    if (on_step)
        play(&(transcript){.game = game, .on_step = on_step, .context = context}, &deck);
    *net = money(game, ct_round_net(game, &rehearsal.round));
    return CT_OK;
}
