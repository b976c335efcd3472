/* A range is a list of pieces. A piece names some hands, and may end in their weight. */
#include "poker/range/notation.h"

#include <float.h>
#include <string.h>

#include "error.h"

enum { AS_WRITTEN = 0, FROM_PERCENT = -2 };

/* Sets of suit pairs, with bit 4 * (suit of the high card) + (suit of the low card). */
enum { ANY_SUITS = 0xFFFF, SUITED = 0x8421, OFFSUIT = ANY_SUITS ^ SUITED };

/* Two ranks and the suits that they may have: AA, AKs, AK, or the single combo AhKh. */
typedef struct hand_class {
    unsigned high, low, suits;
} hand_class;

typedef struct reader {
    ct_scanner *text;
    const ct_rules *rules;
    ct_combo_set *set;
    bool found_piece;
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
    enum { RUN, EVERY_HAND, STRONGEST } kind;
    hand_class weakest, strongest; /* the ends of a RUN */
    double percent;
} selection;

static ct_status refuse(const ct_scanner *text, const char *reason) {
    return ct_scan_fail(text, CT_ERR_SYNTAX, reason);
}

static ct_status refuse_unknown(const ct_scanner *text) {
    return refuse(text, "not a hand or a range such as AhKh, AKs, TT+, A5s-A2s, 15% or AQs:0.5");
}

/* ---- Hands ---- */

static unsigned suit_pair(unsigned high_suit, unsigned low_suit) {
    return 1U << (CT_SUITS * high_suit + low_suit);
}

static bool is_pair(hand_class hand) {
    return hand.high == hand.low;
}

static hand_class order_ranks(unsigned first, unsigned second, unsigned suits) {
    return first > second ? (hand_class){first, second, suits} : (hand_class){second, first, suits};
}

/* The "Kh" of "AhKh". */
static ct_status read_second_card(ct_scanner *text, unsigned rank, unsigned suit,
                                  hand_class *hand) {
    ct_scanner after_first = *text;
    unsigned second_rank, second_suit;
    ct_skip_spaces(text);
    if (!ct_scan_rank(text, &second_rank) || !ct_scan_suit(text, &second_suit))
        return ct_at_piece_end(&after_first)
                   ? refuse(&after_first, "a hand needs two cards, such as AhKh")
                   : refuse_unknown(text);
    unsigned first = CT_SUITS * rank + suit, second = CT_SUITS * second_rank + second_suit;
    if (first == second)
        return ct_scan_fail(text, CT_ERR_INVALID_HAND, "a repeated card");
    *hand =
        order_ranks(rank, second_rank,
                    first > second ? suit_pair(suit, second_suit) : suit_pair(second_suit, suit));

    ct_scanner ahead = *text;
    if (ct_scan_rank(&ahead, &rank) && ct_scan_suit(&ahead, &suit))
        return refuse(text, "a hand has two cards in this game; put commas between hands");
    return CT_OK;
}

static ct_status read_class(ct_scanner *text, hand_class *hand) {
    unsigned first, second, suit;
    if (!ct_scan_rank(text, &first))
        return refuse_unknown(text);
    if (ct_scan_suit(text, &suit))
        return read_second_card(text, first, suit, hand);
    if (!ct_scan_rank(text, &second))
        return refuse_unknown(text);
    unsigned suits = ct_scan_word(text, "s")   ? SUITED
                     : ct_scan_word(text, "o") ? OFFSUIT
                                               : ANY_SUITS;
    if (first == second && suits != ANY_SUITS)
        return refuse(text, "a pair takes no s or o");
    *hand = order_ranks(first, second, first == second ? OFFSUIT : suits);
    return CT_OK;
}

/* The "A2s" of "A5s-A2s". */
static ct_status read_run_end(ct_scanner *text, selection *hands) {
    hand_class first = hands->weakest, second = first;
    ct_scanner ahead = *text;
    ct_skip_blanks(&ahead);
    if (ct_at_piece_end(&ahead))
        return refuse(text, "a run needs a hand after the dash");
    *text = ahead;
    ct_status status = read_class(text, &second);
    if (status != CT_OK)
        return status;
    if (first.suits != second.suits || is_pair(first) != is_pair(second))
        return refuse(text, "the ends of a run must be alike: both pairs, suited or offsuit");
    if (first.high != second.high && first.high - first.low != second.high - second.low)
        return refuse(text, "a run keeps its top card (A5s-A2s) or its gap (T9s-65s)");
    *(second.low < first.low ? &hands->weakest : &hands->strongest) = second;
    return CT_OK;
}

