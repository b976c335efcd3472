/* --print-strategy and --print-indices. Off a terminal, both write what the options read. */
#include <stdio.h>

#include "terminal.h"
#include "views.h"

ct_buffer setting_text(const ct_blackjack *game, ct_blackjack_setting setting) {
    ct_buffer text = {0};
    size_t length = ct_blackjack_get(game, setting, NULL, 0);
    text.size = ct_blackjack_get(game, setting, ct_buffer_reserve(&text, length + 1), length + 1);
    return text;
}

static const char *style_of(char play) {
    switch (play) {
    case 'S':
        return STYLE_YELLOW;
    case 'D':
        return STYLE_GREEN;
    case 'P':
        return STYLE_CYAN;
    case 'R':
        return STYLE_MAGENTA;
    default:
        return play == 'H' ? STYLE_RED : STYLE_DIM;
    }
}

static void print_coloured_chart(const char *csv) {
    char section = 0;
    for (size_t row = 0; *csv; row++) {
        if (row > 1 && *csv != section)
            putchar('\n');
        section = *csv;
        for (size_t column = 0; column == 0 || csv[-1] != '\n'; column++) {
            int length = (int)strcspn(csv, ",\n");
            printf("%s%-*.*s" STYLE_RESET, row && column ? style_of(*csv) : STYLE_BOLD,
                   column ? 4 : 6, length, csv);
            csv += length + 1;
        }
        putchar('\n');
    }
    puts("\nH hit   S stand   P split   N play the total   D double   R surrender\n"
         "The small letter is the play where that is not allowed.");
}

static void draw_chart(const ct_blackjack *game) {
    ct_buffer out = {0};
    size_t room = ct_blackjack_chart_svg(game, NULL, 0) + 1;
    out.size = ct_blackjack_chart_svg(game, ct_buffer_reserve(&out, room), room);
    output_write(&out);
    ct_buffer_free(&out);
}

void print_setting(const ct_blackjack *game, ct_blackjack_setting setting, const char *key,
                   output_format format) {
    ct_buffer text = setting_text(game, setting), json = {0};
    if (format == FORMAT_JSON) {
        ct_buffer_json(&json, text.bytes, text.size);
        printf("{\"%s\":%s}\n", key, ct_buffer_string(&json));
    } else if (format == FORMAT_SVG) {
        draw_chart(game);
    } else if (format == FORMAT_TEXT && setting == CT_BLACKJACK_STRATEGY && terminal_has_colour()) {
        print_coloured_chart(text.bytes);
    } else {
        output_write(&text);
    }
    ct_buffer_free(&json);
    ct_buffer_free(&text);
}
