/* The AVX-512 kernel for games in which any five cards play. */
#include "poker/kernels/kernel.h"

#ifdef CT_X86
#include "poker/kernels/avx512/words_template.h"

#define NARROWER_KERNEL ct_any_five_avx2
#include "poker/kernels/vector/batch.h"

const ct_kernel ct_any_five_avx512 = {rank_hands, ct_rank_one_popcnt, rank_masks};
#endif
