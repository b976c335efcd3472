/* cardtable: poker hand ranks, equity and blackjack simulation, in bulk.
 *
 * A card is 4 * rank + suit: deuce 0 to ace 12, suits c d h s, so 2c is 0 and As is 51.
 * A mask is a set of cards, with bit 16 * suit + rank for each.
 * A hand's rank is 1 for the game's best hand and grows as hands get worse, to ct_rank_count.
 *
 * The library never prints or exits, and keeps no mutable global state. Buffers need no alignment
 * beyond their type's and no padding. Pointers must not be NULL unless that is stated or their
 * count is 0.
 *
 * A struct whose first member is `size` may gain members in later versions. Zero it and set `size`
 * to its sizeof before use: the library touches only that many bytes. */
#ifndef CARDTABLE_H
#define CARDTABLE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CT_VERSION "1.1.0"

#if defined(__GNUC__) && !defined(_WIN32)
#define CT_API __attribute__((visibility("default")))
#else
#define CT_API
#endif

/* ---- Errors ---- */

typedef enum ct_status {
    CT_OK = 0,
    CT_ERR_ARGUMENT = 1,     /* a count, size or option outside its stated range */
    CT_ERR_INVALID_HAND = 2, /* a card outside the game's deck, or a repeated card */
    CT_ERR_SYNTAX = 3,       /* text that is not understood */
    CT_ERR_IMPOSSIBLE = 4,   /* no deal fits what was asked */
    CT_ERR_UNSUPPORTED = 5,  /* the call does not apply to this game */
    CT_ERR_CANCELLED = 6,    /* the progress callback asked to stop */
    CT_ERR_MEMORY = 7,
    CT_ERR_THREAD = 8, /* never given: a run makes do with the threads that start */
    CT_ERR_KERNEL = 9, /* the kernel asked for is unknown or cannot run here */
    CT_ERR_IO = 10,    /* a file could not be read or written; errno says why */
    CT_ERR_NOT_A_TABLE = 11,
    CT_ERR_TABLE_TRUNCATED = 12,
    CT_ERR_TABLE_CORRUPT = 13,
    CT_ERR_TABLE_TOO_LARGE = 14,
    CT_ERR_TABLE_VERSION = 15, /* written by a newer cardtable */
    CT_ERR_TABLE_GAME = 16     /* a table of another game */
} ct_status;

/* A function that takes a ct_error, which may be NULL, says in it why it failed: one line of UTF-8
 * with no control characters that names the input at fault. */
typedef struct ct_error {
    char message[256];
} ct_error;

CT_API const char *ct_status_message(ct_status status);

/* The CT_VERSION that the library was built from. */
CT_API const char *ct_version(void);

/* ---- Long runs ---- */

/* Called now and then on the calling thread with the share of the work done, 0 to 1. A nonzero
 * result stops the run with CT_ERR_CANCELLED. */
typedef int (*ct_progress)(void *context, double done);

/* How many CPUs this process may use: what a thread count of 0 stands for. */
CT_API unsigned ct_cpu_count(void);

/* ---- Cards ---- */

/* Reads cards as people write them: "As Ks", "AsKs", "as,ks", "10h", "[A♠ K♠]", "As-Ks", "Ace of
 * Spades". The text needs no terminator. Gives CT_ERR_SYNTAX for text that is not cards,
 * CT_ERR_INVALID_HAND for a repeated card and CT_ERR_ARGUMENT for more than `capacity` cards. */
CT_API ct_status ct_cards_parse(const char *text, size_t length, uint8_t *cards, size_t capacity,
                                size_t *count, ct_error *error);

/* Other ways to write cards. They are never guessed: "c2,c3,c4" is also a header. */
typedef enum ct_notation {
    CT_RANK_FIRST = 0,   /* As, 10h: what ct_cards_parse reads */
    CT_SUIT_FIRST = 1,   /* SA, H10 */
    CT_CARD_NUMBERS = 2, /* 0 to 51 */
    CT_UCI_PAIRS = 3     /* a suit (1 to 4: h s d c), then a rank (1 to 13, the ace first) */
} ct_notation;

/* "rank-first", "suit-first", "numbers" or "uci"; NULL past the last. */
CT_API const char *ct_notation_name(ct_notation notation);

/* As ct_cards_parse, in that notation; CT_ERR_ARGUMENT if there is none such. */
CT_API ct_status ct_cards_parse_as(ct_notation notation, const char *text, size_t length,
                                   uint8_t *cards, size_t capacity, size_t *count, ct_error *error);

/* "As", or "??" above 51. */
CT_API const char *ct_card_name(uint8_t card);

/* ---- Games ---- */

typedef enum ct_game {
    CT_HOLDEM = 0,
    CT_OMAHA = 1,
    CT_SHORTDECK = 2,       /* six to ace; a flush beats a full house */
    CT_SHORTDECK_TRIPS = 3, /* the same, and three of a kind beats a straight */
    CT_OMAHA8 = 4,          /* Omaha, split with the best low of eight or under */
    CT_STUD = 5,
    CT_STUD8 = 6,          /* stud, split likewise */
    CT_RAZZ = 7,           /* the lowest five win; aces are low; no straights or flushes */
    CT_DEUCE_TO_SEVEN = 8, /* the lowest five win; aces are high; straights and flushes count */
    CT_BADUGI = 9          /* the most cards of different ranks and suits win, then the lowest */
} ct_game;

/* "holdem", "omaha", "shortdeck", "shortdeck-trips", "omaha8", "stud", "stud8", "razz", "2-7" or
 * "badugi"; NULL past the last game. */
CT_API const char *ct_game_name(ct_game game);

/* The lowest card of the game's deck, which holds every card from there to 51. */
CT_API uint8_t ct_game_lowest_card(ct_game game);

/* How a game is dealt and paid. Ask this, and code fits games that are added later. */
typedef struct ct_game_shape {
    uint8_t min_board, max_board; /* shared cards at a showdown that has any */
    uint8_t min_hole, max_hole;   /* a player's own cards beside such a board */
    uint8_t min_hand, max_hand;   /* a player's cards with no board; 0 if a board is needed */
    uint8_t cards_played;         /* how many cards make a hand */
    uint8_t hole_cards_played;    /* how many of those must be the player's own; 0 for any */
    uint8_t pots;                 /* 1, or 2 where the best high and the best low share */
    uint8_t community;            /* 1 if a board is always dealt; 0 in stud and draw games */
    uint8_t lowball;              /* 1 if the lowest hand is the best */
} ct_game_shape;

/* NULL past the last game. The library owns the shape, which may gain members at its end. */
CT_API const ct_game_shape *ct_game_shape_of(ct_game game);

/* ---- Evaluators ---- */

/* One game's tables and the kernel that reads them. Safe to share between threads. */
typedef struct ct_evaluator ct_evaluator;

/* Opens a table file, or with a NULL path the built-in table, on the fastest kernel that the CPU
 * has. The environment variable CARDTABLE_KERNEL=scalar|avx2|avx512|neon forces one.
 * On failure *evaluator is NULL. */
CT_API ct_status ct_evaluator_open(ct_game game, const char *table_path, ct_evaluator **evaluator);

/* The kernels of this build, from "scalar" to the fastest, whether or not this CPU can run them;
 * NULL past the last. */
CT_API const char *ct_kernel_name(size_t index);

typedef struct ct_evaluator_options {
    size_t size;
    const char *table_path; /* NULL for the built-in table */
    const char *kernel;     /* overrides CARDTABLE_KERNEL; NULL chooses as ct_evaluator_open does */
} ct_evaluator_options;

/* As ct_evaluator_open. CT_ERR_KERNEL if the kernel is unknown or cannot run here. */
CT_API ct_status ct_evaluator_open_with(ct_game game, const ct_evaluator_options *options,
                                        ct_evaluator **evaluator);

/* Takes NULL too. */
CT_API void ct_evaluator_close(ct_evaluator *evaluator);

CT_API ct_game ct_evaluator_game(const ct_evaluator *evaluator);

/* "scalar", "avx2", "avx512" or "neon". */
CT_API const char *ct_evaluator_kernel(const ct_evaluator *evaluator);

/* ---- Ranking ----
 *
 * Batches run on the calling thread and check every hand. One with a repeated card or a card
 * outside the deck gets CT_RANK_INVALID, the others are still ranked, and the result is
 * CT_ERR_INVALID_HAND. Results must not overlap the input. */

#define CT_RANK_INVALID 65535

/* One hand of the shape's min_hand to max_hand cards: 5 to 7 in most games. Any other count, and
 * Omaha, give CT_RANK_INVALID. Where the pot is split, these calls rank the high hand. */
