/* What the parts of the generator share. Every failure is fatal: it prints why and exits. */
#ifndef GEN_H
#define GEN_H

#include <stdbool.h>
#include <stddef.h>

#include "format.h"
#include "games.h"
#include "hash.h"

enum { MAX_HAND = 7 };

__attribute__((format(printf, 1, 2))) _Noreturn void fatal(const char *format, ...);

/* Zeroed memory. */
void *allocate(size_t count, size_t size);

/* Calls job(context, index) for every index below `count`, on all threads, under a progress bar. */
void run_jobs(const char *label, size_t count, void (*job)(void *context, size_t index),
              void *context);
void set_thread_count(unsigned count);

/* Every five-card hand of a game, ranked from its rules. */
typedef struct ranking {
    const ct_rules *rules;
    size_t class_count;
    ct_class *classes;  /* best first */
    uint16_t *by_cards; /* by the combinatorial number of the five cards */
} ranking;

/* The rank of the `place`th highest hand, and the other way round. */
static inline size_t rank_from_top(const ct_rules *rules, size_t place) {
    return rules->shape.lowball ? rules->order.rank_count + 1U - place : place;
}

ranking ranking_from_rules(const ct_rules *rules);
void ranking_free(ranking *hands);

/* Five distinct cards of the deck, in any order. */
uint16_t rank_five(const ranking *hands, const uint8_t cards[5]);

/* The best five-card subset of 5 to 7 distinct cards, in any order. */
uint16_t rank_best(const ranking *hands, const uint8_t *cards, size_t count);

/* The best that the two cards after a board make with any three of it. */
uint16_t rank_with_three_of_board(const ranking *hands, const uint8_t *cards, size_t board_size);

/* A table file in the making. */
typedef struct table {
    const char *name;
    size_t section_count;
    struct {
        const char *name;
        void *data;
        size_t size;
    } sections[CT_FILE_MAX_SECTIONS];
} table;

/* Copies the data. */
void table_add(table *file, const char *name, const void *data, size_t size);
void table_free(table *file);

/* Compresses the table and replaces `path` with it atomically. Returns the file's size. */
size_t table_write(const table *file, const char *path);

/* Each of these builds its sections, proves them against the rules and adds them to the file. */
void add_hash_sections(table *file, const ranking *hands);
void add_digit_section(table *file, const ranking *hands);
void add_omaha_sections(table *file, const ranking *hands);
void add_shares_section(table *file, const ct_rules *rules, const ct_rules *owner);
void add_low_sections(table *file, const ct_rules *rules);
void add_badugi_sections(table *file, const ct_rules *rules);
void add_omaha_count_section(table *file, const ranking *hands);
void add_preflop_sections(table *file, const ranking *holdem);
void add_omaha_order_section(table *file, const ranking *high);

#endif
