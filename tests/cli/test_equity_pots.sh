# Equity in split, stud and draw games, and with stakes, on the command line.
. tests/support/check.sh

# on ROW OPTION...: answers one row, with spaces for tabs.
on() {
    row=$1
    shift
    echo "$row" | cardtable equity --input - "$@" >"$SCRATCH/answer" && tr '\t' ' ' <"$SCRATCH/answer"
}

QUARTERED='3c4h8sKs9d | As2sKdKh | Ad2dQcJc'
check_equal "a quartered pot" "$(on "$QUARTERED" --game omaha8 --stakes 8,8)" \
    "0.750000,0.250000 exact 0.000000,0.000000 1.000000,0.000000 0.500000,0.500000 12.000000,4.000000"
check_contains "halves and payouts in JSON" "$(on "$QUARTERED" --game omaha8 --stakes 8,8 --format json)" \
    '"high_share":1,"low_share":0.5,"payout":12,"payout_error":0}'
check_equal "halves and payouts in CSV" "$(on "$QUARTERED" --game omaha8 --stakes 8,8 --format csv)" \
    "spot,player,range,equity,win,tie,standard_error,method,deals,seed,high_share,low_share,payout,payout_error
1,1,As2sKdKh,0.75,0,1,0,exact,1,,1,0.5,12,0
1,2,Ad2dQcJc,0.25,0,1,0,exact,1,,0,0.5,4,0"
check_contains "a blank last seat has folded" "$(on 'Kc9c7d4s2c | AsAd | KsKh |' --stakes 10,30,5)" \
    " 0.000000,45.000000,0.000000"

printf '%s\n' board,a,b,c,x,y,z Ah9c7d4s2c,AsAd,KsKh,QdJd,50,200,300 Kc9c7d4s2c,AsAd,KsKh,,10,30, >"$SCRATCH/spots.csv"
check_equal "stakes for each row" \
    "$(cardtable equity --input "$SCRATCH/spots.csv" --columns board,a,b,c --stakes-columns x,y,z | cut -f 3)" \
    "150.000000,300.000000,100.000000
0.000000,40.000000"

check_equal "one known card, suit first" "$(on '| SA D2 C3 | HK' --game badugi --cards suit-first)" \
    "$(on '| As2d3c | Kh' --game badugi)"
check_contains "a first row of known cards is no title" "$(on '| As | random' --game razz --samples 9 --seed 1)" sampled
check_contains "ranges in a split game" "$(cardtable equity --game omaha8 A2 KK --samples 99)" Scoop
check_error "too few stakes" 1 "player 3 has no stake" cardtable equity AA KK QQ --stakes 1,2
check_error "too short a deck" 1 "the deck has only 44 left" cardtable equity --game stud As Ks Qs Js Ts 9s 8s 7s
check_error "no range in stud" 1 "do not apply to stud" cardtable equity --game stud AA KK
check_error "nothing by hand in razz" 2 "does not apply to razz" cardtable equity --game razz As Ks --by-hand
check_error "no range command in razz" 2 "do not apply to razz" cardtable range --game razz As
