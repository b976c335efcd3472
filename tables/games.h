/* The rules of every poker game, in one place. The generator and the runtime both follow them. */
#ifndef CT_GAMES_H
#define CT_GAMES_H

#include <cardtable.h>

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

/* How hands compare, whatever way they were dealt. */
typedef struct ct_order {
    uint8_t weakest_first[CT_KIND_COUNT];
    uint16_t rank_count; /* how many distinct hands there are; the generator checks it */
} ct_order;

/* The games of a family are ranked by the same kernels, from the same kinds of section. */
typedef enum ct_family { CT_FAMILY_ANY_FIVE, CT_FAMILY_OMAHA, CT_FAMILY_COUNT } ct_family;

typedef struct ct_rules {
    const char *name;
    /* The deck runs from this rank to the ace, which also plays just below it in a straight. */
    uint8_t lowest_rank;
    ct_order order;
    ct_game_shape shape;
    ct_family family;
} ct_rules;

/* Orders differ only in the four kinds between two pair and four of a kind. */
#define CT_ORDER(rank_count, first, second, third, fourth)             \
    {                                                                  \
        {CT_KIND_HIGH_CARD, CT_KIND_PAIR,     CT_KIND_TWO_PAIR,        \
         CT_KIND_##first,   CT_KIND_##second, CT_KIND_##third,         \
         CT_KIND_##fourth,  CT_KIND_QUADS,    CT_KIND_STRAIGHT_FLUSH}, \
            rank_count                                                 \
    }
#define CT_HIGH_ORDER CT_ORDER(7462, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE)

#define CT_FLOP_GAME .min_board = 3, .max_board = 5, .cards_played = 5
#define CT_HOLDEM_DEAL CT_FLOP_GAME, .min_hole = 2, .max_hole = 2, .min_hand = 5, .max_hand = 7
#define CT_OMAHA_DEAL CT_FLOP_GAME, .min_hole = 4, .max_hole = 6, .hole_cards_played = 2

static const ct_rules CT_GAMES[] = {
    [CT_HOLDEM] = {"holdem", 0, CT_HIGH_ORDER, {CT_HOLDEM_DEAL, .pots = 1}, CT_FAMILY_ANY_FIVE},
    [CT_OMAHA] = {"omaha", 0, CT_HIGH_ORDER, {CT_OMAHA_DEAL, .pots = 1}, CT_FAMILY_OMAHA},
    [CT_SHORTDECK] = {"shortdeck",
                      4,
                      CT_ORDER(1404, TRIPS, STRAIGHT, FULL_HOUSE, FLUSH),
                      {CT_HOLDEM_DEAL, .pots = 1},
                      CT_FAMILY_ANY_FIVE},
    [CT_SHORTDECK_TRIPS] = {"shortdeck-trips",
                            4,
                            CT_ORDER(1404, STRAIGHT, TRIPS, FULL_HOUSE, FLUSH),
                            {CT_HOLDEM_DEAL, .pots = 1},
                            CT_FAMILY_ANY_FIVE},
};

enum { CT_GAME_COUNT = sizeof CT_GAMES / sizeof CT_GAMES[0] };

#endif
