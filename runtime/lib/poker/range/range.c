#include "range.h"

#include <stdlib.h>

#include "base/subsets.h"
#include "error.h"
#include "notation.h"

/* Room for `capacity` combos, and none listed yet. */
static ct_status create(ct_game game, size_t cards_per_combo, size_t capacity, ct_range **range,
                        ct_error *error) {
    *range = malloc(sizeof(ct_range) + capacity * sizeof(ct_combo));
    if (!*range)
        return CT_FAIL(error, CT_ERR_MEMORY, "%s", ct_status_message(CT_ERR_MEMORY));
    **range = (ct_range){.game = game, .cards_per_combo = cards_per_combo};
    return CT_OK;
}

/* `cards` has a bit for each card number. */
static void append(ct_range *range, uint64_t cards, double weight) {
    ct_combo *combo = &range->combos[range->count++];
    *combo = (ct_combo){.weight = weight};
    for (size_t i = range->cards_per_combo; i-- > 0; cards &= cards - 1) {
        unsigned card = (unsigned)__builtin_ctzll(cards);
        combo->cards[i] = (uint8_t)card;
        combo->mask |= UINT64_C(1) << (16 * (card % CT_SUITS) + card / CT_SUITS);
    }
    range->weight += weight;
}

static ct_status create_any_hand(ct_game game, ct_range **range, ct_error *error) {
    const ct_rules *rules = &CT_GAMES[game];
    if (rules->shape.max_hole > 2)
        return create(game, 0, 0, range, error);
    unsigned lowest = CT_SUITS * rules->lowest_rank;
    ct_status status = create(game, 2, ct_choose(CT_CARDS - lowest, 2), range, error);
    for (unsigned high = lowest; status == CT_OK && high < CT_CARDS; high++)
        for (unsigned low = lowest; low < high; low++)
            append(*range, UINT64_C(1) << high | UINT64_C(1) << low, 1);
    return status;
}

ct_status ct_range_of_hand(ct_game game, const uint8_t *cards, size_t count, ct_range **range,
                           ct_error *error) {
    *range = NULL;
    if ((unsigned)game >= CT_GAME_COUNT)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "unknown game %d", (int)game);
    if (count == 0)
        return create_any_hand(game, range, error);
    const ct_rules *rules = &CT_GAMES[game];
    if (count < rules->shape.min_hole || count > rules->shape.max_hole)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "%s does not deal %zu hole card%s", rules->name,
                       count, count == 1 ? "" : "s");
    uint64_t hand = 0;
    for (size_t i = 0; i < count; i++) {
        if (cards[i] >= CT_CARDS)
            return CT_FAIL(error, CT_ERR_INVALID_HAND, "%u is not a card: cards run to 51",
                           cards[i]);
        if (cards[i] < CT_SUITS * rules->lowest_rank)
            return CT_FAIL(error, CT_ERR_INVALID_HAND, "%s is not in the %s deck",
                           ct_card_name(cards[i]), rules->name);
        if (hand >> cards[i] & 1)
            return CT_FAIL(error, CT_ERR_INVALID_HAND, "%s is repeated", ct_card_name(cards[i]));
        hand |= UINT64_C(1) << cards[i];
    }
    ct_status status = create(game, count, 1, range, error);
    if (status == CT_OK)
        append(*range, hand, 1);
    return status;
}

static ct_status parse_notation(ct_game game, ct_scanner *text, ct_range **range) {
    ct_combo_set set;
    ct_status status = ct_notation_read(text, game, &set);
    if (status != CT_OK)
        return status;
    size_t count = 0;
    for (unsigned high = 0; high < CT_CARDS; high++)
        count += (size_t)__builtin_popcountll(set.held[high]);
    status = create(game, 2, count, range, text->error);
    for (unsigned high = 0; status == CT_OK && high < CT_CARDS; high++) {
        for (uint64_t lows = set.held[high]; lows; lows &= lows - 1) {
            unsigned low = (unsigned)__builtin_ctzll(lows);
            append(*range, UINT64_C(1) << high | UINT64_C(1) << low,
                   set.weights[ct_combo_index(high, low)]);
        }
    }
    return status;
}

/* For Omaha text that is not one hand. */
static ct_status parse_omaha_random(ct_game game, ct_scanner *text, ct_range **range) {
    ct_skip_separators(text);
    text->piece = text->at;
    if (text->at == text->end)
        return CT_FAIL(text->error, CT_ERR_SYNTAX, "the hand is empty: it names no card");
    bool is_random = ct_scan_word(text, "random");
    ct_skip_separators(text);
    if (is_random && text->at == text->end)
        return create(game, 0, 0, range, text->error);

    uint8_t cards[CT_MAX_HOLE_CARDS];
    size_t count;
    if (ct_cards_parse((const char *)text->piece, (size_t)(text->end - text->piece), cards,
                       CT_MAX_HOLE_CARDS, &count, text->error) == CT_ERR_INVALID_HAND)
        return CT_ERR_INVALID_HAND;
    text->at = text->end;
    return ct_scan_fail(text, CT_ERR_UNSUPPORTED,
                        "Omaha range notation is not supported; give one hand of 4 to 6 cards, "
                        "such as AsAhKdQd, or random");
}

ct_status ct_range_parse(ct_game game, const char *text, size_t length, ct_range **range,
                         ct_error *error) {
    *range = NULL;
    if ((unsigned)game >= CT_GAME_COUNT)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "unknown game %d", (int)game);
    const ct_rules *rules = &CT_GAMES[game];
    uint8_t cards[CT_MAX_HOLE_CARDS];
    size_t count;
    if (ct_cards_parse(text, length, cards, CT_MAX_HOLE_CARDS, &count, NULL) == CT_OK && count) {
        /* Cards that make no hand are read again as notation, which says more about the fault. */
        ct_status status = ct_range_of_hand(game, cards, count, range, NULL);
        if (status == CT_OK || status == CT_ERR_MEMORY)
            return status == CT_OK ? CT_OK
                                   : CT_FAIL(error, status, "%s", ct_status_message(status));
    }
    ct_position start = (ct_position)(length ? text : "");
    ct_scanner scanner = {.at = start, .end = start + length, .piece = start, .error = error};
    return rules->shape.max_hole == 2 ? parse_notation(game, &scanner, range)
                                      : parse_omaha_random(game, &scanner, range);
}

void ct_range_free(ct_range *range) {
    free(range);
}

size_t ct_range_cards_per_combo(const ct_range *range) {
    return range->cards_per_combo;
}

size_t ct_range_combo_count(const ct_range *range) {
    return range->count;
}

double ct_range_weight(const ct_range *range) {
    return range->weight;
}

double ct_range_combo(const ct_range *range, size_t index, uint8_t *cards) {
    if (index >= range->count)
        return 0;
    for (size_t i = 0; i < range->cards_per_combo; i++)
        cards[i] = range->combos[index].cards[i];
    return range->combos[index].weight;
}
