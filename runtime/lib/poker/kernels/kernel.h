/* What every ranking kernel provides. Callers have checked the counts; kernels check the cards,
 * give an invalid hand CT_RANK_INVALID, and return false if there was one. */
#ifndef CT_KERNEL_H
#define CT_KERNEL_H

#include "base/cpu.h"
#include "digits.h"
#include "poker/lows.h"
#include "poker/multisets.h"
#include "poker/sum.h"

/* Counted in the last four bits of a key's gap. */
#define CT_STRAY (UINT64_C(1) << (CT_SUIT_COUNTS_AT + 4 * CT_SUITS))
#define CT_STRAY_COUNT (15 * CT_STRAY)

typedef struct ct_kernel_tables {
    ct_lookup lookup;
    /* What each byte of a mask adds to lane 0 of a ct_sum. */
    uint64_t mask_keys[8][256];
    uint64_t deck;
    ct_digits digits;
    uint8_t lowest_rank;
    bool trips_beat_straight;
    /* What each card adds to lane 0, and CT_STRAY for a byte that is no card of the deck. */
    uint64_t card_keys[256];
    struct ct_omaha *omaha; /* NULL in other families */
    ct_badugi *badugi;      /* likewise */
    uint8_t largest_hand;
    uint16_t rank_count;
    ct_lows lows;                  /* where the pot is split */
    ct_multiset_tables *multisets; /* where any five cards play */
} ct_kernel_tables;

/* Hands that are a board, which may be empty, and packed cards of their own. */
typedef struct ct_hands {
    const uint8_t *boards;
    size_t board_size;
    size_t board_stride; /* board_size, or 0 when all hands share one board */
    const uint8_t *holes;
    size_t hole_size;
    size_t count;
} ct_hands;

typedef bool ct_rank_hands(const ct_kernel_tables *tables, const ct_hands *hands, uint16_t *ranks);

/* Alone among these it takes any size, so that ct_rank is one jump. */
typedef uint16_t ct_rank_one(const ct_kernel_tables *tables, const uint8_t *cards, size_t size);

/* A family that must tell the board from the hole cards defines only the first. */
typedef struct ct_kernel {
    ct_rank_hands *rank_hands;
    ct_rank_one *rank_one;
    bool (*rank_masks)(const ct_kernel_tables *tables, const uint64_t *masks, size_t count,
                       uint16_t *ranks);
} ct_kernel;

/* What a back end's kernel leaves out, its fallback's supplies. The result's rank_one is never
 * NULL: where the family has none, it calls every hand invalid. */
ct_kernel ct_kernel_for(ct_backend backend, ct_family family);

/* Ranks both halves of a split pot. It may leave the high hands to `rank_highs`. */
typedef bool ct_split_kernel(ct_rank_hands *rank_highs, const ct_kernel_tables *tables,
                             const ct_hands *hands, uint16_t *ranks, uint16_t *lows);

/* Takes a family that has games with split pots. */
ct_split_kernel *ct_split_kernel_for(ct_backend backend, ct_family family);

extern const ct_kernel ct_any_five_portable, ct_omaha_portable;
extern const ct_kernel ct_only_five_portable, ct_badugi_portable;
ct_split_kernel ct_split_any_five_portable, ct_split_omaha_portable;
#ifdef CT_X86
extern const ct_kernel ct_any_five_popcnt, ct_only_five_popcnt;
extern const ct_kernel ct_any_five_avx2, ct_omaha_avx2;
extern const ct_kernel ct_any_five_avx512, ct_omaha_avx512;
extern const ct_kernel ct_ace_to_five_avx2, ct_deuce_to_seven_avx2, ct_badugi_avx2;
ct_split_kernel ct_split_any_five_avx2, ct_split_omaha_avx2;
extern const ct_kernel ct_ace_to_five_avx512, ct_deuce_to_seven_avx512, ct_badugi_avx512;
ct_split_kernel ct_split_any_five_avx512, ct_split_omaha_avx512;
ct_rank_one ct_rank_one_popcnt, ct_rank_one_bmi2;
#endif
#ifdef CT_ARM
extern const ct_kernel ct_any_five_neon, ct_omaha_neon;
extern const ct_kernel ct_ace_to_five_neon, ct_deuce_to_seven_neon, ct_badugi_neon;
ct_split_kernel ct_split_any_five_neon, ct_split_omaha_neon;
#endif

/* Where any cards may play, hands with a board are ranked as hands with none. */
bool ct_rank_joined(ct_rank_hands *rank, const ct_kernel_tables *tables, const ct_hands *hands,
                    uint16_t *ranks);

/* Packs `count` hands from `first` on, each after its board. `to` needs 8 bytes of slack. */
ct_hands ct_join_hands(const ct_hands *hands, size_t first, size_t count, uint8_t *to);

/* Expands CASE(width, size) for every shape of hand, so that each gets a loop of its own. */
#define CT_WIDTHS_TO_5(CASE, size) \
    CASE(1, size) CASE(2, size) CASE(3, size) CASE(4, size) CASE(5, size)
#define CT_EACH_SHAPE(CASE) \
    CT_WIDTHS_TO_5(CASE, 5) \
    CT_WIDTHS_TO_5(CASE, 6) CT_WIDTHS_TO_5(CASE, 7) CASE(6, 6) CASE(6, 7) CASE(7, 7)
#define CT_SHAPE(width, size) ((size)*8 + (width))

#endif
