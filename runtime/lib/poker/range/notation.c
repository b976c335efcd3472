/* A range is a list of pieces. A piece names some hands, and may end in their weight. */
#include "poker/range/notation.h"

#include <string.h>

#include "error.h"
#include "poker/range/monker.h"
#include "poker/range/selection.h"
#include "poker/range/weight.h"

typedef struct reader {
    ct_scanner *text;
    const ct_rules *rules;
    ct_combo_set *set;
    ct_range_notes *notes;
    bool found_piece, found_hands;
    ct_scanner bare_percent; /* the first percentage with no weight, if `at` is set */
    /* An open "[50]", which weights every piece up to "[/50]". */
    bool in_tag;
    double tag_weight;
    ct_scanner tag;
    /* An open bracket that only groups, as in "[Ah Kh]". */
    bool in_group;
    ct_scanner group;
} reader;

/* ---- Weights ---- */

static ct_status read_weight(reader *range, double *weight) {
    ct_position start = range->text->at;
    *weight = range->in_tag ? range->tag_weight : 1;
    ct_status status = ct_read_weight(range->text, weight);
    if (status == CT_OK && range->in_tag && range->text->at != start)
        return ct_refuse(range->text, "two weights: its own and that of the brackets around it");
    return status;
}

/* The rest of "[50]" or "[/50]". */
static bool scan_tag(ct_scanner *text, ct_number *number) {
    ct_scanner ahead = *text;
    ct_skip_spaces(&ahead);
    if (!ct_scan_number(&ahead, ".,", number))
        return false;
    ct_scan_sign(&ahead, '%');
    if (!ct_scan_sign(&ahead, ']'))
        return false;
    *text = ahead;
    return true;
}

/* What follows a "[". */
static ct_status read_bracket(reader *range) {
    ct_scanner *text = range->text;
    ct_number number;
    if (ct_scan_sign(text, '/')) {
        if (!scan_tag(text, &number) || !range->in_tag ||
            ct_number_value(&number, CT_FROM_PERCENT) != range->tag_weight)
            return ct_refuse(text, "this closes no open weight, as in [50]AA[/50]");
        range->in_tag = false;
    } else if (scan_tag(text, &number)) {
        if (range->in_tag)
            return ct_refuse(text, "the weight before this one is not closed, as in [50]AA[/50]");
        range->in_tag = true;
        range->tag = *text;
        return ct_to_weight(text, &number, CT_FROM_PERCENT, &range->tag_weight);
    } else {
        if (range->in_group)
            return ct_refuse(text, "the bracket before this one is not closed");
        range->in_group = true;
        range->group = *text;
    }
    return CT_OK;
}

/* ---- From pieces to combos ---- */

/* Gives the number of combos in the class. */
static unsigned add_class(reader *range, ct_hand_class hand, double weight) {
    ct_combo_set *set = range->set;
    unsigned count = 0;
    for (unsigned suits = hand.suits; suits; suits &= suits - 1) {
        unsigned pair = (unsigned)__builtin_ctz(suits);
        unsigned high = CT_SUITS * hand.high + pair / CT_SUITS;
        unsigned low = CT_SUITS * hand.low + pair % CT_SUITS;
        if (high <= low)
            continue;
        if (set->held[high] >> low & 1 && weight > 0 &&
            set->weights[ct_combo_index(high, low)] != weight &&
            !ct_has_note(range->notes, CT_NOTE_TWO_WEIGHTS))
            ct_add_note(range->notes, CT_NOTE_TWO_WEIGHTS, range->text,
                        "%s%s already has another weight, and the last one counts; other programs "
                        "keep the first or the largest. Name it once, or with :0 in between",
                        ct_card_name((uint8_t)high), ct_card_name((uint8_t)low));
        set->held[high] &= ~(UINT64_C(1) << low);
        set->held[high] |= (uint64_t)(weight > 0) << low;
        set->weights[ct_combo_index(high, low)] = weight;
        count++;
    }
    return count;
}

