. tests/support/check.sh
generate() { $RUN "$BIN/cardtable-gen" "$@"; }
old=$SCRATCH/old/shortdeck.ctt

check_contains "help lists the tables" "$(generate --help)" "holdem omaha shortdeck shortdeck-trips omaha8 stud stud8 razz 2-7 badugi preflop"
check_error "an unknown table" 2 "no such table: 'bridge'" generate bridge
check_error "a bad thread count" 2 "--threads" generate --threads 0
check_error "a folder that cannot be made" 1 "No such file" generate --output "$SCRATCH/a/b" shortdeck

generate --output "$SCRATCH/one" --threads 1 shortdeck 2>/dev/null
generate --output "$SCRATCH/three" --threads 3 shortdeck 2>/dev/null
check "the same bytes at any thread count" cmp "$SCRATCH/one/shortdeck.ctt" "$SCRATCH/three/shortdeck.ctt"

# A file size limit stops the write after its first blocks: by a signal, or as a full disk does.
if only_on "linux macos" "a limit on file size"; then
    mkdir "$SCRATCH/old"
    cp tables/holdem.ctt "$old"
    write_limited() { (ulimit -c 0; ulimit -f 8; generate --output "$SCRATCH/old" shortdeck); }
    write_failing() { (trap '' XFSZ; write_limited); }
    check_error "a failed write is reported" 1 "File too large" write_failing
    check_equal "a failed write leaves nothing behind" "$(ls "$SCRATCH/old")" shortdeck.ctt
    write_limited 2>/dev/null
    check "it was killed in mid-write" test -s "$old".*.tmp
    check "the old table is intact" cmp "$old" tables/holdem.ctt
fi
