/* The shared reader, through the commands: the quick path, threads, blocks and gzip. */
#include <stdlib.h>

#include "check.h"
#include "command.h"
#include "input/reader.h"
#include "reference.h"

#define ONE_OF(choices) (choices)[check_random_below(sizeof(choices) / sizeof *(choices))]

static const char *const KERNELS[] = {"scalar", ""};

static void use_kernel(const char *kernel) {
    if (*kernel)
        setenv("CARDTABLE_KERNEL", kernel, 1);
    else
        unsetenv("CARDTABLE_KERNEL");
}

static void write_cards(ct_buffer *text, const uint8_t *cards, size_t count) {
    static const char *const GAPS[] = {" ",   " ",     "",     ",",   ";", "\t",
                                       "   ", "\",\"", "', '", "] [", "-", "/"};
    static const char *const SYMBOLS[][4] = {{"♣", "♦", "♥", "♠"}, {"♧", "♢", "♡", "♤"}};
    static const char *const SELECTORS[] = {"", "", "\uFE0E", "\uFE0F"};
    const char *gap = ONE_OF(GAPS);
    bool has_symbols = check_random_below(10) == 0;
    for (size_t i = 0; i < count; i++) {
        const char *name = ct_card_name(cards[i]);
        if (name[0] == 'T' && check_random_below(2))
            ct_buffer_text(text, "10");
        else
            ct_buffer_char(text, (char)(name[0] | (check_random_below(8) ? 0 : 0x20)));
        if (has_symbols)
            ct_buffer_printf(text, "%s%s", ONE_OF(SYMBOLS)[cards[i] % 4], ONE_OF(SELECTORS));
        else
            ct_buffer_char(text, (char)(name[1] ^ (check_random_below(8) ? 0 : 0x20)));
        ct_buffer_text(text, i + 1 < count ? gap : "");
    }
}

/* Hands of every size in many spellings, and their ranks by the reference. */
static void write_hands(ct_game game, size_t count, ct_buffer *text, ct_buffer *ranks) {
    static const char *const ENDS[] = {"\n", "\n", "\n", "\r\n", "\r\n", "\n\n", " # no\n", "\r"};
    for (size_t i = 0; i < count; i++) {
        uint8_t cards[11];
        const ct_game_shape *shape = ct_game_shape_of(game);
        size_t board = shape->max_hand ? 0 : 3 + check_random_below(3);
        size_t hole =
            board ? 4 + check_random_below(3)
                  : shape->min_hand + check_random_below(shape->max_hand - shape->min_hand + 1);
        reference_deal(game, cards, board + hole);
        write_cards(text, cards, board);
        ct_buffer_text(text, board ? "|" : "");
        write_cards(text, cards + board, hole);
        ct_buffer_text(text, check_random_below(20) ? "\n" : ONE_OF(ENDS));
        ct_buffer_printf(ranks, "%u\n",
                         reference_rank_deal(game, cards, board, cards + board, hole));
    }
}

TEST(ranks_equal_the_reference_in_every_game_on_any_kernel_and_thread_count) {
    for (ct_game game = CT_HOLDEM; ct_game_name(game); game++) {
        ct_buffer text = {0}, ranks = {0}, arguments = {0};
        write_hands(game, check_full() ? 200000 : game == CT_HOLDEM ? 20000 : 2000, &text, &ranks);
        for (unsigned threads = 1; threads < 60; threads *= 7, arguments.size = 0) {
            use_kernel(KERNELS[threads != 7]);
            ct_buffer_printf(&arguments, "rank --fields rank --game %s --threads %u",
                             ct_game_name(game), threads);
            command_result result =
                command_run(command_rank, ct_buffer_string(&arguments), text.bytes, text.size);
            CHECK_TEXT(result.errors.bytes, "");
            CHECK(strcmp(result.out.bytes, ct_buffer_string(&ranks)) == 0);
            command_result_free(&result);
        }
        ct_buffer_free(&text);
        ct_buffer_free(&ranks);
        ct_buffer_free(&arguments);
    }
}