static void add_selection(reader *range, const ct_selection *hands, double weight) {
    if (hands->kind == CT_RUN) {
        for (ct_hand_class hand = hands->weakest; hand.low <= hands->strongest.low; hand.low++) {
            add_class(range, hand, weight);
            hand.high += hand.high < hands->strongest.high;
        }
    } else if (hands->kind == CT_ANY_KICKER) {
        for (unsigned high = hands->weakest.high; high <= hands->strongest.high; high++)
            for (unsigned low = range->rules->lowest_rank; low < high; low++)
                add_class(range, (ct_hand_class){high, low, hands->weakest.suits}, weight);
    } else if (hands->kind == CT_EVERY_HAND) {
        for (unsigned low = range->rules->lowest_rank; low < CT_RANKS; low++)
            for (unsigned high = low; high < CT_RANKS; high++)
                add_class(range, (ct_hand_class){high, low, CT_ANY_SUITS}, weight);
    } else {
        double wanted = hands->percent * CT_COMBOS / 100;
        for (unsigned place = 0, taken = 0; taken < wanted && place < CT_RANKS * CT_RANKS; place++)
            taken += add_class(range, ct_class_by_strength(place), weight);
    }
}

static ct_status read_piece(reader *range) {
    ct_selection hands = {0};
    double weight = 0;
    ct_status status = ct_read_selection(range->text, range->rules, range->notes, &hands);
    ct_position weight_at = range->text->at;
    if (status == CT_OK)
        status = read_weight(range, &weight);
    if (status != CT_OK)
        return status;
    if (!ct_at_piece_end(range->text))
        return ct_refuse_piece(range->text);
    add_selection(range, &hands, weight);
    range->found_piece = true;
    range->found_hands |= hands.kind != CT_STRONGEST && weight > 0;
    if (hands.kind == CT_STRONGEST && range->text->at == weight_at && !range->in_tag &&
        !range->bare_percent.at)
        range->bare_percent = *range->text;
    return CT_OK;
}

/* "A4s 50%" may mean a weight, and "12.2%, 22+" a label. */
static void note_bare_percent(reader *range) {
    const ct_scanner *percent = &range->bare_percent;
    int length = (int)(percent->at - percent->piece);
    if (!percent->at || !range->found_hands)
        return;
    length = length < 16 ? length : 16;
    ct_add_note(range->notes, CT_NOTE_BARE_PERCENT, percent,
                "read as the strongest hands, added to the others; write %.*s:1 for that, "
                "HAND:%.*s for a weight, or leave it out if it only gives the range's size",
                length, percent->piece, length, percent->piece);
}

/* Gives one weight to every piece of `hands`: a key of a JSON object, or a line of a .rng file. */
static ct_status read_weighted(void *context, ct_scanner *hands, double weight) {
    reader *range = context, inside = *range;
    inside.text = hands;
    inside.in_tag = true;
    inside.tag_weight = weight;
    ct_status status;
    ct_skip_separators(hands);
    do {
        hands->piece = hands->at;
        status = read_piece(&inside);
        ct_skip_separators(hands);
    } while (status == CT_OK && hands->at < hands->end);
    range->found_piece = true;
    range->found_hands = inside.found_hands;
    return status;
}

static ct_status read_member(reader *range, ct_scanner key) {
    double weight;
    ct_status status = read_weight(range, &weight);
    if (status != CT_OK)
        return status;
    return ct_at_piece_end(range->text) ? read_weighted(range, &key, weight)
                                        : ct_refuse_piece(range->text);
}

ct_status ct_notation_read(ct_scanner *text, const ct_rules *rules, ct_combo_set *set,
                           ct_range_notes *notes) {
    reader range = {.text = text, .rules = rules, .set = set, .notes = notes};
    memset(set->held, 0, sizeof set->held);
    ct_scanner key;
    if (ct_monker_first_line(*text, &key))
        return ct_monker_read(text, read_weighted, &range);
    for (bool has_key; (has_key = ct_skip_to_key(text, &key)) || text->at < text->end;) {
        text->piece = has_key ? text->piece : text->at;
        ct_status status = CT_OK;
        if (has_key)
            status = read_member(&range, key);
        else if (ct_scan_char(text, '['))
            status = read_bracket(&range);
        else if (range.in_group && ct_scan_char(text, ']'))
            range.in_group = false;
        else
            status = read_piece(&range);
        if (status != CT_OK)
            return status;
    }
    if (range.in_tag)
        return ct_refuse(&range.tag, "the weight is never closed, as in [50]AA[/50]");
    if (range.in_group)
        return ct_refuse(&range.group, "the bracket is never closed");
    if (!range.found_piece)
        return CT_FAIL(text->error, CT_ERR_SYNTAX, "the range is empty: it names no hand");
    note_bare_percent(&range);
    return CT_OK;
}
