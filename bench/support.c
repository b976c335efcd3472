/* What suites need besides timing: settings, evaluators, peers and seeded hands. */
#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

bench_settings settings = {.repeats = 7};

const char *const BENCH_KERNELS[BENCH_KERNEL_COUNT] = {"scalar", "avx2", "avx512"};

bool bench_wanted(const char *group) {
    return !settings.only || strstr(group, settings.only);
}

bool bench_quick(void) {
    return settings.quick;
}

const char *bench_program(void) {
    return settings.program;
}

size_t bench_peer_count(void) {
    return settings.peer_count;
}

const char *bench_peer_name(size_t peer) {
    return settings.peers[peer].name;
}

bench_function bench_peer_function(size_t peer, const char *symbol) {
    return (bench_function)dlsym(settings.peers[peer].library, symbol);
}

void bench_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("cardtable-bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

void *bench_allocate(size_t bytes) {
    void *memory = calloc(bytes ? bytes : 1, 1);
    if (!memory)
        bench_fail("out of memory");
    return memory;
}

ct_evaluator *bench_open(ct_game game, const char *kernel) {
    ct_evaluator_options options = {.size = sizeof options, .kernel = kernel};
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open_with(game, &options, &evaluator);
    if (status == CT_ERR_KERNEL && kernel)
        report_unmeasured(kernel, "this CPU lacks the kernel's instructions");
    else if (status != CT_OK)
        bench_fail("%s", ct_status_message(status));
    return evaluator;
}

uint8_t *bench_deal(ct_game game, size_t cards_per_hand, size_t hand_count) {
    uint8_t *cards = bench_allocate(cards_per_hand * hand_count), *next = cards;
    uint64_t state = 2024, lowest = ct_game_lowest_card(game);
    for (size_t hand = 0; hand < hand_count; hand++) {
        uint64_t dealt = 0;
        for (const uint8_t *end = next + cards_per_hand; next < end;) {
            state = state * 6364136223846793005U + 1442695040888963407U; /* Knuth's MMIX */
            uint64_t card = lowest + ((state >> 32) * (52 - lowest) >> 32);
            *next = (uint8_t)card;
            next += !(dealt >> card & 1);
            dealt |= UINT64_C(1) << card;
        }
    }
    return cards;
}

uint64_t bench_checksum(const void *bytes, size_t size) {
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    return hash;
}
