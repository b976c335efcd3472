#include "commands/range/breakdown.h"

#include "base/json.h"
#include "output/draws.h"
#include "output/fields.h"
#include "output/style.h"

/* The made hands and the draws are numbered together here: a draw's bit comes after this many. */
enum { FIRST_DRAW = 32, MOST_KINDS = 64 };

static const char *kind_name(unsigned kind) {
    if (kind >= FIRST_DRAW)
        return ct_draw_name(1U << (kind - FIRST_DRAW));
    return kind == CT_MADE_INVALID ? NULL : ct_made_name(kind);
}

static uint64_t kinds_of(const breakdown *found, size_t combo) {
    return UINT64_C(1) << found->made[combo] | (uint64_t)found->draws[combo] << FIRST_DRAW;
}

static _Noreturn void refuse_kind(ct_span name) {
    ct_buffer names = {0};
    for (unsigned kind = 0; kind < MOST_KINDS; kind++)
        if (kind_name(kind))
            ct_buffer_printf(&names, "%s, ", kind_name(kind));
    usage_error("--only takes %snot '%.*s'", ct_buffer_string(&names), (int)name.length, name.text);
}

static uint64_t read_kinds(const char *list) {
    uint64_t kinds = 0;
    for (const char *at = list;; at++) {
        ct_span name = {at, strcspn(at, ",")};
        unsigned kind = 0;
        while (kind < MOST_KINDS && !spells_name(name, kind_name(kind)))
            kind++;
        if (kind == MOST_KINDS)
            refuse_kind(name);
        kinds |= UINT64_C(1) << kind;
        at += name.length;
        if (*at == '\0')
            return kinds;
    }
}

/* A combo that the board blocks, or the deck lacks, is left as CT_MADE_INVALID. */
static ct_status classify_combos(breakdown *found, const ct_evaluator *evaluator, ct_error *error) {
    uint8_t holes[2 * CT_COMBOS], *hole = holes;
    for (int high = 1; high < DECK_CARDS; high++) {
        for (int low = 0; low < high; low++) {
            *hole++ = (uint8_t)high;
            *hole++ = (uint8_t)low;
        }
    }
    ct_status status = ct_classify(evaluator, found->board.cards, found->board.count, 1, holes, 2,
                                   CT_COMBOS, found->made, found->draws, error);
    return status == CT_ERR_INVALID_HAND ? CT_OK : status;
}

static ct_status keep_kinds(const breakdown *found, ct_range **range, ct_game game, uint64_t kinds,
                            ct_error *error) {
    double weights[CT_COMBOS];
    ct_status status = ct_range_weights(*range, weights, error);
    if (status != CT_OK)
        return status;
    for (size_t combo = 0; combo < CT_COMBOS; combo++)
        if (!(kinds_of(found, combo) & kinds))
            weights[combo] = 0;
    ct_range_free(*range);
    *range = NULL;
    return ct_range_of_weights(game, weights, range, error);
}

bool breakdown_find(breakdown *found, ct_range **range, const arguments *given, const char *board,
                    const char *only) {
    uint64_t kinds = only ? read_kinds(only) : ~(UINT64_C(1) << CT_MADE_INVALID);
    if (!card_list_read(&found->board, given->game, "the board", board))
        return false;
    if (found->board.count == 0)
        usage_error("--board takes 3 to 5 cards, not none");
    ct_evaluator *evaluator = open_evaluator(given);
    if (!evaluator)
        return false;
    ct_error error;
    bool sound = classify_combos(found, evaluator, &error) == CT_OK &&
                 keep_kinds(found, range, given->game, kinds, &error) == CT_OK;
    ct_evaluator_close(evaluator);
    if (!sound)
        report_error("%s", error.message);
    return sound;
}

static size_t combo_number(const uint8_t cards[2]) {
    return cards[0] * (cards[0] - 1U) / 2 + cards[1];
}

static double weight_of_kind(const breakdown *found, const ct_range *range, unsigned kind) {
    double sum = 0;
    for (size_t i = 0; i < ct_range_combo_count(range); i++) {
        uint8_t cards[2];
        double weight = ct_range_combo(range, i, cards);
        sum += kinds_of(found, combo_number(cards)) >> kind & 1 ? weight : 0;
    }
    return sum;
}

static void show_kinds(ct_buffer *out, const breakdown *found, const ct_range *range,
                       const char *title, unsigned first) {
    for (unsigned kind = first; kind < first + FIRST_DRAW; kind++) {
        double weight = kind_name(kind) ? weight_of_kind(found, range, kind) : 0;
        if (weight == 0)
            continue;
        if (title)
            ct_buffer_printf(out, "\n%s%-26s%s%s%8s%9s%s\n", styled(STYLE_BOLD), title,
                             styled(STYLE_RESET), styled(STYLE_DIM), "Weight", "Share",
                             styled(STYLE_RESET));
        title = NULL;
        double share = weight / ct_range_weight(range);
        ct_buffer_printf(out, "  %-24s%8.6g%9s", kind_name(kind), weight, as_percent(share).text);
        show_bar(out, first ? STYLE_CYAN : STYLE_GREEN, share);
        ct_buffer_char(out, '\n');
    }
}

void breakdown_show(ct_buffer *out, const breakdown *found, const ct_range *range) {
    show_label(out, "Board");
    show_cards(out, found->board.cards, found->board.count);
    ct_buffer_char(out, '\n');
    show_kinds(out, found, range, "Made hands", 0);
    show_kinds(out, found, range, "Draws", FIRST_DRAW);
}

void breakdown_write_json(ct_buffer *out, const breakdown *found, const ct_range *range) {
    for (unsigned first = 0; first < MOST_KINDS; first += FIRST_DRAW) {
        ct_json_open(out, first ? "draws" : "made", '{');
        for (unsigned kind = first; kind < first + FIRST_DRAW; kind++)
            if (kind_name(kind))
                ct_json_real(out, kind_name(kind), weight_of_kind(found, range, kind));
        ct_buffer_char(out, '}');
    }
}

void breakdown_write_cells(ct_buffer *out, const breakdown *found, const uint8_t cards[2]) {
    ct_buffer_printf(out, ",%s,", ct_made_name(found->made[combo_number(cards)]));
    buffer_draws(out, FORMAT_CSV, found->draws[combo_number(cards)]);
}
