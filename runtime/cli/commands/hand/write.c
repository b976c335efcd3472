/* A study for a program: a JSON object with groups in it, or CSV rows of group, name and value. */
#include "base/json.h"
#include "commands/hand/views.h"
#include "output/draws.h"
#include "output/record.h"

typedef struct writer {
    ct_buffer *out;
    output_format format;
    const char *group;
} writer;

/* "" is the top level. */
static void enter_group(writer *to, const char *group) {
    if (to->format == FORMAT_JSON && *to->group)
        ct_buffer_char(to->out, '}');
    if (to->format == FORMAT_JSON && *group)
        ct_json_open(to->out, group, '{');
    to->group = group;
}

static void put_name(const writer *to, const char *name) {
    if (to->format == FORMAT_JSON)
        ct_json_key(to->out, name);
    else
        ct_buffer_printf(to->out, "\n%s,%s,", *to->group ? to->group : "hand", name);
}

static void put_number(const writer *to, const char *name, double value) {
    put_name(to, name);
    ct_buffer_real(to->out, value);
}

static void put_text(const writer *to, const char *name, const char *text) {
    put_name(to, name);
    buffer_cell(to->out, to->format, text, strlen(text));
}

static void put_cards(const writer *to, const char *name, const uint8_t *cards, size_t count) {
    ct_buffer text = {0};
    buffer_cards(&text, cards, count);
    put_text(to, name, ct_buffer_string(&text));
    ct_buffer_free(&text);
}

static void put_rank(const writer *to, const ct_evaluator *evaluator, uint16_t rank) {
    put_number(to, "rank", rank);
    put_text(to, "category", ct_category_name(ct_rank_category(evaluator, rank)));
}

static void put_made_hand(const writer *to, const ct_evaluator *evaluator, const ct_study *study) {
    char description[CT_DESCRIPTION_SIZE], notes[sizeof study->notes];
    ct_rank_describe(evaluator, study->rank, description, sizeof description);
    for (size_t i = 0; i < sizeof notes; i++)
        notes[i] = (char)(study->notes[i] == '\n' ? ' ' : study->notes[i]);
    put_rank(to, evaluator, study->rank);
    put_text(to, "description", description);
    put_cards(to, "best_five", study->best_five, playing_count(study->best_five));
    if (study->percentile >= 0)
        put_number(to, "percentile", study->percentile);
    put_text(to, "notes", notes);
    if (study->made) {
        put_text(to, "made", ct_made_name(study->made));
        put_name(to, "draws");
        buffer_draws(to->out, to->format, study->draws);
    }
}

/* With no low, its number is JSON's null or an empty cell, and nothing more is written. */
static bool put_low(const writer *to, uint16_t low) {
    if (low == CT_NO_LOW) {
        put_name(to, "low");
        ct_buffer_text(to->out, to->format == FORMAT_JSON ? "null" : "");
        return false;
    }
    char description[CT_DESCRIPTION_SIZE];
    ct_low_describe(low, description, sizeof description);
    put_number(to, "low", low);
    put_text(to, "low_description", description);
    return true;
}

static void put_opponents(writer *to, const ct_evaluator *evaluator, const ct_study *study,
                          bool is_split) {
    enter_group(to, "opponents");
    put_number(to, "holdings", (double)study->holdings);
    put_number(to, "beat", (double)study->beat);
    put_number(to, "tie", (double)study->tie);
    put_number(to, "lose", (double)study->lose);
    if (is_split) {
        put_number(to, "low_beat", (double)study->low_beat);
        put_number(to, "low_tie", (double)study->low_tie);
    }
    enter_group(to, "nuts");
    put_rank(to, evaluator, study->nuts_rank);
    put_text(to, "cards", study->nuts_cards);
    if (is_split && put_low(to, study->nuts_low))
        put_text(to, "low_cards", study->nuts_low_cards);
}

static void put_runouts(writer *to, const ct_study *study) {
    enter_group(to, "by_river");
    for (size_t i = 0; i < study->category_count; i++)
        put_number(to, ct_category_name(study->categories[i].category),
                   (double)study->categories[i].by_river / (double)study->runouts);
}

static void put_outs(writer *to, const char *group, const uint8_t outs[DECK_CARDS]) {
    enter_group(to, group);
    for (uint8_t card = DECK_CARDS; card-- > 0;)
        if (outs[card])
            put_text(to, ct_card_name(card), ct_category_name(outs[card]));
}

void study_write(ct_buffer *out, const studied_hand *hand, output_format format) {
    const ct_study *study = &hand->study;
    writer to = {out, format, ""};
    ct_buffer_text(out, format == FORMAT_JSON ? "{" : "group,name,value");
    put_text(&to, "game", ct_game_name(ct_evaluator_game(hand->evaluator)));
    put_cards(&to, "cards", hand->hole.cards, hand->hole.count);
    put_cards(&to, "board", hand->board.cards, hand->board.count);
    if (study->rank)
        put_made_hand(&to, hand->evaluator, study);
    bool is_split = shape_of(hand)->pots > 1;
    if (study->rank && is_split && put_low(&to, study->low))
        put_cards(&to, "best_low", study->best_low, sizeof study->best_low);
    if (study->runouts > 0 && is_split)
        put_number(&to, "low_by_river", (double)study->low_runouts / (double)study->runouts);
    if (study->equity >= 0)
        put_number(&to, "equity", study->equity);
    if (study->holdings > 0)
        put_opponents(&to, hand->evaluator, study, is_split);
    if (study->runouts > 0)
        put_runouts(&to, study);
    if (study->runouts > 0 && study->rank) {
        put_outs(&to, "outs", study->outs);
        put_outs(&to, "shared_outs", study->shared_outs);
    }
    enter_group(&to, "");
    ct_buffer_text(out, format == FORMAT_JSON ? "}\n" : "\n");
}
