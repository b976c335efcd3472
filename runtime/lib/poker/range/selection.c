#include "poker/range/selection.h"

#include "poker/range/combo.h"
#include "poker/range/weight.h"

ct_status ct_refuse_piece(const ct_scanner *text) {
    return ct_refuse(text, "not a hand or a range such as AhKh, AKs, TT+, A5s-A2s, 15% or AQs:0.5");
}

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
                   : ct_refuse_piece(text);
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
        return ct_refuse_piece(text);
    if (ct_scan_suit(text, &suit))
        return read_second_card(text, first, suit, hand);
    if (!ct_scan_rank(text, &second))
        return ct_refuse_piece(text);
    unsigned suits = scan_suitedness(text);
    if (first == second && suits != CT_ANY_SUITS)
        return ct_refuse(text, "a pair takes no s or o");
    *hand = order_ranks(first, second, first == second ? CT_OFFSUIT : suits);
    return CT_OK;
}

/* The "A2s" of "A5s-A2s". */
static ct_status read_run_end(ct_scanner *text, ct_selection *hands) {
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
static void note_connectors(const ct_scanner *text, ct_range_notes *notes, ct_hand_class hand) {
    if (hand.high != hand.low + 1 || hand.high == CT_ACE || __builtin_popcount(hand.suits) == 1)
        return;
    const char *suits = hand.suits == CT_SUITED ? "s" : hand.suits == CT_OFFSUIT ? "o" : "";
    char high = *ct_card_name((uint8_t)(CT_SUITS * hand.high));
    char low = *ct_card_name((uint8_t)(CT_SUITS * hand.low));
    ct_add_note(notes, CT_NOTE_CONNECTORS, text,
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
static ct_status read_top_cards(ct_scanner *text, const ct_rules *rules, ct_selection *hands) {
    hands->kind = CT_ANY_KICKER;
    ct_hand_class other = hands->strongest = hands->weakest;
    if (ct_scan_sign(text, '+')) {
        other.high = CT_ACE;
    } else if (ct_scan_dash(text)) {
        ct_skip_blanks(text);
        if (!scan_any_kicker(text, &other) || other.suits != hands->weakest.suits)
            return ct_refuse(text, "the ends of a run must be alike, as in Kxs-Txs");
    }
    *(other.high < hands->weakest.high ? &hands->weakest : &hands->strongest) = other;
    return hands->weakest.high < rules->lowest_rank ? refuse_low_card(text) : CT_OK;
}

static ct_status read_run(ct_scanner *text, const ct_rules *rules, ct_range_notes *notes,
                          ct_selection *hands) {
    if (scan_any_kicker(text, &hands->weakest))
        return read_top_cards(text, rules, hands);
    hands->kind = CT_RUN;
    ct_status status = read_class(text, &hands->weakest);
    if (status != CT_OK)
        return status;
    ct_hand_class *top = &hands->strongest;
    *top = hands->weakest;
    if (ct_scan_sign(text, '+')) {
        note_connectors(text, notes, *top);
        *top = is_pair(*top) ? (ct_hand_class){CT_ACE, CT_ACE, top->suits}
                             : (ct_hand_class){top->high, top->high - 1, top->suits};
    } else if (ct_scan_dash(text)) {
        status = read_run_end(text, hands);
    }
    if (status == CT_OK && hands->weakest.low < rules->lowest_rank)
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

ct_status ct_read_selection(ct_scanner *text, const ct_rules *rules, ct_range_notes *notes,
                            ct_selection *hands) {
    ct_number number;
    if (ct_scan_word(text, CT_ANY_HAND)) {
        hands->kind = CT_EVERY_HAND;
        return CT_OK;
    }
    if (!scan_percent(text, ".", &number))
        return scan_percent(text, ",", &number)
                   ? ct_refuse(text, "ambiguous: write a decimal point, or a space after the comma")
                   : read_run(text, rules, notes, hands);
    hands->kind = CT_STRONGEST;
    hands->percent = ct_number_value(&number, CT_AS_WRITTEN);
    if (!ct_has_preflop_tables(rules))
        return ct_scan_fail(text, CT_ERR_UNSUPPORTED, "a percentage range is for Hold'em only");
    return hands->percent <= 100 ? CT_OK : ct_refuse(text, "a percentage runs from 0 to 100");
}
