/* A batch's steps with AVX2. */
#include "poker/equity/sample/kernels/steps.h"

#ifdef CT_X86
#define TARGET CT_TARGET_AVX2
#define LANES 32
#define KERNEL ct_batch_avx2
#define RANKER ct_batch_rank_avx2
#include "poker/equity/sample/kernels/steps_template.h"
#endif
