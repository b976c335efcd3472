/* The includer must define:
 *   TARGET  the attribute that lets a function use its back end's instructions, or nothing
 *   LANES   the bytes in one of its vectors
 *   KERNEL  the name of the ct_board_kernel
 *
 * A combo's margin is the weight that it beats less the weight that beats it. Its value is its
 * margin over all combos, less its margins over the combos that hold each of its cards. All three
 * depend only on kinds (see board.h), so weights are summed by kind, and the short lists are swept.
 */
#define STEP TARGET CT_INLINE

/* With a sanitizer's checks in every unrolled copy, this file would take minutes to compile. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define UNROLL(times)
#else
#define PRAGMA(text) _Pragma(#text)
#define UNROLL(times) PRAGMA(GCC unroll times)
#endif

#include "poker/solver/kernels/blocks_template.h"

/* Otherwise the compiler keeps an unrolled loop's loads for the next loop, and spills them all. */
#define FORGET_LOADS() __asm__ volatile("" ::: "memory")

typedef struct kind_sums {
    /* For each card, by rank and suit: the weight of its combos with each kind. The sweep replaces
     * that with the card's part of the value of those combos. */
    by_suit by_card[CT_RANKS][CT_CARD_KINDS];
    /* The weight of each class, at [high][low]; then half its margin, at both places. */
    double by_class[CT_CARD_KINDS][CT_CARD_KINDS];
    by_suit card_totals[CT_RANKS];
    double total;
    suit_mask signs;
} kind_sums;

STEP double sum_without_suit(by_suit numbers, unsigned suit) {
    if (suit == CT_NO_FLUSH_SUIT)
        return sum_of_suits(numbers);
    return numbers[(suit + 1) % CT_SUITS] + numbers[(suit + 2) % CT_SUITS] +
           numbers[(suit + 3) % CT_SUITS];
}

STEP void sum_block(block weights, size_t high, size_t low, bool are_pairs, unsigned flush_suit,
                    kind_sums *sums) {
    by_suit plain = sum_without(weights, flush_suit);
    sums->by_card[low][high] = plain;
    sums->by_class[high][low] = sum_without_suit(plain, flush_suit) * (are_pairs ? 0.5 : 1);
    if (flush_suit == CT_NO_FLUSH_SUIT) {
        if (!are_pairs)
            sums->by_card[high][low] = sum_of_each_row(weights);
        return;
    }
    by_suit suited = weights.rows[flush_suit];
    sums->by_card[low][CT_RANKS + high] = suited;
    sums->by_class[CT_RANKS + high][low] = sum_without_suit(suited, flush_suit);
    sums->by_class[CT_RANKS + high][CT_RANKS + low] = suited[flush_suit];
    if (!are_pairs) {
        block columns = transposed(weights);
        sums->by_card[high][low] = sum_without(columns, flush_suit);
        sums->by_card[high][CT_RANKS + low] = columns.rows[flush_suit];
        sums->by_class[CT_RANKS + low][high] = plain[flush_suit];
    }
}

STEP void sum_by_kind(combo_array weights, unsigned flush_suit, kind_sums *restrict sums) {
    suit_mask signs = {0};
    for (size_t high = 0; high < CT_RANKS; high++) {
        for (size_t low = 0; low < high; low++) {
            block loaded = load_block(weights, high, low);
            signs |= sign_bits(loaded);
            sum_block(loaded, high, low, false, flush_suit, sums);
        }
        block pairs = load_pairs(weights, high);
        signs |= sign_bits(pairs);
        sum_block(pairs, high, high, true, flush_suit, sums);
    }
    sums->signs = signs;
}

/* Sums run from both ends, so that the weight of a tie is never added and taken away again. */
STEP void sweep_classes(const ct_river *river, size_t kinds, kind_sums *restrict sums) {
    const size_t count = kinds * (kinds + 1) / 2;
    double below[CT_KIND_PAIRS + 1], above[CT_KIND_PAIRS + 1], up = 0, down = 0;
    double *cells = (double *)sums->by_class;
    below[0] = above[count] = 0;
    UNROLL(13)
    for (size_t i = 0; i < count; i++) {
        below[i + 1] = up += cells[river->classes[i].high_low];
        above[count - 1 - i] = down += cells[river->classes[count - 1 - i].high_low];
    }
    sums->total = up;
    UNROLL(13)
    for (size_t i = 0; i < count; i++) {
        const ct_class_place *at = &river->classes[i];
        cells[at->high_low] = cells[at->low_high] =
            (below[at->ties_from] - above[at->ties_to]) * 0.5;
    }
}

/* These take the multiplied places of a ct_kind_place, which then need no shift to be addresses. */
STEP by_suit *vector_at(const by_suit *vectors, size_t place) {
    return (by_suit *)((const double *)vectors + place);
}

STEP double *number_at(const double *numbers, size_t place) {
    return (double *)((const char *)numbers + place * (sizeof *numbers / CT_SUITS));
}

