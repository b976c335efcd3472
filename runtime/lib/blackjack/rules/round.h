/* The rules of one round, written once. A round waits for a card or for a decision, until it is
 * over. Known deals, splits and the building of the state machine all drive these functions. */
#ifndef CT_BLACKJACK_ROUND_H
#define CT_BLACKJACK_ROUND_H

#include "base/cpu.h"
#include "game.h"
#include "rules.h"

/* Four hands of 22 cards and the dealer's 17 stay below this. */
enum { CT_MAX_ROUND_CARDS = 112 };

typedef enum ct_phase {
    CT_FIRST_CARD,
    CT_UP_CARD,
    CT_SECOND_CARD,
    CT_HOLE_CARD,
    CT_PLAYER_CARD,
    CT_DEALER_CARD,
    CT_INSURANCE_DECISION,
    CT_SURRENDER_DECISION, /* early, before the dealer peeks */
    CT_PLAY_DECISION,
    CT_ROUND_OVER
} ct_phase;

typedef enum ct_action {
    CT_HIT = CT_CELL_HIT,
    CT_STAND = CT_CELL_STAND,
    CT_SPLIT = CT_CELL_SPLIT,
    CT_DOUBLE,
    CT_SURRENDER,
    CT_PLAY_ON, /* no early surrender */
    CT_INSURE,
    CT_DECLINE
} ct_action;

enum { CT_SURRENDERED_LATE = 1, CT_SURRENDERED_EARLY = 2 };

typedef struct ct_player_hand {
    ct_hand_total hand;
    bool doubled;
} ct_player_hand;

/* All zeros before the first card. It has no padding, so rounds compare as bytes. */
typedef struct ct_round {
    uint8_t phase;
    uint8_t first; /* the player's first card, which starts every split hand too */
    uint8_t up, hole;
    uint8_t dealer_cards;
    ct_hand_total dealer;
    uint8_t splits;
    uint8_t current; /* the hand in play, which the next two describe */
    uint8_t cards;
    bool pair;
    bool natural, dealer_natural, insured;
    bool played_on;      /* early surrender was offered before the peek, and declined */
    uint8_t surrendered; /* 0, or one of the two above */
    bool contested;      /* some finished hand waits for the dealer's total */
    ct_player_hand hands[CT_MAX_SPLIT_HANDS];
} ct_round;

CT_INLINE bool ct_wants_card(const ct_round *round) {
    return round->phase <= CT_DEALER_CARD;
}

/* ---- What the player may do ---- */

CT_INLINE bool ct_may_draw(const ct_blackjack_rules *rules, const ct_round *round) {
    return !round->splits || round->first != CT_ACE_VALUE || rules->hit_split_aces;
}

CT_INLINE bool ct_may_split(const ct_blackjack_rules *rules, const ct_round *round) {
    return round->pair && round->splits + 1U < rules->max_hands &&
           (!round->splits || round->first != CT_ACE_VALUE || rules->resplit_aces);
}

CT_INLINE bool ct_may_double(const ct_blackjack_rules *rules, const ct_round *round) {
    if (round->cards != 2 || (round->splits && rules->no_das) || !ct_may_draw(rules, round))
        return false;
    unsigned total = round->hands[round->current].hand.total;
    unsigned lowest = rules->double_on == CT_DOUBLE_9_TO_11 ? 9 : 10;
    return rules->double_on == CT_DOUBLE_ANY || (total >= lowest && total <= 11);
}

CT_INLINE bool ct_may_surrender(const ct_blackjack_rules *rules, const ct_round *round) {
    bool early = ct_surrenders_early(rules, round->up) && !round->played_on;
    return (rules->surrender || early) && round->cards == 2 && !round->splits;
}

/* ---- Whose turn it is ---- */

/* Whether every seat is offered early surrender before any of them plays. */
CT_INLINE bool ct_asks_before_peek(const ct_blackjack_rules *rules, unsigned up) {
    return !rules->no_hole_card && up >= CT_TEN_VALUE && ct_surrenders_early(rules, up);
}

/* Whether a dealer natural would change the result of a seat with no hand left to compare. */
CT_INLINE bool ct_natural_matters(const ct_blackjack_rules *rules, const ct_round *round) {
    bool refund = rules->original_bets_only && (round->splits || round->hands[0].doubled);
    return round->up >= CT_TEN_VALUE && (round->insured || round->natural || refund ||
                                         round->surrendered == CT_SURRENDERED_LATE);
}

CT_INLINE void ct_turn_to_dealer(const ct_blackjack_rules *rules, ct_round *round) {
    bool draws = (round->dealer_cards == 1 && ct_natural_matters(rules, round)) ||
                 (round->contested && ct_dealer_draws(round->dealer, rules->h17));
    round->phase = draws ? CT_DEALER_CARD : CT_ROUND_OVER;
}

CT_INLINE void ct_start_hand(ct_round *round) {
    round->hands[round->current].hand = ct_total_of(round->first);
    round->cards = 1;
    round->phase = CT_PLAYER_CARD;
}

CT_INLINE void ct_finish_hand(const ct_blackjack_rules *rules, ct_round *round) {
    round->contested |= !ct_busted(round->hands[round->current].hand);
    if (round->current == round->splits) {
        ct_turn_to_dealer(rules, round);
    } else {
        round->current++;
        ct_start_hand(round);
    }
}

