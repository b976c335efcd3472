/* Ranks a batch with AVX2. */
#include "poker/equity/sample/kernels/steps.h"

#ifdef CT_X86
#include "poker/kernels/avx2/words_template.h"

STEP bytes alternate_halves(bytes value) {
    return (bytes)_mm256_permute4x64_epi64((native)value, _MM_SHUFFLE(3, 1, 2, 0));
}

#define RANKER ct_batch_rank_avx2
#include "poker/equity/sample/kernels/rank_template.h"
#endif
