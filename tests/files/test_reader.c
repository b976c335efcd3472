/* The shared reader, through the commands: the quick path, threads, blocks and gzip. */
#include <stdlib.h>

#include "check.h"
#include "command.h"
#include "input/reader.h"
#include "output/output.h"
#include "reference.h"

#define ONE_OF(choices) (choices)[check_random_below(sizeof(choices) / sizeof *(choices))]

static const char *const KERNELS[] = {"scalar", ""};

static void use_kernel(const char *kernel) {
    if (*kernel)
        setenv("CARDTABLE_KERNEL", kernel, 1);
    else
        unsetenv("CARDTABLE_KERNEL");
}

static void write_rank(ct_buffer *text, uint8_t card) {
    char rank = ct_card_name(card)[0];
    if (rank == 'T' && check_random_below(2))
        ct_buffer_text(text, "10");
    else
        ct_buffer_char(text, (char)(rank | (check_random_below(8) ? 0 : 0x20)));
}

static void write_suit(ct_buffer *text, uint8_t card, bool as_symbol) {
    static const char *const SYMBOLS[][4] = {{"♣", "♦", "♥", "♠"}, {"♧", "♢", "♡", "♤"}};
    static const char *const SELECTORS[] = {"", "", "\uFE0E", "\uFE0F"};
    if (as_symbol)
        ct_buffer_printf(text, "%s%s", ONE_OF(SYMBOLS)[card % 4], ONE_OF(SELECTORS));
    else
        ct_buffer_char(text, (char)(ct_card_name(card)[1] ^ (check_random_below(8) ? 0 : 0x20)));
}

