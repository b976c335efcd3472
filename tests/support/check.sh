# The harness of the shell tests, which run from the top of the source tree.
# $SCRATCH is an empty folder that is removed afterwards.
set -u
: "${BUILD:=build}" "${RUN:=}" "${SYSTEM:=linux}"
BIN=$(cd "$BUILD" && pwd)
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT

# The status of a program that Ctrl-C has ended. Wine passes on the low byte of Windows's own.
INTERRUPTED=130
[ "$SYSTEM" != windows ] || INTERRUPTED=$((0xC000013A % 256))

cardtable() { $RUN "$BIN/cardtable" "$@"; }

# only_on "SYSTEM..." NAME: succeeds on those systems, and elsewhere reports NAME as skipped.
only_on() {
    case " $1 " in *" $SYSTEM "*) return ;; esac
    echo "skip $2: not on $SYSTEM"
    return 1
}

# check NAME COMMAND...: the command succeeds.
check() {
    check_name=$1
    shift
    if "$@"; then echo "ok $check_name"; else echo "FAIL $check_name"; fi
}

# check_equal NAME ACTUAL EXPECTED
check_equal() {
    if [ "$2" = "$3" ]; then
        echo "ok $1"
    else
        printf 'FAIL %s\n  got:      %s\n  expected: %s\n' "$1" "$2" "$3"
    fi
}

# check_contains NAME TEXT PART
check_contains() {
    case $2 in
    *"$3"*) echo "ok $1" ;;
    *) printf 'FAIL %s\n  got:   %s\n  lacks: %s\n' "$1" "$2" "$3" ;;
    esac
}

# check_error NAME STATUS PART COMMAND...: the command exits so and says PART on standard error.
check_error() {
    check_name=$1 check_status=$2 check_part=$3
    shift 3
    check_message=$("$@" 2>&1 >/dev/null)
    check_actual=$?
    if [ "$check_actual" -eq "$check_status" ]; then
        check_contains "$check_name" "$check_message" "$check_part"
    else
        echo "FAIL $check_name: status $check_actual, expected $check_status: $check_message"
    fi
}
