# Colour, progress and Ctrl-C, on a pseudo-terminal from script(1).
. tests/support/check.sh
only_on linux terminal || exit 0

if ! script -qec true /dev/null </dev/null >/dev/null 2>&1; then
    echo "skip terminal: needs util-linux's script, and a pseudo-terminal"
    exit
fi
export TERM=xterm SHELL=/bin/sh
unset NO_COLOR
ESCAPE=$(printf '\033') SCREEN=$SCRATCH/screen

with_keys() { script -qefc "exec $RUN '$BIN/cardtable' $1" "$SCREEN" | tr -d '\r'; }
on_terminal() { with_keys "$1" </dev/null; }
uncoloured() { sed "s/$ESCAPE\[[0-9;]*m//g"; }

for view in 'hand AhKh --board QhJh2c' 'range QQ+' 'equity QQ+ 77 --board Ks7h2h --by-hand' \
    'blackjack --print-strategy' 'blackjack --deal TT665T' 'table info'; do
    check_contains "$view is in colour" "$(on_terminal "$view")" "$ESCAPE["
    check_equal "$view heeds NO_COLOR" "$(export NO_COLOR=1; on_terminal "$view" | grep -c "$ESCAPE")" 0
    check_equal "$view is plain in a pipe" "$(cardtable $view | grep -c "$ESCAPE")" 0
done
check_equal "JSON has no colour" "$(on_terminal 'hand AhKhQhJh2c --format json' | grep -c "$ESCAPE")" 0

check_equal "the coloured chart is the chart" \
    "$(on_terminal 'blackjack --print-strategy' | uncoloured | awk -v OFS=, 'NF == 11 && /^[hsp]/ { $1 = $1; print }')" \
    "$(cat tests/cases/blackjack-charts/s17.csv)"
# On this river kings have a full house, and the other pairs lose to the sevens.
check_equal "the grid has each pair in its place" \
    "$(on_terminal 'equity QQ+ 77 --board Ks7h2h2c3d --by-hand' | uncoloured |
        awk '/by hand/ { grid = 1 } grid && NF == 14 && ++row <= 4 { print $(row + 1) }' | xargs)" \
    '0% 100% 0% JJ'

# Presses Ctrl-C once the screen shows a progress bar, or a minute has passed.
interrupt() {
    : >"$SCREEN"
    {
        tries=0
        until grep -q '\[[#-]*\] *[0-9]*%' "$SCREEN" || [ $((tries += 1)) -gt 600 ]; do sleep 0.1; done
        printf '\003'
    } | with_keys "$1"
}
shown=$(interrupt 'blackjack --rounds 1e12')
check_contains "blackjack shows progress" "$shown" '-----]'
check_contains "blackjack reports after Ctrl-C" "$shown" 'Standard deviation'
shown=$(interrupt 'equity random random random --samples 1e12')
check_contains "equity shows progress" "$shown" '-----]'
check_contains "equity gives its estimate after Ctrl-C" "$shown" ' 33.'

# Runs a command twice in a loop of bash, which stops only if the command dies by the signal.
loop_with_ctrl_c() {
    : >"$SCREEN"
    printf '%s\n' "for run in 1 2; do [ \$run = 1 ] || { echo second run; exit; }" \
        "$RUN '$BIN/cardtable' $1; done" >"$SCRATCH/loop"
    {
        tries=0
        until grep -q '[0-9]%' "$SCREEN" || [ $((tries += 1)) -gt 600 ]; do sleep 0.1; done
        printf '\003'
    } | script -qefc "exec bash '$SCRATCH/loop'" "$SCREEN"
}
if command -v bash >/dev/null; then
    for run in 'blackjack --rounds 1e12 --threads 1' 'nowin --shuffles 1e12 --threads 1' \
        'equity random random random --samples 1e12 --threads 1'; do
        shown=$(loop_with_ctrl_c "$run")
        check_contains "$run reports in a loop" "$shown" interrupted
        check_equal "Ctrl-C ends a loop of $run" "$(echo "$shown" | grep -c 'second run')" 0
    done
fi
