/* The runouts of a flop or a turn, in layers that each tell only one suit from the others.
 *
 * The base layer has every runout, and ignores flushes. Each suit that can make a flush then has a
 * layer of the runouts that allow one, which counts the difference that the flush makes. No board
 * allows flushes in two suits, so a matchup's counts are the sum over the layers. */
#ifndef CT_EQUITY_LAYERS_H
#define CT_EQUITY_LAYERS_H

#include "poker/equity/exact/rank_groups.h"

enum {
    CT_MAX_LAYERS = 4,     /* a flop has at most three suits */
    CT_NO_SUIT = CT_SUITS, /* the suit of the base layer */
    CT_NO_RANK = CT_RANKS, /* it stands for a card that is not dealt */
    CT_MAX_RUNS = 1 + CT_RANKS + CT_RANK_PAIRS,
    CT_MAX_LAYER_RUNOUTS = 78 + CT_RANKS * CT_RANKS + CT_RANK_PAIRS
};

/* A run is the runouts whose cards of other suits have these ranks. */
typedef struct ct_run {
    uint8_t offsuit[2];
    uint16_t end; /* in the layer's runouts */
} ct_run;

typedef struct ct_layer_runout {
    uint16_t suited; /* the ranks of its cards of the suit */
    uint8_t pattern; /* the run of the base layer that has all its ranks */
} ct_layer_runout;

typedef struct ct_layer {
    unsigned suit;
    unsigned on_board;             /* the ranks of the suit that the board has so far */
    uint8_t offsuit[CT_RANKS + 1]; /* how many cards of the other suits each rank has */
    /* The most suited runs come first. This many matter when no hand has more than 0, 1 or 2 cards
     * of the suit. */
    unsigned run_counts[3];
    unsigned runout_count;
    ct_run runs[CT_MAX_RUNS];
    ct_layer_runout runouts[CT_MAX_LAYER_RUNOUTS];
} ct_layer;

typedef struct ct_layers {
    unsigned count;
    ct_layer layers[CT_MAX_LAYERS];
} ct_layers;

/* The spot has two players, and two cards or one to come. Their hands count as part of the deck. */
void ct_layers_list(ct_layers *all, const ct_spot *spot);

/* A bit for each suiting that some of these suit pairs have. */
static inline unsigned ct_suitings_in(const ct_layer *layer, ct_suit_pairs pairs) {
    return layer->suit == CT_NO_SUIT ? 1 : ct_suitings_of(pairs, layer->suit);
}

/* How many runs matter between hands of two suitings. */
static inline unsigned ct_runs_between(const ct_layer *layer, unsigned suiting, unsigned other) {
    return layer->run_counts[ct_suited_count(suiting > other ? suiting : other)];
}

#endif
