# Cards in other spellings and notations, and first rows that are written so.
. tests/support/check.sh

TAB=$(printf '\t')
given() {
    given_text=$1
    shift
    printf -- "$given_text" | cardtable "$@"
}

grep -v '^#' tests/cases/files/cards.tsv | while IFS=$TAB read -r arguments expected; do
    check_equal "$arguments" "$(cd tests/cases/files && cardtable $arguments 2>/dev/null; echo $?)" \
        "$(printf "$expected\n0")"
done

# royal NOTATION ROW: the row is a royal flush, as a file's first row too, and nothing else is said.
royal() { check_equal "$1: $2" "$(given "$2\n$2\n" rank --cards "$1" --fields rank 2>&1 | xargs)" '1 1'; }
for row in As-Ks-Qs-Js-Ts As/Ks/Qs/Js/10s 'As - Ks – Qs / JsTs' 'As,Ks,Qs,Js,Ts,NA,NA' \
    'Ace of Spades, King of Spades, Queen of Spades, Jack of Spades, Ten of Spades' \
    'A of Hearts;K of hearts;Q OF HEARTS;J of ♥;10 of Hearts' \
    'ace_of_clubs king_of_clubs queen_of_clubs jack_of_clubs 10_of_clubs' \
    'A,Diamond,K,Diamond,Q,Diamond,J,Diamond,10,Diamond' 'A ♠ K ♠ Q ♠ J ♠ 10 ♠'; do
    royal rank-first "$row"
done
for row in 'SA SK SQ SJ S10' "['HA', 'HK', 'HQ', 'HJ', 'HT']" cackcqcjct '♠A ♠K ♠Q ♠J ♠10' \
    'Spade Ace, Spade King, Spade Queen, Spade Jack, Spade 10'; do
    royal suit-first "$row"
done
for row in '51 47 43 39 35' '[48, 44, 40, 36, 32]' 51.0,47.0,43.0,39.0,35.0 51-47-43-39-35; do
    royal numbers "$row"
done
royal uci 4,1,4,13,4,12,4,11,4,10
check_equal "UCI suits" "$(given '1,2,2,3,3,4,4,5,1,1\n' rank --cards uci --fields best_five)" '5c 4d 3s 2h Ah'
check_equal "what could be a header is a row when asked for" \
    "$(given 'c2,c3,c4,c5,c6\n' rank --cards suit-first --fields rank 2>&1)" 9
check_equal "a real header still is one" \
    "$(given 'c1,c2,c3,c4,c5\nc2,c3,c4,c5,c6\n' rank --cards suit-first --fields rank 2>/dev/null)" 9
check_error "a header of card numbers" 0 'if it is a header' given '0,1,2,3,4\n' rank --cards numbers
check_error "a negative number" 1 "'-1' is not a card" given '51 47 43 39 35 -1\n' rank --cards numbers
check_error "a number too high" 1 "'52' is not a card" given '52 47 43 39 35\n' rank --cards numbers
check_error "a UCI rank too high" 1 "'1,14' is not a card" given '1,14,1,2,1,3,1,4,1,5\n' rank --cards uci
check_error "a dash before no card" 1 "'-' in 'Ts-' is not a card" given 'As Ks Qs Js Ts-\n' rank

check_equal showdown "$(given 'SQ SJ ST | C2 D2 | - | SA SK\n' showdown --cards suit-first --fields winners)" 3
check_equal nuts "$(given '43 39 35 | 0\n' nuts --cards numbers)" 'As Ks Qs Js Ts ROYAL FLUSH'
check_equal hand "$(cardtable hand SA SK --board SQ,SJ,H2 --cards suit-first)" \
    "$(cardtable hand AsKs --board QsJs2h)"

check_equal equity "$(cardtable equity 'SA SK' QQ+ --board SQ,SJ,H2 --dead C3 --cards suit-first --format csv |
    cut -d , -f 4-)" "$(cardtable equity AsKs QQ+ --board QsJs2h --dead 3c --format csv | cut -d , -f 4-)"
check_equal "equity from a file" "$(given '43 39 35 NA | 51 47 | 22\n' equity --input - --cards numbers 2>&1)" \
    "$(given 'QsJsTs | AsKs | 22\n' equity --input -)"
check_error "a player" 1 '; try --cards suit-first' cardtable equity 'SA SK' QQ

# suggests OPTIONS ROW: a first row is refused, and the options that the error gives read it.
suggests() {
    check_error "$2 is refused" 1 "; try $1" given "$2\nAsKsQsJsTs\n" rank
    check_error "$2 is read with $1" 0 "" given "$2\n" rank $1
}
suggests '--cards suit-first' "['D4', 'S8', 'H4', 'D7', 'C8']"
suggests '--cards suit-first' D4S8H4D7C8
suggests '--cards numbers' '12 40 7 33 2'
suggests '--cards uci' 1,10,1,11,1,13,1,12,1,1
suggests '--cards uci --columns 1-10' 1,10,1,11,1,13,1,12,1,1,9
check_error "an argument" 1 '; try --cards suit-first' cardtable hand SA SK
check_error "the way back" 1 '; try --cards rank-first' given 'As Ks Qs Js Ts\n' rank --cards uci

for row in SA,SK D4,S8 '17,D4,S8,H4,D7,C8,won' 'S1 H13 D12 C5 C7' 'C2,D2,H2,S2,C3' 'A,s,K,s,Q,s,J,s,T,s' \
    'H,10,H,11,H,13,H,12,H,1' '268442665 134224677 67115551 33560861 16783383' '🂡 🂮 🂭 🂫 🂪' \
    'Ace King Queen Jack Ten' 'Ace of Spodes, Two of Clubs, Six of Clubs, Ten of Clubs, Four of Clubs' \
    '7: Ace of Spades, Two of Clubs, Six of Clubs, Ten of Clubs, Four of Clubs'; do
    check_error "first row $row" 1 ':1: ' given "$row\nAsKsQsJsTs\n" rank
done
for title in p1_c1,p1_c2,p2_c1,p2_c2,b_c1,b_c2 s_1,c_1,s_2,c_2,s_3,c_3 c1,c2,c3,c1,c2,c3 \
    p1c1,p1c2,p2c1,p2c2 'p1 c1,p1 c2,p2 c1,p2 c2' c2,c3,c4,c5,c6 h1,h2,c1,c2,c3,c4,c5 S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,CLASS 1,2,3,4,5,6,7 \
    id,c1,c2,c3,c4,c5,class a,b,c,d,e '2024-03-01 10:30:00' 'Ace of Spades club night' 'Hack day'; do
    check_error "title $title" 0 'skipped a title' given "$title\nAsKsQsJsTs\n" rank
done

# two_hands COLUMNS ROW: the error gives the columns, and with them the second hand wins.
two_hands() {
    check_error "two hands: $2" 1 "--columns '$1'" given "$2\n" showdown
    check_error "two hands in rank: $2" 1 "showdown --columns '$1'" given "$2\n" rank
    check_equal "two hands by $1: $2" "$(given "$2\n" showdown --columns "$1" 2>&1)" "2${TAB}7462,1"
}
two_hands '|1-5|6-10' '7S 5D 4H 3C 2S AH KH QH JH TH'
two_hands '|1-5|6-10' '7S,5D,4H,3C,2S,AH,KH,QH,JH,TH'
two_hands '|1|2' '7s5d4h3c2s AhKhQhJhTh'
two_hands '|1|2' '7s 5d 4h 3c 2s;Ah Kh Qh Jh Th'
