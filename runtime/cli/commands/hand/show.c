/* A study for a person. */
#include "commands/hand/views.h"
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

static void show_made_hand(ct_buffer *out, const studied_hand *hand) {
    const ct_study *study = &hand->study;
    char description[CT_DESCRIPTION_SIZE];
    ct_rank_describe(hand->evaluator, study->rank, description, sizeof description);
    show_label(out, "Hand");
    show_styled(out, STYLE_BOLD, description);
    ct_buffer_char(out, '\n');
    show_card_line(out, shape_of(hand)->cards_played == 5 ? "Best five" : "In play",
                   study->best_five, playing_count(study->best_five));
    show_label(out, "Rank");
    ct_buffer_printf(out, "%u of %u", study->rank, ct_rank_count(hand->evaluator));
    if (study->percentile >= 0) {
        ct_buffer_printf(out, "; beats %s of all ", as_percent(study->percentile).text);
        if (shape_of(hand)->hole_cards_played)
            ct_buffer_printf(out, "%zu-card hands on %zu-card boards", hand->hole.count,
                             hand->board.count);
        else
            ct_buffer_printf(out, "%zu-card hands", hand->hole.count + hand->board.count);
    }
    ct_buffer_char(out, '\n');
}

static void show_holding(ct_buffer *out, const ct_study *study) {
    show_label(out, "Made");
    ct_buffer_printf(out, "%s\n", ct_made_name(study->made));
    if (study->draws)
        show_label(out, "Draws");
    for (unsigned draws = study->draws; draws; draws &= draws - 1)
        ct_buffer_printf(out, "%s%s", ct_draw_name(draws & -draws),
                         draws & (draws - 1) ? ", " : "\n");
}

static void show_low(ct_buffer *out, const ct_study *study) {
    char description[CT_DESCRIPTION_SIZE];
    ct_low_describe(study->low, description, sizeof description);
    show_label(out, "Low");
    show_styled(out, STYLE_BOLD, description);
    ct_buffer_char(out, '\n');
    if (study->low != CT_NO_LOW)
        show_card_line(out, "Best low", study->best_low, sizeof study->best_low);
}

static void show_nut_low(ct_buffer *out, const ct_study *study) {
    char description[CT_DESCRIPTION_SIZE];
    ct_low_describe(study->nuts_low, description, sizeof description);
    show_label(out, "Nut low");
    if (study->low != CT_NO_LOW && study->low_beat == 0)
        show_styled(out, STYLE_GREEN, "This hand: no low beats it");
    else if (study->nuts_low == CT_NO_LOW)
        ct_buffer_text(out, "Nobody can have a low on this board");
    else
        ct_buffer_printf(out, "%s (%s)", description, study->nuts_low_cards);
    ct_buffer_char(out, '\n');
}

static void show_notes(ct_buffer *out, const ct_study *study) {
    char notes[sizeof study->notes];
    memcpy(notes, study->notes, sizeof notes);
    ct_buffer_char(out, '\n');
    for (const char *note = strtok(notes, "\n"); note; note = strtok(NULL, "\n")) {
        ct_buffer_text(out, "- ");
        show_wrapped(out, note, 2, REPORT_WIDTH);
    }
}

static void show_nuts(ct_buffer *out, const ct_evaluator *evaluator, const ct_study *study) {
    char description[CT_DESCRIPTION_SIZE];
    ct_rank_describe(evaluator, study->nuts_rank, description, sizeof description);
    show_label(out, "The nuts");
    if (study->beat == 0) {
        show_styled(out, STYLE_GREEN, "This hand: nothing beats it");
        ct_buffer_text(out, study->runouts > 0 ? " on the board so far\n" : "\n");
        show_label(out, "Best other");
    }
    ct_buffer_printf(out, "%s (%s)\n", description, study->nuts_cards);
}

static void show_opponents(ct_buffer *out, const ct_study *study) {
    show_heading(out, "Opponents now", study->holdings, "holdings");
    show_count(out, 2, "beat it", study->beat, study->holdings, STYLE_RED);
    for (size_t i = 0; i < study->category_count; i++) {
        if (study->categories[i].beat == 0)
            continue;
        ct_buffer_text(out, styled(STYLE_DIM));
        show_count(out, 4, ct_category_name(study->categories[i].category),
                   study->categories[i].beat, study->holdings, NULL);
        ct_buffer_text(out, styled(STYLE_RESET));
    }
    show_count(out, 2, "tie with it", study->tie, study->holdings, STYLE_YELLOW);
    show_count(out, 2, "lose to it", study->lose, study->holdings, STYLE_GREEN);
    if (study->nuts_low != CT_NO_LOW) {
        show_count(out, 2, "have a better low", study->low_beat, study->holdings, STYLE_RED);
        show_count(out, 2, "have the same low", study->low_tie, study->holdings, STYLE_YELLOW);
    }
}

