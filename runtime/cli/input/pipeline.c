/* Each thread takes a block of lines, answers it, and submits the output, which is written in
 * input order. A thread that finishes early queues its output and goes on. One that must report an
 * error, or has much output, waits for its turn instead: only then is its line number known.
 *
 * One thread at a time has the reader. Inflating takes longer than answering, so a thread that has
 * inflated a block hands it to an idle thread, if there is one, and keeps inflating. */
#include "input/pipeline.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/os.h"
#include "input/plain_rows.h"
#include "terminal.h"

enum {
    /* Quick rows are bound by reading and writing, which more threads than this do not help. */
    MAX_QUICK_THREADS = 32,
    LARGEST_BLOCK = 128 << 10, /* with its output, it stays in a core's cache */
    ALL_BLOCKS_BYTES = 1 << 20,
    ALL_OUTPUT_BYTES = 20 << 20,
    /* How many outputs a thread may queue. For quick rows, that is two and its share of these. */
    EXTRA_QUICK_SLOTS = 28,
    SLOW_SLOTS = 32,
    MAX_SLOW_ROWS_AT_ONCE = 16,
    FEWEST_QUICK_BYTES = 256,
    LONGEST_FAST_PATH_PAUSE = 64,
    STACK_BYTES = 8 << 20 /* batches live on the stack, and some systems give a thread little */
};

/* Slow rows are taken several at once only while they prove this quick. */
static const double QUICK_BLOCK_SECONDS = 200e-6;

typedef struct taken_block {
    block lines;
    uint64_t number;
    double position; /* in the file, of its end */
} taken_block;

typedef struct block_result {
    ct_buffer out;
    uint64_t lines, rows;
    uint64_t comments, lines_before_comment;
    double position;
    bool ends_file, is_queued;
} block_result;

typedef struct pipeline {
    row_run *run;
    size_t block_size, output_limit;
    size_t slots_per_thread, slot_count;

    /* Only the thread that has the reader uses these. */
    uint64_t blocks_taken;
    pthread_t *threads;
    unsigned threads_started, threads_allowed;

    pthread_mutex_t taking; /* guards this group */
    pthread_cond_t work_came;
    bool reader_is_taken, input_over, has_handed_block;
    taken_block handed;
    unsigned threads_running, threads_idle;

    pthread_mutex_t ordering; /* guards this group */
    pthread_cond_t advanced;
    uint64_t turn; /* the block to be written next */
    /* Each thread queues in slots of its own, so that its buffers stay in its core's cache. */
    block_result *slots;
    block_result **queued; /* by block number, in a ring; NULL where there is none */
} pipeline;

typedef struct worker {
    pipeline *shared;
    block_result *own_slots;
    answerer answerer;
    taken_block in_hand;
    block_result result;
    bool read_failed;
    ct_error read_error;
    size_t slow_rows_wanted, quick_bytes_wanted;
} worker;

static size_t smaller(size_t one, size_t other) {
    return one < other ? one : other;
}

/* Waits until the block to be written next is `number`. False if the run ends. */
static bool wait_for_turn(pipeline *shared, uint64_t number) {
    pthread_mutex_lock(&shared->ordering);
    while (shared->turn < number && !shared->run->ended)
        pthread_cond_wait(&shared->advanced, &shared->ordering);
    pthread_mutex_unlock(&shared->ordering);
    return !shared->run->ended;
}

static void write_result(row_run *run, block_result *result, ct_buffer *out) {
    write_answers(run, out);
    run_add_comments(run, result->comments, run->line + result->lines_before_comment);
    run->line += result->lines;
    run->rows += result->rows;
    if (run->total_bytes > 0)
        progress_update((run->bytes_done + result->position) / run->total_bytes);
    else
        progress_count((double)(run->rows_done + run->rows), "rows");
}

static block_result *free_slot(const worker *self) {
    for (size_t i = 0; i < self->shared->slots_per_thread; i++)
        if (!self->own_slots[i].is_queued)
            return &self->own_slots[i];
    return NULL;
}

/* The caller of these two holds `ordering`. */

/* Returns once there is a slot for the next block too. */
static void enqueue(worker *self) {
    pipeline *shared = self->shared;
    block_result *slot = free_slot(self);
    ct_buffer spare = slot->out;
    *slot = self->result;
    slot->out = self->answerer.out;
    slot->is_queued = true;
    self->answerer.out = spare;
    shared->queued[self->in_hand.number % shared->slot_count] = slot;
    while (!free_slot(self) && !shared->run->ended)
        pthread_cond_wait(&shared->advanced, &shared->ordering);
}

