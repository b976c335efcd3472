/* The best hand that an opponent can make. docs/internals/ranking.md explains the method.
 *
 * A hand takes at most two unseen cards, and at most so many board cards: five, or in Omaha three.
 * Kinds of hand are tried from the strongest down, each by a few operations on all ranks at once.
 * When a kind's turn comes no stronger one can be made, so five cards of its shape are that kind.
 */
#include <string.h>

#include "poker/evaluator.h"
#include "sized.h"

/* Four bits for each rank, the deuce lowest: a set of cards, a count of them, or a flag. */
typedef uint64_t nibbles;

#define EVERY_RANK UINT64_C(0x1111111111111)

enum { HOLDING = 2, HAND = 5, NAME_AT = 3 * HAND };
enum {
    SUITED_KINDS = 1 << CT_KIND_FLUSH | 1 << CT_KIND_STRAIGHT_FLUSH,
    TWO_RANK_KINDS = 1 << CT_KIND_FULL_HOUSE | 1 << CT_KIND_QUADS
};

/* The cards that a hand may draw on, and how many of each rank they hold. */
typedef struct pool {
    nibbles board, unseen;
    nibbles board_counts, unseen_counts;
} pool;

/* How many more cards a hand may take from each source. */
typedef struct budget {
    int board, unseen;
} budget;

/* The sizes of each kind's groups of equal rank. Straights have a search of their own. */
static const uint8_t GROUPS[CT_KIND_COUNT + 1][HAND + 1] = {[CT_KIND_HIGH_CARD] = {1, 1, 1, 1, 1},
                                                            [CT_KIND_PAIR] = {2, 1, 1, 1},
                                                            [CT_KIND_TWO_PAIR] = {2, 2, 1},
                                                            [CT_KIND_TRIPS] = {3, 1, 1},
                                                            [CT_KIND_FLUSH] = {1, 1, 1, 1, 1},
                                                            [CT_KIND_FULL_HOUSE] = {3, 2},
                                                            [CT_KIND_QUADS] = {4, 1}};

static nibbles count_by_rank(nibbles cards) {
    cards -= cards >> 1 & 5 * EVERY_RANK;
    return (cards & 3 * EVERY_RANK) + (cards >> 2 & 3 * EVERY_RANK);
}

/* The counts must add up to less than 16. */
static int total(nibbles counts) {
    return (int)(counts * EVERY_RANK >> 4 * CT_ACE & 15);
}

/* Flags the ranks with `least` or more, for counts up to 5 and a `least` from -2 to 8. */
static nibbles at_least(nibbles counts, int least) {
    return (counts + (nibbles)(8 - least) * EVERY_RANK) >> 3 & EVERY_RANK;
}

/* For each rank, how far `wanted` exceeds `held`, or 0. */
static nibbles shortfall(nibbles wanted, nibbles held) {
    nibbles difference = (wanted | 8 * EVERY_RANK) - held;
    return difference & 7 * (difference >> 3 & EVERY_RANK);
}

/* The lowest bit of the highest nibble that is not 0. */
static unsigned top_shift(nibbles counts) {
    return (63U - (unsigned)__builtin_clzll(counts)) & ~3U;
}

static pool pool_of(nibbles board, nibbles unseen) {
    return (pool){board, unseen, count_by_rank(board), count_by_rank(unseen)};
}

/* The cards of the one suit that the board has three of, or none. */
static nibbles flush_suit(nibbles board) {
    unsigned suits = 0;
#pragma GCC unroll 4
    for (unsigned suit = 0; suit < CT_SUITS; suit++)
        suits |= (unsigned)(total(board >> suit & EVERY_RANK) >= HAND - HOLDING) << suit;
    return suits * EVERY_RANK;
}

/* Gives each group in turn the highest unused rank that leaves the later groups possible, the first
 * from among `allowed`. Returns the hand's count for each rank, or 0. */
