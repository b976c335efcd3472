#include "hints.h"

#include "base/csv.h"

static size_t cards_in(ct_notation notation, ct_span text) {
    ct_deal deal = {0};
    bool sound = ct_deal_parse_as(notation, &deal, text.text, text.length, NULL) == CT_OK;
    return sound ? deal.card_count : 0;
}

/* The UCI data set ends each row with the class of its hand. */
static size_t uci_cards_before_class(ct_span text) {
    while (text.length > 0 && ct_is_digit(text.text[text.length - 1]))
        text.length--;
    return cards_in(CT_UCI_PAIRS, text);
}

bool hint_at_notation(ct_span text, ct_error *error) {
    ct_buffer hint = {0};
    for (ct_notation other = 0; ct_notation_name(other); other++)
        if (other != card_notation() && cards_in(other, text) >= 2)
            ct_buffer_printf(&hint, "%s --cards %s", hint.size ? " or" : "; try",
                             ct_notation_name(other));
    size_t uci_cards = hint.size ? 0 : uci_cards_before_class(text);
    if (uci_cards >= 2 && cards_in(CT_UCI_PAIRS, text) == 0)
        ct_buffer_printf(&hint, "; try --cards uci --columns 1-%zu", 2 * uci_cards);
    ct_error reason = *error;
    fail(error, "%s%s", reason.message, ct_buffer_string(&hint));
    ct_buffer_free(&hint);
    return false;
}

/* Finds the numbers of the cells that end each hand. */
static bool find_hand_ends(ct_span row, char delimiter, size_t size, size_t ends[2]) {
    ct_csv_cursor cursor = {.rest = row, .delimiter = delimiter};
    size_t found = 0, number = 0;
    for (ct_span cell; found < 2 && ct_csv_next(&cursor, &cell);) {
        ct_span so_far = {row.text, (size_t)(cell.text - row.text) + cell.length};
        number++;
        if (cards_in(card_notation(), so_far) == (found + 1) * size)
            ends[found++] = number;
    }
    return found == 2;
}

static void write_run(ct_buffer *out, size_t first, size_t last) {
    ct_buffer_printf(out, first == last ? "%zu" : "%zu-%zu", first, last);
}

void hint_at_two_hands(ct_span row, ct_deal_form form, size_t size, ct_error *error) {
    enum { LONGEST_ROW = 512 };
    size_t ends[2];
    const char *delimiter = row.length <= LONGEST_ROW ? CT_CSV_DELIMITERS " " : "";
    while (*delimiter && !find_hand_ends(row, *delimiter, size, ends))
        delimiter++;
    if (!*delimiter)
        return;
    ct_buffer text = ct_buffer_on(error->message, sizeof error->message);
    ct_buffer_text(&text,
                   form == CT_DEAL_SHOWDOWN
                       ? "a showdown needs at least 2 players; for two hands and no board, use"
                       : "a row holds one hand; to compare these two, use showdown");
    ct_buffer_text(&text, " --columns '|");
    write_run(&text, 1, ends[0]);
    ct_buffer_char(&text, '|');
    write_run(&text, ends[0] + 1, ends[1]);
    ct_buffer_char(&text, '\'');
    ct_buffer_string(&text);
}
