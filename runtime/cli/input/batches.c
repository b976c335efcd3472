/* Gathers regular lines into batches. The lines of a piece of text are sorted by their shapes into
 * batches, solved, and written in order. Those that repeat the first line's layout go to its batch
 * directly, and the rest by way of tokens. */
#include "input/batches.h"

#include "input/pattern.h"
#include "input/tokens.h"
#include "options.h"

enum {
    /* The shortest deal is a flop, a bar and the line's end, and the shortest card is a digit. */
    MAX_DEALS = MAX_QUICK_BYTES / 7,
    MAX_CARDS = MAX_QUICK_BYTES / 2,
    MAX_SHAPES = 8,
    MAX_LONE_DEALS = 256,
    MAX_LINE_TOKENS = 64,
    WORD = sizeof(uint64_t)
};

/* A word of a line's tokens goes to this place among the deal's hole cards. */
typedef struct word_move {
    uint8_t from, to;
} word_move;

/* The deals of one shape, and how to know a line of that shape. */
typedef struct bucket {
    deal_batch batch;
    size_t line_tokens, line_words;
    /* A line matches where, in each word, the bits under `masks` equal `marks`. */
    uint64_t masks[MAX_LINE_TOKENS / WORD], marks[MAX_LINE_TOKENS / WORD];
    word_move moves[MAX_LINE_TOKENS / 2];
    size_t move_count;
    uint8_t boards[MAX_CARDS + 2 * WORD], holes[MAX_CARDS + 2 * WORD];
    /* Where the pot is split, a hand has at least four cards of its own. */
    uint16_t ranks[MAX_CARDS / 2], lows[MAX_CARDS / 4];
    uint32_t winners[MAX_DEALS], low_winners[MAX_DEALS / 2];
} bucket;

/* Neighbouring lines of one bucket, or with NO_BUCKET, one lone deal. */
typedef struct stretch {
    uint16_t bucket, first, count;
} stretch;

enum { NO_BUCKET = MAX_SHAPES };

typedef struct piece {
    uint8_t tokens[MAX_QUICK_BYTES + TOKEN_PADDING];
    bucket buckets[MAX_SHAPES];
    /* These have an empty seat or hands of several sizes, or found no room for their shape. */
    ct_deal lone_deals[MAX_LONE_DEALS];
    stretch stretches[MAX_DEALS];
    size_t bucket_count, lone_count, stretch_count;
    size_t size; /* of the lines that have been scanned */
} piece;

static inline bool matches(const bucket *kind, const uint8_t *line) {
    for (size_t i = 0; i < kind->line_words; i++)
        if ((load_word(line + i * WORD) & kind->masks[i]) != kind->marks[i])
            return false;
    return true;
}

static void open_bucket(bucket *kind, const ct_deal *layout) {
    kind->batch = (deal_batch){*layout,
                               .boards = kind->boards,
                               .holes = kind->holes,
                               .ranks = kind->ranks,
                               .lows = kind->lows,
                               .winners = kind->winners,
                               .low_winners = kind->low_winners};
}

static void learn_shape(bucket *kind, const uint8_t *line, size_t length) {
    uint8_t masks[MAX_LINE_TOKENS] = {0}, marks[MAX_LINE_TOKENS] = {0};
    const size_t board_size = kind->batch.layout.sizes[0];
    kind->move_count = 0;
    for (size_t at = 0, holes = 0, moved_up_to = 0; at < length; at++) {
        bool is_mark = line[at] & TOKEN_MARK;
        masks[at] = is_mark ? 0xFF : TOKEN_MARK;
        marks[at] = line[at] & masks[at];
        if (is_mark)
            moved_up_to = at;
        if (is_mark || at < board_size)
            continue;
        if (at >= moved_up_to) {
            kind->moves[kind->move_count++] = (word_move){(uint8_t)at, (uint8_t)holes};
            moved_up_to = at + WORD;
        }
        holes++;
    }
    memcpy(kind->masks, masks, sizeof masks);
    memcpy(kind->marks, marks, sizeof marks);
    kind->line_tokens = length;
    kind->line_words = (length + WORD - 1) / WORD;
}

static bucket *find_bucket(piece *work, const uint8_t *line) {
    for (size_t i = 0; i < work->bucket_count; i++)
        if (matches(&work->buckets[i], line))
            return &work->buckets[i];
    return NULL;
}

/* Reads and arranges a line's deal. Returns the number of its tokens, or 0 for a line that is left
 * to the general path. */
static size_t read_deal(const deal_job *job, const uint8_t *line, ct_deal *deal) {
    *deal = (ct_deal){0};
    size_t at = 0, groups = 0, cards = 0;
    for (size_t group_start = 0; at == 0 || line[at - 1] != TOKEN_END; at++) {
        if (groups == sizeof deal->sizes || cards == sizeof deal->cards)
            return 0;
        if (line[at] < TOKEN_MARK) {
            deal->cards[cards++] = line[at];
        } else if (line[at] == TOKEN_NO_HAND) {
            deal->kept_groups = (uint8_t)(groups + 1);
        } else {
            deal->sizes[groups++] = (uint8_t)(cards - group_start);
            group_start = cards;
        }
    }
    deal->group_count = (uint8_t)groups;
    deal->card_count = (uint8_t)cards;
    /* Tokens do not show where cells end, and only a showdown has seats. */
    bool is_regular = !(job->cells_are_groups && groups == 1) &&
                      (deal->kept_groups == 0 || job->form == CT_DEAL_SHOWDOWN);
    return is_regular && ct_deal_arrange(job->game, job->form, deal, NULL) == CT_OK ? at : 0;
}

