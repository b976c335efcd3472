# Limits that the system sets, and signals that programs send.
. tests/support/check.sh
only_on "linux macos" "limits and signals" || exit 0

yes 'As Ks Qs Js Ts' 2>/dev/null | head -n 400000 >"$SCRATCH/hands"
yes 'Ks7h2h | AhKh | QQ+' 2>/dev/null | head -n 100 >"$SCRATCH/spots"
within() { (ulimit -v "$1" && shift && cardtable "$@"); }
# Sanitizers and emulators map far more than these limits.
if only_on linux "limits on memory" && [ -z "$RUN" ] && ! grep -q '__[at]san_init' "$BIN/cardtable" && within 40000 --version >/dev/null 2>&1; then
    for kilobytes in 40000 80000 150000 300000 600000; do
        check_equal "rank makes do with $kilobytes kB" \
            "$(within $kilobytes rank "$SCRATCH/hands" --threads 64 | grep -c royal)" 400000
        check_equal "equity makes do with $kilobytes kB" \
            "$(within $kilobytes equity --input "$SCRATCH/spots" --threads 64 | grep -c exact)" 100
    done
fi

# Without job control, a shell starts a job in the background with SIGINT ignored.
mkfifo "$SCRATCH/questions" "$SCRATCH/answers"
$RUN "$BIN/cardtable" equity --input - <"$SCRATCH/questions" >"$SCRATCH/answers" &
exec 3>"$SCRATCH/questions" 4<"$SCRATCH/answers"
echo 'QsJsTs2c3d | AsKs | 9c9d' >&3
read -r first <&4
kill -INT $!
echo 'QsJsTs2c3d | AsKs | 9c9d' >&3
read -r second <&4
exec 3>&-
wait $!
check_equal "an ignored SIGINT stays ignored" "$? $second" "0 $first"
