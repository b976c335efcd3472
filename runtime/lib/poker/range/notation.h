/* Reading range text: scan.c knows its punctuation and numbers, notation.c what they mean. */
#ifndef CT_NOTATION_H
#define CT_NOTATION_H

#include "card_text.h"
#include "range.h"

/* Sets of suit pairs, with bit 4 * (suit of the high card) + (suit of the low card). */
enum { CT_ANY_SUITS = 0xFFFF, CT_SUITED = 0x8421, CT_OFFSUIT = CT_ANY_SUITS ^ CT_SUITED };

/* Two ranks and the suits that they may have: AA, AKs, AK, or the single combo AhKh. */
typedef struct ct_class {
    unsigned high, low, suits;
} ct_class;

enum { CT_CLASS_COUNT = CT_RANKS * CT_RANKS };

/* Place 0 is AA. */
ct_class ct_class_by_strength(unsigned place);

/* A weight is valid only where its combo is held, so a short range needs little clearing. */
typedef struct ct_combo_set {
    uint64_t held[CT_CARDS]; /* by high card, a bit for each low card */
    double weights[CT_TWO_CARD_COMBOS];
} ct_combo_set;

typedef struct ct_scanner {
    ct_position at, end;
    ct_position piece; /* where the text that an error quotes begins */
    ct_error *error;
} ct_scanner;

/* Reads the rest of the text as a range of a game with two hole cards. */
ct_status ct_notation_read(ct_scanner *text, ct_game game, ct_combo_set *set);

/* Each of these moves past the thing and gives true, or stays and gives false. */
bool ct_scan_char(ct_scanner *text, char wanted);
bool ct_scan_word(ct_scanner *text, const char *lower_case);
bool ct_scan_rank(ct_scanner *text, unsigned *rank);
bool ct_scan_suit(ct_scanner *text, unsigned *suit);
/* These also take spaces before the thing, but no line break. */
bool ct_scan_sign(ct_scanner *text, char wanted);
bool ct_scan_dash(ct_scanner *text);

enum { CT_NUMBER_DIGITS = 40 };

/* digits * 10^exponent */
typedef struct ct_number {
    char digits[CT_NUMBER_DIGITS + 1]; /* no leading zeros, so none at all for 0 */
    long exponent;
    bool is_bare_integer; /* written with neither a point nor an exponent */
} ct_number;

/* A number with no sign, whose decimal point is any character of `points`. */
bool ct_scan_number(ct_scanner *text, const char *points, ct_number *number);

/* The double nearest to number * 10^shift. */
double ct_number_value(const ct_number *number, int shift);

void ct_skip_spaces(ct_scanner *text);
/* Spaces and line breaks. */
void ct_skip_blanks(ct_scanner *text);
/* All that may come between pieces: blanks, commas, semicolons, braces and quotes. */
void ct_skip_separators(ct_scanner *text);

bool ct_at_piece_end(const ct_scanner *text);

/* Words the error as the piece being read, in quotes, and the reason. Gives `status`. */
ct_status ct_scan_fail(const ct_scanner *text, ct_status status, const char *reason);

#endif