/* Each of these takes lines while they match, and returns the first that does not. */

static const uint8_t *gather_plain_hands(bucket *kind, const uint8_t *line, const uint8_t *end) {
    const uint64_t mask = kind->masks[0], marks = kind->marks[0];
    const size_t size = kind->batch.layout.card_count;
    size_t count = kind->batch.count;
    for (; line < end && (load_word(line) & mask) == marks; line += size + 1)
        memcpy(kind->holes + size * count++, line, WORD);
    kind->batch.count = count;
    return line;
}

/* It copies whole words: what goes past the cards is overwritten by the next copy. */
static const uint8_t *gather_deals(bucket *kind, const uint8_t *line, const uint8_t *end) {
    const size_t board_size = kind->batch.layout.sizes[0], holes = hole_total(&kind->batch.layout);
    const size_t line_tokens = kind->line_tokens, move_count = kind->move_count;
    size_t count = kind->batch.count;
    for (; line < end && matches(kind, line); line += line_tokens, count++) {
        memcpy(kind->boards + count * board_size, line, WORD);
        for (size_t i = 0; i < move_count; i++)
            memcpy(kind->holes + count * holes + kind->moves[i].to, line + kind->moves[i].from,
                   WORD);
    }
    kind->batch.count = count;
    return line;
}

static const uint8_t *gather(piece *work, bucket *kind, const uint8_t *line, const uint8_t *end) {
    const ct_deal *layout = &kind->batch.layout;
    size_t first = kind->batch.count;
    bool is_plain = kind->line_words == 1 && kind->line_tokens == layout->card_count + 1U &&
                    layout->sizes[0] == 0;
    line = is_plain ? gather_plain_hands(kind, line, end) : gather_deals(kind, line, end);
    work->stretches[work->stretch_count++] = (stretch){
        (uint16_t)(kind - work->buckets), (uint16_t)first, (uint16_t)(kind->batch.count - first)};
    return line;
}

/* Returns whether it took every line. */
static bool sort_lines(const deal_job *job, piece *work, size_t token_count) {
    const uint8_t *line = work->tokens, *end = line + token_count;
    while (line < end && work->lone_count < MAX_LONE_DEALS) {
        bucket *kind = find_bucket(work, line);
        if (kind) {
            line = gather(work, kind, line, end);
            continue;
        }
        ct_deal *deal = &work->lone_deals[work->lone_count];
        size_t length = read_deal(job, line, deal);
        if (length == 0)
            return false;
        if (has_equal_hands(deal) && deal->kept_groups == 0 && length <= MAX_LINE_TOKENS &&
            work->bucket_count < MAX_SHAPES) {
            kind = &work->buckets[work->bucket_count++];
            open_bucket(kind, deal);
            learn_shape(kind, line, length);
        } else if (ct_cards_check(job->game, deal->cards, deal->card_count, NULL) == CT_OK) {
            work->stretches[work->stretch_count++] =
                (stretch){NO_BUCKET, (uint16_t)work->lone_count++, 1};
            line += length;
        } else {
            return false;
        }
    }
    return line == end;
}

/* Adds the regular lines from `work->size` up to `end`. False if it took only some. */
static bool take_lines(const deal_job *job, piece *work, const char *text, size_t end) {
    size_t count, size = tokens_scan(job->scanner, card_notation(), text + work->size,
                                     end - work->size, work->tokens, &count);
    memset(work->tokens + count, 0, TOKEN_PADDING);
    work->size += size;
    return sort_lines(job, work, count);
}

static void take_lines_like_first(const deal_job *job, piece *work, ct_span text) {
    deal_batch *batch = &work->buckets[0].batch;
    pattern_extend_batch(job, text, work->size, batch);
    work->stretches[0].count = (uint16_t)batch->count;
    work->size *= batch->count;
}

/* Returns whether every deal had an answer. */
static bool answer_deals(const deal_job *job, piece *work, input_row *row, size_t *written) {
    for (size_t i = 0; i < work->bucket_count; i++)
        deal_batch_solve(job, &work->buckets[i].batch);
    for (size_t i = 0; i < work->stretch_count; i++) {
        stretch next = work->stretches[i];
        size_t count =
            next.bucket == NO_BUCKET
                ? deal_answer_alone(job, &work->lone_deals[next.first], NULL, row)
                : job->write(job, &work->buckets[next.bucket].batch, next.first, next.count, row);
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
    work.bucket_count = work.lone_count = work.stretch_count = work.size = 0;
    const char *feed = memchr(text, '\n', size);
    if (!feed || !take_lines(job, &work, text, (size_t)(feed - text) + 1) || work.size == 0)
        return 0;
    if (work.bucket_count > 0)
        take_lines_like_first(job, &work, (ct_span){text, size});
    bool all_sorted = take_lines(job, &work, text, size);
    size_t written = 0;
    bool all_written = answer_deals(job, &work, &row, &written);
    *lines += written;
    return all_sorted && all_written ? work.size : size_of_lines(text, size, written);
}

size_t batches_answer_records(const void *context, const char *bytes, size_t size, ct_buffer *out,
                              uint64_t *records) {
    const deal_job *job = context;
    bucket kind;
    ct_deal layout = job->record;
    ct_deal_arrange(job->game, job->form, &layout, NULL);
    open_bucket(&kind, &layout);
    deal_batch *batch = &kind.batch;
    const size_t record_size = layout.card_count, board_size = batch->layout.sizes[0];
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
