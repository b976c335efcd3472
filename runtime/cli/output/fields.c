#include "output/fields.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>

#include "input/line.h"
#include "output/draws.h"

static const struct {
    const char *name, *plural, *other_names[3];
    bool is_text;
} FIELDS[FIELD_COUNT] = {
    [FIELD_INPUT] = {"input", .plural = "input"},
    [FIELD_WINNERS] = {"winners", "winners", .other_names = {"winner"}},
    [FIELD_RANK] = {"rank", .plural = "ranks"},
    [FIELD_CATEGORY] = {"category", "categories", .is_text = true},
    [FIELD_BEST_FIVE] = {"best_five", "best_fives", {"best", "best5", "five"}, .is_text = true},
    [FIELD_DESCRIPTION] = {"description", "descriptions", .is_text = true},
    [FIELD_PERCENTILE] = {"percentile", .plural = "percentiles"},
    [FIELD_MADE] = {"made", "made", .other_names = {"made_hand"}},
    [FIELD_DRAWS] = {"draws", "draws", .other_names = {"draw"}},
    [FIELD_SHARES] = {"shares", "shares", .other_names = {"share"}},
    [FIELD_PAYOUTS] = {"payouts", "payouts", .other_names = {"payout"}},
    [FIELD_LOW] = {"low", .plural = "lows"},
    [FIELD_LOW_WINNERS] = {"low_winners", "low_winners", .other_names = {"low_winner"}},
    [FIELD_BEST_LOW] = {"best_low", "best_lows", .is_text = true},
    [FIELD_LOW_DESCRIPTION] = {"low_description", "low_descriptions", .is_text = true},
};

bool spells_name(ct_span text, const char *name) {
    for (size_t at = 0; name && at < text.length; at++) {
        name += *name && strchr(" -_", *name);
        if (!strchr(" -_", text.text[at]) && tolower((uint8_t)text.text[at]) != *name++)
            return false;
    }
    return name && *name == '\0';
}

static field find_field(ct_span text) {
    field id = 0;
    for (; id < FIELD_COUNT; id++) {
        const char *const *others = FIELDS[id].other_names;
        if (spells_name(text, FIELDS[id].name) || spells_name(text, FIELDS[id].plural) ||
            spells_name(text, others[0]) || spells_name(text, others[1]) ||
            spells_name(text, others[2]))
            break;
    }
    return id;
}

static const char *name_of(const field_list *fields, field id) {
    return fields->per_player ? FIELDS[id].plural : FIELDS[id].name;
}

field_list fields_parse(const char *text, const char *offered, bool per_player) {
    field_list fields = {.per_player = per_player};
    for (const char *at = text;; at++) {
        ct_span item = {at, strcspn(at, ",")};
        field id = find_field(item);
        if (id == FIELD_COUNT || !strstr(offered, name_of(&fields, id)))
            usage_error("--fields takes %s, not '%.*s'", offered, (int)item.length, item.text);
        if (fields_include(&fields, id))
            usage_error("--fields names %s twice", name_of(&fields, id));
        size_t used = strlen(fields.csv_header);
        snprintf(fields.csv_header + used, sizeof fields.csv_header - used, "%s%s", used ? "," : "",
                 name_of(&fields, id));
        fields.chosen[fields.count++] = id;
        at += item.length;
        if (*at == '\0')
            return fields;
    }
}

bool fields_include(const field_list *fields, field wanted) {
    for (size_t i = 0; i < fields->count; i++)
        if (fields->chosen[i] == wanted)
            return true;
    return false;
}

void fields_check_game(const field_list *fields, const ct_evaluator *evaluator) {
    ct_game game = ct_evaluator_game(evaluator);
    ct_error error;
    if ((fields_include(fields, FIELD_MADE) || fields_include(fields, FIELD_DRAWS)) &&
        ct_classify(evaluator, NULL, 0, 0, NULL, 0, 0, NULL, NULL, &error) == CT_ERR_UNSUPPORTED)
        usage_error("%s", error.message);
    for (size_t i = 0; i < fields->count; i++)
        if (fields->chosen[i] >= FIELD_LOW && ct_game_shape_of(game)->pots == 1)
            usage_error("the field %s does not apply to %s, whose pot is not split",
                        name_of(fields, fields->chosen[i]), ct_game_name(game));
}

