# Every relative link of the README and the manual leads to a file, and its anchor to a heading.
. tests/support/check.sh

prose() { awk '/^```/ { inside = !inside; next } !inside' "$1"; }

# anchors PAGE: the anchors of its headings, as GitHub makes them.
anchors() {
    prose "$1" | awk 'sub(/^#+ /, "") {
        anchor = tolower($0)
        gsub(/[^a-z0-9 _-]/, "", anchor)
        gsub(/ /, "-", anchor)
        repeats = seen[anchor]++
        print anchor (repeats ? "-" repeats : "")
    }'
}

links() {
    prose "$1" | awk '{
        while (match($0, /\]\([^)]*\)/)) {
            link = substr($0, RSTART + 2, RLENGTH - 3)
            if (link !~ /^[a-z]+:/) print link
            $0 = substr($0, RSTART + RLENGTH)
        }
    }'
}

broken_links() {
    links "$1" | while read -r link; do
        case $link in
        '#'*) target=$1 ;;
        *) target=$(dirname "$1")/${link%%#*} ;;
        esac
        case $link in
        *'#'*) test -f "$target" && anchors "$target" | grep -qxF -e "${link#*#}" ;;
        *) test -e "$target" ;;
        esac || echo "$link"
    done
}

pages=$(find docs -name '*.md' | sort)
for page in README.md $pages; do
    check_equal "the links of $page" "$(broken_links "$page")" ""
done

links README.md >"$SCRATCH/listed"
check_equal "the README lists every page" "$(echo "$pages" | grep -vxF -f "$SCRATCH/listed")" ""
check "the manual has at most twelve pages" test "$(echo "$pages" | grep -vc /internals/)" -le 12

named=$(find Makefile MANIFEST.in bench gen mk packaging runtime tables tests -name frozen -prune -o \
    -type f ! -name '*.pyc' ! -name '*.so' -exec grep -Eoh 'docs/[a-z/-]+\.md' {} + | sort -u)
check_equal "the pages that the source names exist" "$(echo "$named" | grep -vxF -e "$pages")" ""

printf '%s\n' '# A title' '[a](#a-title) [b](#none) [c](none.md) [d](page.md#a-title)' >"$SCRATCH/page.md"
check_equal "a broken link is found" "$(broken_links "$SCRATCH/page.md" | xargs)" "#none none.md"
