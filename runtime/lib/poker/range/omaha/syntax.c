/* A range is pieces split by commas. A piece is operands joined by ":" and "!", from left to right,
 * and may end in a weight. An operand is a hand, a percentage, a macro or a range in brackets. */
#include "poker/range/omaha/syntax.h"

#include "base/span.h"
#include "error.h"
#include "poker/range/monker.h"
#include "poker/range/omaha/hand_text.h"
#include "poker/range/weight.h"

enum { DEEPEST_NESTING = 32 };

typedef struct reader {
    ct_builder *builder;
    const ct_rules *rules;
    unsigned depth;
} reader;

/* A name comes before any shorter one that it starts with. */
static const struct {
    const char *name, *text;
} MACROS[] = {{"ds", "xxyy"},
              {"ss", "xxyz"},
              {"np", "!RR"},
              {"op", "RRON"},
              {"tp", "RROO"},
              {"nt", "!RRR"},
              {"s", "xx"},
              {"o", "xy"},
              {"0g", "AKQJ-"},
              {"1g", "AKQT-,AKJT-,AQJT-"},
              {"2g", "AKQ9-,AKT9-,AJT9-"}};

static ct_status read_union(reader *self, ct_scanner *text, ct_join join);

static const char *scan_macro(ct_scanner *text) {
    ct_scanner ahead = *text;
    bool has_sign = ct_scan_sign(&ahead, '$');
    for (size_t i = 0; has_sign && i < sizeof MACROS / sizeof *MACROS; i++) {
        if (ct_scan_word(&ahead, MACROS[i].name)) {
            *text = ahead;
            return MACROS[i].text;
        }
    }
    return NULL;
}

static ct_status read_macro(reader *self, const ct_scanner *text, const char *macro, ct_join join) {
    ct_position start = (ct_position)macro;
    ct_scanner inside = {start, start + strlen(macro), start, text->error};
    return read_union(self, &inside, join);
}

static bool scan_percentage(ct_scanner *text, double *percent) {
    ct_scanner ahead = *text;
    ct_number number;
    if (!ct_scan_number(&ahead, ".", &number) || !ct_scan_sign(&ahead, '%'))
        return false;
    *percent = ct_number_value(&number, 0);
    *text = ahead;
    return true;
}

/* What follows "15%", which may be the rest of "15%-30%". */
static ct_status read_strongest(reader *self, ct_scanner *text, double most, ct_join join) {
    double least = 0;
    if (ct_scan_dash(text)) {
        least = most;
        ct_skip_spaces(text);
        if (!scan_percentage(text, &most))
            return ct_refuse(text, "a span of percentages is written as 5%-10%");
    }
    if (least > most || most > 100)
        return ct_refuse(text, "percentages run upwards, from 0 to 100");
    if (ct_scan_word(text, "6h") || self->builder->set->size != CT_ORDER_CARDS)
        return ct_scan_fail(text, CT_ERR_UNSUPPORTED,
                            "a percentage is for four cards, by equity against one random hand");
    if (self->rules->shape.pots > 1)
        ct_add_note(self->builder->notes, CT_NOTE_HIGH_ORDER, text,
                    "the strongest hands go by their equity in Omaha high, with no regard to lows; "
                    "name the hands for another order");
    ct_omaha_order **order = &self->builder->order;
    ct_status status = *order ? CT_OK : ct_omaha_order_load(order);
    if (status != CT_OK)
        return status;
    self->builder->matcher.work += CT_ORDER_CLASSES;
    return ct_add_node(self->builder, text,
                       (ct_node){.kind = CT_NODE_STRONGEST,
                                 .join = join,
                                 .first_class = ct_omaha_order_classes(*order, least),
                                 .end_class = ct_omaha_order_classes(*order, most)});
}

static ct_status add_every_hand(reader *self, const ct_scanner *text, ct_join join) {
    return ct_add_node(self->builder, text, (ct_node){.kind = CT_NODE_PATTERN, .join = join});
}

