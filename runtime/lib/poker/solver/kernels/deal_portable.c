/* Random deals in whatever vectors every CPU of the architecture has. */
#define TARGET
#define LANES 16
#define KERNEL ct_deal_block_portable
#include "poker/solver/kernels/deal_template.h"
