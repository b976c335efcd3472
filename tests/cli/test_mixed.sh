# Low games, split pots and stakes on the command line.
. tests/support/check.sh

# on ROW COMMAND...: answers one row, with spaces for tabs.
on() {
    row=$1
    shift
    echo "$row" | cardtable "$@" >"$SCRATCH/answer" && tr '\t' ' ' <"$SCRATCH/answer"
}

check_equal "razz" "$(on 'As 2s 4s 6s 8s Kd Kh' rank --game razz --fields category,best_five,description)" \
    "eight low 8s 6s 4s 2s As 8-6 low, 8-6-4-2-A"
check_equal "2-7" "$(on 'As 5h 4d 3c 2c' rank --game 2-7)" "785 ace low"
check_equal "badugi" "$(on 'As 3h 5d 9d' rank --game badugi --fields category,best_five,description)" \
    "three-card 5d 3h As three-card 5, 5-3-A"
check_equal "a low" "$(on 'As 2s 3s 4s 5s' rank --game stud8 --format json)" \
    '{"rank":10,"category":"straight flush","low":1}'
check_equal "no low" "$(on 'AsKsQsJsTs' rank --game stud8 --format json --fields low,best_low,low_description)" \
    '{"low":null,"best_low":null,"low_description":null}'
check_equal "the halves choose their cards apart" \
    "$(on '3c4d5hKcKd | As2sKhKs' rank --game omaha8 --fields best_five,best_low)" \
    "Ks Kh Kd Kc 5h 5h 4d 3c 2s As"
check_equal "binary records of both halves" \
    "$(printf '\060\000\004\010\014\000\000\000\000\000' |
        cardtable rank --game stud8 --binary 5 --keep-going 2>/dev/null | od -An -tu2 | xargs)" \
    "10 1 65535 65535"
check_equal "Omaha's percentile leaves out the 42,807,600 royal flushes" \
    "$(on 'AsKsQs2c3d | JsTs4c5d' rank --game omaha --fields percentile)" 0.9999076554

quartered='3c4d8hKcQd | As2sKhKs | Ah2hJcJd | 9c9dTsTh'
check_equal "quartering" "$(on "$quartered" showdown --game omaha8 --fields winners,lows,low_winners,shares)" \
    "1 22,22,- 1,2 0.75,0.25,0"
check_equal "with no low the high hand takes all" \
    "$(on '3c9d9hKcQd | As2sKhKs | - | Ah2hJcJd' showdown --game omaha8 --format json --fields lows,low_winners,shares)" \
    '{"lows":[null,null,null],"low_winners":[],"shares":[1,0,0]}'
check_equal "one shared card in stud" \
    "$(on '5c | As2s3d4dKhKs | 6h6c6d9s9hTd' showdown --game stud8 --fields winners,low_winners)" "2 1"

three='Ah9c7d4s2c | AsAd | KsKh | QdJd'
paid() { on "$1" showdown --fields payouts --stakes "$2"; }
check_equal "a side pot" "$(paid "$three" 50,200,200)" 150,300,0
check_equal "an uncalled bet" "$(paid "$three" 50,200,500)" 150,300,300
check_equal "a folded seat's money" "$(paid "$three | -" 50,200,200,80)" 200,330,0,0
check_equal "a blank last seat with a stake" "$(paid "$three |" 50,200,200,80)" 200,330,0,0
check_equal "side pots split by halves" \
    "$(on "$quartered" showdown --game omaha8 --stakes 40,100,100 --fields payouts)" 90,150,0
check_contains "stakes add payouts" "$(on "$three" showdown --stakes '$0.5 1 1' --format json)" '"payouts":[1.5,1,0]}'
check_error "too few stakes" 1 "2 stakes for 3 seats" paid "$three" 50,200
check_error "a blank stake beside cards" 1 "player 2 is still in and has no stake" paid "$three" 50,,200
check_error "too many stakes" 1 "4 stakes for 3 seats" paid "$three" 1,200,3,4
check_error "a negative stake" 2 "'-5' is not a stake" paid "$three" 1,-5,3
check_error "payouts need stakes" 2 "needs --stakes" on "$three" showdown --fields payouts

cat >"$SCRATCH/log.csv" <<'END'
id,board,p1,p2,p3,put in,s1,s2,s3
1,Ah9c7d4s2c,AsAd,KsKh,QdJd,"50,200,200",50,$200,200
2,Ah9c7d4s2c,AsAd,KsKh,,1.5 3 0.5,"1,5",3,0.5
3,Ah9c7d4s2c,,KsKh,QdJd,"[0, 7, 7]",,7,7
END
from_file() { cardtable showdown "$SCRATCH/log.csv" --columns board,p1,p2,p3 --fields payouts "$@"; }
for columns in 'put in' s1,s2,s3 7-9; do
    check_equal "stakes from $columns" "$(from_file --stakes-columns "$columns" | xargs)" "150,300,0 3.5,1.5,0 0,14,0"
done
check_error "a column of no stakes" 1 "'Ah9c7d4s2c' is not a stake" from_file --stakes-columns board
check_error "a column for --stakes" 2 "go in --stakes-columns" from_file --stakes s1

check_contains "the nut low" "$(on '3c4d8hKcQd | AsAhAd9c' nuts --game omaha8)" "8h 4d 3c 2* Ac LOW"
check_contains "no nut low" "$(on '3c4d9hKcQd | AsAh' nuts --game omaha8)" "NO LOW"
# A five or a six, 8 cards of 48, makes a seven low.
check_contains "a draw" "$(cardtable hand --game 2-7 7s4d3c2h --format json)" '"seven low":0.16666666666666666'
check_contains "the chance of a low" "$(cardtable hand --game stud8 As2s3d4cKhKd --format csv)" \
    "hand,low_by_river,0.347826"
check_contains "a study of both halves" "$(cardtable hand --game omaha8 As2sKhKs --board 3c4d8h)" "no low beats it"
check_contains "an Omaha percentile names its hands" "$(cardtable hand --game omaha8 As2sKhKs --board 3c4d8h)" "of all 4-card hands on 3-card boards"

check_error "no nuts in razz" 2 "does not apply to razz" cardtable nuts --game razz
check_error "no low half in Hold'em" 2 "does not apply to holdem" cardtable rank --fields low
check_error "no board in a draw game" 1 "does not apply" on '2c | As2s3d4c | KhKd5c6c' showdown --game badugi
check_error "hands need their bar" 1 "start with a bar" on 'As2s3d4c | KhKd5c6c' showdown --game badugi
check_error "no flop in stud" 1 "does not apply to stud" cardtable hand --game stud AsKs --board 2c3c4c

check_contains "a shared table" "$(cardtable table info --game stud8 --format json)" '"shares":"holdem"'
for game in badugi 2-7; do
    check_contains "$game verifies" "$(cardtable table verify tables/$game.ctt)" "checks passed"
done

no_low() { echo KsKdKh9c9d | cardtable rank --game stud8 --format csv --fields "$1" | tail -n 1; }
check_equal "CSV: no low is an empty cell" "$(no_low low,best_low,low_description)" ,,
check_equal "CSV: a row of one empty cell is no blank line" "$(no_low low)" '""'
