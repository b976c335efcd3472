/* What every ranking kernel provides. */
#ifndef CT_KERNEL_H
#define CT_KERNEL_H

#include "poker/sum.h"

typedef struct ct_kernel_tables {
    ct_lookup lookup;
} ct_kernel_tables;

typedef struct ct_kernel ct_kernel;

#endif
