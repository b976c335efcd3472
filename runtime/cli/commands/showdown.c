#include "commands/commands.h"
#include "input/deals.h"
#include "input/stakes.h"

#define DEFAULT_FIELDS "winners,ranks"
#define SPLIT_FIELDS DEFAULT_FIELDS ",lows,low_winners,shares"
#define OFFERED_FIELDS                                                                            \
    "input, winners, ranks, categories, best_fives, descriptions, percentiles, shares, payouts, " \
    "lows, low_winners, best_lows, low_descriptions"

/* The default output, without the choices that deal_batch_write makes for every field. */
static size_t write_plainly(const deal_job *job, const deal_batch *batch, size_t first,
                            size_t count, input_row *row) {
    if (!has_equal_hands(&batch->layout))
        return deal_batch_write(job, batch, first, count, row);
    const size_t players = batch->layout.group_count - 1U;
    char *start = ct_buffer_reserve(row->out, count * players * sizeof "23,7462,"), *at = start;
    size_t deal = first;
    for (; deal < first + count && batch->ranks[deal * players] != CT_RANK_INVALID; deal++) {
        for (uint32_t winners = batch->winners[deal]; winners; winners &= winners - 1) {
            at = put_short_integer(at, (uint32_t)__builtin_ctz(winners) + 1);
            *at++ = winners & (winners - 1) ? ',' : '\t';
        }
        for (size_t player = 0; player < players; player++) {
            at = put_short_integer(at, batch->ranks[deal * players + player] % 10000);
            *at++ = player + 1 < players ? ',' : '\n';
        }
    }
    row->out->size += (size_t)(at - start);
    return deal - first + deal_batch_write(job, batch, deal, first + count - deal, row);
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
    if (given.format == FORMAT_TEXT && !given.keep_columns && strcmp(fields, DEFAULT_FIELDS) == 0)
        job.write = write_plainly;
    if (!deals_open(&job, &given))
        return STATUS_FAILED;
    row_job rows = {.label = "Showdowns", .max_groups = 1 + CT_SHOWDOWN_MAX_PLAYERS};
    return deals_run(&job, rows, &given);
}
