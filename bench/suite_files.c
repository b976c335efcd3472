/* The command line on files in the page cache, as whole processes with output to /dev/null. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

#include "bench.h"
#include "suites.h"

enum { FULL_LINES = 20000000, QUICK_LINES = 20000, DEALT_AT_ONCE = 1000000, MAX_CARDS = 9 };

/* A file with no name, which goes away however the benchmark ends. Children inherit it. */
typedef struct sample {
    FILE *file;
    char path[32];
    double lines;
} sample;

typedef struct launch {
    const char *arguments[10];
    unsigned copies; /* run side by side; 0 is 1 */
    int expected_status;
    double peak_megabytes;
} launch;

static sample open_sample(size_t lines) {
    sample made = {tmpfile(), .lines = (double)lines};
    if (!made.file)
        bench_fail("cannot make a temporary file: %s", strerror(errno));
    snprintf(made.path, sizeof made.path, "/dev/fd/%d", fileno(made.file));
    return made;
}

/* In a pattern, R and S are a card's rank and suit, U its suit as a symbol and B its number. */
static void write_line(FILE *file, const char *pattern, const uint8_t *cards) {
    static const char *const SYMBOLS[] = {"♣", "♦", "♥", "♠"};
    for (; *pattern; pattern++)
        if (*pattern == 'R' || *pattern == 'S')
            putc_unlocked(*pattern == 'R' ? ct_card_name(*cards)[0] : ct_card_name(*cards++)[1],
                          file);
        else if (*pattern == 'U')
            fputs(SYMBOLS[*cards++ % 4], file);
        else
            putc_unlocked(*pattern == 'B' ? *cards++ : *pattern, file);
}

static sample make_sample(const char *pattern, size_t lines) {
    size_t dealt = lines < DEALT_AT_ONCE ? lines : DEALT_AT_ONCE;
    uint8_t *cards = bench_deal(CT_HOLDEM, MAX_CARDS, dealt);
    sample made = open_sample(lines);
    for (size_t line = 0; line < lines; line++)
        write_line(made.file, pattern, cards + line % dealt * MAX_CARDS);
    if (fflush(made.file) != 0 || ferror(made.file))
        bench_fail("cannot write a temporary file: %s", strerror(errno));
    return made;
}

static void start(const launch *program) {
    pid_t child = fork();
    if (child < 0)
        bench_fail("cannot start %s: %s", program->arguments[0], strerror(errno));
    if (child > 0)
        return;
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    execvp(program->arguments[0], (char *const *)program->arguments);
    _exit(127);
}

static void run(void *context) {
    launch *program = context;
    unsigned copies = program->copies ? program->copies : 1;
    for (unsigned i = 0; i < copies; i++)
        start(program);
    for (unsigned i = 0; i < copies; i++) {
        int status;
        struct rusage usage;
        if (wait4(-1, &status, 0, &usage) < 0 || !WIFEXITED(status) ||
            WEXITSTATUS(status) != program->expected_status)
            bench_fail("%s %s failed", program->arguments[0], program->arguments[1]);
        /* An upper bound: it counts this process too, as it was at the fork. */
        program->peak_megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    }
}

static launch *add(const char *name, launch program, const sample *input) {
    double units = input->lines * (program.copies ? program.copies : 1);
    return bench_add((bench_contender){name, run, .units = units}, &program, sizeof program);
}

static launch command(const char *name, const sample *input, const char *threads,
                      const char *option) {
    return (launch){
        .arguments = {settings.program, name, input->path, "--threads", threads, option}};
}

static void compare_with_counting(const sample *clean) {
    add("wc -l", (launch){.arguments = {"wc", "-l", clean->path}}, clean);
    add("rank", command("rank", clean, "1", NULL), clean);
    add("rank, JSON", command("rank", clean, "1", "--format=json"), clean);
    bench_finish();
}

static void compare_threads(const sample *clean) {
    launch apart = command("rank", clean, "1", NULL);
    apart.copies = 2;
    add("two processes", apart, clean);
    add("two threads", command("rank", clean, "2", NULL), clean);
    bench_finish();
}

static const char SEVEN_CARDS[] = "RS RS RS RS RS RS RS\n";
static const char FOUR_COLUMNS[] = "1042,RS RS RS RS RS,RS RS,-12.5\n";

static void compare_threads_on_columns(const sample *clean) {
    sample wide = make_sample(FOUR_COLUMNS, (size_t)clean->lines / 4);
    add("one thread", command("rank", &wide, "1", "--columns=2,3"), &wide);
    add("two threads", command("rank", &wide, "2", "--columns=2,3"), &wide);
    bench_finish();
    fclose(wide.file);
}

static gzFile open_gzip(const sample *packed, const char *mode) {
    lseek(fileno(packed->file), 0, SEEK_SET);
    gzFile opened = gzdopen(dup(fileno(packed->file)), mode);
    if (!opened)
        bench_fail("cannot open a temporary file");
    return opened;
}

static void close_gzip(gzFile file) {
    if (gzclose(file) != Z_OK)
        bench_fail("cannot use a temporary file");
}

static sample make_gzip_sample(const char *pattern, size_t lines) {
    sample plain = make_sample(pattern, lines), packed = open_sample(lines);
    gzFile file = open_gzip(&packed, "wb1");
    char text[1 << 16];
    rewind(plain.file);
    for (size_t size; (size = fread(text, 1, sizeof text, plain.file)) > 0;)
        gzwrite(file, text, (unsigned)size);
    close_gzip(file);
    fclose(plain.file);
    return packed;
}