/* Ten decimals tell any two ranks apart. printf would take longer than all the rest of the row. */
static void write_share(ct_buffer *out, double share) {
    const uint64_t scale = 10000000000;
    ct_buffer_fraction(out, (uint64_t)llround(share * (double)scale), scale);
}

static ct_status write_value(field id, const ct_evaluator *evaluator, const ranked_deal *deal,
                             size_t player, const uint8_t *hole, ct_buffer *out) {
    uint16_t rank = deal->ranks[player];
    size_t hole_size = deal->hole_sizes[player];
    ct_status status = CT_OK;
    if (id == FIELD_CATEGORY) {
        ct_buffer_text(out, ct_category_name(ct_rank_category(evaluator, rank)));
    } else if (id == FIELD_DESCRIPTION) {
        char *end = ct_buffer_reserve(out, CT_DESCRIPTION_SIZE);
        out->size += ct_rank_describe(evaluator, rank, end, CT_DESCRIPTION_SIZE);
    } else if (id == FIELD_PERCENTILE) {
        double share = 0;
        status = ct_hand_percentile(evaluator, rank, deal->board_size, hole_size, &share);
        write_share(out, share);
    } else if (id == FIELD_LOW) {
        ct_buffer_integer(out, deal->lows[player]);
    } else if (id == FIELD_LOW_DESCRIPTION) {
        char *end = ct_buffer_reserve(out, CT_DESCRIPTION_SIZE);
        out->size += ct_low_describe(deal->lows[player], end, CT_DESCRIPTION_SIZE);
    } else if (deal->best_five) {
        ct_buffer_text(out, id == FIELD_BEST_LOW ? deal->best_low : deal->best_five);
    } else {
        uint8_t five[5] = {0};
        status = (id == FIELD_BEST_LOW ? ct_best_low : ct_best_five)(
            evaluator, deal->board, deal->board_size, hole, hole_size, five, NULL);
        buffer_cards(out, five, playing_count(five));
    }
    return status;
}

/* A list is a JSON array, or a CSV cell that has commas in it and so needs quotes. */
static inline void write_bracket(input_row *row, char bracket, bool has_commas) {
    if (row->format == FORMAT_JSON && bracket)
        ct_buffer_char(row->out, bracket);
    else if (row->format == FORMAT_CSV && has_commas)
        ct_buffer_char(row->out, '"');
}

static void write_winners(input_row *row, uint32_t winners) {
    bool several = (winners & (winners - 1)) != 0;
    write_bracket(row, '[', several);
    if (!winners && row->format == FORMAT_TEXT)
        ct_buffer_char(row->out, '-');
    for (; winners; winners &= winners - 1) {
        ct_buffer_integer(row->out, (unsigned)__builtin_ctz(winners) + 1U);
        if (winners & (winners - 1))
            ct_buffer_char(row->out, ',');
    }
    write_bracket(row, ']', several);
}

static bool is_empty_seat(const ranked_deal *deal, size_t player) {
    return deal->player_count > 1 && deal->hole_sizes[player] == 0;
}

static void write_no_value(input_row *row) {
    if (row->format == FORMAT_JSON)
        ct_buffer_text(row->out, "null");
}

/* Ranks are in nearly every line, so they skip what only the other fields need. */
static void write_ranks(input_row *row, bool as_list, const ranked_deal *deal) {
    write_bracket(row, as_list ? '[' : '\0', as_list);
    for (size_t player = 0; player < deal->player_count; player++) {
        if (is_empty_seat(deal, player))
            write_no_value(row);
        else
            ct_buffer_integer(row->out, deal->ranks[player]);
        ct_buffer_char(row->out, ',');
    }
    row->out->size--;
    write_bracket(row, as_list ? ']' : '\0', as_list);
}

static bool lacks_low(field id, const ranked_deal *deal, size_t player) {
    return id >= FIELD_LOW && deal->lows[player] == CT_NO_LOW;
}

