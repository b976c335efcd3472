/* Plays a batch of shoes heads-up and to the cut card, every lane taking one card in each step. */
#ifndef CT_BLACKJACK_LOCKSTEP_H
#define CT_BLACKJACK_LOCKSTEP_H

#include "batch.h"

static inline bool ct_suits_lockstep(const ct_blackjack_rules *rules) {
    return rules->seats == 1 && !rules->rounds_per_shoe && !rules->leave_below.given;
}

void ct_play_in_lockstep(ct_shoe_batch *batch);

#endif