CT_API uint16_t ct_rank(const ct_evaluator *evaluator, const uint8_t *cards, size_t card_count);

/* Such hands, packed one after another. Omaha gives CT_ERR_UNSUPPORTED. */
CT_API ct_status ct_rank_batch(const ct_evaluator *evaluator, const uint8_t *cards,
                               size_t cards_per_hand, size_t hand_count, uint16_t *ranks);

/* Masks of such hands, in any mix of sizes. A stray bit or another count makes the hand invalid.
 * Omaha gives CT_ERR_UNSUPPORTED. */
CT_API ct_status ct_rank_masks(const ct_evaluator *evaluator, const uint64_t *masks,
                               size_t hand_count, uint16_t *ranks);

/* One board against many packed sets of hole cards. Omaha takes a board of 3 to 5 cards and 4 to 6
 * hole cards; the other games take at least one hole card and a whole hand in all. */
CT_API ct_status ct_rank_holes(const ct_evaluator *evaluator, const uint8_t *board,
                               size_t cards_per_board, const uint8_t *holes, size_t cards_per_hole,
                               size_t hand_count, uint16_t *ranks);

/* The same with a board for each hand, packed like the hole cards. */
CT_API ct_status ct_rank_deals(const ct_evaluator *evaluator, const uint8_t *boards,
                               size_t cards_per_board, const uint8_t *holes, size_t cards_per_hole,
                               size_t hand_count, uint16_t *ranks);

/* A low is five different ranks of eight or under, with razz's number: 1 to 56. */
#define CT_NO_LOW 0

/* These rank both halves where the pot is split, and give CT_ERR_UNSUPPORTED in other games. The
 * counts are those of ct_rank_holes; `board_count` is 1 for a board that all hands share, or else
 * `hand_count`. An invalid hand gets CT_RANK_INVALID for its low too. */
CT_API ct_status ct_rank_split(const ct_evaluator *evaluator, const uint8_t *boards,
                               size_t cards_per_board, size_t board_count, const uint8_t *holes,
                               size_t cards_per_hole, size_t hand_count, uint16_t *ranks,
                               uint16_t *lows);
CT_API ct_status ct_rank_split_masks(const ct_evaluator *evaluator, const uint64_t *masks,
                                     size_t hand_count, uint16_t *ranks, uint16_t *lows);

/* ---- Naming a rank ---- */

/* The values imply no order: that depends on the game. */
typedef enum ct_category {
    CT_NO_CATEGORY = 0,
    CT_HIGH_CARD = 1,
    CT_PAIR = 2,
    CT_TWO_PAIR = 3,
    CT_THREE_OF_A_KIND = 4,
    CT_STRAIGHT = 5,
    CT_FLUSH = 6,
    CT_FULL_HOUSE = 7,
    CT_FOUR_OF_A_KIND = 8,
    CT_STRAIGHT_FLUSH = 9,
    CT_ROYAL_FLUSH = 10,
    /* Where the lowest hand wins, five unpaired cards go by their highest. */
    CT_FIVE_LOW = 11,
    CT_SIX_LOW = 12,
    CT_SEVEN_LOW = 13,
    CT_EIGHT_LOW = 14,
    CT_NINE_LOW = 15,
    CT_TEN_LOW = 16,
    CT_JACK_LOW = 17,
    CT_QUEEN_LOW = 18,
    CT_KING_LOW = 19,
    CT_ACE_LOW = 20,
    /* Badugi goes by how many cards play. */
    CT_ONE_CARD = 21,
    CT_TWO_CARD = 22,
    CT_THREE_CARD = 23,
    CT_FOUR_CARD = 24
} ct_category;

/* The game's worst rank: 7462, but 1404 in short deck, 6175 in razz and 1092 in badugi. */
CT_API uint16_t ct_rank_count(const ct_evaluator *evaluator);

/* CT_NO_CATEGORY for a number that is no rank of the game. */
CT_API ct_category ct_rank_category(const ct_evaluator *evaluator, uint16_t rank);

/* Such as "two pair", "eight low" or "three-card"; "invalid" for any other value. */
CT_API const char *ct_category_name(ct_category category);

/* ---- Explaining a hand ---- */

/* Room for any description and its terminator. */
#define CT_DESCRIPTION_SIZE 80

/* Writes a rank in words, such as "Two pair, aces and sixes, queen kicker", or "Invalid hand" for
 * a number that is no rank of the game. No two ranks of a game read alike. As snprintf does, it
 * cuts the text to `capacity`, terminator included, and returns the whole length. */
CT_API size_t ct_rank_describe(const ct_evaluator *evaluator, uint16_t rank, char *text,
                               size_t capacity);

/* The same for the low of a split pot, such as "8-6 low, 8-6-4-2-A"; or "no low". */
CT_API size_t ct_low_describe(uint16_t low, char *text, size_t capacity);

#define CT_NO_CARD 255

/* The five cards that play and, unless `rank` is NULL, their rank. The counts are those of
 * ct_rank_holes: a plain hand of 5 to 7 cards is an empty board. The cards come in the order that
 * compares hands: larger groups first, then higher ranks, an ace last when it plays low, and within
 * a rank s, h, d, c. Where equal cards could play, the earlier ones do, the board's first. In
 * badugi fewer than five play, and CT_NO_CARD follows them. */
CT_API ct_status ct_best_five(const ct_evaluator *evaluator, const uint8_t *board,
                              size_t board_count, const uint8_t *hole, size_t hole_count,
                              uint8_t five[5], uint16_t *rank);

/* The same for the low of a split pot: with CT_NO_LOW all five are CT_NO_CARD. Other games give
 * CT_ERR_UNSUPPORTED. */
CT_API ct_status ct_best_low(const ct_evaluator *evaluator, const uint8_t *board,
                             size_t board_count, const uint8_t *hole, size_t hole_count,
                             uint8_t five[5], uint16_t *low);

/* The share, 0 to 1, of all hands of this size that the rank beats; a tie does not count. The
 * counts are those of ct_rank_holes. The first call counts the hands, and may give CT_ERR_MEMORY.
 * A number that is no rank of the game gives CT_ERR_ARGUMENT. */
CT_API ct_status ct_hand_percentile(const ct_evaluator *evaluator, uint16_t rank,
                                    size_t board_count, size_t hole_count, double *share);

/* The same, except that CT_OMAHA gives CT_ERR_UNSUPPORTED, as programs written for 1.0 expect. */
CT_API ct_status ct_rank_percentile(const ct_evaluator *evaluator, uint16_t rank,
                                    size_t board_count, size_t hole_count, double *share);

/* ---- Showdowns ---- */

#define CT_SHOWDOWN_MAX_PLAYERS 23

/* Ranks `deal_count` deals of 2 to 23 players on the calling thread. `boards` holds a board for
 * each deal, and `holes` every player's cards, deal after deal. A board is one that the
 * game deals or, except in Omaha, none. Hole cards are as ct_rank_holes takes them.
 *
 * `ranks` gets player_count ranks a deal. `winners` gets a set a deal, with bit p for player p,
 * counted from 0. A deal with a card outside the deck or a repeated card, also between players,
 * gets no winners and CT_RANK_INVALID for all; the others are still ranked, and the result is
 * CT_ERR_INVALID_HAND. */
CT_API ct_status ct_showdown_batch(const ct_evaluator *evaluator, const uint8_t *boards,
                                   size_t cards_per_board, const uint8_t *holes,
                                   size_t cards_per_hole, size_t player_count, size_t deal_count,
                                   uint16_t *ranks, uint32_t *winners);

/* The same where the pot is split, with `lows` like `ranks` and `low_winners` like `winners`. With
 * no low, that set is empty. Other games give CT_ERR_UNSUPPORTED. */
CT_API ct_status ct_showdown_split_batch(const ct_evaluator *evaluator, const uint8_t *boards,
                                         size_t cards_per_board, const uint8_t *holes,
                                         size_t cards_per_hole, size_t player_count,
                                         size_t deal_count, uint16_t *ranks, uint32_t *winners,
                                         uint16_t *lows, uint32_t *low_winners);

/* What each of up to 23 seats is paid, from their ranks and the stakes that they put in. A seat
 * with CT_RANK_INVALID has folded. `lows` is NULL where the pot is not split. With NULL `stakes`,
 * the payouts are the shares of one pot of 1.
 *
 * A seat can win from each other seat as much as it put in itself, which makes the main and side
 * pots. What nobody matched, or no seat still in can win, goes back. So the payouts add up to the
 * stakes, but for rounding: a pot divides exactly, with no odd chips.
 * CT_ERR_ARGUMENT for a stake that is not from 0 to 1e300, or if every seat has folded. */
