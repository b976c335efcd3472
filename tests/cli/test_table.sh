. tests/support/check.sh
. tests/support/json.sh

for file in tables/*.ctt; do
    json=$(cardtable table info "$file" --format json)
    check_contains "$file names itself" "$json" "{\"name\":\"$(basename "$file" .ctt)\","
    check_equal "$file: size" "$(echo "$json" | numbers file_bytes)" $(($(wc -c <"$file")))
done
check_equal "the built-in table is the committed one" "$(cardtable table info --game omaha --format csv)" \
    "$(cardtable table info --table tables/omaha.ctt --format csv)"
check_contains "info for a person" "$(cardtable table info)" "Table       holdem
File        built in"

# verified NAME PART ARGUMENT...
verified() {
    name=$1 part=$2
    shift 2
    report=$(cardtable table verify "$@")
    check_equal "$name passes" $? 0
    check_contains "$name" "$report" "$part"
}
verified "short deck from standard input" "7 cards,three of a kind,637560,637560,0,true" \
    - --format csv --threads 3 <tables/shortdeck-trips.ctt
verified "the preflop table" "The file is intact" tables/preflop.ctt
if [ -n "${TEST_FULL:-}" ]; then
    verified "Hold'em" '"name":"equal to their best subset","found":133784560,' --format json
    verified "short deck" "checks passed" --game shortdeck
    verified "Omaha" "checks passed" tables/omaha.ctt
fi

head -c 5000 tables/holdem.ctt >"$SCRATCH/cut.ctt"
check_error "a cut file" 1 "cut.ctt: the table file is truncated" cardtable table verify "$SCRATCH/cut.ctt"
check_error "another kind of file" 1 "not a cardtable table" cardtable table info Makefile
check_error "a missing file" 1 "No such file" cardtable table info "$SCRATCH/none"
check_error "another game" 1 "is for holdem, not omaha" cardtable table info tables/holdem.ctt --game omaha
check_error "no action" 2 "info or verify" cardtable table
check_error "two files" 2 "one table file" cardtable table info a b
