/* Ranges from and as arrays by combo. */
#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "error.h"
#include "poker/range/range.h"
#include "poker/sum.h"

static ct_status check_game(ct_game game, ct_error *error) {
    const ct_game_shape *shape = ct_game_shape_of(game);
    if (!shape)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "unknown game %d", (int)game);
    if (!shape->community || shape->max_hole != 2)
        return CT_FAIL(error, CT_ERR_UNSUPPORTED,
                       "weights by combo are for two hole cards, which %s does not deal",
                       ct_game_name(game));
    return CT_OK;
}

ct_status ct_range_of_weights(ct_game game, const double weights[CT_COMBOS], ct_range **range,
                              ct_error *error) {
    *range = NULL;
    ct_status status = check_game(game, error);
    if (status != CT_OK)
        return status;
    ct_range *made = malloc(sizeof *made + CT_COMBOS * sizeof(ct_combo));
    if (!made)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    *made = (ct_range){.game = game, .cards_per_combo = 2};
    for (unsigned lowest = ct_game_lowest_card(game), high = lowest; high < CT_CARDS; high++) {
        for (unsigned low = lowest; low < high; low++) {
            double weight = weights[ct_combo_index(high, low)];
            if (!(weight >= 0 && weight <= 1)) {
                free(made);
                return CT_FAIL(error, CT_ERR_ARGUMENT, "the weight of %s%s is not from 0 to 1",
                               ct_card_name(high), ct_card_name(low));
            }
            if (weight < DBL_MIN)
                continue;
            made->combos[made->count++] = (ct_combo){.mask = ct_card_mask(high) | ct_card_mask(low),
                                                     .weight = weight,
                                                     .cards = {high, low}};
            made->weight += weight;
        }
    }
    *range = made;
    return CT_OK;
}

ct_status ct_range_weights(const ct_range *range, double weights[CT_COMBOS], ct_error *error) {
    ct_status status = check_game(range->game, error);
    if (status != CT_OK)
        return status;
    memset(weights, 0, CT_COMBOS * sizeof *weights);
    for (size_t i = 0; i < range->count; i++)
        weights[ct_combo_number(&range->combos[i])] = range->combos[i].weight;
    return CT_OK;
}
