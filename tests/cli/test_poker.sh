# The rank, showdown and nuts commands, and what all commands share.
. tests/support/check.sh

TAB=$(printf '\t')
# on LINE ARGUMENT...: runs cardtable on one line.
on() {
    on_line=$1
    shift
    printf '%s\n' "$on_line" | cardtable "$@"
}

check_equal examples "$(cardtable rank examples/hands.txt | cut -f 2 | uniq | tr '\n' /)" \
    'royal flush/straight flush/four of a kind/full house/flush/straight/three of a kind/two pair/pair/high card/'
check_equal rank_omaha "$(on 'Ts7d8h4s2c | 9c6dJhJd' rank --game omaha)" "1603${TAB}straight"
check_equal rank_short_deck "$(on '6c7d8hKsQd As9c' rank --game shortdeck)" "276${TAB}straight"
check_equal rank_omaha_binary \
    "$(printf '\63\57\53\0\5\47\43\12\17' | cardtable rank --game omaha --binary 9 | od -An -tu1 | xargs)" '1 0'
check_error omaha_needs_a_bar 1 'BOARD | HOLE' on 'AsKsQsJsTs2c3c' rank --game omaha
check_error short_deck_card 1 "'5c' is not in the short deck" on 'AsKsQsJs5c' rank --game shortdeck
check_error eight_cards 1 'has 8 cards' on 'AsKsQsJsTs2c3c4c' rank
check_error rank_of_a_showdown 1 'showdown' on 'AsKsQs | JsTs | 2c3c' rank

grep -v '^#' tests/cases/showdown.tsv | while IFS=$TAB read -r game deal winners ranks about; do
    check_equal "showdown: $about" "$(on "$deal" showdown --game "$game")" "$winners$TAB$ranks"
done
check_equal no_board "$(on '| 7s5d4h3c2s | AhKhQhJhTh2c3d | AdKdQdJdTd9c' showdown)" "2,3${TAB}7462,1,1"
FULL_TABLE='As Ks Qs Js Ts'
for rank in 2 3 4 5 6 7 8 9; do FULL_TABLE="$FULL_TABLE | ${rank}c${rank}d | ${rank}h${rank}s"; done
FULL_TABLE="$FULL_TABLE | TcTd | JcJd | QcQd | KcKd | AcAd | ThJh | QhKh"
check_equal most_players "$(on "$FULL_TABLE" showdown --fields winners)" "$(seq 23 | paste -s -d , -)"
check_error too_many_players 1 '23 players' on "$FULL_TABLE | Ah" showdown
check_error one_player 1 'at least 2 players' on 'AsKsQs | JsTs' showdown
check_error shared_card 1 "'Js' is a repeated card" on 'AsKsQs | JsTs | Js2c' showdown
check_error lost_card 1 'player 2 has 1 card' on 'AsKsQs2d3d | JsTs | 2c' showdown
check_error short_board 1 'the board has 2 cards' on 'AsKs | JsTs | 2c3c' showdown
SPLIT='6cQcAd6sAc | TdJs | 3s3d'
check_equal showdown_csv "$(on "$SPLIT" showdown --format csv)" 'winners,ranks
"1,2","2546,2546"'
check_equal showdown_json "$(on "$SPLIT" showdown --format json --fields winners,ranks,category)" \
    '{"winners":[1,2],"ranks":[2546,2546],"categories":["two pair","two pair"]}'
for deal in 'AsKsQs,2c 2h,JsTs' '"As,Ks,Qs","2c,2h","Js,Ts"' 'As,Ks,Qs;2c,2h;Js,Ts' 'AsKsQs|2c2h|JsTs||'; do
    check_equal "showdown of $deal" "$(on "$deal" showdown --fields winners)" 2
done
SEATS='flop,turn,a,b,c
AsKsQs,2d,JsTs,2c2h,'
check_equal column_groups "$(on "$SEATS" showdown --columns 'flop,turn|a|b|c' --fields winners)" 1
check_equal column_each "$(on "$SEATS" showdown --columns flop,b,a,c --fields winners)" 2
check_equal bar_columns "$(on 'As,Ks,Qs,|,2c,2h,|,Js,Ts' showdown --columns 1-9 --fields winners)" 2

check_equal nuts_contest "$(cardtable nuts tests/cases/nuts.in)" "$(cat tests/cases/nuts.out)"
check_equal nuts_uncounted "$(sed 1d tests/cases/nuts.in | cardtable nuts)" "$(cat tests/cases/nuts.out)"
recounted() { sed "1s/.*/$1/" tests/cases/nuts.in | cardtable nuts; }
check_error count_too_high 1 ':1: the count line says 19, but the file has 18' recounted 19
check_error count_too_low 1 ':1: the count line says 17, but the file has 18' recounted 17
check_error row_under_a_count 1 ":2: 'oops'" on '1
oops' nuts
check_equal count_of_none "$(on 0 nuts 2>&1; echo $?)" 0
check_equal nuts_nothing_known "$(on 'Qh Jh Th |' nuts)" 'Ah Kh Qh Jh Th ROYAL FLUSH'
check_equal nuts_known "$(on 'Qh Jh Th | Ah' nuts)" 'Kh Qh Jh Th 9h STRAIGHT FLUSH'
check_equal nuts_json "$(on 'Qh Jh Th | Ah' nuts --format json)" \
    '{"best_five":"Kh Qh Jh Th 9h","category":"straight flush","rank":2}'
REST=$(for rank in 3 4 5 6 7 8 9 T J Q K A; do printf '%s' "${rank}c${rank}d${rank}h${rank}s"; done)
check_equal nuts_two_unseen "$(on "2c2d3c | ${REST#3c3d} 2h" nuts)" '3d 3c 2s 2d 2c FULL HOUSE'
check_error nuts_one_unseen 1 'fewer than two cards' on "2c2d2h | $REST" nuts
check_error nuts_six_cards 1 'has 6 cards' on '9c As 3h 8d 2s Jh' nuts

check_contains version "$(cardtable --version)" 'cardtable 1.'
for command in rank showdown nuts hand equity range nowin blackjack table; do
    check_contains "help $command" "$(cardtable help $command)" "Usage: cardtable $command"
done
check_error no_command 2 'Usage:' cardtable
check_error unknown_command 2 "unknown command 'rnak'" cardtable rnak
check_error unknown_option 2 "unknown option '--fast'" cardtable rank --fast
check_error abbreviation 2 'did you mean --threads' cardtable rank --thr 2
check_error missing_value 2 '--game needs a value' cardtable rank --game
check_error unknown_game 2 "not 'bridge'" cardtable rank --game bridge
for count in 0 -1 1.5 2x 1e30; do
    check_error "threads $count" 2 'whole number from 1' cardtable rank --threads $count
done
check_error missing_table 1 'absent.ctt: No such file' cardtable rank --table absent.ctt
forced() (export CARDTABLE_KERNEL=mmx && cardtable rank)
check_error unknown_kernel 1 'CARDTABLE_KERNEL=mmx' forced
