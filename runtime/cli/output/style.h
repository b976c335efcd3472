/* The look that the reports for people share. Colour is added only where the terminal shows it. */
#ifndef CLI_STYLE_H
#define CLI_STYLE_H

#include "output/output.h"
#include "terminal.h"

enum { REPORT_WIDTH = 78 };

void show_styled(ct_buffer *out, const char *style, const char *text);

/* Writes a label that fills the left margin, which is LABEL_WIDTH wide. */
enum { LABEL_WIDTH = 12 };
void show_label(ct_buffer *out, const char *label);

/* Writes "As Ks", in a four-colour deck. */
void show_cards(ct_buffer *out, const uint8_t *cards, size_t count);

/* Wraps words between `indent`, where the line already stands, and `width`. It ends the
 * line. */
void show_wrapped(ct_buffer *out, const char *text, int indent, int width);

/* Writes two spaces and a bar for a share of 0 to 1, or nothing where there is no colour. */
void show_bar(ct_buffer *out, const char *style, double share);

typedef struct number_text {
    char text[64];
} number_text;

/* These give "1,712,304". A double too large to be exact gets an exponent instead. */
number_text grouped(uint64_t value);
number_text with_commas(double whole_number);

/* Gives "46.21%". What is only nearly 0 or 1 reads "<0.01%" or ">99.99%". */
number_text as_percent(double share);

#endif
