# Turns one --help into roff. With overview=1, its headings become sections of the page.

function escaped(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    return "\\&" text
}

function fill(wanted) {
    if (wanted == unfilled)
        print wanted ? ".fi" : ".nf"
    unfilled = !wanted
}

/^Usage: / || (in_usage && /^ /) {
    in_usage = 1
    fill(0)
    print "\\fB" escaped(substr($0, 8)) "\\fR"
    next
}

/^$/ {
    fill(1)
    if (overview && in_usage)
        print ".SH DESCRIPTION"
    in_usage = in_list = 0
    after_blank = 1
    next
}

after_blank && /^[A-Z][A-Za-z ]*:$/ && length($0) <= 30 {
    sub(/:$/, "")
    print overview ? ".SH " toupper($0) : ".SS " $0
    in_list = $0 != "Examples"
    after_blank = 0
    next
}

overview && sub(/^Exit status: /, "") {
    print ".SH EXIT STATUS"
    after_blank = 0
}

after_blank {
    print ".PP"
    after_blank = 0
}

# An option or a command, and after a gap the start of its text.
in_list && /^  [^ ]/ {
    sub(/^ +/, "")
    gap = match($0, /  +/)
    print ".TP\n\\fB" escaped(gap ? substr($0, 1, gap - 1) : $0) "\\fR"
    if (gap)
        print escaped(substr($0, gap + RLENGTH))
    next
}

{
    if (in_list)
        sub(/^ +/, "")
    fill($0 !~ /^ /)
    print escaped($0)
}

END { fill(1) }
