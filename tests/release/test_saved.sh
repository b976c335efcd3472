# Blackjack results, charts and index files that a release wrote keep their meaning.
. tests/support/check.sh
. tests/release/transcript.sh

# check_result NAME FILE OPTION...: the result opens, and is written back with all that it held.
check_result() {
    heading="near\$ $1" file=$2
    shift 2
    { echo "$heading" && cat "$file"; } >"$SCRATCH/saved"
    { echo "$heading" && cardtable blackjack --merge "$file" --format json "$@"; } >"$SCRATCH/today"
    compare "$SCRATCH/saved" "$SCRATCH/today"
}

# merged_rounds NAME OPTION...: the rounds of a saved result and a fresh run of 1,000 together.
merged_rounds() {
    saved=saved/$1.json
    shift
    cardtable blackjack "$@" --rounds 1000 --seed 100 --format json >"$SCRATCH/fresh.json"
    cardtable blackjack --merge "$saved" "$SCRATCH/fresh.json" --format csv | sed -n '2s/,.*//p'
}

for runs in "$FROZEN"/*/saved/runs.txt; do
    cd "${runs%/saved/runs.txt}" || exit
    while read -r name flags; do
        check_result "$name reports the same figures" "saved/$name.json"
        check_equal "$name merges with a fresh run" "$(merged_rounds "$name" $flags)" 201000
    done <"$runs"
done

cd "$FROZEN/1.1.0" || exit
check_result "a result with a trip" saved/trip.json --bankroll 100 --trip 1000
check_result "a repriced result" saved/repriced.json

cd "$FROZEN/1.0.0" || exit
check_result "a large seed" saved/flat-large-seed.json
check_result "a merged result" saved/flat-merged.json
check_result "sums beyond 64 bits" saved/large-sums.json --bankroll 1e7

# check_basic RESULT CHART OPTION...: "basic" is that chart, in a saved result and as an option.
check_basic() {
    result=$1 chart=saved/$2.csv
    shift 2
    check_equal "basic under $* is the release's chart" \
        "$(cardtable blackjack "$@" --print-strategy)" "$(cat "$chart")"
    check_equal "$result merges with a run of that chart" \
        "$(merged_rounds "$result" "$@" --strategy "$chart")" 201000
    check_equal "and not with a run of another" \
        "$(merged_rounds "$result" "$@" --strategy saved/chart-custom.csv 2>/dev/null)" ""
}
check_basic flat chart-6-decks --decks 6
check_basic one-deck chart-1-deck --decks 1
check_basic two-decks chart-h17-surrender --decks 2 --h17 --no-das --surrender

check_equal "hi-lo in a saved result is the release's index plays" \
    "$(merged_rounds indices --h17 --surrender --ramp -1:0,0:1,2:4,3:8,4:12 \
        --indices saved/indices-h17-surrender.csv)" 201000
check_equal "also with one deck" \
    "$(merged_rounds one-deck-indices --decks 1 --ramp -1:0,0:1,2:4,3:8,4:12 \
        --indices saved/indices-hi-lo.csv)" 201000

for chart in saved/chart-*.csv; do
    check_equal "$chart opens whole" \
        "$(cardtable blackjack --strategy "$chart" --print-strategy)" "$(cat "$chart")"
done
for indices in saved/indices-*.csv; do
    check_equal "$indices opens whole" \
        "$(cardtable blackjack --indices "$indices" --print-indices)" "$(cat "$indices")"
done
