/* Charts, index files, counts and ramps as text. */
#include <ctype.h>
#include <stdio.h>

#include "games.h"

static char basic[TEXT_BYTES], surrender_chart[TEXT_BYTES];

static ct_blackjack *start(void) {
    ct_blackjack_rules rules = default_rules();
    rules.h17 = rules.surrender = 1;
    ct_blackjack *game = open_game(rules);
    ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, surrender_chart, sizeof surrender_chart);
    ct_blackjack_close(game);
    game = open_game(default_rules());
    ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, basic, sizeof basic);
    return game;
}

/* The result is good until the call after next. */
static const char *replaced(const char *text, const char *old, const char *new) {
    static char results[2][TEXT_BYTES];
    char *result = results[text == results[0]], *out = result;
    CHECK_CONTAINS(text, old);
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        out += sprintf(out, "%.*s%s", (int)(found - text), text, new);
    sprintf(out, "%s", text);
    return result;
}

static void check_reads_as(ct_blackjack_setting setting, const char *text, const char *clean) {
    ct_blackjack *game = open_game(default_rules());
    set(game, setting, text);
    CHECK_TEXT(get(game, setting), clean);
    set(game, setting, clean);
    CHECK_TEXT(get(game, setting), clean);
    ct_blackjack_close(game);
}

static void check_refused(ct_blackjack_setting setting, const char *text, size_t line,
                          const char *reason) {
    ct_blackjack *game = start();
    size_t error_line = 99;
    ct_error error;
    CHECK_EQ(ct_blackjack_set(game, setting, text, strlen(text), &error_line, &error),
             CT_ERR_SYNTAX);
    CHECK_CONTAINS(error.message, reason);
    CHECK_EQ(error_line, line);
    CHECK_TEXT(get(game, CT_BLACKJACK_STRATEGY), basic);
    CHECK_TEXT(get(game, CT_BLACKJACK_COUNT), "");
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
    ct_blackjack_close(start());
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
    ct_blackjack_close(start());
    for (size_t i = 0; i < sizeof CHANGES / sizeof *CHANGES; i++)
        check_reads_as(CT_BLACKJACK_STRATEGY,
                       replaced(surrender_chart, CHANGES[i][0], CHANGES[i][1]), surrender_chart);
}

TEST(a_bare_double_or_surrender_stands_only_on_high_totals) {
    static const char *const ROWS[][3] = {
        {"h16,S", "h16,D", "h16,Dh"}, {"h17,S", "h17,D", "h17,Ds"}, {"s17,H", "s17,Sur", "s17,Rh"},
        {"s18,S", "s18,R", "s18,Rs"}, {"p8,P", "p8,Sur", "p8,Rh"},  {"p9,P", "p9,D", "p9,Ds"},
        {"pA,P", "pA,D", "pA,Dh"}};
    ct_blackjack *game = start();
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        set(game, CT_BLACKJACK_STRATEGY, replaced(basic, ROWS[i][0], ROWS[i][1]));
        CHECK_TEXT(get(game, CT_BLACKJACK_STRATEGY), replaced(basic, ROWS[i][0], ROWS[i][2]));
    }
    ct_blackjack_close(game);
}

TEST(a_split_for_double_after_split_follows_the_rules) {
    ct_blackjack_close(start());
    ct_blackjack_rules rules = default_rules();
    rules.no_das = 1;
    ct_blackjack *game = open_game(rules);
    set(game, CT_BLACKJACK_STRATEGY, replaced(basic, "p4,N,N,N,P,P", "p4,Ps,Pd,N,Y/N,P/H"));
    CHECK_CONTAINS(get(game, CT_BLACKJACK_STRATEGY), "p4,S,Dh,N,N,H,");
    ct_blackjack_close(game);
}

TEST(two_bare_cards_are_not_two_totals) {
    ct_blackjack_close(start());
    check_refused(CT_BLACKJACK_STRATEGY, "hand,2,3,4,5,6,7,8,9,T,A\n\"10,6\",S,S,S,S,S,H,H,H,H,H",
                  2, "unknown hand '10,6'");
}

TEST(ten_value_columns_must_agree) {
    ct_blackjack_close(start());
    check_refused(CT_BLACKJACK_STRATEGY, "hand,2,3,4,5,6,7,8,9,10,K,A\n16,S,S,S,S,S,H,H,H,H,S,H", 2,
                  "h16 has both H and S against ten-value cards");
}

