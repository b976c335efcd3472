/* The steps through text that each back end takes in its own way, for cards and for CSV. */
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

/* U+2660 to U+2667 run spade, heart, diamond, club, twice: the suits in reverse. */
static inline unsigned suit_of_symbol(uint8_t last_byte) {
    return ~last_byte & SUIT_BITS;
}

/* A stretch of a line, with a few cards in places that are the same in every line. */
enum { WINDOW_CARDS = 8, WINDOW_BYTES = 48 };

typedef struct card_window {
    size_t start, size, line_size, card_count;
    bool has_symbols; /* a suit's place is the last byte of a symbol, and its high bits are fixed */
    uint8_t bytes[WINDOW_BYTES];
    uint8_t fixed[WINDOW_BYTES]; /* the bits in which a line must equal `bytes` */
    uint8_t rank_places[WINDOW_CARDS], suit_places[WINDOW_CARDS]; /* the last card fills them */
} card_window;

typedef struct text_scanner {
    /* Reads the window of up to `most` lines while they fit it, and returns of how many. `text` is
     * at the first window. It may stop short, and may read WINDOW_BYTES and write WINDOW_CARDS for
     * each line. */
    size_t (*repeat)(const card_window *window, const uint8_t *text, size_t most, uint8_t *cards,
                     size_t stride);
    /* Optional. It reads cards of two or three ASCII bytes from `*at`, which is at least 1, and
     * returns the end of the tokens. It stops before anything else, or sooner. */
    uint8_t *(*scan)(const uint8_t *text, size_t size, size_t *at, uint8_t *tokens);

    /* These give the size, and the index, of the plain lines that start the text and end in a whole
     * chunk of it. The second takes at most MAX_INDEXED_BYTES. */
    size_t (*measure_plain_csv)(const char *text, size_t size, char delimiter);
    void (*index_plain_csv)(const char *text, size_t size, char delimiter, cell_index *index);
} text_scanner;

/* The scanner of the back end with this name, or for NULL of the one that an evaluator would get.
 */
const text_scanner *scanner_choose(const char *kernel);

/* ---- For the scanners ---- */

enum { PREFETCH_DISTANCE = 1024 };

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