static void show_runouts(ct_buffer *out, const ct_game_shape *shape, const ct_study *study) {
    show_heading(out, shape->max_board ? "By the river" : "After the draw", study->runouts,
                 shape->community ? "boards" : "deals");
    for (size_t i = 0; i < study->category_count; i++)
        if (study->categories[i].by_river > 0)
            show_count(out, 2, ct_category_name(study->categories[i].category),
                       study->categories[i].by_river, study->runouts, STYLE_CYAN);
    if (shape->pots > 1)
        show_count(out, 2, "with a low", study->low_runouts, study->runouts, STYLE_CYAN);
}

/* Highest first. CT_NO_CATEGORY picks the outs of every category. */
static card_list pick_outs(const uint8_t outs[DECK_CARDS], ct_category category) {
    card_list cards = {0};
    for (uint8_t card = DECK_CARDS; card-- > 0;)
        if (outs[card] && (category == CT_NO_CATEGORY || outs[card] == category))
            cards.cards[cards.count++] = card;
    return cards;
}

static void show_outs(ct_buffer *out, const studied_hand *hand, const char *title,
                      const uint8_t outs[DECK_CARDS]) {
    size_t count = pick_outs(outs, CT_NO_CATEGORY).count;
    size_t unseen = DECK_CARDS - ct_game_lowest_card(ct_evaluator_game(hand->evaluator)) -
                    hand->hole.count - hand->board.count;
    ct_buffer_char(out, '\n');
    show_styled(out, STYLE_BOLD, title);
    ct_buffer_printf(out, " (%zu of %zu, %s)\n", count, unseen,
                     as_percent((double)count / (double)unseen).text);
    for (size_t i = 0; i < hand->study.category_count; i++) {
        ct_category category = hand->study.categories[i].category;
        card_list cards = pick_outs(outs, category);
        for (size_t done = 0; done < cards.count; done += CARDS_PER_LINE) {
            size_t left = cards.count - done;
            ct_buffer_printf(out, "  %-*s", NAME_WIDTH, done ? "" : ct_category_name(category));
            show_cards(out, cards.cards + done, left < CARDS_PER_LINE ? left : CARDS_PER_LINE);
            ct_buffer_char(out, '\n');
        }
    }
}

void study_show(ct_buffer *out, const studied_hand *hand) {
    const ct_study *study = &hand->study;
    show_card_line(out, "Cards", hand->hole.cards, hand->hole.count);
    if (hand->board.count > 0)
        show_card_line(out, "Board", hand->board.cards, hand->board.count);
    if (study->rank) {
        show_made_hand(out, hand);
        if (study->made)
            show_holding(out, study);
        if (shape_of(hand)->pots > 1)
            show_low(out, study);
    } else if (hand->hole.count == 2 && shape_of(hand)->community) {
        size_t cell = grid_cell(hand->hole.cards);
        show_label(out, "Class");
        ct_buffer_printf(out, "%s, %d combos\n", grid_cell_name(cell).text, grid_cell_combos(cell));
    }
    if (study->nuts_rank)
        show_nuts(out, hand->evaluator, study);
    if (study->nuts_rank && shape_of(hand)->pots > 1)
        show_nut_low(out, study);
    if (study->equity >= 0) {
        show_label(out, "Equity");
        ct_buffer_printf(out, "%s against one random hand\n", as_percent(study->equity).text);
    }
    if (study->rank)
        show_notes(out, study);
    if (study->holdings > 0)
        show_opponents(out, study);
    if (study->runouts > 0)
        show_runouts(out, shape_of(hand), study);
    if (study->runouts > 0 && study->rank)
        show_outs(out, hand, "Cards that improve it", study->outs);
    if (pick_outs(study->shared_outs, CT_NO_CATEGORY).count > 0)
        show_outs(out, hand, "Cards that improve it only through the board", study->shared_outs);
}