static void write_own_and_queued(worker *self) {
    pipeline *shared = self->shared;
    for (block_result *result = &self->result; result && !shared->run->ended;) {
        pthread_mutex_unlock(&shared->ordering);
        write_result(shared->run, result, result->is_queued ? &result->out : &self->answerer.out);
        pthread_mutex_lock(&shared->ordering);
        result->is_queued = false;
        if (result->ends_file)
            shared->run->ended = true;
        block_result **next = &shared->queued[++shared->turn % shared->slot_count];
        result = *next;
        *next = NULL;
        pthread_cond_broadcast(&shared->advanced);
    }
}

static void submit(worker *self) {
    pthread_mutex_lock(&self->shared->ordering);
    if (self->shared->turn == self->in_hand.number)
        write_own_and_queued(self);
    else if (!self->shared->run->ended)
        enqueue(self);
    pthread_mutex_unlock(&self->shared->ordering);
}

static read_result take_slow_rows(worker *self) {
    row_run *run = self->shared->run;
    ct_buffer *text = &self->in_hand.lines.text;
    text->size = 0;
    self->answerer.row.index = run->rows_taken;
    framed_line line;
    read_result result = reader_peek(&run->from, &line);
    for (size_t taken = 0; result == READ_OK;) {
        ct_buffer_add(text, run->from.ahead.bytes + run->from.start, line.size);
        reader_skip(&run->from, &line);
        run->rows_taken += answerer_find_row(&self->answerer, line.text) != LINE_NO_ROW;
        if (++taken == self->slow_rows_wanted || !reader_has_line(&run->from, &line))
            break;
    }
    return result;
}

static void *work(void *shared);

/* Threads start one by one as blocks turn up, so a small file costs none. A thread that cannot
 * start leaves its share to the others. */
static void start_another_thread(pipeline *shared) {
    if (shared->threads_started == shared->threads_allowed || shared->run->from.at_end)
        return;
    pthread_attr_t settings;
    pthread_attr_init(&settings);
    pthread_attr_setstacksize(&settings, STACK_BYTES);
    if (pthread_create(&shared->threads[shared->threads_started], &settings, work, shared) == 0)
        shared->threads_started++;
    else
        shared->threads_allowed = shared->threads_started;
    pthread_attr_destroy(&settings);
}

/* The caller has the reader. False if there is no block. A failure to read counts as one. */
static bool read_block(worker *self) {
    pipeline *shared = self->shared;
    row_run *run = shared->run;
    if (run->ended || interrupted())
        return false;
    read_result result =
        run->job->slow ? take_slow_rows(self)
                       : reader_take_block(&run->from, &self->in_hand.lines, shared->block_size);
    if (result == READ_END || (result == READ_FAILED && interrupted()))
        return false;
    self->in_hand.number = shared->blocks_taken++;
    self->in_hand.position = reader_position(&run->from);
    self->read_failed = result == READ_FAILED;
    if (self->read_failed)
        self->read_error = run->from.error;
    else
        start_another_thread(shared);
    return true;
}

/* The caller holds `taking`. */
static void swap_with_handed(worker *self) {
    taken_block own = self->in_hand;
    self->in_hand = self->shared->handed;
    self->shared->handed = own;
    self->shared->has_handed_block = !self->shared->has_handed_block;
}

/* Only an idle thread is sure to take the block before the next read, which may wait for input. */
static bool hand_over(worker *self) {
    pipeline *shared = self->shared;
    if (!source_is_gzip(&shared->run->from.input) || shared->run->job->slow || self->read_failed)
        return false;
    pthread_mutex_lock(&shared->taking);
    bool is_wanted = shared->threads_idle > 0 && !shared->has_handed_block;
    if (is_wanted)
        swap_with_handed(self);
    pthread_mutex_unlock(&shared->taking);
    if (is_wanted)
        pthread_cond_signal(&shared->work_came);
    return is_wanted;
}

typedef enum task { TASK_NONE, TASK_READ, TASK_ANSWER } task;