static nibbles best_groups(const pool *from, const uint8_t *sizes, nibbles unused, nibbles allowed,
                           budget left) {
    int size = sizes[0];
    nibbles fitting = unused & allowed & at_least(from->board_counts + from->unseen_counts, size) &
                      at_least(from->board_counts, size - left.unseen) &
                      at_least(from->unseen_counts, size > left.board ? size - left.board : 0);
    while (fitting) {
        unsigned shift = top_shift(fitting);
        nibbles flag = (nibbles)1 << shift;
        if (!sizes[1])
            return flag * (nibbles)size;
        int lacking_on_board = size - (int)(from->board_counts >> shift & 15);
        int lacking_unseen = size - (int)(from->unseen_counts >> shift & 15);
        budget after = {left.board - (lacking_unseen > 0 ? lacking_unseen : 0),
                        left.unseen - (lacking_on_board > 0 ? lacking_on_board : 0)};
        /* Groups of one size go downward, so no set of ranks is tried twice. */
        nibbles next_allowed = sizes[1] == size ? flag - 1 : EVERY_RANK;
        nibbles rest = best_groups(from, sizes + 1, unused - flag, next_allowed, after);
        if (rest)
            return rest + flag * (nibbles)size;
        fitting -= flag;
    }
    return 0;
}

/* For each rank, how many ranks of the straight that it would top are present. */
static nibbles run_counts(nibbles counts, unsigned lowest_rank) {
    nibbles present = at_least(counts, 1);
    nibbles low_ace = present >> 4 * CT_ACE << 4 * (lowest_rank + 3);
    return present * 0x11111 + low_ace;
}

static nibbles best_straight(const pool *from, unsigned lowest_rank, budget left) {
    nibbles tops =
        at_least(run_counts(from->board_counts + from->unseen_counts, lowest_rank), HAND) &
        at_least(run_counts(from->board_counts, lowest_rank), HAND - left.unseen) &
        at_least(run_counts(from->unseen_counts, lowest_rank), HAND - left.board);
    if (!tops)
        return 0;
    unsigned shift = top_shift(tops);
    if (shift == 4 * (lowest_rank + 3))
        return (nibbles)0x1111 << 4 * lowest_rank | (nibbles)1 << 4 * CT_ACE;
    return (nibbles)0x11111 << (shift - 16);
}

/* The cards that are in every way of making the hand. Equal cards of one source can swap, so a
 * rank's board cards are fixed all together: when the hand needs them all and no unseen card is
 * left, or allowed, to stand in. The same goes for its unseen cards. */
static nibbles fixed_cards(const pool *from, nibbles hand, budget limit) {
    nibbles ranks = at_least(hand, 1);
    nibbles used_up =
        ranks & ~at_least(shortfall(from->board_counts + from->unseen_counts, hand), 1);
    nibbles board = used_up, unseen = used_up;
    if (total(shortfall(hand, from->board_counts)) == limit.unseen)
        board |= ranks & ~at_least(shortfall(from->board_counts, hand), 1);
    if (total(shortfall(hand, from->unseen_counts)) == limit.board)
        unseen |= ranks & ~at_least(shortfall(from->unseen_counts, hand), 1);
    return (from->board & 15 * board) | (from->unseen & 15 * unseen);
}

static void write_cards(nibbles hand, nibbles fixed, ct_nuts *nuts) {
    static const uint8_t TOP_SUIT[16] = {CT_ANY_SUIT, 0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3};
#pragma GCC unroll 5
    for (size_t i = 0; i < HAND; i++) {
        unsigned shift = top_shift(hand), suit = TOP_SUIT[fixed >> shift & 15];
        hand -= (nibbles)1 << shift;
        fixed &= ~((nibbles)1 << (shift + suit));
        nuts->card_ranks[i] = (uint8_t)(shift / 4);
        nuts->card_suits[i] = (uint8_t)suit;
        nuts->text[3 * i] = "23456789TJQKA"[shift / 4];
        nuts->text[3 * i + 1] = "cdhs*"[suit];
        nuts->text[3 * i + 2] = ' ';
    }
}

static uint16_t table_rank(const ct_lookup *lookup, const uint8_t ranks[HAND], bool suited) {
    ct_sum clubs = CT_EMPTY_SUM;
#pragma GCC unroll 5
    for (size_t i = 0; i < HAND; i++)
        clubs += lookup->cards[CT_SUITS * ranks[i]];
    return suited ? lookup->flushes[ct_suit_ranks(clubs[1], 0)]
                  : ct_hash_rank(lookup->by_count[HAND], clubs[0]);
}

static void write_name(ct_category category, ct_nuts *nuts) {
    static const char NAMES[][sizeof nuts->text - NAME_AT] = {
        "",      "HIGH CARD",  "PAIR",           "TWO PAIR",       "THREE OF A KIND", "STRAIGHT",
        "FLUSH", "FULL HOUSE", "FOUR OF A KIND", "STRAIGHT FLUSH", "ROYAL FLUSH"};
    memcpy(nuts->text + NAME_AT, NAMES[category], sizeof *NAMES);
}

