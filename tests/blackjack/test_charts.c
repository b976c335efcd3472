/* Strategy charts as text. */
#include <ctype.h>

#include "settings.h"

static char basic[TEXT_BYTES], surrender_chart[TEXT_BYTES];

static void write_built_in_charts(void) {
    ct_blackjack_rules rules = default_rules();
    ct_blackjack *game = open_game(rules);
    ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, basic, sizeof basic);
    ct_blackjack_close(game);
    rules.h17 = rules.surrender = 1;
    game = open_game(rules);
    ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, surrender_chart, sizeof surrender_chart);
    ct_blackjack_close(game);
}

TEST(charts_read_as_spreadsheets_save_them) {
    static const char *const CHANGES[][2] = {
        {",", ";"},
        {",", "\t"},
        {",", " , "},
        {",", "   "},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", ",,\n,,,,,,,,,,,\n"},
        {"\n", ",a note\n"},
        {"\n", ",see; also\n"},
        {"hand", "\"Player\nhand\""},
        {"\ns12", ",\"see\nh4,S,S,S,S,S,S,S,S,S,S\"\ns12"},
        {"\ns12", ",,H,hit\ns12"},
        {"\ns12", "\nS17,dealer stands on soft 17\nH17,hit\n6 decks\nH17 means hit soft 17\ns12"},
        {"T", "10"},
        {",A\n", ",11\n"},
        {"hand", "\xEF\xBB\xBFhand"},
        {"hand", ""},
        {"hand", "Player \\ Dealer"},
        {"hand", "My chart, 6 decks\n\n# tried in May\n,Dealer shows\nhand"},
        {"\ns12", "\nSoft totals\nhand,2,3,4,5,6,7,8,9,T,A\ns12"},
        {"\nh1", "\nHard 1"},
        {"\nh1", "\n1"},
        {"s18", "\"A,7\""},
        {"p8", "8-8"},
        {"pA", "AA"},
        {",S", ",\"s\""},
        {",S", ",\xC2\xA0Stand"},
    };
    write_built_in_charts();
    for (size_t i = 0; i < sizeof CHANGES / sizeof *CHANGES; i++)
        check_reads_as(CT_BLACKJACK_STRATEGY,
                       replaced(surrender_chart, CHANGES[i][0], CHANGES[i][1]), surrender_chart);
}

TEST(plays_and_hands_have_many_spellings) {
    static const char *const CHANGES[][2] = {
        {",Dh", ",D"},
        {",Ds", ",Double"},
        {",Dh", ",double down/hit"},
        {",Ds", ",Double or stand"},
        {",Ds", ",D(S)"},
        {",Dh", ",Double (hit)"},
        {",Ds", ",DOUBLE_STAND"},
        {",Rh", ",\"Surrender if allowed, otherwise hit\""},
        {",Rh", ",Sur"},
        {",Rs", ",surrender"},
        {",Rp", ",Surrender/Split"},
        {",P", ",SP"},
        {",P", ",Y"},
        {",P", ",Y/N"},
        {",P", ",Ph"},
        {",N", ",No"},
        {",S,", ",**S**,"},
        {"\nh", "\nhard"},
        {"\np", "\nsplit"},
        {"\np", "\nPair of "},
        {"pT", "1010"},
        {"\ns12", "\n17+,stand\ns12"},
        {"\ns12", "\nAces,split\n8s,split\nTens,stand\ns12"},
        {"\ns12", "\nPair of 8,split\n12-16,S,H\nKey,H,S,D,P,R,Y,N\ns12"},
        {"\nh11", "\nSurrender\nh11"},
        {"p2,", "2-2 or 3:3,"},
        {"s18", "A & 7"},
        {"pT", "KQ"},
        {"pA", "1111"},
        {"pA", "Aces"},
        {"pA", "split1"},
        {"pA", "1-1"},
        {"s13,", "A2/A3,"},
        {"p2,", "\"2-2, 3-3\","},
        {"s13,", "soft 13 or 14,"},
        {"\ns12", "\nBJ,S,S,S,S,S,S,S,S,S,S\nBust,-,-,-,-,-,-,-,-,-,-\ns12"},
        {"p8", "8s"},
        {"p8", "8,8"},
        {"p6", "6+6"},
        {"p6", "Sixes"},
        {"s18", "A,7"},
        {"s18", "18s"},
        {"s18", "Ace-7"},
        {"s18", "\"18 (A,7)\""},
        {"s21", "AK"},
        {"s12", "A1"},
        {"h16", "16 hard"},
        {"hand,", ""},
        {"h4,", "2-4,"},
        {"h4,", "4 or less,"},
        {"h4,", "<5,"},
        {"h4,", "4-8,"},
        {"h18,", "18+,"},
        {"h18,", "21\u201318,"},
        {"s20,", "A9 and up,"},
        {"s13,", "A2-A3,"},
        {"s13,", "soft 13 to 14,"},
        {"p2,", "\"2,2-3,3\","},
        {",T,A", ",10/J/Q/K,1"},
        {",2,3,4,", ",Dealer 2,vs 3,Four,"},
        {"\ns12", "\nh22,S,S,S,S,S,S,S,S,S,S\ns11,H,H,H,H,H,H,H,H,H,H\ns12"},
        {"\npA", "\nJJ,N,N,N,N,N,N,N,N,N,N\npA"},
    };
    write_built_in_charts();
    for (size_t i = 0; i < sizeof CHANGES / sizeof *CHANGES; i++)
        check_reads_as(CT_BLACKJACK_STRATEGY,
                       replaced(surrender_chart, CHANGES[i][0], CHANGES[i][1]), surrender_chart);
}

