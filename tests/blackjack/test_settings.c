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
        {"h9,H,Dh", "h9,H,D", 7, "unknown cell 'D'"},
        {"h9,H,Dh", "h9,H,P", 7, "unknown cell 'P'"},
        {"h9,H,Dh", "h9,H,", 7, "empty cell"},
        {"h16,S", "h16,S,S", 14, "row h16 has a play too many"},
        {"h9,", "h8,", 7, "h8 was already given on line 6"},
        {"h9,", "h22,", 7, "unknown hand 'h22'"},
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
        "16 vs 10,0,S", "16v10 0 S", "16 vs 10: stand at 0,,,",
        "h16;T;0,5;S",  ",T,0,S",    ",,,,h16,T,0,S",
        "h16,,,",       "h16 T",     "Insurance at +3",
        "h17,A,,",
    };
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        check_refused(CT_BLACKJACK_INDICES, replaced(HEADER "@\nh12,3,2,S", "@", ROWS[i]), 2, "'");
    }
    check_refused(CT_BLACKJACK_INDICES, "16 vs 10,0,S\nh12,3,2,S", 1, "unknown hand '16 vs 10'");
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
