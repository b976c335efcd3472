/* A batch's steps with AVX-512. */
#include "poker/equity/sample/kernels/steps.h"

#ifdef CT_X86
#define TARGET CT_TARGET_AVX512
#define LANES 64
#define KERNEL ct_batch_avx512
#define RANKER ct_batch_rank_avx512
#include "poker/equity/sample/kernels/steps_template.h"
#endif
