. tests/support/check.sh
. tests/support/json.sh

rank() {
    printf '%s\n' 'Ks7h2h | AhKh' 'Ks7h2d | 7s7d' | cardtable rank --fields made,draws "$@"
}
tab=$(printf '\t')
check_equal "fields of rank" "$(rank)" "top pair${tab}flush draw,nut flush draw
set${tab}-"
check_equal "fields in CSV" "$(rank --format csv)" 'made,draws
top pair,"flush draw,nut flush draw"
set,'
check_equal "fields in JSON" "$(rank --format json)" \
    '{"made":"top pair","draws":["flush draw","nut flush draw"]}
{"made":"set","draws":[]}'
check_contains "the board must be apart" \
    "$(echo Ks7h2hAhKh | cardtable rank --fields made 2>&1)" "the board apart"
check_equal "from columns" \
    "$(printf 'hole,board\n7s7d,Ks7h2h\n' | cardtable rank --columns board,hole --fields made)" set
check_contains "Omaha has none" "$(rank --game omaha 2>&1)" "two hole cards and a board, not omaha"

check_contains "in a study" "$(cardtable hand 9s8s --board Ts7s2d)" "flush draw, open-ended"
check_contains "in a study's JSON" "$(cardtable hand 9s8s --board Ts7s2d --format json)" \
    '"made":"nothing","draws":["flush draw","open-ended"]'

# The board leaves 6 aces, 3 kings at a half, 12 of AK and 2 of K7s.
on_flop() { cardtable range 'AA,KK:0.5,AK,K7s' --board Ks7h2h "$@"; }
for part in '"combos":23,"weight":21.5,' '"set":1.5,' '"two pair":2,' '"overpair":6,' \
    '"top pair":12,' '"flush draw":1,' '"gutshot":0,'; do
    check_contains "the breakdown has $part" "$(on_flop --format json)" "$part"
done
check_contains "the breakdown for people" "$(on_flop)" "  top pair                      12   55.81%"
check_contains "the breakdown in CSV" "$(on_flop --format csv)" \
    'AhKh,AKs,1,top pair,"flush draw,nut flush draw"'
check_equal "a filter" "$(on_flop --only 'Overpair, flush-draw' --shortest)" "AA,AhKh"
check_contains "an unknown name" "$(on_flop --only tptk 2>&1)" "not 'tptk'"
check_contains "a short board" "$(cardtable range AA --board Ks7h 2>&1)" "3 to 5 cards, not 2"
check_contains "an Omaha range" "$(cardtable range AA --game omaha --board Ks7h2h 2>&1)" "not omaha"
check_equal "the shortest text" "$(cardtable range AA KK QQ AKs AKo --shortest)" "QQ+,AK"