TEST(a_bare_double_or_surrender_stands_only_on_high_totals) {
    static const char *const ROWS[][3] = {
        {"h16,S", "h16,D", "h16,Dh"}, {"h17,S", "h17,D", "h17,Ds"}, {"s17,H", "s17,Sur", "s17,Rh"},
        {"s18,S", "s18,R", "s18,Rs"}, {"p8,P", "p8,Sur", "p8,Rh"},  {"p9,P", "p9,D", "p9,Ds"},
        {"pA,P", "pA,D", "pA,Dh"}};
    write_built_in_charts();
    ct_blackjack *game = open_game(default_rules());
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        set(game, CT_BLACKJACK_STRATEGY, replaced(basic, ROWS[i][0], ROWS[i][1]));
        CHECK_TEXT(get(game, CT_BLACKJACK_STRATEGY), replaced(basic, ROWS[i][0], ROWS[i][2]));
    }
    ct_blackjack_close(game);
}

TEST(a_split_for_double_after_split_follows_the_rules) {
    write_built_in_charts();
    ct_blackjack_rules rules = default_rules();
    rules.no_das = 1;
    ct_blackjack *game = open_game(rules);
    set(game, CT_BLACKJACK_STRATEGY, replaced(basic, "p4,N,N,N,P,P", "p4,Ps,Pd,N,Y/N,P/H"));
    CHECK_CONTAINS(get(game, CT_BLACKJACK_STRATEGY), "p4,S,Dh,N,N,H,");
    ct_blackjack_close(game);
}

TEST(two_bare_cards_are_not_two_totals) {
    check_refused(CT_BLACKJACK_STRATEGY, "hand,2,3,4,5,6,7,8,9,T,A\n\"10,6\",S,S,S,S,S,H,H,H,H,H",
                  2, "unknown hand '10,6'");
}

TEST(ten_value_columns_must_agree) {
    check_refused(CT_BLACKJACK_STRATEGY, "hand,2,3,4,5,6,7,8,9,10,K,A\n16,S,S,S,S,S,H,H,H,H,S,H", 2,
                  "h16 has both H and S against ten-value cards");
}

/* Writes the H17 chart in sections, with bare totals, and with its surrenders apart. */
static const char *in_sections(const char *headings[3], const char *bar) {
    static char text[TEXT_BYTES];
    static const char HEADER_ROW[] = ",2,3,4,5,6,7,8,9,10,A\n";
    const char *plain = replaced(replaced(surrender_chart, "Rh", "H"), "Rs", "S");
    char *out = text, kind = 0;
    for (const char *row = strchr(replaced(plain, "Rp", "P"), '\n') + 1; *row;
         row = strchr(row, '\n') + 1) {
        if (*row != kind)
            out += sprintf(out, "%s%s", *headings++, HEADER_ROW);
        kind = *row;
        out += sprintf(out, "%.*s", (int)strcspn(row, "\n"), row + 1);
    }
    sprintf(
        out,
        "Late "
        "surrender%s15,,,,,,,,,Sur,Sur\n16,,,,,,,,Y,Y,Y\n17,-,-,-,-,-,-,-,-,-,R\n88,,,,,,,,,,R\n",
        HEADER_ROW);
    return replaced(text, ",", bar);
}

