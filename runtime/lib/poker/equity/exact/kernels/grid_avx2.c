/* The grid method with AVX2. */
#include "poker/equity/exact/kernels/grid.h"

#ifdef CT_X86
#define TARGET CT_TARGET_AVX2
#define LANES 32
#define KERNEL ct_grid_avx2
#include "poker/equity/exact/kernels/grid_template.h"
#endif
