/* Showdowns: every player's hand goes through the batch kernels, then each deal is settled. */
#include <string.h>

#include "error.h"
#include "poker/evaluator.h"
#include "sized.h"

enum { RUN_HANDS = 1024, MAX_BOARD = 5, WORD = 8 };

typedef struct deals {
    const uint8_t *boards;
    size_t board_size;
    const uint8_t *holes;
    size_t hole_size;
    size_t player_count;
    size_t count;
} deals;

/* Gives each player a copy of the board, a whole word at a time. */
static void repeat_boards(deals run, uint8_t *copies) {
    const uint8_t *board = run.boards, *end = board + run.count * run.board_size;
    for (; board < end; board += run.board_size) {
        uint64_t word = 0;
        if (end - board >= WORD)
            memcpy(&word, board, WORD);
        else
            for (size_t i = 0; i < run.board_size; i++)
                word |= (uint64_t)board[i] << 8 * i;
        for (size_t player = 0; player < run.player_count; player++, copies += run.board_size)
            memcpy(copies, &word, WORD);
    }
}

/* The set of players with the best rank, or none if a hand is invalid. */
CT_INLINE uint32_t winners_of(const uint16_t *ranks, size_t player_count) {
    int best = CT_RANK_INVALID, any = 0;
    for (size_t player = 0; player < player_count; player++) {
        best = ranks[player] < best ? ranks[player] : best;
        any |= ranks[player];
    }
    uint32_t winners = 0;
    for (size_t player = player_count; player-- > 0;)
        winners = 2 * winners + (ranks[player] == best);
    return any == CT_RANK_INVALID ? 0 : winners;
}

/* A repeated card carries in the sum of the cards' masks but not in their union. */
CT_INLINE bool all_differ(const ct_lookup *lookup, const uint8_t *cards, size_t count) {
    uint64_t sum = 0, seen = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        sum += lookup->cards[cards[i]][1];
        seen |= lookup->cards[cards[i]][1];
    }
    return sum == seen;
}

/* Ranking has checked each hand by itself, which leaves cards repeated between players. */
CT_INLINE bool settle_sized(const ct_lookup *lookup, const deals *run, size_t hole_size,
                            size_t player_count, uint16_t *ranks, uint32_t *winners) {
    const uint8_t *holes = run->holes;
    bool valid = true;
    for (size_t deal = 0, count = run->count; deal < count; deal++) {
        winners[deal] = winners_of(ranks, player_count);
        if (CT_UNLIKELY(!winners[deal] || !all_differ(lookup, holes, player_count * hole_size))) {
            winners[deal] = 0;
            for (size_t player = 0; player < player_count; player++)
                ranks[player] = CT_RANK_INVALID;
            valid = false;
        }
        holes += player_count * hole_size;
        ranks += player_count;
    }
    return valid;
}

/* The commonest shapes get loops of their own. */
static bool settle(const ct_lookup *lookup, const deals *run, uint16_t *ranks, uint32_t *winners) {
    if (run->hole_size != 2)
        return settle_sized(lookup, run, run->hole_size, run->player_count, ranks, winners);
    if (run->player_count != 2)
        return settle_sized(lookup, run, 2, run->player_count, ranks, winners);
    return settle_sized(lookup, run, 2, 2, ranks, winners);
}

ct_status ct_showdown_batch(const ct_evaluator *evaluator, const uint8_t *boards,
                            size_t cards_per_board, const uint8_t *holes, size_t cards_per_hole,
                            size_t player_count, size_t deal_count, uint16_t *ranks,
                            uint32_t *winners) {
    const ct_game_shape *shape = &evaluator->rules->shape;
    bool board_fits = cards_per_board == 0 ||
                      (cards_per_board >= shape->min_board && cards_per_board <= shape->max_board);
    /* An empty batch checks the counts alone. */
    if (player_count < 2 || player_count > CT_SHOWDOWN_MAX_PLAYERS || !board_fits ||
        ct_rank_deals(evaluator, NULL, cards_per_board, NULL, cards_per_hole, 0, NULL) != CT_OK)
        return CT_ERR_ARGUMENT;

    /* A multiple of 32 deals leaves the vector kernels no tail. */
    size_t run_deals = RUN_HANDS / player_count / 32 * 32;
    uint8_t copies[RUN_HANDS * MAX_BOARD + WORD];
    bool valid = true;
    for (size_t done = 0; done < deal_count; done += run_deals) {
        size_t first_hand = done * player_count;
        deals run = {NULL,
                     cards_per_board,
                     holes + first_hand * cards_per_hole,
                     cards_per_hole,
                     player_count,
                     deal_count - done < run_deals ? deal_count - done : run_deals};
        if (cards_per_board) {
            run.boards = boards + done * cards_per_board;
            repeat_boards(run, copies);
        }
        ct_rank_deals(evaluator, copies, cards_per_board, run.holes, cards_per_hole,
                      run.count * player_count, ranks + first_hand);
        valid &= settle(&evaluator->tables.lookup, &run, ranks + first_hand, winners + done);
    }
    return valid ? CT_OK : CT_ERR_INVALID_HAND;
}

ct_status ct_deal_settle(const ct_evaluator *evaluator, ct_deal *deal, ct_showdown *showdown,
                         ct_error *error) {
    ct_status status = ct_deal_arrange(evaluator->game, CT_DEAL_SHOWDOWN, deal, error);
    if (status == CT_OK)
        status = ct_cards_check(evaluator->game, deal->cards, deal->card_count, error);
    if (status != CT_OK)
        return status;
    ct_showdown settled = {0};
    const uint8_t *hole = deal->cards + deal->sizes[0];
    uint16_t best = CT_RANK_INVALID;
    for (size_t seat = 0; seat + 1 < deal->group_count; hole += deal->sizes[++seat]) {
        uint16_t *rank = &settled.ranks[seat];
        *rank = CT_RANK_INVALID;
        if (deal->sizes[seat + 1] == 0)
            continue;
        ct_rank_holes(evaluator, deal->cards, deal->sizes[0], hole, deal->sizes[seat + 1], 1, rank);
        if (*rank <= best)
            settled.winners = (*rank == best ? settled.winners : 0) | UINT32_C(1) << seat;
        best = *rank < best ? *rank : best;
    }
    return ct_sized_write(showdown, &settled, sizeof settled)
               ? CT_OK
               : CT_FAIL(error, CT_ERR_ARGUMENT, "the showdown has no size");
}
