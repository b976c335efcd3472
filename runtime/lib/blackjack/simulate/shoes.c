#include "shoes.h"

#include <string.h>

/* A batch owns a run of random streams: its generators', then one for each lane's discards. */
static ct_random stream_of(const ct_shoes *shoes, unsigned index) {
    return ct_random_stream(shoes->seed, shoes->batch * (CT_GENERATORS + CT_SHOE_LANES) + index);
}

void ct_shoes_prepare(ct_shoes *shoes, const ct_shoe_kernel *kernel, unsigned decks,
                      const ct_tags *tags, uint64_t seed) {
    shoes->kernel = kernel;
    shoes->tags = tags;
    shoes->seed = seed;
    shoes->size = (int)decks * CT_DECK_CARDS;
    for (int undrawn = 1; undrawn <= shoes->size; undrawn++)
        shoes->excess[undrawn] = (uint16_t)(65536 % undrawn);
    memset(shoes->cards, 0, sizeof shoes->cards);
    memset(shoes->running, 0, sizeof shoes->running);
}

void ct_shoes_start(ct_shoes *shoes, uint64_t batch) {
    shoes->batch = batch;
    shoes->drawn = shoes->burn = 0;
    for (unsigned generator = 0; generator < CT_GENERATORS; generator++) {
        ct_random random = stream_of(shoes, generator);
        for (int word = 0; word < 4; word++)
            shoes->random[word][generator] = random.state[word];
    }
    unsigned cards = 0;
    for (unsigned value = 0; value < CT_VALUES - 1; value++) {
        cards += ct_cards_per_deck(value) * (shoes->size / CT_DECK_CARDS);
        for (unsigned lane = 0; lane < CT_SHOE_LANES; lane++)
            shoes->at_most[value][lane] = (uint16_t)cards;
    }
}

void ct_shoes_burn(ct_shoes *shoes, int cards) {
    ct_shoes_reach(shoes, cards - 1);
    memset(shoes->running[cards], 0, sizeof shoes->running[cards]);
    shoes->burn = cards;
}

ct_discards ct_discards_of(const ct_shoes *shoes, unsigned lane, int count) {
    ct_discards pile = {.random = stream_of(shoes, CT_GENERATORS + lane), .size = (unsigned)count};
    for (int position = 0; position < count; position++)
        pile.counts[shoes->cards[position][lane]]++;
    return pile;
}

unsigned ct_discards_draw(ct_discards *pile) {
    enum { PICKS = 512 };
    _Static_assert((int)CT_MAX_SHOE_CARDS <= PICKS, "a pick can reach every card");
    if (!pile->size) {
        for (unsigned value = 0; value < CT_VALUES; value++)
            pile->counts[value] = ct_cards_per_deck(value);
        pile->size = CT_DECK_CARDS;
    }
    unsigned pick;
    do
        pick = ct_random_next(&pile->random) % PICKS;
    while (pick >= pile->size);
    unsigned value = 0;
    for (; pick >= pile->counts[value]; value++)
        pick -= pile->counts[value];
    pile->counts[value]--;
    pile->size--;
    return value;
}
