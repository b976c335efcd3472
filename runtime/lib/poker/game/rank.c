/* The public ranking calls: they check the counts and hand the cards to a kernel. */
#include <string.h>

#include "poker/evaluator.h"
#include "poker/omaha/omaha.h"

static bool is_deal_size(const ct_rules *rules, size_t board_size, size_t hole_size) {
    if (rules->shape.hole_cards_played)
        return board_size >= 3 && board_size <= 5 && hole_size >= rules->shape.min_hole &&
               hole_size <= rules->shape.max_hole;
    return board_size < 7 && hole_size >= 1 && hole_size <= 7 - board_size &&
           board_size + hole_size >= 5;
}

static ct_status status_of(bool all_valid) {
    return all_valid ? CT_OK : CT_ERR_INVALID_HAND;
}

uint16_t ct_rank(const ct_evaluator *evaluator, const uint8_t *cards, size_t card_count) {
    return evaluator->rank_one(&evaluator->tables, cards, card_count);
}

ct_status ct_rank_batch(const ct_evaluator *evaluator, const uint8_t *cards, size_t cards_per_hand,
                        size_t hand_count, uint16_t *ranks) {
    if (evaluator->omaha)
        return CT_ERR_UNSUPPORTED;
    return ct_rank_holes(evaluator, NULL, 0, cards, cards_per_hand, hand_count, ranks);
}

ct_status ct_rank_masks(const ct_evaluator *evaluator, const uint64_t *masks, size_t hand_count,
                        uint16_t *ranks) {
    if (evaluator->omaha)
        return CT_ERR_UNSUPPORTED;
    if (hand_count == 0)
        return CT_OK;
    return status_of(evaluator->kernel->rank_masks(&evaluator->tables, masks, hand_count, ranks));
}

ct_status ct_rank_holes(const ct_evaluator *evaluator, const uint8_t *board, size_t cards_per_board,
                        const uint8_t *holes, size_t cards_per_hole, size_t hand_count,
                        uint16_t *ranks) {
    if (!is_deal_size(evaluator->rules, cards_per_board, cards_per_hole))
        return CT_ERR_ARGUMENT;
    if (hand_count == 0)
        return CT_OK;
    if (evaluator->omaha)
        return status_of(ct_omaha_rank(evaluator, board, cards_per_board, 0, holes, cards_per_hole,
                                       hand_count, ranks));
    ct_hands hands = {board, cards_per_board, holes, cards_per_hole, hand_count};
    return status_of(evaluator->kernel->rank_cards(&evaluator->tables, &hands, ranks));
}

/* Packs each board with its hole cards. Whole words move while the inputs have them to spare, so
 * `to` needs 8 bytes of slack. `available` counts the hands from here to the inputs' end. */
static void join(uint8_t *to, const uint8_t *boards, size_t board_size, const uint8_t *holes,
                 size_t hole_size, size_t count, size_t available) {
    size_t size = board_size + hole_size, spare = available > 8 ? available - 8 : 0;
    const uint8_t *fast_end = to + size * (spare < count ? spare : count), *end = to + size * count;
    uint64_t above_board = UINT64_C(1) << 8 * board_size;
    for (; to < fast_end; to += size, boards += board_size, holes += hole_size) {
        uint64_t board, hole;
        memcpy(&board, boards, 8);
        memcpy(&hole, holes, 8);
        uint64_t hand = (board & (above_board - 1)) | hole * above_board;
        memcpy(to, &hand, 8);
    }
    for (; to < end; to += size, boards += board_size, holes += hole_size) {
        memcpy(to, boards, board_size);
        memcpy(to + board_size, holes, hole_size);
    }
}

static bool rank_joined(const ct_evaluator *evaluator, const uint8_t *boards, size_t board_size,
                        const uint8_t *holes, size_t hole_size, size_t count, uint16_t *ranks) {
    enum { RUN = 1024 };
    uint8_t joined[RUN * 7 + 8];
    bool valid = true;
    for (size_t done = 0; done < count; done += RUN) {
        size_t left = count - done;
        ct_hands hands = {NULL, 0, joined, board_size + hole_size, left < RUN ? left : RUN};
        join(joined, boards + done * board_size, board_size, holes + done * hole_size, hole_size,
             hands.count, left);
        valid &= evaluator->kernel->rank_cards(&evaluator->tables, &hands, ranks + done);
    }
    return valid;
}

ct_status ct_rank_deals(const ct_evaluator *evaluator, const uint8_t *boards,
                        size_t cards_per_board, const uint8_t *holes, size_t cards_per_hole,
                        size_t hand_count, uint16_t *ranks) {
    if (cards_per_board == 0 || hand_count == 0)
        return ct_rank_holes(evaluator, boards, cards_per_board, holes, cards_per_hole, hand_count,
                             ranks);
    if (!is_deal_size(evaluator->rules, cards_per_board, cards_per_hole))
        return CT_ERR_ARGUMENT;
    if (evaluator->omaha)
        return status_of(ct_omaha_rank(evaluator, boards, cards_per_board, cards_per_board, holes,
                                       cards_per_hole, hand_count, ranks));
    return status_of(
        rank_joined(evaluator, boards, cards_per_board, holes, cards_per_hole, hand_count, ranks));
}

ct_status ct_deal_rank(const ct_evaluator *evaluator, ct_deal *deal, uint16_t *rank,
                       ct_error *error) {
    *rank = CT_RANK_INVALID;
    ct_status status = ct_deal_arrange(evaluator->game, CT_DEAL_HAND, deal, error);
    if (status != CT_OK)
        return status;
    const uint8_t *hole = deal->cards + deal->sizes[0];
    if (deal->sizes[0] == 0)
        *rank = ct_rank(evaluator, hole, deal->sizes[1]);
    else
        ct_rank_holes(evaluator, deal->cards, deal->sizes[0], hole, deal->sizes[1], 1, rank);
    /* The kernel has checked the cards, so they are looked at again only to word the error. */
    return *rank != CT_RANK_INVALID
               ? CT_OK
               : ct_cards_check(evaluator->game, deal->cards, deal->card_count, error);
}
