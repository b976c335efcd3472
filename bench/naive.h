/* The evaluator that one writes first: every five-card subset, ranked by counting and sorting. A
 * higher score is a better hand. */
#ifndef BENCH_NAIVE_H
#define BENCH_NAIVE_H

#include <cardtable.h>

uint32_t naive_score_five(const uint8_t cards[5]);
uint32_t naive_score(const uint8_t *cards, size_t count);

/* The best of all subsets of four cards that repeat no rank and no suit. */
uint32_t naive_score_badugi(const uint8_t cards[4]);

#endif