/* Writes the H17 chart in sections, with bare totals, and its surrenders in a table of their own.
 */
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
    ct_blackjack_close(start());
    for (size_t i = 0; i < sizeof HEADINGS / sizeof *HEADINGS; i++) {
        check_reads_as(CT_BLACKJACK_STRATEGY, in_sections(HEADINGS[i], ";"), surrender_chart);
        check_reads_as(CT_BLACKJACK_STRATEGY, in_sections(HEADINGS[i], "\t"), surrender_chart);
    }
}

TEST(bare_totals_are_hard_under_any_heading_if_the_labels_name_every_row) {
    static const char *const TITLES[] = {"Pairs\nhand", "Soft totals\nhand", "# Splits\nhand",
                                         "Pair", "Surrender\nhand"};
    ct_blackjack_close(start());
    for (size_t i = 0; i < sizeof TITLES / sizeof *TITLES; i++)
        check_reads_as(CT_BLACKJACK_STRATEGY,
                       replaced(replaced(surrender_chart, "\nh", "\n"), "hand", TITLES[i]),
                       surrender_chart);
}

TEST(a_chart_may_list_its_cells) {
    static char text[TEXT_BYTES];
    ct_blackjack_close(start());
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
    ct_blackjack_close(start());
    const char *text = replaced(replaced(surrender_chart, ",", " | "), "\n", " |\n| ");
    text = replaced(replaced(text, "hand", "| Hand"), "| h4",
                    "|:--|---|---|---|---|---|---|---|---|---|---|\n| h4");
    check_reads_as(CT_BLACKJACK_STRATEGY, text, surrender_chart);
    text = replaced(replaced(surrender_chart, ",", " "), "\nh", "\nHard ");
    check_reads_as(CT_BLACKJACK_STRATEGY, replaced(text, "hand", "Your two cards"),
                   surrender_chart);
}

TEST(a_note_does_not_change_a_charts_separator) {
    ct_blackjack_close(start());
    const char *text = replaced(surrender_chart, ",", ";");
    check_reads_as(CT_BLACKJACK_STRATEGY, replaced(text, "\n", ";a,b,c,d,e,f,g,h,i,j,k,l,m,n\n"),
                   surrender_chart);
}

TEST(every_cell_may_be_quoted) {
    check_reads_as(CT_BLACKJACK_INDICES, "\"h16\",\"T\",\"0,5\",\"S\"\n",
                   "hand,dealer,index,play\nh16,T,>=0.5,S\n");
}

TEST(a_chart_may_have_any_order_and_case) {
    ct_blackjack_close(start());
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
    ct_blackjack_close(start());
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++)
        check_refused(CT_BLACKJACK_STRATEGY, replaced(basic, FAULTS[i].old, FAULTS[i].new),
                      FAULTS[i].line, FAULTS[i].reason);
}

TEST(index_files_read_in_every_form) {
    static const char *const FORMS[] = {
        "h16,T,0,S\nh13,2,<-1,H\npT,6,4,P\ninsurance,A,1.5",
        ("Indices, 2 decks\r\n\r\nPlay;True count;Hand;Up card;Why\r\ni;1,5;Insurance;;x\r\n"
         "split;4+;\"10,10\";6\r\nHit;<=\u22122;13;2\r\n;;;\r\nstand;\u22650,0;hard 16;10\r\n"),
        "16 vs 10,0,S\n13v2,-2-,H\n\"10,10 vs. 6\",4 or more,Split\nInsurance vs A,1.5,take",
        ("# Plays\n\n| Situation | Index | Deviation |\n|:--|--:|---|\n| **16 vs 10** | 0+ | Stand "
         "|\n"
         "| 13 vs 2 | -2 or less | Hit |\n| 10s vs 6 | TC >= +4 | SP |\n| Insurance | 1.5 | Take "
         "|\n"),
        "| 16 | K | 0 | S |\n| TT | Six | 4 | Y |\n| 13 | 2 | -2- | H |\n| ins | A | 1.5 | I |\n",
        "insurance 1.5\n16  T  >-1  s\nTT  6  +4   p\n13  2  <-1  h\n",
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++)
        check_reads_as(CT_BLACKJACK_INDICES, FORMS[i],
                       "hand,dealer,index,play\nh13,2,<-1,H\nh16,T,>=0,S\npT,6,>=4,P\n"
                       "insurance,A,>=1.5,I\n");
}

