#include "base/os.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <locale.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/cgroup.h"

double ct_os_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static unsigned allowed_cpus(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

unsigned ct_os_cpu_count(void) {
    unsigned cpus = allowed_cpus();
    unsigned quota = cpus > 1 ? ct_cgroup_cpus("/proc/self/cgroup", "/sys/fs/cgroup") : 0;
    return quota && quota < cpus ? quota : cpus;
}

void *ct_os_allocate_lines(size_t bytes) {
    /* aligned_alloc wants a whole number of lines. */
    return aligned_alloc(CT_CACHE_LINE, (bytes / CT_CACHE_LINE + 1) * CT_CACHE_LINE);
}

void ct_os_free_lines(void *block) {
    free(block);
}

uint64_t ct_os_memory_limit(void) {
    static const int KINDS[] = {RLIMIT_AS, RLIMIT_DATA};
    uint64_t lowest = UINT64_MAX;
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++) {
        struct rlimit limit;
        if (getrlimit(KINDS[i], &limit) == 0 && limit.rlim_cur < lowest)
            lowest = limit.rlim_cur;
    }
    return lowest;
}

bool ct_os_random(uint64_t *bits) {
    return getentropy(bits, sizeof *bits) == 0;
}

/* The caller's locale may have a decimal comma. Until leave_c_locale, this thread's does not. */
static locale_t enter_c_locale(void) {
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void leave_c_locale(locale_t before) {
    locale_t ours = uselocale(before);
    if (ours != before)
        freelocale(ours);
}

void ct_os_print_real(char *text, size_t capacity, int precision, double value) {
    locale_t before = enter_c_locale();
    snprintf(text, capacity, "%.*g", precision, value);
    leave_c_locale(before);
}

double ct_os_read_real(const char *text, char **end) {
    locale_t before = enter_c_locale();
    double value = strtod(text, end);
    leave_c_locale(before);
    return value;
}

static ct_os_file describe(const struct stat *facts) {
    if (S_ISREG(facts->st_mode))
        return (ct_os_file){.kind = CT_OS_REGULAR, .size = (uint64_t)facts->st_size};
    return (ct_os_file){.kind = S_ISFIFO(facts->st_mode) ? CT_OS_PIPE : CT_OS_OTHER};
}

ct_os_file ct_os_describe(const char *path) {
    struct stat facts;
    int result = path ? stat(path, &facts) : fstat(STDIN_FILENO, &facts);
    return result == 0 ? describe(&facts) : (ct_os_file){.kind = CT_OS_OTHER};
}

int ct_os_open(const char *path, ct_os_file *file) {
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    struct stat facts;
    if (descriptor < 0 || fstat(descriptor, &facts) != 0)
        return -1;
    *file = describe(&facts);
    if (S_ISDIR(facts.st_mode)) {
        ct_os_close(descriptor, file);
        errno = EISDIR;
        return -1;
    }
    off_t start = lseek(descriptor, 0, SEEK_CUR);
    if (file->kind == CT_OS_REGULAR && start < 0)
        file->kind = CT_OS_OTHER;
    file->offset = file->kind == CT_OS_REGULAR ? (uint64_t)start : 0;
    return descriptor;
}

void ct_os_close(int descriptor, const ct_os_file *file) {
    if (descriptor != STDIN_FILENO)
        close(descriptor);
    else if (file->kind == CT_OS_REGULAR)
        lseek(descriptor, (off_t)file->offset, SEEK_SET);
}

static bool stat_file(const char *path, int standard_stream, struct stat *facts) {
    return (path ? stat(path, facts) : fstat(standard_stream, facts)) == 0;
}

bool ct_os_is_same_file(const char *input, const char *output) {
    struct stat one, other;
    return stat_file(input, STDIN_FILENO, &one) && S_ISREG(one.st_mode) &&
           stat_file(output, STDOUT_FILENO, &other) && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool ct_os_is_terminal(int descriptor) {
    return isatty(descriptor);
}

bool ct_os_wait_for_input(int descriptor, int milliseconds) {
    int ready = poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, milliseconds);
    return ready > 0 || (ready < 0 && errno != EINTR);
}

/* The other end may have made a pipe non-blocking, so this waits until it is ready. */
static bool should_retry(int descriptor, short events) {
    if (errno != EAGAIN)
        return errno == EINTR;
    poll(&(struct pollfd){.fd = descriptor, .events = events}, 1, -1);
    return true;
}

ptrdiff_t ct_os_read(int descriptor, void *bytes, size_t room) {
    ssize_t size;
    while ((size = read(descriptor, bytes, room)) < 0 && should_retry(descriptor, POLLIN))
        continue;
    return size;
}

ptrdiff_t ct_os_read_at(int descriptor, void *bytes, size_t room, uint64_t offset) {
    ssize_t size;
    while ((size = pread(descriptor, bytes, room, (off_t)offset)) < 0 && errno == EINTR)
        continue;
    return size;
}

bool ct_os_write(int descriptor, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (!should_retry(descriptor, POLLOUT))
            return false;
    }
    return true;
}

