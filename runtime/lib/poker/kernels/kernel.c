#include "poker/kernels/kernel.h"

#include <string.h>

/* A back end's kernel for each family of games. Where it has none, its fallback's serves. */
static const ct_kernel *const KERNELS[CT_BACKEND_COUNT][CT_FAMILY_COUNT] = {
    [CT_BACKEND_PORTABLE] = {&ct_any_five_portable, &ct_omaha_portable},
#ifdef CT_X86
    [CT_BACKEND_POPCNT] = {&ct_any_five_popcnt},
    [CT_BACKEND_AVX2] = {&ct_any_five_avx2, &ct_omaha_avx2},
    [CT_BACKEND_AVX512] = {&ct_any_five_avx512, &ct_omaha_avx512},
#endif
};

static uint16_t refuse_one(const ct_kernel_tables *tables, const uint8_t *cards, size_t size) {
    (void)tables, (void)cards, (void)size;
    return CT_RANK_INVALID;
}

ct_kernel ct_kernel_for(ct_backend backend, ct_family family) {
    while (!KERNELS[backend][family])
        backend = CT_BACKENDS[backend].fallback;
    ct_kernel kernel = *KERNELS[backend][family];
    if (!kernel.rank_one)
        kernel.rank_one = refuse_one;
    return kernel;
}

/* Back ends that share a name stand side by side. */
const char *ct_kernel_name(size_t index) {
    for (size_t i = 0; i < CT_BACKEND_COUNT; i++)
        if ((i == 0 || strcmp(CT_BACKENDS[i].name, CT_BACKENDS[i - 1].name) != 0) && index-- == 0)
            return CT_BACKENDS[i].name;
    return NULL;
}

/* Packs each board with its hole cards. Whole words move while the inputs have them to spare, so
 * `to` needs 8 bytes of slack. `available` counts the hands from here to the inputs' end. */
static void join(uint8_t *to, const uint8_t *boards, size_t board_size, const uint8_t *holes,
                 size_t hole_size, size_t count, size_t available) {
    size_t size = board_size + hole_size, spare = available > 8 ? available - 8 : 0;
    const uint8_t *fast_end = to + size * (spare < count ? spare : count), *end = to + size * count;
    uint64_t above_board = UINT64_C(1) << 8 * board_size;
    for (; to < fast_end; to += size, boards += board_size, holes += hole_size) {
        uint64_t board, hole;
        memcpy(&board, boards, 8);
        memcpy(&hole, holes, 8);
        uint64_t hand = (board & (above_board - 1)) | hole * above_board;
        memcpy(to, &hand, 8);
    }
    for (; to < end; to += size, boards += board_size, holes += hole_size) {
        memcpy(to, boards, board_size);
        memcpy(to + board_size, holes, hole_size);
    }
}

bool ct_rank_joined(ct_rank_hands *rank, const ct_kernel_tables *tables, const ct_hands *hands,
                    uint16_t *ranks) {
    enum { RUN = 1024 };
    uint8_t joined[RUN * 7 + 8];
    size_t board_size = hands->board_size, hole_size = hands->hole_size;
    bool valid = true;
    for (size_t done = 0; done < hands->count; done += RUN) {
        size_t left = hands->count - done;
        ct_hands run = {NULL, 0, 0, joined, board_size + hole_size, left < RUN ? left : RUN};
        join(joined, hands->boards + done * board_size, board_size, hands->holes + done * hole_size,
             hole_size, run.count, left);
        valid &= rank(tables, &run, ranks + done);
    }
    return valid;
}
