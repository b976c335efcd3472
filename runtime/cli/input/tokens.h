/* The quick way through regular lines: cards, bars and ASCII separators, ending in LF or CRLF.
 * Text becomes a stream of tokens, a byte each: a card's number, TOKEN_BAR or TOKEN_END. */
#ifndef CLI_TOKENS_H
#define CLI_TOKENS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* A token that is no card has TOKEN_MARK set. */
enum { TOKEN_MARK = 0x80, TOKEN_BAR = 0xC0, TOKEN_END = 0xE0 };

/* Tokens are written and read a word at a time, so their array needs this much to spare. */
enum { TOKEN_PADDING = 72 };

typedef struct token_scanner token_scanner;

/* The scanner of the back end with this name. */
const token_scanner *tokens_scanner(const char *kernel);

/* Reads the whole regular lines that start the text. Returns their size in bytes. `tokens` needs
 * room for `size` of them and the padding. */
size_t tokens_scan(const token_scanner *scanner, const char *text, size_t size, uint8_t *tokens,
                   size_t *count);

static inline uint64_t load_word(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* ---- For the scanners ---- */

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

struct token_scanner {
    /* Reads up to `most` lines while they fit the pattern, and returns how many. It may stop short,
     * and may look at LONGEST_PATTERN bytes from the start of each. */
    size_t (*repeat)(const line_pattern *pattern, const uint8_t *text, size_t most,
                     uint8_t *tokens);
    /* Goes on from `*at`, which is at least 1, and returns the end of the tokens. It stops before a
     * fault, or sooner: the portable scanner, for which this is NULL, takes over from there. */
    uint8_t *(*scan)(const uint8_t *text, size_t size, size_t *at, uint8_t *tokens);
};

extern const token_scanner tokens_avx2, tokens_neon;

/* For each set of eight bytes, lists the shuffle that moves the chosen ones to the front. */
static inline void list_packing_shuffles(uint8_t shuffles[256][8]) {
    for (unsigned chosen = 0; chosen < 256; chosen++)
        for (uint8_t place = 0, count = 0; place < 8; place++)
            if (chosen >> place & 1)
                shuffles[chosen][count++] = place;
}

#endif
