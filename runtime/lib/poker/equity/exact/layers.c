#include "poker/equity/exact/layers.h"

#include "poker/equity/totals.h"

typedef struct lister {
    const ct_spot *spot;
    uint8_t patterns[CT_RANKS + 1][CT_RANKS + 1]; /* by the ranks of a runout, in either order */
    ct_layer *layer;
    unsigned suited; /* the ranks of the layer's suit that the deck has */
    unsigned run_count;
} lister;

/* `ranks` are those of the runout so far, which lacks `wanted` cards from the ranks in `more`. */
static void add_runouts(lister *self, const uint8_t ranks[2], unsigned suited, unsigned wanted,
                        unsigned more) {
    if (wanted == 0)
        self->layer->runouts[self->layer->runout_count++] =
            (ct_layer_runout){(uint16_t)suited, self->patterns[ranks[0]][ranks[1]]};
    for (; wanted && more; more &= more - 1)
        add_runouts(self, (const uint8_t[]){(uint8_t)__builtin_ctz(more), ranks[0]},
                    suited | (more & -more), wanted - 1, more & (more - 1));
}

static void add_run(lister *self, unsigned first, unsigned second, unsigned suited_count) {
    ct_layer *layer = self->layer;
    if (!layer->offsuit[first] || !layer->offsuit[second])
        return;
    if (layer->suit == CT_NO_SUIT)
        self->patterns[first][second] = self->patterns[second][first] = (uint8_t)self->run_count;
    ct_run *run = &layer->runs[self->run_count++];
    *run = (ct_run){.offsuit = {(uint8_t)first, (uint8_t)second}};
    add_runouts(self, run->offsuit, 0, suited_count, self->suited);
    run->end = (uint16_t)layer->runout_count;
}

/* Adds the runs whose runouts have so many cards of the suit. */
static void add_runs(lister *self, unsigned suited_count) {
    unsigned offsuit_count = self->spot->missing - suited_count;
    if (offsuit_count == 0)
        add_run(self, CT_NO_RANK, CT_NO_RANK, suited_count);
    for (unsigned first = 0; offsuit_count > 0 && first < CT_RANKS; first++) {
        if (offsuit_count == 1)
            add_run(self, first, CT_NO_RANK, suited_count);
        for (unsigned second = 0; offsuit_count == 2 && second <= first; second++)
            add_run(self, first, second, suited_count);
    }
}

static void list_layer(lister *self, ct_layer *layer, unsigned suit) {
    const ct_spot *spot = self->spot;
    uint64_t deck = spot->free | spot->seats[0].cards | spot->seats[1].cards;
    bool is_base = suit == CT_NO_SUIT;
    self->layer = layer;
    self->run_count = layer->runout_count = 0;
    self->suited = is_base ? 0 : ct_suit_ranks(deck, suit);
    layer->suit = suit;
    layer->on_board = is_base ? 0 : ct_suit_ranks(spot->board[1], suit);
    for (unsigned rank = 0; rank < CT_RANKS; rank++)
        layer->offsuit[rank] = (uint8_t)(ct_cards_of_rank(deck, rank) - (self->suited >> rank & 1));
    layer->offsuit[CT_NO_RANK] = 1;

    if (is_base)
        add_runs(self, 0);
    int shown = (int)ct_count_few_bits(layer->on_board), suited_count = (int)spot->missing;
    for (int held = 0; held <= 2; held++) {
        for (; !is_base && suited_count >= 0 && shown + suited_count + held >= CT_FLUSH_CARDS;)
            add_runs(self, (unsigned)suited_count--);
        layer->run_counts[held] = self->run_count;
    }
}

void ct_layers_list(ct_layers *all, const ct_spot *spot) {
    lister self = {.spot = spot};
    list_layer(&self, all->layers, CT_NO_SUIT);
    all->count = 1;
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        unsigned shown = ct_count_few_bits(ct_suit_ranks(spot->board[1], suit));
        if (shown + spot->missing + 2 >= CT_FLUSH_CARDS)
            list_layer(&self, &all->layers[all->count++], suit);
    }
}
