. tests/support/check.sh
TAB=$(printf '\t')
CHARTS=tests/cases/blackjack-charts

blackjack() { cardtable blackjack "$@"; }
net() { blackjack --format json "$@" | sed 's/^{"net":\([^,]*\),.*/\1/'; }

# ---- Known rounds ----

check_deals() {
    while IFS=$TAB read -r options cards expected what; do
        case $options in "#"*) continue ;; -) options= ;; esac
        check_equal "$what" "$(net $options --deal "$cards" </dev/null)" "$expected"
    done
}
check_deals <tests/cases/blackjack-deals.tsv
check_deals <<EOF
--payout 6:5	A6T5	1.2	6:5
--surrender	TT69	-0.5	16 surrenders to a ten
--surrender	TT6A	-1	surrender is late
--double 10-11	4356T9	1	9 may not double
--double 9-11	A67TT	1	soft 18 stands where it may not double
--no-das	858T3TTT	2	11 hits after a split
--resplit-aces	A7ATA999	3	aces split again
--hit-split-aces	A7AT279	2	split aces draw
--no-hole-card	ATA99A	-2	a natural takes both split bets
--no-hole-card	5T6TA	-1	a natural beats a drawn 21
--indices hi-lo	TT665T	1	16 hits at a count below 0, and the hole card is not counted
--indices hi-lo	2T3T47	-1	16 stands once the draws raise the count
--ramp 0:25	A6T5	37.5	the ramp sets the bet
EOF

echo insurance,A,0.1 >"$SCRATCH/insure.csv"
check_equal "insurance pays 2 to 1" "$(net --indices "$SCRATCH/insure.csv" --deal 2A3T)" 0
check_equal "insurance is declined" "$(net --indices "$SCRATCH/insure.csv" --deal TA3T)" -1
check_equal "a split is told in order" "$(blackjack --deal 878K8TQ9)" \
    "dealer  7                    7   deal
hand 1  8 8                 16   deal
hand 1  8 8                 16   split
hand 1  8 8                 16   deal
hand 1  8 8                 16   split
hand 1  8 T                 18   deal
hand 1  8 T                 18   stand
hand 2  8 Q                 18   deal
hand 2  8 Q                 18   stand
hand 3  8 9                 17   deal
hand 3  8 9                 17   stand
dealer  7 K                 17   reveal
hand 1  8 T                 18   win +1
hand 2  8 Q                 18   win +1
hand 3  8 9                 17   push
net +2"
check_error "a short deal" 1 "the dealer needs one more" blackjack --deal T6T5

# ---- Charts ----

while read -r chart options; do
    check_equal "chart $chart" "$(blackjack $options --print-strategy)" "$(cat $CHARTS/$chart.csv)"
done <<EOF
s17
h17 --h17
s17-ls --surrender
h17-ls --h17 --surrender
s17-ndas --no-das
h17-ndas --h17 --no-das
s17-enhc --no-hole-card
EOF
check_equal "rules combine" "$(blackjack --h17 --surrender --no-das --print-strategy)" \
    "$(grep -v '^p[2-6]' $CHARTS/h17-ls.csv | sed '/^p7/,$d'; grep '^p[2-6]' $CHARTS/s17-ndas.csv
        sed -n '/^p7/,$p' $CHARTS/h17-ls.csv)"
check_contains "no hole card outranks h17" "$(blackjack --h17 --no-hole-card --print-strategy)" \
    "$(grep ^h11 $CHARTS/s17-enhc.csv)"
check_equal "--strategy" "$(blackjack --strategy $CHARTS/h17-ls.csv --print-strategy)" \
    "$(cat $CHARTS/h17-ls.csv)"
{ printf '# mine\n\n' && sed 's/^h9,H/h9,Q/' $CHARTS/s17.csv; } >"$SCRATCH/bad.csv"
check_error "a bad cell" 1 "bad.csv:9: unknown cell 'Q' for h9" blackjack --strategy "$SCRATCH/bad.csv"
check_equal "printed indices read back" "$(blackjack --print-indices | blackjack --indices - --print-indices)" \
    "$(blackjack --indices hi-lo --print-indices)"
