#include "client.h"

static void parse(const char *text, uint8_t *cards, size_t count) {
    size_t found;
    EXPECT_OK(ct_cards_parse(TEXT(text), cards, count, &found, NULL));
    EXPECT(found == count);
}

static void check_names(void) {
    EXPECT(strlen(ct_version()) >= strlen("1.0.0"));
    EXPECT(ct_cpu_count() >= 1);
    for (int status = CT_ERR_ARGUMENT; status <= CT_ERR_TABLE_GAME; status++)
        EXPECT(!same_text(ct_status_message((ct_status)status),
                          ct_status_message((ct_status)(status - 1))));
    const char *categories[] = {"invalid",         "high card",      "pair",       "two pair",
                                "three of a kind", "straight",       "flush",      "full house",
                                "four of a kind",  "straight flush", "royal flush"};
    for (int category = CT_NO_CATEGORY; category <= CT_ROYAL_FLUSH; category++)
        EXPECT_TEXT(ct_category_name((ct_category)category), categories[category]);
    EXPECT_TEXT(ct_card_name(0), "2c");
    EXPECT_TEXT(ct_card_name(51), "As");
    EXPECT_TEXT(ct_card_name(52), "??");
    pass("names");
}

static void check_cards(void) {
    uint8_t cards[3];
    size_t count;
    ct_error error;
    parse("[As, 10h 2c]", cards, 3);
    EXPECT(cards[0] == 51 && cards[1] == 34 && cards[2] == 0);
    EXPECT(ct_cards_parse(TEXT("As Kx"), cards, 3, &count, &error) == CT_ERR_SYNTAX);
    EXPECT(strstr(error.message, "Kx"));
    EXPECT(ct_cards_parse(TEXT("As As"), cards, 3, &count, NULL) == CT_ERR_INVALID_HAND);
    EXPECT(ct_cards_parse(TEXT("As Ks"), cards, 1, &count, NULL) == CT_ERR_ARGUMENT);
    pass("cards");
}

static void check_games(void) {
    const struct {
        ct_game game;
        const char *name, *table;
        uint8_t lowest_card;
        uint16_t rank_count, straight;
    } games[] = {
        {CT_HOLDEM, "holdem", FROZEN "v1/holdem.ctt", 0, 7462, 1604},
        {CT_OMAHA, "omaha", FROZEN "v1/omaha.ctt", 0, 7462, 1604},
        {CT_SHORTDECK, "shortdeck", FROZEN "v1/shortdeck.ctt", 16, 1404, 275},
        {CT_SHORTDECK_TRIPS, "shortdeck-trips", FROZEN "v1/shortdeck-trips.ctt", 16, 1404, 527},
    };
    uint8_t board[3], hole[4];
    parse("Tc 9d 8h", board, 3);
    parse("7s 6s Ac Ad", hole, 4);
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        ct_evaluator *evaluator;
        uint16_t rank;
        EXPECT_TEXT(ct_game_name(games[i].game), games[i].name);
        EXPECT(ct_game_lowest_card(games[i].game) == games[i].lowest_card);
        EXPECT_OK(ct_evaluator_open(games[i].game, games[i].table, &evaluator));
        EXPECT(ct_evaluator_game(evaluator) == games[i].game);
        EXPECT(ct_rank_count(evaluator) == games[i].rank_count);
        EXPECT_OK(ct_rank_holes(evaluator, board, 3, hole, 4, 1, &rank));
        EXPECT(rank == games[i].straight);
        EXPECT(ct_rank_category(evaluator, rank) == CT_STRAIGHT);
        ct_evaluator_close(evaluator);
    }
    pass("games");
}

