/* Runouts that the score table does not tell apart are looked up once, with their count. */
#include "poker/solver/strength/runouts.h"

#include <string.h>

#include "base/subsets.h"

enum { NO_SUIT = CT_SUITS, PREFLOP = 0, FLOP = 3, TURN = 4 };

/* Sums of scores, or with `counts` a histogram whose counts have this many bytes. */
typedef struct tally {
    const ct_runout_rows *plan;
    size_t count_bytes;
    void *counts;
    uint64_t sum, squares;
} tally;

CT_INLINE void tally_add(tally *total, unsigned score, uint32_t runouts) {
    if (total->count_bytes == 1) {
        ((uint8_t *)total->counts)[total->plan->bin_of[score]] += (uint8_t)runouts;
    } else if (total->count_bytes == 2) {
        ((uint16_t *)total->counts)[total->plan->bin_of[score]] += (uint16_t)runouts;
    } else if (total->count_bytes == 4) {
        ((uint32_t *)total->counts)[total->plan->bin_of[score]] += runouts;
    } else {
        total->sum += (uint64_t)runouts * score;
        total->squares += (uint64_t)runouts * score * score;
    }
}

/* ---- Masks ---- */

/* Takes the lowest card of each suit away. */
CT_INLINE uint64_t one_fewer_a_suit(uint64_t mask) {
    return mask & ((mask | UINT64_C(0x8000800080008000)) - UINT64_C(0x0001000100010001));
}

CT_INLINE uint64_t without_suit(uint64_t mask, unsigned suit) {
    return mask & ~((uint64_t)CT_SUIT_RANKS << 16 * suit);
}

CT_INLINE unsigned first_suit(uint64_t mask) {
    return (unsigned)__builtin_ctzll(mask) / 16;
}

CT_INLINE unsigned column_of(uint64_t hole, unsigned flush_suit) {
    unsigned one = (unsigned)__builtin_ctzll(hole), other = 63 - (unsigned)__builtin_clzll(hole);
    return ct_hole_column(one % 16 + CT_RANKS * (one / 16 == flush_suit),
                          other % 16 + CT_RANKS * (other / 16 == flush_suit));
}

/* ---- Counts by rank, four bits each ---- */

CT_INLINE uint64_t one_of_each(unsigned ranks) {
    uint64_t counts = ranks;
    counts = (counts | counts << 24) & UINT64_C(0x000000FF000000FF);
    counts = (counts | counts << 12) & UINT64_C(0x000F000F000F000F);
    counts = (counts | counts << 6) & UINT64_C(0x0303030303030303);
    return (counts | counts << 3) & UINT64_C(0x1111111111111111);
}

CT_INLINE unsigned count_at(uint64_t counts, unsigned rank) {
    return counts >> 4 * rank & 15;
}

/* The cards that may still come. */
typedef struct deck {
    unsigned ranks[CT_SUITS];
    uint64_t of_suit[CT_SUITS], counts;
} deck;

CT_INLINE deck deck_after(ct_hand_masks hand) {
    deck left = {.counts = 0};
#pragma GCC unroll 4
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        left.ranks[suit] = ct_suit_ranks(~(hand.hole | hand.board), suit);
        left.counts += left.of_suit[suit] = one_of_each(left.ranks[suit]);
    }
    return left;
}

/* ---- Rivers, turns and flops ---- */

CT_INLINE uint16_t river_score(const ct_river_scores *scores, ct_hand_masks hand) {
    uint64_t third_cards = one_fewer_a_suit(one_fewer_a_suit(hand.board));
    if (!third_cards)
        return (uint16_t)ct_plain_score(scores, ct_ranks_of_mask(scores, hand.board),
                                        column_of(hand.hole, NO_SUIT));
    unsigned suit = first_suit(third_cards);
    return (uint16_t)ct_flush_score(scores, ct_suit_ranks(hand.board, suit),
                                    ct_ranks_of_mask(scores, without_suit(hand.board, suit)),
                                    column_of(hand.hole, suit));
}

/* A board so far, and the hole's column, as the score table sees them for one flush suit or none.
 */
typedef struct view {
    const ct_river_scores *scores;
    bool has_flush_suit;
    unsigned suited, other_ranks, column;
} view;

CT_INLINE view plain_view(const ct_river_scores *scores, ct_hand_masks hand) {
    return (view){scores, false, 0, ct_ranks_of_mask(scores, hand.board),
                  column_of(hand.hole, NO_SUIT)};
}

CT_INLINE view flush_view(const ct_river_scores *scores, ct_hand_masks hand, unsigned suit) {
    return (view){scores, true, ct_suit_ranks(hand.board, suit),
                  ct_ranks_of_mask(scores, without_suit(hand.board, suit)),
                  column_of(hand.hole, suit)};
}

