# The performance page and the chart are what docs/results.json makes, and a run's rows reach them.
. tests/support/check.sh
publish() { python3 -B bench/python/publish.py "$@"; }

check "the page and the chart are up to date" publish docs --check

docs=$SCRATCH/docs run=$SCRATCH/run
mkdir "$docs" "$run"
cp docs/performance.md docs/results.json docs/speed.svg "$docs"
sed 's/^| 7 cards, from memory |/& 1 |/' docs/performance.md >"$docs/performance.md"
check_error "an edited table is noticed" 1 "performance.md" publish "$docs" --check

# rate GROUP NAME UNIT PER_SECOND RATIO
rate() { printf '{"group": "%s", "name": "%s", "unit": "%s", "per_second": %s, "ratio": %s}\n' "$@"; }
peer() { printf '{"name": "%s", "url": "u", "version": "1", "build": "b"}' "$1"; }

echo "{\"cpu\": \"c\", \"machine\": \"m\", \"build\": \"b\", \"peers\": [$(peer Slow), $(peer Fast)]}" \
    >"$run/setup.json"
printf '%s\n' '| Job | Instructions |' '| Razz | 40.0, 10.0 (0.25) |' >"$run/neon.txt"
{
    rate "rank: 7 cards, from memory" Slow hands 1e8 1
    rate "rank: 7 cards, from memory" Fast hands 2e8 2
    rate "rank: 7 cards, from memory" avx2 hands 1.2345e9 12.345
} >"$run/rank.jsonl"
rate "rank: 5 cards" avx2 hands 3e8 1 >"$run/clang.jsonl"
{
    rate "fresh: a spot" Slow spots 1000.4 1
    rate "fresh: a spot" "a|b" spots 1250500 1250
    echo '{"group": "fresh: a spot", "name": "memory", "unit": "MB", "value": 9.996}'
    rate "fresh: a flop" Fast spots 500 1
    rate "fresh: a flop" Slow spots 100 0.2
    rate "fresh: a flop" cardtable spots 2000 4
    echo '{"rows": [{"group": "calls", "name": "rank", "microseconds": 2, "over_c": 0.5}]}'
} >"$run/fresh.jsonl"
check "a run is published" publish "$docs" --run "$run"
check "and is then up to date" publish "$docs" --check

page=$(cat "$docs/performance.md")
check_contains "the fastest peer is the baseline" "$page" \
    "| 7 cards, from memory | Fast: 200 M hands/s | 1,230 (6.17×) |"
check_contains "a new suite appears, in times" "$page" \
    '| a spot | Slow: 1.00 ms | a\|b | 800 ns | 1,250× |'
check_contains "cardtable alone takes one line" "$page" "| a flop | Fast: 2.00 ms | 500 µs | 4.00× |"
check_contains "clang's jobs are named as rank's" "$page" "| 5 cards | 300 M hands/s |"
check_contains "a value has three digits" "$page" "| memory | 10.0 MB |"
check_contains "Python's rows are read" "$page" "| rank | 0.500 µs more than C |"
check_contains "the NEON model is read" "$page" "| Razz | 40.0, 10.0 (0.25) |"
check_equal "no figure of an earlier run is left" "$(grep -c '^| .*OMPEval' "$docs/performance.md")" 0
check_contains "the chart is redrawn" "$(cat "$docs/speed.svg")" ">1,230<"
