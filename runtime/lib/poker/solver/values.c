/* A board's values against weights. The kernel answers a river with ordinary weights by itself.
 * Here are the sum over several rivers, and the care that weights of very different sizes need. */
#include <math.h>
#include <string.h>

#include "error.h"
#include "poker/range/combo.h"
#include "poker/solver/board.h"

/* A result is worked out again if its opponents have less than this share of all the weight. */
static const double SMALLEST_SHARE = 1.0 / 64;

typedef enum question { VALUES, UNBLOCKED } question;

/* The answer to some weights, and the sums of their magnitudes. */
typedef struct attempt {
    double results[CT_COMBOS];
    double total, by_card[CT_CARDS];
} attempt;

static void remove_cards(uint64_t cards, double *weights) {
    for (; cards; cards &= cards - 1) {
        unsigned card = (unsigned)__builtin_ctzll(cards);
        memset(weights + ct_combo_index(card, 0), 0, card * sizeof *weights);
        for (unsigned high = card + 1; high < CT_CARDS; high++)
            weights[ct_combo_index(high, card)] = 0;
    }
}

static void add_magnitudes(const double *weights, attempt *found) {
    found->total = found->by_card[0] = 0;
    for (unsigned high = 1; high < CT_CARDS; high++) {
        double row = 0;
        for (unsigned low = 0; low < high; low++, weights++) {
            row += fabs(*weights);
            found->by_card[low] += fabs(*weights);
        }
        found->by_card[high] = row;
        found->total += row;
    }
}

static void multiply(double *numbers, double factor) {
    for (size_t i = 0; i < CT_COMBOS; i++)
        numbers[i] *= factor;
}

/* A power of two that keeps sums of weights from overflow and underflow. */
static double scale_for(double total) {
    return total > CT_LARGEST_TOTAL                 ? 0x1p-40
           : total > 0 && total < CT_SMALLEST_TOTAL ? 0x1p200
                                                    : 1;
}

/* Answers as if the combos that hold one of the `removed` cards had no weight. */
static void answer_without(const ct_board *board, question asked, const double *reach,
                           uint64_t removed, attempt *found) {
    double weights[CT_COMBOS];
    memcpy(weights, reach, sizeof weights);
    remove_cards(removed, weights);
    add_magnitudes(weights, found);
    double scale = scale_for(found->total);
    if (scale != 1) {
        multiply(weights, scale);
        add_magnitudes(weights, found);
    }
    memset(found->results, 0, sizeof found->results);
    if (found->total == 0 || !isfinite(found->total))
        return;
    if (asked == UNBLOCKED) {
        board->kernel->unblocked(board->blocked, weights, found->results, false, false);
    } else {
        for (size_t i = 0; i < board->river_count; i++)
            board->kernel->add_values(&board->rivers[i], weights, found->results);
        for (size_t i = 0; board->river_count > 1 && i < CT_COMBOS; i++)
            found->results[i] /= board->shared_rivers;
    }
    if (scale != 1)
        multiply(found->results, 1 / scale);
}

/* Whether a combo with these two cards' sums may block nearly all the weight. */
static bool may_cancel(const attempt *found, unsigned one, unsigned other) {
    return found->by_card[one] + found->by_card[other] > (1 - SMALLEST_SHARE) * found->total;
}

static bool needs_second_attempt(const attempt *found, unsigned card) {
    bool needed = false;
    if (found->by_card[card] > CT_HEAVY_SHARE * found->total)
        for (unsigned other = 0; other < CT_CARDS; other++)
            needed |= other != card && may_cancel(found, card, other);
    return needed;
}

/* The combos that hold a card meet no weight that holds it, so they can do without those weights.
 * If their other card then has nearly all that is left, they do without its weights too. */
static void answer_again(const ct_board *board, question asked, const double *reach, unsigned card,
                         double *results) {
    attempt second, third;
    answer_without(board, asked, reach, UINT64_C(1) << card, &second);
    for (unsigned other = 0; other < CT_CARDS; other++) {
        if (other == card)
            continue;
        const attempt *best = &second;
        if (may_cancel(&second, card, other)) {
            answer_without(board, asked, reach, UINT64_C(1) << card | UINT64_C(1) << other, &third);
            best = &third;
        }
        results[ct_combo_of(card, other)] = best->results[ct_combo_of(card, other)];
    }
}

static ct_status refuse_weight(const double *weights, size_t row, ct_error *error) {
    for (unsigned high = 1; high < CT_CARDS; high++)
        for (unsigned low = 0; low < high; low++, weights++)
            if (!isfinite(*weights))
                ct_error_set(error, "row %zu: the weight of %s%s is %s", row,
                             ct_card_name((uint8_t)high), ct_card_name((uint8_t)low),
                             isnan(*weights) ? "not a number" : "infinite");
    return CT_ERR_ARGUMENT;
}

static ct_status answer_with_care(const ct_board *board, question asked, ct_real_type type,
                                  const void *reach, void *results, size_t row, ct_error *error) {
    double weights[CT_COMBOS];
    if (type == CT_FLOAT64)
        memcpy(weights, reach, sizeof weights);
    else
        for (size_t i = 0; i < CT_COMBOS; i++)
            weights[i] = ((const float *)reach)[i];
    remove_cards(board->blocked, weights);

    attempt first;
    answer_without(board, asked, weights, 0, &first);
    if (!isfinite(first.total))
        return refuse_weight(weights, row, error);
    for (unsigned card = 0; card < CT_CARDS; card++)
        if (needs_second_attempt(&first, card))
            answer_again(board, asked, weights, card, first.results);

    if (type == CT_FLOAT64)
        memcpy(results, first.results, sizeof first.results);
    else
        for (size_t i = 0; i < CT_COMBOS; i++)
            ((float *)results)[i] = (float)first.results[i];
    return CT_OK;
}

static ct_status answer_each(const ct_board *board, question asked, ct_real_type type,
                             const char *reach, size_t count, char *results, ct_error *error) {
    if (type != CT_FLOAT32 && type != CT_FLOAT64)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "unknown type of number %d", (int)type);
    const ct_board_kernel *kernel = board->kernel;
    bool is_float = type == CT_FLOAT32, in_batches = asked == VALUES && board->river_count == 1;
    ct_status status = CT_OK;
    for (size_t row = 0; row < count && status == CT_OK; row++) {
        const void *in = reach + row * ct_vector_bytes(type);
        void *out = results + row * ct_vector_bytes(type);
        if (in_batches && row % CT_BOARD_BATCH == 0 && count - row >= CT_BOARD_BATCH &&
            kernel->batch_values(board->rivers, in, out, is_float)) {
            row += CT_BOARD_BATCH - 1;
            continue;
        }
        bool done = asked == UNBLOCKED ? kernel->unblocked(board->blocked, in, out, is_float, true)
                                       : board->river_count == 1 &&
                                             kernel->values(board->rivers, in, out, is_float);
        if (!done)
            status = answer_with_care(board, asked, type, in, out, row, error);
    }
    return status;
}

ct_status ct_board_values(const ct_board *board, ct_real_type type, const void *reach, size_t count,
                          void *values, ct_error *error) {
    return answer_each(board, VALUES, type, reach, count, values, error);
}

ct_status ct_board_unblocked(const ct_board *board, ct_real_type type, const void *reach,
                             size_t count, void *sums, ct_error *error) {
    return answer_each(board, UNBLOCKED, type, reach, count, sums, error);
}
