/* Ranking every player's hand on one of each matchup's boards. */
#include <string.h>

#include "poker/equity/batch.h"
#include "poker/omaha/omaha.h"

/* Added to a board's key, it sets a flush bit for a suit with three cards. */
#define TWO_OF_EACH_SUIT (UINT64_C(0x2222) << CT_SUIT_COUNTS_AT)

static void pack_rows(const ct_card_row *rows, size_t width, uint8_t *packed) {
    for (size_t i = 0; i < width; i++)
#pragma GCC unroll 8
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            packed[deal * width + i] = rows[i].cards[deal];
}

CT_INLINE void add_rows(const ct_lookup *lookup, ct_sum start, const ct_card_row *rows,
                        size_t count, ct_sum_row *restrict sums) {
#pragma GCC unroll 4
    for (size_t deal = 0; deal < CT_BATCH; deal++) {
        ct_sum sum = start;
#pragma GCC unroll 5
        for (size_t i = 0; i < count; i++)
            sum += lookup->cards[rows[i].cards[deal]];
        uint64_t mask = sum[1];
        sums->keys[deal] = sum[0];
        memcpy(&sums->suits[CT_SUITS * deal], &mask, sizeof mask);
    }
}

void ct_batch_ready_holes(const ct_batch *batch, const ct_spot *spot, ct_ready_holes *holes) {
    for (unsigned player = 0; player < spot->player_count; player++) {
        if (ct_spot_is_omaha(spot))
            pack_rows(batch->holes[player], spot->hole_count, holes->packed[player]);
        else
            add_rows(&spot->evaluator->tables.lookup, (ct_sum){0}, batch->holes[player], 2,
                     &holes->sums[player]);
    }
}

static void rank_omaha(const ct_spot *spot, const ct_ready_holes *holes, const ct_card_row *board,
                       ct_rank_row *ranks) {
    uint8_t boards[CT_BATCH * CT_FULL_BOARD];
    pack_rows(board, CT_FULL_BOARD, boards);
    for (unsigned player = 0; player < spot->player_count; player++)
        ct_omaha_rank(spot->evaluator, boards, CT_FULL_BOARD, CT_FULL_BOARD, holes->packed[player],
                      spot->hole_count, CT_BATCH, ranks[player].numbers);
}

/* Lists the places in `suits` that have three or more cards. */
static size_t find_suited(const ct_sum_row *boards, uint8_t *places) {
    size_t count = 0;
#pragma GCC unroll 8
    for (size_t deal = 0; deal < CT_BATCH; deal++) {
        places[count] = (uint8_t)deal;
        count += (boards->keys[deal] & CT_FLUSH_BITS) != 0;
    }
    for (size_t i = 0; i < count; i++) {
        unsigned bit = (unsigned)__builtin_ctzll(boards->keys[places[i]] & CT_FLUSH_BITS);
        places[i] = (uint8_t)(CT_SUITS * places[i] + (bit - CT_SUIT_COUNTS_AT) / 4);
    }
    return count;
}

/* Ranks every hand as if it had no flush, with no branch; then mends the boards that allow one. */
static void rank_any_five(const ct_spot *spot, const ct_ready_holes *holes,
                          const ct_card_row *board, ct_rank_row *restrict ranks) {
    const ct_lookup *lookup = &spot->evaluator->tables.lookup;
    const ct_hash hash = lookup->by_count[7];
    ct_sum_row boards;
    add_rows(lookup, CT_EMPTY_SUM + (ct_sum){TWO_OF_EACH_SUIT, 0}, board, CT_FULL_BOARD, &boards);
    uint8_t suited[CT_BATCH];
    size_t suited_count = find_suited(&boards, suited);
    for (unsigned player = 0; player < spot->player_count; player++) {
        const ct_sum_row *own = &holes->sums[player];
        uint16_t *row = ranks[player].numbers;
#pragma GCC unroll 64
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            row[deal] = ct_hash_rank(hash, boards.keys[deal] + own->keys[deal]);
        for (size_t i = 0; i < suited_count; i++) {
            size_t place = suited[i], deal = place / CT_SUITS;
            uint16_t flush = lookup->flushes[boards.suits[place] | own->suits[place]];
            row[deal] = flush < row[deal] ? flush : row[deal];
        }
    }
}

void ct_batch_rank(const ct_spot *spot, const ct_ready_holes *holes, const ct_card_row *board,
                   ct_rank_row *ranks) {
    (ct_spot_is_omaha(spot) ? rank_omaha : rank_any_five)(spot, holes, board, ranks);
}
