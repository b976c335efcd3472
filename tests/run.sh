#!/bin/sh
# Runs the given test programs and scripts side by side and adds up their "ok" and "FAIL" lines.
set -u
: "${BUILD:=build}" "${RUN:=}"
LOGS=$(mktemp -d)
trap 'rm -rf "$LOGS"' EXIT
export BUILD RUN LOGS

# A run in the background inherits an ignored SIGINT, which would make the tests of Ctrl-C hang.
interruptible='env --default-signal=INT'
$interruptible true 2>/dev/null || interruptible=

printf '%s\n' "$@" | $interruptible xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c '
    log=$LOGS/$(echo "$1" | tr / _).log
    start=$(date +%s)
    # Reports go to files, since a script may drop the status and errors of a command.
    mkdir "$log.reports"
    to_file="log_path=\"$log.reports/process\""
    export ASAN_OPTIONS="$to_file" UBSAN_OPTIONS="$to_file"
    export TSAN_OPTIONS="$to_file:suppressions=\"$PWD/tests/support/tsan-suppressions.txt\""
    case $1 in
    *.sh) sh "$1" ;;
    *) $RUN "$1" ;;
    esac >"$log" 2>&1 </dev/null
    status=$?
    if cat "$log.reports"/* >>"$log" 2>/dev/null; then
        echo "FAIL $1 set off a sanitizer" >>"$log"
    elif [ $status -ne 0 ] && ! grep -q "^FAIL " "$log"; then
        echo "FAIL $1 ended with status $status" >>"$log"
    elif ! grep -Eq "^(ok|skip|FAIL) " "$log"; then
        echo "FAIL $1 ran no test" >>"$log"
    fi
    echo "$1: $(grep -c "^ok " "$log") ok in $(($(date +%s) - start)) s"
    grep -v "^ok " "$log"
    exit 0
' run

for name in ${SKIPPED:-}; do
    echo "skip $name: it cannot be built for $SYSTEM"
done | tee "$LOGS/skipped.log"

count() { cat "$LOGS"/*.log | grep -ac "^$1 "; }
echo "$(count ok) passed, $(count FAIL) failed, $(count skip) skipped"
[ "$(count FAIL)" -eq 0 ]
