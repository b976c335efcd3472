/* The NEON kernel for games in which any five cards play. */
#include "poker/kernels/kernel.h"

#ifdef CT_ARM
#include "poker/kernels/neon/words_template.h"

#define SCALAR_KERNEL ct_any_five_portable
#include "poker/kernels/vector/blocks.h"
#include "poker/kernels/vector/numbers.h"

#include "poker/kernels/vector/card_numbers.h"

#include "poker/kernels/vector/few_cards.h"

#include "poker/kernels/vector/card_batch.h"
#include "poker/kernels/vector/mask_batch.h"

const ct_kernel ct_any_five_neon = {.rank_hands = rank_hands, .rank_masks = rank_masks};
#endif
