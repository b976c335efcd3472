/* Nested JSON. Each call writes the comma that its value needs, and its key unless that is NULL. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "output/buffer.h"

static inline void ct_json_key(ct_buffer *out, const char *key) {
    if (out->size > 0 && !strchr("{[\n", out->bytes[out->size - 1]))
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

static inline void ct_json_flag(ct_buffer *out, const char *key, bool value) {
    ct_json_key(out, key);
    ct_buffer_text(out, value ? "true" : "false");
}

#endif
