/* The settings of a game, each from text and back to text. */
#include "formats.h"

enum { MAX_SETTING_BYTES = 1 << 20 };

static ct_status read_strategy(ct_blackjack *game, ct_span whole, ct_sheet *sheet) {
    if (ct_is_word(whole, "best"))
        return ct_blackjack_set_best(game, NULL, sheet->error);
    if (ct_is_word(whole, "composition"))
        return CT_FAIL(sheet->error, CT_ERR_UNSUPPORTED,
                       "play by composition is no chart, and has only exact values");
    game->chart_source = CT_CHART_GIVEN;
    game->chart_note = (ct_error){""};
    if (!ct_is_word(whole, "basic"))
        return ct_chart_read(sheet, &game->rules, &game->chart, &game->chart_note);
    ct_basic_chart(&game->rules, &game->chart);
    return CT_OK;
}

static ct_status read_setting(ct_blackjack *game, ct_blackjack_setting setting, ct_sheet *sheet) {
    ct_span whole = ct_trim(sheet->rest);
    switch (setting) {
    case CT_BLACKJACK_STRATEGY:
        return read_strategy(game, whole, sheet);
    case CT_BLACKJACK_COUNT:
        return ct_tags_read(whole, &game->tags, sheet->error);
    case CT_BLACKJACK_RAMP:
        game->ramped = true;
        return ct_ramp_read(whole, ct_count_limit(game), &game->ramp, sheet->error);
    case CT_BLACKJACK_INDICES:
        if (!ct_is_word(whole, CT_HI_LO))
            return ct_indices_read(sheet, &game->indices);
        ct_hi_lo_indices(&game->rules, &game->indices);
        return CT_OK;
    default:
        return CT_FAIL(sheet->error, CT_ERR_ARGUMENT, "there is no such setting");
    }
}

ct_status ct_blackjack_set(ct_blackjack *game, ct_blackjack_setting setting, const char *text,
                           size_t length, size_t *error_line, ct_error *error) {
    if (error_line)
        *error_line = 0;
    if (length > MAX_SETTING_BYTES)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the text is longer than the limit of 1 MiB");
    if (length && memchr(text, 0, length))
        return CT_FAIL(error, CT_ERR_SYNTAX, "the text is not UTF-8: save it as CSV in UTF-8");

    ct_blackjack changed = *game;
    if (setting != CT_BLACKJACK_STRATEGY && !game->counting) {
        changed.counting = true;
        ct_tags_read(ct_span_of(CT_HI_LO), &changed.tags, NULL);
    }
    ct_sheet sheet = {.rest = {length ? text : "", length}, .error = error};
    ct_status status = read_setting(&changed, setting, &sheet);
    if (status == CT_OK)
        *game = changed;
    else if (error_line)
        *error_line = sheet.line;
    return status;
}

size_t ct_blackjack_get(const ct_blackjack *game, ct_blackjack_setting setting, char *text,
                        size_t capacity) {
    ct_buffer out = ct_buffer_on(text, capacity);
    if (setting == CT_BLACKJACK_STRATEGY)
        ct_chart_write(&out, &game->chart);
    else if (setting == CT_BLACKJACK_COUNT && game->counting)
        ct_tags_write(&out, &game->tags);
    else if (setting == CT_BLACKJACK_RAMP && game->ramped)
        ct_ramp_write(&out, &game->ramp);
    else if (setting == CT_BLACKJACK_INDICES && game->indices.count)
        ct_indices_write(&out, &game->indices);
    ct_buffer_string(&out);
    return out.size;
}

const char *ct_blackjack_setting_name(const ct_blackjack *game, ct_blackjack_setting setting) {
    if (setting == CT_BLACKJACK_STRATEGY) {
        if (game->chart_source == CT_CHART_BEST)
            return "best";
        ct_chart basic;
        ct_basic_chart(&game->rules, &basic);
        return memcmp(&basic, &game->chart, sizeof basic) == 0 ? "basic" : NULL;
    }
    if (setting == CT_BLACKJACK_INDICES) {
        ct_indices usual;
        ct_hi_lo_indices(&game->rules, &usual);
        return memcmp(&usual, &game->indices, sizeof usual) == 0 ? CT_HI_LO : NULL;
    }
    return setting == CT_BLACKJACK_COUNT && game->counting ? ct_tags_name(&game->tags) : NULL;
}