uint64_t ct_os_room(int descriptor) {
    struct statvfs disk;
    struct rlimit limit;
    uint64_t room = UINT64_MAX;
    if (fstatvfs(descriptor, &disk) == 0 && disk.f_blocks > 0)
        room = (uint64_t)disk.f_bavail * disk.f_frsize;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < room)
        room = limit.rlim_cur;
    return room;
}

bool ct_os_draft_begin(ct_os_draft *draft, const char *path) {
    _Static_assert(sizeof draft->path >= PATH_MAX, "realpath needs that much room");
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) {
        errno = S_ISDIR(facts.st_mode) ? EISDIR : ENOTSUP;
        return false;
    }
    if (!realpath(path, draft->path) &&
        (size_t)snprintf(draft->path, sizeof draft->path, "%s", path) >= sizeof draft->path) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (!*path)
        return false; /* realpath has said that there is no such file */
    unsigned attempt = 0;
    do {
        snprintf(draft->temporary, sizeof draft->temporary, "%s.%ld-%u.tmp", draft->path,
                 (long)getpid(), attempt++);
        draft->descriptor = open(draft->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (draft->descriptor < 0 && errno == EEXIST);
    return draft->descriptor >= 0;
}

bool ct_os_draft_end(ct_os_draft *draft, bool keep) {
    keep = keep && fsync(draft->descriptor) == 0;
    int cause = errno;
    if (close(draft->descriptor) == 0 && keep && rename(draft->temporary, draft->path) == 0)
        return true;
    cause = keep ? errno : cause;
    unlink(draft->temporary);
    errno = cause;
    return false;
}

const char *ct_os_temporary_folder(char *path, size_t capacity) {
    const char *folder = getenv("TMPDIR");
    snprintf(path, capacity, "%s", folder && *folder ? folder : "/tmp");
    return path;
}

bool ct_os_make_folder(const char *path) {
    return (mkdir(path, 0777) == 0 || errno == EEXIST) && access(path, W_OK) == 0;
}

void ct_os_exit(int status) {
    _Exit(status);
}

void ct_os_convert_arguments(char **argv) {
    (void)argv;
}

void ct_os_start_program(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
#ifdef M_ARENA_MAX
    /* glibc maps 64 MiB for each thread's arena, however little of it is used. */
    enum { MEMORY_PER_ARENA = 512 << 20, MOST_ARENAS = 1024 };
    uint64_t arenas = 1 + ct_os_memory_limit() / MEMORY_PER_ARENA;
    if (arenas < MOST_ARENAS)
        mallopt(M_ARENA_MAX, (int)arenas);
#endif
}

static void (*interrupt_handler)(bool from_terminal);

static void on_interrupt(int number, siginfo_t *facts, void *context) {
    (void)number;
    (void)context;
#ifdef SI_KERNEL
    interrupt_handler(facts->si_code == SI_KERNEL);
#else
    /* Other systems may name the terminal's own program as the sender. Ctrl-C reaches only the
     * foreground job, and never comes from the parent. */
    bool in_foreground = false;
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        in_foreground |= tcgetpgrp(descriptor) == getpgrp();
    interrupt_handler(facts->si_pid == 0 || (in_foreground && facts->si_pid != getppid()));
#endif
}

void ct_os_catch_interrupt(void (*handler)(bool from_terminal)) {
    struct sigaction before;
    if (sigaction(SIGINT, NULL, &before) == 0 && before.sa_handler == SIG_IGN)
        return;
    interrupt_handler = handler;
    struct sigaction action = {.sa_sigaction = on_interrupt, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
}

void ct_os_raise_interrupt(void) {
    signal(SIGINT, SIG_DFL);
    raise(SIGINT);
}

void ct_os_release_blocks_from(size_t size) {
    (void)size;
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, (int)size);
#endif
}
