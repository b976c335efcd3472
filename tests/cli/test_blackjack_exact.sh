# cardtable blackjack: exact values, the best chart, derived indices, and charts as people have them.
. tests/support/check.sh
TAB=$(printf '\t')
blackjack() { cardtable blackjack "$@"; }

# figures OPTION...: the exact figures, split by spaces.
figures() { blackjack --exact --format csv "$@" 2>/dev/null | sed 1d | tr , ' '; }
# holds CONDITION A B
holds() { [ -n "$2" ] && awk -v a="$2" -v b="$3" "BEGIN { gap = a > b ? a - b : b - a; exit !($1) }"; }

grep -v '^#' tests/cases/blackjack-exact.tsv | while IFS=$TAB read -r options basic best composition; do
    check "$options: the chart" holds 'gap < 1e-9' "$(figures $options)" "$basic"
    check "$options: the best chart" holds 'a > b - 1e-9' "$(figures $options --strategy best)" "$best"
    check "$options: by composition" holds 'gap < 1e-9' \
        "$(figures $options --strategy composition)" "$composition"
done

grep -v '^#' tests/cases/blackjack-removal.tsv | while IFS=$TAB read -r options effects; do
    worst=$(echo "$(figures $options --removal) $effects" | awk 'NF == 22 {
        for (i = 2; i <= 11; i++) { gap = ($i - $(i + 11)) ^ 2; if (gap > most) most = gap }
        print sqrt(most) }')
    check "$options: effects of removal" holds 'gap < 1e-9' "$worst" 0
done

# These are Pearson's correlations of each count's tags and the last row of that file.
correlation() { figures --removal "$@" | awk '{ print $12 }'; }
check "Hi-Lo's betting correlation" holds 'gap < 1e-6' "$(correlation)" 0.9664950
check "and an unbalanced count's" holds 'gap < 1e-6' "$(correlation --count ko)" 0.9718680
check_contains "a card that is not there has no effect" \
    "$(blackjack --exact --removal --shoe 4,4,4,4,4,4,4,4,16,0 --format json)" '"A":null},"betting'

# ---- The best chart ----

blackjack --decks 1 --strategy best --print-strategy >"$SCRATCH/best.csv"
check_contains "one deck stands on 7,7 against a ten" "$(cat "$SCRATCH/best.csv")" "p7,P,P,P,P,P,P,P,N,S,N"
check_equal "and is played" "$(blackjack --decks 1 --strategy best --deal 7T77 | tail -1)" "net -1"
blackjack --decks 1 --strategy best --rounds 1000 --seed 1 --format json >"$SCRATCH/1.json"
blackjack --decks 1 --strategy "$SCRATCH/best.csv" --rounds 1000 --seed 2 --format json >"$SCRATCH/2.json"
check_contains "a result saves it in full" "$(cat "$SCRATCH/1.json")" '"strategy":"hand,2,'
check_contains "and merges with a run of its file" \
    "$(blackjack --merge "$SCRATCH/1.json" "$SCRATCH/2.json" --format json)" '{"rounds":2000,'
check_equal "the best chart for a shoe" \
    "$(blackjack --shoe 4,4,4,4,4,4,4,4,16,4 --strategy best --print-strategy)" "$(cat "$SCRATCH/best.csv")"

check_error "three decks get a note" 0 "--strategy best" blackjack --decks 3 --rounds 10
check_error "which --strict makes an error" 1 "--strategy best" blackjack --decks 1 --exact --strict
for options in "--decks 4" "--decks 1 --strategy basic" "--decks 1 --strategy composition"; do
    check_equal "$options gets none" "$(blackjack $options --exact 2>&1 >/dev/null)" ""
done

# ---- One hand ----

check_equal "every play of a hand" \
    "$(blackjack --hand TT --up T --shoe 0,0,0,0,0,0,0,0,20,0 --surrender --max-hands 1 --format json)" \
    '{"stand":0,"hit":-1,"double":-2,"split":null,"surrender":-0.5,"insurance":null,"best":"stand","play":"stand"}'
check_contains "the chart's play may not be the best" \
    "$(blackjack --hand 'T,2,4' --up K --format csv)" ",,,,,stand,hit"

check_error "--removal alone" 2 "needs --exact" blackjack --removal
check_error "composition is not simulated" 2 "needs --exact" blackjack --strategy composition
check_error "--shoe alone" 2 "needs --exact" blackjack --shoe 4,4,4,4,4,4,4,4,16,4
check_error "a short --shoe" 2 "ten counts" blackjack --exact --shoe 4,4,4
check_error "a negative count" 2 "'-4'" blackjack --exact --shoe 4,4,4,4,4,4,4,4,16,-4
check_error "an empty shoe" 2 "no cards" blackjack --exact --shoe 0,0,0,0,0,0,0,0,0,0
check_error "a shoe that runs out" 1 "too small" blackjack --exact --shoe 5,0,0,0,0,0,0,0,0,0
check_error "--exact with --rounds" 2 "only to a simulation" blackjack --exact --rounds 10
check_error "--exact with another job" 2 "job of its own" blackjack --exact --print-strategy
check_error "--exact with indices" 1 "leave out the indices" blackjack --exact --indices hi-lo
check_error "--hand alone" 2 "go together" blackjack --hand T6
check_error "a total for a hand" 1 "is a total" blackjack --hand 16 --up T
check_error "a mistyped strategy" 1 "takes basic, best or" blackjack --exact --strategy bset
check_error "a busted hand" 1 "over 21" blackjack --hand TT5 --up 6
check_error "a hand that the shoe lacks" 1 "too few cards of value A" \
    blackjack --hand AA --up A --shoe 4,4,4,4,4,4,4,4,16,2

# ---- Derived indices ----

blackjack --find-indices >"$SCRATCH/found.csv"
check_equal "all of them read back" \
    "$(blackjack --indices "$SCRATCH/found.csv" --print-indices | sed 1d | sort)" \
    "$(sed 1d "$SCRATCH/found.csv" | cut -d, -f1-4 | sort)"
check "they are ranked" awk -F, 'NR > 2 && $5 > last { exit 1 } { last = $5 }' "$SCRATCH/found.csv"
check_equal "Hi-Lo has the Illustrious 18, each within a point" "$(blackjack --print-indices | awk -F, '
    FNR == 1 { next }
    NR == FNR { known[$1, $2, $4] = substr($3, 3); next }
    ($1, $2, $4) in known && $3 ~ /^>=/ { near += (substr($3, 3) - known[$1, $2, $4]) ^ 2 <= 1 }
    END { print near }' - "$SCRATCH/found.csv")" 18
check_error "a count that says nothing" 1 "all equal" blackjack --find-indices --count 1,1,1,1,1,1,1,1,1,1

# ---- Charts and index files in other layouts ----

run() { blackjack --rounds 1e5 --seed 1 --format csv "$@"; }
for chart in tests/cases/files/chart-*; do
    check_equal "$chart plays as the built-in chart" \
        "$(run --strategy "$chart") $(figures --strategy "$chart")" "$(run) $(figures)"
done
check_equal "an index file in another layout" \
    "$(blackjack --indices tests/cases/files/index-layouts.csv --print-indices)" \
    "$(printf 'hand,dealer,index,play\nh11,A,>=1,D\nh16,T,>=0,S')"
