/* Pieces may overlap, so a run is always as long as it may be. Runs with one top card stay in a row
 * of the grid, and each row's best cover is found exactly. Runs with one gap cross the rows, so
 * sets of those are tried in turn. */
#include "poker/range/cover.h"

#include "poker/range/classes.h"

/* A piece names classes of the first layer, of the second, or of both. */
enum { FIRST = 1, SECOND = 2, BOTH = 3 };

/* The pairs are one more row, whose classes go by their rank. */
enum { PAIRS = CT_RANKS, ROWS };

/* Every set of this many runs with one gap is tried together, while the others stay as they are. */
enum { TRIED_TOGETHER = 8, MOST_DIAGONALS = 3 * 36 };

typedef struct rows {
    uint16_t of[ROWS][2];
} rows;

/* The search meets the same few rows again and again, so their lengths are kept by a hash. */
enum { MEMO_BITS = 7 };
typedef struct row_memo {
    uint32_t needed, length;
} row_memo;

typedef struct cover {
    unsigned suits[BOTH + 1];
    const char *ending;
    unsigned ending_length;
    rows needed, allowed;
    row_memo (*memos)[1 << MEMO_BITS]; /* by row */
} cover;

/* The classes from the low rank `top` down to `bottom`, in a row or along a gap. */
typedef struct run {
    unsigned layers, row, gap, top, bottom;
} run;

static unsigned ranks_of(run piece) {
    return (2U << piece.top) - (1U << piece.bottom);
}

static unsigned high_of(run piece, unsigned low) {
    return piece.gap ? low + piece.gap : piece.row == PAIRS ? low : piece.row;
}

static bool ends_in_plus(run piece) {
    return !piece.gap && piece.top > piece.bottom && piece.top + 1 == piece.row;
}

static bool is_one_combo(unsigned suits) {
    return !(suits & (suits - 1));
}

static unsigned length_of(const cover *self, run piece) {
    unsigned hand = is_one_combo(self->suits[piece.layers])      ? 4
                    : piece.layers == BOTH || piece.row == PAIRS ? 2
                                                                 : 3;
    return self->ending_length + (piece.top == piece.bottom ? hand
                                  : ends_in_plus(piece)     ? hand + 1
                                                            : 2 * hand + 1);
}

static void write_hand(ct_buffer *out, const cover *self, run piece, unsigned low) {
    unsigned suits = self->suits[piece.layers], pair = (unsigned)__builtin_ctz(suits);
    size_t letters = is_one_combo(suits) ? 2 : 1;
    ct_buffer_add(out, ct_card_name((uint8_t)(CT_SUITS * high_of(piece, low) + pair / CT_SUITS)),
                  letters);
    ct_buffer_add(out, ct_card_name((uint8_t)(CT_SUITS * low + pair % CT_SUITS)), letters);
    if (letters == 1 && piece.layers != BOTH && piece.row != PAIRS)
        ct_buffer_char(out, suits == CT_SUITED ? 's' : 'o');
}

static void write_run(ct_buffer *out, const cover *self, run piece) {
    if (piece.top > piece.bottom && !ends_in_plus(piece)) {
        write_hand(out, self, piece, piece.top);
        ct_buffer_char(out, '-');
    }
    write_hand(out, self, piece, piece.bottom);
    ct_buffer_text(out, ends_in_plus(piece) ? "+" : "");
    ct_buffer_text(out, self->ending);
}

static unsigned in_layers(const uint16_t row[2], unsigned layers) {
    return (layers & FIRST ? row[0] : ~0U) & (layers & SECOND ? row[1] : ~0U);
}

static void take_out(uint16_t row[2], unsigned layers, unsigned ranks) {
    for (unsigned layer = 0; layer < 2; layer++)
        row[layer] &= (uint16_t)(layers >> layer & 1 ? ~ranks : ~0U);
}

/* ---- Rows ---- */

/* Pieces take classes from the top down, so what is left goes by each layer's highest class. */
typedef struct row_plan {
    struct row_step {
        uint16_t length; /* of all that is left; 0 until it is known */
        uint8_t layers, top, bottom;
    } steps[CT_RANKS + 1][CT_RANKS + 1];
} row_plan;

static unsigned height_of(unsigned ranks) {
    return ranks ? 32 - (unsigned)__builtin_clz(ranks) : 0;
}

static struct row_step plan_row(const cover *self, unsigned row, const uint16_t needed[2],
                                row_plan *plan) {
    struct row_step *best = &plan->steps[height_of(needed[0])][height_of(needed[1])];
    if (best->length || !(needed[0] | needed[1]))
        return *best;
    unsigned next = height_of(needed[0] | needed[1]) - 1;
    unsigned layer = needed[1] >> next & 1 ? SECOND : FIRST;
    for (unsigned choice = 0; choice < 4; choice++) {
        run piece = {choice & 1 ? layer : BOTH, row, 0, next, next};
        unsigned allowed = in_layers(self->allowed.of[row], piece.layers);
        if (!(allowed >> next & 1))
            continue;
        while (choice >= 2 && allowed >> piece.top & 2)
            piece.top++;
        while (choice >= 2 && piece.bottom > 0 && allowed >> (piece.bottom - 1) & 1)
            piece.bottom--;
        uint16_t rest[2] = {needed[0], needed[1]};
        take_out(rest, piece.layers, ranks_of(piece));
        unsigned length = length_of(self, piece) + plan_row(self, row, rest, plan).length;
        if (!best->length || length < best->length)
            *best = (struct row_step){(uint16_t)length, (uint8_t)piece.layers, (uint8_t)piece.top,
                                      (uint8_t)piece.bottom};
    }
    return *best;
}

