# Every command still writes what the release wrote.
. tests/support/check.sh
. tests/release/transcript.sh

for name in poker equity blackjack table; do
    check_transcript "$name"
done
