# Empty seats in a showdown. On this board tens and threes both play aces and sixes with a queen.
. tests/support/check.sh

TAB=$(printf '\t')
BOARD=6cQcAd6sAc
on() {
    on_line=$1
    shift
    printf '%s\n' "$on_line" | cardtable showdown "$@"
}

for mark in '' - -- '????' '?? ??' 'XX XX' XX-XX xxxx NA NaN nan N/A '<NA>' null None '\N' folded '[]'; do
    check_equal "first and middle seats of '$mark'" "$(on "$BOARD | $mark | TdJs | $mark | 3s3d" 2>&1)" \
        "2,4$TAB,2546,,2546"
done
check_equal "a marked last seat stays" "$(on "$BOARD | TdJs | 3s3d | - | |" --format json)" \
    '{"winners":[1,2],"ranks":[2546,2546,null]}'
check_equal "every field in JSON" \
    "$(on 'QsJsTs | | AsKs | 2c2d' --format json --fields categories,best_fives | tr -d ' ')" \
    '{"categories":[null,"royalflush","pair"],"best_fives":[null,"AsKsQsJsTs","2d2cQsJsTs"]}'
check_equal "in CSV" "$(on "$BOARD | - | TdJs | 3s3d" --format csv | tail -n 1)" '"2,3",",2546,2546"'
check_equal "no board" "$(on '- | 7s5d4h3c2s | | AhKhQhJhTh')" "3${TAB}7462,,1"
check_equal omaha "$(on 'QsJsTs | ???????? | 2c2d3c3d | AsKs4c4d' --game omaha --fields winners)" 3
check_equal "in columns, with a missing street" "$(on 'flop,turn,a,b,c
QsJsTs,NA,NA,2c2d,AsKs
QsJsTs,4h,AsKs,,2c2d' --columns 'flop,turn|a|b|c' --fields winners | xargs)" '3 1'
for line in "$BOARD | TdJs | -" "$BOARD | TdJs |" "$BOARD | TdJs | |"; do
    check_equal "the one seat with cards wins: $line" "$(on "$line")" "1${TAB}2546,"
done
check_equal "and so in columns" "$(on "$BOARD,TdJs,," --columns 1-4)" "1${TAB}2546,"
check_equal "also the last" "$(on "$BOARD | | - | TdJs")" "3${TAB},,2546"
check_equal "and gets back what nobody called" \
    "$(on "$BOARD | - | TdJs |" --stakes 5,20,10 --fields payouts)" 0,35,0
check_error "no player" 1 'no seat has cards' on "$BOARD | - | -"
check_error "half a hand is no empty seat" 1 "'??' in 'Td??' is not a card" on "$BOARD | Td?? | 2c2d | 3s3d"
check_error "a card repeated across an empty seat" 1 "'Td' is a repeated" on "$BOARD | TdJs | | Td3d"
for mark in '????' folded - NA; do
    check_equal "a cell of '$mark'" "$(on "QsJsTs,2c 2d,$mark,AsKs" --fields winners)" 3
done
unshown_hand() { echo "$BOARD | ????" | cardtable rank; }
check_error "rank takes no board for a hand that was not shown" 1 'the seat is empty' unshown_hand
