/* A plain blackjack simulator that shares no code with the library: the benchmark's baseline, and
 * the tests' reference. A card is its points, 2 to 10, or 11 for an ace. */
#ifndef PLAIN_BLACKJACK_H
#define PLAIN_BLACKJACK_H

#include <stdbool.h>

#include <cardtable.h>

enum { PLAIN_ACE = 11, PLAIN_MAX_COUNT = 30, PLAIN_MAX_INDICES = 64, PLAIN_MAX_CARDS = 416 };

typedef enum plain_kind { PLAIN_HARD, PLAIN_SOFT, PLAIN_PAIR, PLAIN_INSURANCE } plain_kind;

typedef struct plain_index {
    plain_kind kind;
    int hand, up; /* `hand` is a total, or a pair's card */
    bool below;
    int tenths;
    char play; /* H, S, D, R, P or N */
} plain_index;

typedef struct plain_game {
    ct_blackjack_rules rules;
    char chart[PLAIN_INSURANCE][22][12][3];
    bool counting;
    int half_tags[12];
    double bets[2 * PLAIN_MAX_COUNT + 1]; /* from the lowest true count up */
    plain_index indices[PLAIN_MAX_INDICES];
    int index_count;
} plain_game;

typedef struct plain_shoe {
    /* Puts the cards in the order of dealing: a whole shoe, or the discards. */
    void (*shuffle)(void *context, int *cards, int count, bool whole);
    void *context;
    int cards[PLAIN_MAX_CARDS];
    int size, dealt, round_start;
    int seen, running_halves;
    bool used_discards;
} plain_shoe;

typedef struct plain_round {
    bool fresh_shoe;
    int true_count;
    double bet;
    double net; /* for a bet of 1 */
} plain_round;

/* A flat bet. Each text is clean CSV, as ct_blackjack_get writes it. */
void plain_start(plain_game *game, const ct_blackjack_rules *rules, const char *chart);
void plain_read_indices(plain_game *game, const char *indices);

/* The shoe starts as zeros, apart from its shuffle. */
plain_round plain_play(const plain_game *game, plain_shoe *shoe);

#endif
