#include <stdlib.h>

#include "commands/commands.h"
#include "input/deals.h"
#include "input/stakes.h"
#include "output/showdown_lines.h"

#define DEFAULT_FIELDS "winners,ranks"
#define SPLIT_FIELDS DEFAULT_FIELDS ",lows,low_winners,shares"
#define OFFERED_FIELDS                                                                            \
    "input, winners, ranks, categories, best_fives, descriptions, percentiles, shares, payouts, " \
    "lows, low_winners, best_lows, low_descriptions"

static size_t write_plainly(const deal_job *job, const deal_batch *batch, size_t first,
                            size_t count, input_row *row) {
    if (row->kept_columns)
        return deal_batch_write(job, batch, first, count, row);
    const size_t seats = batch->layout.group_count - 1U;
    size_t done =
        showdown_lines_write(job->context, batch->layout.sizes + 1, seats,
                             batch->ranks + first * seats, batch->winners + first, count, row->out);
    return done == count ? done
                         : done + deal_batch_write(job, batch, first + done, count - done, row);
}

static const char *default_fields(const arguments *given) {
    if (ct_game_shape_of(given->game)->pots > 1)
        return has_stakes(given) ? SPLIT_FIELDS ",payouts" : SPLIT_FIELDS;
    return has_stakes(given) ? DEFAULT_FIELDS ",payouts" : DEFAULT_FIELDS;
}

int command_showdown(int argc, char **argv) {
    const char *fields = NULL;
    const option options[] = {
        {"fields", "LIST", "what to write, from: " OFFERED_FIELDS " (default " DEFAULT_FIELDS ")",
         .text = &fields},
        {0}};
    const command_syntax syntax = {
        .usage = "showdown [OPTION...] [FILE...]",
        .about = "Finds who wins each line of BOARD | HOLE | HOLE ..., for 2 to 23 players and a\n"
                 "board of 3 to 5 cards. With an empty board, each player has 5 to 7 cards.\n"
                 "In stud and draw games the board is empty: | HAND | HAND ...\n"
                 "A seat that is blank, - or ???? keeps its number and has no rank.\n"
                 "Writes the winners, counted from 1, then every player's rank. Where the pot is\n"
                 "split, it adds the lows, their winners and each player's share of the pot.\n"
                 "With no FILE, or with -, it reads standard input. Files may be gzip.",
        .options = options,
        .shared = TAKES_GAME | TAKES_TABLE | TAKES_CARDS | TAKES_ROWS | TAKES_STAKES,
        .examples = "echo '6cQcAd6sAc | TdJs | 3s3d' | cardtable showdown\n"
                    "echo '| AsAd7c7h2s | KsKdKh4c3d' | cardtable showdown\n"
                    "echo 'Ah9c7d4s2c | AsAd | KsKh | QdJd' | cardtable showdown --stakes 5,9,9\n"
                    "cardtable showdown log.csv --columns 'flop,turn,river|hero|villain'"};
    arguments given = options_parse(&syntax, argc, argv);
    fields = fields ? fields : default_fields(&given);
    deal_job job = {CT_DEAL_SHOWDOWN, deal_batch_write,
                    .fields = fields_parse(fields, OFFERED_FIELDS, true)};
    if (fields_include(&job.fields, FIELD_PAYOUTS) && !has_stakes(&given))
        usage_error("the field payouts needs --stakes or --stakes-columns");
    if (!deals_open(&job, &given))
        return STATUS_FAILED;
    showdown_lines *lines = NULL;
    if (strcmp(job.fields.csv_header, DEFAULT_FIELDS) == 0) {
        job.context = lines = showdown_lines_make(given.format);
        job.write = write_plainly;
    }
    row_job rows = {
        .label = "Showdowns", .max_groups = 1 + CT_SHOWDOWN_MAX_PLAYERS, .needs_two_seats = true};
    int status = deals_run(&job, rows, &given);
    free(lines);
    return status;
}
