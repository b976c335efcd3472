/* One evaluator for each kernel that this CPU has. */
#ifndef KERNELS_H
#define KERNELS_H

#include <cardtable.h>

/* Ends with NULL. The evaluators last as long as the program. */
ct_evaluator *const *every_kernel(ct_game game);

#endif
