/* A hand is a row of parts. A part is a card, or a span: cards whose ranks move together. Each way
 * to pick a step of every span is a pattern. */
#include "poker/range/omaha/hand_text.h"

#include "base/span.h"

enum { NONE = 0xFF, MOST_CARDS = CT_MAX_HOLE_CARDS + 1, FIRST_NO_PAIR_VARIABLE = 27 };

typedef struct card {
    ct_slot slot;       /* without the rank and the suit below */
    uint8_t rank, suit; /* as written, or NONE */
    uint8_t span;       /* the place of its span's first card, or NONE if its rank stays */
    bool is_listed;     /* it is in brackets, so that variables may take its values too */
} card;

typedef struct hand {
    unsigned count;
    card cards[MOST_CARDS];
    uint8_t steps[MOST_CARDS]; /* by span: how far its ranks rise */
} hand;

static const struct {
    const char *name, *ranks;
} RANK_MACROS[] = {{"b", "AKQJ"},  {"m", "T987"}, {"z", "65432"}, {"l", "A2345678"},
                   {"n", "KQJT9"}, {"f", "KQJ"},  {"r", "AKQJT"}, {"w", "A2345"}};

static ct_status refuse_unknown(const ct_scanner *text) {
    return ct_refuse(text,
                     "not a hand or a range such as AsAhKdQd, AA:xxyy, TT+, JT98-5432 or 15%");
}

static ct_status refuse_size(const ct_scanner *text) {
    return ct_refuse(text,
                     "more cards than a hand has; set the number of hole cards (--hole-cards), "
                     "or put commas between hands, and $ before ds or ss");
}

static char peek(const ct_scanner *text) {
    return text->at < text->end ? (char)*text->at : '\0';
}

static uint64_t cards_of(card written) {
    return written.slot.cards &
           (written.rank == NONE ? CT_EVERY_CARD : CT_CARDS_OF_RANK(written.rank)) &
           (written.suit == NONE ? CT_EVERY_CARD : CT_CARDS_OF_SUIT(written.suit));
}

static bool scan_rank_macro(ct_scanner *text, uint64_t *cards) {
    ct_scanner ahead = *text;
    if (!ct_scan_char(&ahead, '$'))
        return false;
    ct_scanner other = ahead;
    if (ct_scan_word(&other, "np") || ct_scan_word(&other, "nt"))
        return false;
    for (size_t i = 0; i < sizeof RANK_MACROS / sizeof *RANK_MACROS; i++) {
        if (!ct_scan_word(&ahead, RANK_MACROS[i].name))
            continue;
        *cards = 0;
        for (const char *rank = RANK_MACROS[i].ranks; *rank; rank++)
            *cards |= CT_CARDS_OF_RANK(CT_RANK_OF[(uint8_t)*rank] - 1);
        *text = ahead;
        return true;
    }
    return false;
}

static bool scan_suit_part(ct_scanner *text, card *written) {
    unsigned suit;
    char letter = ct_lower(peek(text));
    if (ct_scan_suit(text, &suit))
        written->suit = (uint8_t)suit;
    else if (letter >= 'w' && letter <= 'z' && ct_scan_char(text, peek(text)))
        written->slot.suit_variable = (uint8_t)(1 + letter - 'w');
    else
        return false;
    return true;
}

/* Most small letters are no variables, so that a mistyped word is an error. */
static bool scan_card(ct_scanner *text, card *written) {
    *written = (card){.slot.cards = CT_EVERY_CARD, .rank = NONE, .suit = NONE, .span = NONE};
    if (scan_suit_part(text, written))
        return true;
    unsigned rank;
    char letter = peek(text);
    if (ct_scan_rank(text, &rank))
        written->rank = (uint8_t)rank;
    else if (((letter >= 'A' && letter <= 'Z') || ct_is_among(letter, "ron")) &&
             ct_scan_char(text, letter))
        written->slot.rank_variable = (uint8_t)(1 + ct_lower(letter) - 'a');
    else if (!ct_scan_char(text, '*') && !scan_rank_macro(text, &written->slot.cards))
        return false;
    scan_suit_part(text, written);
    return true;
}

