#include "input/deals.h"

#include "base/utf8.h"
#include "input/csv.h"

typedef struct deal {
    deal_shape shape;
    uint8_t cards[DECK_SIZE];
    uint64_t seen;
} deal;

bool check_card_count(const char *what, size_t count, size_t fewest, size_t most, ct_error *error) {
    if (count >= fewest && count <= most)
        return true;
    const char *plural = count == 1 ? "" : "s";
    if (fewest == most)
        return fail(error, "%s has %zu card%s; it needs %zu", what, count, plural, most);
    return fail(error, "%s has %zu card%s; it needs %zu to %zu", what, count, plural, fewest, most);
}

static bool add_cards(const deal_job *job, deal *found, const uint8_t *cards, size_t count,
                      ct_error *error) {
    uint8_t lowest = ct_game_lowest_card(job->game);
    for (size_t i = 0; i < count; i++) {
        uint8_t card = cards[i];
        if (card >= DECK_SIZE)
            return fail(error, "byte %u is not a card: cards run from 0 to 51", card);
        if (card < lowest)
            return fail(error, "'%s' is not in the short deck, which runs from six to ace",
                        ct_card_name(card));
        if (found->seen >> card & 1)
            return fail(error, "'%s' is a repeated card", ct_card_name(card));
        found->seen |= UINT64_C(1) << card;
        found->cards[found->shape.card_count++] = card;
    }
    return true;
}

static bool add_group(const deal_job *job, deal *found, ct_span text, ct_error *error) {
    if (found->shape.group_count == MAX_GROUPS)
        return fail(error, "too many groups of cards: the limit is a board and %d players",
                    CT_SHOWDOWN_MAX_PLAYERS);
    uint8_t cards[DECK_SIZE];
    size_t count;
    if (ct_cards_parse(text.text, text.length, cards, DECK_SIZE, &count, error) != CT_OK)
        return false;
    found->shape.sizes[found->shape.group_count++] = (uint8_t)count;
    return add_cards(job, found, cards, count, error);
}

static bool parse_deal(const deal_job *job, const input_row *row, deal *found, ct_error *error) {
    ct_span rest = {row->text, row->length};
    for (const char *bar; (bar = memchr(rest.text, '|', rest.length));) {
        size_t length = (size_t)(bar - rest.text);
        if (!add_group(job, found, (ct_span){rest.text, length}, error))
            return false;
        rest = ct_span_from(rest, length + 1);
    }
    return add_group(job, found, rest, error);
}

static bool read_cells(const deal_job *job, const input_row *row, char delimiter, deal *found) {
    ct_csv_cursor cursor = {.rest = {row->text, row->length}, .delimiter = delimiter};
    ct_error unused;
    for (ct_span cell; ct_csv_next(&cursor, &cell);)
        if (!add_group(job, found, cell, &unused))
            return false;
    return true;
}

/* Tries a group in each cell, and then the row as it is. Cells that start with a board were meant
 * as groups, so their fault is the one reported. */
static bool arrange_row(const deal_job *job, input_row *row, const deal_shape *shape,
                        deal_layout *layout) {
    ct_error fault, cells_fault = {0};
    const char *delimiter = job->cells_are_groups && shape->group_count == 1 ? CSV_DELIMITERS : "";
    for (; *delimiter; delimiter++) {
        deal cells = {0}, no_board = {.shape.group_count = 1};
        if (!read_cells(job, row, *delimiter, &cells) || cells.shape.group_count == 1)
            continue;
        if (job->arrange(job, &cells.shape, layout, &fault))
            return true;
        if (cells.shape.sizes[0] >= 3)
            cells_fault = fault;
        if (row->follows_empty_cell && read_cells(job, row, *delimiter, &no_board) &&
            job->arrange(job, &no_board.shape, layout, &fault))
            return true;
    }
    if (job->arrange(job, shape, layout, &row->error))
        return true;
    if (cells_fault.message[0])
        row->error = cells_fault;
    return false;
}

static bool read_record(const deal_job *job, const input_row *row, deal *found, ct_error *error) {
    if (!add_cards(job, found, (const uint8_t *)row->text, row->length, error))
        return false;
    found->shape = *job->binary_shape;
    return true;
}

/* Puts the row before a reason that names no part of it. */
static bool fail_with_row(input_row *row) {
    enum { LONGEST_QUOTE = 60 };
    ct_error reason = row->error;
    size_t shown = ct_utf8_cut(row->text, row->length, LONGEST_QUOTE);
    return fail(&row->error, "'%.*s%s': %s", (int)shown, row->text,
                shown < row->length ? "..." : "", reason.message);
}

static bool answer_row(const void *context, input_row *row) {
    const deal_job *job = context;
    deal found = {0};
    if (!(job->binary_shape ? read_record : parse_deal)(job, row, &found, &row->error))
        return false;
    uint16_t ranks[CT_SHOWDOWN_MAX_PLAYERS];
    uint32_t winners;
    deal_batch batch = {.count = 1, .boards = found.cards, .ranks = ranks, .winners = &winners};
    if (!arrange_row(job, row, &found.shape, &batch.layout))
        return fail_with_row(row);
    batch.holes = found.cards + batch.layout.board_size;
    if (job->solve)
        job->solve(job, &batch);
    return job->write(job, &batch, 0, 1, row) == 1;
}

size_t deals_write_fields(const deal_job *job, const deal_batch *batch, size_t first, size_t count,
                          input_row *row) {
    const deal_layout *layout = &batch->layout;
    ranked_deal next = {.hole_sizes = layout->hole_sizes,
                        .board_size = layout->board_size,
                        .player_count = layout->player_count};
    for (size_t i = first; i < first + count; i++) {
        next.board = batch->boards + i * layout->board_size;
        next.holes = batch->holes + i * layout->hole_total;
        next.ranks = batch->ranks + i * layout->player_count;
        next.winners = layout->player_count > 1 ? batch->winners[i] : 1;
        if (!fields_write(&job->fields, job->evaluator, &next, row))
            return i - first;
    }
    return count;
}

bool deals_open(deal_job *job, const arguments *given) {
    job->evaluator = open_evaluator(given);
    if (!job->evaluator)
        return false;
    fields_check_game(&job->fields, job->evaluator);
    job->game = given->game;
    job->format = given->format;
    /* Both vector kernels need AVX2, so this follows the CPU and CARDTABLE_KERNEL alike. */
    const char *kernel = ct_evaluator_kernel(job->evaluator);
    job->has_avx2 = strcmp(kernel, "avx2") == 0 || strcmp(kernel, "avx512") == 0;
    return true;
}

int deals_run(deal_job *job, row_job rows, const arguments *given) {
    rows.context = job;
    rows.answer = answer_row;
    rows.csv_header = job->fields.csv_header;
    rows.is_title = is_title_above_cards;
    if (job->binary_shape) {
        rows.record_size = job->binary_shape->card_count;
        rows.answer_lines = deals_answer_records;
    } else if (!fields_include(&job->fields, FIELD_INPUT)) {
        rows.answer_lines = deals_answer_lines;
    }
    int status = rows_run(&rows, given);
    ct_evaluator_close(job->evaluator);
    return status;
}
