/* cardtable: poker hand ranks, equity and blackjack simulation, in bulk.
 *
 * A card is 4 * rank + suit: deuce 0 to ace 12, suits c d h s, so 2c is 0 and As is 51.
 * A mask is a set of cards, with bit 16 * suit + rank for each.
 * A hand's rank is 1 for a royal flush and grows as hands get worse: to 7462 in Hold'em and Omaha,
 * and to 1404 in short deck.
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

#define CT_VERSION "1.0.0"

#ifdef __GNUC__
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
    CT_ERR_THREAD = 8, /* a thread could not be started */
    CT_ERR_KERNEL = 9, /* CARDTABLE_KERNEL names a kernel that is unknown or cannot run here */
    CT_ERR_IO = 10,    /* a file could not be read; errno says why */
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

/* Reads cards as people write them: "As Ks", "AsKs", "as,ks", "10h", "[A♠ K♠]". The text needs no
 * terminator. Gives CT_ERR_SYNTAX for text that is not cards, CT_ERR_INVALID_HAND for a repeated
 * card and CT_ERR_ARGUMENT for more than `capacity` cards. */
CT_API ct_status ct_cards_parse(const char *text, size_t length, uint8_t *cards, size_t capacity,
                                size_t *count, ct_error *error);

/* "As", or "??" above 51. */
CT_API const char *ct_card_name(uint8_t card);

/* ---- Evaluators ---- */

typedef enum ct_game {
    CT_HOLDEM = 0,
    CT_OMAHA = 1,
    CT_SHORTDECK = 2,      /* six to ace; a flush beats a full house */
    CT_SHORTDECK_TRIPS = 3 /* the same, and three of a kind beats a straight */
} ct_game;

/* "holdem", "omaha", "shortdeck" or "shortdeck-trips"; NULL past the last game. */
CT_API const char *ct_game_name(ct_game game);

/* The lowest card of the game's deck, which holds every card from there to 51. */
CT_API uint8_t ct_game_lowest_card(ct_game game);

/* One game's tables and the kernel that reads them. Safe to share between threads. */
typedef struct ct_evaluator ct_evaluator;

/* Opens a table file, or with a NULL path the built-in table, on the fastest kernel that the CPU
 * has. The environment variable CARDTABLE_KERNEL=scalar|avx2|avx512 forces one.
 * On failure *evaluator is NULL. */
CT_API ct_status ct_evaluator_open(ct_game game, const char *table_path, ct_evaluator **evaluator);

/* Takes NULL too. */
CT_API void ct_evaluator_close(ct_evaluator *evaluator);

CT_API ct_game ct_evaluator_game(const ct_evaluator *evaluator);

/* "scalar", "avx2" or "avx512". */
CT_API const char *ct_evaluator_kernel(const ct_evaluator *evaluator);

/* ---- Ranking ----
 *
 * Batches run on the calling thread and check every hand. One with a repeated card or a card
 * outside the deck gets CT_RANK_INVALID, the others are still ranked, and the result is
 * CT_ERR_INVALID_HAND. Results must not overlap the input. */

#define CT_RANK_INVALID 65535

/* One hand of 5 to 7 cards. Any other count, and Omaha, give CT_RANK_INVALID. */
CT_API uint16_t ct_rank(const ct_evaluator *evaluator, const uint8_t *cards, size_t card_count);

/* Hands of 5 to 7 cards, packed one after another. Omaha gives CT_ERR_UNSUPPORTED. */
CT_API ct_status ct_rank_batch(const ct_evaluator *evaluator, const uint8_t *cards,
                               size_t cards_per_hand, size_t hand_count, uint16_t *ranks);

/* Masks of 5 to 7 cards, in any mix. A stray bit or another count makes the hand invalid.
 * Omaha gives CT_ERR_UNSUPPORTED. */
CT_API ct_status ct_rank_masks(const ct_evaluator *evaluator, const uint64_t *masks,
                               size_t hand_count, uint16_t *ranks);

/* One board against many packed sets of hole cards. Omaha takes a board of 3 to 5 cards and 4 to 6
 * hole cards; the other games take at least one hole card and 5 to 7 cards in all. */
CT_API ct_status ct_rank_holes(const ct_evaluator *evaluator, const uint8_t *board,
                               size_t cards_per_board, const uint8_t *holes, size_t cards_per_hole,
                               size_t hand_count, uint16_t *ranks);

/* The same with a board for each hand, packed like the hole cards. */
CT_API ct_status ct_rank_deals(const ct_evaluator *evaluator, const uint8_t *boards,
                               size_t cards_per_board, const uint8_t *holes, size_t cards_per_hole,
                               size_t hand_count, uint16_t *ranks);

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
    CT_ROYAL_FLUSH = 10
} ct_category;

/* The game's worst rank: 7462 or 1404. */
CT_API uint16_t ct_rank_count(const ct_evaluator *evaluator);

/* CT_NO_CATEGORY for a number that is no rank of the game. */
CT_API ct_category ct_rank_category(const ct_evaluator *evaluator, uint16_t rank);

/* "royal flush" to "high card"; "invalid" for any other value. */
CT_API const char *ct_category_name(ct_category category);

#include "parts/hands.h"
#include "parts/range.h"

#include "parts/equity.h"

#include "parts/blackjack.h"

/* ---- Table files ---- */

#define CT_TABLE_MAX_SECTIONS 32

typedef struct ct_table_info {
    size_t size;
    char name[24]; /* a game's name, or "preflop" */
    uint32_t format_version;
    uint32_t file_bytes;
    uint32_t section_count;
    struct {
        char name[24];
        uint32_t stored_bytes;
        uint32_t loaded_bytes;
        uint32_t checksum; /* CRC-32 of the loaded bytes */
    } sections[CT_TABLE_MAX_SECTIONS];
} ct_table_info;

/* Describes a table file, or with a NULL path the game's built-in table, after checking every
 * checksum and inflating every section. `game` is ignored when there is a path. */
CT_API ct_status ct_table_inspect(ct_game game, const char *table_path, ct_table_info *info);

#ifdef __cplusplus
}
#endif

#endif
