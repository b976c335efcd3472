# Installs to a scratch prefix, and uses the result from outside the source tree.
. tests/support/check.sh
: "${CC:=cc}" "${CXX:=c++}" "${CFLAGS:=}"
source=$PWD prefix=$SCRATCH/prefix
build() { MAKEFLAGS='' make -s -C "$source" BUILD="$BUILD" RUN="$RUN" "$@"; }

check_contains "a ~ is the home folder" "$(build -n install 'PREFIX=~/.local')" "'$HOME/.local/bin'"
check_contains "GNU's name for the prefix" "$(build -n install prefix=/opt/cards)" "'/opt/cards/bin'"

umask 077
build install PREFIX="$prefix" || exit
check_equal "everyone can read it" "$(find "$prefix" ! -type l ! -perm -444)" ""
cd "$SCRATCH" || exit
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
installed() { $RUN "$prefix/bin/cardtable" "$@"; }

check_equal "the program ranks" "$(echo As Ks Qs Js Ts | installed rank | cut -f1)" 1
check_equal "pkg-config's version" "cardtable $(pkg-config --modversion cardtable)" "$(installed --version)"

awk '/^```/ && inside { exit } inside { print } /^```c$/ { inside = 1 }' "$source/README.md" >example.c
$CC $CFLAGS example.c $(pkg-config --cflags --libs cardtable) -o shared
check_equal "the README's example, shared" "$(LD_LIBRARY_PATH=$prefix/lib $RUN ./shared)" "1 royal flush"
check_contains "it needs the soname" "$(readelf -d shared)" "[libcardtable.so.1]"
case $CFLAGS in
*-fsanitize*) echo "skip the README's example, static: sanitizers cannot link statically" ;;
*)
    $CC $CFLAGS -static example.c $(pkg-config --static --cflags --libs cardtable) -o static
    check_equal "the README's example, static" "$($RUN ./static)" "1 royal flush"
    ;;
esac

printf '#include <cardtable.h>\nint main(void) { return !ct_version(); }\n' >header.c
strict="$CFLAGS -pedantic -Wall -Wextra -Werror"
check "the header is C99" $CC -std=c99 $strict header.c $(pkg-config --cflags --libs cardtable) -o header
check "the header is C++" $CXX -std=c++11 $strict -x c++ header.c $(pkg-config --cflags --libs cardtable) -o header

check_equal "the exported symbols" \
    "$(nm -D --defined-only "$prefix/lib/libcardtable.so" | awk '{ print $3 }' | LC_ALL=C sort)" \
    "$(cat "$source/packaging/symbols.txt")"
check_equal "which all start with ct_" "$(grep -v '^ct_' "$source/packaging/symbols.txt")" ""
check_equal "as do the static library's" \
    "$(nm -g --defined-only "$prefix/lib/libcardtable.a" | awk 'NF == 3 && $3 !~ /^(ct_|__)/')" ""

# completions WORD...: what bash offers for the last word, a line each.
completions() {
    bash -c '. "$1/share/bash-completion/completions/cardtable"
        shift
        program() { $RUN "$0" "$@"; }
        COMP_WORDS=(program "$@") COMP_CWORD=$#
        _cardtable program
        printf "%s\n" "${COMPREPLY[@]}"' "$prefix/bin/cardtable" "$prefix" "$@"
}
page=$prefix/share/man/man1/cardtable.1
commands=$(find "$source/runtime/cli/commands" -name '*.c' -exec sed -n 's/^int command_\([a-z]*\)(.*/\1/p' {} +)
check_contains "there are commands to look for" "$commands" equity
for command in $commands; do
    options=$(installed "$command" --help | grep -o '^  --[a-z0-9-]*' | tr -d ' ')
    section=$(sed -n "/^.SH \"CARDTABLE $(echo "$command" | tr a-z A-Z)\"/,/^.SH/p" "$page")
    check_equal "the man page has $command's options" \
        "$(printf '%s\n' "$section" | sed -n 's/\\-/-/g; s/^\\fB\\&\(--[a-z0-9-]*\).*/\1/p')" "${options:-none}"
    check_contains "$command completes" "$(completions "${command%?}")" "$command"
    check_equal "its options complete" "$(completions "$command" --)" "$options"
done
check_equal "games complete" "$(completions rank --game '' | xargs)" "holdem omaha shortdeck shortdeck-trips omaha8 stud stud8 razz 2-7 badugi"
check_equal "choices complete" "$(completions equity --format = j)" json
check_equal "files complete" "$(completions equity --input exa)" example.c
check_equal "operands complete" "$(completions table v) $(completions table verify exa)" "verify example.c"
if command -v groff >/dev/null; then
    check_equal "the man page is sound roff" "$(groff -man -ww -z "$page" 2>&1)" ""
fi

check "uninstall" build uninstall PREFIX="$prefix"
check_equal "it leaves no file" "$(find "$prefix" ! -type d)" ""

stage="$SCRATCH/a stage"
check "install for a package" build install DESTDIR="$stage" PREFIX=/opt/ct LIBDIR=/opt/ct/lib64
check_equal "the stage is no part of the paths" \
    "$(PKG_CONFIG_PATH="$stage/opt/ct/lib64/pkgconfig" pkg-config --cflags --libs cardtable | xargs)" \
    "-I/opt/ct/include -L/opt/ct/lib64 -lcardtable"
check "the links resolve" test -f "$stage/opt/ct/lib64/libcardtable.so"
build uninstall DESTDIR="$stage" PREFIX=/opt/ct LIBDIR=/opt/ct/lib64
check_equal "the stage is emptied" "$(find "$stage" ! -type d)" ""
