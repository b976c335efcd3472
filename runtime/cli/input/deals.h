/* Rows that are groups of cards split by |, as rank, showdown and nuts read them. A command works
 * on batches of deals of one layout. Regular lines come in large batches, by way of tokens.h, and
 * any other row as a batch of one. */
#ifndef CLI_DEALS_H
#define CLI_DEALS_H

#include "output/fields.h"

enum { DECK_SIZE = 52, MAX_GROUPS = 1 + CT_SHOWDOWN_MAX_PLAYERS };

/* How many cards each group of a row has. */
typedef struct deal_shape {
    size_t group_count, card_count;
    uint8_t sizes[MAX_GROUPS];
} deal_shape;

/* What the cards are: first the board, then each player's. */
typedef struct deal_layout {
    size_t board_size, player_count;
    size_t hole_total; /* of all players */
    uint8_t hole_sizes[CT_SHOWDOWN_MAX_PLAYERS];
} deal_layout;

typedef struct deal_batch {
    deal_layout layout;
    size_t count;
    uint8_t *boards, *holes; /* packed; they may hold repeated cards or cards outside the deck */
    uint16_t *ranks;         /* room for one a player */
    uint32_t *winners;       /* room for one a deal */
} deal_batch;

typedef struct deal_job deal_job;
struct deal_job {
    /* Says what the groups mean, or why they are wrong. */
    bool (*arrange)(const deal_job *job, const deal_shape *shape, deal_layout *layout,
                    ct_error *error);
    /* Fills the batch's results. It may be NULL. */
    void (*solve)(const deal_job *job, deal_batch *batch);
    /* Writes deals from `first` on. Returns how many: it stops at one that has no answer. */
    size_t (*write)(const deal_job *job, const deal_batch *batch, size_t first, size_t count,
                    input_row *row);
    const void *context;
    field_list fields;
    /* A row without bars may be CSV with a group in each cell. */
    bool cells_are_groups;
    /* If not NULL, the input is binary, and every row has this shape. */
    const deal_shape *binary_shape;

    /* Set by deals_open. */
    ct_evaluator *evaluator;
    ct_game game;
    output_format format;
    bool has_avx2;
};

/* Opens the evaluator. On false the failure has been reported. */
bool deals_open(deal_job *job, const arguments *given);

/* Fills in the rest of `rows`, answers the files and closes the evaluator. Returns the status. */
int deals_run(deal_job *job, row_job rows, const arguments *given);

/* A `write` that gives each deal's fields from the batch's ranks and winners. */
size_t deals_write_fields(const deal_job *job, const deal_batch *batch, size_t first, size_t count,
                          input_row *row);

/* A board, which may be empty, and one player. */
static inline deal_layout single_hand_layout(size_t board_size, size_t hole_size) {
    return (deal_layout){board_size, 1, hole_size, {(uint8_t)hole_size}};
}

/* A deal whose players hold different numbers of cards comes alone, and already checked. */
static inline bool has_equal_hands(const deal_layout *layout) {
    for (size_t player = 1; player < layout->player_count; player++)
        if (layout->hole_sizes[player] != layout->hole_sizes[0])
            return false;
    return true;
}

/* False, with "the board has 2 cards; it needs 3 to 5", for a count outside the limits. */
bool check_card_count(const char *what, size_t count, size_t fewest, size_t most, ct_error *error);

/* Each is a row_job's answer_lines, with a deal_job for its context. */
size_t deals_answer_lines(const void *job, const char *text, size_t size, ct_buffer *out,
                          uint64_t *lines);
size_t deals_answer_records(const void *job, const char *bytes, size_t size, ct_buffer *out,
                            uint64_t *records);

#endif