TEST(a_chart_may_come_in_sections) {
    static const char *HEADINGS[][3] = {
        {"Hard", "Soft", "Pair"},
        {"HARD TOTALS\n", "\nSoft hands (with an ace)\nPlayer", "Pair splitting:\n\n"},
        {"## Hard\n\n", "\n## Strategy - soft totals\nas of May\n", "**Splits**\n"}};
    write_built_in_charts();
    for (size_t i = 0; i < sizeof HEADINGS / sizeof *HEADINGS; i++) {
        check_reads_as(CT_BLACKJACK_STRATEGY, in_sections(HEADINGS[i], ";"), surrender_chart);
        check_reads_as(CT_BLACKJACK_STRATEGY, in_sections(HEADINGS[i], "\t"), surrender_chart);
    }
}

TEST(bare_totals_are_hard_under_any_heading_if_the_labels_name_every_row) {
    static const char *const TITLES[] = {"Pairs\nhand", "Soft totals\nhand", "# Splits\nhand",
                                         "Pair", "Surrender\nhand"};
    write_built_in_charts();
    for (size_t i = 0; i < sizeof TITLES / sizeof *TITLES; i++)
        check_reads_as(CT_BLACKJACK_STRATEGY,
                       replaced(replaced(surrender_chart, "\nh", "\n"), "hand", TITLES[i]),
                       surrender_chart);
}

TEST(a_chart_may_list_its_cells) {
    static char text[TEXT_BYTES];
    write_built_in_charts();
    char *out = text + sprintf(text, "Action,Dealer,Player,Type\n");
    for (const char *at = strchr(surrender_chart, '\n'); at[1];) {
        const char *row = at + 1, *kind = *row == 'h' ? "Hard" : *row == 's' ? "soft" : "pairs";
        at = strchr(at, ',');
        for (int up = 2; up <= 11; up++, at += 1 + strcspn(at + 1, ",\n"))
            out += sprintf(out, "%.*s,%d,%.*s,%s\n", (int)strcspn(at + 1, ",\n"), at + 1, up,
                           (int)strcspn(row + 1, ","), row + 1, kind);
    }
    check_reads_as(CT_BLACKJACK_STRATEGY, text, surrender_chart);
    check_refused(CT_BLACKJACK_STRATEGY, replaced(text, "H,3,4,Hard\n", ""), 0,
                  "no play for h4 against 3");
    check_refused(CT_BLACKJACK_STRATEGY, replaced(text, "Type", "Note"), 184,
                  "a bare total is hard");
}

TEST(a_chart_may_be_markdown_or_typed) {
    write_built_in_charts();
    const char *text = replaced(replaced(surrender_chart, ",", " | "), "\n", " |\n| ");
    text = replaced(replaced(text, "hand", "| Hand"), "| h4",
                    "|:--|---|---|---|---|---|---|---|---|---|---|\n| h4");
    check_reads_as(CT_BLACKJACK_STRATEGY, text, surrender_chart);
    text = replaced(replaced(surrender_chart, ",", " "), "\nh", "\nHard ");
    check_reads_as(CT_BLACKJACK_STRATEGY, replaced(text, "hand", "Your two cards"),
                   surrender_chart);
}

TEST(a_note_does_not_change_a_charts_separator) {
    write_built_in_charts();
    const char *text = replaced(surrender_chart, ",", ";");
    check_reads_as(CT_BLACKJACK_STRATEGY, replaced(text, "\n", ";a,b,c,d,e,f,g,h,i,j,k,l,m,n\n"),
                   surrender_chart);
}