/* Three board cards and two unseen ones always make some kind, so the search ends. */
static void find(const ct_evaluator *evaluator, nibbles board, nibbles unseen, ct_nuts *nuts) {
    const ct_rules *rules = evaluator->rules;
    budget limit = {HAND - rules->shape.hole_cards_played, HOLDING};
    nibbles suit = flush_suit(board), hand = 0;
    const pool pools[] = {pool_of(board, unseen), pool_of(board & suit, unseen & suit)};
    /* Three board cards always play, and some kinds need them suited, or two of them paired. */
    unsigned hopeless =
        (suit ? 0 : SUITED_KINDS) | (at_least(pools[0].board_counts, 2) ? 0 : TWO_RANK_KINDS);
    bool suited = false;
    for (size_t place = CT_KIND_COUNT; !hand;) {
        unsigned kind = rules->order.weakest_first[--place];
        if (hopeless >> kind & 1)
            continue;
        suited = SUITED_KINDS >> kind & 1;
        hand = GROUPS[kind][0]
                   ? best_groups(&pools[suited], GROUPS[kind], EVERY_RANK, EVERY_RANK, limit)
                   : best_straight(&pools[suited], rules->lowest_rank, limit);
    }
    write_cards(hand, fixed_cards(&pools[suited], hand, limit), nuts);
    nuts->rank = table_rank(&evaluator->tables.lookup, nuts->card_ranks, suited);
    write_name(ct_rank_category(evaluator, nuts->rank), nuts);
}

static unsigned low_set_of(nibbles cards) {
    unsigned set = 0;
    for (unsigned card = 0; card < CT_CARDS; card += CT_SUITS)
        set |= cards >> card & 15 ? ct_low_bit(card) : 0;
    return set;
}

/* The best two of all the unseen ranks are what a hole that held them all would play. */
static void find_low(const ct_evaluator *evaluator, nibbles board, nibbles unseen, ct_nuts *nuts) {
    nuts->low =
        (uint16_t)ct_omaha_low(&evaluator->tables.lows, low_set_of(board), low_set_of(unseen));
    if (nuts->low == CT_NO_LOW)
        return;
    nibbles hand = 0;
    for (unsigned i = 0; i < HAND; i++)
        hand |= (nibbles)1 << 4 * ct_class_rank(ct_low_class(nuts->low), i);
    pool from = pool_of(board, unseen);
    ct_nuts cards;
    write_cards(hand, fixed_cards(&from, hand, (budget){HAND - HOLDING, HOLDING}), &cards);
    size_t first = cards.card_ranks[0] == CT_ACE ? 3 : 0;
    for (size_t i = 0; i + 1 < sizeof nuts->low_cards; i++)
        nuts->low_cards[i] = cards.text[(first + i) % NAME_AT];
}

/* False for a card that is not, or no longer, among the unseen. */
static bool see(nibbles *unseen, const uint8_t *cards, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (cards[i] >= CT_CARDS || !(*unseen >> cards[i] & 1))
            return false;
        *unseen -= (nibbles)1 << cards[i];
    }
    return true;
}

ct_status ct_nuts_find(const ct_evaluator *evaluator, const uint8_t *board, size_t board_count,
                       const uint8_t *known, size_t known_count, ct_nuts *nuts) {
    if (!evaluator->rules->shape.community)
        return CT_ERR_UNSUPPORTED;
    if (board_count < HAND - HOLDING || board_count > HAND)
        return CT_ERR_ARGUMENT;
    nibbles deck = 15 * EVERY_RANK & ~(nibbles)0 << 4 * evaluator->rules->lowest_rank,
            unseen = deck;
    if (!see(&unseen, board, board_count))
        return CT_ERR_INVALID_HAND;
    nibbles on_board = deck - unseen;
    if (!see(&unseen, known, known_count))
        return CT_ERR_INVALID_HAND;
    if (!(unseen & (unseen - 1)))
        return CT_ERR_IMPOSSIBLE;
    /* A struct of full size is filled in place, which saves a copy. */
    ct_nuts spare, *found = nuts->size >= sizeof *nuts ? nuts : memset(&spare, 0, sizeof spare);
    find(evaluator, on_board, unseen, found);
    found->low = CT_NO_LOW;
    memset(found->low_cards, 0, sizeof found->low_cards);
    if (evaluator->split_kernel)
        find_low(evaluator, on_board, unseen, found);
    return found == nuts || ct_sized_write(nuts, found, sizeof *found) ? CT_OK : CT_ERR_ARGUMENT;
}