TEST(faults_in_an_index_file_are_named) {
    static const char *const FAULTS[][2] = {
        {"x16,T,0,S", "unknown hand 'x16'"}, {"h16,X,0,S", "unknown up card 'X'"},
        {"h16,T,soon,S", "index 'soon'"},    {"h16,T,1.25,S", "index '1.25'"},
        {"h16,T,0,P", "unknown play 'P'"},   {"h16,T,1,5,S", "unknown play '5'"},
        {"insurance,A,1,4", "play '4'"},     {"insurance,1,4", "against A"},
        {"h13,2,-1,H", "write <-1 or >=-1"}, {"h12,2,3,D", "already decides"},
        {"h12,2,<4,H", "already decides"},   {"hand,dealer,play", "no column 'index'"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++)
        check_refused(CT_BLACKJACK_INDICES, replaced("h12,2,3,S\n\nROW", "ROW", FAULTS[i][0]), 3,
                      FAULTS[i][1]);
    check_refused(CT_BLACKJACK_INDICES, "insurence,,3\nh16,T,0,S", 1, "unknown hand 'insurence'");
    check_refused(CT_BLACKJACK_INDICES, "just words", 0, "no index plays");
}

#define HEADER "hand,dealer,index,play\n"
#define TWO_PLAYS HEADER "h12,3,>=2,S\nh16,T,>=0,S\n"

TEST(notes_neither_add_nor_hide_plays) {
    static const char *const FORMS[] = {
        "hand;dealer;index;play;note\nh12;3;2;S;\nh16;T;0;S;s17, das, 6D, 75%, floored, Wong\n",
        "h12;3;2;S;a, b, c, d, e, f, g\nh16;T;0;S;a, b, c, d, e, f, g\n",
        HEADER "h12,3,2,S,a;b;c;d;e;f;g\nh16 T 0 S\n",
        HEADER "h12,3,2,S,\"see \"\"p. 3\"\"\r\n13 3 2 S is next\"\nh16,T,0,S\n",
        HEADER "h12,3,2,S,\"never closed\nh16,T,0,S,\"closed\"\n",
        HEADER "h12,3,2,S,a 5\" card\nh16,T,0,S,a 3\"\n,,,,13 3 2 S is next\n",
        "# a,\"comment\nh12,3,2,S\nh16,T,0,S,5\"\n",
        "h12,3,2,S\n" HEADER "h16,T,0,S\n",
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++)
        check_reads_as(CT_BLACKJACK_INDICES, FORMS[i], TWO_PLAYS);
    check_refused(CT_BLACKJACK_INDICES, "h12,3,2,S,\"a\r\nb\nc\"\nh16,X,0,S", 4, "up card 'X'");
}

TEST(titles_and_headings_of_index_files_are_skipped) {
    static const char *const REMARKS[] = {
        "6 deck indices", "S17 DAS indices", "H17,,,",          "Insurance and index plays",
        "Fab 4",          "Fab 4,,,",        "Fab 4 surrender", "Insurance,,,",
        "Insurance",      "4 to 8 decks",    "S,stand",         "S17,dealer stands on soft 17",
    };
    static const char *const PLACES[] = {
        "@\n" HEADER "h12,3,2,S\nh16,T,0,S",
        HEADER "@\nh12,3,2,S\n@\nh16,T,0,S\n@",
        "@\nh12,3,2,S\n@\nh16,T,0,S",
    };
    for (size_t i = 0; i < sizeof REMARKS / sizeof *REMARKS; i++)
        for (size_t j = 0; j < sizeof PLACES / sizeof *PLACES; j++)
            check_reads_as(CT_BLACKJACK_INDICES, replaced(PLACES[j], "@", REMARKS[i]), TWO_PLAYS);
    check_reads_as(CT_BLACKJACK_INDICES, "6,decks\nHand index play list\n" TWO_PLAYS, TWO_PLAYS);
}

TEST(an_index_header_decides_the_columns_or_is_refused) {
    check_reads_as(CT_BLACKJACK_INDICES, "Dealer's card,Player\u2019s hand,Index,Play\n10,11,-4,D",
                   HEADER "h11,T,>=-4,D\n");
    check_reads_as(CT_BLACKJACK_INDICES, "#," HEADER "1,12,3,2,S\n#,13,3,2,S\n2,16,T,0,S",
                   TWO_PLAYS);
    check_reads_as(CT_BLACKJACK_INDICES, "Mine,Theirs,When,Do\nh12,3,2,S\nh16,T,0,S", TWO_PLAYS);
    check_refused(CT_BLACKJACK_INDICES, "Dealer shows,I hold,When,Do\n10,11,-4,D", 1,
                  "no column 'hand'");
    check_refused(CT_BLACKJACK_INDICES, "Hand,TC,Card,Do\n16,4,10,S", 1, "no column 'dealer'");
}

TEST(a_bare_total_among_soft_hands_or_pairs_is_refused) {
    check_refused(CT_BLACKJACK_INDICES, HEADER "Soft hands\n,,,\n19,6,0,D", 4, "a hard total");
    check_refused(CT_BLACKJACK_INDICES, "Pairs,,,\n8,10,0,R", 2, "a hard total");
    check_refused(CT_BLACKJACK_INDICES, "type," HEADER "soft,18,2,1,D", 2, "a hard total");
    check_reads_as(CT_BLACKJACK_INDICES, "Pairs\n88,T,0,R\nh12,3,2,S\nStands\n16,T,0,S",
                   TWO_PLAYS "p8,T,>=0,R\n");
}

TEST(no_malformed_play_is_skipped) {
    static const char *const ROWS[] = {
        "16 vs X,0,S",     "#N/A,T,0,S", "16 vs 10,9,0,S", "16 vs 10,0", "16 vs 10: stand at 0,,,",
        "h16;T;0,5;S",     ",T,0,S",     ",,,,h16,T,0,S",  "h16,,,",     "h16 T",
        "Insurance at +3", "h17,A,,",
    };
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        check_refused(CT_BLACKJACK_INDICES, replaced(HEADER "@\nh12,3,2,S", "@", ROWS[i]), 2, "'");
    }
    check_refused(CT_BLACKJACK_INDICES, "16 at 10,0,S\nh12,3,2,S", 1, "unknown hand '16 at 10'");
    check_refused(CT_BLACKJACK_INDICES, "Hand,Index,Move\n16,0,S", 2, "'16' has no up card");
    check_refused(CT_BLACKJACK_INDICES, HEADER "13-14,2,0,S", 2, "unknown hand '13-14'");
    check_refused(CT_BLACKJACK_INDICES, "## Soft hands\n" HEADER "19,6,0,D", 3, "a hard total");
    check_refused(CT_BLACKJACK_INDICES, "hand,up,tc,play,," TWO_PLAYS, 1, "side by side");
}

