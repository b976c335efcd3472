/* One round from a known order of cards, told step by step. */
#include <string.h>

#include "blackjack/text/deck.h"
#include "error.h"
#include "strategy.h"

enum { DEALER = 0, MAX_HAND_CARDS = 24 };

typedef struct story {
    const ct_blackjack *game;
    void (*on_step)(void *context, const ct_blackjack_step *step);
    void *context;
    ct_round round;
    char cards[1 + CT_MAX_HANDS][MAX_HAND_CARDS]; /* face up; the dealer's, then each hand's */
    char hole;                                    /* 0 unless a card is face down */
    bool drawing;                                 /* the next card was asked for */
} story;

static double money(const ct_blackjack *game, int ticks) {
    return (double)((int64_t)ticks * game->ramp.chips[CT_ZERO_LEVEL]) / ct_money_scale(game);
}

static void tell(const story *told, ct_blackjack_step step) {
    ct_deck shown;
    ct_hand hand = {0};
    step.cards = told->cards[step.hand];
    ct_deck_read(step.cards, strlen(step.cards), &shown, NULL);
    for (unsigned i = 0; i < shown.count; i++)
        hand = ct_hand_add(hand, shown.values[i]);
    step.size = sizeof step;
    step.total = hand.total;
    step.soft = hand.soft;
    if (told->on_step)
        told->on_step(told->context, &step);
}

static void show_card(story *told, unsigned hand, char letter, const char *action) {
    told->cards[hand][strlen(told->cards[hand])] = letter;
    if (action)
        tell(told, (ct_blackjack_step){.action = action, .hand = hand});
}

static void reveal_hole(story *told) {
    if (told->hole)
        show_card(told, DEALER, told->hole, "reveal");
    told->hole = 0;
}

static void tell_card(story *told, char letter) {
    switch (told->round.phase) {
    case CT_FIRST_CARD:
        show_card(told, 1, letter, NULL);
        break;
    case CT_UP_CARD:
        show_card(told, DEALER, letter, "deal");
        break;
    case CT_HOLE_CARD:
        told->hole = letter;
        break;
    case CT_DEALER_CARD:
        reveal_hole(told);
        show_card(told, DEALER, letter, "draw");
        break;
    default:
        show_card(told, 1U + told->round.current, letter, told->drawing ? "draw" : "deal");
    }
    told->drawing = false;
}

/* The second card starts a hand that is played next, ahead of any that already wait. */
static void split_cards(story *told, unsigned hand) {
    for (unsigned moved = CT_MAX_HANDS; moved > hand + 1; moved--)
        memcpy(told->cards[moved], told->cards[moved - 1], MAX_HAND_CARDS);
    told->cards[hand + 1][0] = told->cards[hand][1];
    told->cards[hand][1] = 0;
}

static void tell_decision(story *told, ct_action action) {
    static const char *const NAMES[] = {[CT_HIT] = "hit",
                                        [CT_STAND] = "stand",
                                        [CT_SPLIT] = "split",
                                        [CT_DOUBLE] = "double",
                                        [CT_SURRENDER] = "surrender",
                                        [CT_INSURE] = "insure",
                                        [CT_DECLINE] = "decline insurance"};
    unsigned hand = 1U + told->round.current;
    bool by_index = action != ct_decide(told->game, &told->round, NULL);
    tell(told, (ct_blackjack_step){.action = NAMES[action], .hand = hand, .by_index = by_index});
    told->drawing = action == CT_HIT || action == CT_DOUBLE;
    if (action == CT_SPLIT)
        split_cards(told, hand);
}

static void tell_results(story *told) {
    const ct_blackjack *game = told->game;
    reveal_hole(told);
    for (unsigned hand = 0; hand <= told->round.splits; hand++) {
        int net = ct_hand_net(game, &told->round, hand);
        const char *action = net > 0 ? "win" : net < 0 ? "lose" : "push";
        tell(told,
             (ct_blackjack_step){.action = action, .hand = 1 + hand, .net = money(game, net)});
    }
    int net = ct_insurance_net(game, &told->round);
    if (net)
        tell(told, (ct_blackjack_step){.action = net > 0 ? "win insurance" : "lose insurance",
                                       .hand = 1,
                                       .net = money(game, net)});
}

/* False if the deck runs out. */
static bool play(story *told, const ct_deck *deck) {
    const ct_blackjack *game = told->game;
    ct_round *round = &told->round;
    ct_sight dealt = {0};
    while (round->phase != CT_ROUND_OVER) {
        if (!ct_wants_card(round)) {
            ct_probe probe = ct_probe_at(game, round, dealt);
            ct_action action = ct_decide(game, round, &probe);
            tell_decision(told, action);
            ct_round_act(&game->rules, round, action);
        } else if ((unsigned)dealt.cards < deck->count) {
            unsigned card = deck->values[dealt.cards];
            tell_card(told, deck->letters[dealt.cards++]);
            dealt.halves += game->tags.halves[card];
            ct_round_take(game, round, round->phase, card);
        } else {
            return false;
        }
    }
    tell_results(told);
    return true;
}

ct_status ct_blackjack_deal(const ct_blackjack *game, const char *text, size_t length,
                            void (*on_step)(void *context, const ct_blackjack_step *step),
                            void *context, double *net, ct_error *error) {
    ct_deck deck;
    ct_status status = ct_deck_read(text, length, &deck, error);
    if (status != CT_OK)
        return status;
    story rehearsal = {.game = game};
    if (!play(&rehearsal, &deck)) {
        ct_phase phase = rehearsal.round.phase;
        bool dealer = phase == CT_UP_CARD || phase == CT_HOLE_CARD || phase == CT_DEALER_CARD;
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE,
                       "too few cards: the %s needs one more after '%.*s'",
                       dealer ? "dealer" : "player", (int)deck.count, deck.letters);
    }
    if (on_step)
        play(&(story){.game = game, .on_step = on_step, .context = context}, &deck);
    *net = money(game, ct_round_net(game, &rehearsal.round));
    return CT_OK;
}
