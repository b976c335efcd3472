# Input and output as docs/files.md describes them.
. tests/support/check.sh

TAB=$(printf '\t')
ROYAL="1${TAB}royal flush"
# given FORMAT ARGUMENT...: runs cardtable on what printf makes of FORMAT.
given() {
    given_text=$1
    shift
    printf -- "$given_text" | cardtable "$@"
}
# reads NAME FORMAT [OPTION...]: a royal flush and then the worst hand, with nothing else said.
reads() {
    reads_name=$1 reads_text=$2
    shift 2
    check_equal "$reads_name" "$(given "$reads_text" rank --fields rank "$@" 2>&1 | xargs)" "1 7462"
}
# reads_around_comment NAME FORMAT: the same from the column 'hand', with a note on line 3.
reads_around_comment() {
    check_equal "$1" "$(given "$2" rank --fields rank --columns hand 2>&1 | cut -d ' ' -f 1-7 | xargs)" \
        "1 7462 cardtable: <stdin>:3: note: left out 1 row"
}
WORST='7s 5d 4h 3c 2s'

reads spaces "As Ks Qs Js Ts\n$WORST\n"
reads joined 'AsKsQsJsTs\n7s5d4h3c2s\n'
reads letter_case 'as ks qs js ts\n7S 5D 4H 3C 2S\n'
reads ten "As Ks Qs Js 10s\n$WORST\n"
reads symbols 'A♠ K♠ Q♠ J♠ 10♠\n7♠5♦4♥3♣2♠\n'
reads hollow_symbols 'A♤ K♤ Q♤ J♤ T♤\n7♤ 5♢ 4♡ 3♧ 2♤\n'
reads emoji_selector "A♠\357\270\217K♤\357\270\217 Q♠ J♠ T♠\357\270\217\n$WORST\n"
reads brackets "[As Ks] [Qs Js Ts]\n['7s', '5d', '4h', '3c', '2s']\n"
reads quotes '"As Ks Qs Js Ts"\n"7s","5d","4h","3c","2s"\n'
reads delimiters 'As,Ks,Qs;Js;Ts\n7s\t5d\t4h   3c  2s  \n'
reads no_break_spaces "As\302\240Ks Qs Js Ts\n\302\240\n$WORST\n"
reads windows "\357\273\277As Ks Qs Js Ts\r\n$WORST\r\n"
reads lone_returns "As Ks Qs Js Ts\r$WORST\r"
reads no_last_newline "As Ks Qs Js Ts\n$WORST"
reads empty_rows "\n,,,,\nAs,Ks,Qs,Js,Ts,,\n;;\n||\n\"\",\"\"\n \t\n$WORST\n\n"
reads comments "# 2c 3c\nAs Ks Qs Js Ts # best\n\"# a, b\",,\n  #\n$WORST\n"
reads declared_delimiter "sep=;\nAs;Ks;Qs;Js;Ts\n$WORST\n"
reads board_and_hole "As Ks Qs | Js Ts\n| $WORST\n"
check_equal mixed_sizes "$(given 'AsKsQsJsTs2c3d\nAsKsQsJsTs\nAsKsQsJsTs2c\n' rank | uniq)" "$ROYAL"
check_equal empty_input "$(given '' rank 2>&1; echo $?)" 0

for title in 'My hands' 'c1,c2,c3,c4,c5' 'S1,S2,S3,S4,S5' '0,1,2,3,4' 'Hands as of 3 March' \
    'Stacks and tracks' 'Played on board Ah Kd 2c today' 'Report;;;;\n\nhand' 'Hände' 'id'; do
    check_equal "title: ${title%%\\*}" "$(given "$title\nAs Ks Qs Js Ts\n" rank 2>"$SCRATCH/note"
        echo "$? $(grep -c 'skipped a title' "$SCRATCH/note")")" "$ROYAL
0 1"
done
for typo in 'As Ks Qs Js Tx' 'Xs Ks Qs Js Ts' 'AsKsQsJsT' 'sKsQsJsTs' 'As Ks' 'As' 'As As Qs Js Ts' \
    'A K Q J T' 'Ax Kx Qx Jx Tx' 'hand one: As Ks Qs Js Ts' 'A♠ K♠ Q♠ J♠ 1♠' 'As Ks and some more'; do
    check_error "typo: $typo" 1 '<stdin>:1: ' given "$typo\nAs Ks Qs Js Ts\n" rank