CT_API ct_status ct_payouts(const uint16_t *ranks, const uint16_t *lows, const double *stakes,
                            size_t seat_count, double *payouts, ct_error *error);

/* Reads amounts such as "50,200,200", "[0.5, 1]" or "$2 | 0,75 |". A blank or missing one is NaN,
 * which only a seat that folded may have.
 * Gives CT_ERR_SYNTAX for other text, and CT_ERR_ARGUMENT for more than `capacity` amounts. */
CT_API ct_status ct_stakes_parse(const char *text, size_t length, double *stakes, size_t capacity,
                                 size_t *count, ct_error *error);

/* ---- One deal, as it is written ---- */

/* Groups of cards, such as BOARD | HOLE | HOLE. It is empty when both counts are 0. */
typedef struct ct_deal {
    uint8_t group_count, card_count;
    uint8_t sizes[1 + CT_SHOWDOWN_MAX_PLAYERS];
    uint8_t cards[52];   /* group after group */
    uint8_t kept_groups; /* this many stay in a showdown even if the last of them are empty */
} ct_deal;

/* These add one group, or a group for each stretch of text between bars, which is read as by
 * ct_cards_parse. There a missing value such as "NA" or "-" is no card, and "????" or "folded" is a
 * group with none. CT_ERR_ARGUMENT if the deal has no room. */
CT_API ct_status ct_deal_add(ct_deal *deal, const uint8_t *cards, size_t count, ct_error *error);
CT_API ct_status ct_deal_parse(ct_deal *deal, const char *text, size_t length, ct_error *error);
CT_API ct_status ct_deal_parse_as(ct_notation notation, ct_deal *deal, const char *text,
                                  size_t length, ct_error *error);

/* CT_ERR_INVALID_HAND unless all the cards differ and are in the game's deck. */
CT_API ct_status ct_cards_check(ct_game game, const uint8_t *cards, size_t count, ct_error *error);

typedef enum ct_deal_form {
    CT_DEAL_HAND = 0,     /* HAND, or BOARD | HOLE */
    CT_DEAL_SHOWDOWN = 1, /* BOARD | HOLE | HOLE ...; blank seats at the end go, but two stay */
    CT_DEAL_NUTS = 2,     /* BOARD | KNOWN CARDS, or a whole board and hole cards with no bar */
    CT_DEAL_ON_BOARD = 3  /* BOARD | HOLE, kept apart even where any cards may play */
} ct_deal_form;

/* Regroups a deal as a board, which may be empty, and then a group a player. It reads the sizes
 * alone, so one call serves a batch of like deals. CT_ERR_ARGUMENT if they do not fit the game,
 * and CT_ERR_UNSUPPORTED if the form does not apply to it. */
CT_API ct_status ct_deal_arrange(ct_game game, ct_deal_form form, ct_deal *deal, ct_error *error);

typedef struct ct_showdown {
    size_t size;
    uint32_t winners; /* bit p for player p, counted from 0 */
    uint16_t ranks[CT_SHOWDOWN_MAX_PLAYERS];
    uint32_t low_winners;                    /* empty if there is no low, or the pot is not split */
    uint16_t lows[CT_SHOWDOWN_MAX_PLAYERS];  /* CT_RANK_INVALID for an empty seat */
    double shares[CT_SHOWDOWN_MAX_PLAYERS];  /* of a pot that every player is in */
    double payouts[CT_SHOWDOWN_MAX_PLAYERS]; /* set by ct_deal_pay */
} ct_showdown;

/* These arrange the deal, check its cards, and rank its one hand or settle its showdown. Players
 * may hold different numbers of cards. An empty seat keeps its number, has CT_RANK_INVALID and
 * cannot win. A showdown needs two seats, and cards in at least one of them. */
CT_API ct_status ct_deal_rank(const ct_evaluator *evaluator, ct_deal *deal, uint16_t *rank,
                              ct_error *error);
CT_API ct_status ct_deal_settle(const ct_evaluator *evaluator, ct_deal *deal, ct_showdown *showdown,
                                ct_error *error);

/* Settles a showdown and pays it as ct_payouts does. Every seat with cards needs a stake, and
 * every stake above 0 a seat; a blank seat at the end is kept if it has one. */
CT_API ct_status ct_deal_pay(const ct_evaluator *evaluator, ct_deal *deal, const double *stakes,
                             size_t stake_count, ct_showdown *showdown, ct_error *error);

/* ---- The nuts ---- */

/* The suit of a card that is not the same in every hand of the best rank. It prints as a star. */
#define CT_ANY_SUIT 4

typedef struct ct_nuts {
    size_t size;
    uint16_t rank;
    /* In print order: highest first, the ace always first; then s, h, d, c, star. */
    uint8_t card_ranks[5]; /* deuce 0 to ace 12 */
    uint8_t card_suits[5]; /* c d h s are 0 to 3; or CT_ANY_SUIT */
    char text[36];         /* "As 5* 4* 3h 2s STRAIGHT": the name starts at text[15] */
    /* Where the pot is split, the best low: CT_NO_LOW and "" if none can be made. */
    uint16_t low;
    char low_cards[15]; /* "5h 4* 3h 2s A*" */
} ct_nuts;

/* The best hand that an opponent can make from a board of 3 to 5 cards and two unseen cards, that
 * is, cards neither on the board nor `known`. In Omaha both must play. Any number of cards may be
 * known; CT_ERR_IMPOSSIBLE if fewer than two are left unseen. It tries no holdings one by one.
 * Stud and draw games give CT_ERR_UNSUPPORTED. */
CT_API ct_status ct_nuts_find(const ct_evaluator *evaluator, const uint8_t *board,
                              size_t board_count, const uint8_t *known, size_t known_count,
                              ct_nuts *nuts);

/* ---- Made hands and draws ----
 *
 * What two hole cards add to a board, in Hold'em and short deck. What the board alone gives counts
 * for nothing. The manual's page on games defines each. */

typedef enum ct_made {
    CT_MADE_INVALID = 0,
    CT_MADE_STRAIGHT_FLUSH = 1,
    CT_MADE_FOUR_OF_A_KIND = 2,
    CT_MADE_FULL_HOUSE = 3,
    CT_MADE_FLUSH = 4,
    CT_MADE_STRAIGHT = 5,
    CT_MADE_SET = 6,
    CT_MADE_TRIPS = 7,
    CT_MADE_TWO_PAIR = 8,
    CT_MADE_OVERPAIR = 9,
    CT_MADE_TOP_PAIR = 10,
    CT_MADE_MIDDLE_PAIR = 11,
    CT_MADE_WEAK_PAIR = 12,
    CT_MADE_OVERCARDS = 13,
    CT_MADE_ACE_HIGH = 14,
    CT_MADE_NOTHING = 15
} ct_made;

/* A hand's draws are a set of these bits. */
typedef enum ct_draw {
    CT_DRAW_FLUSH = 1,
    CT_DRAW_NUT_FLUSH = 2,  /* it is a flush draw too */
    CT_DRAW_OPEN_ENDED = 4, /* or a double gutshot */
    CT_DRAW_GUTSHOT = 8,
    CT_DRAW_BACKDOOR_STRAIGHT = 16,
    CT_DRAW_BACKDOOR_FLUSH = 32
} ct_draw;

/* Such as "top pair" and "flush draw"; NULL for any other value, and for a set of several draws. */
CT_API const char *ct_made_name(ct_made made);
CT_API const char *ct_draw_name(ct_draw draw);

/* Gives each packed pair of hole cards a ct_made and a set of ct_draw, on the calling thread. A
 * board has 3 to 5 cards; `board_count` is 1 for a board that all hands share, or else
 * `hand_count`. A hand with a repeated card or one outside the deck gets CT_MADE_INVALID and no
 * draws, the others are still answered, and the result is CT_ERR_INVALID_HAND. Other games give
 * CT_ERR_UNSUPPORTED, and other counts CT_ERR_ARGUMENT, even with no hands. The first batch on
 * boards of a size builds a table, and may give CT_ERR_MEMORY. */
CT_API ct_status ct_classify(const ct_evaluator *evaluator, const uint8_t *boards,
                             size_t cards_per_board, size_t board_count, const uint8_t *holes,
                             size_t cards_per_hole, size_t hand_count, uint8_t *made,
                             uint8_t *draws, ct_error *error);

/* ---- Studying a hand ---- */

#define CT_STUDY_CATEGORIES 16

