/* Any text gives cards whose names read back alike, or a one-line message that quotes the fault. */
#include <stdlib.h>
#include <string.h>

#include <cardtable.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_message(const char *message) {
    if (!*message)
        abort();
    for (; *message; message++)
        if ((unsigned char)*message < ' ')
            abort();
}

static void check_deal(ct_notation notation, const char *text, size_t size) {
    ct_deal deal = {0};
    ct_error error = {""};
    if (ct_deal_parse_as(notation, &deal, text, size, &error) != CT_OK)
        check_message(error.message);
    for (size_t i = 0; i < deal.card_count; i++)
        if (deal.cards[i] >= 52)
            abort();
}

static void check_cards(ct_notation notation, const char *text, size_t size) {
    uint8_t cards[52], again[52];
    size_t capacity = size % 2 ? 52 : 7, count, count_again;
    ct_error error = {""};
    ct_status status = ct_cards_parse_as(notation, text, size, cards, capacity, &count, &error);
    if (count > capacity)
        abort();
    if (status != CT_OK)
        check_message(error.message);

    char names[2 * 52];
    for (size_t i = 0; i < count; i++)
        memcpy(names + 2 * i, ct_card_name(cards[i]), 2);
    if (ct_cards_parse(names, 2 * count, again, 52, &count_again, NULL) != CT_OK ||
        count_again != count || memcmp(cards, again, count) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (ct_notation notation = CT_RANK_FIRST; ct_notation_name(notation); notation++) {
        check_cards(notation, (const char *)data, size);
        check_deal(notation, (const char *)data, size);
    }
    return 0;
}
