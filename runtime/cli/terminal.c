#include "terminal.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/os.h"

enum { BAR_WIDTH = 30 };
static const double FIRST_DRAW_SECONDS = 0.3, REDRAW_SECONDS = 0.1;
/* timeout(1) and some shells deliver one Ctrl-C twice. */
static const long REPEATED_SIGNAL_MILLISECONDS = 200;

static struct {
    pthread_mutex_t lock;
    const char *label; /* NULL when there is no terminal to draw on */
    double started, next_draw;
    int width_drawn;
} bar = {.lock = PTHREAD_MUTEX_INITIALIZER};

static atomic_llong interrupted_at; /* milliseconds; 0 before Ctrl-C */
static atomic_bool interrupted_by_key;

bool terminal_has_colour(void) {
    const char *no_colour = getenv("NO_COLOR"), *term = getenv("TERM");
    return !(no_colour && *no_colour) && !(term && strcmp(term, "dumb") == 0) &&
           ct_os_is_terminal(CT_OS_STDOUT);
}

const char *styled(const char *sequence) {
    return terminal_has_colour() ? sequence : "";
}

void progress_start(const char *label) {
    bar.label = ct_os_is_terminal(CT_OS_STDERR) ? label : NULL;
    bar.started = ct_os_seconds();
    bar.next_draw = bar.started + FIRST_DRAW_SECONDS;
}

/* On true the caller holds the lock, and must call finish_drawing. */
static bool start_drawing(void) {
    if (!bar.label)
        return false;
    pthread_mutex_lock(&bar.lock);
    double now = ct_os_seconds();
    if (now >= bar.next_draw) {
        bar.next_draw = now + REDRAW_SECONDS;
        return true;
    }
    pthread_mutex_unlock(&bar.lock);
    return false;
}

static void finish_drawing(const char *line) {
    bar.width_drawn = fprintf(stderr, "\r%-*s", bar.width_drawn, line) - 1;
    pthread_mutex_unlock(&bar.lock);
}

void progress_update(double share_done) {
    if (!start_drawing())
        return;
    double share = share_done > 1 ? 1 : share_done > 0 ? share_done : 0;
    char cells[BAR_WIDTH + 1] = {0}, time_left[32] = "", line[128];
    for (int i = 0; i < BAR_WIDTH; i++)
        cells[i] = i < (int)(share * BAR_WIDTH) ? '#' : '-';
    if (share > 1e-4) {
        long seconds = (long)((ct_os_seconds() - bar.started) * (1 - share) / share + 0.5);
        snprintf(time_left, sizeof time_left, "  %ld:%02ld left", seconds / 60, seconds % 60);
    }
    snprintf(line, sizeof line, "%s [%s] %3d%%%s", bar.label, cells, (int)(share * 100), time_left);
    finish_drawing(line);
}

void progress_count(double count, const char *unit) {
    if (!start_drawing())
        return;
    char line[128];
    snprintf(line, sizeof line, "%s: %.0f %s", bar.label, count, unit);
    finish_drawing(line);
}

void progress_clear(void) {
    pthread_mutex_lock(&bar.lock);
    if (bar.width_drawn > 0)
        fprintf(stderr, "\r%*s\r", bar.width_drawn + (int)strlen("^C"), "");
    bar.width_drawn = 0;
    pthread_mutex_unlock(&bar.lock);
}

static void on_interrupt(bool from_terminal) {
    if (from_terminal)
        interrupted_by_key = true;
    long long milliseconds = (long long)(1000 * ct_os_seconds()) + 1, first = 0;
    if (!atomic_compare_exchange_strong(&interrupted_at, &first, milliseconds) &&
        milliseconds - first > REPEATED_SIGNAL_MILLISECONDS)
        ct_os_raise_interrupt();
}

void interrupt_catch(void) {
    ct_os_catch_interrupt(on_interrupt);
}

bool interrupted(void) {
    return interrupted_at != 0;
}

void interrupt_pass_on(void) {
    if (interrupted_by_key)
        ct_os_raise_interrupt();
}

int progress_callback(void *context, double share_done) {
    (void)context;
    progress_update(share_done);
    return interrupted();
}
