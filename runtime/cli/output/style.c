#include "output/style.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

void show_styled(ct_buffer *out, const char *style, const char *text) {
    ct_buffer_printf(out, "%s%s%s", styled(style), text, styled(STYLE_RESET));
}

void show_label(ct_buffer *out, const char *label) {
    ct_buffer_printf(out, "%s%-*s%s", styled(STYLE_DIM), LABEL_WIDTH, label, styled(STYLE_RESET));
}

void show_cards(ct_buffer *out, const uint8_t *cards, size_t count) {
    static const char *const SUIT_STYLES[] = {STYLE_BOLD STYLE_GREEN, STYLE_BOLD STYLE_BLUE,
                                              STYLE_BOLD STYLE_RED, STYLE_BOLD};
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            ct_buffer_char(out, ' ');
        show_styled(out, SUIT_STYLES[cards[i] % 4], ct_card_name(cards[i]));
    }
}

void show_wrapped(ct_buffer *out, const char *text, int indent, int width) {
    for (int column = indent; *text; text += strspn(text, " \n")) {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > width) {
            ct_buffer_printf(out, "\n%*s", indent, "");
            column = indent;
        }
        int gap = column > indent;
        ct_buffer_printf(out, "%*s%.*s", gap, "", length, text);
        column += gap + length;
        text += length;
    }
    ct_buffer_char(out, '\n');
}

void show_bar(ct_buffer *out, const char *style, double share) {
    enum { FULL_WIDTH = 20 };
    int halves = (int)(share * 2 * FULL_WIDTH + 0.5);
    if (!terminal_has_colour() || halves == 0)
        return;
    ct_buffer_printf(out, "  %s", style);
    for (; halves > 0; halves -= 2)
        ct_buffer_text(out, halves > 1 ? "━" : "╸");
    ct_buffer_text(out, STYLE_RESET);
}

number_text grouped(uint64_t value) {
    number_text number = {""};
    char digits[24], *end = number.text;
    int length = snprintf(digits, sizeof digits, "%" PRIu64, value);
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *end++ = ',';
        *end++ = digits[i];
    }
    return number;
}

number_text with_commas(double whole_number) {
    number_text number;
    snprintf(number.text, sizeof number.text, "%.4g", whole_number);
    return whole_number > 0x1p53 ? number : grouped((uint64_t)rint(whole_number));
}

number_text as_percent(double share) {
    const double rounding_noise = 1e-12, half_a_digit = 0.00005;
    if (share > rounding_noise && share < half_a_digit)
        return (number_text){"<0.01%"};
    if (share < 1 - rounding_noise && share >= 1 - half_a_digit)
        return (number_text){">99.99%"};
    number_text number;
    snprintf(number.text, sizeof number.text, "%.2f%%", 100 * share);
    return number;
}
