#!/bin/sh
# A RUN for Windows builds. The test scripts name a program without its ending.
program=${1%.exe}.exe
shift
exec "${WINE:-/usr/lib/wine/wine64}" "$program" "$@"
