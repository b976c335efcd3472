/* Deals whose groups are of the same sizes, which the library answers in one call. */
#ifndef CLI_DEAL_BATCH_H
#define CLI_DEAL_BATCH_H

#include "output/fields.h"

typedef struct deal_batch {
    ct_deal layout; /* as ct_deal_arrange leaves it; its cards count only in a batch of one */
    size_t count;
    uint8_t *boards, *holes; /* packed; they may hold repeated cards or cards outside the deck */
    uint16_t *ranks, *lows;  /* room for one a player */
    uint32_t *winners, *low_winners; /* room for one a deal */
    const double *payouts;           /* in a batch of one, with stakes */
} deal_batch;

typedef struct deal_job deal_job;
struct deal_job {
    ct_deal_form form;
    /* Writes deals from `first` on. Returns how many: it stops at one that has no answer. */
    size_t (*write)(const deal_job *job, const deal_batch *batch, size_t first, size_t count,
                    input_row *row);
    const void *context;
    field_list fields;
    /* If it has cards, the input is binary, and every row has these sizes. */
    ct_deal record;

    /* Set by deals_open. */
    ct_evaluator *evaluator;
    ct_game game;
    const struct arguments *given;
    bool is_split; /* the pot is, so there are lows */
    output_format format;
    bool has_columns;
    bool cells_are_groups; /* a row without bars may be CSV with a group in each cell */
    const struct text_scanner *scanner;
};

/* The cards of all the players. */
static inline size_t hole_total(const ct_deal *layout) {
    return (size_t)layout->card_count - layout->sizes[0];
}

/* A deal whose players hold different numbers of cards must be answered alone. */
bool has_equal_hands(const ct_deal *layout);

/* Fills the batch's ranks and winners, high and low. A deal that fails is known by its ranks. */
void deal_batch_solve(const deal_job *job, deal_batch *batch);

/* Writes the answer to a deal that is arranged and checked. `paid` is NULL unless it has stakes and
 * so is settled already. */
bool deal_answer_alone(const deal_job *job, const ct_deal *deal, const ct_showdown *paid,
                       input_row *row);

/* A `write` that gives each deal's fields from the batch's ranks and winners. */
size_t deal_batch_write(const deal_job *job, const deal_batch *batch, size_t first, size_t count,
                        input_row *row);

#endif
