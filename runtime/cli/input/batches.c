/* Gathers regular lines into batches. Text is taken a piece at a time: scanned into tokens, sorted
 * by the lines' shapes into batches, solved, and written in the order of the lines. */
#include "input/batches.h"

#include "input/tokens.h"

enum {
    /* Pieces grow while all goes well, so a line that is refused wastes little work. */
    FIRST_PIECE = 256,
    LARGEST_PIECE = 16 << 10,
    /* The shortest deal is a flop, a bar and the line's end. */
    MAX_DEALS = LARGEST_PIECE / 8,
    MAX_CARDS = LARGEST_PIECE / 2,
    MAX_SHAPES = 6,
    MAX_LINE_TOKENS = 64,
    WORD = sizeof(uint64_t),
    /* Then the caller gets the chance to write. */
    MOST_OUTPUT = 64 << 10
};

/* The deals of one shape, and how to know a line of that shape. */
typedef struct bucket {
    deal_batch batch;
    size_t line_tokens, line_words;
    /* A line matches where, in each word, the bits under `masks` equal `marks`. */
    uint64_t masks[MAX_LINE_TOKENS / WORD], marks[MAX_LINE_TOKENS / WORD];
    ct_deal shape; /* the sizes as they are written */
    uint8_t boards[MAX_CARDS + 2 * WORD], holes[MAX_CARDS + 2 * WORD];
    /* Where the pot is split, a hand has at least four cards of its own. */
    uint16_t ranks[MAX_CARDS / 2], lows[MAX_CARDS / 4];
    uint32_t winners[MAX_DEALS], low_winners[MAX_DEALS / 2];
} bucket;

/* Neighbouring lines of one bucket. */
typedef struct stretch {
    uint16_t bucket, first, count;
} stretch;

typedef struct piece {
    uint8_t tokens[LARGEST_PIECE + TOKEN_PADDING];
    bucket buckets[MAX_SHAPES];
    stretch stretches[MAX_DEALS];
    size_t token_count, bucket_count, stretch_count;
} piece;

static inline bool matches(const bucket *kind, const uint8_t *line) {
    for (size_t i = 0; i < kind->line_words; i++)
        if ((load_word(line + i * WORD) & kind->masks[i]) != kind->marks[i])
            return false;
    return true;
}

static bool open_bucket(const deal_job *job, bucket *kind, const ct_deal *shape) {
    kind->shape = *shape;
    kind->batch = (deal_batch){*shape,
                               .boards = kind->boards,
                               .holes = kind->holes,
                               .ranks = kind->ranks,
                               .lows = kind->lows,
                               .winners = kind->winners,
                               .low_winners = kind->low_winners};
    return shape->card_count <= sizeof shape->cards &&
           ct_deal_arrange(job->game, job->form, &kind->batch.layout, NULL) == CT_OK &&
           has_equal_hands(&kind->batch.layout);
}

/* False for a shape that is left to the general path. */
static bool learn_shape(const deal_job *job, bucket *kind, const uint8_t *line) {
    uint8_t masks[MAX_LINE_TOKENS] = {0}, marks[MAX_LINE_TOKENS] = {0};
    ct_deal shape = {0};
    for (size_t at = 0; at < MAX_LINE_TOKENS && shape.group_count < sizeof shape.sizes; at++) {
        bool is_mark = line[at] & TOKEN_MARK;
        masks[at] = is_mark ? 0xFF : TOKEN_MARK;
        marks[at] = line[at] & masks[at];
        shape.sizes[shape.group_count] += !is_mark;
        shape.card_count += !is_mark;
        shape.group_count += is_mark;
        if (line[at] == TOKEN_END) {
            memcpy(kind->masks, masks, sizeof masks);
            memcpy(kind->marks, marks, sizeof marks);
            kind->line_tokens = at + 1;
            kind->line_words = at / WORD + 1;
            /* Tokens do not show where cells end. */
            return !(job->cells_are_groups && shape.group_count == 1) &&
                   open_bucket(job, kind, &shape);
        }
    }
    return false;
}

static bucket *find_bucket(const deal_job *job, piece *work, const uint8_t *line) {
    for (size_t i = 0; i < work->bucket_count; i++)
        if (matches(&work->buckets[i], line))
            return &work->buckets[i];
    if (work->bucket_count == MAX_SHAPES ||
        !learn_shape(job, &work->buckets[work->bucket_count], line))
        return NULL;
    return &work->buckets[work->bucket_count++];
}

/* Copies whole words: what goes past the cards is overwritten by the next copy. */
static inline void copy_cards(uint8_t *to, const uint8_t *from, size_t count) {
    size_t at = 0;
    do
        memcpy(to + at, from + at, WORD);
    while ((at += WORD) < count);
}

/* Each of these takes lines while they match, and returns the first that does not. */

