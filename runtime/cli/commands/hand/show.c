/* A study for a person. */
#include "commands/hand/study.h"
#include "output/grid.h"
#include "output/style.h"

enum { NAME_WIDTH = 17, CARDS_PER_LINE = 12 };

static void show_card_line(ct_buffer *out, const char *label, const uint8_t *cards, size_t count) {
    show_label(out, label);
    show_cards(out, cards, count);
    ct_buffer_char(out, '\n');
}

static void show_heading(ct_buffer *out, const char *title, uint64_t count, const char *unit) {
    ct_buffer_char(out, '\n');
    show_styled(out, STYLE_BOLD, title);
    ct_buffer_printf(out, " (%s %s)\n", with_commas((double)count).text, unit);
}

static void show_count(ct_buffer *out, int indent, const char *name, uint64_t count, uint64_t total,
                       const char *style) {
    double share = (double)count / (double)total;
    ct_buffer_printf(out, "%*s%-*s%10s%9s", indent, "", NAME_WIDTH + 4 - indent, name,
                     with_commas((double)count).text, as_percent(share).text);
    if (style)
        show_bar(out, style, share);
    ct_buffer_char(out, '\n');
}

static void show_made_hand(ct_buffer *out, const hand_study *study) {
    show_label(out, "Hand");
    show_styled(out, STYLE_BOLD, study->description);
    ct_buffer_char(out, '\n');
    show_card_line(out, "Best five", study->five, 5);
    show_label(out, "Rank");
    ct_buffer_printf(out, "%u of %u", study->rank, ct_rank_count(study->evaluator));
    if (study->game != CT_OMAHA)
        ct_buffer_printf(out, "; beats %s of all %zu-card hands",
                         as_percent(study->percentile).text,
                         study->hole.count + study->board.count);
    ct_buffer_char(out, '\n');
}

static void show_notes(ct_buffer *out, const hand_study *study) {
    ct_buffer notes = {0};
    ct_buffer_add(&notes, study->notes.bytes, study->notes.size);
    char *rest = ct_buffer_string(&notes);
    ct_buffer_char(out, '\n');
    for (char *line; *(line = strsep(&rest, "\n"));) {
        ct_buffer_text(out, "- ");
        show_wrapped(out, line, 2, REPORT_WIDTH);
    }
    ct_buffer_free(&notes);
}

static void show_nuts(ct_buffer *out, const hand_study *study) {
    char description[CT_DESCRIPTION_SIZE];
    ct_rank_describe(study->evaluator, study->nuts.rank, description, sizeof description);
    show_label(out, "The nuts");
    if (study->beating.total == 0) {
        show_styled(out, STYLE_GREEN, "This hand: nothing beats it");
        ct_buffer_text(out, study->board.count < FULL_BOARD ? " on the board so far\n" : "\n");
        show_label(out, "Best other");
    }
    ct_buffer_printf(out, "%s (%.14s)\n", description, study->nuts.text);
}

static void show_opponents(ct_buffer *out, const hand_study *study) {
    uint64_t total = study_holdings(study);
    show_heading(out, "Opponents now", total, "holdings");
    show_count(out, 2, "beat it", study->beating.total, total, STYLE_RED);
    for (size_t i = 0; i < CT_ROYAL_FLUSH; i++) {
        ct_category category = study->best_first[i];
        if (study->beating.of[category] == 0)
            continue;
        ct_buffer_text(out, styled(STYLE_DIM));
        show_count(out, 4, ct_category_name(category), study->beating.of[category], total, NULL);
        ct_buffer_text(out, styled(STYLE_RESET));
    }
    show_count(out, 2, "tie with it", study->tying, total, STYLE_YELLOW);
    show_count(out, 2, "lose to it", study->losing, total, STYLE_GREEN);
}

static void show_rivers(ct_buffer *out, const hand_study *study) {
    show_heading(out, "By the river", study->by_river.total, "boards");
    for (size_t i = 0; i < CT_ROYAL_FLUSH; i++) {
        ct_category category = study->best_first[i];
        if (study->by_river.of[category] > 0)
            show_count(out, 2, ct_category_name(category), study->by_river.of[category],
                       study->by_river.total, STYLE_CYAN);
    }
}

/* CT_NO_CATEGORY picks the outs of every category. */
static card_list pick_outs(const hand_study *study, bool shared, ct_category category) {
    card_list cards = {0};
    for (const out_card *next = study->outs; next < study->outs + study->out_count; next++)
        if (next->shared == shared && (category == CT_NO_CATEGORY || next->category == category))
            cards.cards[cards.count++] = next->card;
    return cards;
}

static void show_outs(ct_buffer *out, const hand_study *study, bool shared) {
    size_t count = pick_outs(study, shared, CT_NO_CATEGORY).count;
    if (shared && count == 0)
        return;
    ct_buffer_char(out, '\n');
    show_styled(out, STYLE_BOLD,
                shared ? "Cards that improve it only through the board" : "Cards that improve it");
    ct_buffer_printf(out, " (%zu of %zu, %s)\n", count, study->unseen.count,
                     as_percent((double)count / (double)study->unseen.count).text);
    for (size_t i = 0; i < CT_ROYAL_FLUSH; i++) {
        card_list cards = pick_outs(study, shared, study->best_first[i]);
        for (size_t done = 0; done < cards.count; done += CARDS_PER_LINE) {
            size_t left = cards.count - done;
            ct_buffer_printf(out, "  %-*s", NAME_WIDTH,
                             done ? "" : ct_category_name(study->best_first[i]));
            show_cards(out, cards.cards + done, left < CARDS_PER_LINE ? left : CARDS_PER_LINE);
            ct_buffer_char(out, '\n');
        }
    }
}

void study_show(ct_buffer *out, const hand_study *study) {
    show_card_line(out, "Cards", study->hole.cards, study->hole.count);
    if (study->board.count > 0)
        show_card_line(out, "Board", study->board.cards, study->board.count);
    if (study->rank) {
        show_made_hand(out, study);
    } else if (study->hole.count == 2) {
        size_t cell = grid_cell(study->hole.cards);
        show_label(out, "Class");
        ct_buffer_printf(out, "%s, %d combos\n", grid_cell_name(cell).text, grid_cell_combos(cell));
    }
    if (study->board.count > 0)
        show_nuts(out, study);
    if (study->has_equity) {
        show_label(out, "Equity");
        ct_buffer_printf(out, "%s against one random hand\n", as_percent(study->equity).text);
    }
    if (study->rank)
        show_notes(out, study);
    if (study->board.count > 0)
        show_opponents(out, study);
    if (study->by_river.total > 0)
        show_rivers(out, study);
    if (study->by_river.total > 0 && study->board.count > 0) {
        show_outs(out, study, false);
        show_outs(out, study, true);
    }
}
