#include "poker/equity/preflop_table.h"

#include <stdlib.h>

#include "preflop.h"

enum { RIVAL_COMBOS = 50 * 49 / 2 };

/* No matchup has filled it yet. */
static bool is_blank(ct_matchup cell) {
    return cell.wins == 0 && cell.ties == 0;
}

static void list_renamings(ct_preflop *table) {
    for (unsigned code = 0, found = 0; found < CT_RENAMINGS; code++) {
        unsigned suits[CT_SUITS], seen = 0;
        for (unsigned suit = 0; suit < CT_SUITS; suit++)
            seen |= 1U << (suits[suit] = code >> 2 * suit & 3);
        if (seen != 15)
            continue;
        uint16_t *renamed = table->renamed[found++];
        for (unsigned high = 1; high < CT_CARDS; high++)
            for (unsigned low = 0; low < high; low++)
                *renamed++ = (uint16_t)ct_combo_of((high & ~3U) + suits[high % CT_SUITS],
                                                   (low & ~3U) + suits[low % CT_SUITS]);
    }
}

/* A row belongs to the lowest combo of its starting hand. */
static void assign_rows(ct_preflop *table) {
    uint8_t rows = 0;
    for (unsigned combo = 0; combo < CT_EQUITY_COMBOS; combo++) {
        unsigned lowest = combo;
        for (unsigned i = 0; i < CT_RENAMINGS; i++)
            lowest = table->renamed[i][combo] < lowest ? table->renamed[i][combo] : lowest;
        for (unsigned i = 0; i < CT_RENAMINGS; i++)
            table->renamings_of[combo] |= (uint32_t)(table->renamed[i][combo] == lowest) << i;
        table->row_of[combo] = lowest == combo ? rows++ : table->row_of[lowest];
    }
}

/* Returns how many cells were blank. */
static size_t fill(ct_preflop *table, unsigned combo, unsigned rival, ct_matchup counts) {
    size_t filled = 0;
    ct_matchup *row = table->rows[table->row_of[combo]];
    for (uint32_t rest = table->renamings_of[combo]; rest; rest &= rest - 1) {
        ct_matchup *cell = &row[table->renamed[__builtin_ctz(rest)][rival]];
        filled += is_blank(*cell);
        *cell = counts;
    }
    return filled;
}

static uint32_t read_count(const uint8_t (*planes)[CT_PREFLOP_MATCHUPS], size_t matchup) {
    return planes[0][matchup] | planes[1][matchup] << 8 | (uint32_t)planes[2][matchup] << 16;
}

/* False unless the matchups are sound and cover every pair of hands. Any two hands tie on some
 * boards, so a filled cell is not blank. */
static bool expand(ct_preflop *table, const ct_preflop_sections *file) {
    size_t filled = 0;
    for (size_t i = 0; i < CT_PREFLOP_MATCHUPS; i++) {
        uint64_t seen = 0;
        for (size_t plane = 0; plane < CT_PREFLOP_CARD_PLANES; plane++) {
            unsigned card = file->cards[plane][i];
            if (card >= CT_CARDS || seen >> card & 1)
                return false;
            seen |= UINT64_C(1) << card;
        }
        uint32_t wins = read_count(file->wins, i), ties = read_count(file->ties, i);
        if (ties == 0 || wins + ties > CT_PREFLOP_BOARDS)
            return false;
        unsigned first = ct_combo_of(file->cards[0][i], file->cards[1][i]);
        unsigned second = ct_combo_of(file->cards[2][i], file->cards[3][i]);
        filled += fill(table, first, second, (ct_matchup){wins, ties});
        filled += fill(table, second, first, (ct_matchup){CT_PREFLOP_BOARDS - wins - ties, ties});
    }
    return filled == (size_t)CT_STARTING_HANDS * RIVAL_COMBOS;
}

static ct_status read_sections(const ct_table_file *file, ct_preflop_sections *sections) {
    ct_status status =
        ct_table_section_read(file, CT_SECTION_MATCHUPS, sections->cards, sizeof sections->cards);
    if (status == CT_OK)
        status =
            ct_table_section_read(file, CT_SECTION_WINS, sections->wins, sizeof sections->wins);
    if (status == CT_OK)
        status =
            ct_table_section_read(file, CT_SECTION_TIES, sections->ties, sizeof sections->ties);
    return status;
}

ct_status ct_preflop_load(const ct_table_file *file, ct_preflop **table) {
    ct_preflop_sections *sections = malloc(sizeof *sections);
    *table = calloc(1, sizeof **table);
    ct_status status = sections && *table ? read_sections(file, sections) : CT_ERR_MEMORY;
    if (status == CT_OK) {
        list_renamings(*table);
        assign_rows(*table);
        if (!expand(*table, sections))
            status = CT_ERR_TABLE_CORRUPT;
    }
    free(sections);
    if (status != CT_OK) {
        free(*table);
        *table = NULL;
    }
    return status;
}
