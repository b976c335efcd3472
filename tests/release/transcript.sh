# Replays the transcripts of a release: see tests/release/README.md.
FROZEN=$PWD/tests/frozen
COMPARE=$PWD/tests/release/compare.awk

# replay TRANSCRIPT: runs its commands and writes a transcript of what they do today.
replay() {
    grep -E '^[a-z]+\$ ' "$1" | (
        cd "$(dirname "$1")" || exit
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

# check_transcript TRANSCRIPT
check_transcript() {
    replay "$1" >"$SCRATCH/today"
    compare "$1" "$SCRATCH/today"
}