static ct_status read_operand(reader *self, ct_scanner *text, ct_join join) {
    ct_skip_blanks(text);
    const char *macro = scan_macro(text);
    double percent;
    if (macro)
        return read_macro(self, text, macro, join);
    if (scan_percentage(text, &percent))
        return read_strongest(self, text, percent, join);
    if (ct_scan_word(text, CT_ANY_HAND))
        return add_every_hand(self, text, join);
    if (!ct_scan_char(text, '('))
        return ct_read_hand_text(self->builder, text, join);
    if (++self->depth > DEEPEST_NESTING)
        return ct_scan_fail(text, CT_ERR_ARGUMENT,
                            "too many brackets in brackets: the limit is 32");
    ct_status status = read_union(self, text, join);
    self->depth--;
    ct_skip_blanks(text);
    if (status != CT_OK || ct_scan_char(text, ')'))
        return status;
    return ct_refuse(text, ct_scan_char(text, '@')
                               ? "a weight goes after the brackets, as in (AA,KK)@50"
                               : "the bracket is not closed");
}

/* No rank starts as a fraction does, so ":0.5" is a weight, as in Hold'em. */
static bool at_colon_weight(ct_scanner text) {
    if (!ct_scan_sign(&text, ':'))
        return false;
    ct_skip_blanks(&text);
    double percent;
    if (scan_percentage(&text, &percent))
        return false;
    return ct_scan_char(&text, '0') || ct_scan_char(&text, '.') ||
           (ct_scan_char(&text, '1') && !ct_scan_char(&text, '0'));
}

static bool scan_join(ct_scanner *text, ct_join *join) {
    ct_scanner ahead = *text;
    *join = ct_scan_sign(text, '!') ? CT_BUT_NOT : CT_AND;
    if (*join == CT_BUT_NOT || scan_macro(&ahead))
        return true;
    return !at_colon_weight(*text) && ct_scan_sign(text, ':');
}

static ct_status read_chain(reader *self, ct_scanner *text) {
    unsigned list = self->builder->node_count;
    ct_status status = ct_add_node(self->builder, text, (ct_node){.join = CT_OR});
    ct_skip_blanks(text);
    bool starts_with_not = text->at < text->end && *text->at == '!';
    if (status == CT_OK)
        status =
            starts_with_not ? add_every_hand(self, text, CT_OR) : read_operand(self, text, CT_OR);
    for (ct_join join; status == CT_OK && scan_join(text, &join);) {
        if (join == CT_AND && ct_scan_sign(text, '!'))
            join = CT_BUT_NOT;
        status = read_operand(self, text, join);
    }
    if (status == CT_OK)
        self->builder->nodes[list].end = self->builder->node_count;
    return status;
}

static ct_status read_union(reader *self, ct_scanner *text, ct_join join) {
    unsigned list = self->builder->node_count;
    ct_status status = ct_add_node(self->builder, text, (ct_node){.join = join});
    for (bool more = true; more && status == CT_OK; more = ct_scan_char(text, ',')) {
        status = read_chain(self, text);
        ct_skip_blanks(text);
    }
    if (status == CT_OK)
        self->builder->nodes[list].end = self->builder->node_count;
    return status;
}

/* ---- Pieces ---- */

/* Skips what Hold'em does but braces, which mean something here. */
static void skip_between_pieces(ct_scanner *text) {
    for (size_t length; text->at < text->end && !ct_is_among((char)*text->at, "[](){}") &&
                        (length = ct_separator_length(text->at, text->end));)
        text->at += length;
}

static ct_status check_piece_end(ct_scanner text) {
    ct_position end = text.at;
    ct_skip_spaces(&text);
    if (text.at == text.end || ct_is_among((char)*text.at, ",;\r\n\"'"))
        return CT_OK;
    return ct_refuse(&text, text.at > end
                                ? "put a comma between hands, and no space inside one"
                                : "not a hand or a range such as AsAhKdQd, AA:xxyy, TT+ or AA@50");
}

