#include "output/draws.h"

#include "base/json.h"

void buffer_draws(ct_buffer *out, output_format format, unsigned draws) {
    if (format == FORMAT_JSON) {
        ct_buffer_char(out, '[');
        for (; draws; draws &= draws - 1)
            ct_json_text(out, NULL, ct_draw_name(draws & -draws));
        ct_buffer_char(out, ']');
        return;
    }
    const char *quote = format == FORMAT_CSV && draws & (draws - 1) ? "\"" : "";
    ct_buffer_text(out, format == FORMAT_TEXT && !draws ? "-" : quote);
    for (; draws; draws &= draws - 1) {
        ct_buffer_text(out, ct_draw_name(draws & -draws));
        ct_buffer_text(out, draws & (draws - 1) ? "," : quote);
    }
}