done
check_error title_below_a_row 1 "<stdin>:2: 'My' is not a card" given 'AsKsQsJsTs\nMy hands\n' rank
check_error no_cards_at_all 1 "<stdin>:1: 'hello' is not a card" given 'hello\nworld\n' rank
check_error latin_1 1 ':2: the text is not UTF-8' given 'AsKsQsJsTs\n# caf\351\n' rank
check_error utf_16 1 'not UTF-8' given '\377\376A\0s\0\n\0' rank --keep-going
check_error utf_16_without_mark 1 'not UTF-8' given 'A\0s\0\n\0' rank
check_equal messages_have_no_controls \
    "$(given 'AsKsQsJsTs\nAs \033[2J\302\233\a\n' rank 2>&1 >/dev/null | tr -d ' -~')" ''

reads columns_by_name "id,Hole,board\n1,As Ks,\"Qs,Js,Ts\"\n2,7s 5d,4h3c2s\n" --columns board,hole
reads columns_by_number '1\tAs\tKs\tQs\tJs\tTs\t2c,x\n2\t7s\t5d\t4h\t3c\t2s\n' --columns 2-6
reads columns_semicolons "won;hand\r\n1,5;As,Ks,Qs,Js,Ts\r\n;\r\n-2,5;$WORST\r\n" --columns hand
reads columns_semicolons_by_number "1,5;As,Ks,Qs,Js,Ts\n-2,5;$WORST\n" --columns 2
reads columns_line_breaks "\"a\",hand\n\"x,\n\"\"y\"\"\",AsKsQsJsTs\n5\" tall,$WORST\n" --columns hand
reads_around_comment columns_hash_ids "#,hand\n#1,AsKsQsJsTs\n# note, \"more\n#2,$WORST\n"
reads columns_commented_header "# id,hand\n1,AsKsQsJsTs\n2,$WORST\n" --columns hand
reads columns_delimiter "1:AsKsQsJsTs\n2:$WORST\n" --columns 2 --delimiter :
check_equal columns_bare_header "$(given 'id,hand\n' rank --columns 2 2>/dev/null; echo $?)" 0
check_error columns_missing 1 ":2: no column is named 'hole'" \
    given 'Report\nid,board\n1,AsKsQs\n' rank --columns board,hole
check_error columns_twice 1 "2 columns are named 'hand'" given 'hand,hand\n' rank --columns hand
check_error columns_short_row 1 ':2: there is no column 2' given '1,AsKsQsJsTs\n2\n' rank --columns 2
check_error columns_first_row_typo 1 ":2: 'Tx'" given 'id,hand\n1,AsKsQsJsTx\n' rank --columns 2
check_error columns_first_row_empty 1 ':2: the chosen' given 'id,hand,x\n1,,b\n' rank --columns 2
check_error columns_open_quote 1 ':2: a quote is opened' \
    given 'hand,a\nAsKsQsJsTs,"x\nAsKsQsJsTs,y\n' rank --columns hand
check_error columns_zero 2 'counted upward from 1' given '' rank --columns 0

WIDE='id;note;won;hand\n7;"=1+1";-12.5;AsKsQsJsTs\n8;"a ""b"",\tc";-2+3;AsKs\n'
kept() { given "$WIDE" rank --columns hand --keep-columns --keep-going "$@" 2>/dev/null; }
check_equal kept_csv "$(kept --format csv)" "id,note,won,hand,rank,category
7,'=1+1,-12.5,AsKsQsJsTs,1,royal flush
8,\"a \"\"b\"\",${TAB}c\",'-2+3,AsKs,error,"
check_equal kept_text "$(kept | tail -n 1)" "8${TAB}a \"b\", c$TAB'-2+3${TAB}AsKs${TAB}error"
check_contains kept_json "$(kept --format json)" \
    '{"columns":{"id":"8","note":"a \"b\",\tc","won":"-2+3","hand":"AsKs"},"error":"'
check_equal kept_without_header \
    "$(given '@a,AsKsQsJsTs\n' rank --columns 2 --keep-columns --format csv --fields rank)" \
    "column_1,column_2,rank
'@a,AsKsQsJsTs,1"

FIELDS=input,rank,category,best_five,description,percentile
# 1,020 of the 2,598,960 five-card hands are 7-5-4-3-2, and only they lose to 7-6-4-3-2.
check_equal fields_csv "$(given '2s,3c,4h,6d,7s\n' rank --fields $FIELDS --format csv |
    sed 's/"Seven[^"]*"/WORDS/;s/"High[^"]*"/WORDS/')" "$FIELDS
