/* The NEON kernels for the low games and for split pots. */
#include "poker/kernels/kernel.h"

#ifdef CT_ARM
#include "poker/kernels/neon/words_template.h"

#define KERNEL(name) ct_##name##_neon
#define NARROWER_ACE_TO_FIVE ct_any_five_portable
#define NARROWER_DEUCE_TO_SEVEN ct_only_five_portable
#define NARROWER_BADUGI ct_badugi_portable
#define NARROWER_SPLIT_ANY_FIVE ct_split_any_five_portable
#define NARROWER_SPLIT_OMAHA ct_split_omaha_portable
#include "poker/kernels/vector/low_games.h"
#endif
