/* Numbers and users' text, as they are written out. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "check.h"
#include "options.h"

TEST(integers_are_written_as_printf_writes_them) {
    ct_buffer out = {0};
    for (uint64_t i = 0; i < 11000; i++, out.size = 0) {
        uint64_t value = i <= 10000 ? i : check_random() >> i % 64;
        char expected[24];
        snprintf(expected, sizeof expected, "%llu", (unsigned long long)value);
        ct_buffer_integer(&out, value);
        CHECK_TEXT(ct_buffer_string(&out), expected);
    }
    ct_buffer_free(&out);
}

TEST(reals_read_back_exactly) {
    ct_buffer out = {0};
    for (int i = 0; i < 50000; i++, out.size = 0) {
        double power = ldexp(1, 2 - i % 12);
        double value = i < 12   ? power
                       : i < 24 ? nextafter(power, 0)
                                : power * (double)check_random() * 0x1p-64;
        ct_buffer_real(&out, value);
        CHECK(strtod(ct_buffer_string(&out), NULL) == value);
    }
    const double values[] = {0.1, 0.875, 0, 12, -0.25, NAN};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        ct_buffer_real(&out, values[i]);
        ct_buffer_char(&out, ' ');
    }
    CHECK_TEXT(ct_buffer_string(&out), "0.1 0.875 0 12 -0.25 null ");
    ct_buffer_free(&out);
}

static void check_escapes(void (*write)(ct_buffer *, const char *, size_t),
                          const char *const (*cases)[2]) {
    ct_buffer out = {0};
    for (; (*cases)[0]; cases++, out.size = 0) {
        write(&out, (*cases)[0], strlen((*cases)[0]));
        CHECK_TEXT(ct_buffer_string(&out), (*cases)[1]);
    }
    ct_buffer_free(&out);
}

TEST(csv_cells_are_never_formulas_but_numbers_stay_numbers) {
    check_escapes(ct_buffer_csv, (const char *const[][2]){{"=A1", "'=A1"},
                                                          {" =A1", "' =A1"},
                                                          {"@x", "'@x"},
                                                          {"+cmd", "'+cmd"},
                                                          {"-1+1", "'-1+1"},
                                                          {"-e5", "'-e5"},
                                                          {"\tx", "\"'\tx\""},
                                                          {"x;=1", "\"x;=1\""},
                                                          {"-12.5", "-12.5"},
                                                          {"+1e-3", "+1e-3"},
                                                          {"-4%", "-4%"},
                                                          {"-1,5", "\"-1,5\""},
                                                          {"-", "-"},
                                                          {"a\"b", "\"a\"\"b\""},
                                                          {0}});
    check_escapes(ct_buffer_tsv,
                  (const char *const[][2]){{"a\t=1\n", "a =1 "}, {"\"=1\"", "'\"=1\""}, {0}});
}

TEST(json_strings_and_messages_hold_no_raw_controls) {
    check_escapes(ct_buffer_json,
                  (const char *const[][2]){{"a\\\"♠", "\"a\\\\\\\"♠\""},
                                           {"\x01\r\x7F", "\"\\u0001\\u000d\\u007f\""},
                                           {"\xED\xA0", "\"\\ufffd\\ufffd\""},
                                           {0}});
    check_escapes(ct_buffer_printable,
                  (const char *const[][2]){{"é\x1B\xC2\x9B\xFF", "é\\x1B\\xC2\\x9B\\xFF"}, {0}});
}

TEST(counts_are_exact_and_never_guessed) {
    static const struct {
        const char *text;
        uint64_t value;
    } GOOD[] = {{"0", 0},         {"1e9", 1000000000},
                {"2.5E+3", 2500}, {"1,000,000", 1000000},
                {"1_000", 1000},  {"18446744073709551615", UINT64_MAX}};
    static const char *const BAD[] = {"",   "-1",     "1.000", "1,5",
                                      "1e", "1.25e1", "1e20",  "18446744073709551616"};
    uint64_t value;
    for (size_t i = 0; i < sizeof GOOD / sizeof *GOOD; i++)
        CHECK(parse_count(GOOD[i].text, &value) && value == GOOD[i].value);
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        CHECK(!parse_count(BAD[i], &value));
}
