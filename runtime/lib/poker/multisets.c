#include "poker/multisets.h"

#include <stdlib.h>
#include <string.h>

/* amounts[place][rank] counts the multisets, from the lowest card up to that place, that end below
 * the rank. */
typedef struct numbering {
    uint32_t amounts[7][CT_RANKS + 1];
} numbering;

static numbering count_multisets(void) {
    numbering numbers = {0};
    for (size_t place = 0; place < 7; place++) {
        uint32_t *amounts = numbers.amounts[place];
        uint32_t unit = place < CT_FIRST_PAGED_PLACE ? 1 : CT_PAGE_ENTRIES;
        /* No hand has six deuces, and without them a plain hand's number fits 16 bits. */
        for (size_t rank = place >= CT_FIRST_PAGED_PLACE; rank < CT_RANKS; rank++) {
            uint32_t ending_here = place ? numbers.amounts[place - 1][rank + 1] : 1;
            amounts[rank + 1] = amounts[rank] + (ending_here + unit - 1) / unit * unit;
        }
    }
    return numbers;
}

static void fill_rows(ct_multiset_tables *multisets, const numbering *numbers) {
    for (size_t rank = 0; rank < CT_RANKS; rank++) {
        for (size_t place = 0; place < CT_FIRST_PAGED_PLACE; place++) {
            uint32_t amount = numbers->amounts[place][rank];
            uint32_t coarse = place < CT_FIRST_WIDE_PLACE ? 0 : amount / CT_COARSE_UNIT;
            multisets->places[place].coarse[rank] = (uint8_t)coarse;
            multisets->places[place].fine[rank] = (uint8_t)(amount - CT_COARSE_UNIT * coarse);
        }
        for (size_t place = CT_FIRST_PAGED_PLACE; place < 7; place++)
            multisets->pages[place - CT_FIRST_PAGED_PLACE][rank] =
                (uint8_t)(numbers->amounts[place][rank] / CT_PAGE_ENTRIES);
    }
}

static uint64_t key_of(const ct_lookup *lookup, size_t rank) {
    return lookup->cards[CT_SUITS * rank][0];
}

typedef struct filling {
    numbering numbers;
    const ct_lookup *lookup;
    ct_hash hash;
    uint16_t *plain, *flushes;
} filling;

/* The cards above some place. */
typedef struct upper_cards {
    uint64_t key;
    uint32_t number;
    uint16_t ranks, lowest;
} upper_cards;

static upper_cards with_card(const filling *job, upper_cards cards, size_t place, uint16_t rank) {
    return (upper_cards){cards.key + key_of(job->lookup, rank),
                         cards.number + job->numbers.amounts[place][rank],
                         (uint16_t)(cards.ranks | 1U << rank), rank};
}

/* Multisets that share a number come in turn, and the one that is a hand comes last. */
static void fill_below(const filling *job, upper_cards cards, size_t place) {
    for (uint16_t rank = 0; place > 0 && rank <= cards.lowest; rank++)
        fill_below(job, with_card(job, cards, place, rank), place - 1);
    for (uint16_t rank = 0; place == 0 && rank <= cards.lowest; rank++) {
        upper_cards hand = with_card(job, cards, 0, rank);
        job->plain[hand.number] = ct_hash_rank(job->hash, hand.key);
        job->flushes[hand.number] = job->lookup->flushes[hand.ranks];
    }
}

static size_t flush_start(size_t size) {
    return (size_t)CT_PAGE_ENTRIES * ct_flush_page(size);
}

static void fill_for_cards(const ct_lookup *lookup, size_t size, uint16_t *ranks) {
    filling job = {count_multisets(), lookup, lookup->by_count[size], ranks,
                   ranks + flush_start(size)};
    fill_below(&job, (upper_cards){.lowest = CT_ACE}, size - 1);
}

static size_t mask_entry(unsigned set, ct_mask_pattern pattern, size_t extra) {
    return set | (size_t)pattern << CT_RANKS | extra << 16;
}

static void fill_hand(const ct_lookup *lookup, uint64_t key, size_t size, uint16_t *entry) {
    if (size >= 5 && size <= 7)
        *entry = ct_hash_rank(lookup->by_count[size], key);
}

static void fill_for_set(const ct_lookup *lookup, unsigned lowest, unsigned set, uint16_t *ranks) {
    uint64_t key = 0;
    size_t size = 0;
    for (unsigned left = set; left; left &= left - 1, size++)
        key += key_of(lookup, lowest + (unsigned)__builtin_ctz(left));
    ranks[mask_entry(set, CT_MASK_FLUSH, 0)] = lookup->flushes[set << lowest];
    fill_hand(lookup, key, size, &ranks[mask_entry(set, CT_MASK_PAIR, 0)]);
    fill_hand(lookup, 2 * key, 2 * size, &ranks[mask_entry(set, CT_MASK_PAIRS, 0)]);
    for (size_t extra = 1; size < 7 && lowest + extra <= CT_RANKS; extra++) {
        uint64_t card = key_of(lookup, lowest + extra - 1);
        fill_hand(lookup, 2 * key + card, 2 * size + 1,
                  &ranks[mask_entry(set, CT_MASK_PAIRS, extra)]);
        for (size_t more = 1; more <= 3 && (set >> (extra - 1) & 1); more++)
            fill_hand(lookup, key + more * card, size + more,
                      &ranks[mask_entry(set, (ct_mask_pattern)(CT_MASK_PAIR + more - 1), extra)]);
    }
}

static void fill_for_masks(const ct_lookup *lookup, unsigned lowest_rank, uint16_t *ranks) {
    for (unsigned set = 0; set < 1U << (CT_RANKS - lowest_rank); set++)
        fill_for_set(lookup, lowest_rank, set, ranks);
}

/* The entries of all tables before this one. Most of the room for masks is never touched. */
static size_t entries_before(size_t which) {
    size_t entries = 0;
    for (size_t table = 5; table < which; table++)
        entries += table == CT_TABLE_OF_MASKS ? mask_entry(0, CT_MASK_FLUSH, CT_RANKS)
                                              : 2 * flush_start(table);
    return entries;
}

ct_multiset_tables *ct_multiset_tables_new(const ct_lookup *lookup, unsigned lowest_rank) {
    ct_multiset_tables *tables =
        malloc(sizeof *tables + entries_before(CT_MULTISET_TABLES) * sizeof *tables->room);
    if (!tables)
        return NULL;
    *tables = (ct_multiset_tables){.lookup = lookup, .lowest_rank = lowest_rank};
    numbering numbers = count_multisets();
    fill_rows(tables, &numbers);
    memset(tables->below_deck, (uint8_t)(CT_SUITS * lowest_rank - 1), CT_ROW_BYTES);
    memset(tables->above_deck, CT_CARDS, CT_ROW_BYTES);
    return tables;
}

void ct_multiset_table_fill(ct_multiset_tables *tables, size_t which) {
    if (atomic_exchange(&tables->claimed[which], true))
        return;
    uint16_t *ranks = tables->room + entries_before(which);
    if (which == CT_TABLE_OF_MASKS)
        fill_for_masks(tables->lookup, tables->lowest_rank, ranks);
    else
        fill_for_cards(tables->lookup, which, ranks);
    ranks[0] = CT_RANK_INVALID;
    atomic_store_explicit(&tables->ranks[which], ranks, memory_order_release);
}
