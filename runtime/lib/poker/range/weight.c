#include "poker/range/weight.h"

#include <float.h>

ct_status ct_to_weight(const ct_scanner *text, const ct_number *number, int shift, double *weight) {
    *weight = ct_number_value(number, shift);
    if (*weight > 1)
        return ct_refuse(text, shift == CT_FROM_PERCENT
                                   ? "this weight is a percentage, from 0 to 100"
                                   : "a weight after a colon runs from 0 to 1");
    if (*weight < DBL_MIN && number->digits[0])
        return ct_refuse(text, "the weight is too small to hold");
    return CT_OK;
}

/* "AQs:0,75" is AQs at three quarters to half of the world, and no AQs and all of 75 by the rules.
 * "QQ@12,5%" is as doubtful. */
static bool scan_decimal_comma(ct_scanner *text, const ct_number *whole) {
    ct_scanner ahead = *text;
    ct_number fraction;
    if (!whole->is_bare_integer || !ct_scan_char(&ahead, ',') ||
        !ct_scan_number(&ahead, "", &fraction))
        return false;
    if ((!ct_scan_sign(&ahead, '%') && whole->digits[0]) || !ct_at_piece_end(&ahead))
        return false;
    *text = ahead;
    return true;
}

ct_status ct_read_weight(ct_scanner *text, double *weight) {
    bool is_percent = ct_scan_sign(text, '@');
    if (!is_percent && !ct_scan_sign(text, ':'))
        return CT_OK;
    ct_scanner after_sign = *text;
    ct_number number;
    ct_skip_blanks(text);
    if (!ct_scan_number(text, ".", &number))
        return ct_refuse(&after_sign, "a weight is a number, as in AQs:0.75 or AQs@75");
    if (scan_decimal_comma(text, &number))
        return ct_refuse(text, "ambiguous: write a decimal point, or a space after the comma");
    is_percent |= ct_scan_sign(text, '%');
    return ct_to_weight(text, &number, is_percent ? CT_FROM_PERCENT : CT_AS_WRITTEN, weight);
}