static ct_status read_run(reader *range, selection *hands) {
    ct_scanner *text = range->text;
    hands->kind = RUN;
    ct_status status = read_class(text, &hands->weakest);
    if (status != CT_OK)
        return status;
    hand_class *top = &hands->strongest;
    *top = hands->weakest;
    if (ct_scan_sign(text, '+'))
        *top = is_pair(*top) ? (hand_class){CT_ACE, CT_ACE, top->suits}
                             : (hand_class){top->high, top->high - 1, top->suits};
    else if (ct_scan_dash(text))
        status = read_run_end(text, hands);
    if (status == CT_OK && hands->weakest.low < range->rules->lowest_rank)
        return ct_scan_fail(text, CT_ERR_INVALID_HAND, "short deck has no card below six");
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
                   ? refuse(text, "ambiguous: write a decimal point, or a space after the comma")
                   : read_run(range, hands);
    hands->kind = STRONGEST;
    hands->percent = ct_number_value(&number, AS_WRITTEN);
    if (!ct_has_preflop_tables(range->rules))
        return ct_scan_fail(text, CT_ERR_UNSUPPORTED, "a percentage range is for Hold'em only");
    return hands->percent <= 100 ? CT_OK : refuse(text, "a percentage runs from 0 to 100");
}

/* ---- Weights ---- */

static ct_status to_weight(const ct_scanner *text, const ct_number *number, int shift,
                           double *weight) {
    *weight = ct_number_value(number, shift);
    if (*weight > 1)
        return refuse(text, shift == FROM_PERCENT ? "this weight is a percentage, from 0 to 100"
                                                  : "a weight after a colon runs from 0 to 1");
    if (*weight < DBL_MIN && number->digits[0])
        return refuse(text, "the weight is too small to hold");
    return CT_OK;
}

/* "AQs:0,75" is AQs at three quarters to half of the world, and no AQs and all of 75 by the rules.
 * "QQ@12,5%" is as doubtful. */
static bool scan_decimal_comma(ct_scanner *text, const ct_number *whole) {
    ct_scanner ahead = *text;
    ct_number fraction;
    if (!whole->is_bare_integer || !ct_scan_char(&ahead, ',') ||
        !ct_scan_number(&ahead, "", &fraction))
        return false;
    if ((!ct_scan_sign(&ahead, '%') && whole->digits[0]) || !ct_at_piece_end(&ahead))
        return false;
    *text = ahead;
    return true;
}

static ct_status read_weight(reader *range, double *weight) {
    ct_scanner *text = range->text;
    bool is_percent = ct_scan_sign(text, '@');
    if (!is_percent && !ct_scan_sign(text, ':')) {
        *weight = range->in_tag ? range->tag_weight : 1;
        return CT_OK;
    }
    ct_scanner after_sign = *text;
    ct_number number;
    ct_skip_blanks(text);
    if (!ct_scan_number(text, ".", &number))
        return refuse(&after_sign, "a weight is a number, as in AQs:0.75 or AQs@75");
    if (scan_decimal_comma(text, &number))
        return refuse(text, "ambiguous: write a decimal point, or a space after the comma");
    if (range->in_tag)
        return refuse(text, "two weights: its own and that of the brackets around it");
    is_percent |= ct_scan_sign(text, '%');
    return to_weight(text, &number, is_percent ? FROM_PERCENT : AS_WRITTEN, weight);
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
            ct_number_value(&number, FROM_PERCENT) != range->tag_weight)
            return refuse(text, "this closes no open weight, as in [50]AA[/50]");
        range->in_tag = false;
    } else if (scan_tag(text, &number)) {
        if (range->in_tag)
            return refuse(text, "the weight before this one is not closed, as in [50]AA[/50]");
        range->in_tag = true;
        range->tag = *text;
        return to_weight(text, &number, FROM_PERCENT, &range->tag_weight);
    } else {
        if (range->in_group)
            return refuse(text, "the bracket before this one is not closed");
        range->in_group = true;
        range->group = *text;
    }
    return CT_OK;
}

/* ---- From pieces to combos ---- */

/* By exact equity against a random hand, four characters each. tests/range/test_strength.c derives
 * the order again. */
