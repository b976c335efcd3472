/* The steps of a batch that are compiled for each back end. All give the same results. */
#ifndef CT_EQUITY_SAMPLE_STEPS_H
#define CT_EQUITY_SAMPLE_STEPS_H

#include "poker/equity/sample/batch.h"

/* A rank or a count for each matchup of a batch. */
typedef struct ct_number_row {
    _Alignas(CT_BATCH) uint16_t numbers[CT_BATCH];
} ct_number_row;

/* Each player's ranks on one board. */
typedef struct ct_board_ranks {
    ct_number_row players[CT_SEATS];
} ct_board_ranks;

/* What a player took over each matchup's boards. */
typedef struct ct_winnings {
    ct_number_row outcomes; /* the wins, plus CT_ONE_TIE for each tie */
    ct_number_row shares;   /* in parts of CT_POT */
} ct_winnings;
enum { CT_ONE_TIE = 256 };

/* The same over all the matchups, with the sum of the squares of their shares. */
typedef struct ct_tally {
    uint32_t wins, ties, shares;
    uint64_t squares;
} ct_tally;

/* Ranks the best five of two hole cards and a board, for every player on every board. */
typedef void ct_batch_ranker(const ct_batch *batch, const ct_spot *spot, ct_board_ranks *ranks);

typedef struct ct_batch_kernel {
    void (*seed_deck)(ct_batch_deck *deck);
    /* Fills the deck's open rows and the boards, once its held rows are filled. */
    void (*deal_from_deck)(ct_batch *batch);
    ct_batch_ranker *rank_any_five;
    void (*share_pots)(const ct_batch *batch, const ct_board_ranks *ranks, unsigned player_count,
                       ct_winnings *won);
    ct_tally (*tally)(const ct_winnings *won);
} ct_batch_kernel;

extern const ct_batch_kernel ct_batch_portable;
ct_batch_ranker ct_batch_rank_portable;
#ifdef CT_X86
extern const ct_batch_kernel ct_batch_avx2, ct_batch_avx512;
ct_batch_ranker ct_batch_rank_avx2, ct_batch_rank_avx512;
#endif

#endif