printf 'sep=,\nh12,3,2,S,"see\n#3"\nh13,3,2,S,"\n"\nh16,T,0,S,"\n13 2 0 S"\n' >"$SCRATCH/notes.csv"
check_equal "notes of several lines" "$(blackjack --indices "$SCRATCH/notes.csv" --print-indices)" \
    "hand,dealer,index,play
h12,3,>=2,S
h13,3,>=2,S
h16,T,>=0,S"

# ---- Edges ----

# near ROW COLUMN EXPECTED TOLERANCE: a tolerance of 0 is four standard errors.
near() {
    echo "$1" | awk -F, -v column="$2" -v expected="$3" -v tolerance="$4" \
        'NR == 2 { good = ($column - expected) ^ 2 <= (tolerance ? tolerance : 4 * $3) ^ 2 }
         END { exit !good }'
}
rounds=2e6 defaults=4e6
[ -z "${TEST_FULL:-}" ] || rounds=2e8 defaults=1e9
grep -v '^#' tests/cases/blackjack-edges.tsv | while IFS=$TAB read -r options chart ev; do
    row=$(blackjack $options --penetration 0 --rounds $rounds --seed 1 --format csv </dev/null)
    check "the edge of $options on chart $chart" near "$row" 2 "$ev" 0
done
row=$(blackjack --rounds $defaults --seed 1 --format csv)
check "the published edge" near "$row" 2 -0.00426 0
check "the published deviation" near "$row" 4 1.154 0.002

# ---- Reports and merging ----

report=$(blackjack --ramp=-1:0,0:1,2:8 --rounds 1e6 --seed 1 --bankroll 500)
for part in "4-to-8-deck" "1,000,000" "Sat out" "N0" "SCORE" "Risk of ruin" "True count"; do
    check_contains "the report has $part" "$report" "$part"
done
for seed in 1 2; do blackjack --rounds 1000 --seed $seed --format json >"$SCRATCH/$seed.json"; done
blackjack --rounds 1000 --h17 --format json >"$SCRATCH/h17.json"
merged=$(blackjack --merge "$SCRATCH/1.json" "$SCRATCH/2.json" --format json)
check_contains "--merge" "$merged" '{"rounds":2000,'
check_equal "--merge of indented JSON" \
    "$(cat "$SCRATCH/2.json" "$SCRATCH/1.json" | awk '{ gsub(/[,{]/, "&\n  ") } 1' | blackjack --merge --format json)" "$merged"
check_error "a repeated seed" 1 "repeated seed" blackjack --merge "$SCRATCH/1.json" "$SCRATCH/1.json"
check_error "no count to price by" 1 "kept no count" blackjack --merge "$SCRATCH/1.json" --ramp 1:1,2:4
blackjack --ramp 0:2,3:5 --rounds 1e4 --seed 1 --format json >"$SCRATCH/counted.json"
check_equal "--merge with --ramp prices the same rounds" \
    "$(blackjack --merge "$SCRATCH/counted.json" --ramp 1:1,2:4 --format csv | cut -d, -f1,2,4-)" \
    "$(blackjack --ramp 1:1,2:4 --rounds 1e4 --seed 1 --format csv | cut -d, -f1,2,4-)"
check_error "a KO ramp under --strict" 1 "read as true counts" blackjack --count ko --ramp 1:1,2:4 --strict
check_error "other rules" 1 "'h17' differs" blackjack --merge "$SCRATCH/1.json" "$SCRATCH/h17.json"
check_error "not a result" 1 "s17.csv:1: not JSON" blackjack --merge $CHARTS/s17.csv

while read -r part options; do
    check_error "refuses $options" 2 "$part" blackjack $options </dev/null
done <<EOF
--early-surrender --early-surrender nine
--decks --decks 9
--max-hands --max-hands 5
--payout --payout 3:0
--payout --payout -3:-2
--penetration --penetration -3/-4
--penetration --penetration 75
--count --count nonesuch
--ramp --ramp 1-8
--merge --merge --h17
--rounds --deal A6T5 --rounds 9
EOF
