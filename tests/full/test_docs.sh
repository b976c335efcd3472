# Runs the `sh` blocks of the README and the manual, which build and install, in a copy of the
# source tree, and then their C programs. Blocks that use pip are for tests/python/test_docs.py.
. tests/support/check.sh
pages="README.md $(find docs -name '*.md' | sort)"

mkdir "$SCRATCH/tree" "$SCRATCH/home" "$SCRATCH/programs"
for entry in *; do
    case $entry in
    build | "${BUILD%%/*}") ;;
    *) cp -R "$entry" "$SCRATCH/tree" ;;
    esac
done
cd "$SCRATCH/tree" || exit

# A reader has none of this run's settings. The last three only shorten the work.
unset BUILD RUN CC AR CPPFLAGS LDFLAGS MAKEFLAGS MFLAGS MAKELEVEL TEST_FULL
unset PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR MANDIR DESTDIR
export HOME="$SCRATCH/home" CFLAGS=-O1 ONLY=docs/test_links BENCH_FLAGS=--quick

# script PAGE: its blocks as one script, which stops at the first line that fails.
script() {
    awk '/^```/ && inside { if (block !~ /pip /) printf "%s", block; block = "" }
        /^```/ { inside = $0 == "```sh"; next }
        inside && /[\\|]$/ { command = command $0 "\n"; next }
        inside && NF { block = block "{ " command $0 "\n} || exit\n"; command = "" }' "$1"
}

# programs PAGE FOLDER: writes each C block as LINE.c.
programs() {
    awk -v folder="$2" '/^```/ { file = $0 == "```c" ? folder "/" FNR ".c" : ""; next }
        file { print >file }' "$1"
}

programs README.md "$SCRATCH/programs"
cp "$SCRATCH"/programs/*.c example.c

for page in $pages; do
    script "$page" >"$SCRATCH/script"
    [ -s "$SCRATCH/script" ] || continue
    sh "$SCRATCH/script" >"$SCRATCH/log" 2>&1
    status=$?
    check_equal "the commands of $page" $status 0
    [ $status -eq 0 ] || tail -n 20 "$SCRATCH/log" | sed 's/^/  /'
done

# The comment after a printf is what it prints.
for page in $pages; do
    rm -f "$SCRATCH"/programs/*
    programs "$page" "$SCRATCH/programs"
    for program in $(grep -ls 'main(' "$SCRATCH"/programs/*.c); do
        name="the program at $page:$(basename "$program" .c)"
        check "$name builds" cc -Wall -Wextra -Werror -Iruntime/include "$program" \
            build/libcardtable.a -lz -lm -pthread -o "$program.out"
        check_equal "$name prints what it says" "$("$program.out")" \
            "$(sed -n 's|^ *printf(.*; /\* \(.*\) \*/$|\1|p' "$program")"
    done
done
