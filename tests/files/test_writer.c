/* Numbers and users' text, as they are written out. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/json.h"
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

static void write_sample(ct_buffer *out) {
    ct_json_open(out, NULL, '{');
    ct_json_open(out, "a", '[');
    ct_json_integer(out, NULL, 7462);
    ct_json_real(out, NULL, 0.375);
    ct_buffer_printf(out, ",%300d,[", 1);
    ct_json_text(out, NULL, "x\n");
    ct_buffer_text(out, "]]}");
}

TEST(a_buffer_on_an_array_keeps_the_contract_of_snprintf) {
    char whole[400];
    size_t length = (size_t)sprintf(whole, "{\"a\":[7462,0.375,%300d,[\"x\\n\"]]}", 1);
    for (size_t capacity = 0; capacity < length + 3; capacity++) {
        char array[sizeof whole], expected[sizeof whole];
        memset(array, '~', sizeof array);
        memset(expected, '~', sizeof expected);
        CHECK_EQ(snprintf(expected, capacity, "%s", whole), length);
        ct_buffer out = ct_buffer_on(capacity ? array : NULL, capacity);
        write_sample(&out);
        ct_buffer_string(&out);
        CHECK_EQ(out.size, length);
        CHECK(memcmp(array, expected, sizeof array) == 0);
    }
}

TEST(integers_that_a_double_cannot_hold_are_json_strings) {
    const __int128 limit = (__int128)1 << 53, e19 = UINT64_C(10000000000000000000);
    const __int128 values[] = {0, -5, limit - 1, -limit, e19, -(e19 * (e19 - 1) + 7)};
    ct_buffer out = {0};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        ct_json_wide(&out, NULL, values[i]);
    CHECK_TEXT(ct_buffer_string(&out),
               "0,-5,9007199254740991,\"-9007199254740992\",\"10000000000000000000\","
               "\"-99999999999999999990000000000000000007\"");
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
