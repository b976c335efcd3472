/* Plays blocks of shoes, a batch at a time, every lane taking one card in each step. */
#ifndef CT_BLACKJACK_LOCKSTEP_H
#define CT_BLACKJACK_LOCKSTEP_H

#include "machine.h"
#include "shoes.h"
#include "tally.h"

typedef struct ct_casino {
    const ct_blackjack *game;
    const ct_machine *machine;
} ct_casino;

/* The `play` of a ct_simulation whose context is a ct_casino. */
void ct_casino_play(const void *casino, ct_shoes *shoes, uint64_t block, uint64_t limit,
                    ct_blackjack_tally *tally);

#endif
