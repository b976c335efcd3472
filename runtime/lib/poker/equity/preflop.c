/* Exact heads-up equity before the flop: a weighted sum of lookups in the preflop table. */
#include <math.h>

#include "poker/equity/methods.h"
#include "poker/equity/preflop_table.h"
#include "preflop.h"

static ct_status load_builtin(const ct_evaluator *evaluator, void **table) {
    (void)evaluator;
    ct_table_file file;
    ct_status status = ct_table_file_open(CT_PREFLOP_NAME, NULL, &file);
    if (status != CT_OK)
        return status;
    ct_preflop *loaded;
    status = ct_preflop_load(&file, &loaded);
    ct_table_file_close(&file);
    *table = loaded;
    return status;
}

/* Scores one combo against a range, and counts the matchups. */
static ct_score score_combo(const ct_preflop *table, const ct_combo *hand, const ct_seat *rivals,
                            const uint16_t *numbers, size_t *matchups) {
    unsigned combo = ct_combo_number(hand);
    const ct_matchup *row = table->rows[table->row_of[combo]];
    const uint16_t *renamed = table->renamed[__builtin_ctz(table->renamings_of[combo])];
    double weight = 0, wins = 0, ties = 0;
    size_t count = 0;
    for (size_t i = 0; i < rivals->count; i++) {
        const ct_combo *rival = &rivals->combos[i];
        if (rival->mask & hand->mask)
            continue;
        ct_matchup counts = row[renamed[numbers[i]]];
        count++;
        weight += rival->weight;
        wins += rival->weight * counts.wins;
        ties += rival->weight * counts.ties;
    }
    *matchups += count;
    return (ct_score){weight * CT_PREFLOP_BOARDS, wins, ties, ties / 2};
}

static void score_range(const ct_preflop *table, const ct_spot *spot, unsigned player,
                        ct_tally *tally) {
    const ct_seat *own = &spot->seats[player], *rivals = &spot->seats[1 - player];
    uint16_t numbers[CT_EQUITY_COMBOS];
    for (size_t i = 0; i < rivals->count; i++)
        numbers[i] = (uint16_t)ct_combo_number(&rivals->combos[i]);
    size_t matchups = 0;
    for (const ct_combo *hand = own->combos; hand < own->combos + own->count; hand++)
        ct_tally_credit(tally, spot, player, hand,
                        score_combo(table, hand, rivals, numbers, &matchups),
                        CT_UNIT_WEIGHT * hand->weight);
    tally->deals = (double)matchups * CT_PREFLOP_BOARDS;
}

static ct_status run_lookups(const ct_plan *plan, ct_tally *tally) {
    const ct_spot *spot = plan->spot;
    const void *table;
    ct_status status = ct_evaluator_extra(spot->evaluator, CT_EXTRA_PREFLOP, load_builtin, &table);
    if (status != CT_OK)
        return status;
    unsigned narrower = spot->seats[1].count < spot->seats[0].count;
    score_range(table, spot, narrower, tally);
    if (spot->by_combo)
        score_range(table, spot, 1 - narrower, tally);
    ct_score score = tally->players[narrower];
    score.win = score.weight - score.win - score.tie;
    tally->players[1 - narrower] = score;
    return CT_OK;
}

ct_plan ct_plan_preflop(const ct_spot *spot) {
    bool applies = spot->evaluator->game == CT_HOLDEM && spot->player_count == 2 &&
                   spot->missing == CT_FULL_BOARD && !spot->dead;
    double lookups = (double)spot->seats[0].count * (double)spot->seats[1].count;
    return (ct_plan){.spot = spot, .run = run_lookups, .work = applies ? 2 * lookups : INFINITY};
}
