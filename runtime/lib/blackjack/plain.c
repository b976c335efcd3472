#include "plain.h"

#include "strategy.h"

/* Where a round's cards come from. */
typedef struct source {
    ct_shoes *shoes;
    unsigned lane;
    int start, position;
    ct_sight dealt;
    ct_pile discards;
} source;

/* After the reshuffle, only the cards on the table count as seen. */
static unsigned draw_discard(source *from) {
    if (from->position == from->shoes->size) {
        ct_sight forgotten = ct_sight_at(from->shoes, from->lane, from->start);
        from->dealt.halves -= forgotten.halves;
        from->dealt.cards -= forgotten.cards;
        from->discards = ct_pile_of(from->shoes, from->lane, from->start);
    }
    return ct_pile_draw(&from->discards);
}

CT_INLINE unsigned draw(const ct_blackjack *game, source *from) {
    unsigned card;
    if (from->position < from->shoes->size) {
        ct_shoes_reach(from->shoes, from->position);
        card = from->shoes->cards[from->position][from->lane];
    } else {
        card = draw_discard(from);
    }
    from->position++;
    from->dealt.cards++;
    from->dealt.halves += game->tags.halves[card];
    return card;
}

ct_played ct_play_round(const ct_blackjack *game, ct_shoes *shoes, unsigned lane, int start) {
    source from = {shoes, lane, start, start, .dealt = ct_sight_at(shoes, lane, start)};
    ct_round round = {0};
    while (round.phase != CT_ROUND_OVER) {
        if (ct_wants_card(&round)) {
            ct_round_take(game, &round, draw(game, &from));
        } else {
            ct_probe probe = ct_probe_at(game, &round, from.dealt);
            ct_round_act(&game->rules, &round, ct_decide(game, &round, &probe));
        }
    }
    return (ct_played){ct_round_net(game, &round), from.position};
}
