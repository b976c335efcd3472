/* What an outside evaluator may export for the `rank` suite. Only the first is required.
 *
 * Cards are cardtable's: 4 * rank + suit. Ranks may be on any scale that orders hands, either way
 * up: results are compared by who beats whom, so a peer spends no time converting. */
#ifndef BENCH_PEER_H
#define BENCH_PEER_H

#include <stddef.h>
#include <stdint.h>

/* Ranks packed hands. Returns 0, or nonzero if it does not take hands of this size. */
int peer_rank_batch(const uint8_t *cards, size_t cards_per_hand, size_t hand_count,
                    uint16_t *ranks);

/* Ranks one hand of seven cards. */
uint16_t peer_rank_one(const uint8_t *cards);

/* Builds seven-card hands in the peer's own form, untimed, in a block that free() releases. */
void *peer_prepare(const uint8_t *cards, size_t hand_count);
void peer_rank_prepared(const void *hands, size_t hand_count, uint16_t *ranks);

/* Ranks all 133,784,560 seven-card hands in whatever order suits it, and returns the ranks' sum. */
uint64_t peer_sweep(void);

/* For the `exact` suite: the value of a round of the default blackjack game, played by composition
 * and unchanged after a split. */
double peer_blackjack_composition(unsigned decks);

#endif
