/* Exact heads-up equity before the flop is a weighted sum of lookups in the preflop table. */
#include <preflop.h>

#include <math.h>
#include <stdlib.h>

#include "poker/equity/exact/plan.h"

enum { STARTING_HANDS = CT_RANKS * CT_RANKS, RENAMINGS = 24, RIVAL_COMBOS = 50 * 49 / 2 };

/* Counts of boards. Both are 0 where the hands share a card. */
typedef struct matchup {
    uint32_t wins, ties;
} matchup;

typedef struct preflop_table {
    /* One combo of each starting hand, against every combo. */
    matchup rows[STARTING_HANDS][CT_EQUITY_COMBOS];
    /* What each renaming of the suits makes of each combo. */
    uint16_t renamed[RENAMINGS][CT_EQUITY_COMBOS];
    /* Each combo's row, and a bit for each renaming that turns it into that row's combo. */
    uint8_t row_of[CT_EQUITY_COMBOS];
    uint32_t renamings_of[CT_EQUITY_COMBOS];
} preflop_table;

static void list_renamings(preflop_table *table) {
    for (unsigned code = 0, found = 0; found < RENAMINGS; code++) {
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
static void assign_rows(preflop_table *table) {
    uint8_t rows = 0;
    for (unsigned combo = 0; combo < CT_EQUITY_COMBOS; combo++) {
        unsigned lowest = combo;
        for (unsigned i = 0; i < RENAMINGS; i++)
            lowest = table->renamed[i][combo] < lowest ? table->renamed[i][combo] : lowest;
        for (unsigned i = 0; i < RENAMINGS; i++)
            table->renamings_of[combo] |= (uint32_t)(table->renamed[i][combo] == lowest) << i;
        table->row_of[combo] = lowest == combo ? rows++ : table->row_of[lowest];
    }
}

/* Returns how many cells were blank. */
static size_t fill(preflop_table *table, unsigned combo, unsigned rival, matchup counts) {
    size_t filled = 0;
    matchup *row = table->rows[table->row_of[combo]];
    for (uint32_t rest = table->renamings_of[combo]; rest; rest &= rest - 1) {
        matchup *cell = &row[table->renamed[__builtin_ctz(rest)][rival]];
        filled += cell->ties == 0;
        *cell = counts;
    }
    return filled;
}

static uint32_t read_count(const uint8_t (*planes)[CT_PREFLOP_MATCHUPS], size_t index) {
    return planes[0][index] | planes[1][index] << 8 | (uint32_t)planes[2][index] << 16;
}

/* False unless the matchups are sound and cover every pair of hands. Any two hands tie on some
 * boards, so a filled cell is not blank. */
static bool expand(preflop_table *table, const ct_preflop_sections *file) {
    list_renamings(table);
    assign_rows(table);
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
        filled += fill(table, first, second, (matchup){wins, ties});
        filled += fill(table, second, first, (matchup){CT_PREFLOP_BOARDS - wins - ties, ties});
    }
    return filled == (size_t)STARTING_HANDS * RIVAL_COMBOS;
}

ct_status ct_preflop_load(const ct_table_file *file, void **table) {
    ct_preflop_sections *parts = malloc(sizeof *parts);
    *table = calloc(1, sizeof(preflop_table));
    ct_status status = parts && *table ? CT_OK : CT_ERR_MEMORY;
    if (status == CT_OK)
        status =
            ct_table_section_read(file, CT_SECTION_MATCHUPS, parts->cards, sizeof parts->cards);
    if (status == CT_OK)
        status = ct_table_section_read(file, CT_SECTION_WINS, parts->wins, sizeof parts->wins);
    if (status == CT_OK)
        status = ct_table_section_read(file, CT_SECTION_TIES, parts->ties, sizeof parts->ties);
    if (status == CT_OK && !expand(*table, parts))
        status = CT_ERR_TABLE_CORRUPT;
    free(parts);
    if (status != CT_OK) {
        free(*table);
        *table = NULL;
    }
    return status;
}

static ct_status load_builtin(const ct_evaluator *evaluator, void **table) {
    (void)evaluator;
    ct_table_file file;
    ct_status status = ct_table_file_open(CT_PREFLOP_NAME, NULL, &file);
    if (status != CT_OK)
        return status;
    status = ct_preflop_load(&file, table);
    ct_table_file_close(&file);
    return status;
}

/* Scores one combo against a range, and counts the matchups. */
static ct_score score_combo(const preflop_table *table, const ct_combo *hand,
                            const ct_equity_seat *rivals, const uint16_t *numbers,
                            size_t *matchups) {
    unsigned combo = ct_combo_number(hand);
    const matchup *row = table->rows[table->row_of[combo]];
    const uint16_t *renamed = table->renamed[__builtin_ctz(table->renamings_of[combo])];
    double weight = 0, wins = 0, ties = 0;
    size_t count = 0;
    for (size_t i = 0; i < rivals->count; i++) {
        const ct_combo *rival = &rivals->combos[i];
        if (rival->mask & hand->mask)
            continue;
        matchup counts = row[renamed[numbers[i]]];
        count++;
        weight += rival->weight;
        wins += rival->weight * counts.wins;
        ties += rival->weight * counts.ties;
    }
    *matchups += count;
    return (ct_score){weight * CT_PREFLOP_BOARDS, wins, ties, ties / 2};
}

static void score_range(const preflop_table *table, const ct_spot *spot, unsigned player,
                        ct_totals *totals) {
    const ct_equity_seat *own = &spot->seats[player], *rivals = &spot->seats[1 - player];
    uint16_t numbers[CT_EQUITY_COMBOS];
    for (size_t i = 0; i < rivals->count; i++)
        numbers[i] = (uint16_t)ct_combo_number(&rivals->combos[i]);
    size_t matchups = 0;
    for (const ct_combo *hand = own->combos; hand < own->combos + own->count; hand++)
        ct_totals_credit(totals, spot, player, hand,
                         score_combo(table, hand, rivals, numbers, &matchups),
                         CT_UNIT_WEIGHT * hand->weight);
    totals->deals = (double)matchups * CT_PREFLOP_BOARDS;
}

static ct_status run_lookups(const ct_plan *plan, ct_totals *totals) {
    const ct_spot *spot = plan->spot;
    const void *table;
    ct_status status = ct_evaluator_extra(spot->evaluator, CT_EXTRA_PREFLOP, load_builtin, &table);
    if (status != CT_OK)
        return status;
    unsigned narrower = spot->seats[1].count < spot->seats[0].count;
    score_range(table, spot, narrower, totals);
    if (spot->by_combo)
        score_range(table, spot, 1 - narrower, totals);
    ct_score score = totals->players[narrower];
    score.win = score.weight - score.win - score.tie;
    totals->players[1 - narrower] = score;
    return CT_OK;
}

ct_plan ct_plan_preflop(const ct_spot *spot) {
    bool applies = ct_has_preflop_tables(spot->evaluator->rules) && spot->player_count == 2 &&
                   spot->missing == CT_FULL_BOARD && !spot->dead;
    double lookups = (double)spot->seats[0].count * (double)spot->seats[1].count;
    return (ct_plan){.spot = spot, .run = run_lookups, .work = applies ? 2 * lookups : INFINITY};
}
