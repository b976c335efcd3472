/* The AVX-512 kernels for the low games and for split pots. */
#include "poker/kernels/kernel.h"

#ifdef CT_X86
#include "poker/kernels/avx512/words_template.h"

#define KERNEL(name) ct_##name##_avx512
#define NARROWER_ACE_TO_FIVE ct_ace_to_five_avx2
#define NARROWER_DEUCE_TO_SEVEN ct_deuce_to_seven_avx2
#define NARROWER_BADUGI ct_badugi_avx2
#define NARROWER_SPLIT_ANY_FIVE ct_split_any_five_avx2
#define NARROWER_SPLIT_OMAHA ct_split_omaha_avx2
#include "poker/kernels/vector/low_games.h"
#endif