static unsigned row_length(const cover *self, unsigned row, const uint16_t needed[2]) {
    uint32_t both = (uint32_t)needed[1] << 16 | needed[0];
    row_memo *memo = &self->memos[row][both * 0x9E3779B1U >> (32 - MEMO_BITS)];
    if (memo->needed != both) {
        row_plan plan = {0};
        *memo = (row_memo){both, plan_row(self, row, needed, &plan).length};
    }
    return memo->length;
}

static void write_row(ct_buffer *out, const cover *self, unsigned row, uint16_t needed[2]) {
    row_plan plan = {0};
    while (needed[0] | needed[1]) {
        struct row_step step = plan_row(self, row, needed, &plan);
        run piece = {step.layers, row, 0, step.top, step.bottom};
        write_run(out, self, piece);
        take_out(needed, piece.layers, ranks_of(piece));
    }
}

/* ---- Runs with one gap ---- */

typedef struct diagonals {
    size_t count;
    run runs[MOST_DIAGONALS];
    bool chosen[MOST_DIAGONALS];
} diagonals;

static void take_out_diagonal(rows *needed, run piece) {
    for (unsigned low = piece.bottom; low <= piece.top; low++)
        take_out(needed->of[low + piece.gap], piece.layers, 1U << low);
}

static unsigned rows_length(const cover *self, const rows *needed) {
    unsigned length = 0;
    for (unsigned row = 0; row < CT_RANKS; row++)
        length += row_length(self, row, needed->of[row]);
    return length;
}

/* Whether the run is shorter than a piece for each of its classes that is needed. */
static bool could_shorten(const cover *self, run piece) {
    unsigned needed = 0;
    for (unsigned low = piece.bottom; low <= piece.top; low++)
        for (unsigned layer = FIRST; layer <= SECOND; layer++)
            if (piece.layers & layer &&
                in_layers(self->needed.of[low + piece.gap], layer) >> low & 1)
                needed += length_of(self, (run){.layers = layer});
    return piece.top > piece.bottom && length_of(self, piece) < needed;
}

static bool is_allowed(const cover *self, unsigned layers, unsigned gap, unsigned low) {
    return low + gap < CT_RANKS && in_layers(self->allowed.of[low + gap], layers) >> low & 1;
}

static void find_diagonals(const cover *self, unsigned layers, unsigned gap, diagonals *found) {
    for (unsigned low = 0; low + gap < CT_RANKS; low++) {
        if (!is_allowed(self, layers, gap, low))
            continue;
        run piece = {layers, 0, gap, low, low};
        while (is_allowed(self, layers, gap, low + 1))
            piece.top = ++low;
        if (could_shorten(self, piece))
            found->runs[found->count++] = piece;
    }
}

/* Leaves in `needed` what the chosen runs do not name. */
static unsigned length_with(const cover *self, const diagonals *all, rows *needed) {
    *needed = self->needed;
    unsigned length = 0;
    for (size_t i = 0; i < all->count; i++) {
        if (!all->chosen[i])
            continue;
        length += length_of(self, all->runs[i]);
        take_out_diagonal(needed, all->runs[i]);
    }
    return length + rows_length(self, needed);
}

static void flip(bool *chosen, unsigned which) {
    for (; which; which &= which - 1)
        chosen[__builtin_ctz(which)] ^= true;
}

static void choose_diagonals(const cover *self, diagonals *all) {
    rows rest;
    unsigned shortest = length_with(self, all, &rest), before;
    do {
        before = shortest;
        for (size_t first = 0; first < all->count; first += TRIED_TOGETHER) {
            size_t count =
                all->count - first < TRIED_TOGETHER ? all->count - first : TRIED_TOGETHER;
            unsigned best = 0;
            for (unsigned which = 1; which < 1U << count; which++) {
                flip(all->chosen + first, which);
                unsigned length = length_with(self, all, &rest);
                flip(all->chosen + first, which);
                best = length < shortest ? which : best;
                shortest = length < shortest ? length : shortest;
            }
            flip(all->chosen + first, best);
        }
    } while (shortest < before && all->count > TRIED_TOGETHER);
}

/* Gives whether the set has any class. */
static bool read_rows(rows *to, unsigned layer, const ct_class_set *classes) {
    unsigned any = 0;
    for (unsigned high = 0; high < CT_RANKS; high++) {
        to->of[high][layer] = (uint16_t)(classes->lows[high] & ~(1U << high));
        to->of[PAIRS][layer] |= (uint16_t)(classes->lows[high] & 1U << high);
        any |= classes->lows[high];
    }
    return any != 0;
}

void ct_cover_write(ct_buffer *out, const ct_cover_layer layers[2], const char *ending) {
    cover self = {{0, layers[0].suits, layers[1].suits, CT_ANY_SUITS},
                  ending,
                  .ending_length = (unsigned)strlen(ending)};
    bool has_classes = false;
    for (unsigned layer = 0; layer < 2; layer++) {
        has_classes |= read_rows(&self.needed, layer, &layers[layer].needed);
        read_rows(&self.allowed, layer, &layers[layer].allowed);
    }
    if (!has_classes)
        return;
    row_memo memos[CT_RANKS][1 << MEMO_BITS] = {{{0}}};
    self.memos = memos;
    diagonals all = {0};
    for (unsigned gap = 1; gap < CT_ACE; gap++)
        for (unsigned chosen = BOTH; chosen >= FIRST; chosen--)
            find_diagonals(&self, chosen, gap, &all);
    choose_diagonals(&self, &all);
    rows needed;
    length_with(&self, &all, &needed);
    for (unsigned row = ROWS; row-- > 0;)
        write_row(out, &self, row, needed.of[row]);
    for (size_t i = 0; i < all.count; i++)
        if (all.chosen[i])
            write_run(out, &self, all.runs[i]);
}
