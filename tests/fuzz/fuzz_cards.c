/* Any text gives a message, or cards whose names read back alike and a deal that can be settled. */
#include <math.h>

#include "fuzz.h"

static void check_showdown(ct_game game, ct_deal deal) {
    ct_showdown showdown = {.size = sizeof showdown};
    ct_error error = {""};
    if (!succeeded(ct_deal_settle(kept_evaluator(game), &deal, &showdown, &error), &error))
        return;
    double shares = 0;
    for (unsigned seat = 0; seat + 1 < deal.group_count; seat++) {
        bool is_empty = deal.sizes[seat + 1] == 0;
        require(is_empty == (showdown.ranks[seat] == CT_RANK_INVALID));
        require(!is_empty || showdown.shares[seat] == 0);
        shares += showdown.shares[seat];
    }
    require(showdown.winners && fabs(shares - 1) < 1e-12);
}

static void check_hand(ct_game game, ct_deal deal) {
    const ct_evaluator *evaluator = kept_evaluator(game);
    ct_error error = {""};
    uint16_t rank;
    if (succeeded(ct_deal_rank(evaluator, &deal, &rank, &error), &error))
        require(rank >= 1 && rank <= ct_rank_count(evaluator));
}

static void check_deal(ct_notation notation, const char *text, size_t size) {
    ct_deal deal = {0};
    ct_error error = {""};
    bool parsed = succeeded(ct_deal_parse_as(notation, &deal, text, size, &error), &error);
    for (size_t i = 0; i < deal.card_count; i++)
        require(deal.cards[i] < 52);
    for (ct_game game = CT_HOLDEM; parsed && ct_game_name(game); game++) {
        check_hand(game, deal);
        check_showdown(game, deal);
    }
}

static void check_cards(ct_notation notation, const char *text, size_t size) {
    uint8_t cards[52], again[52];
    size_t capacity = size % 2 ? 52 : 7, count, count_again;
    ct_error error = {""};
    ct_status status = ct_cards_parse_as(notation, text, size, cards, capacity, &count, &error);
    require(count <= capacity);
    succeeded(status, &error);

    char names[2 * 52];
    for (size_t i = 0; i < count; i++)
        memcpy(names + 2 * i, ct_card_name(cards[i]), 2);
    require(ct_cards_parse(names, 2 * count, again, 52, &count_again, NULL) == CT_OK);
    require(count_again == count && memcmp(cards, again, count) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (ct_notation notation = CT_RANK_FIRST; ct_notation_name(notation); notation++) {
        check_cards(notation, (const char *)data, size);
        check_deal(notation, (const char *)data, size);
    }
    return 0;
}
