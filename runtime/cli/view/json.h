/* Nested JSON. Each call writes the comma that its value needs, and its key unless that is NULL. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "io/buffer.h"

static inline void json_key(buffer *out, const char *key) {
    if (out->size > 0 && !strchr("{[\n", out->bytes[out->size - 1]))
        buffer_char(out, ',');
    if (key) {
        buffer_char(out, '"');
        buffer_text(out, key);
        buffer_text(out, "\":");
    }
}

/* The caller writes the closing bracket. */
static inline void json_open(buffer *out, const char *key, char bracket) {
    json_key(out, key);
    buffer_char(out, bracket);
}

static inline void json_text(buffer *out, const char *key, const char *text) {
    json_key(out, key);
    buffer_json(out, text, strlen(text));
}

static inline void json_real(buffer *out, const char *key, double value) {
    json_key(out, key);
    buffer_real(out, value);
}

static inline void json_integer(buffer *out, const char *key, uint64_t value) {
    json_key(out, key);
    buffer_integer(out, value);
}

static inline void json_flag(buffer *out, const char *key, bool value) {
    json_key(out, key);
    buffer_text(out, value ? "true" : "false");
}

#endif