/* What does not apply to the cards, or to the game, is 0 unless stated. */
typedef struct ct_study {
    size_t size;
    uint16_t rank; /* 0 for hole cards alone */
    uint8_t best_five[5];
    double percentile; /* as from ct_hand_percentile, or -1 */
    double equity;     /* of two hole cards against one random hand, or -1 */
    char notes[1024];  /* the rules that decide this hand, with newlines between them */

    /* With a board: an opponent's holdings, and how many beat, tie with and lose to the hand. */
    uint64_t holdings, beat, tie, lose;
    uint16_t nuts_rank;
    char nuts_cards[15]; /* "As 5* 4* 3h 2s", as from ct_nuts_find */

    /* With cards to come: the ways to complete the board or, in stud and draw games, the hand.
     * By card number, the better ct_category that a next card gives; it is shared if the gain is on
     * the board, for every player. */
    uint64_t runouts;
    uint8_t outs[52], shared_outs[52];

    /* The game's categories, best first: how much of `beat` and of `runouts` each makes up. */
    size_t category_count;
    struct {
        ct_category category;
        uint64_t beat, by_river;
    } categories[CT_STUDY_CATEGORIES];

    /* Where the pot is split: the low and its cards, as from ct_best_low; how many of `holdings`
     * make a better low and an equal one; the nut low; and how many of `runouts` make a low. */
    uint16_t low;
    uint8_t best_low[5];
    uint64_t low_beat, low_tie;
    uint16_t nuts_low;
    char nuts_low_cards[15];
    uint64_t low_runouts;

    uint8_t made, draws; /* as from ct_classify */
} ct_study;

/* Studies hole cards on a board or with none, or a whole hand with no board; in stud and draw
 * games, any part of a hand. Gives CT_ERR_ARGUMENT for counts that the game does not deal, and
 * CT_ERR_INVALID_HAND for a bad or repeated card. */
CT_API ct_status ct_study_hand(const ct_evaluator *evaluator, const uint8_t *board,
                               size_t board_count, const uint8_t *hole, size_t hole_count,
                               ct_study *study, ct_error *error);

/* ---- Ranges ---- */

#define CT_MAX_HOLE_CARDS 6

/* An array by combo has this many entries. Cards low < high are at high * (high - 1) / 2 + low, in
 * short deck too. */
#define CT_COMBOS 1326

/* In stud and draw games a range is one player's known cards, from none ("random") to a whole hand.
 * They are its one combo, which in stud can have this many cards. */
#define CT_MAX_KNOWN_CARDS 7

/* The most bytes of text that any range may have. */
#define CT_MAX_RANGE_TEXT (32 << 20)

/* The hole cards that a player may hold: combos, each with a weight above 0 and at most 1.
 * It never changes, so it is safe to share between threads. */
typedef struct ct_range ct_range;

/* Reads a hand or a range, such as "AhKh", "random", "15%" or "TT+, A5s-A2s, KQo:0.5". The text
 * needs no terminator. A combo named twice keeps its last weight, and weight 0 leaves it out, so a
 * range can be empty. Omaha takes ProPokerTools' notation, such as "AA:xxyy, KK!KKK@50". The text
 * of a MonkerSolver .rng file is a range too.
 *
 * Gives CT_ERR_SYNTAX for text that is not understood, CT_ERR_INVALID_HAND for a repeated card or
 * one outside the game's deck, CT_ERR_UNSUPPORTED for notation that the game lacks, and
 * CT_ERR_ARGUMENT for text past a limit: 1 MiB, or CT_MAX_RANGE_TEXT in Omaha. On failure *range is
 * NULL. */
CT_API ct_status ct_range_parse(ct_game game, const char *text, size_t length, ct_range **range,
                                ct_error *error);

typedef struct ct_range_options {
    size_t size;
    int empty_seat;    /* "", "-", "????" and the like give CT_OK and a NULL range */
    size_t hole_cards; /* in Omaha; 0 goes by ct_range_hole_cards, or else is 4 */
} ct_range_options;

/* As ct_range_parse, with options. */
CT_API ct_status ct_range_parse_with(ct_game game, const char *text, size_t length,
                                     const ct_range_options *options, ct_range **range,
                                     ct_error *error);

/* In Omaha, the number of hole cards that the text fixes by itself: it is a known hand, a list that
 * starts with one, or a .rng file. Otherwise 0. Pass it on when parsing the other players. */
CT_API size_t ct_range_hole_cards(ct_game game, const char *text, size_t length);

/* The range of one known hand, from its card numbers in any order. With no cards it is any hand,
 * as "random" is. Gives CT_ERR_ARGUMENT for a number of hole cards that the game does not deal, and
 * CT_ERR_INVALID_HAND as ct_range_parse does. On failure *range is NULL. */
CT_API ct_status ct_range_of_hand(ct_game game, const uint8_t *cards, size_t count,
                                  ct_range **range, ct_error *error);

/* Takes NULL too. */
CT_API void ct_range_free(ct_range *range);

/* Where the text may not mean what it was read as: a line that gives the spelling of each meaning.
 * NULL past the last note. The range owns the text. */
CT_API const char *ct_range_note(const ct_range *range, size_t index);

/* 2, or 4 to 6 in Omaha. Omaha's "random" gives 0 and lists no combos: it holds as many cards as
 * the other players do, or else 4. */
CT_API size_t ct_range_cards_per_combo(const ct_range *range);

CT_API size_t ct_range_combo_count(const ct_range *range);

/* The sum of the combos' weights. */
CT_API double ct_range_weight(const ct_range *range);

/* Writes a combo's cards, highest first, and returns its weight; past the last combo it writes
 * nothing and returns 0. Combos ascend by their highest card, then by the next. */
CT_API double ct_range_combo(const ct_range *range, size_t index, uint8_t *cards);

/* Writes short text that reads back as the same combos and weights, with no note. As snprintf does,
 * it cuts the text to `capacity`, terminator included; `length` gets the whole length.
 * CT_ERR_UNSUPPORTED unless the game deals two hole cards. */
CT_API ct_status ct_range_write(const ct_range *range, char *text, size_t capacity, size_t *length,
                                ct_error *error);

/* ---- Equity ----
 *
 * A deal gives each player a hand from their range and completes the board, with no card used twice
 * and no dead card. Its weight is the product of its hands' weights. Every figure below is a
 * weighted mean over deals, as a fraction. In stud and draw games a deal brings each player's known
 * cards up to a whole hand, which in draw games is one draw: what was thrown away is dead. */

#define CT_EQUITY_MAX_PLAYERS 10

/* Results by combo have this many entries. */
#define CT_EQUITY_COMBOS CT_COMBOS

typedef enum ct_equity_method {
    /* Sampled if `samples` or `target_error` is set. Otherwise exact if that takes under about a
     * second of one core, going by a count of the work and never by a clock; else sampled. */
    CT_EQUITY_AUTOMATIC = 0,
    CT_EQUITY_EXACT = 1,
    CT_EQUITY_SAMPLED = 2
} ct_equity_method;

/* How one combo of a range does. All zero for a combo that was in no deal. */
typedef struct ct_combo_equity {
    double frequency; /* the chance that the player holds it, after card removal */
    double equity, win, tie;
} ct_combo_equity;

/* How a player does once a card has come next. All zero for a card that was in no deal. */
typedef struct ct_card_equity {
    double frequency; /* the chance that it comes next, after card removal */
    double equity, win, tie;
    double standard_error; /* of the equity; 0 when exact */
} ct_card_equity;

typedef struct ct_equity_query {
    size_t size;
    /* 2 to 10 ranges of the evaluator's game; one may repeat. NULL is an empty seat, which keeps
     * its place and gets zeros. Two seats or more must have a range. */
    const ct_range *const *players;
    size_t player_count;
    const uint8_t *board; /* 0, 3, 4 or 5 cards; in stud, none or the one that all share */
    size_t board_count;
    const uint8_t *dead;
    size_t dead_count;

    ct_equity_method method;
    /* Sampling stops after `samples` deals (at most 2^48), or once no player's standard error is
     * above `target_error`, whichever comes first. 0 sets no such limit; with neither, it stops
     * at 0.0001 or after about two seconds' work. Setting one with CT_EQUITY_EXACT is an error. */
    uint64_t samples;
    double target_error;
    uint64_t seed;

    unsigned threads;     /* at most this many, 0 for every CPU; the result does not depend on it */
    ct_progress progress; /* may be NULL; a short run never calls it */
    void *progress_context;

    /* For each player, NULL or room for CT_EQUITY_COMBOS results. Not for Omaha. */
    ct_combo_equity *by_combo[CT_EQUITY_MAX_PLAYERS];
    /* Likewise for the standard errors of the combos' equities, which are 0 when exact. */
    double *combo_errors[CT_EQUITY_MAX_PLAYERS];

    /* None, or what each seat put in, which makes main and side pots as in ct_payouts. An empty
     * seat has folded. Every player needs a stake, and every stake above 0 a seat. `target_error`
     * then holds for each payout too, as a part of all that its player can win. */
    const double *stakes;
    size_t stake_count;

    /* For each player, NULL or room for 52 results, by card number. The board must have 3 or 4
     * cards. `target_error` does not hold for these. */
    ct_card_equity *by_card[CT_EQUITY_MAX_PLAYERS];
} ct_equity_query;

