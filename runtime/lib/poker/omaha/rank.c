/* Gives a batch of Omaha hands to the vector kernel a run at a time, and the rest to the scalar
 * one. */
#include "poker/omaha/omaha.h"
#include "poker/omaha/vector.h"

bool ct_omaha_rank(const ct_evaluator *evaluator, const uint8_t *boards, size_t cards_per_board,
                   size_t board_stride, const uint8_t *holes, size_t cards_per_hole,
                   size_t hand_count, uint16_t *ranks) {
    ct_omaha_deals deals = {boards, cards_per_board, board_stride,
                            holes,  cards_per_hole,  hand_count};
    bool valid = true;
#ifdef CT_X86
    while (evaluator->cpu >= CT_CPU_AVX2 && deals.count >= CT_OMAHA_BLOCK) {
        ct_omaha_deals run = deals;
        run.count =
            deals.count < CT_OMAHA_RUN ? deals.count - deals.count % CT_OMAHA_BLOCK : CT_OMAHA_RUN;
        valid &= ct_omaha_rank_run(evaluator, &run, ranks);
        deals.boards += run.count * board_stride;
        deals.holes += run.count * cards_per_hole;
        deals.count -= run.count;
        ranks += run.count;
    }
#endif
    return ct_omaha_rank_scalar(evaluator, &deals, ranks) && valid;
}