static void check_tables(void) {
    ct_evaluator *evaluator;
    EXPECT(ct_evaluator_open(CT_HOLDEM, FROZEN "missing.ctt", &evaluator) == CT_ERR_IO);
    EXPECT(ct_evaluator_open(CT_HOLDEM, FROZEN "1.0.0/symbols.txt", &evaluator) ==
           CT_ERR_NOT_A_TABLE);
    EXPECT(ct_evaluator_open(CT_SHORTDECK, FROZEN "1.0.0/inputs/cut-short.ctt", &evaluator) ==
           CT_ERR_TABLE_TRUNCATED);
    EXPECT(ct_evaluator_open(CT_HOLDEM, FROZEN "v1/shortdeck.ctt", &evaluator) ==
           CT_ERR_TABLE_GAME);
    EXPECT(evaluator == NULL);
    ct_evaluator_close(NULL);

    ct_table_info info = {.size = sizeof info};
    EXPECT_OK(ct_table_inspect(CT_OMAHA, FROZEN "v1/holdem.ctt", &info));
    EXPECT_TEXT(info.name, "holdem");
    EXPECT(info.format_version == 1 && info.file_bytes == 177892 && info.section_count == 6);
    EXPECT_TEXT(info.sections[5].name, "digits");
    EXPECT(info.sections[5].stored_bytes == 259 && info.sections[5].loaded_bytes == 368);
    EXPECT(info.sections[5].checksum == 4169136017U);
    pass("tables");
}

static void check_ranking(const ct_evaluator *holdem, const ct_evaluator *omaha) {
    uint8_t cards[15];
    uint16_t ranks[3];
    parse("AsKsQsJsTs 7c5d4h3h2c AcAdAh9c9d", cards, 15);
    EXPECT(ct_rank(holdem, cards, 5) == 1);
    EXPECT(ct_rank(holdem, cards, 4) == CT_RANK_INVALID);
    EXPECT(ct_rank(omaha, cards, 5) == CT_RANK_INVALID);
    EXPECT_OK(ct_rank_batch(holdem, cards, 5, 3, ranks));
    EXPECT(ranks[0] == 1 && ranks[1] == 7462 && ranks[2] == 171);
    EXPECT(ct_rank_batch(omaha, cards, 5, 3, ranks) == CT_ERR_UNSUPPORTED);
    EXPECT(ct_rank_batch(holdem, cards, 4, 3, ranks) == CT_ERR_ARGUMENT);
    cards[5] = cards[6];
    EXPECT(ct_rank_batch(holdem, cards, 5, 3, ranks) == CT_ERR_INVALID_HAND);
    EXPECT(ranks[0] == 1 && ranks[1] == CT_RANK_INVALID && ranks[2] == 171);

    const uint64_t masks[] = {UINT64_C(0x1F00) << 48, 0x100F, 0xF};
    EXPECT(ct_rank_masks(holdem, masks, 3, ranks) == CT_ERR_INVALID_HAND);
    EXPECT(ranks[0] == 1 && ranks[1] == 10 && ranks[2] == CT_RANK_INVALID);
    EXPECT(ct_rank_masks(omaha, masks, 1, ranks) == CT_ERR_UNSUPPORTED);

    uint8_t boards[6], holes[4];
    parse("QsJsTs 4h3h2c", boards, 6);
    parse("AsKs 7c5d", holes, 4);
    EXPECT_OK(ct_rank_deals(holdem, boards, 3, holes, 2, 2, ranks));
    EXPECT(ranks[0] == 1 && ranks[1] == 7462);
    pass("ranking");
}