static ct_status read_pieces(reader *self, ct_scanner *text) {
    skip_between_pieces(text);
    if (text->at == text->end)
        return CT_FAIL(text->error, CT_ERR_SYNTAX, "the range is empty: it names no hand");
    ct_status status = CT_OK;
    for (; status == CT_OK && text->at < text->end; skip_between_pieces(text)) {
        text->piece = text->at;
        double weight = 1;
        status = read_chain(self, text);
        if (status == CT_OK)
            status = ct_read_weight(text, &weight);
        if (status == CT_OK)
            status = check_piece_end(*text);
        if (status == CT_OK)
            status = ct_builder_add_piece(self->builder, weight, text);
    }
    return status;
}

/* The members of a JSON object or a Python dict. */
static ct_status read_members(reader *self, ct_scanner *text) {
    ct_status status = CT_OK;
    for (ct_scanner key; status == CT_OK && ct_skip_to_key(text, &key);) {
        double weight = 1;
        key.piece = key.at;
        status = ct_read_weight(text, &weight);
        if (status == CT_OK)
            status = read_union(self, &key, CT_OR);
        if (status == CT_OK)
            status = key.at == key.end
                         ? ct_builder_add_piece(self->builder, weight, &key)
                         : ct_refuse(&key, "a key is a range with no weight of its own");
    }
    return status != CT_OK || text->at == text->end
               ? status
               : ct_refuse(text, "not a member such as \"AA\": 0.5");
}

/* ---- MonkerSolver's classes ---- */

/* In "AA(2A)" the ranks in brackets share a suit, and every other has a suit of its own. */
static bool scan_class(ct_scanner text, ct_pattern *pattern) {
    *pattern = (ct_pattern){0};
    bool in_group = false;
    for (unsigned suits = 0, rank; text.at < text.end;) {
        if (ct_scan_char(&text, in_group ? ')' : '(')) {
            in_group = !in_group;
            suits += in_group;
            continue;
        }
        suits += !in_group;
        if (suits > CT_SUITS || pattern->count == CT_MAX_HOLE_CARDS || !ct_scan_rank(&text, &rank))
            return false;
        pattern->slots[pattern->count++] = (ct_slot){CT_CARDS_OF_RANK(rank), 0, (uint8_t)suits};
    }
    return !in_group;
}

static ct_status add_class(void *context, ct_scanner *line, double weight) {
    ct_builder *builder = ((reader *)context)->builder;
    ct_node node = {.kind = CT_NODE_PATTERN};
    bool is_class = scan_class(*line, &node.pattern);
    size_t size = is_class ? node.pattern.count : ct_omaha_size_named(*line);
    if (size != builder->set->size)
        return ct_refuse(line, "not a class such as AA(2A) with as many cards as a hand has");
    ct_status status =
        is_class ? ct_add_node(builder, line, node) : ct_read_hand_text(builder, line, CT_OR);
    if (status == CT_OK && !is_class)
        status = check_piece_end(*line);
    return status == CT_OK ? ct_builder_add_piece(builder, weight, line) : status;
}

size_t ct_omaha_size_named(ct_scanner text) {
    ct_scanner line;
    ct_pattern pattern;
    if (ct_monker_first_line(text, &line) && scan_class(line, &pattern))
        return pattern.count;
    ct_skip_separators(&text);
    size_t count = 0;
    for (unsigned rank, suit; ct_scan_rank(&text, &rank); ct_skip_spaces(&text), count++)
        if (!ct_scan_suit(&text, &suit))
            return 0;
    return ct_at_piece_end(&text) || ct_is_among((char)*text.at, "@:") ? count : 0;
}

ct_status ct_omaha_read(ct_scanner *text, const ct_rules *rules, unsigned size, ct_hand_set *set,
                        ct_range_notes *notes) {
    reader self = {.rules = rules};
    ct_status status = ct_builder_open(&self.builder, size, set, notes);
    ct_scanner ahead = *text, first;
    if (status == CT_OK)
        status = ct_monker_first_line(*text, &first) ? ct_monker_read(text, add_class, &self)
                 : ct_skip_to_key(&ahead, &first)    ? read_members(&self, text)
                                                     : read_pieces(&self, text);
    if (status == CT_OK)
        ct_builder_finish(self.builder);
    ct_builder_close(self.builder);
    return status == CT_ERR_MEMORY ? CT_FAIL_PLAINLY(text->error, status) : status;
}