/* TASK_READ gives the thread the reader, and TASK_ANSWER a block that was handed over. */
static task wait_for_task(worker *self) {
    pipeline *shared = self->shared;
    pthread_mutex_lock(&shared->taking);
    shared->threads_idle++;
    while (shared->reader_is_taken && !shared->has_handed_block)
        pthread_cond_wait(&shared->work_came, &shared->taking);
    shared->threads_idle--;
    task found = shared->has_handed_block ? TASK_ANSWER
                 : shared->input_over     ? TASK_NONE
                                          : TASK_READ;
    if (found == TASK_ANSWER)
        swap_with_handed(self);
    shared->reader_is_taken |= found == TASK_READ;
    /* A thread that leaves the reader free may have used up the signal that said so. */
    if (!shared->reader_is_taken)
        pthread_cond_signal(&shared->work_came);
    pthread_mutex_unlock(&shared->taking);
    return found;
}

static void release_reader(pipeline *shared, bool input_over) {
    pthread_mutex_lock(&shared->taking);
    shared->reader_is_taken = false;
    shared->input_over = input_over;
    pthread_mutex_unlock(&shared->taking);
    pthread_cond_signal(&shared->work_came);
}

/* The fast path gets more text while all goes well, so a line that it refuses wastes little work.
 * Returns the size of the lines that it answered. */
static size_t answer_quickly(worker *self, ct_span text) {
    const row_run *run = self->shared->run;
    const row_job *job = run->job;
    text.length = smaller(text.length, MAX_QUICK_BYTES);
    const char *feed = memchr(text.text, '\n', text.length);
    if (feed && job->record_size == 0)
        text.length = smaller(text.length, (size_t)(feed - text.text) + self->quick_bytes_wanted);
    uint64_t lines = 0;
    size_t size = run->given->columns ? plain_rows_answer(&self->answerer, text, &lines)
                                      : job->answer_lines(job->context, text.text, text.length,
                                                          &self->answerer.out, &lines);
    self->result.lines += lines;
    self->result.rows += lines;
    self->quick_bytes_wanted = size > text.length / 2
                                   ? smaller(4 * self->quick_bytes_wanted, MAX_QUICK_BYTES)
                                   : FEWEST_QUICK_BYTES;
    return size;
}

/* These three return whether the file goes on. */

static bool write_if_large(worker *self) {
    if (self->answerer.out.size < self->shared->output_limit)
        return true;
    if (!wait_for_turn(self->shared, self->in_hand.number))
        return false;
    write_answers(self->shared->run, &self->answerer.out);
    return true;
}

static bool answer_line(worker *self, const framed_line *line) {
    line_outcome outcome = answerer_answer(&self->answerer, line->text);
    if (outcome == LINE_ENDS_FILE)
        return false;
    if (outcome == LINE_BAD_ROW &&
        !(wait_for_turn(self->shared, self->in_hand.number) &&
          answerer_reject(&self->answerer, self->shared->run->line + self->result.lines)))
        return false;
    if (outcome == LINE_NO_ROW && self->answerer.found_comment && self->result.comments++ == 0)
        self->result.lines_before_comment = self->result.lines;
    self->result.lines += line->line_count;
    self->result.rows += outcome != LINE_NO_ROW;
    self->answerer.row.index += outcome != LINE_NO_ROW;
    return true;
}

static bool answer_block(worker *self) {
    const row_run *run = self->shared->run;
    const row_job *job = run->job;
    /* After each miss the fast path is skipped for more lines, so it costs an irregular file
     * little. */
    size_t pause = 0, next_pause = 0;
    for (ct_span rest = ct_buffer_span(&self->in_hand.lines.text); rest.length > 0;) {
        size_t size = 0;
        if (job->answer_lines && pause-- == 0) {
            size = answer_quickly(self, rest);
            pause = size > 0 ? 0 : next_pause;
            next_pause = size > 0 ? 0 : pause < LONGEST_FAST_PATH_PAUSE ? 2 * pause + 1 : pause;
        }
        if (size == 0) {
            framed_line line;
            frame_line(&run->from.rules, rest, &line);
            if ((job->slow && (run->ended || interrupted())) || !answer_line(self, &line))
                return false;
            size = line.size;
        }
        rest = ct_span_from(rest, size);
        if (!write_if_large(self))
            return false;
    }
    return true;
}

static void report_read_failure(worker *self) {
    row_run *run = self->shared->run;
    if (!wait_for_turn(self->shared, self->in_hand.number))
        return;
    report_error_at(run->from.input.name, run->line, "%s", self->read_error.message);
    run->failed = true;
}