/* Mostly sound lines of a few shapes, one in ten with a byte changed, lost or added. */
static void write_damaged_deals(ct_buffer *text, size_t count, const char *const shapes[4]) {
    static const char STRAYS[] = "As10T|\r\n ,#x[\"\x80\x01{\xE2\x99\xA8\x8E\x8D\xEF";
    for (size_t i = 0; i < count; i++) {
        uint8_t cards[52], *next = cards;
        reference_deal(CT_HOLDEM, cards, 52);
        size_t start = text->size;
        for (const char *group = shapes[i < 2 ? 0 : check_random_below(4)]; *group; group++) {
            write_cards(text, next, (size_t)(*group - '0'));
            next += *group - '0';
            ct_buffer_text(text, group[1] ? " | " : check_random_below(4) ? "\n" : "\r\n");
        }
        if (i < 2 || check_random_below(10) > 0)
            continue;
        char *at = text->bytes + start + check_random_below((uint32_t)(text->size - start));
        if (check_random_below(3) == 0)
            memmove(at, at + 1, (size_t)(text->bytes + --text->size - at));
        else
            *at = STRAYS[check_random_below(sizeof STRAYS)];
    }
    ct_buffer_char(text, '\n');
}

static void check_paths_agree(int (*run)(int argc, char **argv), const char *arguments,
                              const ct_buffer *text) {
    ct_buffer irregular = with_irregular_lines(text->bytes, text->size);
    command_result general = command_run(run, arguments, irregular.bytes, irregular.size);
    CHECK_EQ(general.status, STATUS_FAILED);
    for (size_t kernel = 0; kernel < 2; kernel++) {
        use_kernel(KERNELS[kernel]);
        command_result quick = command_run(run, arguments, text->bytes, text->size);
        CHECK(command_results_agree(&quick, &general));
        command_result_free(&quick);
    }
    command_result_free(&general);
    ct_buffer_free(&irregular);
}

TEST(the_quick_path_equals_the_general_one_on_damaged_lines) {
    static const struct {
        int (*run)(int argc, char **argv);
        const char *arguments, *shapes[4];
    } CASES[] = {
        {command_rank, "rank --keep-going --format json", {"7", "6", "5", "52"}},
        {command_rank, "rank --keep-going --fields best_five,description", {"7", "7", "7", "4"}},
        {command_rank, "rank --keep-going --game omaha", {"54", "36", "45", "56"}},
        {command_showdown, "showdown --keep-going", {"522", "3222", "055", "057"}},
        {command_showdown,
         "showdown --keep-going --format csv",
         {"522", "5222222222", "522222222222222222222222", "422"}},
        {command_nuts, "nuts --keep-going", {"7", "30", "49", "52"}}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        ct_buffer text = {0};
        write_damaged_deals(&text, check_full() ? 100000 : 3000, CASES[i].shapes);
        check_paths_agree(CASES[i].run, CASES[i].arguments, &text);
        ct_buffer_free(&text);
    }
}

static ct_buffer repeat(const char *line, size_t count) {
    ct_buffer text = {0};
    for (size_t i = 0; i < count; i++)
        ct_buffer_text(&text, line);
    return text;
}

/* Lines of one layout, with every byte in every place, at each position in a group of four. */
TEST(the_quick_path_equals_the_general_one_among_lines_that_are_alike) {
    static const char *const LINES[] = {"As Kd 9h 7c Ts 2c 3d\n", "As-Kd/9h-7c-Ts\n",
                                        "[AsKd,9h|7c 2d]\r\n"};
    for (size_t i = 0; i < 2; i++) {
        ct_buffer text = {0};
        for (unsigned byte = 0; byte < 256; byte += byte < 128 || check_full() ? 1 : 17)
            for (size_t place = 0; place < strlen(LINES[i]); place++) {
                ct_buffer_text(&text, "AsKsQsJsTs #\n"); /* the quick path starts again after it */
                size_t start = text.size + (1 + check_random_below(7)) * strlen(LINES[i]);
                for (size_t line = 0; line < 13; line++)
                    ct_buffer_text(&text, LINES[i]);
                text.bytes[start + place] = (char)byte;
            }
        check_paths_agree(command_rank, "rank --keep-going --threads 1", &text);
        ct_buffer_free(&text);
    }
}

TEST(an_error_far_down_has_its_line_number_and_every_row_before_it) {
    static const char *const LINES[] = {"As Ks Qs Js Ts\n", "As Ks Qs Js Ts\r\n",
                                        "As Ks Qs Js Ts\r"};
    for (size_t i = 0; i < 6; i++) {
        ct_buffer text = repeat(LINES[i % 3], 50000), packed = {0};
        ct_buffer_text(&text, "As Ks Qs Js Js\n");
        for (size_t more = 0; more < 20000; more++)
            ct_buffer_text(&text, LINES[0]);
        add_gzip_member(&packed, text.bytes, text.size);
        const ct_buffer *input = i < 3 ? &text : &packed;
        command_result result =
            command_run(command_rank, "rank --threads 5", input->bytes, input->size);
        CHECK_EQ(result.status, STATUS_FAILED);
        CHECK_CONTAINS(result.errors.bytes, "<stdin>:50001: 'Js' is a repeated card");
        CHECK_EQ(result.out.size, 50000 * strlen("1\troyal flush\n"));
        command_result_free(&result);
        ct_buffer_free(&text);
        ct_buffer_free(&packed);
    }
}

