#include "base/cgroup.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1024 };

/* Reads up to two numbers. One that is missing, or is the word "max", is 0. */
static void read_numbers(const char *folder, const char *name, long long numbers[2]) {
    char path[3 * LONGEST_LINE], line[64] = "", *end;
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    if (file && !fgets(line, sizeof line, file))
        line[0] = '\0';
    if (file)
        fclose(file);
    numbers[0] = strtoll(line, &end, 10);
    numbers[1] = strtoll(end, NULL, 10);
}

/* A group may use `quota` microseconds of CPU time in each `period`. */
static unsigned cpus_of(const char *folder, bool is_version_1) {
    long long numbers[3];
    read_numbers(folder, is_version_1 ? "cpu.cfs_quota_us" : "cpu.max", numbers);
    if (is_version_1 && numbers[0] > 0)
        read_numbers(folder, "cpu.cfs_period_us", numbers + 1);
    long long quota = numbers[0], period = numbers[1];
    return quota > 0 && period > 0 && quota / period < INT_MAX
               ? (unsigned)((quota - 1) / period + 1)
               : UINT_MAX;
}

/* A container often sees only the top of its group's path, so every level is tried. */
static unsigned cpus_along(const char *root, bool is_version_1, char *group) {
    unsigned fewest = UINT_MAX;
    for (char *end = group + strcspn(group, "\n"); end; end = strrchr(group, '/')) {
        *end = '\0';
        char folder[2 * LONGEST_LINE];
        snprintf(folder, sizeof folder, "%s%s%s", root, is_version_1 ? "/cpu" : "", group);
        unsigned cpus = cpus_of(folder, is_version_1);
        fewest = cpus < fewest ? cpus : fewest;
    }
    return fewest;
}

/* A line is NUMBER:CONTROLLERS:PATH, with no controllers in version 2. */
unsigned ct_cgroup_cpus(const char *membership, const char *root) {
    FILE *file = fopen(membership, "r");
    if (!file)
        return 0;
    unsigned fewest = UINT_MAX;
    for (char line[LONGEST_LINE]; fgets(line, sizeof line, file);) {
        char *controllers = strchr(line, ':'),
             *group = controllers ? strchr(controllers + 1, ':') : NULL;
        if (!group)
            continue;
        *controllers = *group = ',';
        const char *cpu = strstr(controllers, ",cpu,");
        bool is_version_1 = cpu && cpu < group;
        unsigned cpus = is_version_1 || group == controllers + 1
                            ? cpus_along(root, is_version_1, group + 1)
                            : UINT_MAX;
        fewest = cpus < fewest ? cpus : fewest;
    }
    fclose(file);
    return fewest == UINT_MAX ? 0 : fewest;
}
