/* The grid method in whatever vectors every CPU of the architecture has. */
#include "poker/equity/exact/kernels/grid.h"

#define TARGET
#define LANES 16
#define KERNEL ct_grid_portable
#include "poker/equity/exact/kernels/grid_template.h"
