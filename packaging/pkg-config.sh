#!/bin/sh
# Prints cardtable.pc. Arguments: version, prefix, libdir, includedir, what a static link needs.
set -eu
prefix=$2

escaped() { printf '%s\n' "$1" | sed 's/ /\\ /g'; }

# Folders under the prefix follow it when pkg-config relocates the package.
folder() {
    case $1 in
    "$prefix"/*) escaped "\${prefix}${1#"$prefix"}" ;;
    *) escaped "$1" ;;
    esac
}

cat <<END
prefix=$(escaped "$prefix")
libdir=$(folder "$3")
includedir=$(folder "$4")

Name: cardtable
Description: Poker hand ranks, equity and blackjack simulation, in bulk
Version: $1
Cflags: -I\${includedir}
Libs: -L\${libdir} -lcardtable
Libs.private: $5
END
