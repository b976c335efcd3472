/* Builds and proves the sections of tables/omaha.h.
 *
 * A row of three board cards comes from the ranked hands, and a larger board's row is the best of
 * the rows with one card fewer. The proof deals real cards for every entry and tries every three.
 */
#include <stdlib.h>
#include <string.h>

#include "base/subsets.h"
#include "gen.h"
#include "omaha.h"

enum { PLAYED_FROM_BOARD = 3, PLAYED_FROM_HOLE = 2 };

typedef struct section {
    const ranking *hands;
    bool suited;
    size_t column_count;
    uint16_t *entries;
    bool *proved;
} section;

/* The ranks of a board and of two hole cards, each in ascending order. */
typedef struct entry {
    uint8_t board[CT_OMAHA_MAX_BOARD];
    size_t board_size;
    uint8_t hole[PLAYED_FROM_HOLE];
} entry;

static size_t place_of(const section *part, const entry *at) {
    size_t row = part->suited ? ct_omaha_first_flush_row(at->board_size)
                              : ct_omaha_first_plain_row(at->board_size);
    for (unsigned i = 0; i < at->board_size; i++)
        row += (part->suited ? ct_omaha_flush_step : ct_omaha_plain_step)(at->board[i], i);
    return row * part->column_count +
           (part->suited ? ct_omaha_flush_column : ct_omaha_plain_column)(at->hole[0], at->hole[1]);
}

/* Deals the board and then the hole cards, all in one suit, or else with the suits taken in turn so
 * that no flush arises. False when the deck has no such cards. */
static bool deal(const section *part, const entry *at, uint8_t cards[MAX_HAND]) {
    size_t count = at->board_size + PLAYED_FROM_HOLE;
    uint8_t ranks[MAX_HAND];
    memcpy(ranks, at->board, at->board_size);
    memcpy(ranks + at->board_size, at->hole, PLAYED_FROM_HOLE);
    uint64_t dealt = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned turn = 0;
        for (size_t j = 0; j < count; j++)
            turn += ranks[j] < ranks[i] || (ranks[j] == ranks[i] && j < i);
        cards[i] = (uint8_t)(CT_SUITS * ranks[i] + (part->suited ? 0 : turn % CT_SUITS));
        dealt |= UINT64_C(1) << cards[i];
    }
    return (size_t)__builtin_popcountll(dealt) == count;
}

static uint16_t best_without_one_card(const section *part, const entry *at) {
    uint16_t best = CT_OMAHA_NO_HAND;
    for (size_t dropped = 0; dropped < at->board_size; dropped++) {
        entry smaller = *at;
        memmove(smaller.board + dropped, smaller.board + dropped + 1,
                --smaller.board_size - dropped);
        uint16_t rank = part->entries[place_of(part, &smaller)];
        best = rank < best ? rank : best;
    }
    return best;
}

static void build_entry(section *part, const entry *at) {
    uint8_t cards[MAX_HAND];
    uint16_t *rank = &part->entries[place_of(part, at)];
    if (!deal(part, at, cards))
        *rank = CT_OMAHA_NO_HAND;
    else if (at->board_size == PLAYED_FROM_BOARD)
        *rank = rank_five(part->hands, cards);
    else
        *rank = best_without_one_card(part, at);
}

uint16_t rank_with_three_of_board(const ranking *hands, const uint8_t *cards, size_t board_size) {
    uint16_t best = UINT16_MAX;
    uint8_t picks[PLAYED_FROM_BOARD];
    ct_subset_first(picks, PLAYED_FROM_BOARD, 0);
    do {
        const uint8_t five[] = {cards[picks[0]], cards[picks[1]], cards[picks[2]],
                                cards[board_size], cards[board_size + 1]};
        uint16_t rank = rank_five(hands, five);
        best = rank < best ? rank : best;
    } while (ct_subset_next(picks, PLAYED_FROM_BOARD, 0, (unsigned)board_size));
    return best;
}

static void prove_entry(section *part, const entry *at) {
    uint8_t cards[MAX_HAND];
    size_t place = place_of(part, at);
    uint16_t expected = deal(part, at, cards)
                            ? rank_with_three_of_board(part->hands, cards, at->board_size)
                            : CT_OMAHA_NO_HAND;
    if (part->entries[place] != expected || part->proved[place])
        fatal("%s: entry %zu is %u, the rules give %u", part->hands->rules->name, place,
              part->entries[place], expected);
    part->proved[place] = true;
}

/* Smaller boards come first. Taking i off the i-th number of a set lets ranks repeat. */
static void for_each_entry(section *part, void (*visit)(section *part, const entry *at)) {
    unsigned repeats = !part->suited;
    for (size_t size = CT_OMAHA_MIN_BOARD; size <= CT_OMAHA_MAX_BOARD; size++) {
        entry at = {.board_size = size};
        uint8_t set[CT_OMAHA_MAX_BOARD];
        ct_subset_first(set, size, 0);
        do {
            for (size_t i = 0; i < size; i++)
                at.board[i] = (uint8_t)(set[i] - repeats * i);
            for (at.hole[1] = 0; at.hole[1] < CT_RANKS; at.hole[1]++)
                for (at.hole[0] = 0; at.hole[0] < at.hole[1] + repeats; at.hole[0]++)
                    visit(part, &at);
        } while (ct_subset_next(set, size, 0, CT_RANKS + repeats * ((unsigned)size - 1)));
    }
}

static void add_section(table *file, const char *name, section part, size_t row_count) {
    size_t entry_count = row_count * part.column_count;
    part.entries = allocate(entry_count, sizeof *part.entries);
    part.proved = allocate(entry_count, sizeof *part.proved);
    for_each_entry(&part, build_entry);
    for_each_entry(&part, prove_entry);
    if (memchr(part.proved, false, entry_count))
        fatal("%s: the proof missed some entries of %s", file->name, name);
    table_add(file, name, part.entries, entry_count * sizeof *part.entries);
    free(part.entries);
    free(part.proved);
}

void add_omaha_sections(table *file, const ranking *hands) {
    if (hands->rules->shape.hole_cards_played != PLAYED_FROM_HOLE ||
        hands->class_count != CT_OMAHA_NO_HAND)
        fatal("%s: these sections need a full deck and two hole cards in play", file->name);
    add_section(file, CT_SECTION_OMAHA_PLAIN,
                (section){.hands = hands, .column_count = CT_OMAHA_PLAIN_COLUMNS},
                CT_OMAHA_PLAIN_ROWS);
    add_section(file, CT_SECTION_OMAHA_FLUSH,
                (section){.hands = hands, .suited = true, .column_count = CT_OMAHA_FLUSH_COLUMNS},
                CT_OMAHA_FLUSH_ROWS);
}
