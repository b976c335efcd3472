#include <stdio.h>

#include "commands/commands.h"
#include "input/deals.h"

#define DEFAULT_FIELDS "winners,ranks"
#define OFFERED_FIELDS "input, winners, ranks, categories, best_fives, descriptions, percentiles"

static bool check_hole(const deal_job *job, size_t board_size, size_t player, size_t size,
                       ct_error *error) {
    size_t fewest = job->game == CT_OMAHA ? 4 : board_size == 0 ? 5 : 2;
    size_t most = job->game == CT_OMAHA ? 6 : board_size == 0 ? 7 : 2;
    if (size >= fewest && size <= most)
        return true;
    char who[48];
    snprintf(who, sizeof who, "%splayer %zu", board_size == 0 ? "with no board, " : "", player + 1);
    return check_card_count(who, size, fewest, most, error);
}

static bool arrange(const deal_job *job, const deal_shape *shape, deal_layout *layout,
                    ct_error *error) {
    size_t groups = shape->group_count;
    while (groups > 0 && shape->sizes[groups - 1] == 0) /* empty seats */
        groups--;
    if (groups < 3)
        return fail(error, "a showdown needs at least 2 players: BOARD | HOLE | HOLE, or with no "
                           "board, | HAND | HAND");
    *layout = (deal_layout){.board_size = shape->sizes[0],
                            .player_count = groups - 1,
                            .hole_total = shape->card_count - shape->sizes[0]};
    bool needs_board = job->game == CT_OMAHA || layout->board_size > 0;
    if (needs_board && !check_card_count("the board", layout->board_size, 3, 5, error))
        return false;
    for (size_t player = 0; player < layout->player_count; player++) {
        layout->hole_sizes[player] = shape->sizes[player + 1];
        if (!check_hole(job, layout->board_size, player, layout->hole_sizes[player], error))
            return false;
    }
    return true;
}

static void solve_player_by_player(const deal_job *job, deal_batch *batch) {
    const deal_layout *layout = &batch->layout;
    const uint8_t *hole = batch->holes;
    uint16_t best = CT_RANK_INVALID;
    for (size_t player = 0; player < layout->player_count; hole += layout->hole_sizes[player++]) {
        uint16_t *rank = &batch->ranks[player];
        ct_rank_holes(job->evaluator, batch->boards, layout->board_size, hole,
                      layout->hole_sizes[player], 1, rank);
        if (*rank < best) {
            best = *rank;
            batch->winners[0] = 0;
        }
        batch->winners[0] |= (uint32_t)(*rank == best) << player;
    }
}

/* A deal that fails is known by its ranks. */
static void solve(const deal_job *job, deal_batch *batch) {
    const deal_layout *layout = &batch->layout;
    if (has_equal_hands(layout))
        ct_showdown_batch(job->evaluator, batch->boards, layout->board_size, batch->holes,
                          layout->hole_sizes[0], layout->player_count, batch->count, batch->ranks,
                          batch->winners);
    else
        solve_player_by_player(job, batch);
}

/* The default output, without the choices that deals_write_fields makes for every field. */
static size_t write_plainly(const deal_job *job, const deal_batch *batch, size_t first,
                            size_t count, input_row *row) {
    const size_t players = batch->layout.player_count;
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
    return deal - first + deals_write_fields(job, batch, deal, first + count - deal, row);
}

int command_showdown(int argc, char **argv) {
    const char *fields = DEFAULT_FIELDS;
    const option options[] = {
        {"fields", "LIST", "what to write, from: " OFFERED_FIELDS " (default " DEFAULT_FIELDS ")",
         .text = &fields},
        {0}};
    const command_syntax syntax = {
        .usage = "showdown [OPTION...] [FILE...]",
        .about = "Finds who wins each line of BOARD | HOLE | HOLE ..., for 2 to 23 players and a\n"
                 "board of 3 to 5 cards. With an empty board, each player has 5 to 7 cards.\n"
                 "Writes the winners, counted from 1, then every player's rank.\n"
                 "With no FILE, or with -, it reads standard input. Files may be gzip.",
        .options = options,
        .shared = TAKES_GAME | TAKES_TABLE | TAKES_ROWS,
        .examples = "echo '6cQcAd6sAc | TdJs | 3s3d' | cardtable showdown\n"
                    "echo '| AsAd7c7h2s | KsKdKh4c3d' | cardtable showdown\n"
                    "cardtable showdown log.csv --columns 'flop,turn,river|hero|villain'"};
    arguments given = options_parse(&syntax, argc, argv);
    deal_job job = {arrange, solve, deals_write_fields, .cells_are_groups = true,
                    .fields = fields_parse(fields, OFFERED_FIELDS, true)};
    if (given.format == FORMAT_TEXT && !given.keep_columns && strcmp(fields, DEFAULT_FIELDS) == 0)
        job.write = write_plainly;
    if (!deals_open(&job, &given))
        return STATUS_FAILED;
    return deals_run(&job, (row_job){.label = "Showdowns", .max_groups = MAX_GROUPS}, &given);
}
