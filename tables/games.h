/* The rules of every poker game, in one place. The generator and the runtime both follow them. */
#ifndef CT_GAMES_H
#define CT_GAMES_H

#include <stdint.h>

enum { CT_RANKS = 13, CT_SUITS = 4, CT_CARDS = 52, CT_ACE = 12 };

/* The kinds of five-card hand, numbered as in table files. */
typedef enum ct_kind {
    CT_KIND_HIGH_CARD = 1,
    CT_KIND_PAIR,
    CT_KIND_TWO_PAIR,
    CT_KIND_TRIPS,
    CT_KIND_STRAIGHT,
    CT_KIND_FLUSH,
    CT_KIND_FULL_HOUSE,
    CT_KIND_QUADS,
    CT_KIND_STRAIGHT_FLUSH,
    CT_KIND_COUNT = CT_KIND_STRAIGHT_FLUSH
} ct_kind;

typedef struct ct_rules {
    const char *name;
    /* The deck runs from this rank to the ace, which also plays just below it in a straight. */
    uint8_t lowest_rank;
    uint8_t min_hole_cards, max_hole_cards;
    /* How many hole cards must play, or 0 when any five cards do. */
    uint8_t hole_cards_played;
    uint8_t weakest_first[CT_KIND_COUNT];
    /* How many distinct hands these rules give. The generator checks it. */
    uint16_t rank_count;
} ct_rules;

#define CT_LOW_KINDS CT_KIND_HIGH_CARD, CT_KIND_PAIR, CT_KIND_TWO_PAIR
#define CT_TOP_KINDS CT_KIND_QUADS, CT_KIND_STRAIGHT_FLUSH
#define CT_ORDER(first, second, third, fourth)                                              \
    {                                                                                       \
        CT_LOW_KINDS, CT_KIND_##first, CT_KIND_##second, CT_KIND_##third, CT_KIND_##fourth, \
            CT_TOP_KINDS                                                                    \
    }

/* In the order of the public ct_game. */
static const ct_rules CT_GAMES[] = {
    {"holdem", 0, 2, 2, 0, CT_ORDER(TRIPS, STRAIGHT, FLUSH, FULL_HOUSE), 7462},
    {"omaha", 0, 4, 6, 2, CT_ORDER(TRIPS, STRAIGHT, FLUSH, FULL_HOUSE), 7462},
    {"shortdeck", 4, 2, 2, 0, CT_ORDER(TRIPS, STRAIGHT, FULL_HOUSE, FLUSH), 1404},
    {"shortdeck-trips", 4, 2, 2, 0, CT_ORDER(STRAIGHT, TRIPS, FULL_HOUSE, FLUSH), 1404},
};

enum { CT_GAME_COUNT = sizeof CT_GAMES / sizeof CT_GAMES[0] };

#endif
