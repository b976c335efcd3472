# The strength command: its file, its list of ranges, and its refusals.
. tests/support/check.sh
cd "$SCRATCH" || exit

against() { cardtable strength preflop --against "$1" --output "${2:-out.npy}"; }

printf 'TT+,AKs\nrandom\n' >plain.txt
against plain.txt plain.npy
check_equal "the header and the rows" "$(wc -c <plain.npy | xargs)" $((128 + 169 * 2 * 4))
check_contains "the header gives the type and shape" "$(head -c 128 plain.npy | tail -c 118)" \
    "{'descr': '<f4', 'fortran_order': False, 'shape': (169, 2)}"

printf '\357\273\277# Two clusters\r\n\r\n"TT+, AKs",\r\n  random  # anything' >saved.txt
against saved.txt
check "a file as it is really saved gives the same" cmp out.npy plain.npy
gzip <plain.txt | against - piped.npy
check "so does gzip on standard input" cmp piped.npy plain.npy

if only_on "linux macos" "links and named pipes"; then
    echo old >target.npy
    ln -s target.npy link.npy
    against plain.txt link.npy
    check "a link is followed" cmp target.npy plain.npy
    mkfifo pipe
    check_error "a pipe is not replaced" 1 "not a regular file" against plain.txt pipe
fi

printf 'AA\n\nKK,XY\n' >bad.txt
check_error "a bad range has its line" 1 "bad.txt:3: " against bad.txt
printf 'AA\nAhKh\n' >suits.txt
check_error "a range must treat suits alike" 1 "suits.txt:2: range 2 weighs" against suits.txt
yes AA | head -n 17 >long.txt
check_error "too many ranges" 1 "long.txt:17: there can be at most 16" against long.txt
echo '# nothing' >empty.txt
check_error "no range" 1 "no range in it" against empty.txt
check_error "a missing list" 1 "none.txt" against none.txt
check_error "a missing folder" 1 "none/x.npy: No such file" against plain.txt none/x.npy
check_error "a folder" 1 "Is a directory" against plain.txt .
check_error "the list is not overwritten" 2 "name the same file" against plain.txt ./plain.txt
# Wine cannot identify a file that a Unix shell opened, so test_windows.sh has this for Windows.
if only_on "linux macos" "the list on standard input"; then
    check_error "nor on standard input" 2 "name the same file" against - plain.txt <plain.txt
fi
check_error "nor is the table" 2 "--table and --output" \
    cardtable strength preflop --table plain.npy --output ./plain.npy

check_error "no street" 2 "give one street" cardtable strength --output x.npy
check_error "a wrong street" 2 "not 'fifth'" cardtable strength fifth --output x.npy
check_error "no output" 2 "--output flop.npy" cardtable strength flop
check_error "bins on the river" 2 "the river has none" cardtable strength river --bins 5 --output x.npy
check_error "bins with ranges" 2 "do not go with ranges" \
    cardtable strength flop --bins 5 --against plain.txt --output x.npy

mkdir kept
echo old >kept/river.npy
if only_on "linux macos" "a limit on file size"; then
    with_little_room() { (ulimit -f 2000 && cardtable strength river --output kept/river.npy); }
    check_error "too little room is refused" 1 "the table needs 247 MB" with_little_room
    check_equal "and the old file stays, alone" "$(cat kept/*)" old
fi

# The run takes many seconds, and its draft shows that it has begun.
interrupt() {
    sh -c '(until ls kept/*.tmp >/dev/null 2>&1 || ! kill -0 $$; do sleep 0.05; done; kill -INT $$) &
        exec $0 "$1" strength turn --against plain.txt --threads 2 --output kept/river.npy' \
        "${RUN:-env}" "$BIN/cardtable"
}
if sh -c 'kill -INT $$; exit 0' 2>/dev/null; then
    echo "skip Ctrl-C: the signal is ignored here"
else
    check_error "Ctrl-C stops it" $INTERRUPTED "was not written" interrupt
    check_equal "and leaves the old file, alone" "$(cat kept/*)" old
fi
