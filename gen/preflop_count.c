#include "preflop_count.h"

#include <string.h>

#include "base/subsets.h"
#include "gen.h"

enum {
    BOARD = 5,
    PATTERNS = 6188,
    RANK_PAIRS = CT_RANKS * (CT_RANKS + 1) / 2,
    LEAST_SUITED = 3,
    SUITED_SETS = 286 + 715 + 1287
};

/* How many ways there are to give ranks to 0, 1 and 2 cards. */
static const unsigned FILLING_COUNTS[] = {1, CT_RANKS, RANK_PAIRS};

/* The 3 to 5 ranks that a board has in one suit. */
typedef struct suited_set {
    uint16_t ranks, size;
    uint16_t patterns[RANK_PAIRS]; /* for each filling with cards of other suits */
} suited_set;

/* A pattern is a board's five ranks. */
struct board_ranks {
    const ranking *holdem;
    uint8_t patterns[PATTERNS][BOARD];    /* ascending */
    uint16_t plain[RANK_PAIRS][PATTERNS]; /* by the hole's ranks, with suits that make no flush */
    uint16_t flushes[CT_RANK_SETS];       /* CT_NO_FLUSH for fewer than five ranks */
    suited_set sets[SUITED_SETS];         /* largest first */
};

static unsigned rank_pair(unsigned high, unsigned low) {
    return high * (high + 1) / 2 + low;
}

/* Gives out suits in rotation, so that no card repeats and no suit comes three times. Returns 0 for
 * five of a kind. */
static uint16_t rank_plain(const ranking *holdem, const uint8_t *board, unsigned high,
                           unsigned low) {
    uint8_t counts[CT_RANKS] = {0}, cards[MAX_HAND];
    counts[high]++;
    counts[low]++;
    for (size_t i = 0; i < BOARD; i++)
        counts[board[i]]++;
    unsigned dealt = 0;
    for (unsigned rank = 0; rank < CT_RANKS; rank++) {
        if (counts[rank] > CT_SUITS)
            return 0;
        for (unsigned i = 0; i < counts[rank]; i++, dealt++)
            cards[dealt] = (uint8_t)(CT_SUITS * rank + dealt % CT_SUITS);
    }
    return rank_best(holdem, cards, MAX_HAND);
}

static void rank_pattern(void *context, size_t pattern) {
    board_ranks *ranks = context;
    for (unsigned high = 0; high < CT_RANKS; high++)
        for (unsigned low = 0; low <= high; low++)
            ranks->plain[rank_pair(high, low)][pattern] =
                rank_plain(ranks->holdem, ranks->patterns[pattern], high, low);
}

/* Files a pattern under every set of its ranks that one suit could have. */
static void file_pattern(board_ranks *ranks, const uint16_t *places, uint16_t pattern) {
    for (unsigned chosen = 0; chosen < 1U << BOARD; chosen++) {
        unsigned set = 0, others[BOARD], other_count = 0;
        for (size_t i = 0; i < BOARD; i++) {
            unsigned rank = ranks->patterns[pattern][i];
            if (chosen >> i & 1 && !(set >> rank & 1))
                set |= 1U << rank;
            else
                others[other_count++] = rank;
        }
        if (other_count > BOARD - LEAST_SUITED)
            continue;
        unsigned filling = other_count == 2   ? rank_pair(others[1], others[0])
                           : other_count == 1 ? others[0]
                                              : 0;
        ranks->sets[places[set]].patterns[filling] = pattern;
    }
}

static void list_suited_sets(board_ranks *ranks) {
    uint16_t places[CT_RANK_SETS] = {0}, count = 0;
    for (int size = BOARD; size >= LEAST_SUITED; size--) {
        for (unsigned set = 0; set < CT_RANK_SETS; set++) {
            if (__builtin_popcount(set) != size)
                continue;
            ranks->sets[count] = (suited_set){.ranks = (uint16_t)set, .size = (uint16_t)size};
            places[set] = count++;
        }
    }
    for (unsigned pattern = 0; pattern < PATTERNS; pattern++)
        file_pattern(ranks, places, (uint16_t)pattern);
}