/* This adds the lowest of `ranks`. */
CT_INLINE view with_suited(view board, unsigned ranks) {
    board.suited |= ranks & -ranks;
    return board;
}

CT_INLINE view with_other(view board, unsigned rank) {
    board.other_ranks = board.scores->with_rank[board.other_ranks][rank];
    return board;
}

CT_INLINE unsigned score_of(view board) {
    return board.has_flush_suit
               ? ct_flush_score(board.scores, board.suited, board.other_ranks, board.column)
               : ct_plain_score(board.scores, board.other_ranks, board.column);
}

CT_INLINE void add_one_suited(tally *total, view board, unsigned ranks) {
    for (; ranks; ranks &= ranks - 1)
        tally_add(total, score_of(with_suited(board, ranks)), 1);
}

CT_INLINE void add_two_suited(tally *total, view board, unsigned ranks) {
    for (; ranks; ranks &= ranks - 1)
        add_one_suited(total, with_suited(board, ranks), ranks & (ranks - 1));
}

CT_INLINE void add_one_other(tally *total, view board, uint64_t counts) {
#pragma GCC unroll 13
    for (unsigned rank = 0; rank < CT_RANKS; rank++)
        tally_add(total, score_of(with_other(board, rank)), count_at(counts, rank));
}

/* It leaves out two cards of one suit if that suit is among the bits of `backdoor_suits`. */
CT_INLINE void add_two_others(tally *total, view board, uint64_t counts, const deck *left,
                              unsigned backdoor_suits) {
    for (unsigned high = 0; high < CT_RANKS; high++) {
        view turn = with_other(board, high);
        unsigned cards = count_at(counts, high);
        uint64_t backdoors = 0;
#pragma GCC unroll 4
        for (unsigned suit = 0; suit < CT_SUITS; suit++)
            backdoors +=
                left->of_suit[suit] * (backdoor_suits >> suit & left->ranks[suit] >> high & 1);
        tally_add(total, score_of(with_other(turn, high)), cards * (cards - 1) / 2);
        for (unsigned low = 0; low < high; low++)
            tally_add(total, score_of(with_other(turn, low)),
                      cards * count_at(counts, low) - count_at(backdoors, low));
    }
}

CT_INLINE void add_turn(tally *total, ct_hand_masks hand) {
    const ct_river_scores *scores = total->plan->scores;
    deck left = deck_after(hand);
    uint64_t second_cards = one_fewer_a_suit(hand.board), harmless = left.counts;
    for (uint64_t rest = second_cards; rest; rest = without_suit(rest, first_suit(rest))) {
        unsigned suit = first_suit(rest);
        view board = flush_view(scores, hand, suit);
        add_one_suited(total, board, left.ranks[suit]);
        harmless -= left.of_suit[suit];
        if (one_fewer_a_suit(second_cards)) {
            add_one_other(total, board, harmless);
            return;
        }
    }
    add_one_other(total, plain_view(scores, hand), harmless);
}

CT_INLINE void add_flop(tally *total, ct_hand_masks hand) {
    const ct_river_scores *scores = total->plan->scores;
    deck left = deck_after(hand);
    uint64_t second_cards = one_fewer_a_suit(hand.board), harmless = left.counts;
    unsigned backdoor_suits = 0;
    for (uint64_t rest = hand.board; rest; rest = without_suit(rest, first_suit(rest))) {
        unsigned suit = first_suit(rest);
        view board = flush_view(scores, hand, suit);
        add_two_suited(total, board, left.ranks[suit]);
        if (!ct_suit_ranks(second_cards, suit)) {
            backdoor_suits |= 1U << suit;
            continue;
        }
        harmless -= left.of_suit[suit];
        for (unsigned ranks = left.ranks[suit]; ranks; ranks &= ranks - 1)
            add_one_other(total, with_suited(board, ranks), harmless);
        if (one_fewer_a_suit(second_cards)) {
            add_two_others(total, board, harmless, &left, 0);
            return;
        }
    }
    add_two_others(total, plain_view(scores, hand), harmless, &left, backdoor_suits);
}

/* ---- Before the flop ---- */

typedef struct whole_boards {
    tally *total;
    uint64_t counts;                        /* of the cards that are not of the flush suit */
    uint32_t with_flushes[CT_PLAIN_BOARDS]; /* the boards counted so far, by their ranks */
} whole_boards;

/* `ranks` is the multiset of all the board's ranks. Boards with no flush suit come last, and are
 * those of their ranks that have not been counted yet. */
