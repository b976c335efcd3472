# The comparison of transcripts allows what a later version may change, and nothing else.
. tests/support/check.sh
. tests/release/transcript.sh

# expect ok|FAIL HEADING FROZEN TODAY
expect() {
    printf '%s\n%b\n' "$2" "$3" >"$SCRATCH/frozen"
    printf '%s\n%b\n' "$2" "$4" >"$SCRATCH/today"
    check_equal "$2" "$(compare "$SCRATCH/frozen" "$SCRATCH/today" | sed -n '1s/ .*//p')" "$1"
}

json='{"a":1,"b":[{"c":"x"},{"c":"y"}]}'
expect ok 'exact$ new keys' "$json" '{"z":{"a":2},"a":1,"b":[{"c":"x","z":[]},{"z":"}","c":"y"}],"y":0}'
expect FAIL 'exact$ a lost key' "$json" '{"b":[{"c":"x"},{"c":"y"}]}'
expect FAIL 'exact$ keys out of order' "$json" '{"b":[{"c":"x"},{"c":"y"}],"a":1}'
expect FAIL 'exact$ another value' "$json" '{"a":1,"b":[{"c":"x"},{"c":"z"}]}'
expect FAIL 'exact$ another type' "$json" '{"a":"1","b":[{"c":"x"},{"c":"y"}]}'
expect FAIL 'exact$ a longer array' "$json" '{"a":1,"b":[{"c":"x"},{"c":"y"},{"c":"z"}]}'
expect FAIL 'exact$ a shorter array' "$json" '{"a":1,"b":[{"c":"x"}]}'
expect FAIL 'exact$ JSON cut short' "$json" '{"a":1,"b":[{"c":"x"},{"c":"y"}]'
expect ok 'exact$ another version' '{"version":"1.0.0"}' '{"version":"2.0.0"}'
expect FAIL 'exact$ another status' 'x\nstatus 0' 'x\nstatus 1'
expect FAIL 'exact$ a new line' 'x\nstatus 0' 'x\ny\nstatus 0'
expect FAIL 'exact$ a new column' 'a,b' 'a,b,c'
expect FAIL 'exact$ another spelling' '1,2' '1.0,2'
expect ok 'near$ the last digits' 'x,0.5\n{"a":0.25}' 'x,0.5000000000001\n{"a":0.2499999999999}'
expect FAIL 'near$ earlier digits' '{"a":0.25}' '{"a":0.25000000001}'
expect FAIL 'near$ a large count' '{"a":9000000000000001}' '{"a":9000000000000002}'
expect FAIL 'near$ another delimiter' '0.5,1' '0.5\t1'
expect ok 'rows$ a new row' 'h\na,1\nstatus 0' 'h\nz,0\na,1\nstatus 0'
expect FAIL 'rows$ a lost row' 'h\na,1\nstatus 0' 'h\nz,0\nstatus 0'
expect ok 'sampled$ other estimates' 'ev,seed\n0.1,1\n{"ev":1}' 'ev,seed\n-0.2,1\n{"ev":2}'
expect FAIL 'sampled$ another seed' 'ev,seed\n0.1,1' 'ev,seed\n0.1,2'
expect FAIL 'sampled$ a lost estimate' '{"ev":1}' '{"ev":null}'
expect FAIL 'sampled$ --rounds 5' '{"rounds":5}' '{"rounds":6}'
expect ok 'sampled$ other counts' '{"true_counts":[{"a":1},{"a":2}]}' '{"true_counts":[{"a":3}]}'
expect FAIL 'sampled$ a lost column' '{"true_counts":[{"a":1}]}' '{"true_counts":[{"b":1}]}'
