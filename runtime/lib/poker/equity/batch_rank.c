/* Ranking every player's hand on one of each matchup's boards. */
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

CT_INLINE ct_sum add_rows(const ct_lookup *lookup, ct_sum sum, const ct_card_row *rows, size_t count,
                          size_t deal) {
#pragma GCC unroll 5
    for (size_t i = 0; i < count; i++)
        sum += lookup->cards[rows[i].cards[deal]];
    return sum;
}

void ct_batch_ready_holes(const ct_batch *batch, const ct_spot *spot, ct_ready_holes *holes) {
    const ct_lookup *lookup = &spot->evaluator->tables.lookup;
    for (unsigned player = 0; player < spot->player_count; player++) {
        if (ct_spot_is_omaha(spot)) {
            pack_rows(batch->holes[player], spot->hole_count, holes->packed[player]);
            continue;
        }
#pragma GCC unroll 4
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            holes->sums[player][deal] = add_rows(lookup, (ct_sum){0}, batch->holes[player], 2, deal);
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

/* Ranks every hand as if it had no flush, with no branch; then mends the boards that allow one. */
static void rank_any_five(const ct_spot *spot, const ct_ready_holes *holes, const ct_card_row *board,
                          ct_rank_row *ranks) {
    const ct_lookup *lookup = &spot->evaluator->tables.lookup;
    const ct_hash hash = lookup->by_count[7];
    const unsigned player_count = spot->player_count;
    ct_sum sums[CT_BATCH];
    uint8_t suited[CT_BATCH];
    size_t suited_count = 0;
#pragma GCC unroll 2
    for (size_t deal = 0; deal < CT_BATCH; deal++) {
        ct_sum sum = sums[deal] = add_rows(lookup, CT_EMPTY_SUM + (ct_sum){TWO_OF_EACH_SUIT, 0},
                                           board, CT_FULL_BOARD, deal);
        suited[suited_count] = (uint8_t)deal;
        suited_count += (sum[0] & CT_FLUSH_BITS) != 0;
    }
    for (unsigned player = 0; player < player_count; player++)
#pragma GCC unroll 8
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            ranks[player].numbers[deal] =
                ct_hash_rank(hash, sums[deal][0] + holes->sums[player][deal][0]);
    for (size_t i = 0; i < suited_count; i++) {
        size_t deal = suited[i];
        ct_sum sum = sums[deal];
        unsigned suit = ((unsigned)__builtin_ctzll(sum[0] & CT_FLUSH_BITS) - CT_SUIT_COUNTS_AT) / 4;
        const uint16_t *flushes = lookup->flushes + ct_suit_ranks(sum[1], suit);
        for (unsigned player = 0; player < player_count; player++) {
            uint16_t flush = flushes[ct_suit_ranks(holes->sums[player][deal][1], suit)];
            uint16_t *rank = &ranks[player].numbers[deal];
            *rank = flush < *rank ? flush : *rank;
        }
    }
}

void ct_batch_rank(const ct_spot *spot, const ct_ready_holes *holes, const ct_card_row *board,
                   ct_rank_row *ranks) {
    (ct_spot_is_omaha(spot) ? rank_omaha : rank_any_five)(spot, holes, board, ranks);
}
