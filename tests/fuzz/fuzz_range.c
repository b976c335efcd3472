/* Any text is refused with a message, or gives a sound range that survives being written out. */
#include <cardtable.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(int condition) {
    if (!condition)
        abort();
}

static void check_combos(ct_game game, const ct_range *range) {
    size_t cards_per_combo = ct_range_cards_per_combo(range);
    double total = 0;
    uint64_t previous = 0;
    for (size_t i = 0; i < ct_range_combo_count(range); i++) {
        uint8_t cards[CT_MAX_HOLE_CARDS];
        double weight = ct_range_combo(range, i, cards);
        uint64_t set = 0;
        for (size_t j = 0; j < cards_per_combo; j++) {
            require(cards[j] >= ct_game_lowest_card(game) && cards[j] < (j ? cards[j - 1] : 52));
            set |= UINT64_C(1) << cards[j];
        }
        require(weight > 0 && weight <= 1 && set > previous);
        previous = set;
        total += weight;
    }
    require(total == ct_range_weight(range));
}

static void check_first_combo_reads_back(ct_game game, const ct_range *range) {
    uint8_t cards[CT_MAX_HOLE_CARDS];
    double weight = ct_range_combo(range, 0, cards);
    if (weight == 0 || game == CT_OMAHA)
        return;
    char text[64];
    int length =
        sprintf(text, "%s%s:%.17g", ct_card_name(cards[1]), ct_card_name(cards[0]), weight);
    ct_range *again;
    require(ct_range_parse(game, text, (size_t)length, &again, NULL) == CT_OK);
    require(ct_range_weight(again) == weight);
    ct_range_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (ct_game game = CT_HOLDEM; game <= CT_SHORTDECK; game++) {
        ct_range *range;
        ct_error error = {""};
        if (ct_range_parse(game, (const char *)data, size, &range, &error) != CT_OK) {
            require(!range && error.message[0]);
            continue;
        }
        check_combos(game, range);
        check_first_combo_reads_back(game, range);
        ct_range_free(range);
    }
    return 0;
}
