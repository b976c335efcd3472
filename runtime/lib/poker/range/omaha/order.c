#include "poker/range/omaha/order.h"

#include <stdlib.h>

#include "base/subsets.h"
#include "table/file.h"

ct_status ct_omaha_order_load(ct_omaha_order **order) {
    *order = calloc(1, sizeof **order);
    ct_table_file file;
    ct_status status =
        *order ? ct_table_file_open(CT_OMAHA_ORDER_NAME, NULL, &file) : CT_ERR_MEMORY;
    if (status != CT_OK)
        return status;
    status =
        ct_table_section_read(&file, CT_SECTION_ORDER, (*order)->cards, sizeof(ct_order_section));
    ct_table_file_close(&file);
    return status;
}

/* Each is a renaming of the four suits, in two bits a suit. */
static const uint8_t RENAMINGS[] = {0x1B, 0x1E, 0x27, 0x2D, 0x36, 0x39, 0x4B, 0x4E,
                                    0x63, 0x6C, 0x72, 0x78, 0x87, 0x8D, 0x93, 0x9C,
                                    0xB1, 0xB4, 0xC6, 0xC9, 0xD2, 0xD8, 0xE1, 0xE4};

static void spread_class(ct_omaha_order *order) {
    unsigned place = order->spread++, hands = 0;
    uint8_t ranks[CT_ORDER_CARDS];
    for (unsigned i = 0; i < CT_ORDER_CARDS; i++)
        ranks[i] = order->cards[i][place] / CT_SUITS;
    uint16_t *places = order->places[ct_multiset_of_ranks(ranks, CT_ORDER_CARDS)];
    for (size_t renaming = 0; renaming < sizeof RENAMINGS; renaming++) {
        unsigned suits[CT_ORDER_CARDS];
        for (unsigned i = 0; i < CT_ORDER_CARDS; i++) {
            unsigned suit = RENAMINGS[renaming] >> 2 * (order->cards[i][place] % CT_SUITS) & 3,
                     at = i;
            for (; at > 0 && ranks[at - 1] == ranks[i] && suits[at - 1] > suit; at--)
                suits[at] = suits[at - 1];
            suits[at] = suit;
        }
        uint16_t *entry = &places[suits[0] | suits[1] << 2 | suits[2] << 4 | suits[3] << 6];
        hands += !*entry;
        *entry = (uint16_t)order->spread;
    }
    order->hands_before[order->spread] = order->hands_before[place] + hands;
}

unsigned ct_omaha_order_classes(ct_omaha_order *order, double percent) {
    double wanted = percent * (double)ct_choose(CT_CARDS, CT_ORDER_CARDS) / 100;
    unsigned classes = 0;
    for (; classes < CT_ORDER_CLASSES && order->hands_before[classes] < wanted; classes++)
        if (classes == order->spread)
            spread_class(order);
    return classes;
}

void ct_omaha_order_match(const ct_omaha_order *order, unsigned first, unsigned end,
                          const uint8_t *ranks, ct_suitings *found) {
    const uint16_t *places = order->places[ct_multiset_of_ranks(ranks, CT_ORDER_CARDS)];
    for (unsigned word = 0; word < CT_ORDER_SUITINGS / 64; word++) {
        uint64_t bits = 0;
        for (unsigned bit = 64; bit-- > 0;)
            bits = 2 * bits + (places[64 * word + bit] - first - 1 < end - first);
        found->words[word] = bits;
    }
}
