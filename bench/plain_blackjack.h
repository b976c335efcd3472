/* A plain blackjack simulator that shares no code with the library: the benchmark's baseline, and
 * the tests' reference. A card is its points, 2 to 10, or 11 for an ace. */
#ifndef PLAIN_BLACKJACK_H
#define PLAIN_BLACKJACK_H

#include <stdbool.h>

#include <cardtable.h>

enum { PLAIN_ACE = 11, PLAIN_MAX_COUNT = 100, PLAIN_MAX_INDICES = 64, PLAIN_MAX_CARDS = 416 };

typedef enum plain_kind { PLAIN_HARD, PLAIN_SOFT, PLAIN_PAIR, PLAIN_INSURANCE } plain_kind;

typedef struct plain_index {
    plain_kind kind;
    int hand, up; /* `hand` is a total, or a pair's card */
    bool below;
    int tenths;
    char play; /* H, S, D, R, P or N */
} plain_index;

typedef char plain_chart[PLAIN_INSURANCE][22][12][3];

typedef struct plain_game {
    ct_blackjack_rules rules;
    plain_chart chart, others_chart;
    bool counting;
    int half_tags[12];
    double bets[2 * PLAIN_MAX_COUNT + 1]; /* from the lowest count up */
    plain_index indices[PLAIN_MAX_INDICES];
    int index_count;
} plain_game;

/* A new deck is used only if the discards run out too. */
typedef enum plain_pile { PLAIN_WHOLE_SHOE, PLAIN_DISCARDS, PLAIN_NEW_DECK } plain_pile;

typedef struct plain_shoe {
    /* Puts the cards in the order of dealing. */
    void (*shuffle)(void *context, int *cards, int count, plain_pile pile);
    void *context;
    int cards[PLAIN_MAX_CARDS];
    int size, pile_size, dealt, rounds;
    int round_start, round_cards;
    int seen, running_halves;
    bool used_discards;
} plain_shoe;

typedef struct plain_round {
    bool fresh_shoe;
    int count;
    double bet;
    double net; /* for a bet of 1 on each hand */
} plain_round;

/* A flat bet. Each text is clean CSV, as ct_blackjack_get writes it. */
void plain_start(plain_game *game, const ct_blackjack_rules *rules, const char *chart,
                 const char *others_chart);
void plain_read_indices(plain_game *game, const char *indices);

/* The shoe starts as zeros, apart from its shuffle. */
plain_round plain_play(const plain_game *game, plain_shoe *shoe);

#endif
