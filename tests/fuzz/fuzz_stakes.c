/* Any text gives a message, or stakes whose payouts add up to them. */
#include <math.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const uint16_t RANKS[] = {2, CT_RANK_INVALID, 1, 2, 3, 1}, LOWS[] = {1, 0, 0, 1, 2, 0};
    double stakes[6], payouts[6], in = 0, out = 0;
    size_t count;
    ct_error error = {""};
    if (ct_stakes_parse((const char *)data, size, stakes, 6, &count, &error) != CT_OK ||
        ct_payouts(RANKS, LOWS, stakes, count, payouts, &error) != CT_OK) {
        if (!error.message[0])
            abort();
        return 0;
    }
    for (size_t seat = 0; seat < count; seat++) {
        in += isnan(stakes[seat]) ? 0 : stakes[seat];
        out += payouts[seat];
    }
    if (!(fabs(in - out) <= 1e-12 * in + 1e-300))
        abort();
    return 0;
}
