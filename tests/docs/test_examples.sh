# Every shell example of the README and the manual runs, and prints what the page shows.
#
# In a `console` block, a line that starts with "$ " is a command, which goes on after a line that
# ends in "\" or "|". The lines below it are its standard output and error. There a line "..."
# stands for any number of lines, and "..." within a line for any text. A command whose output is
# so elided must succeed. A page's commands share one shell and one scratch folder, which starts
# with copies of examples/ and tables/. The programs on the PATH are those of the build under test.
#
# An `sh` block builds or installs, and shows no output. tests/python/test_docs.py runs those that
# use pip, and tests/full/test_docs.sh the rest. Shell commands in any other block fail this test.
. tests/support/check.sh
export BIN RUN

mkdir "$SCRATCH/bin"
for program in cardtable cardtable-gen cardtable-bench; do
    printf '#!/bin/sh\nexec $RUN "$BIN/%s" "$@"\n' $program >"$SCRATCH/bin/$program"
    chmod +x "$SCRATCH/bin/$program"
done
PATH=$SCRATCH/bin:$PATH

# unrun_blocks PAGE: names each block that no test would run.
unrun_blocks() {
    awk 'function refuse(why) { print FILENAME ":" FNR ": " why }
        BEGIN { shell = "^ *([$] |(cardtable|cardtable-[a-z]+|make|sudo|pip|cc|python3?) |build/card)" }
        /^[ >]+```|^ *~~~/ { refuse("a fence is ``` at the start of a line") }
        /^```/ {
            inside = !inside
            language = substr($0, 4)
            opened = FNR
            if (language !~ /^(console|sh|c|python|pycon|csv|json|text)?$/)
                refuse("no test runs a block of " language)
            next
        }
        inside && language == "console" && FNR == opened + 1 && !/^[$] / { refuse("no command") }
        inside && language ~ /^(csv|json|text)?$/ && $0 ~ shell { refuse("not in a console block") }
        !inside && /^    / && $0 ~ shell { refuse("not in a console block") }
        END { if (inside) refuse("a block is never closed") }' "$1"
}

# split_examples PAGE FOLDER: writes LINE.sh and LINE.shown for each command, and lists the LINEs.
split_examples() {
    awk -v folder="$2" '
        /^```/ { inside = $0 == "```console"; next }
        !inside { next }
        !continued && sub(/^[$] /, "") {
            if (command) { close(command); close(shown) }
            command = folder "/" FNR ".sh"
            shown = folder "/" FNR ".shown"
            printf "" >shown
            print FNR
            continued = 1
        }
        continued { print >command; continued = /[\\|]$/; next }
        { print >shown }' "$1"
}

# shows SHOWN PRINTED: the two files are the same but for what SHOWN elides.
shows() {
    awk 'function line_fits(pattern, text,    dots, skip) {
            if (!(dots = index(pattern, "..."))) return (pattern "") == (text "")
            if (substr(pattern, 1, dots - 1) != substr(text, 1, dots - 1)) return 0
            for (skip = dots; skip <= length(text) + 1; skip++)
                if (line_fits(substr(pattern, dots + 3), substr(text, skip))) return 1
            return 0
        }
        function rest_fits(s, p) {
            for (; s <= shown_count && shown[s] != "..."; s++)
                if (p > printed_count || !line_fits(shown[s], printed[p++])) return 0
            if (s > shown_count) return p > printed_count
            for (; p <= printed_count + 1; p++)
                if (rest_fits(s + 1, p)) return 1
            return 0
        }
        BEGIN {
            while ((getline line <ARGV[1]) > 0) shown[++shown_count] = line
            while ((getline line <ARGV[2]) > 0) printed[++printed_count] = line
            exit !rest_fits(1, 1)
        }' "$1" "$2"
}

# run_page PAGE: gives a verdict on each command.
run_page() (
    page_name=$1
    page_folder=$(mktemp -d "$SCRATCH/page.XXXXXX")
    page_lines=$(split_examples "$1" "$page_folder")
    mkdir "$page_folder/work" && cp -R examples tables "$page_folder/work" || exit
    cd "$page_folder/work" || exit
    for page_line in $page_lines; do
        example=$page_folder/$page_line
        . "$example.sh" >"$example.printed" 2>&1 </dev/null
        example_status=$?
        if ! shows "$example.shown" "$example.printed"; then
            echo "FAIL $page_name:$page_line: $(head -n 1 "$example.sh")"
            diff "$example.shown" "$example.printed" | head -n 40
        elif [ $example_status -ne 0 ] && grep -qF ... "$example.shown"; then
            echo "FAIL $page_name:$page_line: status $example_status"
        else
            echo "ok $page_name:$page_line"
        fi
    done
)

for page in README.md $(find docs -name '*.md' | sort); do
    check_equal "$page has no block that is not run" "$(unrun_blocks "$page")" ""
    if grep -q '^[$] cardtable-bench' "$page"; then only_on "linux macos" "$page" || continue; fi
    run_page "$page" || echo "FAIL $page was not run to its end"
done

check_equal "the README's first command ranks a hand of every category" \
    "$(cardtable rank examples/hands.txt | cut -f 2 | sort -u | wc -l | tr -d ' ')" 10

# The checks above can fail.
verdicts() {
    printf '%s\n' '```console' "$@" '```' >"$SCRATCH/page.md"
    run_page "$SCRATCH/page.md" | awk '/^(ok|FAIL) / { printf "%s", $1 }'
}
three='$ printf "%s\n" one two three'
check_equal "elided lines" "$(verdicts "$three" ... two ...)" ok
check_equal "elided text" "$(verdicts "$three" one t... t...e)" ok
check_equal "a continued command" "$(verdicts '$ echo one |' '  cat' one)" ok
check_equal "files are kept" "$(verdicts '$ echo one >file' '$ cat file' one)" okok
check_equal "a wrong line" "$(verdicts "$three" ... four)" FAIL
check_equal "wrong text" "$(verdicts "$three" one two t...x)" FAIL
check_equal "a line too few" "$(verdicts "$three" one two)" FAIL
check_equal "a line too many" "$(verdicts "$three" one two three four)" FAIL
check_equal "numbers are compared as text" "$(verdicts '$ echo 1.0' 1)" FAIL
check_equal "an elided failure" "$(verdicts '$ cardtable rank no-such-file' ...)" FAIL
for fence in '```bash' '```' '```text' '```console' '  ```sh'; do
    printf '%s\n' "$fence" 'make test' '```' >"$SCRATCH/page.md"
    check "a command after $fence is refused" test -n "$(unrun_blocks "$SCRATCH/page.md")"
done
