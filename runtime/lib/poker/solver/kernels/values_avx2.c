/* Board values with AVX2. */
#include "poker/solver/board.h"

#ifdef CT_X86
#define TARGET CT_TARGET_AVX2
#define LANES 32
#define KERNEL ct_board_avx2
#include "poker/solver/kernels/values_template.h"
#endif
