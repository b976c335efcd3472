#include "poker/kernels/kernel.h"

#include <string.h>

/* A back end's kernel for each family of games. Where it has none, its fallback's serves. */
static const ct_kernel *const KERNELS[CT_BACKEND_COUNT][CT_FAMILY_COUNT] = {
    [CT_BACKEND_PORTABLE] = {&ct_any_five_portable, &ct_omaha_portable, &ct_any_five_portable,
                             &ct_only_five_portable, &ct_badugi_portable},
#ifdef CT_X86
    [CT_BACKEND_POPCNT] = {&ct_any_five_popcnt, NULL, &ct_any_five_popcnt, &ct_only_five_popcnt},
    [CT_BACKEND_AVX2] = {&ct_any_five_avx2, &ct_omaha_avx2, &ct_ace_to_five_avx2,
                         &ct_deuce_to_seven_avx2, &ct_badugi_avx2},
    [CT_BACKEND_AVX512] = {&ct_any_five_avx512, &ct_omaha_avx512, &ct_ace_to_five_avx512,
                           &ct_deuce_to_seven_avx512, &ct_badugi_avx512},
#endif
#ifdef CT_ARM
    [CT_BACKEND_NEON] = {&ct_any_five_neon, &ct_omaha_neon, &ct_ace_to_five_neon,
                         &ct_deuce_to_seven_neon, &ct_badugi_neon},
#endif
};

static ct_split_kernel *const SPLIT_KERNELS[CT_BACKEND_COUNT][CT_FAMILY_COUNT] = {
    [CT_BACKEND_PORTABLE] = {ct_split_any_five_portable, ct_split_omaha_portable},
#ifdef CT_X86
    [CT_BACKEND_AVX2] = {ct_split_any_five_avx2, ct_split_omaha_avx2},
    [CT_BACKEND_AVX512] = {ct_split_any_five_avx512, ct_split_omaha_avx512},
#endif
#ifdef CT_ARM
    [CT_BACKEND_NEON] = {ct_split_any_five_neon, ct_split_omaha_neon},
#endif
};

static uint16_t refuse_one(const ct_kernel_tables *tables, const uint8_t *cards, size_t size) {
    (void)tables, (void)cards, (void)size;
    return CT_RANK_INVALID;
}

ct_kernel ct_kernel_for(ct_backend backend, ct_family family) {
    ct_kernel kernel = backend == CT_BACKEND_PORTABLE
                           ? (ct_kernel){.rank_one = refuse_one}
                           : ct_kernel_for(ct_backends[backend].fallback, family);
    const ct_kernel *own = KERNELS[backend][family];
    if (own && own->rank_hands)
        kernel.rank_hands = own->rank_hands;
    if (own && own->rank_one)
        kernel.rank_one = own->rank_one;
    if (own && own->rank_masks)
        kernel.rank_masks = own->rank_masks;
    return kernel;
}

ct_split_kernel *ct_split_kernel_for(ct_backend backend, ct_family family) {
    while (!SPLIT_KERNELS[backend][family])
        backend = ct_backends[backend].fallback;
    return SPLIT_KERNELS[backend][family];
}

/* Back ends that share a name stand side by side. */
const char *ct_kernel_name(size_t index) {
    for (size_t i = 0; i < CT_BACKEND_COUNT; i++)
        if ((i == 0 || strcmp(ct_backends[i].name, ct_backends[i - 1].name) != 0) && index-- == 0)
            return ct_backends[i].name;
    return NULL;
}

/* Whole words move while the inputs have them to spare. */
ct_hands ct_join_hands(const ct_hands *hands, size_t first, size_t count, uint8_t *to) {
    size_t board_size = hands->board_size, hole_size = hands->hole_size;
    size_t size = board_size + hole_size, stride = hands->board_stride;
    size_t spare = hands->count - first > 8 ? hands->count - first - 8 : 0;
    ct_hands joined = {NULL, 0, 0, to, size, count};
    uint8_t one_board[8] = {0};
    const uint8_t *boards =
        stride ? hands->boards + first * stride : memcpy(one_board, hands->boards, board_size);
    const uint8_t *holes = hands->holes + first * hole_size;
    const uint8_t *fast_end = to + size * (spare < count ? spare : count), *end = to + size * count;
    uint64_t above_board = UINT64_C(1) << 8 * board_size;
    for (; to < fast_end; to += size, boards += stride, holes += hole_size) {
        uint64_t board, hole;
        memcpy(&board, boards, 8);
        memcpy(&hole, holes, 8);
        uint64_t hand = (board & (above_board - 1)) | hole * above_board;
        memcpy(to, &hand, 8);
    }
    for (; to < end; to += size, boards += stride, holes += hole_size) {
        memcpy(to, boards, board_size);
        memcpy(to + board_size, holes, hole_size);
    }
    return joined;
}

bool ct_rank_joined(ct_rank_hands *rank, const ct_kernel_tables *tables, const ct_hands *hands,
                    uint16_t *ranks) {
    enum { RUN = 1024 };
    uint8_t joined[RUN * 7 + 8];
    bool valid = true;
    for (size_t done = 0; done < hands->count; done += RUN) {
        size_t left = hands->count - done;
        ct_hands run = ct_join_hands(hands, done, left < RUN ? left : RUN, joined);
        valid &= rank(tables, &run, ranks + done);
    }
    return valid;
}
