/* Counting systems and bet ramps: each is a short list on one line. */
#include <stdlib.h>

#include "blackjack/simulate/pricing.h"
#include "formats.h"

enum { MAX_TAG = 10 };

static const struct {
    const char *name, *spellings;
    int16_t halves[CT_VALUES];
} SYSTEMS[] = {
    {CT_HI_LO, "hi-lo|high-low", CT_HI_LO_HALVES},
    {"hi-opt-1", "hi-opt-1|hi-opt-i", {0, 2, 2, 2, 2, 0, 0, 0, -2, 0}},
    {"hi-opt-2", "hi-opt-2|hi-opt-ii", {2, 2, 4, 4, 2, 2, 0, 0, -4, 0}},
    {"ko", "ko|knock-out", {2, 2, 2, 2, 2, 2, 0, 0, -2, -2}},
    {"omega-2", "omega-2|omega-ii", {2, 2, 4, 4, 4, 2, 0, -2, -4, 0}},
    {"zen", "zen", {2, 2, 4, 4, 4, 2, 0, 0, -4, -2}},
    {"halves", "halves|wong-halves", {1, 2, 2, 3, 2, 1, 0, -1, -2, -2}},
};
enum { SYSTEM_COUNT = sizeof SYSTEMS / sizeof *SYSTEMS };

/* Commas split a list unless it has semicolons, which leave them free to be decimal commas. */
static const char *separators_of(ct_span list) {
    return ct_has_separator(list, ";") ? "; \t\r\n" : ", \t\r\n";
}

/* Takes KEY:VALUE or a bare value, whose key is then empty. */
static bool take_item(ct_span *list, const char *separators, ct_span *key, ct_span *value) {
    ct_skip_any(list, separators);
    if (!list->length)
        return false;
    ct_span rest = *list;
    *value = ct_take_field(list, separators);
    *key = ct_span_of("");
    if (ct_has_separator(*value, ":=")) {
        *key = ct_take_field(&rest, ":=");
        *list = ct_trim(rest);
        *value = ct_take_field(list, separators);
    }
    return true;
}

static ct_status read_tag_list(ct_span list, int16_t *halves, ct_error *error) {
    const char *separators = separators_of(list);
    unsigned given = 0, count = 0;
    for (ct_span key, value; take_item(&list, separators, &key, &value); count++) {
        int hundredths;
        bool number = ct_read_hundredths(value, &hundredths);
        if (!number && !count && !key.length)
            return CT_FAIL(error, CT_ERR_SYNTAX,
                           "unknown count '%.*s': use hi-lo, hi-opt-1, hi-opt-2, ko, omega-2, zen, "
                           "halves, or ten tags",
                           CT_SHOW(value));
        if (!number || hundredths % 50 || abs(hundredths) > 100 * MAX_TAG)
            return CT_FAIL(error, CT_ERR_SYNTAX,
                           "the tag '%.*s' is not a whole or half from -%d to %d", CT_SHOW(value),
                           MAX_TAG, MAX_TAG);
        int card = key.length ? ct_read_value(key) : (int)(count % CT_VALUES);
        if (card < 0)
            return CT_FAIL(error, CT_ERR_SYNTAX, "unknown card '%.*s'", CT_SHOW(key));
        given |= 1U << card;
        halves[card] = (int16_t)(hundredths / 50);
    }
    if (count != CT_VALUES || given != (1U << CT_VALUES) - 1)
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "a count needs ten tags, one each for 2 to 9, T and A; %u were given",
                       count);
    return CT_OK;
}

ct_status ct_tags_read(ct_span text, ct_tags *tags, ct_error *error) {
    size_t system = 0;
    while (system < SYSTEM_COUNT && !ct_is_word(text, SYSTEMS[system].spellings))
        system++;
    ct_status status = CT_OK;
    if (system < SYSTEM_COUNT)
        memcpy(tags->halves, SYSTEMS[system].halves, sizeof tags->halves);
    else
        status = read_tag_list(text, tags->halves, error);
    tags->deck_sum = 0;
    for (unsigned card = 0; card < CT_VALUES; card++)
        tags->deck_sum += (int)ct_cards_per_deck(card) * tags->halves[card];
    return status;
}

