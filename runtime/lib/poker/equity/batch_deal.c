/* Dealing a batch: the ranges' hands first, then random hands and boards from what is left. */
#include <string.h>

#include "poker/equity/batch.h"

void ct_batch_start(ct_batch *batch, const ct_spot *spot, unsigned board_count) {
    for (size_t deal = 0; deal < CT_BATCH; deal++) {
        for (unsigned player = 0; player < spot->player_count; player++)
            if (spot->seats[player].count == 1)
                memcpy(&batch->holes[player][deal * spot->hole_count],
                       spot->seats[player].combos->cards, spot->hole_count);
        for (unsigned board = 0; board < board_count; board++)
            for (size_t i = 0; i < spot->query->board_count; i++)
                batch->boards[board][deal * CT_FULL_BOARD + spot->missing + i] =
                    spot->query->board[i];
        batch->weights[deal] = 1;
    }
    /* A short batch is scored in whole vectors. */
    memset(batch->ranks, 0, board_count * sizeof *batch->ranks);
}

/* Draws up to six cards with one random word, and swaps them behind the `left` that remain. Their
 * chances are even to within one part in 2^29, which no allowed number of samples can show. */
CT_INLINE void draw_cards(ct_deck *deck, size_t *left, ct_random *random, uint8_t *cards,
                          unsigned count) {
    uint64_t word = ct_random_next(random);
#pragma GCC unroll 6
    for (unsigned i = 0; i < count; i++) {
        size_t place = ct_take_below(&word, *left);
        uint8_t card = cards[i] = deck->cards[place];
        deck->cards[place] = deck->cards[--*left];
        deck->cards[*left] = card;
    }
}

CT_INLINE void remove_card(ct_deck *deck, ct_deck *places, size_t *left, uint8_t card) {
    uint8_t place = places->cards[card], last = deck->cards[--*left];
    deck->cards[place] = last;
    places->cards[last] = place;
}

CT_INLINE bool draw_ranges(const ct_dealer *dealer, ct_random *random, ct_worker *worker,
                           const ct_combo **hands, double *weight) {
    if (!dealer->in_turn) {
        while (!ct_deal_independently(dealer, random, hands))
            continue;
        return true;
    }
    ct_random shared = *random; /* keeps the caller's in registers */
    for (unsigned failures = 0; (*weight = ct_deal_in_turn(dealer, &shared, hands)) == 0; failures++)
        if (failures > 1000 && !ct_worker_continues(worker, 1000))
            return false;
    *random = shared;
    return true;
}

CT_INLINE bool deal_sized(ct_batch *batch, const ct_spot *spot, const ct_dealer *dealer,
                          ct_random *stream, ct_worker *worker, unsigned hole_count,
                          unsigned missing) {
    ct_deck full = {{0}}, full_places = {{0}};
    for (uint8_t place = 0; place < spot->free_count; place++)
        full_places.cards[full.cards[place] = spot->free_cards[place]] = place;
    uint8_t *random_holes[CT_SEATS];
    unsigned random_count = 0;
    for (unsigned player = 0; player < spot->player_count; player++)
        if (spot->seats[player].count > 1 && ct_seat_is_random(&spot->seats[player]))
            random_holes[random_count++] = batch->holes[player];

    ct_random random = *stream;
    const unsigned board_count = batch->board_count, drawn_count = dealer->count;
    for (size_t deal = 0, count = batch->count; deal < count; deal++) {
        ct_deck deck = full, places = full_places;
        size_t left = spot->free_count;
        const ct_combo *hands[CT_SEATS];
        if (!draw_ranges(dealer, &random, worker, hands, &batch->weights[deal]))
            return false;
        for (unsigned i = 0; i < drawn_count; i++) {
            memcpy(&batch->holes[dealer->seats[i].player][2 * deal], hands[i]->cards, 2);
            remove_card(&deck, &places, &left, hands[i]->cards[0]);
            remove_card(&deck, &places, &left, hands[i]->cards[1]);
        }
        for (unsigned i = 0; i < random_count; i++)
            draw_cards(&deck, &left, &random, random_holes[i] + deal * hole_count, hole_count);

        /* Boards share no card while the deck lasts, so that their luck partly cancels. */
        for (unsigned board = 0; missing && board < board_count; board++) {
            if (left < missing)
                left = spot->spare;
            draw_cards(&deck, &left, &random, &batch->boards[board][deal * CT_FULL_BOARD], missing);
        }
    }
    *stream = random;
    return true;
}

bool ct_batch_deal(ct_batch *batch, const ct_spot *spot, const ct_dealer *dealer, ct_random *random,
                   ct_worker *worker) {
    /* Constant sizes let the usual cases unroll. */
    if (spot->hole_count == 2 && spot->missing == CT_FULL_BOARD)
        return deal_sized(batch, spot, dealer, random, worker, 2, CT_FULL_BOARD);
    if (spot->hole_count == 2)
        return deal_sized(batch, spot, dealer, random, worker, 2, spot->missing);
    return deal_sized(batch, spot, dealer, random, worker, spot->hole_count, spot->missing);
}
