# The layers of the source: what includes what, and that any header fits beside any other.
. tests/support/check.sh

# Prints "FILE HEADER" for each include of a project's header, searched for as the compiler does.
find runtime tables gen bench -name '*.[ch]' | sort >"$SCRATCH/files"
xargs awk -v list="$SCRATCH/files" '
    BEGIN { while ((getline path <list) > 0) known[path] = 1 }
    /^#include / {
        name = substr($2, 2, length($2) - 2)
        here = FILENAME
        sub(/[^\/]*$/, "", here)
        own = FILENAME ~ /^runtime\/cli\// ? "runtime/cli/" : "runtime/lib/"
        count = split(($2 ~ /^"/ ? here : "") " runtime/ runtime/include/ " own " tables/ runtime/lib/", roots)
        for (i = 1; i <= count; i++)
            if ((roots[i] name) in known) { print FILENAME, roots[i] name; break }
    }' <"$SCRATCH/files" >"$SCRATCH/includes"
check "includes are found" grep -q '^runtime/base/cpu.c runtime/base/cpu.h$' "$SCRATCH/includes"

# outside FOLDER ALLOWED: what the folder includes beyond itself and the pattern.
outside() { grep "^$1/" "$SCRATCH/includes" | grep -Ev " ($1|$2)/"; }
check_equal "base includes only base" "$(outside runtime/base runtime/base)" ""
for part in runtime/cli runtime/python bench; do
    check_equal "$part sees only base and the public header" \
        "$(outside $part 'runtime/base|runtime/include')" ""
done
check_equal "poker and blackjack do not know each other" \
    "$(grep -E '^runtime/lib/(poker/.* runtime/lib/blackjack|blackjack/.* runtime/lib/poker)/' "$SCRATCH/includes")" ""

# A source and its header count as one file. tsort names any circle on standard error.
check_equal "no circle of includes" \
    "$(sed 's/\.[ch] / /; s/\.h$//' "$SCRATCH/includes" | tsort 2>&1 >/dev/null)" ""

check_equal "no front end compares a game's name or constant" "$(grep -rnE --include='*.[ch]' \
    --include='*.py' '([=!]=|case) *(CT_(HOLDEM|OMAHA|SHORTDECK)|"(holdem|omaha|shortdeck))' \
    runtime/cli runtime/python bench)" ""

# Templates are the headers under vector/ and those named body.h or *_template.h: their includer
# must define things first. Nothing is run, so the host's compiler serves a cross build too.
compile() {
    cc -std=c11 -D_GNU_SOURCE -fsyntax-only -Iruntime -Iruntime/include $includes -x c "$@" 2>&1
}
# headers_fit NAME FOLDER_PATTERN
headers_fit() {
    grep -E "^($2)/.*\.h$" "$SCRATCH/files" | grep -Ev '/vector/|/body\.h$|_template\.h$' >"$SCRATCH/headers"
    check_equal "$1: each header compiles alone" \
        "$(compile $(cat "$SCRATCH/headers") | grep 'error')" ""
    for order in "" -r; do
        sort $order "$SCRATCH/headers" | sed "s|.*|#include \"$PWD/&\"|" >"$SCRATCH/all.c"
        check_equal "$1: all headers compile together $order" "$(compile "$SCRATCH/all.c")" ""
    done
}
includes="-Itables -Iruntime/lib"
headers_fit library 'runtime/base|runtime/lib|tables'
includes=-Iruntime/cli
headers_fit "command line" 'runtime/base|runtime/cli'