const char *ct_tags_name(const ct_tags *tags) {
    for (size_t system = 0; system < SYSTEM_COUNT; system++)
        if (memcmp(tags->halves, SYSTEMS[system].halves, sizeof tags->halves) == 0)
            return SYSTEMS[system].name;
    return NULL;
}

void ct_tags_write(ct_buffer *out, const ct_tags *tags) {
    for (unsigned card = 0; card < CT_VALUES; card++) {
        ct_buffer_printf(out, "%s%c:", card ? "," : "", CT_VALUE_LETTERS[card]);
        ct_write_hundredths(out, 50 * tags->halves[card]);
    }
}

enum { NO_STEP = -1 };

static ct_status read_step(ct_span key, ct_span value, int limit, int *steps, ct_error *error) {
    int count, bet;
    const char *kind = limit == CT_BLACKJACK_MAX_TRUE_COUNT ? "true" : "running";
    if (!key.length)
        return CT_FAIL(error, CT_ERR_SYNTAX, "'%.*s' is not COUNT:BET, as in the ramp 1:1,2:4,3:8",
                       CT_SHOW(value));
    if (!ct_read_hundredths(key, &count) || count % 100 || abs(count) > 100 * limit)
        return CT_FAIL(error, CT_ERR_SYNTAX, "the %s count '%.*s' is not whole and from -%d to %d",
                       kind, CT_SHOW(key), limit, limit);
    if (!ct_read_hundredths(value, &bet) || bet < 0 || bet > 100 * CT_MAX_BET)
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "the bet '%.*s' is not from 0 to %d with at most two decimals",
                       CT_SHOW(value), CT_MAX_BET);
    int *step = &steps[CT_ZERO_BUCKET + count / 100];
    if (*step != NO_STEP)
        return CT_FAIL(error, CT_ERR_SYNTAX, "the %s count %d has two bets", kind, count / 100);
    *step = bet;
    return CT_OK;
}

ct_status ct_ramp_read(ct_span text, int count_limit, ct_ramp *ramp, ct_error *error) {
    int steps[CT_COUNT_BUCKETS];
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++)
        steps[bucket] = NO_STEP;
    const char *separators = separators_of(text);
    for (ct_span key, value; take_item(&text, separators, &key, &value);) {
        ct_status status = read_step(key, value, count_limit, steps, error);
        if (status != CT_OK)
            return status;
    }
    int bet = 0;
    bool ever_bets = false, whole = true;
    for (int bucket = CT_COUNT_BUCKETS - 1; bucket >= 0; bucket--)
        if (steps[bucket] != NO_STEP) {
            bet = steps[bucket];
            ever_bets |= bet > 0;
            whole &= bet % 100 == 0;
        }
    if (!ever_bets)
        return CT_FAIL(error, CT_ERR_SYNTAX, "the ramp never bets");
    /* The lowest step also covers every count below it. */
    ramp->chips_per_unit = whole ? 1 : 100;
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++) {
        bet = steps[bucket] == NO_STEP ? bet : steps[bucket];
        ramp->chips[bucket] = whole ? bet / 100 : bet;
    }
    return CT_OK;
}

void ct_ramp_write(ct_buffer *out, const ct_ramp *ramp) {
    int first = 0;
    while (first + 1 < CT_COUNT_BUCKETS && ramp->chips[first + 1] == ramp->chips[0])
        first++;
    if (first + 1 == CT_COUNT_BUCKETS)
        first = CT_ZERO_BUCKET;
    for (int bucket = first; bucket < CT_COUNT_BUCKETS; bucket++)
        if (bucket == first || ramp->chips[bucket] != ramp->chips[bucket - 1]) {
            ct_buffer_printf(out, "%s%d:", bucket == first ? "" : ",", bucket - CT_ZERO_BUCKET);
            ct_write_hundredths(out, ramp->chips[bucket] * (100 / ramp->chips_per_unit));
        }
}

ct_status ct_blackjack_reprice(ct_blackjack_result *result, const char *text, size_t length,
                               ct_error *error) {
    ct_ramp ramp;
    ct_status status = ct_ramp_read(ct_trim((ct_span){length ? text : "", length}),
                                    ct_count_limit(&result->game), &ramp, error);
    if (status == CT_OK)
        status = ct_result_check_priceable(result, error);
    if (status == CT_OK)
        ct_result_reprice(result, &ramp);
    return status;
}
