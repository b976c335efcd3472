/* The includer must define STEP, greater, and `lanes` as bytes.
 *
 * The words for a back end whose comparisons set all bits of a lane, which as a number is -1. */

STEP lanes and_greater(lanes where, bytes a, bytes b) {
    return where & greater(a, b);
}

STEP lanes both(lanes a, lanes b) {
    return a & b;
}

STEP lanes either(lanes a, lanes b) {
    return a | b;
}

STEP lanes but_not(lanes a, lanes b) {
    return a & ~b;
}

STEP lanes all_but(lanes where) {
    return ~where;
}

STEP bytes only(lanes where, bytes value) {
    return where & value;
}

STEP bytes add_where(lanes where, bytes value, bytes more) {
    return value + only(where, more);
}

STEP bytes increment_where(lanes where, bytes value) {
    return value - where;
}

STEP bytes decrement_where(lanes where, bytes value) {
    return value + where;
}
