/* Adds up saved results. Their seeds go into a hash table, and are sorted once at the end. */
#include <stdlib.h>

#include "base/json_read.h"
#include "base/random.h"
#include "blackjack/simulate/pricing.h"
#include "saved.h"

struct ct_blackjack_merger {
    ct_blackjack_result *merged; /* its seeds are in the order read, with room for half the slots */
    size_t *slots;               /* a seed's place in that list, plus 1; 0 is free */
    size_t slot_count;           /* a power of two */
    double bankroll;
    bool any_ramp, failed;
};

/* The slot that has this seed, or else the free one for it. */
static size_t *slot_of(const ct_blackjack_merger *merger, uint64_t seed) {
    size_t mask = merger->slot_count - 1, at = (size_t)ct_scramble(seed) & mask;
    while (merger->slots[at] && merger->merged->seeds[merger->slots[at] - 1] != seed)
        at = (at + 1) & mask;
    return &merger->slots[at];
}

static bool make_room(ct_blackjack_merger *merger, size_t seed_count) {
    ct_blackjack_result *merged = merger->merged;
    if (2 * seed_count <= merger->slot_count)
        return true;
    size_t slot_count = 64;
    while (slot_count < 2 * seed_count)
        slot_count *= 2;
    uint64_t *seeds = realloc(merged->seeds, slot_count / 2 * sizeof *seeds);
    if (!seeds)
        return false;
    merged->seeds = seeds;
    free(merger->slots);
    merger->slots = calloc(slot_count, sizeof *merger->slots);
    merger->slot_count = slot_count;
    for (size_t i = 0; merger->slots && i < merged->seed_count; i++)
        *slot_of(merger, seeds[i]) = i + 1;
    return merger->slots != NULL;
}

static ct_status add_result(ct_blackjack_merger *merger, ct_blackjack_result *next,
                            ct_error *error) {
    ct_blackjack_result *merged = merger->merged;
    if (merger->any_ramp && next->game.counting)
        ct_result_reprice(next, &merged->game.ramp);
    ct_status status = ct_result_check_alike(merged, next, error);
    if (status != CT_OK)
        return status;
    if (!make_room(merger, merged->seed_count + next->seed_count))
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    for (size_t i = 0; i < next->seed_count; i++) {
        size_t *slot = slot_of(merger, next->seeds[i]);
        if (*slot)
            return ct_fail_repeated_seed(next->seeds[i], error);
        merged->seeds[merged->seed_count++] = next->seeds[i];
        *slot = merged->seed_count;
    }
    ct_blackjack_tally_add(&merged->tally, &next->tally);
    merged->trip_rounds = merged->trip_rounds ? merged->trip_rounds : next->trip_rounds;
    return CT_OK;
}

static ct_status merge_object(ct_span object, ct_blackjack_merger *merger, ct_error *error) {
    ct_blackjack_result *next = NULL;
    double bankroll = 0;
    ct_status status =
        ct_saved_read(object, merger->merged ? &next : &merger->merged, &bankroll, error);
    if (status == CT_OK && next)
        status = add_result(merger, next, error);
    ct_blackjack_result_close(next);
    merger->bankroll = merger->bankroll > 0 ? merger->bankroll : bankroll;
    return status;
}

/* Takes a result or an array of them. On failure, `rest` starts at the fault. */
static ct_status merge_next(ct_span *rest, ct_blackjack_merger *merger, ct_error *error) {
    ct_span value, object;
    if (!ct_json_take(rest, &value))
        return CT_FAIL(error, CT_ERR_SYNTAX, "%s",
                       rest->length ? "not JSON: write results with --format json"
                                    : "the JSON is cut short");
    bool array = ct_json_next(&value, &object);
    if (!array)
        object = value;
    ct_status status;
    do
        status = merge_object(object, merger, error);
    while (status == CT_OK && array && ct_json_next(&value, &object));
    if (status != CT_OK)
        *rest = object;
    return status;
}

ct_status ct_blackjack_merger_open(int any_ramp, ct_blackjack_merger **merger, ct_error *error) {
    *merger = calloc(1, sizeof **merger);
    if (!*merger)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    (*merger)->any_ramp = any_ramp;
    return CT_OK;
}

ct_status ct_blackjack_merger_read(ct_blackjack_merger *merger, const char *text, size_t length,
                                   size_t *error_line, ct_error *error) {
    if (error_line)
        *error_line = 0;
    if (merger->failed)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the merge has already failed");
    merger->failed = true;
    ct_span rest = {text, length};
    ct_take(&rest, "\uFEFF");
    if (!ct_json_more(&rest))
        return CT_FAIL(error, CT_ERR_SYNTAX, "there is no result to read");
    ct_status status = CT_OK;
    while (status == CT_OK && ct_json_more(&rest))
        status = merge_next(&rest, merger, error);
    merger->failed = status != CT_OK;
    if (merger->failed && error_line) {
        *error_line = 1;
        for (const char *at = text; at < rest.text && at + 1 < text + length; at++)
            *error_line += *at == '\n';
    }
    return status;
}

static int compare_seeds(const void *one, const void *other) {
    uint64_t first = *(const uint64_t *)one, second = *(const uint64_t *)other;
    return (first > second) - (first < second);
}

ct_blackjack_result *ct_blackjack_merger_finish(ct_blackjack_merger *merger, double *bankroll) {
    if (bankroll)
        *bankroll = merger ? merger->bankroll : 0;
    if (!merger)
        return NULL;
    ct_blackjack_result *merged = merger->merged;
    if (merger->failed) {
        ct_blackjack_result_close(merged);
        merged = NULL;
    } else if (merged) {
        qsort(merged->seeds, merged->seed_count, sizeof *merged->seeds, compare_seeds);
    }
    free(merger->slots);
    free(merger);
    return merged;
}

ct_status ct_blackjack_from_json(const char *text, size_t length, ct_blackjack_result **result,
                                 size_t *error_line, ct_error *error) {
    if (error_line)
        *error_line = 0;
    ct_blackjack_merger *merger;
    ct_status status = ct_blackjack_merger_open(false, &merger, error);
    if (status == CT_OK)
        status = ct_blackjack_merger_read(merger, text, length, error_line, error);
    *result = ct_blackjack_merger_finish(merger, NULL);
    return status;
}