TEST(a_chart_may_have_any_order_and_case) {
    write_built_in_charts();
    char cells[39][11][8], text[TEXT_BYTES], *out = text;
    const char *at = surrender_chart;
    for (int i = 0; i < 39 * 11; i++, at += strcspn(at, ",\n") + 1)
        sprintf(cells[i / 11][i % 11], "%.*s", (int)strcspn(at, ",\n"), at);
    for (int row = 0; row < 39; row++)
        for (int column = 0; column < 11; column++)
            out += sprintf(out, ",%s%s", cells[row * 7 % 39][(column * 3 + 5) % 11],
                           column == 10 ? "\n" : "");
    for (out = text; *out; out++)
        *out = (char)(islower(*out) ? toupper(*out) : tolower(*out));
    check_reads_as(CT_BLACKJACK_STRATEGY, text, surrender_chart);
}

TEST(faults_in_a_chart_are_named) {
    static const struct {
        const char *old, *new;
        size_t line;
        const char *reason;
    } FAULTS[] = {
        {"h16,S,S,S,S,S,H,H,H,H,H\n", "", 0, "missing the row for h16"},
        {"h9,H,Dh", "h9,H,X", 7, "unknown cell 'X' for h9 against 3"},
        {"h9,H,Dh", "h9,H,D/P", 7, "unknown cell 'D/P'"},
        {"h9,H,Dh", "h9,H,Y/N", 7, "unknown cell 'Y/N'"},
        {"h9,", "7-9,", 7, "h7 was already given on line 5"},
        {"h9,", "h22,", 0, "missing the row for h9"},
        {"h16,", "16 (3 cards),", 14, "unknown hand '16 (3 cards)'"},
        {"s18,", "17 (A/7),", 26, "unknown hand '17 (A/7)'"},
        {"s18,", "18,", 26, "a bare total is hard"},
        {"pT,N,N,N,N,N,N,N,N,N,N\n", "", 0, "missing the row for pT"},
        {"h9,H,Dh", "h9,H,P", 7, "unknown cell 'P'"},
        {"h9,H,Dh", "h9,H,", 7, "empty cell"},
        {"h16,S", "h16,S,S", 14, "row h16 has a play too many"},
        {"h9,", "h8,", 7, "h8 was already given on line 6"},
        {"h9,", "h32,", 7, "unknown hand 'h32'"},
        {",T,A", ",T", 1, "no column for up card A"},
        {",9,T", ",T,T", 1, "no column for up card 9"},
        {"hand,2,3,4,5,6,7,8,9,T,A", "", 0, "no header"},
    };
    write_built_in_charts();
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++)
        check_refused(CT_BLACKJACK_STRATEGY, replaced(basic, FAULTS[i].old, FAULTS[i].new),
                      FAULTS[i].line, FAULTS[i].reason);
}

TEST(a_stray_row_beside_a_whole_chart_is_left_out_with_a_note) {
    static const char *const STRAYS[][2] = {
        {"\nInsurance,No,No,No,No,No,No,No,No,No,No\ns12", "line 20 of the chart, 'Insurance'"},
        {"\n12-16,S,S,S,S,S\ns12", "'12-16'"},
        {"\nAces,P,P,P,P\ns12", "'Aces'"},
        {"\n17+,D,D,D,D,D,D,D,D,D,D\ns12", "'17+'"}};
    write_built_in_charts();
    ct_blackjack *game = open_game(default_rules());
    for (size_t i = 0; i < sizeof STRAYS / sizeof *STRAYS; i++) {
        set(game, CT_BLACKJACK_STRATEGY, replaced(surrender_chart, "\ns12", STRAYS[i][0]));
        CHECK_TEXT(get(game, CT_BLACKJACK_STRATEGY), surrender_chart);
        CHECK(ct_blackjack_note(game, 0) && !ct_blackjack_note(game, 1));
        CHECK_CONTAINS(ct_blackjack_note(game, 0), STRAYS[i][1]);
    }
    set(game, CT_BLACKJACK_STRATEGY, surrender_chart);
    CHECK(!ct_blackjack_note(game, 0));
    ct_blackjack_close(game);
}

TEST(text_is_cut_like_snprintf) {
    write_built_in_charts();
    ct_blackjack *game = open_game(default_rules());
    char text[8] = "-------";
    CHECK_EQ(ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, text, 5), strlen(basic));
    CHECK_TEXT(text, "hand");
    CHECK_TEXT(text + 5, "--");
    ct_blackjack_close(game);
}
