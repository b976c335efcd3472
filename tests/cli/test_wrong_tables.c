/* `table verify` on files whose checksums are sound and whose answers are not. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"
#include "forge.h"

/* Swaps two 16-bit entries of a section, and gives the CSV of the verification, which must fail. */
static const char *verify_with_swap(const char *table, const char *section, size_t a, size_t b) {
    if (!check_full())
        check_skip("runs in test-full");
    forgery *file = forge_read(table);
    size_t size;
    uint8_t *content = forge_inflate(file, section, &size);
    for (size_t byte = 0; byte < 2; byte++) {
        uint8_t kept = content[2 * a + byte];
        content[2 * a + byte] = content[2 * b + byte];
        content[2 * b + byte] = kept;
    }
    forge_replace(file, section, content, size);

    char path[] = "/tmp/cardtable-verify-XXXXXX", command[160];
    int descriptor = mkstemp(path);
    CHECK_EQ(write(descriptor, file->bytes, file->size), file->size);
    close(descriptor);
    snprintf(command, sizeof command,
             "$RUN \"${BUILD:-build}/cardtable\" table verify %s --format csv 2>&1", path);
    FILE *output = popen(command, "r");
    static char report[8192];
    report[fread(report, 1, sizeof report - 1, output)] = '\0';
    int status = pclose(output);
    unlink(path);
    CHECK_EQ(WEXITSTATUS(status), 1);
    CHECK_CONTAINS(report, "the table gives wrong answers");
    return report;
}

/* Flushes are indexed by a bit for each rank. */
enum { AKQJ9 = 0x1E80, AKQT9 = 0x1D80, SIX = 0x10 };

TEST(a_swap_that_keeps_every_total_is_found) {
    const char *report =
        verify_with_swap("tables/shortdeck.ctt", "flushes", AKQJ9 | SIX, AKQT9 | SIX);
    CHECK_CONTAINS(report, "6 cards,flush,13220,13220,0,true");
    /* Two sets of ranks in four suits. */
    CHECK_CONTAINS(report, "6 cards,equal to their best subset,1947784,1947792,0,false");
}

TEST(a_wrong_omaha_entry_is_found) {
    /* On a board of 4-3-2, the last two columns are queen-ace and king-ace. */
    CHECK_CONTAINS(verify_with_swap("tables/omaha.ctt", "omaha-flush", 76, 77),
                   "every flush,74644,74646,0,false");
}
