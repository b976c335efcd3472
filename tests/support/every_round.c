#include "every_round.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct seat_hand {
    int hard, cards, first, second, bet;
    bool ace, done;
} seat_hand;

/* It is copied at each card, so nothing has to be undone. */
typedef struct position {
    const every_round *game;
    unsigned left[12], size;
    seat_hand hands[4], dealer;
    int count, at;
    char forced;
    bool surrendered;
} position;

static int points(seat_hand hand) {
    return hand.ace && hand.hard <= 11 ? hand.hard + 10 : hand.hard;
}

static bool two_card_21(seat_hand hand) {
    return hand.cards == 2 && points(hand) == 21;
}

static void give(position *now, seat_hand *hand, int card) {
    now->left[card]--;
    now->size--;
    hand->hard += card == 11 ? 1 : card;
    hand->ace |= card == 11;
    if (++hand->cards <= 2)
        *(hand->cards == 1 ? &hand->first : &hand->second) = card;
}

static double after_each_card(const position *now, bool to_dealer, double (*next)(position)) {
    double sum = now->size ? 0 : NAN;
    for (int card = 2; card <= 11; card++)
        if (now->left[card]) {
            position then = *now;
            give(&then, to_dealer ? &then.dealer : &then.hands[then.at], card);
            sum += next(then) * now->left[card] / now->size;
        }
    return sum;
}

static bool surrenders_early(const position *now) {
    ct_blackjack_early_surrender early = now->game->rules.early_surrender;
    return early == CT_EARLY_SURRENDER_ALL || (early && now->dealer.first != 11);
}

static double dealer_turn(position now) {
    const ct_blackjack_rules *rules = &now.game->rules;
    if (now.dealer.cards == 1)
        return after_each_card(&now, true, dealer_turn);
    bool natural = two_card_21(now.dealer);
    if (now.count == 1 && two_card_21(now.hands[0]))
        return natural ? 0 : (double)rules->payout_win / rules->payout_stake;
    if (now.surrendered)
        return natural && !surrenders_early(&now) ? -1 : -0.5;
    if (natural && (!rules->no_hole_card || rules->original_bets_only))
        return -1;
    int theirs = points(now.dealer), net = 0;
    bool live = false;
    for (int i = 0; i < now.count; i++) {
        int mine = points(now.hands[i]);
        live |= mine <= 21;
        net += now.hands[i].bet * (mine > 21 || natural ? -1
                                   : theirs > 21        ? 1
                                                        : (mine > theirs) - (mine < theirs));
    }
    if (live && (theirs < 17 || (theirs == 17 && now.dealer.hard == 7 && rules->h17)))
        return after_each_card(&now, true, dealer_turn);
    return net;
}

static const char *cell(const position *now, char kind, int number) {
    char label[16];
    if (kind == 'p')
        snprintf(label, sizeof label, "\np%c,", "23456789TA"[number - 2]);
    else
        snprintf(label, sizeof label, "\n%c%d,", kind, number);
    const char *at = strstr(now->game->chart, label);
    for (int card = 2; card <= now->dealer.first; card++)
        at = strchr(at, ',') + 1;
    return at;
}

static char decide(const position *now) {
    const ct_blackjack_rules *rules = &now->game->rules;
    seat_hand hand = now->hands[now->at];
    int total = points(hand);
    bool split = now->count > 1, split_ace = split && hand.first == 11;
    bool frozen = split_ace && !rules->hit_split_aces;
    bool pair = hand.cards == 2 && hand.first == hand.second;
    bool may_split =
        pair && now->count < (int)rules->max_hands && (!split_ace || rules->resplit_aces);
    bool may_surrender = hand.cards == 2 && !split && (rules->surrender || surrenders_early(now));
    bool may_double = hand.cards == 2 && !(split && rules->no_das) &&
                      (!rules->double_on || (total >= 8 + (int)rules->double_on && total <= 11));
    const char *play = pair ? cell(now, 'p', hand.first) : "N";
    if (play[0] == 'R' && may_surrender)
        return 'R';
    bool splits = play[0] == 'P' || (play[0] == 'R' && play[1] == 'p');
    /* A pair that has been split once is split again, also where the split was forced. */
    if (may_split && (splits || split))
        return 'P';
    if (splits || play[0] == 'N')
        play = cell(now, total == hand.hard ? 'h' : 's', total);
    if (frozen)
        return 'S';
    if (play[0] == 'D' || play[0] == 'R')
        return (play[0] == 'D' ? may_double : may_surrender) ? play[0] : play[1] == 'h' ? 'H' : 'S';
    return play[0];
}

static double player_turn(position now) {
    seat_hand *hand = &now.hands[now.at];
    if (hand->cards == 1)
        return after_each_card(&now, false, player_turn);
    if (hand->done || hand->hard > 21 || (now.count == 1 && two_card_21(*hand)))
        return ++now.at < now.count ? player_turn(now) : dealer_turn(now);
    char play = now.forced ? now.forced : decide(&now);
    now.forced = 0;
    now.surrendered = play == 'R';
    if (now.surrendered || two_card_21(now.dealer))
        return dealer_turn(now);
    if (play == 'P') {
        int card = hand->first;
        now.hands[now.count++] = *hand = (seat_hand){
            .hard = card == 11 ? 1 : card, .cards = 1, .first = card, .bet = 1, .ace = card == 11};
        return player_turn(now);
    }
    hand->done = play != 'H';
    hand->bet += play == 'D';
    return play == 'S' ? player_turn(now) : after_each_card(&now, false, player_turn);
}

static double deal(position now) {
    if (now.hands[0].cards == 2 && now.dealer.cards == (now.game->rules.no_hole_card ? 1 : 2))
        return player_turn(now);
    return after_each_card(&now, now.dealer.cards < now.hands[0].cards, deal);
}

static position fresh(const every_round *game) {
    position now = {.game = game, .count = 1, .hands[0].bet = 1};
    for (int card = 2; card <= 11; card++)
        now.size += now.left[card] = game->shoe[card - 2];
    return now;
}

double every_round_value(const every_round *game) {
    return deal(fresh(game));
}

static double unless_natural(position now) {
    return two_card_21(now.dealer) ? 0 : player_turn(now);
}

static double no_natural(position now) {
    return !two_card_21(now.dealer);
}

double every_round_hand(const every_round *game, int first, int second, int up, char play,
                        int peeked) {
    position now = fresh(game);
    give(&now, &now.hands[0], first);
    give(&now, &now.hands[0], second);
    give(&now, &now.dealer, up);
    now.forced = play;
    if (!peeked)
        return deal(now);
    return after_each_card(&now, true, unless_natural) / after_each_card(&now, true, no_natural);
}
