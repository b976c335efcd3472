/* Ranks a batch by table look-ups. A board is added up once for all the players, and a hand once
 * for all its boards. */
#include <string.h>

#include "poker/equity/sample/kernels/steps.h"

/* The halves of a ct_sum for each matchup, apart so that each is a plain indexed load. */
typedef struct sum_row {
    uint64_t keys[CT_BATCH];
    uint16_t suits[CT_BATCH * CT_SUITS];
} sum_row;

/* Added to a board's key, it sets a flush bit for a suit with three cards. */
#define TWO_OF_EACH_SUIT (UINT64_C(0x2222) << CT_SUIT_COUNTS_AT)

CT_INLINE void add_rows(const ct_lookup *lookup, ct_sum start, const ct_card_row *rows,
                        size_t count, sum_row *restrict sums) {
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

/* Lists the places in `suits` that have three or more cards. */
static size_t find_suited(const sum_row *boards, uint8_t *places) {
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
static void rank_board(const ct_spot *spot, const sum_row *holes, const ct_card_row *board,
                       ct_number_row *restrict ranks) {
    const ct_lookup *lookup = &spot->evaluator->tables.lookup;
    const ct_hash hash = lookup->by_count[7];
    sum_row boards;
    add_rows(lookup, CT_EMPTY_SUM + (ct_sum){TWO_OF_EACH_SUIT, 0}, board, CT_FULL_BOARD, &boards);
    uint8_t suited[CT_BATCH];
    size_t suited_count = find_suited(&boards, suited);
    for (unsigned player = 0; player < spot->player_count; player++) {
        const sum_row *own = &holes[player];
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

void ct_batch_rank_portable(const ct_batch *batch, const ct_spot *spot, ct_board_ranks *ranks) {
    sum_row holes[CT_SEATS];
    for (unsigned player = 0; player < spot->player_count; player++)
        add_rows(&spot->evaluator->tables.lookup, (ct_sum){0}, batch->holes[player], 2,
                 &holes[player]);
    for (unsigned board = 0; board < batch->board_count; board++)
        rank_board(spot, holes, batch->boards[board], ranks[board].players);
}
