/* Writes a range as short text: whole classes first, and then the combos that differ from them. */
#include "base/subsets.h"
#include "error.h"
#include "poker/range/classes.h"
#include "poker/range/cover.h"
#include "poker/range/range.h"

enum { SUIT_PAIRS = CT_SUITS * CT_SUITS, ENDING_SIZE = 32, CLASS_LETTERS = 3, COMBO_LETTERS = 4 };

typedef struct draft {
    unsigned lowest_rank;
    const double *wanted;    /* by combo */
    double named[CT_COMBOS]; /* what the text so far reads as */
} draft;

typedef struct combo_list {
    size_t count;
    uint16_t combos[SUIT_PAIRS];
} combo_list;

static combo_list combos_of(ct_hand_class hand) {
    combo_list list = {0};
    for (unsigned suits = hand.suits; suits; suits &= suits - 1) {
        unsigned pair = (unsigned)__builtin_ctz(suits);
        unsigned high = CT_SUITS * hand.high + pair / CT_SUITS;
        unsigned low = CT_SUITS * hand.low + pair % CT_SUITS;
        if (high > low)
            list.combos[list.count++] = (uint16_t)ct_combo_index(high, low);
    }
    return list;
}

typedef struct ending {
    char text[ENDING_SIZE];
} ending;

static ending ending_of(double weight) {
    ending end = {""};
    ct_buffer out = ct_buffer_on(end.text, sizeof end.text);
    if (weight != 1) {
        ct_buffer_char(&out, ':');
        ct_buffer_real(&out, weight);
    }
    ct_buffer_char(&out, ',');
    ct_buffer_string(&out);
    return end;
}

/* Whether to name the class at this weight, and then mend any combos that keep their old one. That
 * must be shorter than a list of the others. A weight may replace another only if one of them is 0,
 * or else the text would get a note. */
static bool names_class(const draft *text, const combo_list *list, double weight, double old) {
    size_t changed = 0, kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        changed += text->wanted[list->combos[i]] == weight;
        kept += text->wanted[list->combos[i]] == old;
    }
    if (changed == 0 || changed + kept < list->count)
        return false;
    if (kept == 0)
        return true;
    size_t own = strlen(ending_of(weight).text), mending = strlen(ending_of(old).text);
    return CLASS_LETTERS + own + kept * (COMBO_LETTERS + mending) < changed * (COMBO_LETTERS + own);
}

static void write_classes(ct_buffer *out, draft *text, double weight, double old) {
    ct_cover_layer layers[2] = {{.suits = CT_OFFSUIT}, {.suits = CT_SUITED}};
    for (ct_cover_layer *layer = layers; layer < layers + 2; layer++) {
        for (unsigned high = text->lowest_rank; high < CT_RANKS; high++) {
            for (unsigned low = text->lowest_rank; low <= high; low++) {
                combo_list list = combos_of((ct_hand_class){high, low, layer->suits});
                if (!names_class(text, &list, weight, old))
                    continue;
                layer->needed.lows[high] |= (uint16_t)(1U << low);
                for (size_t i = 0; i < list.count; i++)
                    text->named[list.combos[i]] = weight;
            }
        }
        layer->allowed = layer->needed;
    }
    ct_cover_write(out, layers, ending_of(weight).text);
}

static void write_combos(ct_buffer *out, const draft *text, double weight) {
    ct_cover_layer layers[SUIT_PAIRS][2] = {0};
    for (unsigned high = CT_SUITS * text->lowest_rank; high < CT_CARDS; high++) {
        for (unsigned low = CT_SUITS * text->lowest_rank; low < high; low++) {
            unsigned combo = ct_combo_index(high, low), rank = high / CT_SUITS;
            if (text->wanted[combo] != weight)
                continue;
            ct_cover_layer *layer = layers[CT_SUITS * (high % CT_SUITS) + low % CT_SUITS];
            layer->allowed.lows[rank] |= (uint16_t)(1U << low / CT_SUITS);
            if (text->named[combo] != weight)
                layer->needed.lows[rank] |= (uint16_t)(1U << low / CT_SUITS);
        }
    }
    ending end = ending_of(weight);
    for (unsigned pair = SUIT_PAIRS; pair-- > 0;) {
        layers[pair]->suits = 1U << pair;
        ct_cover_write(out, layers[pair], end.text);
    }
}

/* The heaviest weight below `ceiling`, or 0. */
static double next_weight(const ct_range *range, double ceiling) {
    double next = 0;
    for (size_t i = 0; i < range->count; i++)
        if (range->combos[i].weight < ceiling && range->combos[i].weight > next)
            next = range->combos[i].weight;
    return next;
}

/* Names what is held, from the heaviest down. */
static void write_by_adding(ct_buffer *out, const ct_range *range, const double *weights) {
    draft text = {CT_GAMES[range->game].lowest_rank, weights, {0}};
    for (double weight = 2; (weight = next_weight(range, weight)) > 0;) {
        write_classes(out, &text, weight, 0);
        write_combos(out, &text, weight);
    }
    write_combos(out, &text, 0);
    if (range->count == 0)
        ct_buffer_text(out, "AA:0,");
}

/* Names every hand and then what is not held, for a range with just one weight. */
static void write_by_removing(ct_buffer *out, const ct_range *range, const double *weights) {
    double weight = range->combos->weight;
    draft text = {CT_GAMES[range->game].lowest_rank, weights, {0}};
    for (size_t combo = 0; combo < CT_COMBOS; combo++)
        text.named[combo] = weight;
    ct_buffer_printf(out, "random%s", ending_of(weight).text);
    write_classes(out, &text, 0, weight);
    write_combos(out, &text, 0);
    write_combos(out, &text, weight);
}

/* What a narrow range lacks takes longer to name than what it holds. */
static bool is_wide_with_one_weight(const ct_range *range) {
    size_t deck = CT_CARDS - CT_SUITS * (size_t)CT_GAMES[range->game].lowest_rank;
    return 3 * range->count > ct_choose(deck, 2) && next_weight(range, next_weight(range, 2)) == 0;
}

ct_status ct_range_write(const ct_range *range, char *text, size_t capacity, size_t *length,
                         ct_error *error) {
    double weights[CT_COMBOS];
    if (ct_range_weights(range, weights, NULL) != CT_OK)
        return CT_FAIL(error, CT_ERR_UNSUPPORTED,
                       "only a range of two hole cards can be written anew, not one of %s",
                       ct_game_name(range->game));
    ct_buffer adding = {0}, removing = {0};
    write_by_adding(&adding, range, weights);
    if (is_wide_with_one_weight(range))
        write_by_removing(&removing, range, weights);
    bool has_memory = !adding.fixed && !removing.fixed;
    if (has_memory) {
        const ct_buffer *best = removing.size && removing.size < adding.size ? &removing : &adding;
        *length = best->size - 1; /* the last comma goes */
        ct_buffer out = ct_buffer_on(text, capacity);
        ct_buffer_add(&out, best->bytes, *length);
        if (capacity > 0)
            ct_buffer_string(&out);
    }
    ct_buffer_free(&adding);
    ct_buffer_free(&removing);
    return has_memory ? CT_OK : CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
}
