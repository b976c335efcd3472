/* The quick way through --columns gives what the general one does, on files that try its limits. */
#include "base/utf8.h"
#include "check.h"
#include "command.h"
#include "output/output.h"
#include "reference.h"

#define ONE_OF(choices) (choices)[check_random_below(sizeof(choices) / sizeof *(choices))]

static bool one_in(uint32_t count) {
    return check_random_below(count) == 0;
}

static const char *any_note(void) {
    static const char *const USUAL[] = {"17", "-12.5", "Ann", "\"Lee, B.\"", "Zoë", "", "=1+1"};
    static const char *const ODD[] = {
        "#1042",          "# note", " #",           "#",        "\"a \"\"b\"\"\"",
        "\"two\nlines\"", "\xFF",   "\"\xE2\x99\"", "5\" tall", " \"a,b\" ",
        "\"a\"b",         "\x01",   "\"a\rb\"",     "a,b"};
    return one_in(25) ? ONE_OF(ODD) : ONE_OF(USUAL);
}

static void write_card_cell(ct_buffer *line, const uint8_t *cards, size_t count) {
    static const char *const INSTEAD[] = {"", " ", "\"\"", "\" \"", "|", "[]", "0", "As As", "\t"};
    static const char *const AFTER[] = {" ", " |", "| 2c 2d", " # no", "x", "\xC2\xA0"};
    if (one_in(60)) {
        ct_buffer_text(line, ONE_OF(INSTEAD));
        return;
    }
    const char *quote = one_in(4) ? "\"" : "";
    ct_buffer_text(line, quote);
    buffer_cards(line, cards, count);
    ct_buffer_text(line, one_in(60) ? ONE_OF(AFTER) : "");
    ct_buffer_text(line, quote);
}

/* A note, a cell for each digit of `shape` with that many cards, and a note. */
static void write_row(ct_buffer *line, const char *shape, char delimiter) {
    uint8_t cards[52], *next = cards;
    reference_deal(CT_HOLDEM, cards, 52);
    ct_buffer_text(line, any_note());
    for (; *shape && !one_in(200); next += *shape++ - '0') {
        ct_buffer_char(line, delimiter);
        write_card_cell(line, next, (size_t)(*shape - '0'));
    }
    if (!one_in(50)) {
        ct_buffer_char(line, delimiter);
        ct_buffer_text(line, any_note());
    }
    ct_buffer_text(line, one_in(5) ? "\r\n" : "\n");
}

/* A byte-order mark before a line changes nothing, but keeps it from the quick way. */
static void write_twin_files(const char *shape, char delimiter, ct_buffer *plain,
                             ct_buffer *marked) {
    ct_buffer_text(plain, "id");
    for (size_t i = 0; i <= strlen(shape); i++)
        ct_buffer_printf(plain, "%c%c", delimiter, (char)('a' + i));
    ct_buffer_char(plain, '\n');
    ct_buffer_add(marked, plain->bytes, plain->size);
    for (size_t rows = check_full() ? 50000 : 1500; rows > 0; rows--) {
        size_t start = plain->size;
        write_row(plain, shape, delimiter);
        ct_buffer_text(marked, CT_UTF8_BYTE_ORDER_MARK);
        ct_buffer_add(marked, plain->bytes + start, plain->size - start);
    }
}

TEST(the_quick_way_through_columns_equals_the_general_one) {
    static const struct {
        int (*run)(int argc, char **argv);
        const char *arguments, *shape;
    } CASES[] = {{command_rank, "rank --columns a,b", "52"},
                 {command_rank, "rank --columns b,a --fields best_five", "32"},
                 {command_rank, "rank --columns a,b --game omaha", "54"},
                 {command_showdown, "showdown --columns a,b,c,d", "5222"},
                 {command_showdown, "showdown --columns a,b,c,d", "4220"},
                 {command_showdown, "showdown --columns |a|b", "56"},
                 {command_nuts, "nuts --columns a,b", "42"},
                 {command_nuts, "nuts --columns a|", "5"}};
    static const char *const OUTPUTS[] = {"", " --keep-columns", " --keep-columns --format csv",
                                          " --keep-columns --format json"};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        for (size_t output = 0; output < sizeof OUTPUTS / sizeof *OUTPUTS; output++) {
            ct_buffer plain = {0}, marked = {0}, arguments = {0};
            write_twin_files(CASES[i].shape, ",;\t"[(i + output) % 3], &plain, &marked);
            ct_buffer_printf(&arguments, "%s --keep-going%s", CASES[i].arguments, OUTPUTS[output]);
            command_result quick =
                command_run(CASES[i].run, ct_buffer_string(&arguments), plain.bytes, plain.size);
            command_result general =
                command_run(CASES[i].run, arguments.bytes, marked.bytes, marked.size);
            CHECK(general.out.size > general.errors.size / 4 && general.errors.size > 0);
            CHECK(command_results_agree(&quick, &general));
            command_result_free(&quick);
            command_result_free(&general);
            ct_buffer_free(&plain);
            ct_buffer_free(&marked);
            ct_buffer_free(&arguments);
        }
}
