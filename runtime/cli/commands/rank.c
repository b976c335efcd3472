#include <stdlib.h>

#include "commands/commands.h"
#include "input/deals.h"

#define OFFERED_FIELDS                                                              \
    "input, rank, category, best_five, description, percentile, made, draws, low, " \
    "best_low, low_description"

static size_t write_binary(const deal_job *job, const deal_batch *batch, size_t first, size_t count,
                           input_row *row) {
    const uint16_t *ranks = batch->ranks + first;
    /* No rank but CT_RANK_INVALID has a high byte of all ones, and memchr is quick. */
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "ranks are copied as they are");
    const uint8_t *bytes = (const uint8_t *)ranks, *end = bytes + count * sizeof *ranks;
    for (const uint8_t *at = bytes; (at = memchr(at, 0xFF, (size_t)(end - at))); at++)
        if ((at - bytes) % sizeof *ranks == 1) {
            count = (size_t)(at - bytes) / sizeof *ranks;
            break;
        }
    for (size_t i = 0; job->is_split && i < count; i++)
        ct_buffer_add(row->out, (uint16_t[]){ranks[i], batch->lows[first + i]}, 2 * sizeof *ranks);
    if (!job->is_split)
        ct_buffer_add(row->out, ranks, count * sizeof *ranks);
    if (count == 0)
        fail(&row->error, "%s", ct_status_message(CT_ERR_INVALID_HAND));
    return count;
}

/* Where a line of output depends on the rank alone, every such line is made in advance. */
enum { SHORT_LINE = 32, LONG_LINE = 64 };

typedef struct ready_lines {
    size_t count;
    size_t stride; /* a line's last byte is its length */
    char *text;
} ready_lines;

static bool depends_on_rank_alone(const field_list *fields) {
    return fields->count ==
           (size_t)fields_include(fields, FIELD_RANK) + fields_include(fields, FIELD_CATEGORY);
}

static ready_lines make_ready_lines(const deal_job *job) {
    size_t count = ct_rank_count(job->evaluator);
    ready_lines lines = {count, .stride = job->format == FORMAT_JSON ? LONG_LINE : SHORT_LINE};
    lines.text = allocate_zeroed(count * lines.stride);
    ct_buffer out = {0};
    input_row row = {.format = job->format, .out = &out};
    uint16_t rank = 0;
    ranked_deal deal = ranked_without_cards(&rank);
    for (rank = 1; rank <= count; rank++, out.size = 0) {
        fields_write(&job->fields, job->evaluator, &deal, &row);
        memcpy(lines.text + (rank - 1) * lines.stride, out.bytes, out.size);
        lines.text[rank * lines.stride - 1] = (char)out.size;
    }
    ct_buffer_free(&out);
    return lines;
}

/* `stride` comes apart from the rest so that it can be a constant. */
static inline size_t copy_lines(ready_lines lines, size_t stride, const uint16_t *ranks,
                                size_t count, ct_buffer *out) {
    char *start = ct_buffer_reserve(out, count * stride), *end = start;
    size_t done = 0;
    for (size_t index; done < count && (index = ranks[done] - 1U) < lines.count; done++) {
        const char *line = lines.text + index * stride;
        size_t length = (uint8_t)line[stride - 1];
        memcpy(end, line, stride);
        end += length;
    }
    out->size += (size_t)(end - start);
    return done;
}

static size_t write_ready_lines(const deal_job *job, const deal_batch *batch, size_t first,
                                size_t count, input_row *row) {
    if (row->kept_columns)
        return deal_batch_write(job, batch, first, count, row);
    const ready_lines *lines = job->context;
    const uint16_t *ranks = batch->ranks + first;
    size_t done = lines->stride == SHORT_LINE
                      ? copy_lines(*lines, SHORT_LINE, ranks, count, row->out)
                      : copy_lines(*lines, LONG_LINE, ranks, count, row->out);
    if (done == count)
        return done;
    /* What is left is invalid, or has a rank that only a forged table gives. */
    return done + deal_batch_write(job, batch, first + done, count - done, row);
}

