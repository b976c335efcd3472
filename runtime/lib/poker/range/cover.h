/* Names a set of two-card classes in as few characters as runs allow. */
#ifndef CT_RANGE_COVER_H
#define CT_RANGE_COVER_H

#include "base/buffer.h"
#include "games.h"

/* For each high rank, a set of low ranks. A pair has its own rank as the low one. */
typedef struct ct_class_set {
    uint16_t lows[CT_RANKS];
} ct_class_set;

/* The classes of one choice of suits, as in ct_hand_class. */
typedef struct ct_cover_layer {
    unsigned suits;
    ct_class_set needed, allowed;
} ct_cover_layer;

/* Writes pieces that name every needed class and only allowed ones, each followed by `ending`.
 * The layers are offsuit, which has the pairs, and then suited; or one pair of suits and an empty
 * layer. */
void ct_cover_write(ct_buffer *out, const ct_cover_layer layers[2], const char *ending);

#endif
