/* Arrays of card numbers, as the library's batch kernels take them. Nothing here needs the GIL. */
#ifndef CARDTABLE_NATIVE_BLOCKS_H
#define CARDTABLE_NATIVE_BLOCKS_H

#include "deal.h"

typedef struct card_block {
    const uint8_t *cards;           /* NULL for a board that was not given */
    size_t group_count, group_size; /* of each row */
    bool is_shared;                 /* there is one row, which goes with all */
} card_block;

static const card_block NO_BOARD = {NULL, 1, 0, true};

/* At least one deal. Only the boards may be shared, and they are one group a row. */
typedef struct deal_blocks {
    const ct_evaluator *evaluator;
    card_block boards, holes;
    size_t count;
} deal_blocks;

/* Whether the game deals rows of this shape. */
bool blocks_fit(const deal_blocks *deals, ct_deal_form form, ct_error *error);

/* The blocks must fit. These are true if every row was valid. */
bool blocks_rank(const deal_blocks *deals, uint16_t *ranks);
bool blocks_settle(const deal_blocks *deals, uint16_t *ranks, uint32_t *winners);

/* The same, with the low half of a split pot unless `lows` is NULL. */
bool blocks_rank_split(const deal_blocks *deals, uint16_t *ranks, uint16_t *lows);
bool blocks_settle_split(const deal_blocks *deals, uint16_t *ranks, uint32_t *winners,
                         uint16_t *lows, uint32_t *low_winners);

#endif
