#include "poker/range/range.h"

#include <stdlib.h>
#include <string.h>

#include "base/span.h"
#include "error.h"
#include "poker/range/known.h"
#include "poker/range/notation.h"
#include "poker/range/omaha/syntax.h"
#include "poker/sum.h"
#include "sized.h"

enum { MIB = 1 << 20 };

/* Makes a range with room for `capacity` combos, and none listed yet. */
static ct_status create(ct_game game, size_t cards_per_combo, size_t capacity,
                        const ct_range_notes *notes, ct_range **range, ct_error *error) {
    size_t note_count = notes ? notes->count : 0;
    *range = malloc(sizeof(ct_range) + capacity * sizeof(ct_combo) + note_count * sizeof(ct_error));
    if (!*range)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    **range = (ct_range){.game = game,
                         .cards_per_combo = cards_per_combo,
                         .note_count = note_count,
                         .notes = (ct_error *)((*range)->combos + capacity)};
    if (notes)
        memcpy((*range)->notes, notes->texts, note_count * sizeof(ct_error));
    return CT_OK;
}

/* `cards` has a bit for each card number. */
static void append(ct_range *range, uint64_t cards, double weight) {
    ct_combo *combo = &range->combos[range->count++];
    *combo = (ct_combo){.weight = weight};
    for (size_t i = range->cards_per_combo; i-- > 0; cards &= cards - 1) {
        unsigned card = (unsigned)__builtin_ctzll(cards);
        combo->cards[i] = (uint8_t)card;
        combo->mask |= ct_card_mask(card);
    }
    range->weight += weight;
}

/* The cards must have been checked. */
static ct_status create_hand(ct_game game, const uint8_t *cards, size_t count, ct_range **range,
                             ct_error *error) {
    uint64_t hand = 0;
    for (size_t i = 0; i < count; i++)
        hand |= UINT64_C(1) << cards[i];
    ct_status status = create(game, count, 1, NULL, range, error);
    if (status == CT_OK)
        append(*range, hand, 1);
    return status;
}

static ct_status check_hand(ct_game game, const uint8_t *cards, size_t count, ct_error *error) {
    const ct_game_shape *shape = ct_game_shape_of(game);
    if (shape->community ? count < shape->min_hole || count > shape->max_hole
                         : count > shape->max_hand)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "%s does not deal a hand of %zu", ct_game_name(game),
                       count);
    return ct_cards_check(game, cards, count, error);
}

static ct_status parse_notation(ct_game game, ct_scanner *text, ct_range **range) {
    ct_combo_set set;
    ct_range_notes notes = {0};
    ct_status status = ct_notation_read(text, &CT_GAMES[game], &set, &notes);
    if (status != CT_OK)
        return status;
    size_t count = 0;
    for (unsigned high = 0; high < CT_CARDS; high++)
        count += (size_t)__builtin_popcountll(set.held[high]);
    status = create(game, 2, count, &notes, range, text->error);
    for (unsigned high = 0; status == CT_OK && high < CT_CARDS; high++) {
        for (uint64_t lows = set.held[high]; lows; lows &= lows - 1) {
            unsigned low = (unsigned)__builtin_ctzll(lows);
            append(*range, UINT64_C(1) << high | UINT64_C(1) << low,
                   set.weights[ct_combo_index(high, low)]);
        }
    }
    return status;
}

static bool has_omaha_notation(ct_game game) {
    return CT_GAMES[game].shape.hole_cards_played != 0;
}

static ct_status parse_omaha(ct_game game, size_t size, ct_scanner *text, ct_range **range) {
    ct_hand_set set = {0};
    ct_range_notes notes = {0};
    size_t named =
        ct_range_hole_cards(game, (const char *)text->at, (size_t)(text->end - text->at));
    if (named && named < size)
        ct_add_note(&notes, CT_NOTE_SHORT_HAND, text,
                    "read as these %zu cards and any others; add * for each of those", named);
    ct_status status = ct_omaha_read(text, &CT_GAMES[game], (unsigned)size, &set, &notes);
    if (status == CT_OK)
        status = create(game, size, 0, &notes, range, text->error);
    if (status != CT_OK) {
        ct_hand_set_free(&set);
        return status;
    }
    (*range)->weight = ct_hand_set_count(&set);
    (*range)->count = set.before[set.word_count];
    (*range)->set = set;
    return CT_OK;
}

size_t ct_range_hole_cards(ct_game game, const char *text, size_t length) {
    if ((unsigned)game >= CT_GAME_COUNT || !has_omaha_notation(game) || length > CT_MAX_RANGE_TEXT)
        return 0;
    uint8_t cards[CT_MAX_HOLE_CARDS];
    size_t count;
    if (ct_cards_parse(text, length, cards, CT_MAX_HOLE_CARDS, &count, NULL) != CT_OK)
        count = ct_omaha_size_named(ct_scanner_of(text, length, NULL));
    const ct_game_shape *shape = &CT_GAMES[game].shape;
    return count >= shape->min_hole && count <= shape->max_hole ? count : 0;
}

