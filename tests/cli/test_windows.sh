# What only a Windows build has to get right, under Wine.
. tests/support/check.sh
if [ "$SYSTEM" != windows ]; then
    echo "skip Windows: this build is for $SYSTEM"
    exit
fi
source=$PWD
cd "$SCRATCH" || exit
ROYAL=$(printf '1\troyal flush')

for file in cardtable.exe cardtable-gen.exe cardtable.dll; do
    check_equal "$file needs only the system's libraries" \
        "$(objdump -p "$BIN/$file" | sed -n 's/.*DLL Name: //p' | grep -Eiv '^(kernel32|msvcrt|shell32)\.dll$')" ""
done
check_equal "the DLL exports the public names" \
    "$(objdump -p "$BIN/cardtable.dll" | sed -n 's/^.\[ *[0-9]*\] \(ct_.*\)/\1/p')" "$(cat "$source/packaging/symbols.txt")"
awk '/^```/ && inside { exit } inside { print } /^```c$/ { inside = 1 }' "$source/README.md" >example.c
cp "$BIN/cardtable.dll" "$BIN/cardtable.exe" .
$CC -I"$source/runtime/include" example.c "$BIN/libcardtable.dll.a" -o example.exe
check_equal "the README's example runs on the DLL" "$($RUN ./example | tr -d '\r')" "1 royal flush"

echo AsKsQsJsTs >"руки ♠ 手.txt"
check_equal "a path beyond the code page" "$(cardtable rank "руки ♠ 手.txt")" "$ROYAL"
check_contains "an argument beyond it" "$(cardtable hand "A♠K♠Q♠J♠T♠" --format json)" '"rank":1,'
$RUN "$BIN/cardtable-gen" --output "столы" shortdeck 2>/dev/null
echo spoiled >"столы/shortdeck.ctt"
$RUN "$BIN/cardtable-gen" --output "столы" shortdeck 2>/dev/null
check_equal "a table is replaced, and nothing is left beside it" "$(ls "столы")" shortdeck.ctt
check_equal "it opens by such a path" \
    "$(echo AsKsQsJsTs | cardtable rank --game shortdeck --table "столы/shortdeck.ctt")" "$ROYAL"

# Cards 26, 13 and 10 are Ctrl-Z, CR and LF, and the second hand's rank, 10, is LF.
check_equal "standard streams are binary" \
    "$(printf '\32\15\12\0\5\63\3\7\13\17' | cardtable rank --binary 5 | od -An -tu1 | xargs | cut -d ' ' -f 3-)" "10 0"

echo AsKsQsJsTs >hands
check_contains "the output is the input" \
    "$("${WINE:-/usr/lib/wine/wine64}" cmd /c 'cardtable.exe rank hands >>hands' 2>&1)" "also the output"
echo AA >ranges
check_contains "the output is the standard input" "$("${WINE:-/usr/lib/wine/wine64}" cmd /c \
    'cardtable.exe strength preflop --against - --output ranges <ranges' 2>&1)" "name the same file"
