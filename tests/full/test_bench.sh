# The benchmark runs every suite, and its contenders agree on their results. Nothing is timed here.
. tests/support/check.sh
bench() { $RUN "$BIN/cardtable-bench" "$@"; }

suites=$(bench --help | sed -n 's/^Suites (default: all): //p')
check_contains "the help lists the suites" "$suites" "solver"
for suite in $suites; do
    bench "$suite" --quick --format json >"$SCRATCH/rows"
    check_equal "the $suite suite's status" $? 0
    check "the $suite suite gives a rate" grep -q '^{"group": .*"per_second": [0-9]' "$SCRATCH/rows"
done
check_contains "with no suite named, a group is found in any" \
    "$(bench --quick --only badugi)" "badugi, 4 cards"
check_contains "text output" "$(bench rank --quick --only '5 cards')" "naive"
check_error "an unknown suite" 2 "no such suite" bench razz
check_error "a missing peer" 1 "none.so" bench --peer none.so
