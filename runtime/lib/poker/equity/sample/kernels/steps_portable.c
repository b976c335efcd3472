/* A batch's steps in whatever vectors every CPU of the architecture has. */
#define TARGET
#define LANES 16
#define KERNEL ct_batch_portable
#define RANKER ct_batch_rank_portable
#include "poker/equity/sample/kernels/steps_template.h"
