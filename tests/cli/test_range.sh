. tests/support/check.sh
. tests/support/json.sh

json=$(cardtable range 'AA,[50]JTs,KJo[/50]' --format json)
check_equal "combos and weight" "$(echo "$json" | numbers combos) $(echo "$json" | numbers weight)" "22 14"
check_contains "each combo's weight" "$json" '"KsJh":0.5,'
check_equal "operands are joined" "$(cardtable range Ah Kh QQ --format json | numbers combos)" 7

check_equal "CSV" "$(cardtable range 'AKs:0.25,2c2d,AcKc:0' --format csv)" "hand,class,weight
AsKs,AKs,0.25
AhKh,AKs,0.25
AdKd,AKs,0.25
2d2c,22,1"

check_equal "the grid has suited hands above the diagonal" \
    "$(cardtable range --game shortdeck 'KK+,AKs,AQo:0.5,76o')" \
    "   A    K    Q    J    T    9    8    7    6
A  AA   AKs  .    .    .    .    .    .    .
K  .    KK   .    .    .    .    .    .    .
Q  AQo* .    .    .    .    .    .    .    .
J  .    .    .    .    .    .    .    .    .
T  .    .    .    .    .    .    .    .    .
9  .    .    .    .    .    .    .    .    .
8  .    .    .    .    .    .    .    .    .
7  .    .    .    .    .    .    .    .    .
6  .    .    .    .    .    .    .    76o  .

* In part   AQo:0.5
Combos      40
Weight      34, or 5.40% of all 630 hands"
check_equal "Hold'em has 169 cells" "$(cardtable range random | sed -n 2,14p | cut -c3- | wc -w)" 169

check_equal "an Omaha hand" "$(cardtable range --game omaha AsKsQhJh --format json | numbers combos)" 1
check_equal "Omaha's random" "$(cardtable range --game omaha random --format json | numbers combos)" 270725
check_error "x as any card" 0 "note: 'AAxx'" cardtable range --game omaha AAxx
omaha() { cardtable range --game omaha --format json "$@"; }
check_equal "an Omaha range" "$(omaha 'AA$ds' | numbers combos)" 864
check_equal "--hole-cards" "$(omaha random --hole-cards 5 | numbers combos) $(omaha AAAAK --hole-cards 6 | numbers combos)" "2598960 182"
check_error "--hole-cards in Hold'em" 2 "--hole-cards" cardtable range AA --hole-cards 4
json=$(cardtable range @tests/cases/monker.rng --format json)
check_equal "a .rng file" "$(echo "$json" | numbers combos) $(echo "$json" | numbers weight)" "10 8"
check_error "an unknown piece" 1 "'AKx'" cardtable range AA,AKx,KK
check_error "no range" 2 "give a range" cardtable range

echo 'AA, AKs:0.5' | gzip >"$SCRATCH/range.gz"
check_equal "@FILE" "$(cardtable range "@$SCRATCH/range.gz" QQ @50 --format json | numbers weight)" 11
endless() { yes 99%, | cardtable range @-; }
check_error "an endless file" 1 "too long" endless
check_error "a note" 0 "note: '50%'" cardtable range A4s 50%
check_error "a note under --strict" 1 "'50%'" cardtable range A4s 50% --strict

check_equal "--cards holds for the board and a known hand" \
    "$(cardtable range 'HA HK' --board 'SK H7 H2' --cards suit-first --format csv | tail -n 1)" \
    'AhKh,AKs,1,top pair,"flush draw,nut flush draw"'
