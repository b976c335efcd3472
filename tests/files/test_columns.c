/* The quick way through --columns gives what the general one does, on files that try its limits. */
#include <stdlib.h>

#include "base/csv.h"
#include "base/utf8.h"
#include "check.h"
#include "command.h"
#include "input/reader.h"
#include "output/output.h"
#include "reference.h"

#define ONE_OF(choices) (choices)[check_random_below(sizeof(choices) / sizeof *(choices))]

static bool one_in(uint32_t count) {
    return check_random_below(count) == 0;
}

static const char *any_note(void) {
    static const char *const USUAL[] = {"17", "-12.5", "Ann", "\"Lee, B.\"", "Zoë", "", "=1+1"};
    static const char *const ODD[] = {
        "#1042",
        "# note",
        " #",
        "#",
        "\"a \"\"b\"\"\"",
        "\"two\nlines\"",
        "\xFF",
        "\"\xE2\x99\"",
        "5\" tall",
        " \"a,b\" ",
        "\"a\"b",
        "\x01",
        "\"a\rb\"",
        "a,b",
        "\"a\"\",b\"",
        "[\"a\",\"b\"]",
        "[\"a\" \"b\"]",
        "\"#\"",
        "a|b",
        "\"a\"b\"c;d\te\"",
        "\"a note that runs, with commas; semicolons and\ttabs, past a whole chunk of text\""};
    return one_in(25) ? ONE_OF(ODD) : ONE_OF(USUAL);
}

static void write_card_cell(ct_buffer *line, const uint8_t *cards, size_t count) {
    static const char *const INSTEAD[] = {"",  " ",     "\"\"", "\" \"", "|",    "[]",
                                          "0", "As As", "\t",   "-",     "????", "NA"};
    static const char *const AFTER[] = {" ", " |",       "| 2c 2d", " # no",
                                        "x", "\xC2\xA0", "\"\"",    "-"};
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
                 {command_rank, "rank --columns a,b,c,d,e,g", "1111111"},
                 {command_rank, "rank --columns a|b|c", "320"},
                 {command_showdown, "showdown --columns a,b|c||d|", "3222"},
                 {command_rank, "rank --columns a,b --game omaha", "54"},
                 {command_showdown, "showdown --columns a,b,c,d", "5222"},
                 {command_showdown, "showdown --columns a,b,c,d", "4220"},
                 {command_showdown, "showdown --columns a,b,c", "520"},
                 {command_showdown, "showdown --columns a|b|", "52"},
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
            setenv("CARDTABLE_KERNEL", (i + output) % 2 ? "scalar" : "", 1);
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
    unsetenv("CARDTABLE_KERNEL");
}

/* The index of the plain lines, or their size, against reading them a line and a cell at a time. */
static void check_index(const text_scanner *scanner, ct_span text) {
    static cell_index index;
    const framing rules = {.delimiters = ","};
    scanner->index_plain_csv(text.text, text.length, ',', &index);
    size_t at = 0, cells = 0;
    for (size_t i = 0; i < index.line_count; i++) {
        framed_line line;
        CHECK(frame_line(&rules, ct_span_from(text, at), &line) && line.line_count == 1);
        ct_csv_cursor cursor = {.rest = line.text, .delimiter = ','};
        for (ct_span cell; ct_csv_next(&cursor, &cell);)
            CHECK_EQ(index.cell_starts[cells++], cell.text - text.text);
        CHECK(!cursor.fault);
        CHECK_EQ(index.first_cells[i + 1], cells);
        CHECK_EQ(index.cell_starts[cells], at += line.size);
    }
    CHECK_EQ(scanner->measure_plain_csv(text.text, text.length, ','), at);
    CHECK(!index.is_ascii || ct_utf8_text_length(text.text, at) == at);
}

TEST(indexed_cells_are_those_that_the_general_way_finds) {
    static const char *const USUAL[] = {"a,",       "\"b,c\",", ",",     "de\n",
                                        "\"\"\r\n", "f\"g\",",  "hijkl,"};
    static const char *const ODD[] = {"\"", "\"", "\"\"", " ", "\r", "\n", "#", "\xFF", "m"};
    const text_scanner *scanners[] = {scanner_choose("scalar"), scanner_choose(NULL)};
    for (size_t trial = check_full() ? 200000 : 4000; trial > 0; trial--) {
        ct_buffer text = {0};
        for (size_t parts = 1 + check_random_below(80); parts > 0; parts--)
            ct_buffer_text(&text, one_in(12) ? ONE_OF(ODD) : ONE_OF(USUAL));
        check_index(scanners[trial % 2], ct_buffer_span(&text));
        ct_buffer_free(&text);
    }
    static const char PLAIN[CSV_CHUNK] = "1,\"a,b\",\"c\"\"d\"\r\n[\"e\" \"f\"],\n";
    for (size_t i = 0; i < 2; i++)
        CHECK_EQ(scanners[i]->measure_plain_csv(PLAIN, sizeof PLAIN, ','), strlen(PLAIN));
}
