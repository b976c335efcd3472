/* The AVX2 kernel for games in which any five cards play. */
#include "poker/kernels/kernel.h"

#ifdef CT_X86
#include "poker/kernels/avx2/words_template.h"

#define SCALAR_KERNEL ct_any_five_popcnt
#include "poker/kernels/vector/blocks.h"
#include "poker/kernels/vector/numbers.h"

#include "poker/kernels/vector/card_numbers.h"

#include "poker/kernels/vector/few_cards.h"

#include "poker/kernels/vector/card_batch.h"
#include "poker/kernels/vector/mask_batch.h"

const ct_kernel ct_any_five_avx2 = {rank_hands, ct_rank_one_bmi2, rank_masks};
#endif
