/* The includer must define what types.h lists, and include numbers.h.
 *
 * From hands given as cards to their numbers in a table of poker/multisets.h. */

#include "poker/kernels/vector/checks.h"
#include "poker/kernels/vector/sort.h"

/* The comparisons are signed, so a byte above 127 falls below the deck or breaks the descent. */
STEP lanes are_valid(const ct_multiset_tables *multisets, const bytes sorted[7], size_t size) {
    lanes in_deck = and_greater(greater(row(multisets->above_deck), sorted[0]), sorted[size - 1],
                                row(multisets->below_deck));
    return fall_within(in_deck, sorted, 0, size, 1);
}

/* An invalid hand becomes deuces of mixed suits, whose number is 0. */
STEP bool clear_invalid_hands(const ct_multiset_tables *multisets, bytes sorted[7], size_t size) {
    lanes valid = are_valid(multisets, sorted, size);
    if (CT_UNLIKELY(!is_every(valid))) {
        UNROLLED_FOR (size_t i = 0; i < size; i++)
            sorted[i] = choose(valid, sorted[i], splat(i % 2));
        return false;
    }
    return true;
}

typedef struct multiset {
    bytes rank[7];    /* descending */
    bytes flush_suit; /* a suit bit, or 0 */
} multiset;

/* In a flush, each card of another suit takes the rank of a neighbour, so that the ranks still
 * descend and are all the flush's own. */
STEP multiset find_multisets(const bytes sorted[7], size_t size) {
    multiset hand;
    bytes suits[7], off_suit[7], *rank = hand.rank;
    UNROLLED_FOR (size_t i = 0; i < size; i++) {
        suits[i] = suit_bit(sorted[i]);
        rank[i] = sorted[i] / CT_SUITS;
    }
    hand.flush_suit = held_five_times(suits, size);
    if (size == 5)
        return hand;
    /* A suit bit is above every rank. */
    UNROLLED_FOR (size_t i = 0; i < size; i++)
        off_suit[i] = hand.flush_suit & ~suits[i];
    bytes top = rank[size - 5];
    UNROLLED_FOR (size_t i = 0; i < size - 5; i++)
        top = higher(top, subtract_saturating(rank[i], off_suit[i]));
    rank[0] = top;
    UNROLLED_FOR (size_t i = 1; i < size; i++)
        rank[i] = lower(rank[i] | off_suit[i], rank[i - 1]);
    return hand;
}

/* CT_PAGE_ENTRIES * page + CT_COARSE_UNIT * coarse + fine, and a seventeenth bit. */
typedef struct card_number {
    bytes top, page, coarse, fine;
} card_number;

STEP bool has_wide_numbers(size_t size) {
    return ct_flush_page(size) > UINT8_MAX;
}

STEP card_number add_amounts(const ct_multiset_tables *multisets, const multiset *hand,
                             size_t size) {
    card_number sum = {.fine = hand->rank[size - 1]};
    UNROLLED_FOR (size_t place = 1; place < size; place++) {
        bytes rank = hand->rank[size - 1 - place];
        if (place < CT_FIRST_PAGED_PLACE)
            sum.fine += look_up(row(multisets->places[place].fine), rank);
        if (place >= CT_FIRST_PAGED_PLACE)
            sum.page += look_up(row(multisets->pages[place - CT_FIRST_PAGED_PLACE]), rank);
        else if (place >= CT_FIRST_WIDE_PLACE)
            sum.coarse += look_up(row(multisets->places[place].coarse), rank);
    }
    if (has_wide_numbers(size))
        sum.top = lower(hand->flush_suit, splat(1));
    else
        sum.page = add_where(nonzero(hand->flush_suit), sum.page, splat((int)ct_flush_page(size)));
    return sum;
}

/* Stores the numbers of the first `count` hands or more. */
STEP void store_card_numbers(card_number sum, size_t size, size_t count, numbers *found) {
    size_t halves = count > LANES / 2 ? 2 : 1;
    UNROLLED_FOR (size_t half = 0; half < halves; half++) {
        words low = (words)interleave(sum.fine, sum.page, 1, half) +
                    (words)widen(sum.coarse, (bytes){0}, half);
        store_numbers(found, has_wide_numbers(size), half, (bytes)low, sum.top);
    }
}