static const char STRONGEST_FIRST[] =
    /* clang-format off */
    "AA  KK  QQ  JJ  TT  99  88  AKs 77  AQs AJs AKo ATs "
    "AQo AJo KQs 66  A9s ATo KJs A8s KTs KQo A7s A9o KJo "
    "55  QJs K9s A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo "
    "K9o A5o A6o Q9s K7s JTs A2s QTo 44  A4o K6s K8o Q8s "
    "A3o K5s J9s Q9o JTo K7o A2o K4s Q7s K6o K3s T9s J8s "
    "33  Q6s Q8o K5o J9o K2s Q5s T8s K4o J7s Q4s Q7o T9o "
    "J8o K3o Q6o Q3s 98s T7s J6s K2o 22  Q2s Q5o J5s T8o "
    "J7o Q4o 97s J4s T6s J3s Q3o 98o 87s T7o J6o 96s J2s "
    "Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s 76s J3o 87o "
    "T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o 65s 84s 95o "
    "T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o 75o 82s 73s "
    "93o 65o 53s 63s 84o 92o 43s 74o 72s 54o 64o 52s 62s "
    "83o 42s 82o 73o 53o 63o 32s 43o 72o 52o 62o 42o 32o ";
/* clang-format on */

static hand_class class_by_strength(unsigned place) {
    const char *name = STRONGEST_FIRST + 4 * place;
    unsigned suits = name[2] == 's' ? SUITED : OFFSUIT;
    return (hand_class){CT_RANK_OF[(uint8_t)name[0]] - 1U, CT_RANK_OF[(uint8_t)name[1]] - 1U,
                        suits};
}

/* Gives the number of combos in the class. */
static unsigned add_class(ct_combo_set *set, hand_class hand, double weight) {
    unsigned count = 0;
    for (unsigned suits = hand.suits; suits; suits &= suits - 1) {
        unsigned pair = (unsigned)__builtin_ctz(suits);
        unsigned high = CT_SUITS * hand.high + pair / CT_SUITS;
        unsigned low = CT_SUITS * hand.low + pair % CT_SUITS;
        if (high <= low)
            continue;
        set->held[high] &= ~(UINT64_C(1) << low);
        set->held[high] |= (uint64_t)(weight > 0) << low;
        set->weights[ct_combo_index(high, low)] = weight;
        count++;
    }
    return count;
}

static void add_selection(reader *range, const selection *hands, double weight) {
    if (hands->kind == RUN) {
        for (hand_class hand = hands->weakest; hand.low <= hands->strongest.low; hand.low++) {
            add_class(range->set, hand, weight);
            hand.high += hand.high < hands->strongest.high;
        }
    } else if (hands->kind == EVERY_HAND) {
        for (unsigned low = range->rules->lowest_rank; low < CT_RANKS; low++)
            for (unsigned high = low; high < CT_RANKS; high++)
                add_class(range->set, (hand_class){high, low, ANY_SUITS}, weight);
    } else {
        double wanted = hands->percent * CT_EQUITY_COMBOS / 100;
        for (unsigned place = 0, taken = 0; taken < wanted && place < CT_RANKS * CT_RANKS; place++)
            taken += add_class(range->set, class_by_strength(place), weight);
    }
}

static ct_status read_piece(reader *range) {
    selection hands = {0};
    double weight = 0;
    ct_status status = read_selection(range, &hands);
    if (status == CT_OK)
        status = read_weight(range, &weight);
    if (status != CT_OK)
        return status;
    if (!ct_at_piece_end(range->text))
        return refuse_unknown(range->text);
    add_selection(range, &hands, weight);
    range->found_piece = true;
    return CT_OK;
}

ct_status ct_notation_read(ct_scanner *text, const ct_rules *rules, ct_combo_set *set) {
    reader range = {.text = text, .rules = rules, .set = set};
    memset(set->held, 0, sizeof set->held);
    for (ct_skip_separators(text); text->at < text->end; ct_skip_separators(text)) {
        text->piece = text->at;
        ct_status status = CT_OK;
        if (ct_scan_char(text, '['))
            status = read_bracket(&range);
        else if (range.in_group && ct_scan_char(text, ']'))
            range.in_group = false;
        else
            status = read_piece(&range);
        if (status != CT_OK)
            return status;
    }
    if (range.in_tag)
        return refuse(&range.tag, "the weight is never closed, as in [50]AA[/50]");
    if (range.in_group)
        return refuse(&range.group, "the bracket is never closed");
    if (!range.found_piece)
        return CT_FAIL(text->error, CT_ERR_SYNTAX, "the range is empty: it names no hand");
    return CT_OK;
}
