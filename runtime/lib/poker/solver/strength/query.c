#include "poker/solver/strength/query.h"

#include "error.h"
#include "poker/range/range.h"
#include "poker/solver/strength/scores.h"
#include "sized.h"

/* One row stands for a whole class, so a range must weigh all combos of a starting hand alike. */
static ct_status check_suits(const ct_range *range, size_t number, ct_error *error) {
    double weights[CT_COMBOS] = {0};
    for (size_t i = 0; i < ct_range_combo_count(range); i++) {
        uint8_t cards[CT_MAX_HOLE_CARDS];
        double weight = ct_range_combo(range, i, cards);
        weights[ct_combo_index(cards[0], cards[1])] = weight;
    }
    for (unsigned high = 1; high < CT_CARDS; high++)
        for (unsigned low = 0; low < high; low++) {
            uint8_t spade = high | 3, like = (low | 3) - (high % CT_SUITS != low % CT_SUITS);
            if (weights[ct_combo_index(high, low)] != weights[ct_combo_index(spade, like)])
                return CT_FAIL(error, CT_ERR_ARGUMENT,
                               "range %zu weighs %s%s and %s%s differently: strength is by class, "
                               "so a range must treat the suits alike",
                               number, ct_card_name(spade), ct_card_name(like), ct_card_name(high),
                               ct_card_name(low));
        }
    return CT_OK;
}

static ct_status check_ranges(ct_game game, const ct_strength_query *query, ct_error *error) {
    if (query->against_count > CT_STRENGTH_MAX_RANGES)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "strength takes at most %d ranges, not %zu",
                       CT_STRENGTH_MAX_RANGES, query->against_count);
    ct_status status = CT_OK;
    for (size_t i = 0; status == CT_OK && i < query->against_count; i++) {
        if (query->against[i]->game != game)
            return CT_FAIL(error, CT_ERR_ARGUMENT, "range %zu is of another game", i + 1);
        if (ct_range_combo_count(query->against[i]) == 0)
            return CT_FAIL(error, CT_ERR_ARGUMENT, "range %zu is empty", i + 1);
        status = check_suits(query->against[i], i + 1, error);
    }
    return status;
}

static ct_status check_query(const ct_evaluator *evaluator, const ct_strength_query *query,
                             ct_error *error) {
    size_t board = query->board_count;
    if (!ct_has_preflop_tables(evaluator->rules))
        return CT_FAIL(error, CT_ERR_UNSUPPORTED, "strength is for Hold'em, not %s",
                       evaluator->rules->name);
    if (board > CT_STRENGTH_CARDS || (board > 0 && board < evaluator->rules->shape.min_board))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "a board has 0, 3, 4 or 5 cards, not %zu", board);
    if (query->bins > CT_STRENGTH_MAX_BINS)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "there can be at most %d bins, one a score, not %u",
                       CT_STRENGTH_MAX_BINS, query->bins);
    if (query->bins && query->against_count)
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "bins count scores against a random hand, and do not go with ranges");
    if (query->bins && board == CT_STRENGTH_CARDS)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "bins count runouts, and the river has none");
    return check_ranges(evaluator->game, query, error);
}

static ct_strength_layout layout_of(const ct_strength_query *query) {
    /* These are the indexers' sizes. Opening one would take longer than a small batch does. */
    static const uint64_t ROWS[] = {[0] = 169, [3] = 1286792, [4] = 13960050, [5] = 123156254};
    /* Counts take the narrowest type that holds all of a street's runouts. */
    static const size_t COUNT_BYTES[CT_STRENGTH_CARDS + 1] = {[0] = 4, [3] = 2, [4] = 1, [5] = 2};
    bool is_score = query->board_count == CT_STRENGTH_CARDS && !query->against_count;
    bool is_count = is_score || query->bins;
    size_t columns = query->against_count ? query->against_count : query->bins ? query->bins : 2;
    size_t bytes = is_count ? COUNT_BYTES[query->board_count] : sizeof(float);
    return (ct_strength_layout){.size = sizeof(ct_strength_layout),
                                .rows = ROWS[query->board_count],
                                .columns = is_score ? 0 : columns,
                                .row_bytes = is_score ? bytes : columns * bytes,
                                .type = {is_count ? 'u' : 'f', (char)('0' + bytes)}};
}

ct_status ct_strength_plan_of(const ct_evaluator *evaluator, const ct_strength_query *query,
                              ct_strength_plan *plan, ct_error *error) {
    plan->evaluator = evaluator;
    if (!ct_sized_read(&plan->query, sizeof plan->query, query))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the query's size is not one that is known");
    ct_status status = check_query(evaluator, &plan->query, error);
    if (status == CT_OK)
        plan->layout = layout_of(&plan->query);
    return status;
}

ct_status ct_strength_indexer_open(const ct_strength_plan *plan, ct_indexer **classes) {
    const uint8_t rounds[] = {2, (uint8_t)plan->query.board_count};
    return ct_indexer_open(plan->evaluator->game, rounds, rounds[1] ? 2 : 1, classes, NULL);
}

ct_status ct_strength_layout_of(const ct_evaluator *evaluator, const ct_strength_query *query,
                                ct_strength_layout *layout, ct_error *error) {
    ct_strength_plan plan;
    ct_status status = ct_strength_plan_of(evaluator, query, &plan, error);
    if (status != CT_OK)
        return status;
    return ct_sized_write(layout, &plan.layout, sizeof plan.layout)
               ? CT_OK
               : CT_FAIL(error, CT_ERR_ARGUMENT, "the layout's size is not set");
}