board_ranks *rank_boards(const ranking *holdem) {
    board_ranks *ranks = allocate(1, sizeof *ranks);
    ranks->holdem = holdem;
    /* Taking 0, 1, 2, ... from five distinct numbers gives five ranks that may repeat. */
    uint8_t distinct[BOARD];
    ct_subset_first(distinct, BOARD, 0);
    do {
        for (size_t i = 0; i < BOARD; i++)
            ranks->patterns[ct_subset_number(distinct, BOARD)][i] = (uint8_t)(distinct[i] - i);
    } while (ct_subset_next(distinct, BOARD, 0, CT_RANKS + BOARD - 1));
    run_jobs("preflop: ranking", PATTERNS, rank_pattern, ranks);
    list_suited_sets(ranks);

    for (unsigned set = 0; set < CT_RANK_SETS; set++) {
        uint8_t cards[CT_RANKS];
        size_t count = 0;
        for (unsigned rest = set; rest; rest &= rest - 1)
            cards[count++] = (uint8_t)(CT_SUITS * __builtin_ctz(rest));
        ranks->flushes[set] =
            count >= BOARD && count <= MAX_HAND ? rank_best(holdem, cards, count) : CT_NO_FLUSH;
    }
    return ranks;
}

/* What a matchup leaves in the deck, and its hands' ranks without flushes. */
typedef struct deal {
    const board_ranks *ranks;
    const uint16_t *plain[2];
    uint8_t left[CT_RANKS];
} deal;

static unsigned better(unsigned rank, unsigned other) {
    return rank < other ? rank : other;
}

static showdowns count_without_flushes(const deal *hands) {
    showdowns counts = {0};
    for (size_t pattern = 0; pattern < PATTERNS; pattern++) {
        const uint8_t *board = hands->ranks->patterns[pattern];
        int32_t sequences = 1, orders = 1;
        for (int32_t i = 0, repeats = 0; i < BOARD; i++) {
            repeats = (repeats + 1) * (i > 0 && board[i] == board[i - 1]);
            sequences *= hands->left[board[i]] - repeats;
            orders *= repeats + 1;
        }
        add_showdowns(&counts, hands->plain[0][pattern], hands->plain[1][pattern],
                      sequences / orders);
    }
    return counts;
}

/* The ways to draw each filling of 0, 1 and 2 cards without the suit whose free ranks are given. */
static void count_fillings(const deal *hands, unsigned free_ranks, int32_t ways[3][RANK_PAIRS]) {
    ways[0][0] = 1;
    for (unsigned high = 0; high < CT_RANKS; high++) {
        int32_t cards = ways[1][high] = hands->left[high] - (int32_t)(free_ranks >> high & 1);
        for (unsigned low = 0; low < high; low++)
            ways[2][rank_pair(high, low)] = cards * ways[1][low];
        ways[2][rank_pair(high, high)] = cards * (cards - 1) / 2;
    }
}

/* Scores again the boards on which a hand has a flush of the suit in which they hold these ranks.
 * No board has three cards each of two suits, so none is scored again twice. */
static showdowns mend_flushes(const deal *hands, const unsigned held[2], showdowns counts) {
    const board_ranks *ranks = hands->ranks;
    int32_t ways[3][RANK_PAIRS];
    count_fillings(hands, ~(held[0] | held[1]), ways);
    for (const suited_set *set = ranks->sets; set < ranks->sets + SUITED_SETS; set++) {
        if (set->ranks & (held[0] | held[1]))
            continue;
        unsigned flush = ranks->flushes[set->ranks | held[0]];
        unsigned rival_flush = ranks->flushes[set->ranks | held[1]];
        if (better(flush, rival_flush) == CT_NO_FLUSH)
            break; /* and the sets that follow are no larger */
        for (unsigned filling = 0; filling < FILLING_COUNTS[BOARD - set->size]; filling++) {
            int32_t boards = ways[BOARD - set->size][filling];
            unsigned plain = hands->plain[0][set->patterns[filling]];
            unsigned rival_plain = hands->plain[1][set->patterns[filling]];
            add_showdowns(&counts, plain, rival_plain, -boards);
            add_showdowns(&counts, better(plain, flush), better(rival_plain, rival_flush), boards);
        }
    }
    return counts;
}

showdowns count_showdowns(const board_ranks *ranks, matchup hands) {
    deal dealt = {.ranks = ranks};
    unsigned held[CT_SUITS][2] = {{0}};
    memset(dealt.left, CT_SUITS, sizeof dealt.left);
    for (size_t i = 0; i < 4; i++) {
        dealt.left[hands.cards[i] / CT_SUITS]--;
        held[hands.cards[i] % CT_SUITS][i / 2] |= 1U << hands.cards[i] / CT_SUITS;
    }
    for (size_t hand = 0; hand < 2; hand++)
        dealt.plain[hand] = ranks->plain[rank_pair(hands.cards[2 * hand] / CT_SUITS,
                                                   hands.cards[2 * hand + 1] / CT_SUITS)];
    showdowns counts = count_without_flushes(&dealt);
    for (size_t suit = 0; suit < CT_SUITS; suit++)
        counts = mend_flushes(&dealt, held[suit], counts);
    return counts;
}
