/* Any text is refused with a message, or gives a sound range that survives being written out. */
#include "fuzz.h"

static void check_combos(ct_game game, const ct_range *range) {
    size_t cards_per_combo = ct_range_cards_per_combo(range);
    double total = 0;
    uint64_t previous = 0;
    for (size_t i = 0; i < ct_range_combo_count(range); i++) {
        uint8_t cards[CT_MAX_KNOWN_CARDS];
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

static void check_reads_back(ct_game game, const ct_range *range) {
    static char text[CT_COMBOS * 32];
    static double weights[CT_COMBOS], again[CT_COMBOS];
    size_t length;
    if (ct_range_weights(range, weights, NULL) != CT_OK)
        return;
    ct_range *read;
    require(ct_range_write(range, text, sizeof text, &length, NULL) == CT_OK &&
            length < sizeof text);
    require(ct_range_parse(game, text, length, &read, NULL) == CT_OK && !ct_range_note(read, 0));
    require(ct_range_weights(read, again, NULL) == CT_OK);
    for (size_t combo = 0; combo < CT_COMBOS; combo++)
        require(again[combo] == weights[combo]);
    ct_range_free(read);
}

/* The text also serves as the picture's name, which must stay text. */
static void check_picture(const ct_range *range, const uint8_t *data, size_t size) {
    static char svg[1 << 17];
    char name[256] = "";
    memcpy(name, data, size < sizeof name ? size : sizeof name - 1);
    require(ct_range_svg(range, name, svg, sizeof svg) == strlen(svg) && !strstr(svg, "<script"));
}

/* Omaha has a target of its own. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const ct_game GAMES[] = {CT_HOLDEM, CT_SHORTDECK, CT_STUD, CT_BADUGI};
    const ct_range_options options = {.size = sizeof options, .empty_seat = size % 2};
    for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++) {
        ct_range *range;
        ct_error error = {""};
        ct_status status =
            ct_range_parse_with(GAMES[i], (const char *)data, size, &options, &range, &error);
        require(succeeded(status, &error) ? range || options.empty_seat : !range);
        if (!range)
            continue;
        check_combos(GAMES[i], range);
        check_reads_back(GAMES[i], range);
        if (GAMES[i] == CT_HOLDEM)
            check_picture(range, data, size);
        ct_range_free(range);
    }
    return 0;
}
