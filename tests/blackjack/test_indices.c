/* Index files as text. */
#include "settings.h"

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

TEST(every_cell_may_be_quoted) {
    check_reads_as(CT_BLACKJACK_INDICES, "\"h16\",\"T\",\"0,5\",\"S\"\n",
                   "hand,dealer,index,play\nh16,T,>=0.5,S\n");
}
