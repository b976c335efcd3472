/* Opening a board, which ranks and sorts each of its rivers, and its matrix of equities. */
#include "poker/solver/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/subsets.h"
#include "error.h"
#include "poker/range/combo.h"
#include "poker/solver/holdings.h"

enum { WHOLE_BOARD = 5, FLUSH_DRAW = 3 };

static const ct_board_kernel *const KERNELS[CT_BACKEND_COUNT] = {
    [CT_BACKEND_PORTABLE] = &ct_board_portable,
#ifdef CT_X86
    [CT_BACKEND_AVX2] = &ct_board_avx2,
#endif
};

static unsigned flush_suit_of(const uint8_t *board) {
    unsigned counts[CT_SUITS] = {0};
    for (size_t i = 0; i < WHOLE_BOARD; i++)
        if (++counts[board[i] % CT_SUITS] == FLUSH_DRAW)
            return board[i] % CT_SUITS;
    return CT_NO_FLUSH_SUIT;
}

/* A bit for each card of a kind that a player can hold. */
static uint64_t cards_of_kind(const ct_river *river, unsigned kind) {
    uint64_t suited = 1U << river->flush_suit & 15;
    return (kind < CT_RANKS ? 15 ^ suited : suited) << CT_SUITS * (kind % CT_RANKS) &
           ~river->blocked;
}

/* A class that has no combo has no weight either, so any rank will do for it. */
static uint16_t rank_of_class(const ct_river *river, uint64_t cards, uint64_t other_cards) {
    other_cards &= ~(cards & -cards);
    if (!cards || !other_cards)
        return CT_RANK_INVALID;
    return river->ranks[ct_combo_of(__builtin_ctzll(cards), __builtin_ctzll(other_cards))];
}

typedef struct ranked_class {
    uint16_t rank;
    uint8_t high, low;
} ranked_class;

/* One pass of a radix sort that puts the highest rank, which is the weakest hand, first. */
static void sort_by_digit(const ranked_class *from, size_t count, unsigned shift,
                          ranked_class *to) {
    enum { DIGITS = 128 };
    uint16_t starts[DIGITS] = {0};
    for (size_t i = 0; i < count; i++)
        starts[(from[i].rank >> shift) % DIGITS]++;
    for (unsigned digit = DIGITS, start = 0; digit-- > 0;) {
        unsigned size = starts[digit];
        starts[digit] = (uint16_t)start;
        start += size;
    }
    for (size_t i = 0; i < count; i++)
        to[starts[(from[i].rank >> shift) % DIGITS]++] = from[i];
}

static size_t sort_classes(const ct_river *river, ranked_class *classes) {
    unsigned kinds = river->flush_suit == CT_NO_FLUSH_SUIT ? CT_RANKS : CT_CARD_KINDS;
    uint64_t cards[CT_CARD_KINDS];
    size_t count = 0;
    for (unsigned high = 0; high < kinds; high++) {
        cards[high] = cards_of_kind(river, high);
        for (unsigned low = 0; low <= high; low++)
            classes[count++] = (ranked_class){rank_of_class(river, cards[high], cards[low]),
                                              (uint8_t)high, (uint8_t)low};
    }
    ranked_class half_sorted[CT_KIND_PAIRS];
    sort_by_digit(classes, count, 0, half_sorted);
    sort_by_digit(half_sorted, count, 7, classes);
    return count;
}

/* Lists the classes, all together and by each of their kinds, one run of ties at a time. */
static void list_classes(ct_river *river, const ranked_class *sorted, size_t count) {
    uint8_t before[CT_CARD_KINDS], after[CT_CARD_KINDS] = {0}, listed[CT_CARD_KINDS] = {0};
    for (size_t from = 0, to = 0; from < count; from = to) {
        memcpy(before, after, sizeof before);
        for (; to < count && sorted[to].rank == sorted[from].rank; to++) {
            after[sorted[to].high]++;
            after[sorted[to].low] += sorted[to].low != sorted[to].high;
        }
        for (size_t i = from; i < to; i++) {
            uint8_t high = sorted[i].high, low = sorted[i].low;
            river->classes[i] =
                (ct_class_place){high * CT_CARD_KINDS + low, low * CT_CARD_KINDS + high,
                                 (uint16_t)from, (uint16_t)to};
            river->partners[high][listed[high]++] =
                (ct_kind_place){CT_SUITS * low, CT_SUITS * before[high], CT_SUITS * after[high]};
            if (low != high)
                river->partners[low][listed[low]++] =
                    (ct_kind_place){CT_SUITS * high, CT_SUITS * before[low], CT_SUITS * after[low]};
        }
    }
}

