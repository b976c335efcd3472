# The benchmark runs every suite, and its contenders agree on their results. Nothing is timed here.
. tests/support/check.sh
bench() { $RUN "$BIN/cardtable-bench" "$@"; }

bench --quick --format json >"$SCRATCH/rows"
check_equal "its status" $? 0
for suite in rank nuts draws omaha files equity blackjack exact; do
    check "the $suite suite" grep -q "^{\"group\": \"$suite.*\"per_second\"" "$SCRATCH/rows"
done
check_contains "text output" "$(bench rank --quick --only '5 cards')" "naive"
check_error "an unknown suite" 2 "no such suite" bench razz
check_error "a missing peer" 1 "none.so" bench --peer none.so
