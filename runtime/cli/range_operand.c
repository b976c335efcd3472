#include "range_operand.h"

#include "input/line.h"
#include "input/source.h"

void check_hole_cards(ct_game game, uint64_t hole_cards) {
    const ct_range_options options = {
        .size = sizeof options, .empty_seat = true, .hole_cards = (size_t)hole_cards};
    ct_range *none;
    ct_error error;
    if (ct_range_parse_with(game, "", 0, &options, &none, &error) != CT_OK)
        usage_error("--hole-cards: %s", error.message);
}

/* Reading stops just past the library's limit, which then refuses the text. */
static bool read_file(ct_buffer *text, const char *path) {
    source input;
    if (!source_open(&input, path))
        return false;
    ct_error error;
    ptrdiff_t size;
    do {
        size = source_read(&input, ct_buffer_reserve(text, SOURCE_BUFFER_SIZE), SOURCE_BUFFER_SIZE,
                           &error);
        text->size += size > 0 ? (size_t)size : 0;
    } while (size > 0 && text->size <= CT_MAX_RANGE_TEXT);
    bool sound = size > 0 || (size == 0 && line_check_encoding(ct_buffer_span(text), &error));
    if (!sound)
        report_error("%s: %s", input.name, error.message);
    source_close(&input);
    return sound;
}

bool range_operand_read(ct_buffer *text, const char *operand) {
    if (operand[0] == '@' && operand[1])
        return read_file(text, operand + 1);
    ct_buffer_text(text, operand);
    return true;
}

bool range_report_notes(const ct_range *range, const char *prefix) {
    const char *note;
    for (size_t i = 0; range && (note = ct_range_note(range, i)); i++)
        if (!report_caution("%s%s", prefix, note))
            return false;
    return true;
}
