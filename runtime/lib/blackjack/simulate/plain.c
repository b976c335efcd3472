#include "plain.h"

#include "blackjack/rules/strategy.h"

/* Where a round's cards come from. */
typedef struct source {
    ct_shoes *shoes;
    unsigned lane;
    int start, position;
    ct_discards *discards;
    int halves_from_discards;
} source;

/* After a reshuffle of the discards, only the cards on the table count as seen. */
CT_INLINE ct_cards_seen dealt_so_far(const source *from) {
    if (from->position <= from->shoes->size)
        return ct_seen_at(from->shoes, from->lane, from->position);
    ct_cards_seen all = ct_seen_at(from->shoes, from->lane, from->shoes->size);
    ct_cards_seen discarded = ct_seen_at(from->shoes, from->lane, from->start);
    return (ct_cards_seen){all.halves - discarded.halves + from->halves_from_discards,
                           from->position - from->start};
}

CT_INLINE unsigned draw(const ct_blackjack *game, source *from) {
    ct_shoes *shoes = from->shoes;
    int position = from->position++;
    if (__builtin_expect(position >= shoes->drawn, false)) {
        if (position == shoes->size)
            *from->discards = ct_discards_of(shoes, from->lane, from->start);
        if (position >= shoes->size) {
            unsigned card = ct_discards_draw(from->discards);
            from->halves_from_discards += game->tags.halves[card];
            return card;
        }
        ct_shoes_reach(shoes, position);
    }
    return shoes->cards[position][from->lane];
}

CT_INLINE void decide(const ct_blackjack *game, ct_round *round, const source *from) {
    ct_count_query query;
    if (game->indices.count)
        query = ct_count_query_at(game, round, dealt_so_far(from));
    ct_round_act(&game->rules, round, ct_decide(game, round, game->indices.count ? &query : NULL));
}

/* One loop over the phases would do, but a place for each lets the compiler and the branch
 * predictor know which comes next. */
ct_played ct_play_round(const ct_blackjack *game, ct_shoes *shoes, unsigned lane, int start) {
    ct_discards discards;
    source from = {shoes, lane, start, start, &discards, 0};
    ct_round round = {0};
#pragma GCC unroll 4
    for (ct_phase phase = CT_FIRST_CARD; phase <= CT_HOLE_CARD; phase++)
        if (round.phase == phase)
            ct_round_take(game, &round, phase, draw(game, &from));
    while (round.phase != CT_DEALER_CARD && round.phase != CT_ROUND_OVER) {
        if (round.phase != CT_PLAYER_CARD)
            decide(game, &round, &from);
        if (round.phase == CT_PLAYER_CARD)
            ct_round_take(game, &round, CT_PLAYER_CARD, draw(game, &from));
    }
    while (round.phase == CT_DEALER_CARD)
        ct_round_take(game, &round, CT_DEALER_CARD, draw(game, &from));
    return (ct_played){ct_round_net(game, &round), from.position};
}
