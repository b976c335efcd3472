#!/bin/sh
# Prints the man page, made from the help of the cardtable that the arguments run.
set -eu
here=$(dirname "$0")
overview=$("$@" --help)

cat <<END
.TH CARDTABLE 1 "" "$("$@" --version)" "User Commands"
.nh
.ad l
.SH NAME
cardtable \\- poker hand ranks, equity and blackjack simulation, in bulk
.SH SYNOPSIS
END
printf '%s\n' "$overview" | awk -v overview=1 -f "$here/man.awk"
for command in $(printf '%s\n' "$overview" | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    help=$("$@" "$command" --help)
    echo ".SH \"CARDTABLE $(echo "$command" | tr '[:lower:]' '[:upper:]')\""
    printf '%s\n' "$help" | awk -f "$here/man.awk"
done
cat <<'END'
.SH ENVIRONMENT
.TP
.B CARDTABLE_KERNEL
Forces the scalar, avx2, avx512 or neon kernel. One that the CPU lacks is an error.
.TP
.B NO_COLOR
Turns colour off when it is set and not empty.
END