static void check_explaining(const ct_evaluator *holdem, const ct_evaluator *omaha) {
    const uint16_t best_of[] = {0, 6186, 3326, 2468, 1610, 1600, 323, 167, 11, 2, 1};
    for (int category = CT_NO_CATEGORY; category <= CT_ROYAL_FLUSH; category++)
        EXPECT(ct_rank_category(holdem, best_of[category]) == (ct_category)category);

    uint8_t cards[7], five[5], expected[5];
    uint16_t rank;
    parse("6c Qc Ad 6s Ac Td Js", cards, 7);
    parse("Ad Ac 6s 6c Qc", expected, 5);
    EXPECT_OK(ct_best_five(holdem, cards, 5, cards + 5, 2, five, &rank));
    EXPECT(rank == 2546 && memcmp(five, expected, 5) == 0);

    /* A program that kept the release's size must still have room for every description. */
    char text[CT_DESCRIPTION_SIZE];
    for (uint16_t each = 1; each <= 7462; each++)
        EXPECT(ct_rank_describe(holdem, each, text, sizeof text) < sizeof text);
    EXPECT(ct_rank_describe(holdem, rank, text, sizeof text) == strlen(text));
    EXPECT_TEXT(text, "Two pair, aces and sixes, queen kicker");

    double share;
    EXPECT_OK(ct_rank_percentile(holdem, 1, 3, 2, &share));
    EXPECT_NEAR(share, 1 - 4.0 / 2598960, 1e-12);
    EXPECT(ct_rank_percentile(omaha, 1, 5, 4, &share) == CT_ERR_UNSUPPORTED);
    pass("explaining");
}

static void check_showdown_and_nuts(const ct_evaluator *holdem) {
    uint8_t board[5], holes[6];
    uint16_t ranks[3];
    uint32_t winners;
    parse("6c Qc Ad 6s Ac", board, 5);
    parse("TdJs Ah2d As3d", holes, 6);
    EXPECT_OK(ct_showdown_batch(holdem, board, 5, holes, 2, 3, 1, ranks, &winners));
    EXPECT(winners == 6 && ranks[0] == 2546 && ranks[1] == 174 && ranks[2] == 174);
    holes[0] = holes[5];
    EXPECT(ct_showdown_batch(holdem, board, 5, holes, 2, 3, 1, ranks, &winners) ==
           CT_ERR_INVALID_HAND);
    EXPECT(winners == 0 && ranks[1] == CT_RANK_INVALID);

    ct_nuts nuts = {.size = sizeof nuts};
    parse("9c As 3h 8d 2s", board, 5);
    parse("Jh Ah", holes, 2);
    EXPECT_OK(ct_nuts_find(holdem, board, 5, holes, 2, &nuts));
    EXPECT(nuts.rank == 1609 && nuts.card_ranks[0] == 12 && nuts.card_ranks[4] == 0);
    EXPECT(nuts.card_suits[0] == 3 && nuts.card_suits[1] == CT_ANY_SUIT);
    EXPECT_TEXT(nuts.text, "As 5* 4* 3h 2s STRAIGHT");
    pass("showdown and nuts");
}

static void check_ranges(void) {
    ct_range *range;
    ct_error error;
    uint8_t cards[CT_MAX_HOLE_CARDS];
    EXPECT_OK(ct_range_parse(CT_HOLDEM, TEXT("22, AKs:0.5"), &range, NULL));
    EXPECT(ct_range_cards_per_combo(range) == 2 && ct_range_combo_count(range) == 10);
    EXPECT(ct_range_weight(range) == 8);
    EXPECT(ct_range_combo(range, 0, cards) == 1 && cards[0] == 1 && cards[1] == 0);
    EXPECT(ct_range_combo(range, 9, cards) == 0.5 && cards[0] == 51 && cards[1] == 47);
    EXPECT(ct_range_combo(range, 10, cards) == 0);
    ct_range_free(range);

    EXPECT_OK(ct_range_parse(CT_OMAHA, TEXT("AsKsQd2c3c"), &range, NULL));
    EXPECT(ct_range_cards_per_combo(range) == 5 && ct_range_combo_count(range) == 1);
    ct_range_free(range);
    EXPECT_OK(ct_range_parse(CT_OMAHA, TEXT("random"), &range, NULL));
    EXPECT(ct_range_cards_per_combo(range) == 0 && ct_range_combo_count(range) == 0);
    ct_range_free(range);

    EXPECT(ct_range_parse(CT_SHORTDECK, TEXT("22"), &range, NULL) == CT_ERR_INVALID_HAND);
    EXPECT(ct_range_parse(CT_HOLDEM, TEXT("AA,nonsense"), &range, &error) == CT_ERR_SYNTAX);
    EXPECT(range == NULL && strstr(error.message, "nonsense"));
    ct_range_free(NULL);
    pass("ranges");
}

