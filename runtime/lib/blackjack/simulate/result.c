/* Results, and merging two of them. */
#include "result.h"

#include <inttypes.h>
#include <stdlib.h>

ct_blackjack_result *ct_blackjack_result_create(size_t seed_count) {
    ct_blackjack_result *result = calloc(1, sizeof *result);
    uint64_t *seeds = result ? calloc(seed_count, sizeof *seeds) : NULL;
    if (!seeds) {
        free(result);
        return NULL;
    }
    result->seeds = seeds;
    result->seed_count = seed_count;
    return result;
}

void ct_blackjack_result_close(ct_blackjack_result *result) {
    if (result)
        free(result->seeds);
    free(result);
}

const ct_blackjack *ct_blackjack_result_game(const ct_blackjack_result *result) {
    return &result->game;
}

const uint64_t *ct_blackjack_result_seeds(const ct_blackjack_result *result, size_t *count) {
    *count = result->seed_count;
    return result->seeds;
}

/* Two rising lists as one; false at a seed that both have, which is left in *repeated. */
static bool join_seeds(const ct_blackjack_result *one, const ct_blackjack_result *other,
                       uint64_t *joined, uint64_t *repeated) {
    for (size_t i = 0, j = 0; i < one->seed_count || j < other->seed_count;) {
        bool first =
            j == other->seed_count || (i < one->seed_count && one->seeds[i] < other->seeds[j]);
        size_t at = i + j;
        *repeated = joined[at] = first ? one->seeds[i++] : other->seeds[j++];
        if (at > 0 && joined[at - 1] == joined[at])
            return false;
    }
    return true;
}

ct_status ct_result_check_alike(const ct_blackjack_result *result, const ct_blackjack_result *other,
                                ct_error *error) {
    const char *difference = ct_blackjack_difference(&result->game, &other->game);
    if (difference)
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "cannot merge runs of different rules or play: '%s' differs", difference);
    if (result->tally.total.rounds + other->tally.total.rounds > CT_MAX_ROUNDS)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "cannot merge more than 1e15 rounds");
    return CT_OK;
}

ct_status ct_fail_repeated_seed(uint64_t seed, ct_error *error) {
    return CT_FAIL(error, CT_ERR_ARGUMENT,
                   "cannot merge a repeated seed: %" PRIu64 " deals the same cards twice", seed);
}

ct_status ct_blackjack_merge(ct_blackjack_result *result, const ct_blackjack_result *other,
                             ct_error *error) {
    ct_status status = ct_result_check_alike(result, other, error);
    if (status != CT_OK)
        return status;
    size_t seed_count = result->seed_count + other->seed_count;
    uint64_t repeated, *seeds = calloc(seed_count, sizeof *seeds);
    if (!seeds)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    if (!join_seeds(result, other, seeds, &repeated)) {
        free(seeds);
        return ct_fail_repeated_seed(repeated, error);
    }
    free(result->seeds);
    result->seeds = seeds;
    result->seed_count = seed_count;
    result->spread = 0;
    ct_blackjack_tally_add(&result->tally, &other->tally);
    return CT_OK;
}
