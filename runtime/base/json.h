/* Writes JSON. Each call writes the comma that its value needs, and its key unless that is NULL. */
#ifndef CT_JSON_H
#define CT_JSON_H

#include "base/buffer.h"

static inline void ct_json_key(ct_buffer *out, const char *key) {
    if (out->size > 0 &&
        !ct_is_among(out->size < out->capacity ? out->bytes[out->size - 1] : out->last, "{[\n"))
        ct_buffer_char(out, ',');
    if (key) {
        ct_buffer_char(out, '"');
        ct_buffer_text(out, key);
        ct_buffer_text(out, "\":");
    }
}

/* The caller writes the closing bracket. */
static inline void ct_json_open(ct_buffer *out, const char *key, char bracket) {
    ct_json_key(out, key);
    ct_buffer_char(out, bracket);
}

static inline void ct_json_text(ct_buffer *out, const char *key, const char *text) {
    ct_json_key(out, key);
    ct_buffer_json(out, text, strlen(text));
}

static inline void ct_json_real(ct_buffer *out, const char *key, double value) {
    ct_json_key(out, key);
    ct_buffer_real(out, value);
}

static inline void ct_json_integer(ct_buffer *out, const char *key, uint64_t value) {
    ct_json_key(out, key);
    ct_buffer_integer(out, value);
}

/* Tools that read numbers as doubles lose the digits past 2^53, so those are written as text. */
static inline void ct_json_wide(ct_buffer *out, const char *key, __int128 value) {
    const uint64_t half = UINT64_C(10000000000000000000); /* of the 38 digits */
    unsigned __int128 size = value < 0 ? -value : value;
    const char *quote = size >> 53 ? "\"" : "";
    ct_json_key(out, key);
    /* With a precision of 0, printf writes no digit for 0. */
    ct_buffer_printf(out, "%s%s%.0llu%.*llu%s", quote, value < 0 ? "-" : "",
                     (unsigned long long)(size / half), size < half ? 1 : 19,
                     (unsigned long long)(size % half), quote);
}

static inline void ct_json_flag(ct_buffer *out, const char *key, bool value) {
    ct_json_key(out, key);
    ct_buffer_text(out, value ? "true" : "false");
}

#endif
