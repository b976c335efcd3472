# Every command still writes what each release wrote.
. tests/support/check.sh
. tests/release/transcript.sh

for transcript in "$FROZEN"/*/*.transcript; do
    check_transcript "$transcript"
done
