#include "subsets.h"

binomials CHOOSE;

__attribute__((constructor)) static void fill_pascals_triangle(void) {
    for (unsigned from = 0; from <= CT_CARDS; from++) {
        CHOOSE.of[from][0] = 1;
        for (size_t count = 1; from && count <= MAX_HAND; count++)
            CHOOSE.of[from][count] = choose(from - 1, count - 1) + choose(from - 1, count);
    }
}