\"2s,3c,4h,6d,7s\",7461,high card,7s 6d 4h 3c 2s,WORDS,0.0003924647"
check_equal fields_json "$(given '6c Qc Ad 6s Ac Td Js\n' rank --fields description,rank --format json)" \
    '{"description":"Two pair, aces and sixes, queen kicker","rank":2546}'
check_equal worst_percentile "$(given "$WORST\n" rank --fields percentile)" 0
check_error unknown_field 2 "not 'colour'" given '' rank --fields rank,colour

BAD='AsKsQsJsTs\n\nAs Ks\nAsKsQsJsTs\n'
check_equal stops_at_an_error "$(given "$BAD" rank 2>/dev/null; echo $?)" "$ROYAL
1"
check_equal keeps_going "$(given "$BAD" rank --keep-going --fields rank 2>/dev/null; echo $?)" "1
error
1
1"
check_contains error_in_json "$(given "$BAD" rank --keep-going --format json 2>/dev/null)" \
    "{\"error\":\"'As Ks': the hand has 2 cards; it needs 5 to 7\",\"line\":3}"

cd "$SCRATCH" || exit 1
printf 'hand\nAsKsQsJsTs' >one
printf '%s\n' "$WORST" | gzip >two.gz
check_equal several_files "$(echo AsKsQsJs9s | cardtable rank --format csv --fields rank one - two.gz \
    2>/dev/null | xargs)" 'rank 1 323 7462'
check_equal gzip_members "$(cat two.gz two.gz | cardtable rank --fields rank | xargs)" '7462 7462'
: >empty.gz
cat two.gz one >trailing.gz
check_error gzip_cut_to_nothing 1 'empty.gz:1: the gzip data is truncated' cardtable rank empty.gz
check_error gzip_trailing_text 1 'gzip data is corrupt' cardtable rank trailing.gz
check_error missing_file 1 'absent: No such file' cardtable rank absent
check_error folder 1 'Is a directory' cardtable rank .
endless() { tr '\0' ' ' </dev/zero 2>/dev/null | gzip -1 2>/dev/null | cardtable rank --keep-going; }
check_error endless_line 1 ':1: the line is too long' endless
check_error binary_cut_short 1 ':2: the input ends in the middle' given '\63\57\53\47\43\1' rank --binary 5

if only_on linux "a full disk"; then
    full_disk() { cardtable rank one >/dev/full; }
    check_error full_disk 1 'No space left' full_disk
fi
check_equal closed_pipe "$({ yes AsKsQsJsTs 2>/dev/null | { cardtable rank; echo $? >status; } |
    head -n 1; } 2>&1; cat status)" "$ROYAL
0"

mkfifo questions answers
cardtable rank --fields rank --threads 3 <questions >answers 2>/dev/null &
exec 3>questions 4<answers
printf 'AsKsQsJsTs\r' >&3
read -r first <&4
printf '\n%s\n' "$WORST" >&3
read -r second <&4
echo 'As As' >&3
# Wine cannot tell that a Unix pipe is empty, so there the program waits for the end of its input.
[ "$SYSTEM" != windows ] || exec 3>&-
wait $!
check_equal conversation "$first $second $?" '1 7462 1'
exec 3>&- 4<&-

# No row may vanish as a comment or a title.
reads_around_comment comment_with_open_quote "id,hand\n1,AsKsQsJsTs\n#old,\"was 5\n2,$WORST\n"
reads_around_comment quoted_hash_cell "seat,hand\n\"# 1\",AsKsQsJsTs\n\"# note\",\n2,$WORST\n"
check_error id_with_open_quote 1 ':2: ' given 'id,hand\n#7,"AsKsQsJs8s\n2,AsKsQsJs7s\n' rank --columns hand
check_equal ids_with_bad_rows "$(given 'id,hand\n#1,AsKsQsJsTs\n#2,\n#3,mucked\n' \
    rank --columns hand --fields rank --keep-going 2>/dev/null | xargs)" "1 error error"
check_equal bad_rows_under_a_header "$(given 'id,hand\n1,\n2,folded\n3,AsKsQsJsTs\n' rank --columns 2 \
    --keep-columns --fields rank --format csv --keep-going 2>/dev/null | xargs)" \
    "id,hand,rank 1,,error 2,folded,error 3,AsKsQsJsTs,1"
for row in AxKxQxJxTx2c3d XsXsXsJsTs '14s 13s 12s 11s 10s' SA,SK,SQ,SJ,ST '♠A ♠K ♠Q ♠J ♠10'; do
    check_error "first row $row" 1 ':1: ' given "$row\nAsKsQsJsTs\n" rank
