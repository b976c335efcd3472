# The README's commands print what it shows.
. tests/support/check.sh

awk '/^```/ { inside = $0 == "```console"; next } inside' README.md >"$SCRATCH/shown"
grep '^\$ ' "$SCRATCH/shown" | while read -r prompt command; do
    printf '%s %s\n' "$prompt" "$command"
    eval "$command" </dev/null 2>&1
done >"$SCRATCH/printed"
check "there are examples" test -s "$SCRATCH/shown"
check "the examples" diff "$SCRATCH/shown" "$SCRATCH/printed"

check_equal "the first command ranks a hand of every category" \
    "$(cardtable rank examples/hands.txt | cut -f 2 | sort -u | wc -l)" 10