typedef struct ct_equity_result {
    size_t size;
    ct_equity_method method; /* CT_EQUITY_EXACT or CT_EQUITY_SAMPLED */
    /* The deals sampled or, when exact, all the deals there are, whatever their weights. A count
     * above 2^53 is rounded. */
    double deals;
    double equity[CT_EQUITY_MAX_PLAYERS];         /* the share of the pot */
    double win[CT_EQUITY_MAX_PLAYERS];            /* the chance of taking it alone */
    double tie[CT_EQUITY_MAX_PLAYERS];            /* the chance of sharing it */
    double standard_error[CT_EQUITY_MAX_PLAYERS]; /* of the equity; 0 when exact */

    /* Where the pot is split, `win` is a scoop and `tie` any smaller part. These are the shares of
     * each half: over the players the first adds up to 1, and the second to the chance of a low. */
    double high_share[CT_EQUITY_MAX_PLAYERS], low_share[CT_EQUITY_MAX_PLAYERS];

    /* With stakes: what each seat can expect to be paid, what goes back to it included, and the
     * standard error of that. The figures above stay those of a pot that every player is in. */
    double payout[CT_EQUITY_MAX_PLAYERS], payout_error[CT_EQUITY_MAX_PLAYERS];
} ct_equity_result;

/* Works out every player's equity. The same query gives the same bits on any kernel.
 *
 * CT_ERR_INVALID_HAND  a board or dead card is repeated or outside the deck
 * CT_ERR_IMPOSSIBLE    no deal fits; the error names the players and cards at fault
 * CT_ERR_ARGUMENT      a count or option is out of range, a range is of another game, or an exact
 *                      answer is demanded that would take years
 * CT_ERR_UNSUPPORTED   results by combo in Omaha
 * CT_ERR_CANCELLED     a sampled run still fills the result and `by_combo` with its estimate so far
 *
 * After any failure without an estimate, `deals` is 0. */
CT_API ct_status ct_equity(const ct_evaluator *evaluator, const ct_equity_query *query,
                           ct_equity_result *result, ct_error *error);

/* Pools an array of sampled runs: with N the sum of their `deals`, a share, chance or payout is
 * sum(deals * value) / N, and its standard error is sqrt(sum((deals * standard_error)^2)) / N.
 * The runs must be of one spot and under different seeds, which a result does not record, and have
 * one `size`. `merged` may be one of them. CT_ERR_ARGUMENT for an exact run, or for no deals. */
CT_API ct_status ct_equity_merge(const ct_equity_result *runs, size_t count,
                                 ct_equity_result *merged, ct_error *error);

/* ---- Hands numbered up to suits ----
 *
 * Two hands are of one class if they differ only by a renaming of the suits and by the order of the
 * cards within a round. Classes are numbered from 0, in the order of Kevin Waugh's indexer. Batches
 * run on the calling thread, and finish the other rows after a bad one. */

#define CT_INDEX_MAX_ROUNDS 4
#define CT_INDEX_MAX_CARDS 9
#define CT_INDEX_INVALID UINT64_MAX

/* Safe to share between threads. */
typedef struct ct_indexer ct_indexer;

/* For hands that are dealt from the game's deck in these rounds, such as {2, 5} or {2, 3, 1, 1}.
 * CT_ERR_ARGUMENT for an empty round, or past the limits above. On failure *indexer is NULL. */
CT_API ct_status ct_indexer_open(ct_game game, const uint8_t *cards_per_round, size_t round_count,
                                 ct_indexer **indexer, ct_error *error);

/* Takes NULL too. */
CT_API void ct_indexer_close(ct_indexer *indexer);

/* How many classes there are. */
CT_API uint64_t ct_indexer_size(const ct_indexer *indexer);

/* Numbers packed hands, whose cards come round by round. A hand with a repeated card or one outside
 * the deck gets CT_INDEX_INVALID, and the result is CT_ERR_INVALID_HAND. */
CT_API ct_status ct_indexer_index(const ct_indexer *indexer, const uint8_t *cards,
                                  size_t hand_count, uint64_t *indices);

/* Writes one hand of each class, packed. An index past the last class gets CT_NO_CARD, and the
 * result is CT_ERR_ARGUMENT. */
CT_API ct_status ct_indexer_cards(const ct_indexer *indexer, const uint64_t *indices, size_t count,
                                  uint8_t *cards);

/* Writes how many hands, 1 to 24, each class has; the order within a round does not count. An index
 * past the last class gets 0, and the result is CT_ERR_ARGUMENT. */
CT_API ct_status ct_indexer_members(const ct_indexer *indexer, const uint64_t *indices,
                                    size_t count, uint8_t *members);

/* ---- Arrays for solvers: boards ----
 *
 * These are for games of two hole cards and a board; others give CT_ERR_UNSUPPORTED. */

/* A range from, and as, weights from 0 to 1 by combo; any other weight gives CT_ERR_ARGUMENT.
 * Combos that the deck lacks come back as 0, as do weights below DBL_MIN. On failure *range is
 * NULL. */
CT_API ct_status ct_range_of_weights(ct_game game, const double weights[CT_COMBOS],
                                     ct_range **range, ct_error *error);
CT_API ct_status ct_range_weights(const ct_range *range, double weights[CT_COMBOS],
                                  ct_error *error);

/* The rank of every combo on a board of 3 to 5 cards, or CT_RANK_INVALID where it holds a card of
 * the board or one that the deck lacks. */
CT_API ct_status ct_rank_combos(const ct_evaluator *evaluator, const uint8_t *board,
                                size_t board_count, uint16_t ranks[CT_COMBOS], ct_error *error);

/* Ranks every way to bring `cards`, which may be none, up to `hand_size` cards, 5 to 7, from the
 * cards that are neither among them nor dead. The order is that of combos: by the highest card
 * added, then by the next. *rank_count is how many there are; with NULL `ranks` that is all. */
CT_API ct_status ct_rank_completions(const ct_evaluator *evaluator, const uint8_t *cards,
                                     size_t card_count, const uint8_t *dead, size_t dead_count,
                                     size_t hand_size, uint16_t *ranks, size_t *rank_count,
                                     ct_error *error);

/* A board of 3 to 5 cards with every runout ranked and sorted: 7 KB on the river, 330 KB on the
 * turn and 8 MB on the flop. It never changes, so it is safe to share between threads, and it may
 * outlive its evaluator. No call on it allocates, and each gives the same bits on any kernel. */
typedef struct ct_board ct_board;

/* On failure *board is NULL. */
CT_API ct_status ct_board_open(const ct_evaluator *evaluator, const uint8_t *cards, size_t count,
                               ct_board **board, ct_error *error);

/* Takes NULL too. */
CT_API void ct_board_close(ct_board *board);

/* Whether arrays hold floats or doubles. Sums are taken in doubles either way. */
typedef enum ct_real_type { CT_FLOAT32 = 0, CT_FLOAT64 = 1 } ct_real_type;

/* For each of `count` arrays of an opponent's weights by combo, gives every combo the sum of
 * weight * (chance to win - chance to lose) over the opponents that share no card with it or the
 * board. A combo that the board blocks gets 0, and its weight is ignored.
 *
 * Weights may have any scale and sign. The rounding error of a result is small beside the weights
 * that count towards it, however large the others are. A weight that is not finite gives
 * CT_ERR_ARGUMENT, with the earlier arrays done. `values` may be `reach`, but no other overlap. */
CT_API ct_status ct_board_values(const ct_board *board, ct_real_type type, const void *reach,
                                 size_t count, void *values, ct_error *error);

/* The same sum of the weights alone, which is what a fold is worth. */
CT_API ct_status ct_board_unblocked(const ct_board *board, ct_real_type type, const void *reach,
                                    size_t count, void *sums, ct_error *error);

/* CT_COMBOS rows of CT_COMBOS equities, of the row against the column; 0 where cards clash. */
CT_API ct_status ct_board_matrix(const ct_board *board, ct_real_type type, void *equities);