static void prepare_river(const ct_evaluator *evaluator, const uint8_t *cards, ct_river *river) {
    river->blocked = ct_cards_out_of_play(evaluator->game, cards, WHOLE_BOARD);
    river->flush_suit = flush_suit_of(cards);
    ct_rank_combos(evaluator, cards, WHOLE_BOARD, river->ranks, NULL);
    for (size_t i = CT_COMBOS; i < CT_PADDED_COMBOS; i++)
        river->ranks[i] = CT_RANK_INVALID;
    ranked_class sorted[CT_KIND_PAIRS];
    list_classes(river, sorted, sort_classes(river, sorted));
}

ct_status ct_board_open(const ct_evaluator *evaluator, const uint8_t *cards, size_t count,
                        ct_board **board, ct_error *error) {
    *board = NULL;
    ct_status status = ct_check_board(evaluator, cards, count, error);
    if (status != CT_OK)
        return status;
    uint64_t blocked = ct_cards_out_of_play(evaluator->game, cards, count);
    uint8_t unseen[CT_CARDS], whole[WHOLE_BOARD], places[WHOLE_BOARD];
    unsigned unseen_count = 0;
    for (unsigned card = 0; card < CT_CARDS; card++)
        if (!(blocked >> card & 1))
            unseen[unseen_count++] = (uint8_t)card;

    size_t to_come = WHOLE_BOARD - count, river_count = ct_choose(unseen_count, to_come);
    ct_board *opened = malloc(sizeof *opened + river_count * sizeof(ct_river));
    if (!opened)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    ct_backend backend = evaluator->backend;
    while (!KERNELS[backend])
        backend = ct_backends[backend].fallback;
    *opened = (ct_board){KERNELS[backend], blocked, (unsigned)ct_choose(unseen_count - 4, to_come),
                         river_count};

    memcpy(whole, cards, count);
    ct_subset_first(places, to_come, 0);
    for (size_t i = 0; i < river_count; i++, ct_subset_next(places, to_come, 0, unseen_count)) {
        for (size_t j = 0; j < to_come; j++)
            whole[count + j] = unseen[places[j]];
        prepare_river(evaluator, whole, &opened->rivers[i]);
    }
    *board = opened;
    return CT_OK;
}

void ct_board_close(ct_board *board) {
    free(board);
}

static void clear_combos_with(unsigned card, int16_t *scores) {
    memset(scores + ct_combo_index(card, 0), 0, card * sizeof *scores);
    for (unsigned high = card + 1; high < CT_CARDS; high++)
        scores[ct_combo_index(high, card)] = 0;
}

/* The compiler turns a loop into vector code only if it takes whole vectors. */
CT_INLINE void write_shares(const int16_t *scores, int full_score, size_t from, size_t to,
                            ct_real_type type, void *row) {
    if (type == CT_FLOAT32)
        for (size_t i = from; i < to; i++)
            ((float *)row)[i] = (float)scores[i] / (float)full_score;
    else
        for (size_t i = from; i < to; i++)
            ((double *)row)[i] = (double)scores[i] / full_score;
}

ct_status ct_board_matrix(const ct_board *board, ct_real_type type, void *equities) {
    enum { IN_WHOLE_VECTORS = CT_COMBOS / 8 * 8 };
    if (type != CT_FLOAT32 && type != CT_FLOAT64)
        return CT_ERR_ARGUMENT;
    const int full_score = 2 * (int)board->shared_rivers;
    int16_t scores[CT_PADDED_COMBOS];
    for (unsigned high = 1, combo = 0; high < CT_CARDS; high++) {
        for (unsigned low = 0; low < high; low++, combo++) {
            board->kernel->score(board->rivers, board->river_count, combo, scores);
            clear_combos_with(high, scores);
            clear_combos_with(low, scores);
            void *row = (char *)equities + combo * ct_vector_bytes(type);
            write_shares(scores, full_score, 0, IN_WHOLE_VECTORS, type, row);
            write_shares(scores, full_score, IN_WHOLE_VECTORS, CT_COMBOS, type, row);
        }
    }
    return CT_OK;
}
