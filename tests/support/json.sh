# Reading numbers out of one line of JSON.

# numbers KEY: every value of the key on standard input, split by spaces.
numbers() {
    grep -o "\"$1\":[-0-9.e+]*" | sed 's/.*://' | xargs
}

# check_near NAME ACTUAL EXPECTED TOLERANCE: two lists of numbers agree.
check_near() {
    if awk -v actual="$2" -v expected="$3" -v tolerance="$4" 'BEGIN {
        count = split(expected, wanted, " ")
        if (split(actual, got, " ") != count) exit 1
        for (i = 1; i <= count; i++)
            if (got[i] - wanted[i] > tolerance || wanted[i] - got[i] > tolerance) exit 1
    }'; then
        echo "ok $1"
    else
        check_equal "$1" "$2" "$3 within $4"
    fi
}
