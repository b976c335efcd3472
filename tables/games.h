/* The rules of every poker game, in one place. The generator and the runtime both follow them. */
#ifndef CT_GAMES_H
#define CT_GAMES_H

#include <cardtable.h>
#include <stdbool.h>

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
    CT_KIND_COUNT = CT_KIND_STRAIGHT_FLUSH,
    /* Badugi has these instead, by how many cards play. */
    CT_KIND_ONE_CARD,
    CT_KIND_FOUR_CARDS = CT_KIND_ONE_CARD + 3
} ct_kind;

typedef enum ct_aces { CT_ACES_HIGH_OR_LOW, CT_ACES_HIGH, CT_ACES_LOW } ct_aces;

/* How hands compare, whatever way they were dealt. In lowball the weakest hand wins. */
typedef struct ct_order {
    uint8_t weakest_first[CT_KIND_COUNT];
    uint16_t rank_count; /* how many distinct hands there are; the generator checks it */
    ct_aces aces;
    bool groups_only; /* there are no straights and no flushes */
} ct_order;

/* The games of a family are ranked by the same kernels, from the same kinds of section. */
typedef enum ct_family {
    CT_FAMILY_ANY_FIVE,
    CT_FAMILY_OMAHA,
    CT_FAMILY_ACE_TO_FIVE,
    CT_FAMILY_DEUCE_TO_SEVEN,
    CT_FAMILY_BADUGI,
    CT_FAMILY_COUNT
} ct_family;

typedef struct ct_rules {
    const char *name;
    /* The deck runs from this rank to the ace. An ace that plays low comes just below it. */
    uint8_t lowest_rank;
    ct_order order;
    ct_game_shape shape;
    ct_family family;
    const char *shares; /* the game whose table ranks this one's high hands, or NULL */
} ct_rules;

/* Orders of kinds differ only in the four between two pair and four of a kind. */
#define CT_KINDS(first, second, third, fourth)                               \
    .weakest_first = {CT_KIND_HIGH_CARD, CT_KIND_PAIR,     CT_KIND_TWO_PAIR, \
                      CT_KIND_##first,   CT_KIND_##second, CT_KIND_##third,  \
                      CT_KIND_##fourth,  CT_KIND_QUADS,    CT_KIND_STRAIGHT_FLUSH}
#define CT_USUAL_KINDS CT_KINDS(TRIPS, STRAIGHT, FLUSH, FULL_HOUSE)
#define CT_HIGH_ORDER CT_USUAL_KINDS, .rank_count = 7462

#define CT_FLOP_GAME .min_board = 3, .max_board = 5, .community = 1, .cards_played = 5
#define CT_HOLDEM_DEAL CT_FLOP_GAME, .min_hole = 2, .max_hole = 2, .min_hand = 5, .max_hand = 7
#define CT_OMAHA_DEAL CT_FLOP_GAME, .min_hole = 4, .max_hole = 6, .hole_cards_played = 2
/* When the deck runs short, one shared card takes the place of every player's last. */
#define CT_STUD_DEAL                                                                            \
    .min_board = 1, .max_board = 1, .min_hole = 4, .max_hole = 6, .min_hand = 5, .max_hand = 7, \
    .cards_played = 5
#define CT_DRAW_DEAL(size)                                                          \
    .min_hole = (size), .max_hole = (size), .min_hand = (size), .max_hand = (size), \
    .cards_played = (size)

static const ct_rules CT_GAMES[] = {
    [CT_HOLDEM] = {.name = "holdem",
                   .order = {CT_HIGH_ORDER},
                   .shape = {CT_HOLDEM_DEAL, .pots = 1},
                   .family = CT_FAMILY_ANY_FIVE},
    [CT_OMAHA] = {.name = "omaha",
                  .order = {CT_HIGH_ORDER},
                  .shape = {CT_OMAHA_DEAL, .pots = 1},
                  .family = CT_FAMILY_OMAHA},
    [CT_SHORTDECK] = {.name = "shortdeck",
                      .lowest_rank = 4,
                      .order = {CT_KINDS(TRIPS, STRAIGHT, FULL_HOUSE, FLUSH), .rank_count = 1404},
                      .shape = {CT_HOLDEM_DEAL, .pots = 1},
                      .family = CT_FAMILY_ANY_FIVE},
    [CT_SHORTDECK_TRIPS] = {.name = "shortdeck-trips",
                            .lowest_rank = 4,
                            .order = {CT_KINDS(STRAIGHT, TRIPS, FULL_HOUSE, FLUSH),
                                      .rank_count = 1404},
                            .shape = {CT_HOLDEM_DEAL, .pots = 1},
                            .family = CT_FAMILY_ANY_FIVE},
    [CT_OMAHA8] = {.name = "omaha8",
                   .order = {CT_HIGH_ORDER},
                   .shape = {CT_OMAHA_DEAL, .pots = 2},
                   .family = CT_FAMILY_OMAHA,
                   .shares = "omaha"},
    [CT_STUD] = {.name = "stud",
                 .order = {CT_HIGH_ORDER},
                 .shape = {CT_STUD_DEAL, .pots = 1},
                 .family = CT_FAMILY_ANY_FIVE,
                 .shares = "holdem"},
    [CT_STUD8] = {.name = "stud8",
                  .order = {CT_HIGH_ORDER},
                  .shape = {CT_STUD_DEAL, .pots = 2},
                  .family = CT_FAMILY_ANY_FIVE,
                  .shares = "holdem"},
    [CT_RAZZ] = {.name = "razz",
                 .order = {CT_USUAL_KINDS, .rank_count = 6175, .aces = CT_ACES_LOW,
                           .groups_only = true},
                 .shape = {CT_STUD_DEAL, .pots = 1, .lowball = 1},
                 .family = CT_FAMILY_ACE_TO_FIVE},
    [CT_DEUCE_TO_SEVEN] = {.name = "2-7",
                           .order = {CT_USUAL_KINDS, .rank_count = 7462, .aces = CT_ACES_HIGH},
                           .shape = {CT_DRAW_DEAL(5), .pots = 1, .lowball = 1},
                           .family = CT_FAMILY_DEUCE_TO_SEVEN},
    [CT_BADUGI] = {.name = "badugi",
                   .order = {.rank_count = 1092, .aces = CT_ACES_LOW, .groups_only = true},
                   .shape = {CT_DRAW_DEAL(4), .pots = 1, .lowball = 1},
                   .family = CT_FAMILY_BADUGI},
};

enum { CT_GAME_COUNT = sizeof CT_GAMES / sizeof CT_GAMES[0] };

/* A rank's height orders it as the game does, from 0. */
static inline unsigned ct_height_of_rank(const ct_rules *rules, unsigned rank) {
    return rules->order.aces == CT_ACES_LOW ? (rank + 1) % CT_RANKS : rank;
}

static inline unsigned ct_rank_at_height(const ct_rules *rules, unsigned height) {
    return rules->order.aces == CT_ACES_LOW ? (height + CT_ACE) % CT_RANKS : height;
}

/* The most cards that the game's perfect hash ranks. */
static inline unsigned ct_largest_hashed(const ct_rules *rules) {
    return rules->shape.max_hand ? rules->shape.max_hand : 7;
}

#endif
