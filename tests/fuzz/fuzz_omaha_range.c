/* Any text is refused with a message, or gives ascending hands with sound weights. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Six cards are slow under the sanitizers, so few lengths get them. */
    const ct_range_options options = {.size = sizeof options,
                                      .hole_cards = size % 64 == 63   ? 6
                                                    : size % 16 == 15 ? 5
                                                                      : 0};
    size_t named = ct_range_hole_cards(CT_OMAHA, (const char *)data, size);
    require(named == 0 || (named >= 4 && named <= CT_MAX_HOLE_CARDS));
    ct_range *range;
    ct_error error = {""};
    if (ct_range_parse_with(CT_OMAHA, (const char *)data, size, &options, &range, &error) !=
        CT_OK) {
        require(!range && error.message[0]);
        return 0;
    }
    size_t count = ct_range_combo_count(range), width = ct_range_cards_per_combo(range);
    require(ct_range_weight(range) <= (double)count && (ct_range_weight(range) > 0) == (count > 0));
    uint8_t previous[CT_MAX_HOLE_CARDS] = {0}, cards[CT_MAX_HOLE_CARDS];
    for (size_t i = 0; i < count; i += 1 + count / 50) {
        double weight = ct_range_combo(range, i, cards);
        require(weight > 0 && weight <= 1 && memcmp(previous, cards, width) < 0);
        for (size_t j = 0; j < width; j++)
            require(cards[j] < (j ? cards[j - 1] : 52));
        memcpy(previous, cards, width);
    }
    ct_range_free(range);
    return 0;
}
