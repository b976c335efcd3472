/* The public ranking calls: they check the counts and hand the cards to a kernel. */
#include <string.h>

#include "poker/evaluator.h"
#include "poker/omaha/omaha.h"

static bool is_deal_size(const ct_rules *rules, size_t board_size, size_t hole_size) {
    if (rules->hole_cards_played)
        return board_size >= 3 && board_size <= 5 && hole_size >= rules->min_hole_cards &&
               hole_size <= rules->max_hole_cards;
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

/* Copies `count` records of `size` bytes to every `stride` bytes of `to`. Whole words move where
 * the source has them to spare, so up to 7 bytes after each copy are overwritten. */
static void spread(uint8_t *to, size_t stride, const uint8_t *from, size_t size, size_t count) {
    const uint8_t *end = from + size * count;
    for (; end - from >= 8; from += size, to += stride)
        memcpy(to, from, 8);
    for (; from < end; from += size, to += stride)
        memcpy(to, from, size);
}

/* Joins each board with its hole cards, a cache-sized run at a time. */
static bool rank_joined(const ct_evaluator *evaluator, const uint8_t *boards, size_t board_size,
                        const uint8_t *holes, size_t hole_size, size_t count, uint16_t *ranks) {
    enum { RUN = 512, APART = 16 };
    uint8_t apart[RUN * APART], joined[RUN * 7 + 8];
    size_t size = board_size + hole_size;
    bool valid = true;
    for (size_t done = 0; done < count; done += RUN) {
        ct_hands hands = {NULL, 0, joined, size, count - done < RUN ? count - done : RUN};
        spread(apart, APART, boards + done * board_size, board_size, hands.count);
        spread(apart + board_size, APART, holes + done * hole_size, hole_size, hands.count);
        for (size_t i = 0; i < hands.count; i++)
            memcpy(joined + i * size, apart + i * APART, 8);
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
