/* Inflates a game's sections into an evaluator and checks what they hold. */
#ifndef CT_SECTIONS_H
#define CT_SECTIONS_H

#include "poker/evaluator.h"

/* Sets the classes, the rank count and the lookup. After a failure, closing the evaluator frees
 * what was loaded. */
ct_status ct_load_hash_sections(ct_evaluator *evaluator, const ct_table_file *file);

/* Sets what the vector kernels read. They index nothing but registers with it, so it needs no
 * check; but from a forged file they may give any number as a rank, so bound what they return. */
ct_status ct_load_digit_section(ct_evaluator *evaluator, const ct_table_file *file);

#endif