CT_INLINE void add_boards(whole_boards *boards, view board, unsigned ranks, uint32_t ways) {
    uint32_t *counted = &boards->with_flushes[ranks - CT_SHORT_MULTISETS];
    tally_add(boards->total, score_of(board), board.has_flush_suit ? ways : ways - *counted);
    *counted += ways;
}

/* Completes the board with ranks from `lowest` up. */
static void deal_others(whole_boards *boards, const view *board, unsigned ranks, size_t missing,
                        unsigned lowest, uint32_t ways) {
    if (missing == 0)
        add_boards(boards, *board, ranks, ways);
    for (unsigned rank = lowest; missing > 0 && rank < CT_RANKS; rank++) {
        view more = *board;
        unsigned more_ranks = ranks, cards = count_at(boards->counts, rank);
        for (size_t taken = 1; taken <= missing && taken <= cards; taken++) {
            uint32_t more_ways = ways * (uint32_t)ct_choose(cards, taken);
            more = with_other(more, rank);
            more_ranks = more.scores->with_rank[more_ranks][rank];
            if (taken == missing)
                add_boards(boards, more, more_ranks, more_ways);
            else
                deal_others(boards, &more, more_ranks, missing - taken, rank + 1, more_ways);
        }
    }
}

/* Suits that have the same ranks left are alike, so the first stands for them all. */
static void add_preflop(tally *total, ct_hand_masks hand) {
    const ct_river_scores *scores = total->plan->scores;
    deck left = deck_after(hand);
    uint32_t alike[CT_SUITS] = {0};
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        unsigned first = 0;
        while (left.ranks[first] != left.ranks[suit])
            first++;
        alike[first]++;
    }
    whole_boards boards = {.total = total};
    for (unsigned suited = 0; suited < CT_RANK_SETS; suited++) {
        size_t size = (size_t)__builtin_popcount(suited);
        if (size < CT_FLUSH_DRAW || size > CT_STRENGTH_CARDS)
            continue;
        for (unsigned suit = 0; suit < CT_SUITS; suit++) {
            view board = {scores, true, suited, 0, column_of(hand.hole, suit)};
            boards.counts = left.counts - left.of_suit[suit];
            if (alike[suit] && !(suited & ~left.ranks[suit]))
                deal_others(&boards, &board, ct_ranks_of_mask(scores, suited),
                            CT_STRENGTH_CARDS - size, 0, alike[suit]);
        }
    }
    boards.counts = left.counts;
    view plain = plain_view(scores, hand);
    deal_others(&boards, &plain, 0, CT_STRENGTH_CARDS, 0, 1);
}

/* ---- Rows ---- */

CT_INLINE void add_runouts(tally *total, size_t board_count, ct_hand_masks hand) {
    if (board_count == TURN)
        add_turn(total, hand);
    else if (board_count == FLOP)
        add_flop(total, hand);
    else
        add_preflop(total, hand);
}

CT_INLINE void fill_street(const ct_runout_rows *plan, size_t board_count, size_t count_bytes,
                           const ct_hand_masks *hands, size_t count, void *rows) {
    if (plan->bins) {
        size_t row_bytes = plan->bins * count_bytes;
        memset(rows, 0, count * row_bytes);
        for (size_t i = 0; i < count; i++) {
            tally total = {plan, count_bytes, .counts = (char *)rows + i * row_bytes};
            add_runouts(&total, board_count, hands[i]);
        }
        return;
    }
    double runouts = (double)ct_choose(CT_CARDS - 2 - board_count, CT_STRENGTH_CARDS - board_count);
    float *means = rows;
    for (size_t i = 0; i < count; i++) {
        tally total = {.plan = plan};
        add_runouts(&total, board_count, hands[i]);
        *means++ = (float)((double)(int64_t)total.sum / (runouts * CT_TOP_SCORE));
        *means++ =
            (float)((double)(int64_t)total.squares / (runouts * CT_TOP_SCORE * CT_TOP_SCORE));
    }
}

void ct_runout_rows_fill(const ct_runout_rows *plan, const ct_hand_masks *hands, size_t count,
                         void *rows) {
    if (plan->board_count == PREFLOP)
        fill_street(plan, PREFLOP, sizeof(uint32_t), hands, count, rows);
    else if (plan->board_count == FLOP)
        fill_street(plan, FLOP, sizeof(uint16_t), hands, count, rows);
    else if (plan->board_count == TURN)
        fill_street(plan, TURN, sizeof(uint8_t), hands, count, rows);
    else
        for (size_t i = 0; i < count; i++)
            ((uint16_t *)rows)[i] = river_score(plan->scores, hands[i]);
}
