/* A range is a list of pieces. A piece names some hands, and may end in their weight. */
#include "poker/range/notation.h"

#include <string.h>

#include "error.h"
#include "poker/range/classes.h"
#include "poker/range/monker.h"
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

/* What a piece names. */
typedef struct selection {
    enum { RUN, ANY_KICKER, EVERY_HAND, STRONGEST } kind;
    ct_hand_class weakest, strongest; /* the ends of a RUN, or of ANY_KICKER's top cards */
    double percent;
} selection;

static ct_status refuse_unknown(const ct_scanner *text) {
    return ct_refuse(text, "not a hand or a range such as AhKh, AKs, TT+, A5s-A2s, 15% or AQs:0.5");
}

/* ---- Hands ---- */

static unsigned suit_pair(unsigned high_suit, unsigned low_suit) {
    return 1U << (CT_SUITS * high_suit + low_suit);
}

static bool is_pair(ct_hand_class hand) {
    return hand.high == hand.low;
}

static ct_hand_class order_ranks(unsigned first, unsigned second, unsigned suits) {
    return first > second ? (ct_hand_class){first, second, suits}
                          : (ct_hand_class){second, first, suits};
}

/* The "Kh" of "AhKh". */
static ct_status read_second_card(ct_scanner *text, unsigned rank, unsigned suit,
                                  ct_hand_class *hand) {
    ct_scanner after_first = *text;
    unsigned second_rank, second_suit;
    ct_skip_spaces(text);
    if (!ct_scan_rank(text, &second_rank) || !ct_scan_suit(text, &second_suit))
        return ct_at_piece_end(&after_first)
                   ? ct_refuse(&after_first, "a hand needs two cards, such as AhKh")
                   : refuse_unknown(text);
    unsigned first = CT_SUITS * rank + suit, second = CT_SUITS * second_rank + second_suit;
    if (first == second)
        return ct_scan_fail(text, CT_ERR_INVALID_HAND, "a repeated card");
    *hand =
        order_ranks(rank, second_rank,
                    first > second ? suit_pair(suit, second_suit) : suit_pair(second_suit, suit));

    ct_scanner ahead = *text;
    if (ct_scan_rank(&ahead, &rank) && ct_scan_suit(&ahead, &suit))
        return ct_refuse(text, "a hand has two cards in this game; put commas between hands");
    return CT_OK;
}

static unsigned scan_suitedness(ct_scanner *text) {
    return ct_scan_word(text, "s")   ? CT_SUITED
           : ct_scan_word(text, "o") ? CT_OFFSUIT
                                     : CT_ANY_SUITS;
}

static ct_status read_class(ct_scanner *text, ct_hand_class *hand) {
    unsigned first, second, suit;
    if (!ct_scan_rank(text, &first))
        return refuse_unknown(text);
    if (ct_scan_suit(text, &suit))
        return read_second_card(text, first, suit, hand);
    if (!ct_scan_rank(text, &second))
        return refuse_unknown(text);
    unsigned suits = scan_suitedness(text);
    if (first == second && suits != CT_ANY_SUITS)
        return ct_refuse(text, "a pair takes no s or o");
    *hand = order_ranks(first, second, first == second ? CT_OFFSUIT : suits);
    return CT_OK;
}

/* The "A2s" of "A5s-A2s". */
static ct_status read_run_end(ct_scanner *text, selection *hands) {
    ct_hand_class first = hands->weakest, second = first;
    ct_scanner ahead = *text;
    ct_skip_blanks(&ahead);
    if (ct_at_piece_end(&ahead))
        return ct_refuse(text, "a run needs a hand after the dash");
    *text = ahead;
    ct_status status = read_class(text, &second);
    if (status != CT_OK)
        return status;
    /* The last letter of "KQ-98s" goes with both ends. */
    if (first.suits == CT_ANY_SUITS && (second.suits == CT_SUITED || second.suits == CT_OFFSUIT))
        first.suits = hands->weakest.suits = hands->strongest.suits = second.suits;
    if (first.suits != second.suits || is_pair(first) != is_pair(second))
        return ct_refuse(text, "the ends of a run must be alike: both pairs, suited or offsuit");
    if (first.high != second.high && first.high - first.low != second.high - second.low)
        return ct_refuse(text, "a run keeps its top card (A5s-A2s) or its gap (T9s-65s)");
    *(second.low < first.low ? &hands->weakest : &hands->strongest) = second;
    return CT_OK;
}

/* Other programs read "65s+" as 65s, 76s and so on up. */
static void note_connectors(reader *range, ct_hand_class hand) {
    if (hand.high != hand.low + 1 || hand.high == CT_ACE || __builtin_popcount(hand.suits) == 1)
        return;
    const char *suits = hand.suits == CT_SUITED ? "s" : hand.suits == CT_OFFSUIT ? "o" : "";
    char high = *ct_card_name((uint8_t)(CT_SUITS * hand.high));
    char low = *ct_card_name((uint8_t)(CT_SUITS * hand.low));
    ct_add_note(range->notes, CT_NOTE_CONNECTORS, range->text,
                "read as %c%c%s alone, since only the kicker rises; write %c%c%s for that, or "
                "%c%c%s-AK%s for the connectors from there up",
                high, low, suits, high, low, suits, high, low, suits, suits);
}