/* ---- Strength tables ----
 *
 * For Hold'em. A river hand's score S is 2 * wins + ties against its 990 opponents. A hand's row is
 *
 *     on the river   S, as uint16_t
 *     before it      the means of S / 1980 and of its square over the runouts, as two floats
 *     with bins      how many runouts are in each bin, S * bins / 1981: uint32_t before the flop,
 *                    uint16_t on the flop and uint8_t on the turn
 *     with ranges    its equity against each, as floats; NaN where its cards block a whole range
 *
 * A table has a row for each class of rounds {2}, {2, 3}, {2, 4} or {2, 5}. The first call without
 * ranges builds 27 MB of scores, which the evaluator keeps. */

#define CT_STRENGTH_MAX_BINS 1981
#define CT_STRENGTH_MAX_RANGES 16

typedef struct ct_strength_query {
    size_t size;
    size_t board_count; /* 0, 3, 4 or 5 */
    unsigned bins;      /* 0 for none; not on the river, and not with ranges */
    /* Each range must give all combos of a starting hand, such as AKs, the same weight. */
    const ct_range *const *against;
    size_t against_count;

    unsigned threads;     /* at most this many, 0 for every CPU; the result does not depend on it */
    ct_progress progress; /* may be NULL */
    void *progress_context;
} ct_strength_query;

typedef struct ct_strength_layout {
    size_t size;
    uint64_t rows;  /* of the whole table */
    size_t columns; /* 0 where a row is one bare number */
    size_t row_bytes;
    char type[8]; /* as NumPy writes it: "u1", "u2", "u4" or "f4" */
} ct_strength_layout;

/* Checks a query, as the calls below also do, and says what its rows are like. */
CT_API ct_status ct_strength_layout_of(const ct_evaluator *evaluator,
                                       const ct_strength_query *query, ct_strength_layout *layout,
                                       ct_error *error);

/* Writes `count` rows of the table, from row `first` on. */
CT_API ct_status ct_strength_table(const ct_evaluator *evaluator, const ct_strength_query *query,
                                   uint64_t first, size_t count, void *rows, ct_error *error);

/* Writes a row for each packed hand: two hole cards, then the board. After CT_ERR_INVALID_HAND
 * nothing has been written, and the error names the first bad row. */
CT_API ct_status ct_strength_hands(const ct_evaluator *evaluator, const ct_strength_query *query,
                                   const uint8_t *cards, size_t hand_count, void *rows,
                                   ct_error *error);

/* Writes the whole table as a NumPy .npy file. After any failure `path` is as it was. CT_ERR_IO
 * leaves the cause in errno, which is ENOSPC, before any work, if the disk lacks room. */
CT_API ct_status ct_strength_save(const ct_evaluator *evaluator, const ct_strength_query *query,
                                  const char *path, ct_error *error);

/* ---- Random deals ---- */

typedef struct ct_dealing {
    size_t size;
    size_t count, cards_per_deal;
    uint64_t seed;
    const uint8_t *dead; /* cards that are not dealt */
    size_t dead_count;
    int dead_by_row;      /* `dead` holds dead_count cards for each deal, packed */
    unsigned threads;     /* at most this many, 0 for every CPU */
    ct_progress progress; /* may be NULL; a short run never calls it */
    void *progress_context;
} ct_dealing;

/* Writes packed deals from the game's deck, with every order of cards equally likely. A seed gives
 * the same deals at any thread count and on any kernel, and the same first deals for any `count`.
 * `cards` must not overlap `dead`. Nothing is written after CT_ERR_INVALID_HAND, for a dead card
 * that is repeated or outside the deck, or after CT_ERR_ARGUMENT, for too few cards. */
CT_API ct_status ct_random_deals(const ct_evaluator *evaluator, const ct_dealing *dealing,
                                 uint8_t *cards, ct_error *error);

/* ---- Blackjack ----
 *
 * docs/blackjack.md gives the text formats and the formulas. Text that is passed in needs no
 * terminator. A deck is rank letters in any case, such as "Q649T"; "10", suits and separators are
 * allowed, and any rank may come any number of times. A function that writes text works like
 * snprintf: it returns the whole length, and stores what fits with a terminator. */

/* How long to simulate. The same seed gives the same result at any thread count, on any kernel. */
typedef struct ct_blackjack_run {
    size_t size;
    uint64_t seed;
    uint64_t rounds;      /* stop at exactly this many rounds or shuffles, up to 10^15, */
    double target_error;  /* or once the standard error is this small; 0 leaves either one out */
    unsigned threads;     /* 0: every usable CPU */
    ct_progress progress; /* may be NULL */
    void *progress_context;
} ct_blackjack_run;

/* ---- Blackjack: the no-win problem ----
 *
 * Cards 1 and 3 go to the player, who sees the whole deck and draws any number of cards. The dealer
 * stands on every 17, and a tie goes to the player. */

typedef enum ct_nowin_outcome {
    CT_NOWIN_WIN = 0,
    CT_NOWIN_LOSS = 1,
    CT_NOWIN_PLAYER_SHORT = 2, /* the deck lacks the player's last draw */
    CT_NOWIN_DEALER_SHORT = 3  /* the deck ends before the dealer reaches 17 */
} ct_nowin_outcome;

typedef struct ct_nowin_answer {
    size_t size;
    int can_win;
    char cards[64];      /* the top of the deck in capital letters, terminated */
    unsigned play_count; /* plays[n] draws n cards; the last one busts or runs short */
    struct {
        ct_nowin_outcome outcome;
        unsigned player_total;
        unsigned dealer_total;
        unsigned dealer_draws; /* these follow the player's draws in the deck */
    } plays[24];
} ct_nowin_answer;

/* CT_ERR_SYNTAX for text that is not four or more cards. CT_ERR_IMPOSSIBLE if no play that fits in
 * the deck wins and some play runs short; the answer is still filled then. */
CT_API ct_status ct_nowin(const char *deck, size_t length, ct_nowin_answer *answer,
                          ct_error *error);

typedef struct ct_nowin_odds {
    size_t size;
    uint64_t shuffles;
    uint64_t no_wins;
    double no_win; /* the share of the shuffles */
    double standard_error;
} ct_nowin_odds;

/* How often a shuffled shoe of 1 to 8 decks cannot be won. CT_ERR_CANCELLED still fills `odds`. */
CT_API ct_status ct_nowin_simulate(unsigned decks, const ct_blackjack_run *run, ct_nowin_odds *odds,
                                   ct_error *error);

/* ---- Blackjack: the casino game ---- */

typedef enum ct_blackjack_double {
    CT_DOUBLE_ANY = 0,
    CT_DOUBLE_9_TO_11 = 1, /* hard totals only */
    CT_DOUBLE_10_TO_11 = 2
} ct_blackjack_double;

/* Early surrender saves half the bet from a dealer natural too. */
typedef enum ct_blackjack_early_surrender {
    CT_EARLY_SURRENDER_NONE = 0,
    CT_EARLY_SURRENDER_TEN = 1, /* against every up card but an ace */
    CT_EARLY_SURRENDER_ALL = 2
} ct_blackjack_early_surrender;

typedef enum ct_blackjack_count_by {
    CT_COUNT_BY_DEFAULT = 0, /* the true count, with a note if the count is unbalanced */
    CT_COUNT_BY_TRUE = 1,
    CT_COUNT_BY_RUNNING = 2
} ct_blackjack_count_by;

typedef enum ct_blackjack_rounding {
    CT_ROUNDING_FLOOR = 0,
    CT_ROUNDING_TRUNCATE = 1,
    CT_ROUNDING_NEAREST = 2 /* halves go away from zero */
} ct_blackjack_rounding;

/* A whole count that may be left out. */
typedef struct ct_blackjack_optional_count {
    int given;
    int count;
} ct_blackjack_optional_count;

