/* Picks the kernel for a batch of Omaha hands. */
#include "poker/omaha/kernel.h"
#include "poker/omaha/omaha.h"

bool ct_omaha_rank(const ct_evaluator *evaluator, const uint8_t *boards, size_t cards_per_board,
                   size_t board_stride, const uint8_t *holes, size_t cards_per_hole,
                   size_t hand_count, uint16_t *ranks) {
    ct_omaha_deals deals = {boards, cards_per_board, board_stride,
                            holes,  cards_per_hole,  hand_count};
    return ct_omaha_rank_scalar(evaluator, &deals, ranks);
}
