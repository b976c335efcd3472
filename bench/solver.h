/* The parts of the `solver` suite, and what an outside library may export for it. */
#ifndef BENCH_SOLVER_H
#define BENCH_SOLVER_H

#include "bench.h"

void solver_index(void);
void solver_strength(void);
void solver_board(void);

/* An indexer of Hold'em's deck, which must give the same numbers as ct_indexer_index. */
void *peer_indexer_open(const uint8_t *cards_per_round, size_t round_count);
void peer_indexer_close(void *indexer);
void peer_index(const void *indexer, const uint8_t *cards, size_t hand_count, uint64_t *indices);
void peer_unindex(const void *indexer, const uint64_t *indices, size_t count, uint8_t *cards);

/* For each packed hand of two hole cards and five of the board: 2 * wins + ties against the 990
 * opponents. */
void peer_river_scores(const uint8_t *cards, size_t hand_count, uint16_t *scores);

/* Ranks the 1,081 holdings on a board of five cards, by their higher card and then the lower. */
void peer_rank_holdings(const uint8_t *board, uint16_t *ranks);

#endif
