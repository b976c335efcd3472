/* Random deals, and the kernels that make them.
 *
 * A deal is drawn as picks, by game/picks_template.h. Dead cards become the first picks. A deal
 * depends only on the seed and its row, so neither the threads nor the width of a kernel's vectors
 * can change it. */
#ifndef CT_SOLVER_DEAL_H
#define CT_SOLVER_DEAL_H

#include "base/cpu.h"
#include "base/random.h"
#include "games.h"

enum {
    CT_DEAL_GROUP = 64,    /* rows that are dealt together */
    CT_DEAL_STREAMS = 8,   /* each gives the random numbers of eight of them */
    CT_DEAL_BLOCK = 16384, /* rows that share their streams */
};

typedef struct ct_deal_plan {
    uint64_t seed;
    size_t count, size;
    const uint8_t *dead;
    size_t dead_count, dead_stride;
    unsigned lowest_card, live_count;
    uint8_t *cards;
} ct_deal_plan;

typedef void ct_deal_kernel(const ct_deal_plan *plan, uint64_t block);

ct_deal_kernel ct_deal_block_portable;
#ifdef CT_X86
ct_deal_kernel ct_deal_block_avx2, ct_deal_block_avx512;
#endif

#endif
