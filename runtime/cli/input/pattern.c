#include "input/pattern.h"

#include "input/tokens.h"
#include "options.h"

enum { LONGEST_LINE = 255, MOST_CARDS = sizeof((ct_deal){0}.cards) };

/* A card is two letters, or a letter and the three bytes of a suit symbol. */
enum { LETTERS_SIZE = 2, WITH_SYMBOL_SIZE = 4, SYMBOL_BITS = 0x07 };

typedef struct line_pattern {
    const uint8_t *text;
    size_t size, card_count, card_size;
    size_t rank_offset, suit_offset; /* in a card, of the bytes that tell them */
    uint8_t card_starts[MOST_CARDS];
    uint8_t fixed[LONGEST_LINE]; /* the bits in which a line must equal this one */
} line_pattern;

/* False unless all the cards are written in one of those two ways, and so none as "10". */
static bool learn_pattern(ct_notation notation, line_pattern *line) {
    memset(line->fixed, 0xFF, line->size);
    line->card_count = 0;
    for (size_t at = 0, size; at < line->size; at += size ? size : 1) {
        if ((size = tokens_card_size(notation, line->text + at)) == 0)
            continue;
        if ((size != LETTERS_SIZE && size != WITH_SYMBOL_SIZE) ||
            (line->card_count > 0 && size != line->card_size))
            return false;
        line->card_size = size;
        line->rank_offset = notation == CT_RANK_FIRST ? 0 : size - 1;
        line->suit_offset = notation == CT_RANK_FIRST ? size - 1 : size - 2;
        line->fixed[at + line->rank_offset] = 0;
        line->fixed[at + line->suit_offset] = size == LETTERS_SIZE ? 0 : (uint8_t)~SYMBOL_BITS;
        line->card_starts[line->card_count++] = (uint8_t)at;
    }
    return line->card_count > 0;
}

/* A card's share of the line runs up to the next card, so that every byte is in some share. */
static size_t share_start(const line_pattern *line, size_t card) {
    return card == 0 ? 0 : card == line->card_count ? line->size : line->card_starts[card];
}

/* False if these cards are spread too wide. */
static bool cut_window(const line_pattern *line, size_t first, size_t count, card_window *window) {
    size_t start = share_start(line, first), size = share_start(line, first + count) - start;
    if (size > WINDOW_BYTES)
        return false;
    *window = (card_window){.start = start,
                            .size = size,
                            .line_size = line->size,
                            .card_count = count,
                            .has_symbols = line->card_size == WITH_SYMBOL_SIZE};
    memcpy(window->bytes, line->text + start, size);
    memcpy(window->fixed, line->fixed + start, size);
    for (size_t i = 0; i < WINDOW_CARDS; i++) {
        size_t place = line->card_starts[first + (i < count ? i : count - 1)] - start;
        window->rank_places[i] = (uint8_t)(place + line->rank_offset);
        window->suit_places[i] = (uint8_t)(place + line->suit_offset);
    }
    return true;
}

/* Packs `count` cards from `first` on, of up to `lines` lines, and returns of how many. A window is
 * written as a whole word, so where there are several, the last overlaps the one before. */
static size_t read_cards(const text_scanner *scanner, const line_pattern *line, size_t first,
                         size_t count, size_t lines, uint8_t *cards) {
    const size_t width = count < WINDOW_CARDS ? count : WINDOW_CARDS;
    for (size_t done = 0; done < count && lines > 0; done += width) {
        size_t skipped = done + width <= count ? done : count - width;
        card_window window;
        if (!cut_window(line, first + skipped, width, &window))
            return 0;
        lines = scanner->repeat(&window, line->text + line->size + window.start, lines,
                                cards + count + skipped, count);
    }
    return lines;
}

void pattern_extend_batch(const deal_job *job, ct_span text, size_t line_size, deal_batch *batch) {
    const ct_notation notation = card_notation();
    line_pattern line = {.text = (const uint8_t *)text.text, .size = line_size};
    if ((notation != CT_RANK_FIRST && notation != CT_SUIT_FIRST) || line_size > LONGEST_LINE ||
        text.length < 2 * line_size + WINDOW_BYTES || text.text[2 * line_size - 1] != '\n' ||
        !learn_pattern(notation, &line))
        return;
    const size_t board_size = batch->layout.sizes[0];
    size_t lines = (text.length - WINDOW_BYTES) / line_size - 1;
    lines = read_cards(job->scanner, &line, 0, board_size, lines, batch->boards);
    batch->count += read_cards(job->scanner, &line, board_size, hole_total(&batch->layout), lines,
                               batch->holes);
}