/* Where a hand needs a board, a record starts with a whole one. */
static ct_deal record_layout(const arguments *given, size_t size, bool has_fields) {
    if (has_fields || given->columns || given->format != FORMAT_TEXT)
        usage_error("--binary writes only ranks: it takes no --fields, --columns or --format");
    if (card_notation() != CT_RANK_FIRST && card_notation() != CT_CARD_NUMBERS)
        usage_error("--binary reads card numbers, not --cards %s",
                    ct_notation_name(card_notation()));
    const ct_game_shape *shape = ct_game_shape_of(given->game);
    unsigned board = shape->max_hand ? 0 : shape->max_board;
    unsigned fewest = board ? board + shape->min_hole : shape->min_hand;
    unsigned most = board ? board + shape->max_hole : shape->max_hand;
    if (fewest == most && size != most)
        usage_error("--binary takes %u cards a hand, not %zu", most, size);
    if (size < fewest || size > most)
        usage_error("--binary takes %u to %u cards a hand%s, not %zu", fewest, most,
                    board ? ", a whole board and then the hole cards" : "", size);
    return (ct_deal){2, (uint8_t)size, .sizes = {(uint8_t)board, (uint8_t)(size - board)}};
}

int command_rank(int argc, char **argv) {
    const char *fields = "rank,category";
    uint64_t record_size = 0;
    bool has_fields = false, is_binary = false;
    const option options[] = {
        {"fields", "LIST", "what to write, from: " OFFERED_FIELDS " (default rank,category)",
         .text = &fields, .given = &has_fields},
        {"binary", "N",
         "read N bytes a hand, each a card from 0 (2c) to 51 (As), and write little-endian 16-bit "
         "ranks; where the pot is split, the low or 0 after each",
         .count = &record_size, .given = &is_binary},
        {0}};
    const command_syntax syntax = {
        .usage = "rank [OPTION...] [FILE...]",
        .about = "Ranks a hand of 5 to 7 cards a line; in Omaha, a line is BOARD | HOLE.\n"
                 "Rank 1 is the game's best hand; in Hold'em the worst is 7462. Where the pot is\n"
                 "split, the low follows, from 1 to 56. In draw games a line is the whole hand.\n"
                 "With no FILE, or with -, it reads standard input. Files may be gzip.",
        .options = options,
        .shared = TAKES_GAME | TAKES_TABLE | TAKES_CARDS | TAKES_ROWS,
        .examples = "echo 'As Ks Qs Js Ts 2c 3d' | cardtable rank\n"
                    "cardtable rank hands.txt.gz --fields input,description --format json\n"
                    "echo 'Ks7h2h | AhKh' | cardtable rank --fields made,draws\n"
                    "cardtable rank log.csv --columns board,hole --keep-columns --format csv"};
    arguments given = options_parse(&syntax, argc, argv);
    if (!has_fields && ct_game_shape_of(given.game)->pots > 1)
        fields = "rank,category,low";

    ready_lines lines = {0};
    deal_job job = {CT_DEAL_HAND, is_binary ? write_binary : deal_batch_write, &lines,
                    .fields = fields_parse(fields, OFFERED_FIELDS, false)};
    if (fields_include(&job.fields, FIELD_MADE) || fields_include(&job.fields, FIELD_DRAWS))
        job.form = CT_DEAL_ON_BOARD;
    if (is_binary)
        job.record = record_layout(&given, record_size, has_fields);
    if (!deals_open(&job, &given))
        return STATUS_FAILED;
    if (!is_binary && depends_on_rank_alone(&job.fields)) {
        lines = make_ready_lines(&job);
        job.write = write_ready_lines;
    }
    row_job rows = {.label = "Ranking", .max_groups = job.cells_are_groups ? 2 : 1};
    int status = deals_run(&job, rows, &given);
    free(lines.text);
    return status;
}