static bool is_known(card written) {
    return written.rank != NONE && written.suit != NONE;
}

/* Only known cards may have spaces between them: "AA KK" could be one hand or two. */
static void scan_cards(ct_scanner *text, hand *row) {
    for (unsigned first = row->count; row->count < MOST_CARDS; row->count++) {
        ct_scanner ahead = *text;
        if (row->count > first && is_known(row->cards[row->count - 1]))
            ct_skip_spaces(&ahead);
        bool is_spaced = ahead.at != text->at;
        if (!scan_card(&ahead, &row->cards[row->count]) ||
            (is_spaced && !is_known(row->cards[row->count])))
            return;
        *text = ahead;
    }
}

/* ---- Spans ---- */

/* All the ranks rise or fall together. Aces cannot rise, so below them only the others do. */
static ct_status open_span(const ct_scanner *text, hand *row, unsigned first, bool rises) {
    unsigned lowest = CT_ACE, highest = 0, ceiling = CT_ACE, ranked = 0;
    for (card *each = row->cards + first; each < row->cards + row->count; each++) {
        ranked += each->rank != NONE;
        if (rises && each->rank == CT_ACE) {
            ceiling = CT_ACE - 1;
        } else if (each->rank != NONE) {
            each->span = (uint8_t)first;
            lowest = each->rank < lowest ? each->rank : lowest;
            highest = each->rank > highest ? each->rank : highest;
        }
    }
    row->steps[first] = (uint8_t)(!rises ? lowest : lowest <= highest ? ceiling - highest : 0);
    for (card *each = row->cards + first; !rises && each < row->cards + row->count; each++)
        each->rank -= each->rank == NONE ? 0 : lowest;
    return ranked ? CT_OK : ct_refuse(text, "a span needs ranks, as in TT+");
}

static ct_status closed_span(const ct_scanner *text, hand *row, unsigned first, const hand *other) {
    int distance = 0;
    bool alike = other->count == row->count - first;
    for (unsigned i = 0; alike && i < other->count; i++) {
        card *own = &row->cards[first + i], end = other->cards[i];
        alike = own->suit == end.suit && own->slot.cards == end.slot.cards &&
                own->slot.suit_variable == end.slot.suit_variable &&
                own->slot.rank_variable == end.slot.rank_variable &&
                (own->rank == NONE) == (end.rank == NONE);
        if (own->rank == end.rank)
            continue;
        alike &= distance == 0 || distance == own->rank - end.rank;
        distance = own->rank - end.rank;
        own->span = (uint8_t)first;
        own->rank = own->rank < end.rank ? own->rank : end.rank;
    }
    row->steps[first] = (uint8_t)(distance < 0 ? -distance : distance);
    return alike ? CT_OK
                 : ct_refuse(text, "the ends of a span have the same suits, and ranks that stay or "
                                   "move together, as in T987-7654 or AxKx-AxTx");
}

/* Players write "AAxx" for aces and any two cards. */
static bool fill_with_any(hand *row, unsigned size) {
    unsigned ranks = 0;
    while (ranks < row->count && row->cards[ranks].rank != NONE)
        ranks++;
    const unsigned x = 1 + 'x' - 'w';
    if (ranks == 0 || row->count + 1 != size)
        return false;
    for (unsigned i = 0; i < row->count; i++)
        if (row->cards[i].suit != NONE ||
            row->cards[i].slot.suit_variable != (i + 1 < ranks ? 0 : x) ||
            (i >= ranks &&
             (cards_of(row->cards[i]) != CT_EVERY_CARD || row->cards[i].slot.rank_variable)))
            return false;
    row->cards[ranks - 1].slot.suit_variable = 0;
    row->count = ranks;
    return true;
}

