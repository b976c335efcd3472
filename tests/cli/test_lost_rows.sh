# No row, key or file is lost or changed unseen: comments, --strict, names and wrong files.
. tests/support/check.sh

given() {
    given_text=$1
    shift
    printf -- "$given_text" | cardtable "$@"
}
ranks() {
    ranks_text=$1
    shift
    given "$ranks_text" rank --fields rank "$@" 2>/dev/null | xargs
}
WORST=7s5d4h3c2s

IDS="id,note,hand\n#A1,\"two\nlines\",AsKsQsJsTs\n#A2,\"a\n#b\n\",$WORST"
for columns in hand 3; do
    check_equal "ids and line breaks, by $columns" \
        "$(given "$IDS" rank --columns $columns --keep-columns --format json --fields rank 2>/dev/null)" \
        '{"columns":{"id":"#A1","note":"two\nlines","hand":"AsKsQsJsTs"},"rank":1}
{"columns":{"id":"#A2","note":"a\n#b\n","hand":"7s5d4h3c2s"},"rank":7462}'
done
check_equal "a comment's quote swallows no row" \
    "$(ranks "id,hand\n#old,\"was 5\n1,AsKsQsJsTs\n2,\"$WORST\"\n#x,\"\n3,$WORST\n" --columns hand)" '1 7462 7462'

awk 'BEGIN { print "id,note,hand"
    for (i = 0; i < 30000; i++) print i % 3 ? "#A" i ",\"x\n#y\",AsKsQsJsTs" : "#B" i ",z,folded" }' >"$SCRATCH/many"
for threads in 1 5; do
    check_equal "many ids on $threads threads" \
        "$(cardtable rank "$SCRATCH/many" --columns hand --threads $threads 2>"$SCRATCH/note" | grep -c royal)" 20000
    check_contains "comments are counted on $threads threads" "$(cat "$SCRATCH/note")" ':2: note: left out 10000 rows'
done
check_error "a comment as the first row" 0 ':2: note: left out 2 rows' \
    given 'id,hand\n#A,folded\n1,AsKsQsJsTs\n# end\n' rank --columns 2
check_equal "comments above the header are no rows" \
    "$(given '# made today\nid,hand\n1,AsKsQsJsTs\n' rank --columns hand --fields rank 2>&1)" 1

check_equal "strict: every row below the header" \
    "$(ranks "id,hand\n# 1,AsKsQsJsTs\n#A,folded\n,\n\n4,$WORST\n" --columns hand --strict --keep-going)" \
    '1 error error 7462'
check_equal "strict: whole lines" "$(ranks 'hand\n# note\nAsKsQsJsTs # best\n' --strict --keep-going)" 'error error 1'
check_error "strict: a title" 1 'only a header that --columns names' given 'id,hand\n1,AsKsQsJsTs\n' rank --columns 2 --strict
check_error "strict: text above the header" 1 ':1: with --strict: text stands above' \
    given 'March\nid,hand\n1,AsKsQsJsTs\n' rank --columns hand --strict
check_equal "strict: a clean file" "$(given 'AsKsQsJsTs\n\n' rank --fields rank --strict 2>&1; echo $?)" '1
0'
check_error "strict: any note" 1 'made for Hi-Lo' cardtable blackjack --indices hi-lo --count ko --count-by true --print-indices --strict

names() { given "$1,hand\n$(echo "$1" | tr -cd ,),AsKsQsJsTs\n" rank --columns hand --keep-columns --fields rank --format "$2"; }
check_equal "JSON keys differ" "$(names a_3,a,a json)" \
    '{"columns":{"a_3":"","a":"","a_3_3":"","hand":"AsKsQsJsTs"},"rank":1}'
check_equal "a missing name is no other's" "$(names column_2, csv | head -n 1)" column_2,column_2_2,hand,rank
check_equal "a result's name is no other's" "$(names rank,rank_1 csv | head -n 1)" rank_1_1,rank_1,hand,rank
check_equal "keys differ in a very wide file" \
    "$(names "$(seq 6000 | sed 's/.*/a/' | paste -s -d , -)" json | tr ',{' '\n\n' | grep '^"a' | sort -u | wc -l | xargs)" 6000

for cell in '＝1+1' '＋1+1' '－1+1' '＠SUM(1)' '　=1'; do
    for format in csv text; do
        check_contains "$cell stays text in $format" \
            "$(given "a,hand\n$cell,AsKsQsJsTs\n" rank --columns hand --keep-columns --format $format)" "'$cell"
    done
done

for options in '' '--columns hand'; do
    check_error "Parquet $options" 1 'a Parquet file' given 'PAR1\25\4\25\n\0PAR1' rank $options
    check_error "xlsx $options" 1 '(xlsx)' given 'PK\3\4\24\0\0\0\10\0[Content_Types].xml' rank $options
done
check_error "a chart in xlsx" 1 '(xlsx)' given 'PK\3\4\24\0' blackjack --strategy - --print-strategy
check_equal "a column named PAR1" "$(ranks 'PAR1,hand\n1,AsKsQsJsTs\n' --columns hand)" 1

cd "$SCRATCH" || exit 1
echo AsKsQsJsTs >hands
cp hands other
ln hands link
append() { cardtable "$@" >>hands; }
if only_on "linux macos" "an output that the shell opened is the input"; then
    check_error "the output is the input" 1 'hands: the input file is also the output' append rank other hands --format csv
    check_error "the output is a link to the input" 1 'also the output' append rank link --keep-going
    check_error "the output is standard input" 1 'also the output' append rank <hands
    check_error "the output is a result to merge" 1 'also the output' append blackjack --merge hands
    check_equal "the input is left as it was" "$(cat hands)" AsKsQsJsTs
fi
check_error "one device for both" 0 "" cardtable rank </dev/null

check_error "a short hand under a header is no title" 1 ':2: ' \
    given 'stack,seat,hand,board\n25,Big Blind,9s 2c,\n,,As Ks,Qs Js Ts\n' rank
