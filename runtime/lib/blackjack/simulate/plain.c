#include "plain.h"

#include "blackjack/rules/strategy.h"

void ct_others_game(const ct_blackjack *game, ct_blackjack *others) {
    ct_blackjack_init(others, &game->rules, NULL);
}

/* Where a round's cards come from. */
typedef struct source {
    ct_shoes *shoes;
    unsigned lane;
    int start, position;
    ct_discards discards;
    int halves_from_discards;
} source;

/* After a reshuffle of the discards, only the cards on the table count as seen. */
static ct_cards_seen dealt_so_far(const source *from) {
    if (from->position <= from->shoes->size)
        return ct_seen_at(from->shoes, from->lane, from->position);
    ct_cards_seen all = ct_seen_at(from->shoes, from->lane, from->shoes->size);
    ct_cards_seen discarded = ct_seen_at(from->shoes, from->lane, from->start);
    return (ct_cards_seen){all.halves - discarded.halves + from->halves_from_discards,
                           from->position - from->start};
}

static unsigned draw(const ct_blackjack *game, source *from) {
    ct_shoes *shoes = from->shoes;
    int position = from->position++;
    if (position >= shoes->drawn) {
        if (position == shoes->size)
            from->discards = ct_discards_of(shoes, from->lane, from->start);
        if (position >= shoes->size) {
            unsigned card = ct_discards_draw(&from->discards);
            from->halves_from_discards += game->tags.halves[card];
            return card;
        }
        ct_shoes_reach(shoes, position);
    }
    return shoes->cards[position][from->lane];
}

/* Each seat has a round of its own, and the dealer's cards go to all that wait for them. */
typedef struct seat {
    const ct_blackjack *game;
    ct_round round;
} seat;

static void decide(seat *player, const source *from) {
    const ct_blackjack *game = player->game;
    ct_count_query query = ct_count_query_at(game, &player->round, dealt_so_far(from));
    ct_round_act(&game->rules, &player->round, ct_decide(game, &player->round, &query));
}

static void take(seat *player, unsigned card) {
    ct_round_take(player->game, &player->round, player->round.phase, card);
}

/* False if no seat waits for that card of the dealer's. */
static bool deal_to_dealer(const ct_blackjack *game, seat *seats, ct_phase phase, source *from) {
    int card = -1;
    for (seat *player = seats; player < seats + game->rules.seats; player++)
        if (player->round.phase == phase) {
            card = card < 0 ? (int)draw(game, from) : card;
            take(player, (unsigned)card);
        }
    return card >= 0;
}

ct_played ct_play_round(const ct_blackjack *game, const ct_blackjack *others, ct_shoes *shoes,
                        unsigned lane, int start) {
    source from = {.shoes = shoes, .lane = lane, .start = start, .position = start};
    seat seats[CT_MAX_SEATS] = {0};
    seat *end = seats + game->rules.seats, *own = end - game->rules.hands;
    for (seat *player = seats; player < end; player++) {
        player->game = player < own ? others : game;
        take(player, draw(game, &from));
    }
    deal_to_dealer(game, seats, CT_UP_CARD, &from);
    for (seat *player = seats; player < end; player++)
        take(player, draw(game, &from));
    deal_to_dealer(game, seats, CT_HOLE_CARD, &from);
    for (seat *player = seats; player < end; player++)
        while (player->round.phase == CT_INSURANCE_DECISION ||
               player->round.phase == CT_SURRENDER_DECISION)
            decide(player, &from);
    for (seat *player = seats; player < end; player++)
        while (player->round.phase == CT_PLAY_DECISION || player->round.phase == CT_PLAYER_CARD) {
            if (player->round.phase == CT_PLAY_DECISION)
                decide(player, &from);
            else
                take(player, draw(game, &from));
        }
    while (deal_to_dealer(game, seats, CT_DEALER_CARD, &from))
        continue;
    ct_ticks ticks = 0;
    for (seat *player = own; player < end; player++)
        ticks += ct_round_net(game, &player->round);
    return (ct_played){ticks, from.position};
}
