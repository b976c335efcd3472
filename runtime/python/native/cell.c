#include "cell.h"

static bool read_number(ct_deal *row, double number) {
    if (!(number >= 0 && number < DECK_SIZE) || number != (uint8_t)number ||
        row->card_count == DECK_SIZE)
        return false;
    deal_push(row, (uint8_t)number);
    return true;
}

/* Extends the last group. `has_gap` is whether a missing value has come since the last card. */
static bool read_items(ct_deal *row, cell_list *items, bool *has_gap, bool may_nest) {
    for (cell item; cell_next(items, &item);) {
        bool sound = item.kind == CELL_MISSING;
        if (item.kind == CELL_NUMBER)
            sound = !*has_gap && read_number(row, item.number);
        else if (item.kind == CELL_TEXT)
            sound = deal_extend(row, item.text.text, item.text.length, NULL) == CT_OK;
        else if (item.kind == CELL_LIST)
            sound = may_nest && read_items(row, &item.list, has_gap, false);
        if (!sound)
            return false;
        if (item.kind != CELL_LIST)
            *has_gap = item.kind == CELL_MISSING;
    }
    return true;
}

bool cell_read_cards(ct_deal *row, cell *cards) {
    bool has_gap = false;
    switch (cards->kind) {
    case CELL_TEXT:
        return deal_parse(row, cards->text.text, cards->text.length, NULL) == CT_OK;
    case CELL_BYTES:
        return ct_deal_add(row, (const uint8_t *)cards->text.text, cards->text.length, NULL) ==
               CT_OK;
    case CELL_MISSING:
        return ct_deal_add(row, NULL, 0, NULL) == CT_OK;
    case CELL_LIST:
        return ct_deal_add(row, NULL, 0, NULL) == CT_OK &&
               read_items(row, &cards->list, &has_gap, true);
    default:
        return false;
    }
}

bool cell_read_players(ct_deal *row, cell *players) {
    if (players->kind != CELL_LIST)
        return players->kind == CELL_TEXT && cell_read_cards(row, players);
    for (cell player; cell_next(&players->list, &player);)
        if (!cell_read_cards(row, &player))
            return false;
    return true;
}

bool cell_read_whole(ct_deal *row, cell *whole) {
    return (whole->kind == CELL_TEXT || ct_deal_add(row, NULL, 0, NULL) == CT_OK) &&
           cell_read_players(row, whole);
}
