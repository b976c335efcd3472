#include "input/deals.h"

#include "base/csv.h"
#include "base/utf8.h"
#include "hints.h"
#include "input/batches.h"
#include "input/line.h"
#include "input/scanner.h"
#include "input/stakes.h"

static bool read_cells(const input_row *row, char delimiter, ct_deal *deal) {
    ct_csv_cursor cursor = {.rest = {row->text, row->length}, .delimiter = delimiter};
    for (ct_span cell; ct_csv_next(&cursor, &cell);)
        if (ct_deal_parse_as(card_notation(), deal, cell.text, cell.length, NULL) != CT_OK)
            return false;
    return true;
}

/* Replaces `deal` if `candidate` fits the job. */
static bool try_layout(const deal_job *job, ct_deal candidate, ct_deal *deal, ct_error *error) {
    uint8_t written_groups = candidate.group_count;
    if (ct_deal_arrange(job->game, job->form, &candidate, error) != CT_OK)
        return false;
    /* A blank seat at the end may have a stake. */
    if (has_stakes(job->given))
        candidate.group_count = written_groups;
    *deal = candidate;
    return true;
}

/* Tries a group in each cell, and then the row as it is. Cells that start with a board were meant
 * as groups, so their fault is the one reported. */
static bool arrange_row(const deal_job *job, input_row *row, ct_deal *deal) {
    ct_error fault, cells_fault = {0};
    const char *delimiter =
        job->cells_are_groups && deal->group_count == 1 ? CT_CSV_DELIMITERS : "";
    for (; *delimiter; delimiter++) {
        ct_deal cells = {0}, no_board = {.group_count = 1};
        if (!read_cells(row, *delimiter, &cells) || cells.group_count == 1)
            continue;
        if (try_layout(job, cells, deal, &fault))
            return true;
        if (cells.sizes[0] >= ct_game_shape_of(job->game)->min_board)
            cells_fault = fault;
        if (row->follows_empty_cell && read_cells(row, *delimiter, &no_board) &&
            try_layout(job, no_board, deal, &fault))
            return true;
    }
    if (try_layout(job, *deal, deal, &row->error))
        return true;
    if (cells_fault.message[0])
        row->error = cells_fault;
    return false;
}

/* Puts the row before a reason that names no part of it. */
static bool fail_with_row(input_row *row) {
    enum { LONGEST_QUOTE = 60 };
    ct_error reason = row->error;
    size_t shown = ct_utf8_cut(row->text, row->length, LONGEST_QUOTE);
    return fail(&row->error, "'%.*s%s': %s", (int)shown, row->text,
                shown < row->length ? "..." : "", reason.message);
}

static bool read_row(const deal_job *job, input_row *row, ct_deal *deal) {
    ct_status status = ct_deal_parse_as(card_notation(), deal, row->text, row->length, &row->error);
    if (status != CT_ERR_SYNTAX)
        return status == CT_OK;
    /* A mark such as ???? is sound only as a whole group, which may be a cell. */
    bool may_be_cells = job->form == CT_DEAL_SHOWDOWN && !memchr(row->text, '|', row->length);
    for (const char *delimiter = may_be_cells ? CT_CSV_DELIMITERS : ""; *delimiter; delimiter++) {
        *deal = (ct_deal){0};
        if (read_cells(row, *delimiter, deal))
            return true;
    }
    return hint_at_notation((ct_span){row->text, row->length}, &row->error);
}

/* Ten cards could also be a board and players, so they are never taken for two hands unasked. */
static void look_for_two_hands(const deal_job *job, input_row *row, const ct_deal *deal) {
    size_t size = ct_game_shape_of(job->game)->min_hand;
    if (job->form != CT_DEAL_NUTS && job->form != CT_DEAL_ON_BOARD && !job->has_columns &&
        !row->follows_empty_cell && deal->group_count == 1 && deal->card_count == 2 * size)
        hint_at_two_hands((ct_span){row->text, row->length}, job->form, size, &row->error);
}

static bool pay_row(const deal_job *job, input_row *row, ct_deal *deal) {
    stake_list stakes;
    ct_showdown paid = {.size = sizeof paid};
    if (!row_stakes(job->given, row, &stakes))
        return false;
    if (ct_deal_pay(job->evaluator, deal, stakes.amounts, stakes.count, &paid, &row->error) !=
        CT_OK)
        return fail_with_row(row);
    return deal_answer_alone(job, deal, &paid, row);
}

static bool answer_row(const void *context, input_row *row) {
    const deal_job *job = context;
    ct_deal deal = job->record;
    if (job->record.card_count)
        memcpy(deal.cards, row->text, deal.card_count);
    else if (!read_row(job, row, &deal))
        return false;
    if (ct_cards_check(job->game, deal.cards, deal.card_count, &row->error) != CT_OK)
        return false;
    if (!arrange_row(job, row, &deal)) {
        look_for_two_hands(job, row, &deal);
        return fail_with_row(row);
    }
    return has_stakes(job->given) ? pay_row(job, row, &deal)
                                  : deal_answer_alone(job, &deal, NULL, row);
}

bool deals_open(deal_job *job, const arguments *given) {
    ct_error error;
    if (ct_deal_arrange(given->game, job->form, &(ct_deal){0}, &error) == CT_ERR_UNSUPPORTED)
        usage_error("%s", error.message);
    job->evaluator = open_evaluator(given);
    if (!job->evaluator)
        return false;
    fields_check_game(&job->fields, job->evaluator);
    job->given = given;
    job->is_split = ct_game_shape_of(given->game)->pots > 1;
    job->game = given->game;
    job->format = given->format;
    job->has_columns = given->columns != NULL;
    /* Where a hand needs no board, its cards are one group whatever stands between them. */
    job->cells_are_groups = job->form == CT_DEAL_SHOWDOWN || job->form == CT_DEAL_ON_BOARD ||
                            !ct_game_shape_of(job->game)->max_hand;
    job->scanner = scanner_choose(ct_evaluator_kernel(job->evaluator));
    return true;
}

int deals_run(deal_job *job, row_job rows, const arguments *given) {
    rows.context = job;
    rows.answer = answer_row;
    rows.csv_header = job->fields.csv_header;
    rows.is_title = is_title_above_cards;
    rows.record_size = job->record.card_count;
    rows.record_ranks = ct_game_shape_of(job->game)->pots;
    if (!fields_include(&job->fields, FIELD_INPUT) && !has_stakes(given))
        rows.answer_lines = rows.record_size ? batches_answer_records : batches_answer_lines;
    int status = rows_run(&rows, given);
    ct_evaluator_close(job->evaluator);
    return status;
}