static void note_habits(ct_builder *builder, const ct_scanner *text, ct_position start, hand *row) {
    ct_span written = {(const char *)start, (size_t)(text->at - start)};
    if (!memchr(written.text, '*', written.length) && fill_with_any(row, builder->set->size))
        ct_add_note(builder->notes, CT_NOTE_ANY_CARDS, text,
                    "each x is read as any card, where ProPokerTools reads a suit; leave them out "
                    "for any cards, or name a suit with y");
    ct_skip_any(&written, "AKQJTakqjt98765432");
    if ((ct_position)written.text > start &&
        (ct_span_equals(written, "ds") || ct_span_equals(written, "o")))
        ct_add_note(builder->notes, CT_NOTE_SUIT_WORD, text,
                    "in Omaha d and s are suits and o is another rank; write them in capitals for "
                    "that, or $ds for double-suited and AxKy for offsuit");
}

/* Reads cards and any span that they start. */
static ct_status read_run(ct_builder *builder, ct_scanner *text, hand *row, bool is_whole) {
    unsigned first = row->count;
    ct_position start = text->at;
    scan_cards(text, row);
    if (row->count == MOST_CARDS)
        return refuse_size(text);
    if (row->count == first)
        return CT_OK;
    is_whole &= !ct_is_among(peek(text), "[{");
    if (is_whole)
        note_habits(builder, text, start, row);
    if (ct_scan_char(text, '+'))
        return open_span(text, row, first, true);
    if (!ct_scan_dash(text))
        return CT_OK;
    ct_scanner ahead = *text;
    hand other = {0};
    ct_skip_spaces(&ahead);
    scan_cards(&ahead, &other);
    if (other.count == 0)
        return open_span(text, row, first, false);
    *text = ahead;
    if (is_whole && other.count != row->count)
        fill_with_any(&other, builder->set->size);
    return closed_span(text, row, first, &other);
}

/* ---- Brackets ---- */

/* Makes an item of a list, with any span of its own, one of the cards that `choice` may be. */
static ct_status add_choice(const ct_scanner *text, const hand *item, bool is_first, card *choice) {
    card each = item->cards[0];
    if (item->count != 1 || each.slot.rank_variable ||
        (!is_first && each.slot.suit_variable != choice->slot.suit_variable))
        return ct_refuse(
            text, "a list is of single cards with one suit variable at most, as in [A,K,Q-9]");
    choice->slot.suit_variable = each.slot.suit_variable;
    for (unsigned step = 0; step <= item->steps[0]; step++, each.rank++)
        choice->slot.cards |= cards_of(each);
    return CT_OK;
}

/* What follows a "[": a span such as "T9-54]", or a list such as "A,K,5-2]" and perhaps its suit.
 */
static ct_status read_brackets(ct_builder *builder, ct_scanner *text, hand *row) {
    card choice = {.rank = NONE, .suit = NONE, .span = NONE, .is_listed = true};
    for (bool is_first = true, more = true; more; is_first = false) {
        hand item = {0};
        ct_skip_spaces(text);
        ct_status status = read_run(builder, text, &item, false);
        if (status != CT_OK)
            return status;
        more = ct_scan_sign(text, ',');
        if (!more && !ct_scan_sign(text, ']'))
            return ct_refuse(text, "the square bracket is not closed");
        if (is_first && !more && item.count > 1 && item.steps[0] > 0) {
            if (row->count + item.count >= MOST_CARDS)
                return refuse_size(text);
            uint8_t first = (uint8_t)row->count;
            row->steps[first] = item.steps[0];
            for (card *each = item.cards; each < item.cards + item.count; each++) {
                each->span = each->span == NONE ? NONE : first;
                each->is_listed = true;
                row->cards[row->count++] = *each;
            }
            return CT_OK;
        }
        status = add_choice(text, &item, is_first, &choice);
        if (status != CT_OK)
            return status;
    }
    if (!choice.slot.suit_variable)
        scan_suit_part(text, &choice);
    row->cards[row->count++] = choice;
    return row->count < MOST_CARDS ? CT_OK : refuse_size(text);
}