static void inflate_only(void *packed) {
    static char text[1 << 17];
    gzFile file = open_gzip(packed, "rb");
    gzbuffer(file, sizeof text / 2);
    while (gzread(file, text, sizeof text) > 0)
        continue;
    close_gzip(file);
}

/* With all else overlapped, two threads would match the inflating alone. `nuts` has more to
 * overlap than `rank`. */
static void compare_with_inflating(const sample *clean) {
    sample packed = make_gzip_sample(SEVEN_CARDS, (size_t)clean->lines / 10);
    bench_add((bench_contender){"zlib, inflating only", inflate_only, .units = packed.lines},
              &packed, sizeof packed);
    add("rank, one thread", command("rank", &packed, "1", NULL), &packed);
    add("rank, two threads", command("rank", &packed, "2", NULL), &packed);
    add("nuts, one thread", command("nuts", &packed, "1", NULL), &packed);
    add("nuts, two threads", command("nuts", &packed, "2", NULL), &packed);
    bench_finish();
    fclose(packed.file);
}

static void compare_sizes(const sample *clean) {
    sample tenth = make_sample(SEVEN_CARDS, (size_t)clean->lines / 10);
    const launch *small = add("a tenth of the lines", command("rank", &tenth, "1", NULL), &tenth);
    const launch *large = add("all the lines", command("rank", clean, "1", NULL), clean);
    bench_finish();
    launch many = command("rank", clean, "64", "--format=json");
    run(&many);
    bench_figure("peak memory, a tenth of the lines", small->peak_megabytes, "MB");
    bench_figure("peak memory, all the lines", large->peak_megabytes, "MB");
    bench_figure("peak memory, JSON on 64 threads", many.peak_megabytes, "MB");
    fclose(tenth.file);
}

static void compare_forms(const sample *clean) {
    static const struct {
        const char *name, *command, *option, *pattern;
        size_t divisor;
    } FORMS[] = {{"rank", "rank", NULL, SEVEN_CARDS, 4},
                 {"rank, quoted CSV with CRLF", "rank", NULL,
                  "\"RS\",\"RS\",\"RS\",\"RS\",\"RS\",\"RS\",\"RS\"\r\n", 8},
                 {"rank, suit symbols", "rank", NULL, "RU RU RU RU RU RU RU\n", 20},
                 {"rank --columns", "rank", "--columns=2,3", FOUR_COLUMNS, 4},
                 {"rank --columns, quoted", "rank", "--columns=2,3",
                  "1042,\"RS RS RS RS RS\",\"RS RS\",-12.5\r\n", 20},
                 {"rank --binary", "rank", "--binary=7", "BBBBBBB", 1},
                 {"showdown, two players", "showdown", NULL, "RS RS RS RS RS | RS RS | RS RS\n", 4},
                 {"nuts", "nuts", NULL, SEVEN_CARDS, 20}};
    enum { COUNT = sizeof FORMS / sizeof *FORMS };
    sample samples[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        samples[i] = make_sample(FORMS[i].pattern, (size_t)clean->lines / FORMS[i].divisor);
        add(FORMS[i].name, command(FORMS[i].command, &samples[i], "1", FORMS[i].option),
            &samples[i]);
    }
    bench_finish();
    for (size_t i = 0; i < COUNT; i++)
        fclose(samples[i].file);
}

/* One line of 64 MB, in a gzip file of about 64 KB. */
static void time_refusal(const sample *clean) {
    (void)clean;
    sample endless = open_sample(1);
    gzFile packed = open_gzip(&endless, "wb");
    char spaces[1 << 16];
    memset(spaces, ' ', sizeof spaces);
    for (int i = 0; i < (settings.quick ? 32 : 1024); i++)
        gzwrite(packed, spaces, sizeof spaces);
    close_gzip(packed);
    launch refusal = command("rank", &endless, "1", NULL);
    refusal.expected_status = 1;
    const launch *timed = add("refused", refusal, &endless);
    bench_finish();
    bench_figure("peak memory", timed->peak_megabytes, "MB");
    fclose(endless.file);
}

void suite_files(void) {
    static const struct {
        const char *name;
        void (*measure)(const sample *clean);
    } GROUPS[] = {{"files: seven-card lines, 1 thread", compare_with_counting},
                  {"files: seven-card lines, 2 cores", compare_threads},
                  {"files: --columns, 2 cores", compare_threads_on_columns},
                  {"files: gzip, 2 cores", compare_with_inflating},
                  {"files: ten times the input", compare_sizes},
                  {"files: an endless line in gzip", time_refusal},
                  /* This is last, as the heap that it leaves would count as a child's memory. */
                  {"files: other forms and commands, 1 thread", compare_forms}};
    sample clean = {0};
    for (size_t i = 0; i < sizeof GROUPS / sizeof *GROUPS; i++) {
        if (!bench_begin(GROUPS[i].measure == time_refusal ? "runs" : "lines", "%s",
                         GROUPS[i].name))
            continue;
        if (!clean.file)
            clean = make_sample(SEVEN_CARDS, settings.quick ? QUICK_LINES : FULL_LINES);
        GROUPS[i].measure(&clean);
    }
    if (clean.file)
        fclose(clean.file);
}
