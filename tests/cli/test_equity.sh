. tests/support/check.sh
. tests/support/json.sh

check_near "a known spot" "$(cardtable equity 'AA:0.5,KK,AKs:0.25' '77,QhJh:0.75,KQs' \
    --board Ks7h2h --dead Ah --exact --format json | numbers equity)" "0.6674408907 0.3325591093" 1e-9
check_near "Omaha" "$(cardtable equity --game omaha 5dQsQc7d KdKhAdKs --board 2d5cQhJs \
    --format json | numbers equity)" "0.875 0.125" 1e-12

# Of 44 rivers, the two other kings win for the kings.
check_equal "the report" "$(cardtable equity AsAh 'Kd Kc' --board 2c7d9hJs)" "Board  2c 7d 9h Js

    Player   Equity      Win      Tie
 1  AsAh     95.45%   95.45%    0.00%
 2  Kd Kc     4.55%    4.55%    0.00%

Exact, over 44 deals."
check_equal "CSV" "$(cardtable equity 2c2d 3c3d,4c4d --board AsKsQsJsTs --format csv)" \
    'spot,player,range,equity,win,tie,standard_error,method,deals,seed
1,1,2c2d,0.5,0,1,0,exact,2,
1,2,"3c3d,4c4d",0.5,0,1,0,exact,2,'

# Kings need one of the two kings that are left.
by_card() { cardtable equity KsKh AsAh --board 2c7d9hJs --by-card "$@"; }
check_contains "by card: the grid" "$(by_card)" "d   0% 100%   0%   0%   0%   0%   0%    .   0%"
check_contains "by card: CSV" "$(by_card --format csv)" "1,1,Kd,1,1,0,0.0227"
check_equal "by card: a split pot adds no cells" "$(cardtable equity As2s3hKd AhAcQhJc --game omaha8 \
    --board 2c7d9hJs --by-card --format csv | awk -F, '{ print NF }' | uniq)" 10
check_contains "by card: JSON" "$(by_card --format json)" '{"card":"Kc","equity":1,"win":1,"tie":0,'
check_contains "by card: a file" \
    "$(echo '2c7d9hJs | KsKh | - | AsAh' | cardtable equity --input - --by-card --format csv)" \
    "1,3,Kd,0,0,0,0.0227"

by_hand() { cardtable equity KsKh 'AsAh,QsQh:0.25' --board 2c7d9hJs3d --by-hand "$@"; }
check_near "by hand: frequency" "$(by_hand --format json | numbers frequency)" "1 0.8 0.2" 1e-12
check_near "by hand: equity" "$(by_hand --format json | numbers equity)" "0.2 0.2 0.8 1 0" 1e-12
check_contains "by hand: CSV" "$(by_hand --format csv)" "1,2,QsQh,0,0,0,0.2"
check_contains "by hand: the grid" "$(by_hand)" "A 100%  ."
check_contains "by hand: the list" "$(by_hand)" "AsAh  100.00%  100.00%    0.00%     80.00%"

sampled() { cardtable equity AsKs QhQd 7c6c --format json "$@"; }
json=$(sampled --samples 1e5 --seed 7 --threads 1)
check_contains "sampling says so" "$json" '{"method":"sampled","deals":100000,"seed":7,'
check_near "a sample is close" "$(echo "$json" | numbers equity)" "0.37794 0.39572 0.22634" 0.007
check_equal "threads change nothing" "$(sampled --samples 1e5 --seed 7 --threads 3)" "$json"
json=$(sampled --samples 1000)
check_equal "a drawn seed repeats the run" "$(sampled --samples 1000 --seed "$(echo "$json" | numbers seed)")" "$json"
check_near "--error" "$(sampled --error 0.002 --seed 1 | numbers standard_error)" "0.001 0.001 0.001" 0.001

printf '\357\273\277board | hero | villain\r\n| AsKs | QhQd\r\n# a note\r\n2c 7d 9h Js|A♠A♥|Kd,Kc\r\n- | AdAh | AcAs' \
    >"$SCRATCH/spots"
check_equal "--input" "$(cardtable equity --input "$SCRATCH/spots" 2>/dev/null)" \
    "$(printf '%s\texact\n' 0.462145,0.537855 0.954545,0.045455 0.500000,0.500000)"
printf 'id,board,hero,villain\n7,,AdAh,AcAs\n8,AsKsQsJsTs,"22,33",44\n' >"$SCRATCH/spots.csv"
check_equal "--columns" "$(cardtable equity --input "$SCRATCH/spots.csv" --columns board,hero,villain)" \
    "$(printf '0.500000,0.500000\texact\n0.500000,0.500000\texact')"

yes 'Ks7h2h | QQ+ | random | 76s' | head -n 40 >"$SCRATCH/many"
many() { cardtable equity --input "$SCRATCH/many" --samples 2000 --format json "$@"; }
many --seed 5 --threads 1 >"$SCRATCH/one"
check_equal "a file at any thread count" "$(many --seed 5 --threads 4)" "$(cat "$SCRATCH/one")"
check_equal "a row repeats alone under its own seed" "$(sed -n 3p "$SCRATCH/one")" \
    "$(cardtable equity QQ+ random 76s --board Ks7h2h --samples 2000 --seed 7 --format json)"