/* In braces, no two cards have the same rank, as if each had a variable of its own. */
static ct_status read_parts(ct_builder *builder, ct_scanner *text, hand *row) {
    bool in_braces = false, had_braces = false;
    for (ct_position before = NULL; before != text->at;) {
        before = text->at;
        unsigned first = row->count;
        if (!had_braces && ct_scan_char(text, '{'))
            in_braces = had_braces = true;
        ct_status status = ct_scan_char(text, '[')
                               ? read_brackets(builder, text, row)
                               : read_run(builder, text, row, first == 0 && !had_braces);
        if (status != CT_OK)
            return status;
        for (unsigned i = first; in_braces && i < row->count; i++)
            row->cards[i].slot.rank_variable +=
                row->cards[i].slot.rank_variable ? 0 : FIRST_NO_PAIR_VARIABLE + i;
        in_braces = in_braces && !ct_scan_char(text, '}');
    }
    return in_braces ? ct_refuse(text, "the brace is not closed") : CT_OK;
}

/* ---- From a hand to patterns ---- */

/* A variable takes no rank or suit that the hand names outside brackets. */
static ct_pattern pattern_at(const hand *row, const uint8_t *steps) {
    ct_pattern pattern = {.count = row->count};
    uint64_t named_ranks = 0, named_suits = 0;
    for (unsigned i = 0; i < row->count; i++) {
        card each = row->cards[i];
        each.rank += each.span == NONE ? 0 : steps[each.span];
        pattern.slots[i] = each.slot;
        pattern.slots[i].cards = cards_of(each);
        named_ranks |= each.rank != NONE && !each.is_listed ? CT_CARDS_OF_RANK(each.rank) : 0;
        named_suits |= each.suit != NONE && !each.is_listed ? CT_CARDS_OF_SUIT(each.suit) : 0;
    }
    for (ct_slot *slot = pattern.slots; slot < pattern.slots + pattern.count; slot++) {
        bool is_variable = slot->rank_variable && slot->rank_variable < FIRST_NO_PAIR_VARIABLE;
        slot->cards &= ~(is_variable ? named_ranks : 0) & ~(slot->suit_variable ? named_suits : 0);
    }
    return pattern;
}

static bool next_steps(const hand *row, uint8_t *steps) {
    for (unsigned span = 0; span < row->count; span++) {
        if (steps[span]++ < row->steps[span])
            return true;
        steps[span] = 0;
    }
    return false;
}

static bool repeats_a_card(const hand *row) {
    uint64_t seen = 0;
    for (const card *each = row->cards; each < row->cards + row->count; each++) {
        uint64_t own = is_known(*each) && each->span == NONE ? cards_of(*each) : 0;
        if (own & seen)
            return true;
        seen |= own;
    }
    return false;
}

ct_status ct_read_hand_text(ct_builder *builder, ct_scanner *text, ct_join join) {
    hand row = {0};
    ct_status status = read_parts(builder, text, &row);
    if (status != CT_OK)
        return status;
    if (row.count == 0)
        return refuse_unknown(text);
    if (row.count > builder->set->size)
        return refuse_size(text);
    if (repeats_a_card(&row))
        return ct_scan_fail(text, CT_ERR_INVALID_HAND, "a repeated card");
    unsigned list = builder->node_count;
    status = ct_add_node(builder, text, (ct_node){.join = join});
    uint8_t steps[MOST_CARDS] = {0};
    for (bool more = true; more && status == CT_OK; more = next_steps(&row, steps)) {
        status = ct_add_node(
            builder, text, (ct_node){.kind = CT_NODE_PATTERN, .pattern = pattern_at(&row, steps)});
        if (status == CT_OK)
            builder->nodes[list].end = builder->node_count;
    }
    return status;
}
