/* The committed tables are what the generator makes today. Versions of zlib compress differently,
 * so the inflated sections are compared. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "check.h"
#include "forge.h"

static void check_same_payload(const forgery *made, const forgery *committed) {
    static uint8_t expected[FORGE_ROOM];
    CHECK_EQ(forge_get(made, AT_SECTION_COUNT), forge_get(committed, AT_SECTION_COUNT));
    for (size_t i = 0; i < forge_get(made, AT_SECTION_COUNT); i++) {
        const char *section = (const char *)made->bytes + HEADER_BYTES + i * ENTRY_BYTES;
        size_t expected_size, size;
        const uint8_t *content = forge_inflate(committed, section, &expected_size);
        memcpy(expected, content, expected_size);
        content = forge_inflate(made, section, &size);
        if (size != expected_size || memcmp(content, expected, size) != 0)
            FAIL("section %s differs: run `make tables`", section);
    }
}

static void check_regenerated(const char *name) {
    static forgery made;
    char folder[] = "/tmp/cardtable-tables-XXXXXX", text[200];
    CHECK(mkdtemp(folder));
    snprintf(text, sizeof text, "$RUN ${BUILD:-build}/cardtable-gen --output %s %s 2>/dev/null",
             folder, name);
    CHECK_EQ(system(text), 0);
    snprintf(text, sizeof text, "%s/%s.ctt", folder, name);
    made = *forge_read(text);
    unlink(text);
    rmdir(folder);
    snprintf(text, sizeof text, "tables/%s.ctt", name);
    check_same_payload(&made, forge_read(text));
}

TEST(short_deck) {
    check_regenerated("shortdeck");
}

TEST(the_other_tables) {
    if (!check_full())
        check_skip("runs in test-full");
    check_regenerated("holdem");
    check_regenerated("omaha");
    check_regenerated("shortdeck-trips");
    for (ct_game game = CT_OMAHA8; ct_game_name(game); game++)
        check_regenerated(ct_game_name(game));
    check_regenerated("preflop");
    check_regenerated("omaha-counts");
    check_regenerated("omaha-order");
}
