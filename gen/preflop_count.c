#include "preflop_count.h"

#include "subsets.h"

enum { BOARD = 5, PATTERNS = 6188, RANK_PAIRS = CT_RANKS * (CT_RANKS + 1) / 2 };

/* A pattern is a board's five ranks. */
struct board_ranks {
    const ranking *holdem;
    uint8_t patterns[PATTERNS][BOARD];    /* ascending */
    uint16_t plain[RANK_PAIRS][PATTERNS]; /* by the hole's ranks, with suits that make no flush */
    uint16_t flushes[CT_RANK_SETS];       /* CT_NO_FLUSH for fewer than five ranks */
};

static unsigned rank_pair(unsigned high, unsigned low) {
    return high * (high + 1) / 2 + low;
}

/* Gives out suits in rotation, so that no card repeats and no suit comes three times. Returns 0 for
 * five of a kind. */
static uint16_t rank_plain(const ranking *holdem, const uint8_t *board, unsigned high, unsigned low) {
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

board_ranks *rank_boards(const ranking *holdem) {
    board_ranks *ranks = allocate(1, sizeof *ranks);
    ranks->holdem = holdem;
    /* Taking 0, 1, 2, ... from five distinct numbers gives five ranks that may repeat. */
    uint8_t distinct[BOARD];
    first_subset(distinct, BOARD, 0);
    do {
        for (size_t i = 0; i < BOARD; i++)
            ranks->patterns[subset_number(distinct, BOARD)][i] = (uint8_t)(distinct[i] - i);
    } while (next_subset(distinct, BOARD, 0, CT_RANKS + BOARD - 1));
    run_jobs("preflop: ranking", PATTERNS, rank_pattern, ranks);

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

/* One matchup on one pattern. */
typedef struct deal {
    const uint16_t *flushes;
    uint8_t left[CT_RANKS];      /* how many of each rank the hands leave */
    unsigned held[CT_SUITS][2];  /* each hand's ranks in each suit */
    unsigned least[CT_SUITS];    /* the board cards of each suit that a flush needs */
    unsigned plain[2];           /* the hands' ranks without flushes */
    unsigned rank_count;         /* the board's distinct ranks, */
    uint8_t ranks[BOARD];        /* those ranks, */
    uint8_t repeats[BOARD];      /* and how often each comes */
    showdowns counts;
} deal;

static unsigned better(unsigned rank, unsigned other) {
    return rank < other ? rank : other;
}

/* Decides for each rank from `at` on whether the board has its card of the suit, in `boards` ways
 * so far. `spare` more board cards may be of other suits. Returns how many boards it scored. */
static int32_t score_suited(deal *board, unsigned suit, unsigned at, unsigned suited, unsigned spare,
                            int32_t boards) {
    const unsigned *held = board->held[suit];
    if (at == board->rank_count) {
        add_showdowns(&board->counts, better(board->plain[0], board->flushes[suited | held[0]]),
                      better(board->plain[1], board->flushes[suited | held[1]]), boards);
        return boards;
    }
    unsigned rank = board->ranks[at], repeats = board->repeats[at];
    unsigned in_deck = ~(held[0] | held[1]) >> rank & 1, others = board->left[rank] - in_deck;
    int32_t scored = 0;
    for (unsigned taken = 0; taken <= in_deck; taken++)
        if (repeats - taken <= better(spare, others))
            scored += score_suited(board, suit, at + 1, suited | taken << rank,
                                   spare - (repeats - taken),
                                   boards * (int32_t)choose(others, repeats - taken));
    return scored;
}

static void score_pattern(deal *board, const uint8_t *pattern) {
    board->rank_count = 0;
    for (size_t i = 0; i < BOARD; i++) {
        if (i == 0 || pattern[i] != pattern[i - 1]) {
            board->ranks[board->rank_count] = pattern[i];
            board->repeats[board->rank_count++] = 0;
        }
        board->repeats[board->rank_count - 1]++;
    }
    int32_t boards = 1;
    for (size_t i = 0; i < board->rank_count; i++)
        boards *= (int32_t)choose(board->left[board->ranks[i]], board->repeats[i]);
    /* No board has three cards each of two suits, so none is scored twice. */
    for (unsigned suit = 0; suit < CT_SUITS && boards; suit++)
        if (board->rank_count >= board->least[suit])
            boards -= score_suited(board, suit, 0, 0, BOARD - board->least[suit], 1);
    add_showdowns(&board->counts, board->plain[0], board->plain[1], boards);
}

showdowns count_showdowns(const board_ranks *ranks, matchup hands) {
    deal board = {.flushes = ranks->flushes};
    for (size_t rank = 0; rank < CT_RANKS; rank++)
        board.left[rank] = CT_SUITS;
    for (size_t i = 0; i < 4; i++) {
        board.left[hands.cards[i] / CT_SUITS]--;
        board.held[hands.cards[i] % CT_SUITS][i / 2] |= 1U << hands.cards[i] / CT_SUITS;
    }
    for (size_t suit = 0; suit < CT_SUITS; suit++)
        board.least[suit] = better(BOARD - (unsigned)__builtin_popcount(board.held[suit][0]),
                                   BOARD - (unsigned)__builtin_popcount(board.held[suit][1]));
    const uint16_t *plain[2];
    for (size_t hand = 0; hand < 2; hand++)
        plain[hand] = ranks->plain[rank_pair(hands.cards[2 * hand] / CT_SUITS,
                                             hands.cards[2 * hand + 1] / CT_SUITS)];
    for (size_t pattern = 0; pattern < PATTERNS; pattern++) {
        board.plain[0] = plain[0][pattern];
        board.plain[1] = plain[1][pattern];
        score_pattern(&board, ranks->patterns[pattern]);
    }
    return board.counts;
}
