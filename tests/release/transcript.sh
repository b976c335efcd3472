# Replays the transcripts of a release: see tests/release/README.md.
RELEASE=$PWD/tests/frozen/1.0.0
COMPARE=$PWD/tests/release/compare.awk

# replay TRANSCRIPT: runs its commands and writes a transcript of what they do today.
replay() {
    grep -E '^[a-z]+\$ ' "$1" | (
        cd "$RELEASE" || exit
        while IFS= read -r heading; do
            printf '%s\n' "$heading"
            (eval "${heading#* }") </dev/null 2>/dev/null
            echo "status $?"
        done
    )
}

# compare FROZEN TODAY: writes an "ok" or "FAIL" line for each command.
compare() {
    LC_ALL=C awk -f "$COMPARE" "$1" "$2"
}

# check_transcript NAME
check_transcript() {
    replay "$RELEASE/$1.transcript" >"$SCRATCH/today"
    compare "$RELEASE/$1.transcript" "$SCRATCH/today"
}
