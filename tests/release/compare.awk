# Compares a frozen transcript, the first file, with today's. README.md gives the rules.

function set_of(words, set,    list, count, i) {
    count = split(words, list, " ")
    for (i = 1; i <= count; i++) set[list[i]] = 1
}

BEGIN {
    NUMBER = "-?[0-9]+([.][0-9]+)?([eE][-+]?[0-9]+)?"
    TOLERANCE = 1e-12
    set_of("version kernels error", UNPROMISED)
    set_of("deals rounds shuffles", RUN_LENGTH)
    set_of("equity win tie frequency standard_error no_win no_wins ev sd wins pushes losses " \
           "sat_out shoes average_bet edge win_per_100 n0 score risk_of_ruin rounds_squared " \
           "net net_squared rounds_by_net", ESTIMATE)
}

FNR == 1 { side++ }
/^[a-z]+[$] / { heading[side, ++commands[side]] = $0; next }
# `table verify` makes this check only on a CPU that runs several kernels.
/differences between kernels/ {
    if (!gsub(/,[{][^{}]*"differences between kernels"[^{}]*[}]/, "")) next
}
{ output[side, commands[side], ++lines[side, commands[side]]] = $0 }

function is_number(text) { return text ~ "^" NUMBER "$" }
function magnitude(x) { return x < 0 ? -x : x }

function is_sampled(key) {
    if (mode != "sampled") return 0
    return key in ESTIMATE || in_true_counts || (key in RUN_LENGTH && !fixed_length)
}

# Joining a value to "" makes awk compare it as text, so that 1 and 1.0 differ.
function same_value(key, old, new) {
    if (old "" == new "") return 1
    if (mode == "exact" || !is_number(old) || !is_number(new)) return 0
    if (is_sampled(key)) return 1
    # A count or a seed must keep every digit.
    if (old new !~ /[.eE]/) return 0
    return magnitude(old - new) <= TOLERANCE * (magnitude(old) > 1 ? magnitude(old) : 1)
}

function split_json(text, tokens,    count) {
    split("", tokens)
    while (match(text, /^("([^"\\]|\\.)*"|[][{}:,]|[^][{}:," ]+)/)) {
        tokens[++count] = substr(text, 1, RLENGTH)
        text = substr(text, RLENGTH + 1)
    }
    return text == "" ? count : 0
}

function after_value(tokens, at,    depth) {
    do {
        if (tokens[at] == "{" || tokens[at] == "[") depth++
        if (tokens[at] == "}" || tokens[at] == "]") depth--
    } while (++at in tokens && depth > 0)
    return at
}

# The functions below walk the tokens OLD and NEW, from the places `o` and `n`.

function skip_member() {
    n = after_value(NEW, n + 2)
    if (NEW[n] == ",") n++
}

function same_object(    key) {
    o++; n++
    while (OLD[o] != "}") {
        key = OLD[o]
        while (NEW[n] ~ /^"/ && NEW[n] != key) skip_member()
        if (NEW[n] != key || NEW[n + 1] != ":") return 0
        o += 2; n += 2
        if (!same_json_value(substr(key, 2, length(key) - 2))) return 0
        if (OLD[o] == ",") o++
        if (NEW[n] == ",") n++
        else if (NEW[n] != "}") return 0
    }
    while (NEW[n] ~ /^"/) skip_member()
    o++
    return NEW[n++] == "}"
}

function same_array(key) {
    o++; n++
    while (OLD[o] != "]") {
        if (!same_json_value(key)) return 0
        if (OLD[o] == "," && (OLD[o++] != NEW[n++])) return 0
    }
    o++
    return NEW[n++] == "]"
}

function skip_values() {
    o = after_value(OLD, o)
    n = after_value(NEW, n)
}

# Chance decides which true counts a run meets, so the first row stands for all.
function same_first_true_count(    old_start, new_start, same) {
    old_start = o++; new_start = n++
    in_true_counts = 1
    same = same_json_value("true_counts")
    in_true_counts = 0
    o = old_start; n = new_start
    skip_values()
    return same
}

function same_json_value(key,    same) {
    if (key in UNPROMISED) {
        same = substr(OLD[o], 1, 1) == substr(NEW[n], 1, 1)
        skip_values()
        return same
    }
    if (OLD[o] == "{") return NEW[n] == "{" && same_object()
    if (OLD[o] != "[") return same_value(key, OLD[o++], NEW[n++])
    if (NEW[n] != "[") return 0
    if (mode == "sampled" && key == "true_counts" && OLD[o + 1] == "{") return same_first_true_count()
    return same_array(key)
}

function same_json(old, new,    count) {
    count = split_json(new, NEW)
    o = n = 1
    return split_json(old, OLD) && count && same_json_value("") && n == count + 1
}

# A cell's key is its column's name. Text has no header, and there every fraction is an estimate.
function same_cells(old, new,    old_cells, new_cells, count, i, key) {
    count = split(old, old_cells, /[,\t]/)
    if (split(new, new_cells, /[,\t]/) != count) return 0
    for (i = 1; i <= count; i++) {
        key = old ~ /\t/ && old_cells[i] ~ /[.]/ ? "equity" : columns[i]
        if (!same_value(key, old_cells[i], new_cells[i])) return 0
    }
    gsub(/[^,\t]/, "", old)
    gsub(/[^,\t]/, "", new)
    return old == new
}

function same_line(old, new) {
    if (old "" == new "") return 1
    return old ~ /^[{]/ ? same_json(old, new) : same_cells(old, new)
}

# Returns the first difference in a command's output, or "" if there is none.
function difference(command,    i, j) {
    if (heading[1, command] != heading[2, command]) return "  it did not run"
    mode = substr(heading[1, command], 1, index(heading[1, command], "$") - 1)
    fixed_length = heading[1, command] ~ /--(samples|rounds|shuffles)/ && heading[1, command] !~ /--error/
    split(output[1, command, 1], columns, ",")
    for (i = 1; i <= lines[1, command]; i++) {
        while (!same_line(output[1, command, i], output[2, command, ++j])) {
            if (mode == "rows" && i > 1 && j < lines[2, command]) continue
            return "  got:      " output[2, command, j] "\n  expected: " output[1, command, i]
        }
    }
    return j == lines[2, command] ? "" : "  got more: " output[2, command, j + 1]
}

END {
    if (side != 2 || !commands[1]) print "FAIL a transcript is empty"
    for (command = 1; command <= commands[1]; command++) {
        fault = difference(command)
        print (fault == "" ? "ok " heading[1, command] : "FAIL " heading[1, command] "\n" fault)
    }
}
