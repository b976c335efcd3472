/* Made hands and draws. The ranks decide all but flushes and flush draws, which are added here. */
#include "poker/analysis/classify.h"

#include "error.h"

/* Fewer hands than this are not worth building a table for. */
enum { LEAST_HANDS_FOR_TABLE = 16 };

#define ONE_OF_EACH_SUIT (UINT64_C(0x1111) << CT_SUIT_COUNTS_AT)

const char *ct_made_name(ct_made made) {
    static const char *const NAMES[] = {
        "invalid",   "straight flush", "four of a kind", "full house", "flush",    "straight",
        "set",       "trips",          "two pair",       "overpair",   "top pair", "middle pair",
        "weak pair", "overcards",      "ace high",       "nothing"};
    return (unsigned)made < sizeof NAMES / sizeof *NAMES ? NAMES[made] : NULL;
}

const char *ct_draw_name(ct_draw draw) {
    static const char *const NAMES[] = {
        "flush draw", "nut flush draw",         "open-ended",
        "gutshot",    "backdoor straight draw", "backdoor flush draw"};
    for (size_t bit = 0; bit < sizeof NAMES / sizeof *NAMES; bit++)
        if ((unsigned)draw == 1U << bit)
            return NAMES[bit];
    return NULL;
}

/* A repeated or unknown card leaves the mask with fewer bits than cards. */
CT_INLINE bool is_sound(ct_sum cards, size_t count) {
    return (size_t)__builtin_popcountll(cards[1]) == count;
}

static ct_made made_flush(const ct_evaluator *evaluator, ct_sum board, ct_sum hand) {
    const ct_lookup *lookup = &evaluator->tables.lookup;
    uint16_t rank = ct_flush_rank(lookup, hand[0], hand[1]);
    if (board[0] & CT_FLUSH_BITS && rank == ct_flush_rank(lookup, board[0], board[1]))
        return CT_MADE_NOTHING;
    return ct_class_kind(evaluator->classes[rank - 1]) == CT_KIND_FLUSH ? CT_MADE_FLUSH
                                                                        : CT_MADE_STRAIGHT_FLUSH;
}

/* Takes a hand with no flush, and its sum with the board. */
CT_INLINE unsigned flush_draws(ct_sum board, size_t board_size, ct_sum hand) {
    uint64_t own_suits = hand[0] - board[0] + 7 * ONE_OF_EACH_SUIT;
    uint64_t four_suited = (hand[0] + ONE_OF_EACH_SUIT) & own_suits & CT_FLUSH_BITS;
    if (CT_UNLIKELY(four_suited)) {
        unsigned suit = ct_flush_suit(four_suited);
        unsigned held = ct_suit_ranks(hand[1] ^ board[1], suit);
        /* The highest card that is not on the board is either held or unseen. */
        return CT_DRAW_FLUSH | CT_DRAW_NUT_FLUSH * (held > ct_suit_ranks(~hand[1], suit));
    }
    uint64_t three_suited = (hand[0] + 2 * ONE_OF_EACH_SUIT) & own_suits & CT_FLUSH_BITS;
    return CT_DRAW_BACKDOOR_FLUSH * (board_size == CT_FLOP_BOARD && three_suited);
}

/* The last three arguments are constants in the loops that matter. */
CT_INLINE bool classify_each(ct_classify_batch hands, size_t size, bool shares_board,
                             bool has_table) {
    const ct_lookup *lookup = &hands.evaluator->tables.lookup;
    const uint8_t *cards = hands.boards, *hole = hands.holes;
    ct_sum board = ct_sum_add(lookup, CT_EMPTY_SUM, cards, size);
    const ct_rank_holding *shared = has_table && is_sound(board, size)
                                        ? ct_holdings_on(hands.table, cards, size, board[0])
                                        : NULL;
    bool all_valid = true;
    for (size_t i = 0; i < hands.count; i++, hole += 2, cards += shares_board ? 0 : size) {
        if (!shares_board)
            board = ct_sum_add(lookup, CT_EMPTY_SUM, cards, size);
        ct_sum hand = ct_sum_add(lookup, board, hole, 2);
        unsigned made = CT_MADE_INVALID, draws = 0;
        if (CT_UNLIKELY(!is_sound(hand, size + 2))) {
            all_valid = false;
        } else if (CT_UNLIKELY(hand[0] & CT_FLUSH_BITS)) {
            made = made_flush(hands.evaluator, board, hand);
        } else {
            size_t pair = (size_t)CT_RANKS * (hole[0] / CT_SUITS) + hole[1] / CT_SUITS;
            unsigned by_ranks =
                !has_table
                    ? ct_rank_holding_of(hands.evaluator, cards, size, hole)
                    : (shares_board ? shared
                                    : ct_holdings_on(hands.table, cards, size,
                                                     board[0]))[hands.table->hole_pairs[pair]];
            made = by_ranks & CT_MADE_BITS;
            if (size < CT_RIVER_BOARD)
                draws = (by_ranks >> CT_STRAIGHT_DRAWS_SHIFT & CT_STRAIGHT_DRAWS) |
                        flush_draws(board, size, hand);
        }
        hands.made[i] = (uint8_t)made;
        hands.draws[i] = (uint8_t)draws;
    }
    return all_valid;
}

