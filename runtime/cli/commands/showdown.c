#include <stdlib.h>

#include "commands/commands.h"
#include "input/deals.h"
#include "input/stakes.h"

#define DEFAULT_FIELDS "winners,ranks"
#define SPLIT_FIELDS DEFAULT_FIELDS ",lows,low_winners,shares"
#define OFFERED_FIELDS                                                                            \
    "input, winners, ranks, categories, best_fives, descriptions, percentiles, shares, payouts, " \
    "lows, low_winners, best_lows, low_descriptions"

/* The default fields are written without the choices that deal_batch_write makes for each. */

/* A short text, which is copied in one move of its whole array. */
typedef struct fragment {
    char text[16];
    size_t length;
} fragment;

#define FRAGMENT(text) \
    { text, sizeof(text) - 1 }

typedef struct line_form {
    fragment opening, tie_quote, between, no_rank, closing;
} line_form;

static const line_form LINE_FORMS[] = {
    [FORMAT_TEXT] = {.between = FRAGMENT("\t"), .closing = FRAGMENT("\n")},
    [FORMAT_CSV] = {.tie_quote = FRAGMENT("\""),
                    .between = FRAGMENT(",\""),
                    .closing = FRAGMENT("\"\n")},
    [FORMAT_JSON] = {.opening = FRAGMENT("{\"winners\":["),
                     .between = FRAGMENT("],\"ranks\":["),
                     .no_rank = FRAGMENT("null"),
                     .closing = FRAGMENT("]}\n")}};

/* The digits of each number that can be a seat or a rank, with zero bytes after them. */
enum { NUMBER_COUNT = 10000 };
typedef uint32_t short_number;

static short_number *list_numbers(void) {
    short_number *numbers = allocate_zeroed(NUMBER_COUNT * sizeof *numbers);
    for (uint32_t number = 0; number < NUMBER_COUNT; number++)
        put_short_integer((char *)&numbers[number], number);
    return numbers;
}

static inline char *put_number(char *at, short_number digits) {
    memcpy(at, &digits, sizeof digits);
    return at + sizeof digits - (size_t)__builtin_clz(digits) / 8;
}

static inline char *put(char *at, const fragment *part) {
    memcpy(at, part->text, sizeof part->text);
    return at + part->length;
}

static inline char *put_winners(char *at, const line_form *form, const short_number *numbers,
                                uint32_t winners) {
    if ((winners & (winners - 1)) == 0)
        return put_number(at, numbers[__builtin_ctz(winners) + 1]);
    at = put(at, &form->tie_quote);
    for (; winners; winners &= winners - 1) {
        at = put_number(at, numbers[__builtin_ctz(winners) + 1]);
        *at++ = ',';
    }
    return put(at - 1, &form->tie_quote);
}

/* Returns NULL at a rank that only a forged table gives. */
static inline char *put_ranks(char *at, const line_form *form, const short_number *numbers,
                              const uint16_t *ranks, const uint8_t *hole_sizes, size_t players) {
    for (size_t player = 0; player < players; player++) {
        if (ranks[player] < NUMBER_COUNT)
            at = put_number(at, numbers[ranks[player]]);
        else if (hole_sizes[player] == 0)
            at = put(at, &form->no_rank);
        else
            return NULL;
        *at++ = ',';
    }
    return at - 1;
}

static size_t write_plainly(const deal_job *job, const deal_batch *batch, size_t first,
                            size_t count, input_row *row) {
    if (row->kept_columns)
        return deal_batch_write(job, batch, first, count, row);
    const line_form *form = &LINE_FORMS[row->format];
    const short_number *numbers = job->context;
    const size_t players = batch->layout.group_count - 1U;
    const uint16_t *ranks = batch->ranks + first * players;
    const uint32_t *winners = batch->winners + first;
    size_t longest_line = 3 * sizeof form->opening.text + players * strlen("23,7462,");
    char *start = ct_buffer_reserve(row->out, count * longest_line), *end = start;
    size_t done = 0;
    for (; done < count && winners[done]; done++, ranks += players) {
        char *at = put_winners(put(end, &form->opening), form, numbers, winners[done]);
        at = put_ranks(put(at, &form->between), form, numbers, ranks, batch->layout.sizes + 1,
                       players);
        if (!at)
            break;
        end = put(at, &form->closing);
    }
    row->out->size += (size_t)(end - start);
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
    short_number *numbers = NULL;
    if (strcmp(job.fields.csv_header, DEFAULT_FIELDS) == 0) {
        job.context = numbers = list_numbers();
        job.write = write_plainly;
    }
    row_job rows = {.label = "Showdowns", .max_groups = 1 + CT_SHOWDOWN_MAX_PLAYERS};
    int status = deals_run(&job, rows, &given);
    free(numbers);
    return status;
}
