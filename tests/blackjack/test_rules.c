/* Rules set by name, and results given as fields. */
#include "games.h"

static ct_status set_rule(ct_blackjack_rules *rules, const char *name, const char *text) {
    return ct_blackjack_set_rule(rules, name, text, strlen(text), NULL);
}

TEST(payouts_in_every_spelling) {
    static const struct {
        const char *text;
        unsigned win, stake;
    } ODDS[] = {{"3:2", 3, 2},     {"1.5", 3, 2},         {"6/5", 6, 5},
                {" 6 : 5 ", 6, 5}, {"1.1", 11, 10},       {"2", 2, 1},
                {"200:100", 2, 1}, {"[\n7,\n5\n]", 7, 5}, {"1:100", 1, 100}};
    for (size_t i = 0; i < sizeof ODDS / sizeof *ODDS; i++) {
        ct_blackjack_rules rules = default_rules();
        rules.payout_win = rules.payout_stake = 9;
        CHECK_EQ(set_rule(&rules, "payout", ODDS[i].text), CT_OK);
        CHECK_EQ(rules.payout_win, ODDS[i].win);
        CHECK_EQ(rules.payout_stake, ODDS[i].stake);
    }
}

TEST(penetrations_in_every_spelling) {
    static const char *const HALVES[] = {"0.5", ".5", "50%", "50 %", "3/6", "1.5/3", "5e-1"};
    for (size_t i = 0; i < sizeof HALVES / sizeof *HALVES; i++) {
        ct_blackjack_rules rules = default_rules();
        CHECK_EQ(set_rule(&rules, "penetration", HALVES[i]), CT_OK);
        CHECK(rules.penetration == 0.5);
    }
}

TEST(a_rule_has_its_key_or_its_option_as_a_name) {
    ct_blackjack_rules rules = default_rules();
    CHECK_EQ(set_rule(&rules, "max-hands", "2"), CT_OK);
    CHECK_EQ(set_rule(&rules, "no_das", "true"), CT_OK);
    CHECK_EQ(set_rule(&rules, "double", "10-11"), CT_OK);
    CHECK(rules.max_hands == 2 && rules.no_das && rules.double_on == CT_DOUBLE_10_TO_11);
    CHECK_EQ(set_rule(&rules, "no-das", "false"), CT_OK);
    CHECK(!rules.no_das);
}

TEST(a_bad_rule_is_named_and_changes_nothing) {
    static const char *const BAD[][2] = {
        {"payout", "3:0"},      {"payout", "-3:-2"},      {"payout", "3:"},
        {"payout", "1,5"},      {"payout", "101"},        {"payout", "[3:2"},
        {"payout", "3:2:1"},    {"payout", "0"},          {"payout", "inf"},
        {"penetration", "75"},  {"penetration", "-3/-4"}, {"penetration", "%"},
        {"penetration", "nan"}, {"penetration", ""},      {"decks", "9"},
        {"decks", "1.5"},       {"decks", "4294967297"},  {"double", "8-11"},
        {"h17", "no"},          {"s17", "true"},          {"seats", "8"},
        {"seats", "0"},         {"hands", "4"},           {"early_surrender", "ace"},
        {"deck_step", "0.3"},   {"leave_below", "1.5"},   {"start_count", "-101"},
        {"rounding", "up"},     {"rounds_per_shoe", "0"}};
    ct_blackjack_rules rules = default_rules(), before;
    memcpy(&before, &rules, sizeof rules);
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        ct_error error;
        if (ct_blackjack_set_rule(&rules, BAD[i][0], BAD[i][1], strlen(BAD[i][1]), &error) == CT_OK)
            FAIL("%s took '%s'", BAD[i][0], BAD[i][1]);
        CHECK(strncmp(error.message, BAD[i][0], strlen(BAD[i][0])) == 0);
        CHECK(memcmp((char *)&rules, (char *)&before, sizeof rules) == 0);
    }
}

TEST(each_of_your_hands_takes_a_seat) {
    ct_blackjack_rules rules = default_rules();
    rules.hands = 3;
    ct_blackjack *game = open_game(rules);
    CHECK_EQ(ct_blackjack_rules_of(game, &rules), CT_OK);
    CHECK_EQ(rules.seats, 3);
    ct_blackjack_close(game);

    ct_error error;
    rules.seats = 2;
    CHECK_EQ(ct_blackjack_open(&rules, &game, &error), CT_ERR_ARGUMENT);
    CHECK_CONTAINS(error.message, "more hands than seats");
}

TEST(a_rule_beyond_an_older_struct_is_refused) {
    ct_blackjack_rules rules = default_rules();
    rules.size = offsetof(ct_blackjack_rules, penetration);
    CHECK_EQ(set_rule(&rules, "decks", "2"), CT_OK);
    CHECK_EQ(set_rule(&rules, "penetration", "0.5"), CT_ERR_ARGUMENT);
    CHECK(rules.decks == 2 && rules.penetration == 0.75);
}

typedef struct seen_fields {
    int depth;
    uint64_t rounds, seed;
} seen_fields;

static void note_field(void *context, const ct_blackjack_field *field) {
    seen_fields *seen = context;
    if (seen->depth == 0 && strcmp(field->key, "rounds") == 0)
        seen->rounds = field->low;
    if (seen->depth == 0 && strcmp(field->key, "seed") == 0 && field->high == 0)
        seen->seed = field->low;
    seen->depth += field->kind == CT_FIELD_OBJECT || field->kind == CT_FIELD_LIST;
    seen->depth -= field->kind == CT_FIELD_OBJECT_END || field->kind == CT_FIELD_LIST_END;
}

TEST(fields_nest_and_keep_every_digit) {
    ct_blackjack *game = open_game(default_rules());
    ct_blackjack_run run = {sizeof run, .seed = UINT64_MAX, .rounds = 1000};
    ct_blackjack_result *result;
    CHECK_EQ(ct_blackjack_simulate(game, &run, &result, NULL), CT_OK);
    seen_fields seen = {0};
    ct_blackjack_fields(result, 0, note_field, &seen);
    CHECK(seen.depth == 0 && seen.rounds == 1000 && seen.seed == UINT64_MAX);
    ct_blackjack_result_close(result);
    ct_blackjack_close(game);
}