static ct_status write_players(field id, bool as_list, const ct_evaluator *evaluator,
                               const ranked_deal *deal, input_row *row) {
    bool is_description = id == FIELD_DESCRIPTION || id == FIELD_LOW_DESCRIPTION;
    bool is_json = row->format == FORMAT_JSON;
    bool has_commas = as_list || (is_description && !lacks_low(id, deal, 0));
    bool in_quotes = is_json && FIELDS[id].is_text;
    ct_status status = CT_OK;
    const uint8_t *hole = deal->holes;
    write_bracket(row, as_list ? '[' : '\0', has_commas);
    for (size_t player = 0; player < deal->player_count && status == CT_OK; player++) {
        if (player > 0)
            ct_buffer_char(row->out, is_description && !is_json ? ';' : ',');
        hole += player > 0 ? deal->hole_sizes[player - 1] : 0;
        if (is_empty_seat(deal, player) || lacks_low(id, deal, player)) {
            write_no_value(row);
            if (lacks_low(id, deal, player) && row->format == FORMAT_TEXT)
                ct_buffer_char(row->out, '-');
            continue;
        }
        if (in_quotes)
            ct_buffer_char(row->out, '"');
        status = write_value(id, evaluator, deal, player, hole, row->out);
        if (in_quotes)
            ct_buffer_char(row->out, '"');
    }
    write_bracket(row, as_list ? ']' : '\0', has_commas);
    return status;
}

static void write_amounts(input_row *row, const double *amounts, size_t count) {
    write_bracket(row, '[', true);
    for (size_t seat = 0; seat < count; seat++) {
        if (seat > 0)
            ct_buffer_char(row->out, ',');
        ct_buffer_real(row->out, amounts[seat]);
    }
    write_bracket(row, ']', true);
}

static void write_shares(input_row *row, const ranked_deal *deal) {
    double shares[CT_SHOWDOWN_MAX_PLAYERS] = {0};
    ct_payouts(deal->ranks, deal->lows, NULL, deal->player_count, shares, NULL);
    write_amounts(row, shares, deal->player_count);
}

static ct_status write_holding(field id, const ct_evaluator *evaluator, const ranked_deal *deal,
                               input_row *row, ct_error *error) {
    uint8_t made, draws;
    ct_status status = ct_classify(evaluator, deal->board, deal->board_size, 1, deal->holes,
                                   deal->hole_sizes[0], 1, &made, &draws, error);
    if (status == CT_OK && id == FIELD_MADE)
        buffer_cell(row->out, row->format, ct_made_name(made), strlen(ct_made_name(made)));
    else if (status == CT_OK)
        buffer_draws(row->out, row->format, draws);
    return status;
}

bool fields_write(const field_list *fields, const ct_evaluator *evaluator, const ranked_deal *deal,
                  input_row *row) {
    size_t start = row->out->size;
    bool is_invalid = deal->ranks[0] == CT_RANK_INVALID && !is_empty_seat(deal, 0);
    ct_status status = is_invalid ? CT_ERR_INVALID_HAND : CT_OK;
    ct_error reason;
    reason.message[0] = '\0';
    record_begin(row);
    for (size_t i = 0; i < fields->count && status == CT_OK; i++) {
        field id = fields->chosen[i];
        record_field(row, name_of(fields, id));
        if (id == FIELD_INPUT)
            buffer_cell(row->out, row->format, row->text, row->length);
        else if (id == FIELD_WINNERS)
            write_winners(row, deal->winners);
        else if (id == FIELD_RANK)
            write_ranks(row, fields->per_player, deal);
        else if (id == FIELD_LOW_WINNERS)
            write_winners(row, deal->low_winners);
        else if (id == FIELD_MADE || id == FIELD_DRAWS)
            status = write_holding(id, evaluator, deal, row, &reason);
        else if (id == FIELD_SHARES)
            write_shares(row, deal);
        else if (id == FIELD_PAYOUTS)
            write_amounts(row, deal->payouts, deal->player_count);
        else
            status = write_players(id, fields->per_player, evaluator, deal, row);
    }
    /* Readers of CSV skip a blank line, and the rows would no longer match the input's. */
    if (row->format == FORMAT_CSV && row->out->size == start)
        ct_buffer_text(row->out, "\"\"");
    record_end(row);
    if (status == CT_OK)
        return true;
    row->out->size = start;
    return fail(&row->error, "%s", reason.message[0] ? reason.message : ct_status_message(status));
}