CT_INLINE bool classify_by_table(ct_classify_batch hands, size_t size) {
    return hands.board_stride ? classify_each(hands, size, false, true)
                              : classify_each(hands, size, true, true);
}

CT_INLINE bool classify_batch(ct_classify_batch hands) {
    return !hands.table ? classify_each(hands, hands.board_size, !hands.board_stride, false)
           : hands.board_size == 3 ? classify_by_table(hands, 3)
           : hands.board_size == 4 ? classify_by_table(hands, 4)
                                   : classify_by_table(hands, 5);
}

static bool classify_portably(ct_classify_batch hands) {
    return classify_batch(hands);
}

#ifdef CT_X86
CT_TARGET_POPCNT static bool classify_with_popcnt(ct_classify_batch hands) {
    return classify_batch(hands);
}

static ct_classify_batch part_of(ct_classify_batch hands, size_t first, size_t count) {
    hands.boards += first * hands.board_stride;
    hands.holes += 2 * first;
    hands.made += first;
    hands.draws += first;
    hands.count = count;
    return hands;
}

_Static_assert((int)LEAST_HANDS_FOR_TABLE <= CT_CLASSIFY_BLOCK, "a block needs the table");

CT_TARGET_POPCNT static bool classify_with_avx2(ct_classify_batch hands) {
    bool all_valid = true;
    while (hands.count >= CT_CLASSIFY_BLOCK) {
        size_t count = hands.count < CT_CLASSIFY_RUN ? hands.count - hands.count % CT_CLASSIFY_BLOCK
                                                     : CT_CLASSIFY_RUN;
        const ct_classify_batch run = part_of(hands, 0, count);
        uint8_t left[CT_CLASSIFY_RUN];
        for (size_t i = ct_classify_run_avx2(&run, left); i-- > 0;)
            all_valid &= classify_each(part_of(run, left[i], 1), run.board_size, true, false);
        hands = part_of(hands, count, hands.count - count);
    }
    return (hands.count == 0 || classify_with_popcnt(hands)) && all_valid;
}
#endif

static bool classify_on(ct_backend backend, ct_classify_batch hands) {
    static bool (*const KERNELS[CT_BACKEND_COUNT])(ct_classify_batch) = {
        [CT_BACKEND_PORTABLE] = classify_portably,
#ifdef CT_X86
        [CT_BACKEND_POPCNT] = classify_with_popcnt,
        [CT_BACKEND_AVX2] = classify_with_avx2,
#endif
    };
    while (!KERNELS[backend])
        backend = ct_backends[backend].fallback;
    return KERNELS[backend](hands);
}

static ct_status check_counts(const ct_rules *rules, size_t board_size, size_t hole_size,
                              ct_error *error) {
    if (!rules->shape.community || rules->shape.max_hole != 2)
        return CT_FAIL(error, CT_ERR_UNSUPPORTED,
                       "made hands and draws are for games of two hole cards and a board, not %s",
                       rules->name);
    if (board_size < CT_FLOP_BOARD || board_size > CT_RIVER_BOARD)
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "made hands and draws need a board of 3 to 5 cards, not %zu", board_size);
    if (hole_size != 2)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "made hands and draws need 2 hole cards, not %zu",
                       hole_size);
    return CT_OK;
}

ct_status ct_classify(const ct_evaluator *evaluator, const uint8_t *boards, size_t cards_per_board,
                      size_t board_count, const uint8_t *holes, size_t cards_per_hole,
                      size_t hand_count, uint8_t *made, uint8_t *draws, ct_error *error) {
    ct_status status = check_counts(evaluator->rules, cards_per_board, cards_per_hole, error);
    if (status != CT_OK || hand_count == 0)
        return status;
    if (board_count != 1 && board_count != hand_count)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "%zu boards do not go with %zu hands", board_count,
                       hand_count);
    size_t stride = board_count == 1 ? 0 : cards_per_board;
    ct_classify_batch hands = {evaluator, NULL,       boards, holes, cards_per_board,
                               stride,    hand_count, made,   draws};
    if (hand_count >= LEAST_HANDS_FOR_TABLE) {
        hands.table = ct_holding_table_for(evaluator, cards_per_board);
        if (!hands.table)
            return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    }
    return classify_on(evaluator->backend, hands) ? CT_OK
                                                  : CT_FAIL_PLAINLY(error, CT_ERR_INVALID_HAND);
}