TEST(counts) {
    static const char HALVES[] = "2:0.5,3:1,4:1,5:1.5,6:1,7:0.5,8:0,9:-0.5,T:-1,A:-1";
    check_reads_as(CT_BLACKJACK_COUNT, "HiLo", "2:1,3:1,4:1,5:1,6:1,7:0,8:0,9:0,T:-1,A:-1");
    check_reads_as(CT_BLACKJACK_COUNT, "Wong Halves", HALVES);
    check_reads_as(CT_BLACKJACK_COUNT, ".5, +1, 1, 1.5, 1, .5, 0, -.5, -1, -1", HALVES);
    check_reads_as(CT_BLACKJACK_COUNT, "0,5;1;1;1,5;1;0,5;0;-0,5;-1;-1", HALVES);
    check_reads_as(CT_BLACKJACK_COUNT, "a=-1 10=-1 2=.5 3=1 4=1 5=1.5 6=1 7=.5 8=0 9=-.5", HALVES);
    check_refused(CT_BLACKJACK_COUNT, "hi-low-low", 0, "unknown count 'hi-low-low'");
    check_refused(CT_BLACKJACK_COUNT, "1,1,1", 0, "ten tags");
    check_refused(CT_BLACKJACK_COUNT, "1,1,1,1,1,0,0,0,-1,0.3", 0, "tag '0.3'");
}

TEST(ramps) {
    check_reads_as(CT_BLACKJACK_RAMP, "3: 8, -1: 0, +1: 2.50, 0: 1", "-1:0,0:1,1:2.5,3:8");
    check_reads_as(CT_BLACKJACK_RAMP, "1=1;2=2,5", "1:1,2:2.5");
    check_reads_as(CT_BLACKJACK_RAMP, "4:25", "0:25");
    check_refused(CT_BLACKJACK_RAMP, "1,2,4,8", 0, "not COUNT:BET");
    check_refused(CT_BLACKJACK_RAMP, "1:1,1:2", 0, "two bets");
    check_refused(CT_BLACKJACK_RAMP, "1:-1", 0, "bet '-1'");
    check_refused(CT_BLACKJACK_RAMP, "1:1;2:1,000", 0, "bet '1,000'");
    check_refused(CT_BLACKJACK_RAMP, "1.5:1", 0, "true count '1.5'");
    check_refused(CT_BLACKJACK_RAMP, "0:0", 0, "never bets");
}

TEST(text_is_cut_like_snprintf) {
    ct_blackjack *game = start();
    char text[8] = "-------";
    CHECK_EQ(ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, text, 5), strlen(basic));
    CHECK_TEXT(text, "hand");
    CHECK_TEXT(text + 5, "--");
    ct_blackjack_close(game);
}
