/* The includer must define:
 *   TARGET, LANES  as game/picks_template.h lists them
 *   KERNEL         the name of the ct_batch_kernel
 *   RANKER         the ct_batch_ranker that goes in it */
#include <string.h>

#include "poker/equity/sample/kernels/steps.h"
#include "poker/game/picks_template.h"

/* ---- Dealing, in parts of LANES matchups ---- */

/* The cards that are out of the deck, in one part. */
typedef struct dealt {
    bytes picks[CT_CARDS];
    size_t count, first_lane;
} dealt;

TARGET static void seed_deck(ct_batch_deck *deck) {
    for (size_t part = 0; part < CT_BATCH / LANES; part++) {
        streams started = start_streams(deck->seed, part * QUADS);
        memcpy(&deck->streams[part * 4 * QUADS], &started, sizeof started);
    }
}

/* From the top down, each card's pick is its own place in the whole deck. */
STEP void take_out_known(const ct_batch_deck *deck, dealt *out) {
    size_t count = 0;
    for (; count < deck->gone_count; count++)
        out->picks[count] = (bytes){0} + (int8_t)(deck->gone[count] - deck->lowest_card);
    for (size_t i = 0; i < deck->held_count; i++, count++) {
        bytes card;
        memcpy(&card, deck->held[i]->cards + out->first_lane, LANES);
        out->picks[count] = pick_of(card - (int8_t)deck->lowest_card, out->picks, count);
    }
    out->count = count;
}

enum { MOST_AT_ONCE = 5 };

/* Turns the next `count` picks into cards. Each is one long chain of steps, so several go side by
 * side. */
STEP void write_cards(dealt *out, size_t count, unsigned lowest_card, ct_card_row *const *rows) {
    const bytes *drawn = out->picks + out->count;
    bytes past_cards[MOST_AT_ONCE];
    UNROLL for (size_t i = 0; i < count; i++) {
        past_cards[i] = drawn[i] + 1;
        UNROLL for (size_t back = 1; back <= i; back++) past_cards[i] =
            put_back(past_cards[i], drawn[i - back]);
    }
    for (const bytes *earlier = drawn; earlier != out->picks; earlier--) {
        UNROLL for (size_t i = 0; i < count; i++) past_cards[i] =
            put_back(past_cards[i], earlier[-1]);
    }
    UNROLL for (size_t i = 0; i < count; i++) {
        bytes cards = past_cards[i] + (int8_t)(lowest_card - 1);
        memcpy(rows[i]->cards + out->first_lane, &cards, LANES);
    }
    out->count += count;
}

/* Deals `count` more cards to each lane. The batch's matchups are numbered from `first_deal`. */
TARGET static void deal_rows(const ct_batch_deck *deck, streams *random, uint64_t first_deal,
                             dealt *out, size_t count, ct_card_row *const *rows) {
    const unsigned lowest = deck->lowest_card;
    draw_picks(random, deck->seed, first_deal + out->first_lane,
               CT_CARDS - lowest - (unsigned)out->count, count, out->picks + out->count);
    for (; count >= MOST_AT_ONCE; count -= MOST_AT_ONCE, rows += MOST_AT_ONCE)
        write_cards(out, MOST_AT_ONCE, lowest, rows);
    for (; count >= 2; count -= 2, rows += 2)
        write_cards(out, 2, lowest, rows);
    if (count)
        write_cards(out, 1, lowest, rows);
}

STEP void deal_part(ct_batch *batch, size_t part) {
    ct_batch_deck *deck = &batch->deck;
    streams random;
    memcpy(&random, &deck->streams[part * 4 * QUADS], sizeof random);
    dealt out;
    out.first_lane = part * LANES;
    take_out_known(deck, &out);
    if (deck->open_count)
        deal_rows(deck, &random, deck->deals_drawn, &out, deck->open_count, deck->open);
    for (size_t board = 0; deck->missing && board < batch->board_count; board++) {
        ct_card_row *rows = batch->boards[board];
        deal_rows(deck, &random, deck->deals_drawn + (1 + board) * CT_BATCH, &out, deck->missing,
                  (ct_card_row *[]){rows, rows + 1, rows + 2, rows + 3, rows + 4});
        out.count -= deck->missing;
    }
    memcpy(&deck->streams[part * 4 * QUADS], &random, sizeof random);
}

TARGET static void deal_from_deck(ct_batch *batch) {
    for (size_t part = 0; part < CT_BATCH / LANES; part++)
        deal_part(batch, part);
    batch->deck.deals_drawn += (1 + batch->board_count) * CT_BATCH;
}

/* ---- Scoring, in parts of as many matchups as a vector has words ---- */

typedef int16_t signed_words __attribute__((vector_size(LANES)));
enum { WORDS = LANES / 2 };

STEP words load_words(const ct_number_row *row, size_t first) {
    words part;
    memcpy(&part, row->numbers + first, sizeof part);
    return part;
}

STEP void add_words(ct_number_row *row, size_t first, words more) {
    more += load_words(row, first);
    memcpy(row->numbers + first, &more, sizeof more);
}

/* Picks the winners as ct_leaders_add does. A true comparison is -1. */
STEP void share_pot(const ct_number_row *ranks, unsigned player_count, size_t first,
                    ct_winnings *won) {
    words best = load_words(&ranks[0], first), winners = {0}, share = {0};
    for (unsigned player = 1; player < player_count; player++) {
        words own = load_words(&ranks[player], first);
        best ^= (best ^ own) & (words)((signed_words)own < (signed_words)best);
    }
    for (unsigned player = 0; player < player_count; player++)
        winners -= (words)(load_words(&ranks[player], first) == best);
    for (unsigned count = 1; count <= player_count; count++)
        share |= (words)(winners == (uint16_t)count) & CT_POT_SHARES[count];
    words outcome = CT_ONE_TIE - ((words)(winners == 1) & (CT_ONE_TIE - 1));
    for (unsigned player = 0; player < player_count; player++) {
        words winning = (words)(load_words(&ranks[player], first) == best);
        add_words(&won[player].outcomes, first, winning & outcome);
        add_words(&won[player].shares, first, winning & share);
    }
}

TARGET static void share_pots(const ct_batch *batch, const ct_board_ranks *ranks,
                              unsigned player_count, ct_winnings *won) {
    memset(won, 0, player_count * sizeof *won);
    for (unsigned board = 0; board < batch->board_count; board++)
        for (size_t first = 0; first < CT_BATCH; first += WORDS)
            share_pot(ranks[board].players, player_count, first, won);
}

/* The compiler vectorises this. */
TARGET static ct_tally tally(const ct_winnings *won) {
    uint16_t wins = 0, ties = 0;
    uint32_t shares = 0;
    uint64_t squares = 0;
    for (size_t deal = 0; deal < CT_BATCH; deal++) {
        uint16_t share = won->shares.numbers[deal];
        wins += won->outcomes.numbers[deal] % CT_ONE_TIE;
        ties += won->outcomes.numbers[deal] / CT_ONE_TIE;
        shares += share;
        squares += (uint32_t)share * share;
    }
    return (ct_tally){wins, ties, shares, squares};
}

const ct_batch_kernel KERNEL = {seed_deck, deal_from_deck, RANKER, share_pots, tally};