static const uint8_t *gather_plain_hands(bucket *kind, const uint8_t *line, const uint8_t *end) {
    const uint64_t mask = kind->masks[0], marks = kind->marks[0];
    const size_t size = kind->shape.card_count;
    size_t count = kind->batch.count;
    for (; line < end && (load_word(line) & mask) == marks; line += size + 1)
        memcpy(kind->holes + size * count++, line, WORD);
    kind->batch.count = count;
    return line;
}

static const uint8_t *gather_deals(bucket *kind, const uint8_t *line, const uint8_t *end) {
    const size_t board_size = kind->batch.layout.sizes[0], groups = kind->shape.group_count;
    uint8_t *holes = kind->holes + kind->batch.count * hole_total(&kind->batch.layout);
    size_t count = kind->batch.count;
    while (line < end && matches(kind, line)) {
        memcpy(kind->boards + board_size * count++, line, WORD);
        line += board_size;
        for (size_t group = 0; group < groups; group++) {
            size_t size = kind->shape.sizes[group] - (group == 0 ? board_size : 0);
            copy_cards(holes, line, size);
            holes += size;
            line += size + 1;
        }
    }
    kind->batch.count = count;
    return line;
}

/* Returns whether it took every line. */
static bool sort_lines(const deal_job *job, piece *work) {
    work->stretch_count = 0;
    for (size_t i = 0; i < work->bucket_count; i++)
        work->buckets[i].batch.count = 0;
    for (const uint8_t *line = work->tokens, *end = line + work->token_count; line < end;) {
        bucket *kind = find_bucket(job, work, line);
        if (!kind)
            return false;
        size_t first = kind->batch.count;
        bool is_plain = kind->line_words == 1 && kind->shape.group_count == 1 &&
                        kind->batch.layout.sizes[0] == 0;
        line = is_plain ? gather_plain_hands(kind, line, end) : gather_deals(kind, line, end);
        work->stretches[work->stretch_count++] =
            (stretch){(uint16_t)(kind - work->buckets), (uint16_t)first,
                      (uint16_t)(kind->batch.count - first)};
    }
    return true;
}

/* Returns whether every deal had an answer. */
static bool answer_buckets(const deal_job *job, piece *work, input_row *row, size_t *written) {
    for (size_t i = 0; i < work->bucket_count; i++)
        if (work->buckets[i].batch.count > 0)
            deal_batch_solve(job, &work->buckets[i].batch);
    for (size_t i = 0; i < work->stretch_count; i++) {
        stretch next = work->stretches[i];
        size_t count =
            job->write(job, &work->buckets[next.bucket].batch, next.first, next.count, row);
        *written += count;
        if (count < next.count)
            return false;
    }
    return true;
}

static size_t size_of_lines(const char *text, size_t size, size_t count) {
    size_t at = 0;
    while (count-- > 0)
        at = (size_t)((const char *)memchr(text + at, '\n', size - at) - text) + 1;
    return at;
}

size_t batches_answer_lines(const void *context, const char *text, size_t size, ct_buffer *out,
                            uint64_t *lines) {
    const deal_job *job = context;
    input_row row = {.format = job->format, .out = out};
    piece work;
    work.bucket_count = 0;
    size_t done = 0, output_end = out->size + MOST_OUTPUT;
    for (size_t most = FIRST_PIECE; out->size < output_end;) {
        size_t scanned =
            tokens_scan(job->scanner, text + done, size - done < most ? size - done : most,
                        work.tokens, &work.token_count);
        if (scanned == 0)
            break;
        memset(work.tokens + work.token_count, 0, TOKEN_PADDING);
        size_t written = 0;
        bool all_sorted = sort_lines(job, &work);
        bool all_written = answer_buckets(job, &work, &row, &written);
        *lines += written;
        if (!all_sorted || !all_written)
            return done + size_of_lines(text + done, scanned, written);
        done += scanned;
        most = 4 * most < LARGEST_PIECE ? 4 * most : LARGEST_PIECE;
    }
    return done;
}

size_t batches_answer_records(const void *context, const char *bytes, size_t size, ct_buffer *out,
                              uint64_t *records) {
    const deal_job *job = context;
    bucket kind;
    open_bucket(job, &kind, &job->record);
    deal_batch *batch = &kind.batch;
    const size_t record_size = kind.shape.card_count, board_size = batch->layout.sizes[0];
    batch->count = (size < MAX_CARDS ? size : MAX_CARDS) / record_size;
    if (board_size == 0)
        batch->holes = (uint8_t *)bytes;
    for (size_t i = 0; board_size > 0 && i < batch->count; i++) {
        memcpy(batch->boards + i * board_size, bytes + i * record_size, board_size);
        memcpy(batch->holes + i * hole_total(&batch->layout), bytes + i * record_size + board_size,
               hole_total(&batch->layout));
    }
    deal_batch_solve(job, batch);
    size_t written = job->write(job, batch, 0, batch->count, &(input_row){.out = out});
    *records += written;
    return written * record_size;
}