rows() { printf '%s\n' "$1" | (shift && cardtable equity --input - "$@"); }
check_contains "--keep-going" "$(rows '| AA | AKx
| AdAh | AcAs' --keep-going --format json 2>/dev/null | cut -c1-19)" '{"error":"player 2:
{"method":"exact"'
check_error "a mistake in the first row is no title" 1 ":1: player 1: 'AKx'" rows '| AKx | QQx'
check_error "a row with no board" 1 "the board comes first" rows 'AA | KK | QQ'
check_error "a row with one player" 1 "BOARD | PLAYER | PLAYER" rows 'AsKs | QhQd'
check_error "a row with eleven players" 1 "the limit is 10" rows '|22|33|44|55|66|77|88|99|TT|JJ|QQ'

check_error "an impossible spot" 1 "player" cardtable equity AA AA AA
check_error "a repeated card" 1 "As" cardtable equity AsKs AsQd
check_error "a bad board" 1 "the board: " cardtable equity AA KK --board Ks7h2x
omaha() { cardtable equity --game omaha --board 2c7d9hJs3s --format json "$@" | numbers deals; }
check_equal "a known hand gives a range its size" "$(omaha AAAA KsKhQdJdTc)" 38
check_equal "--hole-cards" "$(omaha AAAA KKKK --hole-cards 5)" $((39 * 38))
check_error "hands of two sizes" 1 "hole cards" cardtable equity --game omaha AsAhAdAc KsKhQdJdTc
check_error "one player" 2 "2 to 10 players" cardtable equity AA
check_error "exact and sampled" 2 "--exact cannot" cardtable equity AA KK --exact --samples 10
check_error "an error of 0" 2 "above 0" cardtable equity AA KK --error 0
check_error "a file in place of players" 2 "goes in --input" cardtable equity examples/history.csv
check_error "players beside --input" 2 "come from the file" cardtable equity AA KK --input -

# A run that would take days. On a slow machine the first signal may come before it has begun.
if only_on "linux windows" "Ctrl-C, sent by timeout(1)"; then
    for seconds in 0.3 3 20; do
        timeout --preserve-status -s INT -k 60 $seconds $RUN "$BIN/cardtable" equity AA KK random \
            --samples 1e14 --threads 1 --format json >"$SCRATCH/cut" 2>/dev/null
        status=$?
        [ -s "$SCRATCH/cut" ] && break
    done
    check_equal "Ctrl-C: status" $status $INTERRUPTED
    check_contains "Ctrl-C: the estimate so far" "$(cat "$SCRATCH/cut")" '"interrupted":true,"players":[{"range":"AA","equity":0.'
fi

spots() {
    spots_text=$1
    shift
    printf '%s\n' "$spots_text" 'Ks7h2h3d4d|AhKh|QcQd' | cardtable equity --input - "$@"
}
check_error "a bad first spot" 1 ":1: " spots 'Ks7h2h | AKx | AAs'
check_error "a bad first spot with no board" 1 ":1: " spots '| AKx | AAs'
check_contains "Omaha ranges in the first spot" "$(echo 'Ks7h2h | AAKK | RROO:QQ' | cardtable equity --input - --game omaha)" exact
check_error "a title with bars" 0 "skipped a title" spots 'Spots for review | | '
check_error "a header that starts with a bar" 0 "skipped a title" spots '| board | hero | villain'
check_equal "empty seats" "$(spots 'Ks7h2h3d4d | AhKh | QcQd | |' | uniq | grep -c '')" 1
check_error "--dead twice" 2 "given twice" cardtable equity AA KK --dead 2c --dead 3c

check_equal "empty seats keep their numbers" "$(rows '2c7d9hJs | | AsAh | ???? | KdKc | -')" \
    "$(printf '0.000000,0.954545,0.000000,0.045455,0.000000\texact')"
check_contains "an empty seat as an argument" "$(cardtable equity AsAh - KdKc --by-hand)" " 2  -         empty"
check_error "one seat with cards" 1 "only one seat" cardtable equity AA -
printf 'b,p,q\nKs7h2h,AhQh,\n' >"$SCRATCH/blank-seat.csv"
check_error "one seat beside a blank cell" 1 "players, not 1" \
    cardtable equity --input "$SCRATCH/blank-seat.csv" --columns b,p,q
check_error "no next card in stud" 2 "does not apply to stud8" \
    cardtable equity --game stud8 As2s3s4d9c Kd7h6h5c2d --by-card
check_error "xx is no empty seat" 1 "'xx'" cardtable equity AA KK xx
check_contains "a sampled combo's error" "$(by_hand --samples 100)" "Frequency    Error"

check_error "a note" 0 "note: player 2: '65s+'" cardtable equity AA 65s+
check_error "a note under --strict" 1 "'65s+'" cardtable equity AA 65s+ --strict
check_equal "a note comes once" "$(rows "$(yes '| AA | 65s+' | head -n 50)" 2>&1 | grep -c note)" 1
check_error "a row's note under --strict" 1 ":1: with --strict: player 2" rows '| AA | 65s+' --strict

printf '\357\273\277{"AA": 1,\r\n "AKs": 0.5}\r\n' >"$SCRATCH/range"
check_near "@FILE" "$(cardtable equity QhQd "@$SCRATCH/range" --format json | numbers equity)" "0.2733 0.7267" 1e-4
check_error "a row names no file" 1 "not a hand" rows "| QhQd | @$SCRATCH/range"
check_error "an empty file is no empty seat" 1 "empty" cardtable equity AA KK @/dev/null
check_error "a file that is not there" 1 "$SCRATCH/none" cardtable equity AA "@$SCRATCH/none"
