/* Random deals with AVX2. */
#include "poker/solver/deal.h"

#ifdef CT_X86
#define TARGET CT_TARGET_AVX2
#define LANES 32
#define KERNEL ct_deal_block_avx2
#include "poker/solver/kernels/deal_template.h"
#endif
