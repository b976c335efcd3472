/* Inflates a game's sections and checks what they hold. What a call has allocated is the
 * caller's to free, after a failure too. */
#ifndef CT_SECTIONS_H
#define CT_SECTIONS_H

#include "poker/kernels/kernel.h"
#include "table/file.h"

ct_status ct_load_classes(const ct_table_file *file, const ct_rules *rules, ct_class **classes);

/* Sets what the scalar kernel reads. */
ct_status ct_load_hash_sections(const ct_table_file *file, const ct_rules *rules,
                                ct_kernel_tables *tables);

/* Sets what the vector kernels read. They index nothing but registers with it, so it needs no
 * check; but from a forged file they may give any number as a rank, so bound what they return. */
ct_status ct_load_digit_section(const ct_table_file *file, const ct_rules *rules,
                                ct_kernel_tables *tables);

ct_status ct_load_badugi_sections(const ct_table_file *file, const ct_rules *rules,
                                  ct_kernel_tables *tables);

ct_status ct_load_low_sections(const ct_table_file *file, ct_lows *lows);

/* Takes at least 64 entries. */
bool ct_are_ranks(const uint16_t *entries, size_t count, uint16_t rank_count);

#endif
