#include "operands.h"

#include "hints.h"

bool card_list_parse(card_list *list, ct_game game, const char *what, const char *text,
                     size_t length, ct_error *error) {
    ct_error reason;
    ct_status status = ct_cards_parse_as(card_notation(), text, length, list->cards, DECK_CARDS,
                                         &list->count, &reason);
    if (status == CT_ERR_SYNTAX)
        hint_at_notation((ct_span){text, length}, &reason);
    if (status != CT_OK || ct_cards_check(game, list->cards, list->count, &reason) != CT_OK)
        return fail(error, "%s: %s", what, reason.message);
    return true;
}

bool card_list_read(card_list *list, ct_game game, const char *what, const char *text) {
    ct_error error;
    if (card_list_parse(list, game, what, text, text ? strlen(text) : 0, &error))
        return true;
    report_error("%s", error.message);
    return false;
}

ct_buffer operands_joined(const arguments *given) {
    ct_buffer text = {0};
    for (size_t i = 0; i < given->operand_count; i++)
        ct_buffer_printf(&text, "%s%s", i ? " " : "", given->operands[i]);
    return text;
}