/* Start from ct_blackjack_rules_of(NULL, &rules). Each int is a flag that is off by default. */
typedef struct ct_blackjack_rules {
    size_t size;
    unsigned decks;     /* 1 to 8; default 6 */
    unsigned max_hands; /* 1 to 4; default 4 */
    ct_blackjack_double double_on;
    int h17;       /* the dealer hits soft 17 */
    int no_das;    /* no doubling after a split */
    int surrender; /* late: a dealer natural still takes the whole bet */
    int resplit_aces;
    int hit_split_aces;
    int no_hole_card;      /* a dealer natural takes doubled and split bets */
    unsigned payout_win;   /* a natural pays payout_win to payout_stake, */
    unsigned payout_stake; /* each 1 to 100; default 3 to 2 */
    double penetration;    /* the share dealt, 0 to 1; 0 shuffles every round; default 0.75 */
    ct_blackjack_early_surrender early_surrender;
    int original_bets_only;   /* with no_hole_card, a dealer natural takes one bet a seat */
    unsigned seats;           /* `hands` to 7, with yours, which come last; 0 or 1: yours alone */
    unsigned hands;           /* of your own, 1 to 3, each with a seat and the ramp's bet; 0 is 1 */
    unsigned rounds_per_shoe; /* up to 200, in place of the penetration; 0 is a cut card */
    unsigned burn;            /* cards discarded unseen after a shuffle, up to 10 */
    /* How the count is kept. Any of these without a count uses Hi-Lo. */
    ct_blackjack_count_by count_by;
    ct_blackjack_rounding rounding;
    double deck_step; /* unseen decks are estimated to 1, 0.5 or 0.25; 0 is to the card */
    /* The running count of a fresh shoe. The default is 0 for a balanced count, and otherwise makes
     * the shoe end at the sum of one deck's tags: 4 - 4 * decks for KO. */
    ct_blackjack_optional_count start_count;
    ct_blackjack_optional_count leave_below; /* below this count, you move to a fresh shoe */
} ct_blackjack_rules;

/* Sets one rule from text. `name` is its key in a saved result, or its option without the leading
 * dashes. The text is "true" or "false" for a flag, or such as "2", "9-11", "6:5", "1.2", "75%" or
 * "4.5/6". A failure leaves the rules as they were, and its message starts with `name`. */
CT_API ct_status ct_blackjack_set_rule(ct_blackjack_rules *rules, const char *name,
                                       const char *text, size_t length, ct_error *error);

/* Rules and a way of playing. Safe to share between threads while none calls ct_blackjack_set. */
typedef struct ct_blackjack ct_blackjack;

/* A game of basic strategy at a flat bet of 1. NULL rules are the defaults. */
CT_API ct_status ct_blackjack_open(const ct_blackjack_rules *rules, ct_blackjack **game,
                                   ct_error *error);

/* Takes NULL too. */
CT_API void ct_blackjack_close(ct_blackjack *game);

/* The game's rules, or with a NULL game the defaults. A running count's start is always given. */
CT_API ct_status ct_blackjack_rules_of(const ct_blackjack *game, ct_blackjack_rules *rules);

/* A ramp or indices without a count use Hi-Lo. */
typedef enum ct_blackjack_setting {
    CT_BLACKJACK_STRATEGY = 0, /* a chart as CSV, "basic", or "best" for these rules */
    CT_BLACKJACK_COUNT = 1,    /* a system's name such as "hi-lo", or ten tags from 2 to ace */
    CT_BLACKJACK_RAMP = 2,     /* COUNT:BET pairs such as "-1:0,0:1,2:4"; a bet of 0 sits out */
    CT_BLACKJACK_INDICES = 3   /* index plays as CSV, or "hi-lo" for the built-in set */
} ct_blackjack_setting;

/* Replaces one setting from at most 1 MiB of text. A failure leaves the game as it was, and sets
 * *error_line, unless that is NULL, to the line at fault or to 0. */
CT_API ct_status ct_blackjack_set(ct_blackjack *game, ct_blackjack_setting setting,
                                  const char *text, size_t length, size_t *error_line,
                                  ct_error *error);

/* Writes a setting in full, in a form that ct_blackjack_set reads; nothing if it is not in use. */
CT_API size_t ct_blackjack_get(const ct_blackjack *game, ct_blackjack_setting setting, char *text,
                               size_t capacity);

/* "basic", "best" or "hi-lo", say, if the setting equals a built-in one; otherwise NULL. */
CT_API const char *ct_blackjack_setting_name(const ct_blackjack *game,
                                             ct_blackjack_setting setting);

/* Notes, numbered from 0, on what in the game may not be what was meant; NULL past the last. The
 * text lasts until the game is changed or closed. */
CT_API const char *ct_blackjack_note(const ct_blackjack *game, size_t index);

/* One thing that happens in a round. The strings last until the callback returns. */
typedef struct ct_blackjack_step {
    size_t size;
    /* "deal", "insure", "decline insurance", "hit", "stand", "double", "split", "surrender",
     * "reveal" (the hole card) or "draw"; at the end each hand's "win", "push" or "lose", and
     * "win insurance" or "lose insurance". */
    const char *action;
    unsigned hand;     /* the player's hands count from 1 in order of play; 0 is the dealer */
    const char *cards; /* the hand's face-up cards: with a new card, but before a decision */
    unsigned total;
    int soft;
    int by_index; /* the count changed this decision */
    double net;   /* what a closing step wins */
} ct_blackjack_step;

/* Plays one round off the top of a fresh shoe whose order is known: player, up card, player, hole
 * card, draws. `on_step` may be NULL, and is not called on failure. *net is what the player wins.
 * CT_ERR_IMPOSSIBLE if the round needs more cards. */
CT_API ct_status ct_blackjack_deal(const ct_blackjack *game, const char *deck, size_t length,
                                   void (*on_step)(void *context, const ct_blackjack_step *step),
                                   void *context, double *net, ct_error *error);

/* ---- Blackjack: exact values ----
 *
 * A shoe is ten counts of cards, from 2 to ten and then aces. NULL or ten zeros are the full shoe
 * of the game's rules. Values are for a flat bet of 1 without insurance, so a game with a ramp or
 * indices gives CT_ERR_UNSUPPORTED. A shoe that a round could use up gives CT_ERR_IMPOSSIBLE. */

#define CT_BLACKJACK_MAX_SHOE_COUNT 1000000

/* Reads a shoe from text such as "4,4,4,4,4,4,4,4,16,4", or gives CT_ERR_SYNTAX. */
CT_API ct_status ct_blackjack_shoe_parse(const char *text, size_t length, unsigned *shoe,
                                         ct_error *error);

/* Makes the game's strategy the best chart for its rules and this shoe. */
CT_API ct_status ct_blackjack_set_best(ct_blackjack *game, const unsigned *shoe, ct_error *error);

/* A NULL query is one of zeros. */
typedef struct ct_blackjack_query {
    size_t size;
    unsigned shoe[10];
    int by_composition; /* in place of the chart, the best play for the cards held, split or not */
    int removal;        /* ct_blackjack_exact also finds the effects of removal */
} ct_blackjack_query;

/* A figure that was not asked for, or does not exist, is NaN. */
typedef struct ct_blackjack_value {
    size_t size;
    double ev;                  /* of a round off the top, over all the player's own hands */
    double removal[10];         /* what taking one such card from the shoe adds to it */
    double betting_correlation; /* of those effects and the count's tags, or else Hi-Lo's */
} ct_blackjack_value;

/* Counts every way that a round can go, on the calling thread. */
CT_API ct_status ct_blackjack_exact(const ct_blackjack *game, const ct_blackjack_query *query,
                                    ct_blackjack_value *value, ct_error *error);

/* The value of each play, followed by the strategy in use; NaN where the rules bar it. If the
 * dealer has peeked by then, it is the value given that there is no natural. */
typedef struct ct_blackjack_plays {
    size_t size;
    double stand, hit, double_down, split, surrender;
    double insurance; /* what insuring for half the bet adds */
    const char *best; /* "stand", "hit", "double", "split" or "surrender"; static */
    const char *play; /* the strategy's own choice */
} ct_blackjack_plays;

/* `hand` is two or more ranks and `up` is one, written as in a deck. They come out of the shoe. */
CT_API ct_status ct_blackjack_hand(const ct_blackjack *game, const ct_blackjack_query *query,
                                   const char *hand, size_t hand_length, const char *up,
                                   size_t up_length, ct_blackjack_plays *plays, ct_error *error);

/* Room for any derived index plays and their terminator. */
#define CT_BLACKJACK_INDICES_SIZE 65536

/* Derives index plays for the game's rules, chart, ramp and count, or else Hi-Lo. It writes them
 * with a terminator as the CSV that CT_BLACKJACK_INDICES reads, the greatest gain first. Too small
 * a capacity gives CT_ERR_ARGUMENT. */
CT_API ct_status ct_blackjack_find_indices(const ct_blackjack *game, char *text, size_t capacity,
                                           ct_error *error);

/* ---- Blackjack: results ---- */

/* The exact tallies of one or more runs, with their seeds and a copy of their game. */
typedef struct ct_blackjack_result ct_blackjack_result;

/* CT_ERR_CANCELLED still gives a result, of the rounds played so far. After any other failure
 * *result is NULL. */
