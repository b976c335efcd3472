/* The quick way through regular lines: short cards, bars, empty seats and ASCII separators, ending
 * in LF or CRLF. Text becomes a stream of tokens, a byte each: a card's number or a mark. */
#ifndef CLI_TOKENS_H
#define CLI_TOKENS_H

#include <cardtable.h>

#include "input/scanner.h"

/* Tokens are written and read a word at a time, so their array needs this much to spare. */
enum { TOKEN_PADDING = 72 };

/* Reads the whole regular lines that start the text. Returns their size in bytes. `tokens` needs
 * room for `size` of them and the padding. */
size_t tokens_scan(const text_scanner *scanner, ct_notation notation, const char *text, size_t size,
                   uint8_t *tokens, size_t *count);

/* The size of the card that starts the text, or 0. The text is part of a line that ends in LF. */
size_t tokens_card_size(ct_notation notation, const uint8_t *text);

#endif
