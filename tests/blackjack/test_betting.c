/* Counts and bet ramps as text. */
#include "settings.h"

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