static ct_status refuse_low_card(const ct_scanner *text) {
    return ct_scan_fail(text, CT_ERR_INVALID_HAND, "short deck has no card below six");
}

/* "Ax" or "Axs". */
static bool scan_any_kicker(ct_scanner *text, ct_hand_class *hand) {
    ct_scanner ahead = *text;
    if (!ct_scan_rank(&ahead, &hand->high) || !ct_scan_word(&ahead, "x"))
        return false;
    hand->suits = scan_suitedness(&ahead);
    *text = ahead;
    return true;
}

/* What may follow it: the rest of "Kx+" or of "Kxs-Txs". */
static ct_status read_top_cards(reader *range, selection *hands) {
    ct_scanner *text = range->text;
    hands->kind = ANY_KICKER;
    ct_hand_class other = hands->strongest = hands->weakest;
    if (ct_scan_sign(text, '+')) {
        other.high = CT_ACE;
    } else if (ct_scan_dash(text)) {
        ct_skip_blanks(text);
        if (!scan_any_kicker(text, &other) || other.suits != hands->weakest.suits)
            return ct_refuse(text, "the ends of a run must be alike, as in Kxs-Txs");
    }
    *(other.high < hands->weakest.high ? &hands->weakest : &hands->strongest) = other;
    return hands->weakest.high < range->rules->lowest_rank ? refuse_low_card(text) : CT_OK;
}

static ct_status read_run(reader *range, selection *hands) {
    ct_scanner *text = range->text;
    if (scan_any_kicker(text, &hands->weakest))
        return read_top_cards(range, hands);
    hands->kind = RUN;
    ct_status status = read_class(text, &hands->weakest);
    if (status != CT_OK)
        return status;
    ct_hand_class *top = &hands->strongest;
    *top = hands->weakest;
    if (ct_scan_sign(text, '+')) {
        note_connectors(range, *top);
        *top = is_pair(*top) ? (ct_hand_class){CT_ACE, CT_ACE, top->suits}
                             : (ct_hand_class){top->high, top->high - 1, top->suits};
    } else if (ct_scan_dash(text)) {
        status = read_run_end(text, hands);
    }
    if (status == CT_OK && hands->weakest.low < range->rules->lowest_rank)
        return refuse_low_card(text);
    return status;
}

static bool scan_percent(ct_scanner *text, const char *points, ct_number *number) {
    ct_scanner ahead = *text;
    if (!ct_scan_number(&ahead, points, number) || !ct_scan_sign(&ahead, '%'))
        return false;
    *text = ahead;
    return true;
}

static ct_status read_selection(reader *range, selection *hands) {
    ct_scanner *text = range->text;
    ct_number number;
    if (ct_scan_word(text, "random")) {
        hands->kind = EVERY_HAND;
        return CT_OK;
    }
    if (!scan_percent(text, ".", &number))
        return scan_percent(text, ",", &number)
                   ? ct_refuse(text, "ambiguous: write a decimal point, or a space after the comma")
                   : read_run(range, hands);
    hands->kind = STRONGEST;
    hands->percent = ct_number_value(&number, CT_AS_WRITTEN);
    if (!ct_has_preflop_tables(range->rules))
        return ct_scan_fail(text, CT_ERR_UNSUPPORTED, "a percentage range is for Hold'em only");
    return hands->percent <= 100 ? CT_OK : ct_refuse(text, "a percentage runs from 0 to 100");
}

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

static void add_selection(reader *range, const selection *hands, double weight) {
    if (hands->kind == RUN) {
        for (ct_hand_class hand = hands->weakest; hand.low <= hands->strongest.low; hand.low++) {
            add_class(range, hand, weight);
            hand.high += hand.high < hands->strongest.high;
        }
    } else if (hands->kind == ANY_KICKER) {
        for (unsigned high = hands->weakest.high; high <= hands->strongest.high; high++)
            for (unsigned low = range->rules->lowest_rank; low < high; low++)
                add_class(range, (ct_hand_class){high, low, hands->weakest.suits}, weight);
    } else if (hands->kind == EVERY_HAND) {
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
    selection hands = {0};
    double weight = 0;
    ct_status status = read_selection(range, &hands);
    ct_position weight_at = range->text->at;
    if (status == CT_OK)
        status = read_weight(range, &weight);
    if (status != CT_OK)
        return status;
    if (!ct_at_piece_end(range->text))
        return refuse_unknown(range->text);
    add_selection(range, &hands, weight);
    range->found_piece = true;
    range->found_hands |= hands.kind != STRONGEST && weight > 0;
    if (hands.kind == STRONGEST && range->text->at == weight_at && !range->in_tag &&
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
                                        : refuse_unknown(range->text);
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