done
check_error an_export_with_no_rows 0 'skipped a title' given 'c1,c2,c3,c4,c5\n' rank

# Cells may not shift or vanish unseen.
ROW_NAMES='"c1"\t"c2"\t"c3"\t"c4"\t"c5"\t"c6"\n"1"\t"2c"\t"As"\t"Ks"\t"Qs"\t"Js"\t"Ts"\n'
check_error row_names 1 ':2: the row has 7 cells and the header 6' \
    given "$ROW_NAMES" rank --columns c2,c3,c4,c5,c6
check_equal row_names_by_number "$(given "$ROW_NAMES" rank --columns 3-7 2>/dev/null)" "$ROYAL"
check_error unquoted_range 1 ':2: the row has 4 cells' \
    given 'board,a,b\nKs7h2h,AsAd,QQ+,AKs\n' equity --input - --columns board,a,b
reads empty_extra_cells "id,hand\n1,AsKsQsJsTs,,\n2,$WORST,\n" --columns hand
check_error formula_error_for_a_player 1 "'#N/A' is not a card" \
    given 'Qs Js Ts,3c 3d,2c 2d,#N/A,As Ks\n' showdown
for columns in '' '--columns hand' '--columns 1'; do
    check_equal "formula errors are rows $columns" "$(given 'hand\n#N/A\nAsKsQsJsTs\n"#REF!"\n#note\n' \
        rank $columns --fields rank --keep-going 2>/dev/null | xargs)" 'error 1 error'
done
for cell in folded NA ''; do
    check_equal "a first row of '$cell'" "$(given "name,hand\nbob,$cell\nal,AsKsQsJsTs\n" rank --columns 2 \
        --keep-columns --fields rank --format csv --keep-going 2>/dev/null | xargs)" \
        "name,hand,rank bob,$cell,error al,AsKsQsJsTs,1"
done
check_equal a_title_as_wide_as_the_header \
    "$(given 'March, all hands\nname,cards\nal,AsKsQsJsTs\n' rank --columns 2 2>/dev/null)" "$ROYAL"
check_equal a_column_named_hash "$(given '#,hand\n1,AsKsQsJsTs\n' rank --columns 2 --keep-columns \
    --fields rank --format csv 2>/dev/null | xargs)" '#,hand,rank 1,AsKsQsJsTs,1'
reads hash_header_with_a_line_break "#,\"my\nnote\",hand\n1,z,AsKsQsJsTs\n2,z,$WORST\n" --columns hand
check_equal kept_name_of_a_result "$(given 'rank,hand\n9,AsKsQsJsTs\n' rank --columns hand \
    --keep-columns --format csv | head -n 1)" 'rank_1,hand,rank,category'

check_equal empty_board_cell "$(given ',AsKsQsJsTs,2c3c4c5c7d\n\t2c3c4c5c7d\tAsKsQsJsTs\n' showdown | xargs)" \
    '1 1,7462 2 7462,1'
check_error five_cards_are_a_board 1 'at least 2 players' given 'AsKsQsJsTs,2c3c4c5c7d\n' showdown
check_equal empty_seat_cell "$(given 'Qs Js Ts,2c 2d,,As Ks\n' showdown --fields winners)" 3
check_equal omaha_nuts_in_cells "$(given 'Ts 7d 8h 4s,9c 6d Jh Jd As\n' nuts --game omaha)" \
    'J* Ts 9* 8h 7d STRAIGHT'
check_error hint_at_columns 1 'with --columns' given ',board,hole\n0,Qs Js Ts,As Ks\n' rank
check_error hint_at_bars 1 'write bars' \
    given 'f,t,r,a,b\nQs Js Ts,2c,3c,As Ks,4c 2d\n' showdown --columns f,t,r,a,b

# What follows JOKER is not read as rows, but only the end of a gzip file shows that it is sound.
printf 'Q649T\nJOKER\n' | gzip >"$SCRATCH/decks.gz"
check_equal gzip_with_joker "$(cardtable nowin "$SCRATCH/decks.gz")" Yes
for lost in 1 8 9; do
    head -c $(($(wc -c <"$SCRATCH/decks.gz") - lost)) "$SCRATCH/decks.gz" >"$SCRATCH/cut.gz"
    check_error "gzip with JOKER, $lost bytes short" 1 truncated cardtable nowin "$SCRATCH/cut.gz"
done
