/* The public ranking calls: they check the counts and hand the cards to a kernel. */
#include "poker/evaluator.h"

static bool is_deal_size(const ct_rules *rules, size_t board_size, size_t hole_size) {
    if (rules->shape.hole_cards_played)
        return board_size >= 3 && board_size <= 5 && hole_size >= rules->shape.min_hole &&
               hole_size <= rules->shape.max_hole;
    size_t most = rules->shape.max_hand;
    return board_size < most && hole_size >= 1 && hole_size <= most - board_size &&
           board_size + hole_size >= rules->shape.min_hand;
}

static ct_status status_of(bool all_valid) {
    return all_valid ? CT_OK : CT_ERR_INVALID_HAND;
}

uint16_t ct_rank(const ct_evaluator *evaluator, const uint8_t *cards, size_t card_count) {
    return evaluator->kernel.rank_one(&evaluator->tables, cards, card_count);
}

CT_INLINE ct_status rank_hands(const ct_evaluator *evaluator, ct_hands hands, uint16_t *ranks) {
    if (!is_deal_size(evaluator->rules, hands.board_size, hands.hole_size))
        return CT_ERR_ARGUMENT;
    return status_of(hands.count == 0 ||
                     evaluator->kernel.rank_hands(&evaluator->tables, &hands, ranks));
}

ct_status ct_rank_batch(const ct_evaluator *evaluator, const uint8_t *cards, size_t cards_per_hand,
                        size_t hand_count, uint16_t *ranks) {
    if (!evaluator->rules->shape.max_hand)
        return CT_ERR_UNSUPPORTED;
    return rank_hands(evaluator, (ct_hands){NULL, 0, 0, cards, cards_per_hand, hand_count}, ranks);
}

ct_status ct_rank_masks(const ct_evaluator *evaluator, const uint64_t *masks, size_t hand_count,
                        uint16_t *ranks) {
    if (!evaluator->kernel.rank_masks)
        return CT_ERR_UNSUPPORTED;
    return status_of(hand_count == 0 ||
                     evaluator->kernel.rank_masks(&evaluator->tables, masks, hand_count, ranks));
}

ct_status ct_rank_holes(const ct_evaluator *evaluator, const uint8_t *board, size_t cards_per_board,
                        const uint8_t *holes, size_t cards_per_hole, size_t hand_count,
                        uint16_t *ranks) {
    ct_hands hands = {board, cards_per_board, 0, holes, cards_per_hole, hand_count};
    return rank_hands(evaluator, hands, ranks);
}

ct_status ct_rank_deals(const ct_evaluator *evaluator, const uint8_t *boards,
                        size_t cards_per_board, const uint8_t *holes, size_t cards_per_hole,
                        size_t hand_count, uint16_t *ranks) {
    ct_hands hands = {boards, cards_per_board, cards_per_board, holes, cards_per_hole, hand_count};
    return rank_hands(evaluator, hands, ranks);
}

ct_status ct_rank_split(const ct_evaluator *evaluator, const uint8_t *boards,
                        size_t cards_per_board, size_t board_count, const uint8_t *holes,
                        size_t cards_per_hole, size_t hand_count, uint16_t *ranks, uint16_t *lows) {
    if (!evaluator->split_kernel)
        return CT_ERR_UNSUPPORTED;
    if (!is_deal_size(evaluator->rules, cards_per_board, cards_per_hole) ||
        (cards_per_board && board_count != 1 && board_count != hand_count))
        return CT_ERR_ARGUMENT;
    size_t stride = board_count == 1 ? 0 : cards_per_board;
    ct_hands hands = {boards, cards_per_board, stride, holes, cards_per_hole, hand_count};
    return status_of(hand_count == 0 ||
                     evaluator->split_kernel(evaluator->kernel.rank_hands, &evaluator->tables,
                                             &hands, ranks, lows));
}

ct_status ct_rank_split_masks(const ct_evaluator *evaluator, const uint64_t *masks,
                              size_t hand_count, uint16_t *ranks, uint16_t *lows) {
    if (!evaluator->split_kernel || !evaluator->kernel.rank_masks)
        return CT_ERR_UNSUPPORTED;
    ct_status status = ct_rank_masks(evaluator, masks, hand_count, ranks);
    const uint8_t *by_set = evaluator->tables.lows.by_set;
    for (size_t i = 0; i < hand_count; i++)
        lows[i] =
            ranks[i] == CT_RANK_INVALID ? CT_RANK_INVALID : by_set[ct_low_set_of_mask(masks[i])];
    return status;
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
