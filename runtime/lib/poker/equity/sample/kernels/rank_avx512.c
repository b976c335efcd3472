/* Ranks a batch with AVX-512. */
#include "poker/equity/sample/kernels/steps.h"

#ifdef CT_X86
#include "poker/kernels/avx512/words_template.h"

STEP bytes alternate_halves(bytes value) {
    return (bytes)_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 4, 1, 5, 2, 6, 3, 7),
                                           (native)value);
}

#define RANKER ct_batch_rank_avx512
#include "poker/equity/sample/kernels/rank_template.h"
#endif