TEST(line_breaks_in_quotes_survive_the_edges_of_blocks) {
    ct_buffer text = repeat("note,hand\n", 1), ranks = {0};
    for (size_t i = 0; i < 20000; i++) {
        ct_buffer_printf(&text, "\"%*s\r\n2c,\"\"\nAs\",AsKsQsJs%s\n", (int)(i % 29), "",
                         i % 2 ? "Ts" : "9s");
        ct_buffer_text(&ranks, i % 2 ? "1\n" : "323\n");
    }
    ct_buffer_text(&text, "last,As\n");
    command_result result = command_run(
        command_rank, "rank --columns hand --fields rank --threads 9", text.bytes, text.size);
    CHECK(strcmp(result.out.bytes, ct_buffer_string(&ranks)) == 0);
    CHECK_CONTAINS(result.errors.bytes, ":60002: ");
    command_result_free(&result);
    ct_buffer_free(&text);
    ct_buffer_free(&ranks);
}

/* Lines of 16 bytes make many cuts fall both between lines and on 16 KB of output. */
TEST(gzip_cut_at_any_byte_fails_and_answers_only_whole_lines) {
    ct_buffer text = repeat("As Ks Qs Js 10s\n", 4096), packed = {0};
    add_gzip_member(&packed, text.bytes, text.size);
    size_t first_member = packed.size;
    add_gzip_member(&packed, text.bytes, 160);
    for (size_t cut = 1; cut <= packed.size; cut++) {
        command_result result =
            command_run(command_rank, "rank --fields rank,input --threads 1", packed.bytes, cut);
        bool whole = cut == first_member || cut == packed.size;
        CHECK_EQ(result.status, whole ? STATUS_OK : STATUS_FAILED);
        CHECK_CONTAINS(result.errors.bytes, whole ? "" : "truncated");
        CHECK_EQ(result.out.size % 18, 0);
        CHECK(!whole || result.out.size / 18 == (cut == first_member ? 4096 : 4106));
        command_result_free(&result);
    }
    ct_buffer_free(&text);
    ct_buffer_free(&packed);
}

TEST(the_limit_on_a_line_is_exact) {
    for (size_t extra = 0; extra < 2; extra++) {
        ct_buffer text = repeat("As Ks Qs Js Ts\n", 9000);
        ct_buffer_printf(&text, "%*s\n2c 3c 4c 5c 7d\n", (int)(MAX_LINE_BYTES + extra),
                         "As Ks Qs Js Ts");
        command_result result =
            command_run(command_rank, "rank --keep-going --fields rank", text.bytes, text.size);
        CHECK_EQ(result.status, extra);
        CHECK_CONTAINS(result.errors.bytes, extra ? ":9001: the line is too long" : "");
        CHECK_EQ(result.out.size, 2 * 9000 + (extra ? 0 : strlen("1\n7462\n")));
        command_result_free(&result);
        ct_buffer_free(&text);
    }
}

TEST(binary_hands_give_little_endian_ranks) {
    enum { HANDS = 40000, BAD_HAND = 33333 };
    ct_buffer cards = {0}, ranks = {0};
    for (size_t i = 0; i < HANDS; i++) {
        uint8_t hand[5];
        reference_deal(CT_HOLDEM, hand, 5);
        unsigned rank = i == BAD_HAND ? CT_RANK_INVALID : reference_rank(CT_HOLDEM, hand, 5);
        hand[2] = i == BAD_HAND ? 52 : hand[2];
        ct_buffer_add(&cards, hand, 5);
        ct_buffer_add(&ranks, (uint8_t[]){rank & 0xFF, rank >> 8}, 2);
    }
    command_result result = command_run(command_rank, "rank --binary 5 --keep-going --threads 16",
                                        cards.bytes, cards.size);
    CHECK_EQ(result.status, STATUS_FAILED);
    CHECK_CONTAINS(result.errors.bytes, ":33334: byte 52 is not a card");
    CHECK_EQ(result.out.size, ranks.size);
    CHECK(memcmp(result.out.bytes, ranks.bytes, ranks.size) == 0);
    command_result_free(&result);
    ct_buffer_free(&cards);
    ct_buffer_free(&ranks);
}