static void process_block(worker *self) {
    const row_run *run = self->shared->run;
    double started = run->job->slow ? ct_os_seconds() : 0;
    self->result = (block_result){.position = self->in_hand.position};
    if (self->read_failed ||
        !reader_fill_block(&run->from, &self->in_hand.lines, &self->read_error)) {
        report_read_failure(self);
        self->result.ends_file = true;
    } else {
        self->result.ends_file = !answer_block(self);
    }
    if (run->job->slow && ct_os_seconds() - started > QUICK_BLOCK_SECONDS)
        self->slow_rows_wanted = 1;
    else if (self->slow_rows_wanted < MAX_SLOW_ROWS_AT_ONCE)
        self->slow_rows_wanted++;
    submit(self);
}

static void close_worker(worker *self) {
    answerer_close(&self->answerer);
    ct_buffer_free(&self->in_hand.lines.text);
}

/* A block with a very long line is answered alone, and its memory given back, so that the memory
 * for long lines does not grow with the number of threads. */
static void process_block_alone(worker *self) {
    if (wait_for_turn(self->shared, self->in_hand.number))
        process_block(self);
    close_worker(self);
}

/* Reads until it has a block to answer or there is none, which it says, and releases the reader. */
static bool take_block(worker *self) {
    bool has_block = false;
    while (!has_block && !self->read_failed && read_block(self)) {
        if (self->in_hand.lines.text.size > self->shared->block_size + SOURCE_BUFFER_SIZE)
            process_block_alone(self);
        else
            has_block = !hand_over(self);
    }
    release_reader(self->shared, !has_block || self->read_failed);
    return has_block;
}

static void *work(void *context) {
    pipeline *shared = context;
    worker self = {
        .shared = shared, .slow_rows_wanted = 1, .quick_bytes_wanted = FEWEST_QUICK_BYTES};
    answerer_open(&self.answerer, shared->run);
    pthread_mutex_lock(&shared->taking);
    self.own_slots = shared->slots + shared->threads_running++ * shared->slots_per_thread;
    pthread_mutex_unlock(&shared->taking);
    for (task next; !self.read_failed && (next = wait_for_task(&self)) != TASK_NONE;)
        if (next == TASK_ANSWER || take_block(&self))
            process_block(&self);
    close_worker(&self);
    return NULL;
}

void pipeline_run(row_run *run) {
    bool slow = run->job->slow;
    /* Left to itself, glibc would keep the freed memory of a long line, once for every thread. */
    if (!slow)
        ct_os_release_blocks_from(LARGEST_BLOCK);
    size_t threads = slow ? run->given->threads : smaller(run->given->threads, MAX_QUICK_THREADS);
    /* JSON repeats the names in every row, and each thread may hold a few rows. */
    if (run->given->keep_columns && run->picker.names.size > LARGEST_BLOCK)
        threads = smaller(threads, 2);
    pipeline shared = {.run = run,
                       .block_size = smaller(LARGEST_BLOCK, ALL_BLOCKS_BYTES / threads),
                       .slots_per_thread = slow ? SLOW_SLOTS : 2 + EXTRA_QUICK_SLOTS / threads,
                       .taking = PTHREAD_MUTEX_INITIALIZER,
                       .work_came = PTHREAD_COND_INITIALIZER,
                       .threads = reallocate(NULL, threads * sizeof(pthread_t)),
                       .threads_allowed = (unsigned)threads - 1,
                       .ordering = PTHREAD_MUTEX_INITIALIZER,
                       .advanced = PTHREAD_COND_INITIALIZER};
    size_t slots = shared.slot_count = threads * shared.slots_per_thread;
    shared.output_limit = ALL_OUTPUT_BYTES / (slots + threads);
    shared.slots = allocate_zeroed(slots * sizeof(block_result));
    shared.queued = allocate_zeroed(slots * sizeof(block_result *));

    work(&shared);
    for (unsigned i = 0; i < shared.threads_started; i++)
        pthread_join(shared.threads[i], NULL);
    for (size_t i = 0; i < slots; i++)
        ct_buffer_free(&shared.slots[i].out);
    ct_buffer_free(&shared.handed.lines.text);
    free(shared.slots);
    free(shared.queued);
    free(shared.threads);
}
