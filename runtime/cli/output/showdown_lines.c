#include "output/showdown_lines.h"

#include <stdio.h>

#include "base/cpu.h"

/* Each of these texts is copied in one move, together with its length. */
typedef struct short_text {
    char text[7];
    uint8_t length;
} short_text;

typedef struct long_text {
    char text[31];
    uint8_t length;
} long_text;

typedef struct line_form {
    const char *opening, *tie_quote, *between, *no_rank, *closing;
} line_form;

static const line_form LINE_FORMS[] = {
    [FORMAT_TEXT] = {"", "", "\t", ",", "\n"},
    [FORMAT_CSV] = {"", "\"", ",\"", ",", "\"\n"},
    [FORMAT_JSON] = {"{\"winners\":[", "", "],\"ranks\":[", "null,", "]}\n"}};

enum { NUMBER_COUNT = 10000 };

struct showdown_lines {
    long_text heads[CT_SHOWDOWN_MAX_PLAYERS]; /* all before the ranks, by the only winner */
    long_text before_tie, after_tie;
    short_text closing;
    short_text no_rank, numbers[NUMBER_COUNT]; /* each with a comma after it */
};

#define PRINT_TEXT(piece, ...) \
    ((piece).length = (uint8_t)snprintf((piece).text, sizeof(piece).text, __VA_ARGS__))

showdown_lines *showdown_lines_make(output_format format) {
    showdown_lines *pieces = allocate_zeroed(sizeof *pieces);
    const line_form *form = &LINE_FORMS[format];
    for (int seat = 0; seat < CT_SHOWDOWN_MAX_PLAYERS; seat++)
        PRINT_TEXT(pieces->heads[seat], "%s%d%s", form->opening, seat + 1, form->between);
    PRINT_TEXT(pieces->before_tie, "%s%s", form->opening, form->tie_quote);
    PRINT_TEXT(pieces->after_tie, "%s%s", form->tie_quote, form->between);
    PRINT_TEXT(pieces->closing, "%s", form->closing);
    PRINT_TEXT(pieces->no_rank, "%s", form->no_rank);
    for (uint32_t number = 0; number < NUMBER_COUNT; number++) {
        short_text *piece = &pieces->numbers[number];
        char *end = put_short_integer(piece->text, number);
        *end++ = ',';
        piece->length = (uint8_t)(end - piece->text);
    }
    return pieces;
}

static inline char *put_short(char *restrict at, const short_text *piece) {
    memcpy(at, piece, sizeof *piece);
    return at + piece->length;
}

static inline char *put_long(char *restrict at, const long_text *piece) {
    memcpy(at, piece, sizeof *piece);
    return at + piece->length;
}

static char *put_tie(char *at, const showdown_lines *pieces, uint32_t winners) {
    at = put_long(at, &pieces->before_tie);
    for (; winners; winners &= winners - 1)
        at = put_short(at, &pieces->numbers[__builtin_ctz(winners) + 1]);
    return put_long(at - 1, &pieces->after_tie);
}

/* Returns NULL for a rank that is not among the numbers. */
CT_INLINE char *put_line(char *at, const showdown_lines *pieces, const uint8_t *hole_sizes,
                         size_t seats, const uint16_t *ranks, uint32_t winners) {
    at = CT_UNLIKELY(winners & (winners - 1))
             ? put_tie(at, pieces, winners)
             : put_long(at, &pieces->heads[__builtin_ctz(winners)]);
#pragma GCC unroll 2
    for (size_t seat = 0; seat < seats; seat++) {
        if (!CT_UNLIKELY(ranks[seat] >= NUMBER_COUNT))
            at = put_short(at, &pieces->numbers[ranks[seat]]);
        else if (hole_sizes[seat] == 0)
            at = put_short(at, &pieces->no_rank);
        else
            return NULL;
    }
    return put_short(at - 1, &pieces->closing);
}

CT_INLINE size_t write_lines(const showdown_lines *pieces, const uint8_t *hole_sizes, size_t seats,
                             const uint16_t *ranks, const uint32_t *winners, size_t count,
                             ct_buffer *out) {
    size_t longest_line = sizeof(long_text) + seats * strlen("23,7462,");
    char *start = ct_buffer_reserve(out, count * longest_line + sizeof(long_text)), *end = start;
    size_t done = 0;
    for (; done < count && winners[done]; done++, ranks += seats) {
        char *line_end = put_line(end, pieces, hole_sizes, seats, ranks, winners[done]);
        if (!line_end)
            break;
        end = line_end;
    }
    out->size += (size_t)(end - start);
    return done;
}

/* Two players get a loop of their own. */
size_t showdown_lines_write(const showdown_lines *pieces, const uint8_t *hole_sizes, size_t seats,
                            const uint16_t *ranks, const uint32_t *winners, size_t count,
                            ct_buffer *out) {
    return seats == 2 ? write_lines(pieces, hole_sizes, 2, ranks, winners, count, out)
                      : write_lines(pieces, hole_sizes, seats, ranks, winners, count, out);
}
