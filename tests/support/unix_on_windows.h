/* The few Unix calls that tests use and MinGW lacks. Every test is compiled with this there. */
#ifndef UNIX_ON_WINDOWS_H
#define UNIX_ON_WINDOWS_H

#include <stdlib.h>
#include <string.h>

static inline char *strsep(char **rest, const char *separators) {
    char *start = *rest, *end = start ? strpbrk(start, separators) : NULL;
    if (end)
        *end++ = '\0';
    *rest = end;
    return start;
}

static inline int setenv(const char *name, const char *value, int overwrite) {
    (void)overwrite;
    return _putenv_s(name, value);
}

static inline int unsetenv(const char *name) {
    return _putenv_s(name, "");
}

#endif
