/* Finds whether a deal exists by algebra modulo a prime, with no search.
 *
 * For n players, give each card a random vector of 2n numbers, and each player the skew matrix that
 * sums x * (a b' - b a') over their combos (a, b), each with its own random x. In the Pfaffian of
 * the matrices' sum, the part with one factor from every player has a term for each choice of
 * combos: the product of their x, times the determinant of their cards' vectors. A shared card
 * makes that determinant 0. So the part is 0 if no deal exists, and otherwise is 0 with a chance
 * under 1e-12. Inclusion and exclusion over the sets of players isolates it. */
#include "poker/equity/pfaffian.h"

#include "base/random.h"

#define PRIME ((UINT64_C(1) << 61) - 1)

enum { MAX_ORDER = 2 * CT_SEATS };

/* Only the part above the diagonal is used. */
typedef struct skew {
    uint64_t at[MAX_ORDER][MAX_ORDER];
} skew;

static uint64_t plus(uint64_t a, uint64_t b) {
    return a + b >= PRIME ? a + b - PRIME : a + b;
}

static uint64_t minus(uint64_t a, uint64_t b) {
    return a >= b ? a - b : a + PRIME - b;
}

static uint64_t times(uint64_t a, uint64_t b) {
    __uint128_t product = (__uint128_t)a * b;
    return plus((uint64_t)product & PRIME, (uint64_t)(product >> 61));
}

static uint64_t inverse(uint64_t value) {
    uint64_t result = 1;
    for (uint64_t exponent = PRIME - 2; exponent; exponent /= 2, value = times(value, value))
        if (exponent % 2)
            result = times(result, value);
    return result;
}

/* Adds a b' - b a' to the rows and columns from `first` on. */
static void add_wedge(skew *matrix, const uint64_t *a, const uint64_t *b, size_t first,
                      size_t order) {
    for (size_t i = first; i < order; i++)
        for (size_t j = i + 1; j < order; j++)
            matrix->at[i][j] = plus(matrix->at[i][j], minus(times(a[i], b[j]), times(b[i], a[j])));
}

/* The vectors are random, so a pivot is 0 only when the matrix is singular. */
static uint64_t pfaffian(skew matrix, size_t order) {
    uint64_t product = 1;
    for (size_t row = 0; row < order && product; row += 2) {
        uint64_t pivot = matrix.at[row][row + 1], divisor = inverse(pivot);
        product = times(product, pivot);
        for (size_t j = row + 2; j < order; j++)
            matrix.at[row][j] = times(matrix.at[row][j], divisor);
        add_wedge(&matrix, matrix.at[row + 1], matrix.at[row], row + 2, order);
    }
    return product;
}

static skew seat_matrix(const ct_equity_seat *seat, uint64_t (*vectors)[MAX_ORDER], size_t order,
                        ct_random *random) {
    uint64_t partners[CT_CARDS][MAX_ORDER] = {{0}};
    for (size_t i = 0; i < seat->count; i++) {
        const uint8_t *cards = seat->combos[i].cards;
        uint64_t factor = ct_random_next(random) % PRIME, *sum = partners[cards[0]];
        for (size_t j = 0; j < order; j++)
            sum[j] = plus(sum[j], times(factor, vectors[cards[1]][j]));
    }
    skew matrix = {{{0}}};
    for (size_t card = 0; card < CT_CARDS; card++)
        add_wedge(&matrix, vectors[card], partners[card], 0, order);
    return matrix;
}

static void combine(skew *sum, const skew *term, uint64_t (*operation)(uint64_t, uint64_t),
                    size_t order) {
    for (size_t i = 0; i < order; i++)
        for (size_t j = i + 1; j < order; j++)
            sum->at[i][j] = operation(sum->at[i][j], term->at[i][j]);
}

bool ct_deal_exists(const ct_equity_seat *const *seats, size_t count) {
    size_t order = 2 * count;
    ct_random random = ct_random_stream(0, 0);
    uint64_t vectors[CT_CARDS][MAX_ORDER];
    for (size_t card = 0; card < CT_CARDS; card++)
        for (size_t j = 0; j < order; j++)
            vectors[card][j] = ct_random_next(&random) % PRIME;
    skew matrices[CT_SEATS];
    for (size_t i = 0; i < count; i++)
        matrices[i] = seat_matrix(seats[i], vectors, order, &random);

    /* In Gray code order, each set of players is one player away from the last. */
    skew sum = {{{0}}};
    uint64_t total = 0;
    for (unsigned step = 1, players = 0; step < 1U << count; step++) {
        int changed = __builtin_ctz(step);
        players ^= 1U << changed;
        combine(&sum, &matrices[changed], players >> changed & 1 ? plus : minus, order);
        total = (step % 2 ? plus : minus)(total, pfaffian(sum, order));
    }
    return total != 0;
}