/* The same sweep for the cards of a rank, side by side, which share `half_margins`. Or it is for
 * one card in a batch, where each lane has `lane_margins` of its own. The other of the two is NULL.
 */
STEP void sweep_cards(const ct_kind_place *order, size_t kinds, const double *half_margins,
                      const by_suit *lane_margins, by_suit *restrict by_kind, by_suit *total) {
    by_suit below[CT_CARD_KINDS + 1], above[CT_CARD_KINDS + 1], up = {0}, down = {0};
    below[0] = above[kinds] = up;
    UNROLL(26)
    for (size_t i = 0; i < kinds; i++)
        below[i + 1] = up += *vector_at(by_kind, order[i].kind);
    *total = up;
    FORGET_LOADS();
    UNROLL(26)
    for (size_t i = kinds; i-- > 0;) {
        size_t kind = order[i].kind;
        above[i] = down += *vector_at(by_kind, kind);
        *vector_at(by_kind, kind) =
            (half_margins ? all_suits(*number_at(half_margins, kind))
                          : *vector_at(lane_margins, kind)) -
            (*vector_at(below, order[i].ties_from) - *vector_at(above, order[i].ties_to));
    }
}

/* The card of the flush suit has an order of its own. `by_kind` points at its lane. */
STEP void sweep_suited_card(const ct_kind_place *order, const double *half_margins,
                            const double *by_kind, double *restrict parts) {
    double below[CT_CARD_KINDS + 1], above[CT_CARD_KINDS + 1], up = 0, down = 0;
    below[0] = above[CT_CARD_KINDS] = 0;
    UNROLL(26)
    for (size_t i = 0; i < CT_CARD_KINDS; i++)
        below[i + 1] = up += by_kind[order[i].kind];
    FORGET_LOADS();
    UNROLL(26)
    for (size_t i = CT_CARD_KINDS; i-- > 0;) {
        size_t kind = order[i].kind;
        above[i] = down += by_kind[kind];
        *number_at(parts, kind) =
            *number_at(half_margins, kind) -
            (*number_at(below, order[i].ties_from) - *number_at(above, order[i].ties_to));
    }
}

TARGET static void sweep_plain_river(const ct_river *river, kind_sums *restrict sums) {
    sweep_classes(river, CT_RANKS, sums);
    for (size_t rank = 0; rank < CT_RANKS; rank++)
        sweep_cards(river->partners[rank], CT_RANKS, sums->by_class[rank], NULL,
                    sums->by_card[rank], &sums->card_totals[rank]);
}

TARGET static void sweep_flush_river(const ct_river *river, kind_sums *restrict sums) {
    sweep_classes(river, CT_CARD_KINDS, sums);
    for (size_t rank = 0; rank < CT_RANKS; rank++) {
        double parts[CT_CARD_KINDS];
        unsigned suit = river->flush_suit;
        bool is_live = !(river->blocked >> (CT_SUITS * rank + suit) & 1);
        if (is_live)
            sweep_suited_card(river->partners[CT_RANKS + rank], sums->by_class[CT_RANKS + rank],
                              (double *)sums->by_card[rank] + suit, parts);
        sweep_cards(river->partners[rank], CT_CARD_KINDS, sums->by_class[rank], NULL,
                    sums->by_card[rank], &sums->card_totals[rank]);
        if (is_live)
            UNROLL(26)
        for (size_t kind = 0; kind < CT_CARD_KINDS; kind++)
            ((double *)&sums->by_card[rank][kind])[suit] = parts[kind];
    }
}

/* Each combo's value is the sum of its two cards' parts. */
STEP block join_parts(const kind_sums *sums, size_t high, size_t low, unsigned flush_suit) {
    block values;
    EACH_SUIT(suit) {
        by_suit own = all_suits(sums->by_card[high][low][suit]);
        if (flush_suit != CT_NO_FLUSH_SUIT) {
            by_suit suited = all_suits(sums->by_card[high][CT_RANKS + low][suit]);
            suit_mask lane = {-(flush_suit == 0), -(flush_suit == 1), -(flush_suit == 2),
                              -(flush_suit == 3)};
            own = (by_suit)(((suit_mask)own & ~lane) | ((suit_mask)suited & lane));
        }
        values.rows[suit] = own + sums->by_card[low][suit == flush_suit ? CT_RANKS + high : high];
    }
    return values;
}

STEP bool is_in_scale(double total) {
    return total <= CT_LARGEST_TOTAL && (total >= CT_SMALLEST_TOTAL || total == 0);
}

/* Whether sums of these weights can be taken apart again: see ct_board_kernel. */
STEP bool are_ordinary(const by_suit *card_totals, double total, suit_mask signs) {
    by_suit limit = all_suits(CT_HEAVY_SHARE * total);
    for (size_t rank = 0; rank < CT_RANKS; rank++)
        signs |= (suit_mask)(limit - card_totals[rank]);
    return is_in_scale(total) && (signs[0] | signs[1] | signs[2] | signs[3]) >= 0;
}

