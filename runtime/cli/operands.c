#include "operands.h"

bool card_list_parse(card_list *list, ct_game game, const char *what, const char *text,
                     size_t length, ct_error *error) {
    ct_error reason;
    if (ct_cards_parse(text, length, list->cards, DECK_CARDS, &list->count, &reason) != CT_OK ||
        ct_cards_check(game, list->cards, list->count, &reason) != CT_OK)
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

uint64_t card_set(const uint8_t *cards, size_t count) {
    uint64_t set = 0;
    for (size_t i = 0; i < count; i++)
        set |= UINT64_C(1) << cards[i];
    return set;
}

card_list cards_left(ct_game game, uint64_t taken) {
    card_list left = {0};
    for (unsigned card = ct_game_lowest_card(game); card < DECK_CARDS; card++)
        if (!(taken >> card & 1))
            left.cards[left.count++] = (uint8_t)card;
    return left;
}

ct_buffer operands_joined(const arguments *given) {
    ct_buffer text = {0};
    for (size_t i = 0; i < given->operand_count; i++)
        ct_buffer_printf(&text, "%s%s", i ? " " : "", given->operands[i]);
    return text;
}
