#include "operands.h"

#include "hints.h"

bool card_list_parse(card_list *list, ct_game game, const char *what, const char *text,
                     size_t length, ct_error *error) {
    ct_error reason;
    ct_deal deal = {0};
    ct_status status = ct_deal_parse_as(card_notation(), &deal, text, length, &reason);
    if (status == CT_OK && deal.group_count > 1)
        return fail(error, "%s: '|' is not a card", what);
    list->count = deal.card_count;
    memcpy(list->cards, deal.cards, list->count);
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

ct_span player_rank_first(ct_game game, ct_span text, char room[2 * DECK_CARDS]) {
    card_list hand;
    if (card_notation() == CT_RANK_FIRST ||
        ct_cards_parse_as(card_notation(), text.text, text.length, hand.cards, DECK_CARDS,
                          &hand.count, NULL) != CT_OK ||
        hand.count < (ct_game_shape_of(game)->community ? 2 : 1))
        return text;
    for (size_t i = 0; i < hand.count; i++)
        memcpy(room + 2 * i, ct_card_name(hand.cards[i]), 2);
    return (ct_span){room, 2 * hand.count};
}

ct_buffer operands_joined(const arguments *given) {
    ct_buffer text = {0};
    for (size_t i = 0; i < given->operand_count; i++)
        ct_buffer_printf(&text, "%s%s", i ? " " : "", given->operands[i]);
    return text;
}
