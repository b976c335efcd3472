/* Counts a heads-up matchup's boards by their ranks, with flushes apart. */
#ifndef GEN_PREFLOP_COUNT_H
#define GEN_PREFLOP_COUNT_H

#include "gen.h"

typedef struct matchup {
    uint8_t cards[4]; /* two for each hand, the higher first */
} matchup;

/* Boards, as the first hand sees them. */
typedef struct showdowns {
    int32_t wins, ties, all;
} showdowns;

static inline void add_showdowns(showdowns *counts, unsigned rank, unsigned rival, int32_t boards) {
    counts->wins += (rank < rival) * boards;
    counts->ties += (rank == rival) * boards;
    counts->all += boards;
}

/* The rank of every hand on every board. Free it. */
typedef struct board_ranks board_ranks;
board_ranks *rank_boards(const ranking *holdem);

showdowns count_showdowns(const board_ranks *ranks, matchup hands);

#endif
