#include "poker/range/monker.h"

#include <float.h>

#include "base/span.h"

/* Takes the next line that is not blank, trimmed. */
static bool next_line(ct_scanner *text, ct_scanner *line) {
    ct_skip_blanks(text);
    *line = *text;
    while (text->at < text->end && !ct_is_among((char)*text->at, "\r\n"))
        text->at++;
    ct_span trimmed =
        ct_span_trim((ct_span){(const char *)line->at, (size_t)(text->at - line->at)});
    line->piece = line->at = (ct_position)trimmed.text;
    line->end = line->at + trimmed.length;
    return trimmed.length > 0;
}

/* The EV is not used, and some files have none. */
static bool scan_weight(ct_scanner line, double *weight) {
    ct_number number;
    if (!ct_scan_number(&line, ".,", &number) || !(line.at == line.end || ct_scan_sign(&line, ';')))
        return false;
    *weight = ct_number_value(&number, 0);
    return *weight <= 1 && (*weight >= DBL_MIN || !number.digits[0]);
}

bool ct_monker_first_line(ct_scanner text, ct_scanner *line) {
    enum { LONGEST_CLASS = 16 };
    ct_scanner second;
    double weight;
    return next_line(&text, line) && line->end - line->at <= LONGEST_CLASS &&
           line->end[-1] != ':' && line->end[-1] != '@' && next_line(&text, &second) &&
           scan_weight(second, &weight);
}

ct_status ct_monker_read(ct_scanner *text,
                         ct_status (*add)(void *context, ct_scanner *line, double weight),
                         void *context) {
    ct_status status = CT_OK;
    for (ct_scanner line, figures; status == CT_OK && next_line(text, &line);) {
        double weight;
        if (!next_line(text, &figures) || !scan_weight(figures, &weight))
            return ct_scan_fail(&line, CT_ERR_SYNTAX,
                                "the next line is not weight;EV, with a weight from 0 to 1");
        status = add(context, &line, weight);
    }
    return status;
}