/* Two of the 42 unseen cards are kings, and only they beat the aces. */
static void check_equity(const ct_evaluator *holdem) {
    static ct_combo_equity by_combo[CT_EQUITY_COMBOS];
    ct_range *aces, *kings;
    uint8_t board[4], dead[2];
    EXPECT_OK(ct_range_parse(CT_HOLDEM, TEXT("AsAh"), &aces, NULL));
    EXPECT_OK(ct_range_parse(CT_HOLDEM, TEXT("KK"), &kings, NULL));
    parse("2c 7d 9h Js", board, 4);
    parse("3c 4d", dead, 2);
    const ct_range *players[] = {aces, kings};
    ct_equity_query query = {.size = sizeof query,
                             .players = players,
                             .player_count = 2,
                             .board = board,
                             .board_count = 4,
                             .dead = dead,
                             .dead_count = 2,
                             .method = CT_EQUITY_EXACT,
                             .threads = 1,
                             .by_combo = {NULL, by_combo}};
    ct_equity_result result = {.size = sizeof result};
    EXPECT_OK(ct_equity(holdem, &query, &result, NULL));
    EXPECT(result.method == CT_EQUITY_EXACT && result.deals == 6 * 42);
    EXPECT_NEAR(result.equity[0], 40.0 / 42, 1e-12);
    EXPECT_NEAR(result.win[1], 2.0 / 42, 1e-12);
    EXPECT_NEAR(result.tie[0], 0, 1e-12);
    EXPECT(result.standard_error[0] == 0);
    const ct_combo_equity *combo = &by_combo[47 * 46 / 2 + 46];
    EXPECT_NEAR(combo->frequency, 1.0 / 6, 1e-12);
    EXPECT_NEAR(combo->equity, 2.0 / 42, 1e-12);
    EXPECT_NEAR(combo->win, 2.0 / 42, 1e-12);
    EXPECT_NEAR(combo->tie, 0, 1e-12);

    query.method = CT_EQUITY_AUTOMATIC;
    query.samples = 20000;
    query.seed = 1;
    EXPECT_OK(ct_equity(holdem, &query, &result, NULL));
    EXPECT(result.method == CT_EQUITY_SAMPLED && result.deals == 20000);
    EXPECT_NEAR(result.equity[0], 40.0 / 42, 0.01);

    query.method = CT_EQUITY_SAMPLED;
    query.samples = 0;
    query.target_error = 0.002;
    EXPECT_OK(ct_equity(holdem, &query, &result, NULL));
    EXPECT(result.method == CT_EQUITY_SAMPLED && result.standard_error[0] <= 0.002);

    int calls = 0;
    query.board_count = 0;
    query.target_error = 0;
    query.samples = UINT64_C(1) << 40;
    query.progress = stop_at_once;
    query.progress_context = &calls;
    EXPECT(ct_equity(holdem, &query, &result, NULL) == CT_ERR_CANCELLED && calls > 0);

    players[1] = aces;
    EXPECT(ct_equity(holdem, &query, &result, NULL) == CT_ERR_IMPOSSIBLE && result.deals == 0);
    ct_range_free(aces);
    ct_range_free(kings);
    pass("equity");
}

void check_poker(void) {
    ct_evaluator *holdem, *omaha;
    EXPECT_OK(ct_evaluator_open(CT_HOLDEM, NULL, &holdem));
    EXPECT_OK(ct_evaluator_open(CT_OMAHA, NULL, &omaha));
    check_names();
    check_cards();
    check_games();
    check_tables();
    check_ranking(holdem, omaha);
    check_explaining(holdem, omaha);
    check_showdown_and_nuts(holdem);
    check_ranges();
    check_equity(holdem);
    ct_evaluator_close(holdem);
    ct_evaluator_close(omaha);
}
