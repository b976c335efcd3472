/* The grid method with AVX-512. */
#include "poker/equity/exact/kernels/grid.h"

#ifdef CT_X86
#include <immintrin.h>

#define TARGET CT_TARGET_AVX512
#define LANES 64
#define KERNEL ct_grid_avx512
#include "poker/equity/exact/kernels/grid_template.h"
#endif
