/* A study for a program: a JSON object with groups in it, or CSV rows of group, name and value. */
#include "base/json.h"
#include "commands/hand/study.h"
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

static void put_slice(const writer *to, const char *name, const char *text, size_t length) {
    put_name(to, name);
    buffer_cell(to->out, to->format, text, length);
}

static void put_text(const writer *to, const char *name, const char *text) {
    put_slice(to, name, text, strlen(text));
}

static void put_cards(const writer *to, const char *name, const uint8_t *cards, size_t count) {
    ct_buffer text = {0};
    buffer_cards(&text, cards, count);
    put_text(to, name, ct_buffer_string(&text));
    ct_buffer_free(&text);
}

static void put_made_hand(const writer *to, const hand_study *study) {
    put_number(to, "rank", study->rank);
    put_text(to, "category", ct_category_name(study->category));
    put_text(to, "description", study->description);
    put_cards(to, "best_five", study->five, 5);
    if (study->game != CT_OMAHA)
        put_number(to, "percentile", study->percentile);
    ct_buffer notes = {0};
    for (size_t i = 0; i + 1 < study->notes.size; i++)
        ct_buffer_char(&notes, study->notes.bytes[i] == '\n' ? ' ' : study->notes.bytes[i]);
    put_text(to, "notes", ct_buffer_string(&notes));
    ct_buffer_free(&notes);
}

static void put_opponents(writer *to, const hand_study *study) {
    enter_group(to, "opponents");
    put_number(to, "holdings", (double)study_holdings(study));
    put_number(to, "beat", (double)study->beating.total);
    put_number(to, "tie", (double)study->tying);
    put_number(to, "lose", (double)study->losing);
    enter_group(to, "nuts");
    put_number(to, "rank", study->nuts.rank);
    put_text(to, "category",
             ct_category_name(ct_rank_category(study->evaluator, study->nuts.rank)));
    put_slice(to, "cards", study->nuts.text, strlen("As Ks Qs Js Ts"));
}

static void put_rivers(writer *to, const hand_study *study) {
    enter_group(to, "by_river");
    for (size_t i = 0; i < CT_ROYAL_FLUSH; i++)
        put_number(to, ct_category_name(study->best_first[i]),
                   (double)study->by_river.of[study->best_first[i]] /
                       (double)study->by_river.total);
}

static void put_outs(writer *to, const hand_study *study, bool shared) {
    enter_group(to, shared ? "shared_outs" : "outs");
    for (size_t i = 0; i < study->out_count; i++)
        if (study->outs[i].shared == shared)
            put_text(to, ct_card_name(study->outs[i].card),
                     ct_category_name(study->outs[i].category));
}

void study_write(ct_buffer *out, const hand_study *study, output_format format) {
    writer to = {out, format, ""};
    ct_buffer_text(out, format == FORMAT_JSON ? "{" : "group,name,value");
    put_text(&to, "game", ct_game_name(study->game));
    put_cards(&to, "cards", study->hole.cards, study->hole.count);
    put_cards(&to, "board", study->board.cards, study->board.count);
    if (study->rank)
        put_made_hand(&to, study);
    if (study->has_equity)
        put_number(&to, "equity", study->equity);
    if (study->board.count > 0)
        put_opponents(&to, study);
    if (study->by_river.total > 0)
        put_rivers(&to, study);
    if (study->by_river.total > 0 && study->board.count > 0) {
        put_outs(&to, study, false);
        put_outs(&to, study, true);
    }
    enter_group(&to, "");
    ct_buffer_text(out, format == FORMAT_JSON ? "}\n" : "\n");
}
