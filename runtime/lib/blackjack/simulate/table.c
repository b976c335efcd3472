#include "table.h"

#include <stdlib.h>

enum { GAVE_UP = -1 };

ct_table *ct_table_build(const ct_blackjack *game) {
    ct_table *table = calloc(1, sizeof *table);
    if (!table)
        return NULL;
    table->game = game;
    ct_others_game(game, &table->others_game);
    ct_seat_machine_fill(&table->own, game);
    if (game->rules.seats > game->rules.hands)
        ct_seat_machine_fill(&table->others, &table->others_game);
    ct_dealer_moves_fill(table->dealer_moves, game->rules.h17);
    if (game->counting)
        ct_count_table_fill(&table->counts, game);
    return table;
}

/* A round in play. It may read past the cards that are drawn, which its end then shows. */
typedef struct deal {
    const ct_table *table;
    const ct_shoes *shoes;
    size_t lane, start, next;
    size_t seats;
    unsigned up;
    unsigned needs; /* of the dealer */
    unsigned own_count;
    const ct_finished_hand *own[CT_MAX_OWN_HANDS * CT_MAX_SPLIT_HANDS];
} deal;

CT_INLINE unsigned card_at(const deal *round, size_t position) {
    return round->shoes->cards[position][round->lane];
}

CT_INLINE int tenths_seen(const deal *round) {
    const ct_shoes *shoes = round->shoes;
    int position = (int)round->next < shoes->size ? (int)round->next : shoes->size;
    ct_cards_seen dealt = ct_seen_at(shoes, (unsigned)round->lane, position);
    unsigned hole = card_at(round, round->start + 2 * round->seats + 1);
    return ct_tenths_at(&round->table->counts, ct_without_hole(round->table->game, dealt, hole));
}

CT_INLINE unsigned answer(const deal *round, const ct_seat_machine *machine, unsigned move) {
    const ct_question *question = &machine->questions[(move - CT_SEAT_QUESTION) / CT_ROW];
    return question->moves[tenths_seen(round) >= question->tenths];
}

/* Plays until the hand finishes or splits. Few hands take more than two cards, so offering two at a
 * time leaves a branch that is easy to predict. */
CT_INLINE unsigned play_hand(deal *round, const ct_seat_machine *machine, unsigned move) {
    for (;;) {
        unsigned between = machine->moves[move + card_at(round, round->next)];
        unsigned taken = (move >= CT_SEAT_WANTS_CARD) + (between >= CT_SEAT_WANTS_CARD);
        move = machine->moves[between + card_at(round, round->next + 1)];
        round->next += taken;
        if (!CT_UNLIKELY(move >= CT_SEAT_QUESTION))
            return move;
        if (move < CT_SEAT_WANTS_CARD)
            move = answer(round, machine, move);
    }
}

CT_INLINE void keep(deal *round, const ct_seat_machine *machine, unsigned move, bool own) {
    const ct_finished_hand *hand = &machine->finished[move / CT_ROW];
    round->needs |= hand->needs;
    if (own)
        round->own[round->own_count++] = hand;
}

CT_INLINE bool play_splits(deal *round, const ct_seat_machine *machine, unsigned first, bool own) {
    unsigned most = round->table->game->rules.max_hands;
    for (unsigned hands = 2, played = 0; played < hands;) {
        unsigned rows = hands < most ? CT_SPLIT_ROWS : CT_LAST_SPLIT_ROWS;
        unsigned move = play_hand(round, machine, ct_seat_move(round->up, rows + first));
        if (move == CT_SEAT_GIVES_UP || (int)round->next > round->shoes->size)
            return false;
        if (move == CT_SEAT_SPLITS) {
            hands++;
        } else {
            keep(round, machine, move, own);
            played++;
        }
    }
    return true;
}

CT_INLINE unsigned first_move(const deal *round, const ct_seat_machine *machine, size_t seat,
                              unsigned rows) {
    unsigned first = card_at(round, round->start + seat);
    return machine->moves[ct_seat_move(round->up, rows + first) +
                          card_at(round, round->start + round->seats + 1 + seat)];
}

CT_INLINE bool play_seat(deal *round, size_t seat, bool own) {
    const ct_seat_machine *machine = own ? &round->table->own : &round->table->others;
    unsigned move = play_hand(round, machine, first_move(round, machine, seat, CT_OPENING_ROWS));
    if (CT_UNLIKELY(move >= CT_SEAT_SPLITS))
        return move == CT_SEAT_SPLITS &&
               play_splits(round, machine, card_at(round, round->start + seat), own);
    keep(round, machine, move, own);
    return true;
}

/* Finishes the seats that surrender early, or all of them if the dealer has a natural, and sets
 * their bits. */
