/* The steps through text that each back end takes in its own way, for tokens.c and for CSV. */
#ifndef CLI_SCANNER_H
#define CLI_SCANNER_H

#include <string.h>

#include "input/cell_index.h"

/* A token that is no card has TOKEN_MARK set. TOKEN_NO_HAND is a seat written as - or ????. */
enum { TOKEN_MARK = 0x80, TOKEN_NO_HAND = 0xA0, TOKEN_BAR = 0xC0, TOKEN_END = 0xE0 };

/* What a byte is. A code with the top bit set gives a token. */
enum {
    CODE_IRREGULAR = 0,
    CODE_NOTHING = 1,
    CODE_RANK = 0x40, /* plus 4 times the rank */
    CODE_SUIT = 0x80  /* plus the suit; bars and line ends have their tokens for codes */
};
enum { RANK_BITS = 0x3C, SUIT_BITS = 0x03 };
extern const uint8_t BYTE_CODES[256];

/* Programs write every line alike but for its cards. Such lines need no search for the cards. */
enum { LONGEST_PATTERN = 64 };

typedef struct line_pattern {
    size_t size, token_count, card_count;
    uint8_t bytes[LONGEST_PATTERN];
    uint8_t fixed[LONGEST_PATTERN]; /* 0xFF where a line must equal `bytes` */
    uint8_t marks[LONGEST_PATTERN]; /* the tokens, with 0 for each card */
    uint8_t card_places[LONGEST_PATTERN / 2], card_tokens[LONGEST_PATTERN / 2];
} line_pattern;

typedef struct text_scanner {
    /* Reads up to `most` lines while they fit the pattern, and returns how many. It may stop short,
     * and may look at LONGEST_PATTERN bytes from the start of each. */
    size_t (*repeat)(const line_pattern *pattern, const uint8_t *text, size_t most,
                     uint8_t *tokens);
    /* Optional. It reads cards of two or three ASCII bytes from `*at`, which is at least 1, and
     * returns the end of the tokens. It stops before anything else, or sooner. */
    uint8_t *(*scan)(const uint8_t *text, size_t size, size_t *at, uint8_t *tokens);

    /* These give the size, and the index, of the plain lines that start the text. The second takes
     * at most MAX_INDEXED_BYTES. */
    size_t (*measure_plain_csv)(const char *text, size_t size, char delimiter);
    void (*index_plain_csv)(const char *text, size_t size, char delimiter, cell_index *index);
} text_scanner;

/* The scanner of the back end with this name, or for NULL of the one that an evaluator would get.
 */
const text_scanner *scanner_choose(const char *kernel);

/* ---- For the scanners ---- */

extern const text_scanner scanner_avx2, scanner_neon;

static inline uint64_t load_word(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* For each set of eight bytes, lists the shuffle that moves the chosen ones to the front. */
static inline void list_packing_shuffles(uint8_t shuffles[256][8]) {
    for (unsigned chosen = 0; chosen < 256; chosen++)
        for (uint8_t place = 0, count = 0; place < 8; place++)
            if (chosen >> place & 1)
                shuffles[chosen][count++] = place;
}

#endif
