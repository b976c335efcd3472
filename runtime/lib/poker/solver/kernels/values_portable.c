/* Board values in whatever vectors every CPU of the architecture has. */
#define TARGET
#define LANES 16
#define KERNEL ct_board_portable
#include "poker/solver/kernels/values_template.h"