static void write_cards(ct_buffer *text, ct_notation notation, const uint8_t *cards, size_t count) {
    static const char *const GAPS[] = {" ",   " ",     "",     ",",   ";", "\t",
                                       "   ", "\",\"", "', '", "] [", "-", "/"};
    const char *gap = ONE_OF(GAPS);
    bool has_symbols = check_random_below(10) == 0;
    for (size_t i = 0; i < count; i++) {
        if (notation == CT_CARD_NUMBERS) {
            ct_buffer_printf(text, check_random_below(8) ? "%d" : "%02d", cards[i]);
        } else if (notation == CT_UCI_PAIRS) {
            ct_buffer_printf(text, "%c%s%d", "4312"[cards[i] % 4], gap,
                             (cards[i] / 4 + 1) % 13 + 1);
        } else if (notation == CT_SUIT_FIRST) {
            write_suit(text, cards[i], has_symbols);
            write_rank(text, cards[i]);
        } else {
            write_rank(text, cards[i]);
            write_suit(text, cards[i], has_symbols);
        }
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
        write_cards(text, CT_RANK_FIRST, cards, board);
        ct_buffer_text(text, board ? "|" : "");
        write_cards(text, CT_RANK_FIRST, cards + board, hole);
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

/* Mostly sound lines of a few shapes, one in ten with a byte changed, lost or added. In a shape,
 * a digit is a group of so many cards, and a dash is an empty seat. */
static void write_damaged_deals(ct_buffer *text, ct_notation notation, size_t count,
                                const char *const shapes[4]) {
    static const char *const NO_HANDS[] = {"",   "-",     "-",   "????", "?? ??",
                                           "NA", "\"-\"", "? -", "----"};
    static const char STRAYS[] = "As105T-?|\r\n ,#x[\"\x80\x01{\xE2\x99\xA8\x8E\x8D\xEF";
    for (size_t i = 0; i < count; i++) {
        uint8_t cards[52], *next = cards;
        reference_deal(CT_HOLDEM, cards, 52);
        size_t start = text->size;
        for (const char *group = shapes[i < 2 ? 0 : check_random_below(4)]; *group; group++) {
            size_t size = *group == '-' ? 0 : (size_t)(*group - '0');
            write_cards(text, notation, next, size);
            ct_buffer_text(text, *group == '-' ? ONE_OF(NO_HANDS) : "");
            next += size;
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
        ct_notation notation;
    } CASES[] = {
        {command_rank, "rank --keep-going --format json", {"7", "6", "5", "52"}, CT_RANK_FIRST},
        {command_rank,
         "rank --keep-going --fields best_five,description",
         {"7", "7", "7", "4"},
         CT_RANK_FIRST},
        {command_rank, "rank --keep-going --game omaha", {"54", "36", "45", "56"}, CT_RANK_FIRST},
        {command_showdown, "showdown --keep-going", {"522", "3222", "055", "057"}, CT_RANK_FIRST},
        {command_showdown,
         "showdown --keep-going --format csv",
         {"522", "5222222222", "522222222222222222222222", "422"},
         CT_RANK_FIRST},
        {command_nuts, "nuts --keep-going", {"7", "30", "49", "52"}, CT_RANK_FIRST},
        {command_nuts, "nuts --keep-going", {"52", "3-", "-7", "7"}, CT_RANK_FIRST},
        {command_rank, "rank --keep-going", {"7", "5-", "-5", "3-2"}, CT_RANK_FIRST},
        {command_showdown,
         "showdown --keep-going",
         {"52-2", "5-22", "522-", "322--"},
         CT_RANK_FIRST},
        {command_showdown,
         "showdown --keep-going --game omaha8",
         {"54-4", "5456", "544-", "-44"},
         CT_RANK_FIRST},
        {command_rank,
         "rank --keep-going --cards suit-first",
         {"7", "6", "52", "5"},
         CT_SUIT_FIRST},
        {command_rank, "rank --keep-going --cards uci", {"7", "6", "52", "5"}, CT_UCI_PAIRS},
        {command_showdown,
         "showdown --keep-going --cards numbers",
         {"522", "3222", "52-2", "055"},
         CT_CARD_NUMBERS}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        ct_buffer text = {0};
        write_damaged_deals(&text, CASES[i].notation, check_full() ? 50000 : 2000, CASES[i].shapes);
        check_paths_agree(CASES[i].run, CASES[i].arguments, &text);
        ct_buffer_free(&text);
    }
}

/* Each of the items has a comma before it. */
static void write_list(ct_buffer *out, output_format format, const ct_buffer *items) {
    bool in_quotes = format == FORMAT_CSV && memchr(items->bytes + 1, ',', items->size - 1);
    ct_buffer_printf(out,
                     format == FORMAT_JSON ? "[%.*s]"
                     : in_quotes           ? "\"%.*s\""
                                           : "%.*s",
                     (int)items->size - 1, items->bytes + 1);
}

/* Adds a line of a showdown, and its answer by the reference. */
static void write_showdown(size_t seats, bool has_empty_seats, output_format format,
                           ct_buffer *text, ct_buffer *answers) {
    uint8_t cards[52];
    unsigned ranks[CT_SHOWDOWN_MAX_PLAYERS], best = CT_RANK_INVALID;
    reference_deal(CT_HOLDEM, cards, 52);
    buffer_cards(text, cards, 5);
    for (size_t seat = 0, first_live = check_random_below((uint32_t)seats - 1); seat < seats;
         seat++) {
        const uint8_t *hole = cards + 5 + 2 * seat;
        bool is_empty = has_empty_seats && seat - first_live > 1 && check_random_below(2);
        ct_buffer_text(text, is_empty ? " | -" : " | ");
        buffer_cards(text, hole, is_empty ? 0 : 2);
        ranks[seat] =
            is_empty ? CT_RANK_INVALID : reference_rank_deal(CT_HOLDEM, cards, 5, hole, 2);
        best = ranks[seat] < best ? ranks[seat] : best;
    }
    ct_buffer_char(text, '\n');
    ct_buffer winners = {0}, shown = {0};
    for (size_t seat = 0; seat < seats; seat++) {
        if (ranks[seat] == best)
            ct_buffer_printf(&winners, ",%zu", seat + 1);
        if (ranks[seat] == CT_RANK_INVALID)
            ct_buffer_text(&shown, format == FORMAT_JSON ? ",null" : ",");
        else
            ct_buffer_printf(&shown, ",%u", ranks[seat]);
    }
    ct_buffer_text(answers, format == FORMAT_JSON ? "{\"winners\":" : "");
    write_list(answers, format, &winners);
    ct_buffer_text(answers, (const char *[]){"\t", ",", ",\"ranks\":"}[format]);
    write_list(answers, format, &shown);
    ct_buffer_text(answers, format == FORMAT_JSON ? "}\n" : "\n");
    ct_buffer_free(&winners);
    ct_buffer_free(&shown);
}

TEST(showdowns_equal_the_reference_in_every_format) {
    static const char *const ARGUMENTS[] = {"showdown", "showdown --format csv",
                                            "showdown --format json"};
    for (output_format format = FORMAT_TEXT; format <= FORMAT_JSON; format++) {
        ct_buffer text = {0}, answers = {0};
        ct_buffer_text(&answers, format == FORMAT_CSV ? "winners,ranks\n" : "");
        for (size_t seats = 2; seats <= CT_SHOWDOWN_MAX_PLAYERS; seats++)
            for (size_t line = 0; line < 1200 / seats / seats + 10; line++)
                write_showdown(seats, line % 16 == 15, format, &text, &answers);
        for (size_t line = 0; line < 400; line++)
            write_showdown(2 + check_random_below(11), line % 2, format, &text, &answers);
        command_result result =
            command_run(command_showdown, ARGUMENTS[format], text.bytes, text.size);
        CHECK_TEXT(result.errors.bytes, "");
        CHECK(strcmp(result.out.bytes, ct_buffer_string(&answers)) == 0);
        command_result_free(&result);
        ct_buffer_free(&text);
        ct_buffer_free(&answers);
    }
}

static ct_buffer repeat(const char *line, size_t count) {
    ct_buffer text = {0};
    for (size_t i = 0; i < count; i++)
        ct_buffer_text(&text, line);
    return text;
}

/* Lines of one layout, with other bytes in every place, at each position in a group of four. */
TEST(the_quick_path_equals_the_general_one_among_lines_that_are_alike) {
    static const struct {
        int (*run)(int argc, char **argv);
        const char *arguments, *line;
    } CASES[] = {
        {command_rank, "rank --keep-going", "As Kd 9h 7c Ts 2c 3d\n"},
        {command_rank, "rank --keep-going", "As-Kd/9h-7c-Ts\n"},
        {command_rank, "rank --keep-going", "\"A♠\",\"K♦\",\"9♡\",\"7♣\",\"T♠\"\r\n"},
        {command_rank, "rank --keep-going --cards suit-first", "SA DK H9 C7 ST\n"},
        {command_showdown, "showdown --keep-going", "[AsKd9h]|7c2d|3c3d|4c4d|5c5d|6c6d|\n"}};
    static const char FEW_BYTES[] = "\n\r 01A|s\x80\xA3\xA8\xE2";
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const char *line = CASES[i].line;
        bool tries_all = i == 0 || check_full();
        ct_buffer text = {0};
        for (size_t trial = 0; trial < (tries_all ? 256 : sizeof FEW_BYTES); trial++)
            for (size_t place = 0; place < strlen(line); place++) {
                if (trial >= 128 && trial % 17 && !check_full())
                    break;
                ct_buffer_text(&text, "AsKsQsJsTs #\n"); /* the quick path starts again after it */
                size_t start = text.size + (2 + check_random_below(4)) * strlen(line);
                for (size_t lines = 0; lines < 10; lines++)
                    ct_buffer_text(&text, line);
                text.bytes[start + place] = tries_all ? (char)trial : FEW_BYTES[trial];
            }
        check_paths_agree(CASES[i].run, CASES[i].arguments, &text);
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

/* Blocks of gzip pass from the thread that inflates them to the others. */
TEST(whole_cut_and_corrupt_gzip_give_the_same_on_any_number_of_threads) {
    ct_buffer some = {0}, ranks = {0}, packed = {0};
    write_hands(CT_HOLDEM, 600, &some, &ranks);
    ct_buffer text = repeat(ct_buffer_string(&some), 100);
    add_gzip_member(&packed, text.bytes, text.size);
    for (size_t damage = 0; damage < 3; damage++) {
        size_t size = damage == 1 ? packed.size * 3 / 4 : packed.size;
        packed.bytes[packed.size - 5] ^= damage == 2; /* in the checksum */
        command_result alone =
            command_run(command_rank, "rank --fields rank --threads 1", packed.bytes, size);
        CHECK_CONTAINS(alone.errors.bytes, ((const char *[]){"", "truncated", "corrupt"}[damage]));
        CHECK(damage == 1 ? alone.out.size > ranks.size : alone.out.size == 100 * ranks.size);
        for (size_t i = 0; i < 2; i++) {
            command_result shared = command_run(command_rank,
                                                i ? "rank --fields rank --threads 32"
                                                  : "rank --fields rank --threads 2",
                                                packed.bytes, size);
            CHECK(command_results_agree(&shared, &alone));
            command_result_free(&shared);
        }
        command_result_free(&alone);
    }
    ct_buffer_free(&some);
    ct_buffer_free(&ranks);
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
