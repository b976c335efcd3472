/* An evaluator's life: opening, extra tables, closing. */
#include "poker/evaluator.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "poker/omaha/lookup.h"
#include "poker/sections.h"
#include "sized.h"

struct ct_extras {
    pthread_mutex_t building;
    _Atomic(void *) tables[CT_EXTRA_COUNT];
};

/* The vector kernels read the digits. A file without them still opens, on the scalar kernel. */
static bool choose_backend(const char *kernel, bool has_digits, ct_backend *backend) {
    const char *scalar = ct_backends[CT_BACKEND_PORTABLE].name, *wanted = ct_backend_wanted(kernel);
    if (has_digits)
        return ct_backend_choose(wanted, backend);
    return (!wanted || strcmp(wanted, scalar) == 0) && ct_backend_choose(scalar, backend);
}

static ct_status load_five_card_sections(const ct_table_file *file, const ct_rules *rules,
                                         bool has_digits, ct_kernel_tables *tables) {
    ct_status status = ct_load_hash_sections(file, rules, tables);
    if (status == CT_OK && has_digits)
        status = ct_load_digit_section(file, rules, tables);
    if (status == CT_OK && rules->family == CT_FAMILY_OMAHA)
        status = ct_omaha_load(file, &tables->omaha);
    return status;
}

/* `highs` is `own` unless the game shares another's table. */
static ct_status load_parts(ct_evaluator *evaluator, const ct_table_file *own,
                            const ct_table_file *highs, const char *kernel) {
    const ct_rules *rules = evaluator->rules;
    ct_kernel_tables *tables = &evaluator->tables;
    evaluator->extras = calloc(1, sizeof *evaluator->extras);
    if (!evaluator->extras)
        return CT_ERR_MEMORY;
    evaluator->extras->building = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;

    bool is_badugi = rules->family == CT_FAMILY_BADUGI;
    bool has_digits = is_badugi || ct_table_section_size(highs, CT_SECTION_DIGITS) != 0;
    if (!choose_backend(kernel, has_digits, &evaluator->backend))
        return CT_ERR_KERNEL;
    ct_status status = ct_load_classes(highs, rules, &evaluator->classes);
    if (status == CT_OK)
        status = is_badugi ? ct_load_badugi_sections(own, rules, tables)
                           : load_five_card_sections(highs, rules, has_digits, tables);
    if (status == CT_OK && rules->family == CT_FAMILY_ANY_FIVE) {
        tables->multisets = ct_multiset_tables_new(&tables->lookup, rules->lowest_rank);
        status = tables->multisets ? CT_OK : CT_ERR_MEMORY;
    }
    if (status == CT_OK && rules->shape.pots > 1) {
        status = ct_load_low_sections(own, &tables->lows);
        evaluator->split_kernel = ct_split_kernel_for(evaluator->backend, rules->family);
    }
    evaluator->kernel = ct_kernel_for(evaluator->backend, rules->family);
    evaluator->deck = tables->deck;
    evaluator->rank_count = tables->rank_count = rules->order.rank_count;
    return status;
}

static ct_status load_tables(ct_evaluator *evaluator, const ct_table_file *file,
                             const char *kernel) {
    const ct_rules *rules = evaluator->rules;
    bool is_own = strcmp(file->header.name, rules->name) == 0;
    if (!rules->shares)
        return is_own ? load_parts(evaluator, file, file, kernel) : CT_ERR_TABLE_GAME;
    if (!is_own && strcmp(file->header.name, rules->shares) != 0)
        return CT_ERR_TABLE_GAME;
    ct_table_file other;
    ct_status status = ct_table_file_open(is_own ? rules->shares : rules->name, NULL, &other);
    if (status != CT_OK)
        return status;
    status = load_parts(evaluator, is_own ? file : &other, is_own ? &other : file, kernel);
    ct_table_file_close(&other);
    return status;
}

ct_status ct_evaluator_load(ct_game game, const ct_table_file *file, const char *kernel,
                            ct_evaluator **evaluator) {
    *evaluator = NULL;
    if (!ct_game_name(game))
        return CT_ERR_ARGUMENT;
    ct_evaluator *opened = calloc(1, sizeof *opened);
    if (!opened)
        return CT_ERR_MEMORY;
    opened->game = game;
    opened->rules = &CT_GAMES[game];
    ct_status status = load_tables(opened, file, kernel);
    if (status == CT_OK)
        *evaluator = opened;
    else
        ct_evaluator_close(opened);
    return status;
}

ct_status ct_evaluator_open_with(ct_game game, const ct_evaluator_options *options,
                                 ct_evaluator **evaluator) {
    *evaluator = NULL;
    ct_evaluator_options given;
    if (!ct_sized_read(&given, sizeof given, options))
        return CT_ERR_ARGUMENT;
    ct_table_file file;
    ct_status status = ct_table_file_open(ct_game_name(game), given.table_path, &file);
    if (status != CT_OK)
        return status;
    status = ct_evaluator_load(game, &file, given.kernel, evaluator);
    ct_table_file_close(&file);
    return status;
}

ct_status ct_evaluator_open(ct_game game, const char *table_path, ct_evaluator **evaluator) {
    ct_evaluator_options options = {.size = sizeof options, .table_path = table_path};
    return ct_evaluator_open_with(game, &options, evaluator);
}

void ct_evaluator_close(ct_evaluator *evaluator) {
    if (!evaluator)
        return;
    if (evaluator->extras) {
        for (size_t i = 0; i < CT_EXTRA_COUNT; i++)
            free(evaluator->extras->tables[i]);
        pthread_mutex_destroy(&evaluator->extras->building);
    }
    free(evaluator->extras);
    free(evaluator->tables.omaha);
    free(evaluator->tables.badugi);
    free(evaluator->tables.multisets);
    free(evaluator->classes);
    free((void *)evaluator->tables.lookup.by_count[5].table);
    free((void *)evaluator->tables.lookup.by_count[7].table);
    free(evaluator);
}

ct_status ct_evaluator_extra(const ct_evaluator *evaluator, ct_extra which,
                             ct_status (*build)(const ct_evaluator *evaluator, void **table),
                             const void **table) {
    struct ct_extras *extras = evaluator->extras;
    *table = atomic_load(&extras->tables[which]);
    if (*table)
        return CT_OK;

    pthread_mutex_lock(&extras->building);
    void *built = atomic_load(&extras->tables[which]);
    ct_status status = built ? CT_OK : build(evaluator, &built);
    if (status == CT_OK) {
        atomic_store(&extras->tables[which], built);
        *table = built;
    }
    pthread_mutex_unlock(&extras->building);
    return status;
}

ct_game ct_evaluator_game(const ct_evaluator *evaluator) {
    return evaluator->game;
}

const char *ct_evaluator_kernel(const ct_evaluator *evaluator) {
    return ct_backends[evaluator->backend].name;
}

uint16_t ct_rank_count(const ct_evaluator *evaluator) {
    return evaluator->rank_count;
}
