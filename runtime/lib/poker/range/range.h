#ifndef CT_RANGE_RANGE_H
#define CT_RANGE_RANGE_H

#include "poker/range/combo.h"
#include "poker/range/omaha/hand_set.h"

struct ct_range {
    ct_game game;
    size_t cards_per_combo; /* 0 for any hand of more than two cards, which is too many to list */
    size_t count;           /* 0 then, and also when every weight is 0 */
    double weight;
    size_t size_asked; /* for such a hand: how many cards it has, or 0 to go by the other players */
    ct_hand_set set;   /* if its `size` is not 0, it has the combos in place of the list below */
    size_t note_count;
    ct_error *notes;   /* in the same block, after the combos */
    ct_combo combos[]; /* ascending by ct_combo_index */
};

#endif
