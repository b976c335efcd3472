/* Deals a batch: the ranges' hands first, then random hands and boards from what is left.
 *
 * No deck is shuffled. Each card that is out is noted by its place among the cards that were then
 * left, and a place becomes a card by stepping over those notes, last first. That takes only
 * comparisons, so sixteen deals go in one vector. */
#include <string.h>

#include "poker/equity/sample/pooled.h"

typedef struct deck {
    ct_card_row places[CT_CARDS];
    unsigned out; /* how many cards are noted there */
    unsigned lowest_card;
} deck;

static void fill_row(ct_card_row *row, unsigned card) {
    memset(row->cards, (int)card, CT_BATCH);
}

void ct_batch_start(ct_batch *batch, const ct_spot *spot, unsigned board_count) {
    for (unsigned player = 0; player < spot->player_count; player++)
        for (size_t i = 0; spot->seats[player].count == 1 && i < spot->hole_count; i++)
            fill_row(&batch->holes[player][i], spot->seats[player].combos->cards[i]);
    for (unsigned board = 0; board < board_count; board++)
        for (size_t i = 0; i < spot->query->board_count; i++)
            fill_row(&batch->boards[board][spot->missing + i], spot->query->board[i]);
    for (size_t deal = 0; deal < CT_BATCH; deal++)
        batch->weights[deal] = 1;
}

/* Takes out the cards that are not free. From the top down, each one's place is its own number. */
static void start_deck(deck *cards, const ct_spot *spot) {
    cards->out = 0;
    cards->lowest_card = CT_SUITS * spot->evaluator->rules->lowest_rank;
    for (unsigned card = CT_CARDS, left = spot->free_count; card-- > cards->lowest_card;) {
        if (left > 0 && spot->free_cards[left - 1] == card)
            left--;
        else
            fill_row(&cards->places[cards->out++], card);
    }
}

/* A true comparison is -1. */
static void take_out(deck *cards, const ct_card_row *row) {
    ct_card_row place = *row;
    for (unsigned earlier = 0; earlier < cards->out; earlier++)
#pragma GCC unroll 4
        for (size_t i = 0; i < CT_ROW_VECTORS; i++)
            place.vectors[i] += place.vectors[i] > cards->places[earlier].vectors[i];
    cards->places[cards->out++] = place;
}

/* Lemire's method on 16 bits. A row with one number that would be uneven is drawn again. */
static void draw_places(ct_card_row *restrict row, uint16_t first, uint16_t count,
                        ct_random *restrict stream) {
    const uint16_t uneven = (uint16_t)(0x10000U % count);
    ct_random random = *stream;
    for (uint16_t again = 1; again;) {
        union {
            uint64_t words[CT_BATCH / 4];
            uint16_t numbers[CT_BATCH];
        } bits;
#pragma GCC unroll 16
        for (size_t i = 0; i < CT_BATCH / 4; i++)
            bits.words[i] = ct_random_next(&random);
        again = 0;
        for (size_t i = 0; i < CT_BATCH; i++) {
            row->cards[i] = (uint8_t)(first + (uint16_t)((uint32_t)bits.numbers[i] * count >> 16));
            again |= (uint16_t)(bits.numbers[i] * count) < uneven;
        }
    }
    *stream = random;
}

static void draw_row(deck *cards, ct_random *random, ct_card_row *row) {
    unsigned out = cards->out++;
    draw_places(&cards->places[out], (uint16_t)cards->lowest_card,
                (uint16_t)(CT_CARDS - cards->lowest_card - out), random);
    /* One is added throughout, which turns "at least" into the cheaper "above". */
    ct_card_vector drawn[CT_ROW_VECTORS];
#pragma GCC unroll 4
    for (size_t i = 0; i < CT_ROW_VECTORS; i++)
        drawn[i] = cards->places[out].vectors[i] + 1;
    while (out-- > 0) {
#pragma GCC unroll 4
        for (size_t i = 0; i < CT_ROW_VECTORS; i++)
            drawn[i] -= drawn[i] > cards->places[out].vectors[i];
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < CT_ROW_VECTORS; i++)
        row->vectors[i] = drawn[i] - 1;
}

static bool pick_in_turn(ct_batch *batch, const ct_dealer *dealer, ct_random *random,
                         ct_worker *worker, ct_picks *picks) {
    enum { DRAW_WORK = 1000 }; /* it only paces the polls for progress */
    for (size_t deal = 0; deal < CT_BATCH;) {
        batch->weights[deal] = ct_draw_in_turn(dealer, random, &picks[deal]);
        if (batch->weights[deal] > 0)
            deal++;
        else if (!ct_worker_continues(worker, DRAW_WORK))
            return false;
    }
    return true;
}

static bool deal_ranges(ct_batch *batch, const ct_dealer *dealer, ct_random *random,
                        ct_worker *worker, deck *cards) {
    ct_picks picks[2 * CT_BATCH];
    if (!dealer->in_turn) {
        for (size_t dealt = 0; dealt < CT_BATCH;)
            dealt += ct_draw_by_rejection(dealer->ranges, dealer->count, random, picks + dealt,
                                          dealer->fitting > 0.5 ? CT_BATCH - dealt : CT_BATCH);
    } else if (!pick_in_turn(batch, dealer, random, worker, picks)) {
        return false;
    }
    for (unsigned i = 0; i < dealer->count; i++) {
        const ct_joint_range joint = dealer->ranges[i];
        for (size_t member = 0; member < joint.size; member++) {
            ct_card_row *rows = batch->holes[joint.players[member]];
            for (size_t deal = 0; deal < CT_BATCH; deal++) {
                const uint8_t *hand =
                    &joint.cards[2 * (picks[deal].holdings[i] * (size_t)joint.size + member)];
                rows[0].cards[deal] = hand[0];
                rows[1].cards[deal] = hand[1];
            }
            take_out(cards, &rows[0]);
            take_out(cards, &rows[1]);
        }
    }
    return true;
}

bool ct_batch_deal(ct_batch *batch, const ct_spot *spot, const ct_dealer *dealer, ct_random *random,
                   ct_worker *worker) {
    deck cards;
    start_deck(&cards, spot);
    batch->weighted = dealer->in_turn;
    if (dealer->count && !deal_ranges(batch, dealer, random, worker, &cards))
        return false;
    if (dealer->pooled.count && !ct_pooled_deal(batch, dealer, random, worker))
        return false;
    for (unsigned place = 0; place < dealer->pooled.count; place++)
        for (size_t i = 0; i < spot->hole_count; i++)
            take_out(&cards, &batch->holes[dealer->pooled.players[place]][i]);
    for (unsigned player = 0; player < spot->player_count; player++)
        if (spot->seats[player].count > 1 && ct_seat_is_random(&spot->seats[player]))
            for (size_t i = 0; i < spot->hole_count; i++)
                draw_row(&cards, random, &batch->holes[player][i]);
    for (unsigned player = 0; player < spot->player_count; player++)
        for (size_t i = spot->hole_count - spot->seats[player].to_come; i < spot->hole_count; i++)
            draw_row(&cards, random, &batch->holes[player][i]);
    for (unsigned board = 0; board < batch->board_count; board++) {
        for (size_t i = 0; i < spot->missing; i++)
            draw_row(&cards, random, &batch->boards[board][i]);
        cards.out -= spot->missing;
    }
    return true;
}