STEP bool values_for_suit(const ct_river *river, unsigned flush_suit, combo_array weights,
                          combo_array values, bool adds, kind_sums *restrict sums) {
    sum_by_kind(weights, flush_suit, sums);
    if (flush_suit == CT_NO_FLUSH_SUIT)
        sweep_plain_river(river, sums);
    else
        sweep_flush_river(river, sums);
    if (!adds && !are_ordinary(sums->card_totals, sums->total, sums->signs))
        return false;
    for (size_t high = 0; high < CT_RANKS; high++) {
        for (size_t low = 0; low < high; low++)
            store_block(values, high, low, false, adds, join_parts(sums, high, low, flush_suit));
        store_block(values, high, high, true, adds, join_parts(sums, high, high, flush_suit));
    }
    return true;
}

/* Each flush suit gets loops of its own. */
STEP bool river_values(const ct_river *river, const void *weights, void *values, bool is_float,
                       bool adds) {
    kind_sums sums;
    suit_mask live[CT_RANKS];
    find_live_cards(river->blocked, live);
    combo_array in = {(void *)weights, live, is_float}, out = {values, live, is_float};
    switch (river->flush_suit) {
    case 0:
        return values_for_suit(river, 0, in, out, adds, &sums);
    case 1:
        return values_for_suit(river, 1, in, out, adds, &sums);
    case 2:
        return values_for_suit(river, 2, in, out, adds, &sums);
    case 3:
        return values_for_suit(river, 3, in, out, adds, &sums);
    default:
        return values_for_suit(river, CT_NO_FLUSH_SUIT, in, out, adds, &sums);
    }
}

TARGET static bool write_values(const ct_river *river, const void *weights, void *values,
                                bool is_float) {
    return is_float ? river_values(river, weights, values, true, false)
                    : river_values(river, weights, values, false, false);
}

TARGET static void add_values(const ct_river *river, const double *weights, double *values) {
    river_values(river, weights, values, false, true);
}

/* A combo meets all the weight but that of its two cards, which counts its own weight twice. */
STEP block left_unblocked(block weights, by_suit high_parts, by_suit low_parts) {
    EACH_SUIT(suit)
    weights.rows[suit] += all_suits(high_parts[suit]) + low_parts;
    return weights;
}

STEP bool unblocked_of(combo_array weights, combo_array sums, bool checked) {
    by_suit cards[CT_RANKS], all = {0};
    suit_mask signs = {0};
    for (size_t high = 0; high < CT_RANKS; high++) {
        block rows = load_pairs(weights, high);
        signs |= sign_bits(rows);
        for (size_t low = 0; low < high; low++) {
            block loaded = load_block(weights, high, low);
            signs |= sign_bits(loaded);
            cards[low] += sum_without(loaded, CT_NO_FLUSH_SUIT);
            EACH_SUIT(suit)
            rows.rows[suit] += loaded.rows[suit];
        }
        cards[high] = sum_of_each_row(rows);
    }
    for (size_t rank = 0; rank < CT_RANKS; rank++)
        all += cards[rank];
    double total = sum_of_suits(all) * 0.5;
    if (checked && !are_ordinary(cards, total, signs))
        return false;
    for (size_t high = 0; high < CT_RANKS; high++) {
        by_suit rest = all_suits(total) - cards[high];
        for (size_t low = 0; low < high; low++)
            store_block(sums, high, low, false, false,
                        left_unblocked(load_block(weights, high, low), rest, -cards[low]));
        store_block(sums, high, high, true, false,
                    left_unblocked(load_pairs(weights, high), rest, -cards[high]));
    }
    return true;
}

TARGET static bool write_unblocked(uint64_t blocked, const void *weights, void *sums, bool is_float,
                                   bool checked) {
    suit_mask live[CT_RANKS];
    find_live_cards(blocked, live);
    if (is_float)
        return unblocked_of((combo_array){(void *)weights, live, true},
                            (combo_array){sums, live, true}, checked);
    return unblocked_of((combo_array){(void *)weights, live, false},
                        (combo_array){sums, live, false}, checked);
}

/* As a signed number, CT_RANK_INVALID is better than any rank, so it scores nothing. */
TARGET static void score_combo(const ct_river *rivers, size_t count, size_t combo,
                               int16_t scores[CT_PADDED_COMBOS]) {
    typedef int16_t ranks __attribute__((vector_size(LANES), aligned(2), may_alias));
    memset(scores, 0, CT_PADDED_COMBOS * sizeof *scores);
    for (const ct_river *river = rivers; river < rivers + count; river++) {
        if (river->ranks[combo] == CT_RANK_INVALID)
            continue;
        ranks own = (ranks){0} + (int16_t)river->ranks[combo], next_best = own - 1;
        UNROLL(4)
        for (size_t i = 0; i < sizeof river->ranks / LANES; i++) {
            ranks theirs = ((const ranks *)river->ranks)[i];
            ((ranks *)scores)[i] -= (theirs > own) + (theirs > next_best);
        }
    }
}

#include "poker/solver/kernels/batch_template.h"

const ct_board_kernel KERNEL = {write_values, write_batch, write_unblocked, add_values,
                                score_combo};
