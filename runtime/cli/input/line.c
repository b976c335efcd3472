#include "input/line.h"

#include "base/utf8.h"

bool line_is_empty(ct_span line) {
    return ct_span_strip_start(line, CT_SPACES | CT_DELIMITERS | CT_QUOTES | CT_BARS).length == 0;
}

bool starts_with_formula_error(ct_span text) {
    static const char *const ERRORS[] = {"#N/A",   "#REF!", "#VALUE!", "#NAME?", "#DIV/0!",
                                         "#NULL!", "#NUM!", "#SPILL!", "#CALC!", "#ERROR!"};
    for (size_t i = 0; i < sizeof ERRORS / sizeof *ERRORS; i++)
        if (ct_span_starts_with(text, ERRORS[i]))
            return true;
    return false;
}

bool line_is_comment(ct_span line) {
    line = ct_span_strip_start(line, CT_SPACES | CT_QUOTES);
    return line.length > 0 && line.text[0] == '#' && !starts_with_formula_error(line);
}

bool line_starts_with_id(ct_span line) {
    line = ct_span_strip_start(line, CT_SPACES | CT_QUOTES);
    return line.length > 1 && line.text[0] == '#' && ct_is_digit(line.text[1]);
}

ct_span line_content(ct_span line) {
    const char *comment = memchr(line.text, '#', line.length);
    if (comment && !starts_with_formula_error(ct_span_from(line, (size_t)(comment - line.text))))
        line.length = (size_t)(comment - line.text);
    if (line_is_empty(line))
        return (ct_span){line.text, 0};
    ct_span bare = ct_span_strip(line, CT_SPACES | CT_DELIMITERS | CT_QUOTES);
    if (bare.length == line.length)
        return bare;
    bool several_quoted =
        memchr(bare.text, '"', bare.length) || memchr(bare.text, '\'', bare.length);
    return several_quoted ? ct_span_strip(line, CT_SPACES | CT_DELIMITERS) : bare;
}

char line_declared_delimiter(ct_span line) {
    line = ct_span_strip_start(line, CT_SPACES | CT_QUOTES);
    bool declared = ct_take(&line, "sep=") && line.length > 0 &&
                    ct_is_among(line.text[0], ",;|:\t") && line_is_empty(ct_span_from(line, 1));
    return declared ? line.text[0] : '\0';
}

static bool has_utf16_mark(ct_span line) {
    return ct_span_starts_with(line, "\xFF\xFE") || ct_span_starts_with(line, "\xFE\xFF");
}

bool line_is_binary(ct_span line) {
    return has_utf16_mark(line) || memchr(line.text, '\0', line.length);
}

bool line_check_format(ct_span start, ct_error *error) {
    static const char EXPORT[] = "export it as CSV", UNPACK[] = "unpack it, or use gzip";
    static const struct {
        const char *magic, *name, *remedy;
    } FORMATS[] = {{"PAR1", "a Parquet file", "export it as CSV, or read it in Python"},
                   {"ARROW1", "an Arrow (Feather) file", "export it as CSV, or read it in Python"},
                   {"\x93NUMPY", "a NumPy .npy file", "read it in Python"},
                   {"PK\3\4", "an Excel workbook (xlsx) or another zip archive",
                    "save it as CSV, or unpack it"},
                   {"\xD0\xCF\x11\xE0", "an Excel workbook (xls)", "save it as CSV"},
                   {"SQLite format 3", "an SQLite database", EXPORT},
                   {"\x28\xB5\x2F\xFD", "a zstd file", UNPACK},
                   {"\3757zXZ", "an xz file", UNPACK},
                   {"BZh91AY&SY", "a bzip2 file", UNPACK}};
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        size_t size = strlen(FORMATS[i].magic);
        /* A header may start with a name such as PAR1. */
        if (ct_span_starts_with(start, FORMATS[i].magic) &&
            !(start.length > size && ct_is_among(start.text[size], ",; ")))
            return fail(error, "this is %s, not UTF-8 text: %s", FORMATS[i].name,
                        FORMATS[i].remedy);
    }
    return true;
}

bool line_check_encoding(ct_span line, ct_error *error) {
    size_t sound = ct_utf8_text_length(line.text, line.length);
    if (sound == line.length)
        return true;
    if (line_is_binary(line))
        return fail(error, "the text is not UTF-8 (it looks like %s): save it as UTF-8 text",
                    has_utf16_mark(line) ? "UTF-16" : "UTF-16 or binary data");
    return fail(error, "the text is not UTF-8 (byte %zu of the line is 0x%02X): save it as UTF-8",
                sound + 1, (uint8_t)line.text[sound]);
}
