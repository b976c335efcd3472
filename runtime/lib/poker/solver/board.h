/* What a ct_board holds, and the kernels that read it.
 *
 * On a whole board, cards are of one kind if they make the same hands: they have one rank and,
 * where a flush is possible, are all in or all out of its suit. A class is a pair of kinds. There
 * are 91 or 351 classes against 1,326 combos, and only classes are sorted and summed. */
#ifndef CT_SOLVER_BOARD_H
#define CT_SOLVER_BOARD_H

#include "base/cpu.h"
#include "games.h"

enum {
    /* A kind is a rank, plus CT_RANKS for the card of the flush suit. */
    CT_CARD_KINDS = 2 * CT_RANKS,
    CT_KIND_PAIRS = CT_CARD_KINDS * (CT_CARD_KINDS + 1) / 2,
    CT_NO_FLUSH_SUIT = CT_SUITS,
    CT_BOARD_BATCH = 4,     /* vectors of weights that a kernel takes at once */
    CT_PADDED_COMBOS = 1344 /* whole vectors of any width */
};

/* A place in a list that runs from the weakest hand up. What stands there beats the places below
 * `ties_from`, and loses to those from `ties_to` on. All three are multiplied by CT_SUITS,
 * since they index arrays of a number for each suit. */
typedef struct ct_kind_place {
    uint8_t kind, ties_from, ties_to;
} ct_kind_place;

typedef struct ct_class_place {
    uint16_t high_low, low_high; /* its two cells in a square of kinds */
    uint16_t ties_from, ties_to;
} ct_class_place;

/* One way to complete the board. */
typedef struct ct_river {
    uint64_t blocked; /* a bit for each card number that no player can hold */
    unsigned flush_suit;
    ct_class_place classes[CT_KIND_PAIRS];
    ct_kind_place partners[CT_CARD_KINDS]
                          [CT_CARD_KINDS]; /* each kind's classes, by the other kind */
    uint16_t ranks[CT_PADDED_COMBOS];      /* as from ct_rank_combos */
} ct_river;

/* Weights and results are by combo, and are floats if `is_float`, or else doubles. The results may
 * overwrite the weights.
 *
 * A kernel takes the weight that a combo blocks away from a sum, which loses the rest if that
 * weight is nearly all of it. So, when checked, it gives up, writes nothing and returns false,
 * unless the weights are not negative, are far from overflow and underflow, and have no card in
 * CT_HEAVY_SHARE of them. */
typedef struct ct_board_kernel {
    bool (*values)(const ct_river *river, const void *weights, void *values, bool is_float);
    /* The same for CT_BOARD_BATCH vectors, one after another. It gives up on all or none. */
    bool (*batch_values)(const ct_river *river, const void *weights, void *values, bool is_float);
    bool (*unblocked)(uint64_t blocked, const void *weights, void *sums, bool is_float,
                      bool checked);
    /* Adds one river's values, unchecked. */
    void (*add_values)(const ct_river *river, const double *weights, double *values);
    /* Gives each opponent 2 for every river where `combo` beats it and 1 for a tie. A river that
     * blocks `combo` counts for nothing, and one that blocks only the opponent counts 0. */
    void (*score)(const ct_river *rivers, size_t count, size_t combo,
                  int16_t scores[CT_PADDED_COMBOS]);
} ct_board_kernel;

#define CT_HEAVY_SHARE 0.45
#define CT_SMALLEST_TOTAL 0x1p-900
#define CT_LARGEST_TOTAL 0x1p1000

extern const ct_board_kernel ct_board_portable;
#ifdef CT_X86
extern const ct_board_kernel ct_board_avx2;
#endif

static inline size_t ct_vector_bytes(ct_real_type type) {
    return CT_COMBOS * (type == CT_FLOAT32 ? sizeof(float) : sizeof(double));
}

struct ct_board {
    const ct_board_kernel *kernel;
    uint64_t blocked;
    unsigned shared_rivers; /* how many of the rivers any two players can see */
    size_t river_count;
    ct_river rivers[];
};

#endif
