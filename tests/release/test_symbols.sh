# tests/full/test_install.sh holds packaging/symbols.txt equal to what the library exports.
. tests/support/check.sh
released=tests/frozen/1.0.0/symbols.txt

for list in tests/frozen/*/symbols.txt; do
    check_equal "all of $list is still exported" \
        "$(grep -Fx -f "$list" packaging/symbols.txt | sort)" "$(sort "$list")"
done

uncalled() {
    while read -r symbol; do
        grep -q "$symbol(" tests/frozen/1.0.0/client/*.c || echo "$symbol"
    done <"$released"
}
check_equal "the frozen client calls every one of its release" "$(uncalled)" ""
