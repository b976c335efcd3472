# Reads annotated sources from gcov, and prints each file's share of lines run, and the total.
# A header's line counts once, and as run if any file that includes it ran it.
BEGIN { FS = ":" }
$3 == "Source" && $2 + 0 == 0 { file = $4; next }
file !~ /^\// && $1 ~ /^ *([0-9]+\*?|#####)$/ { ran[file, $2 + 0] += $1 !~ /#/ }
END {
    for (line in ran) {
        split(line, part, SUBSEP)
        lines[part[1]]++
        hits[part[1]] += ran[line] > 0
    }
    for (file in lines) {
        if (hits[file] < lines[file])
            printf "%5.1f%% of %4d  %s\n", 100 * hits[file] / lines[file], lines[file], file
        all_lines += lines[file]
        all_hits += hits[file]
    }
    printf "%5.1f%% of %d lines in all\n", 100 * all_hits / all_lines, all_lines > "/dev/stderr"
}
