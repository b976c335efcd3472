/* Random deals with AVX-512. */
#include "poker/solver/deal.h"

#ifdef CT_X86
#define TARGET CT_TARGET_AVX512
#define LANES 64
#define KERNEL ct_deal_block_avx512
#include "poker/solver/kernels/deal_template.h"
#endif