CT_API ct_status ct_blackjack_simulate(const ct_blackjack *game, const ct_blackjack_run *run,
                                       ct_blackjack_result **result, ct_error *error);

/* Takes NULL too. */
CT_API void ct_blackjack_result_close(ct_blackjack_result *result);

/* Both last until the result is changed or closed. The seeds are in rising order. */
CT_API const ct_blackjack *ct_blackjack_result_game(const ct_blackjack_result *result);
CT_API const uint64_t *ct_blackjack_result_seeds(const ct_blackjack_result *result, size_t *count);

/* Money is in the ramp's units. A figure that does not exist is NaN. */
typedef struct ct_blackjack_summary {
    size_t size;
    uint64_t rounds; /* wins + pushes + losses + sat_out */
    uint64_t wins, pushes, losses, sat_out;
    uint64_t shoes;
    double ev; /* per round, as are the next three */
    double standard_error;
    double sd;
    double average_bet;
    double edge; /* ev / average_bet */
    double win_per_100;
    double n0, score;         /* only when ev > 0 */
    double risk_of_ruin;      /* only when bankroll > 0 */
    double trip_risk_of_ruin; /* likewise, and only after ct_blackjack_result_set_trip */
    double n0_error, score_error, risk_of_ruin_error, trip_risk_of_ruin_error; /* standard errors */
} ct_blackjack_summary;

CT_API ct_status ct_blackjack_summarize(const ct_blackjack_result *result, double bankroll,
                                        ct_blackjack_summary *summary);

/* Makes the result report the risk of ruin within this many rounds, or with 0 not. */
CT_API void ct_blackjack_result_set_trip(ct_blackjack_result *result, uint64_t rounds);

/* Gives the result the figures that the same cards would have had under another ramp, as text for
 * CT_BLACKJACK_RAMP. Its standard errors then treat rounds as independent. CT_ERR_IMPOSSIBLE for a
 * run that kept no count. A failure leaves the result as it was. */
CT_API ct_status ct_blackjack_reprice(ct_blackjack_result *result, const char *ramp, size_t length,
                                      ct_error *error);

/* Reprices likewise, under the ramp with the highest SCORE whose bets are whole, never fall as the
 * count rises, and run from 1, or with `sit_out` from 0, to at most `spread`, which is up to 1000.
 * The result's fields then describe both of those ramps. CT_ERR_IMPOSSIBLE also with `sit_out`, if
 * no count is worth a bet. */
CT_API ct_status ct_blackjack_best_ramp(ct_blackjack_result *result, unsigned spread, int sit_out,
                                        ct_error *error);

/* The two ends also hold every count beyond them. */
#define CT_BLACKJACK_MAX_TRUE_COUNT 30
#define CT_BLACKJACK_MAX_RUNNING_COUNT 100

/* The rounds that began at one count, true or running as the rules say. Without a count, every
 * round is at 0. */
typedef struct ct_blackjack_count_row {
    size_t size;
    uint64_t rounds;
    double frequency;
    double bet;      /* on each hand */
    double edge, sd; /* for 1 bet in all, also where the player sat out; NaN without rounds */
} ct_blackjack_count_row;

CT_API ct_status ct_blackjack_at_count(const ct_blackjack_result *result, int true_count,
                                       ct_blackjack_count_row *row);

/* Adds `other` to `result`, exactly and in any order. A repeated seed, or different rules or
 * settings, give CT_ERR_ARGUMENT. A failure leaves `result` as it was. */
CT_API ct_status ct_blackjack_merge(ct_blackjack_result *result, const ct_blackjack_result *other,
                                    ct_error *error);

typedef enum ct_blackjack_field_kind {
    CT_FIELD_NONE = 0, /* the figure or setting does not exist */
    CT_FIELD_FLAG = 1,
    CT_FIELD_INTEGER = 2,
    CT_FIELD_REAL = 3,
    CT_FIELD_TEXT = 4,
    CT_FIELD_OBJECT = 5, /* the fields up to its end are its members */
    CT_FIELD_LIST = 6,
    CT_FIELD_OBJECT_END = 7,
    CT_FIELD_LIST_END = 8
} ct_blackjack_field_kind;

/* One named value. The strings last until the callback returns. */
typedef struct ct_blackjack_field {
    size_t size;
    ct_blackjack_field_kind kind;
    const char *key; /* NULL in a list, and at an end */
    const char *text;
    double real;
    int64_t high; /* a flag or an integer is high * 2^64 + low */
    uint64_t low;
} ct_blackjack_field;

/* Gives all that a result holds, in order, for a binding. A bankroll of 0 is none. */
CT_API void ct_blackjack_fields(const ct_blackjack_result *result, double bankroll,
                                void (*on_field)(void *context, const ct_blackjack_field *field),
                                void *context);

/* Writes those fields as one JSON object on one line, with no newline. */
CT_API size_t ct_blackjack_to_json(const ct_blackjack_result *result, double bankroll, char *text,
                                   size_t capacity);

/* Reads and merges such objects, bare or in an array. `error_line` is as in ct_blackjack_set. */
CT_API ct_status ct_blackjack_from_json(const char *text, size_t length,
                                        ct_blackjack_result **result, size_t *error_line,
                                        ct_error *error);

/* Merges saved results from any number of texts, in time that grows as n log n. */
typedef struct ct_blackjack_merger ct_blackjack_merger;

/* With `any_ramp`, runs may differ in their ramps, and are repriced under the first. */
CT_API ct_status ct_blackjack_merger_open(int any_ramp, ct_blackjack_merger **merger,
                                          ct_error *error);

/* Adds a text as ct_blackjack_from_json reads it. After a failure, the merger gives no result. */
CT_API ct_status ct_blackjack_merger_read(ct_blackjack_merger *merger, const char *text,
                                          size_t length, size_t *error_line, ct_error *error);

/* Closes the merger, which may be NULL, and returns the result, or NULL if there is none. The
 * result has the first trip that was saved, and *bankroll, unless that is NULL, gets the first
 * bankroll or 0. */
CT_API ct_blackjack_result *ct_blackjack_merger_finish(ct_blackjack_merger *merger,
                                                       double *bankroll);

/* ---- Pictures ----
 *
 * Each call writes an SVG document as snprintf does, and returns its length, or 0 if there is
 * nothing to draw. A name is any text, which stays text, or NULL. The look may change. */

/* The grid of a range of two cards. */
CT_API size_t ct_range_svg(const ct_range *range, const char *name, char *text, size_t capacity);

/* The grids of `by_combo` and `by_card` in a query that ct_equity has answered. `names` is NULL or
 * has one for each player. The query's ranges are not read. */
CT_API size_t ct_equity_svg(ct_game game, const ct_equity_query *query,
                            const ct_equity_result *result, const char *const *names, char *text,
                            size_t capacity);

/* The chart in use, without index plays. */
CT_API size_t ct_blackjack_chart_svg(const ct_blackjack *game, char *text, size_t capacity);

/* ---- Table files ---- */

#define CT_TABLE_MAX_SECTIONS 32

typedef struct ct_table_info {
    size_t size;
    char name[24]; /* a game's name, "preflop", "omaha-counts" or "omaha-order" */
    uint32_t format_version;
    uint32_t file_bytes;
    uint32_t section_count;
    struct {
        char name[24];
        uint32_t stored_bytes;
        uint32_t loaded_bytes;
        uint32_t checksum; /* CRC-32 of the loaded bytes */
    } sections[CT_TABLE_MAX_SECTIONS];
    char shares[24]; /* the table that holds the rest of the game's sections, or "" */
} ct_table_info;

/* Describes a table file, or with a NULL path the game's built-in table, after checking every
 * checksum and inflating every section. `game` is ignored when there is a path. */
CT_API ct_status ct_table_inspect(ct_game game, const char *table_path, ct_table_info *info);

typedef struct ct_table_check {
    char group[32];
    const char *name;
    uint64_t found, expected, tolerance;
    int ok; /* the two figures are no more than `tolerance` apart */
} ct_table_check;

typedef struct ct_table_report {
    size_t size;
    const char *kernels[8]; /* those that were checked, then NULL */
    size_t check_count, failed_count;
    ct_table_check checks[96];
} ct_table_report;

/* Checks the answers of the same table on every kernel that runs here, against known totals and
 * the rules. Wrong answers give CT_OK and failed checks. `progress` may be NULL. */
CT_API ct_status ct_table_verify(ct_game game, const char *table_path, unsigned threads,
                                 ct_progress progress, void *progress_context,
                                 ct_table_report *report);

#ifdef __cplusplus
}
#endif

#endif