CT_INLINE void ct_check_naturals(const ct_blackjack_rules *rules, ct_round *round) {
    if (!round->natural && !round->played_on && ct_asks_before_peek(rules, round->up))
        round->phase = CT_SURRENDER_DECISION;
    else if (round->natural || round->dealer_natural)
        ct_turn_to_dealer(rules, round);
    else
        round->phase = CT_PLAY_DECISION;
}

CT_INLINE void ct_finish_deal(const ct_blackjack *game, ct_round *round) {
    if (round->up == CT_ACE_VALUE && ct_has_index(&game->indices, CT_INSURANCE_PLACE))
        round->phase = CT_INSURANCE_DECISION;
    else
        ct_check_naturals(&game->rules, round);
}

/* ---- Cards and decisions ---- */

CT_INLINE void ct_card_to_player(ct_round *round, unsigned card) {
    ct_hand_total *hand = &round->hands[round->current].hand;
    *hand = ct_total_add(*hand, card);
    round->pair = (++round->cards == 2) & (card == round->first);
}

CT_INLINE void ct_card_to_dealer(ct_round *round, unsigned card) {
    round->dealer = ct_total_add(round->dealer, card);
    round->dealer_natural = (++round->dealer_cards == 2) & (round->dealer.total == 21);
}

/* `phase` is the round's own, passed apart so that a constant leaves only its case. */
CT_INLINE void ct_round_take(const ct_blackjack *game, ct_round *round, ct_phase phase,
                             unsigned card) {
    const ct_blackjack_rules *rules = &game->rules;
    const ct_player_hand *player = &round->hands[round->current];
    switch (phase) {
    case CT_FIRST_CARD:
        round->first = (uint8_t)card;
        ct_start_hand(round);
        round->phase = CT_UP_CARD;
        break;
    case CT_UP_CARD:
        round->up = (uint8_t)card;
        ct_card_to_dealer(round, card);
        round->phase = CT_SECOND_CARD;
        break;
    case CT_SECOND_CARD:
        ct_card_to_player(round, card);
        round->natural = player->hand.total == 21;
        if (rules->no_hole_card)
            ct_finish_deal(game, round);
        else
            round->phase = CT_HOLE_CARD;
        break;
    case CT_HOLE_CARD:
        round->hole = (uint8_t)card;
        ct_card_to_dealer(round, card);
        ct_finish_deal(game, round);
        break;
    case CT_PLAYER_CARD:
        ct_card_to_player(round, card);
        if (player->doubled || ct_busted(player->hand) ||
            !(ct_may_draw(rules, round) || ct_may_split(rules, round)))
            ct_finish_hand(rules, round);
        else
            round->phase = CT_PLAY_DECISION;
        break;
    default:
        ct_card_to_dealer(round, card);
        ct_turn_to_dealer(rules, round);
    }
}

CT_INLINE void ct_round_act(const ct_blackjack_rules *rules, ct_round *round, ct_action action) {
    switch (action) {
    case CT_HIT:
    case CT_DOUBLE:
        round->hands[round->current].doubled = action == CT_DOUBLE;
        round->phase = CT_PLAYER_CARD;
        break;
    case CT_STAND:
        ct_finish_hand(rules, round);
        break;
    case CT_SPLIT:
        round->splits++;
        ct_start_hand(round);
        break;
    case CT_SURRENDER:
        round->surrendered =
            ct_surrenders_early(rules, round->up) ? CT_SURRENDERED_EARLY : CT_SURRENDERED_LATE;
        ct_turn_to_dealer(rules, round);
        break;
    case CT_PLAY_ON:
        round->played_on = true;
        ct_check_naturals(rules, round);
        break;
    default:
        round->insured = action == CT_INSURE;
        ct_check_naturals(rules, round);
    }
}

/* ---- Settling ---- */

CT_INLINE ct_ticks ct_hand_net(const ct_blackjack *game, const ct_round *round, unsigned index) {
    if (round->surrendered)
        return -game->ticks_per_bet /
               (round->surrendered == CT_SURRENDERED_LATE && round->dealer_natural ? 1 : 2);
    if (round->natural)
        return round->dealer_natural ? 0 : game->natural_ticks;
    if (game->rules.original_bets_only && round->dealer_natural)
        return index ? 0 : -game->ticks_per_bet;
    ct_player_hand player = round->hands[index];
    int mine = (ct_busted(player.hand) | round->dealer_natural) ? -1 : player.hand.total;
    int theirs = ct_busted(round->dealer) ? 0 : round->dealer.total;
    return ((mine > theirs) - (mine < theirs)) * (1 + player.doubled) * game->ticks_per_bet;
}

CT_INLINE ct_ticks ct_insurance_pays(const ct_blackjack *game, bool dealer_natural) {
    return dealer_natural ? game->ticks_per_bet : -game->ticks_per_bet / 2;
}

CT_INLINE ct_ticks ct_insurance_net(const ct_blackjack *game, const ct_round *round) {
    return round->insured ? ct_insurance_pays(game, round->dealer_natural) : 0;
}

CT_INLINE ct_ticks ct_round_net(const ct_blackjack *game, const ct_round *round) {
    ct_ticks net = ct_insurance_net(game, round);
    for (unsigned hand = 0; hand <= round->splits; hand++)
        net += ct_hand_net(game, round, hand);
    return net;
}

#endif