CT_INLINE bool peek(deal *round, size_t others, bool natural, unsigned *finished) {
    for (size_t seat = 0; seat < round->seats; seat++) {
        const ct_seat_machine *machine = seat < others ? &round->table->others : &round->table->own;
        unsigned move = first_move(round, machine, seat, CT_BEFORE_PEEK_ROWS);
        while (move >= CT_SEAT_QUESTION)
            move = answer(round, machine, move);
        if (move == CT_SEAT_GIVES_UP)
            return false;
        if (natural || machine->finished[move / CT_ROW].surrendered) {
            keep(round, machine, move, seat >= others);
            *finished |= 1U << seat;
        }
    }
    return true;
}

CT_INLINE bool insures(const deal *round) {
    const ct_indices *indices = &round->table->game->indices;
    if (!ct_has_index(indices, CT_INSURANCE_PLACE) || round->up != CT_ACE_VALUE)
        return false;
    ct_index_play play = indices->plays[indices->first[CT_INSURANCE_PLACE]];
    return (tenths_seen(round) >= play.tenths) != play.below;
}

/* Gives the dealer's result. Where no hand needs the total, any result but a natural will do. */
CT_INLINE unsigned play_dealer(deal *round, unsigned move) {
    enum { WANTS_CARD = CT_DEALER_RESULTS * CT_ROW, OFFERED = 3 };
    const uint16_t *moves = round->table->dealer_moves;
    if (round->needs == CT_NEEDS_SECOND_CARD)
        move = moves[move + card_at(round, round->next++)];
    move &= -(unsigned)((round->needs >= CT_NEEDS_TOTAL) | (move < WANTS_CARD));
    do {
        size_t from = round->next;
#pragma GCC unroll 3
        for (size_t card = 0; card < OFFERED; card++) {
            round->next += move >= WANTS_CARD;
            move = moves[move + card_at(round, from + card)];
        }
    } while (CT_UNLIKELY(move >= WANTS_CARD));
    return move / CT_ROW;
}

CT_INLINE ct_played play(const ct_table *table, const ct_shoes *shoes, unsigned lane, int start,
                         size_t seats, size_t hands) {
    const ct_blackjack *game = table->game;
    deal round;
    round.table = table;
    round.shoes = shoes;
    round.lane = lane;
    round.start = (size_t)start;
    round.seats = seats;
    round.next = round.start + 2 * seats + 1;
    round.up = card_at(&round, round.start + seats);
    round.needs = round.own_count = 0;

    bool has_hole = !game->rules.no_hole_card;
    unsigned dealer = (CT_DEALER_UP_ROWS + round.up) * CT_ROW;
    if (has_hole)
        dealer = table->dealer_moves[dealer + card_at(&round, round.next++)];
    bool insured = insures(&round), natural = dealer == CT_DEALER_NATURAL * CT_ROW;
    if (!has_hole && insured)
        round.needs = CT_NEEDS_SECOND_CARD;

    size_t others = seats - hands;
    unsigned finished = 0;
    bool asks = game->rules.early_surrender && ct_asks_before_peek(&game->rules, round.up);
    if (CT_UNLIKELY(natural || asks) && !peek(&round, others, natural, &finished))
        return (ct_played){.end = GAVE_UP};
    for (size_t seat = 0; seat < others; seat++)
        if (!(finished >> seat & 1) && !play_seat(&round, seat, false))
            return (ct_played){.end = GAVE_UP};
    for (size_t seat = others; seat < seats; seat++)
        if (!(finished >> seat & 1) && !play_seat(&round, seat, true))
            return (ct_played){.end = GAVE_UP};

    unsigned result = play_dealer(&round, dealer);
    ct_ticks ticks = (int)(insured * hands) * ct_insurance_pays(game, result == CT_DEALER_NATURAL);
    for (unsigned hand = 0; hand < round.own_count; hand++)
        ticks += round.own[hand]->ticks[result];
    return (ct_played){ticks, (int)round.next};
}

ct_played ct_table_play(const ct_table *table, ct_shoes *shoes, unsigned lane, int start) {
    const ct_blackjack_rules *rules = &table->game->rules;
    for (;;) {
        ct_played played = rules->seats == 1
                               ? play(table, shoes, lane, start, 1, 1)
                               : play(table, shoes, lane, start, rules->seats, rules->hands);
        if (!CT_UNLIKELY((unsigned)played.end > (unsigned)shoes->drawn))
            return played;
        if (played.end == GAVE_UP || shoes->drawn == shoes->size)
            return ct_play_round(table->game, &table->others_game, shoes, lane, start);
        ct_shoes_reach(shoes, (played.end < shoes->size ? played.end : shoes->size) - 1);
    }
}