static ct_status parse_wide(ct_game game, size_t size, ct_scanner *text, ct_range **range) {
    if (ct_is_any_hand(*text)) {
        ct_status status = create(game, 0, 0, NULL, range, text->error);
        if (status == CT_OK)
            (*range)->size_asked = size;
        return status;
    }
    size = size ? size
                : ct_range_hole_cards(game, (const char *)text->at, (size_t)(text->end - text->at));
    return parse_omaha(game, size ? size : CT_GAMES[game].shape.min_hole, text, range);
}

static ct_status check_options(ct_game game, size_t length, size_t size, ct_error *error) {
    if ((unsigned)game >= CT_GAME_COUNT)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "unknown game %d", (int)game);
    const ct_game_shape *shape = &CT_GAMES[game].shape;
    bool is_choice = has_omaha_notation(game) || shape->max_hole == 2;
    if (size && !(is_choice && size >= shape->min_hole && size <= shape->max_hole))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "%s has no ranges of %zu hole cards",
                       ct_game_name(game), size);
    size_t limit = has_omaha_notation(game) ? CT_MAX_RANGE_TEXT : MIB;
    if (length > limit)
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "the range is too long: the limit is %zu MiB of text", limit / MIB);
    return CT_OK;
}

static ct_status parse_known_cards(ct_game game, const char *text, size_t length, ct_range **range,
                                   ct_error *error) {
    uint8_t cards[CT_MAX_KNOWN_CARDS];
    size_t count;
    ct_status status =
        ct_known_cards_read(&CT_GAMES[game], (ct_span){text, length}, cards, &count, error);
    if (status != CT_OK)
        return status;
    return count ? create_hand(game, cards, count, range, error)
                 : create(game, 0, 0, NULL, range, error);
}

/* "xx" and "**" are cards not shown in a showdown, but here they read as any hand. */
static bool is_empty_seat(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (ct_is_among(text[i], "xX*"))
            return false;
    ct_deal deal = {0};
    return ct_deal_parse(&deal, text, length, NULL) == CT_OK && deal.group_count == 1 &&
           deal.card_count == 0;
}

ct_status ct_range_parse_with(ct_game game, const char *text, size_t length,
                              const ct_range_options *given, ct_range **range, ct_error *error) {
    *range = NULL;
    ct_range_options options;
    if (!ct_sized_read(&options, sizeof options, given))
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "the options' size is not set, or they have members of a later version");
    ct_status status = check_options(game, length, options.hole_cards, error);
    if (status != CT_OK)
        return status;
    if (!CT_GAMES[game].shape.community)
        return options.empty_seat && is_empty_seat(text, length)
                   ? CT_OK
                   : parse_known_cards(game, text, length, range, error);
    /* Cards that make no hand are read again as notation, which says more about the fault. */
    uint8_t cards[CT_MAX_HOLE_CARDS];
    size_t count;
    if (ct_cards_parse(text, length, cards, CT_MAX_HOLE_CARDS, &count, NULL) == CT_OK &&
        check_hand(game, cards, count, NULL) == CT_OK &&
        (!options.hole_cards || count == options.hole_cards))
        return create_hand(game, cards, count, range, error);
    if (options.empty_seat && is_empty_seat(text, length))
        return CT_OK;
    ct_scanner scanner = ct_scanner_of(text, length, error);
    return CT_GAMES[game].shape.max_hole == 2
               ? parse_notation(game, &scanner, range)
               : parse_wide(game, options.hole_cards, &scanner, range);
}

ct_status ct_range_parse(ct_game game, const char *text, size_t length, ct_range **range,
                         ct_error *error) {
    const ct_range_options plain = {.size = sizeof plain};
    return ct_range_parse_with(game, text, length, &plain, range, error);
}

ct_status ct_range_of_hand(ct_game game, const uint8_t *cards, size_t count, ct_range **range,
                           ct_error *error) {
    if (count == 0 || !ct_game_shape_of(game)) /* the parser refuses an unknown game */
        return ct_range_parse(game, CT_ANY_HAND, strlen(CT_ANY_HAND), range, error);
    *range = NULL;
    ct_status status = check_hand(game, cards, count, error);
    return status == CT_OK ? create_hand(game, cards, count, range, error) : status;
}

void ct_range_free(ct_range *range) {
    if (range)
        ct_hand_set_free(&range->set);
    free(range);
}

const char *ct_range_note(const ct_range *range, size_t index) {
    return index < range->note_count ? range->notes[index].message : NULL;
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
    if (range->set.size)
        return ct_hand_set_at(&range->set, index, cards);
    memcpy(cards, range->combos[index].cards, range->cards_per_combo);
    return range->combos[index].weight;
}
