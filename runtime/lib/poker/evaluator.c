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
    const char *scalar = CT_BACKENDS[CT_BACKEND_PORTABLE].name, *wanted = ct_backend_wanted(kernel);
    if (has_digits)
        return ct_backend_choose(wanted, backend);
    return (!wanted || strcmp(wanted, scalar) == 0) && ct_backend_choose(scalar, backend);
}

static ct_status load_parts(ct_evaluator *evaluator, const ct_table_file *file,
                            const char *kernel) {
    const ct_rules *rules = evaluator->rules;
    evaluator->extras = calloc(1, sizeof *evaluator->extras);
    if (!evaluator->extras)
        return CT_ERR_MEMORY;
    evaluator->extras->building = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;

    bool has_digits = ct_table_section_size(file, CT_SECTION_DIGITS) != 0;
    if (!choose_backend(kernel, has_digits, &evaluator->backend))
        return CT_ERR_KERNEL;
    ct_status status = ct_load_classes(file, rules, &evaluator->classes);
    if (status == CT_OK)
        status = ct_load_hash_sections(file, rules, &evaluator->tables);
    if (status == CT_OK && has_digits)
        status = ct_load_digit_section(file, rules, &evaluator->tables);
    if (status == CT_OK && rules->family == CT_FAMILY_OMAHA)
        status = ct_omaha_load(file, &evaluator->tables.omaha);
    evaluator->kernel = ct_kernel_for(evaluator->backend, rules->family);
    evaluator->deck = evaluator->tables.deck;
    evaluator->rank_count = rules->order.rank_count;
    return status;
}

ct_status ct_evaluator_load(ct_game game, const ct_table_file *file, const char *kernel,
                            ct_evaluator **evaluator) {
    *evaluator = NULL;
    if (!ct_game_name(game))
        return CT_ERR_ARGUMENT;
    if (strcmp(file->header.name, ct_game_name(game)) != 0)
        return CT_ERR_TABLE_GAME;
    ct_evaluator *opened = calloc(1, sizeof *opened);
    if (!opened)
        return CT_ERR_MEMORY;
    opened->game = game;
    opened->rules = &CT_GAMES[game];
    ct_status status = load_parts(opened, file, kernel);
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
    free(evaluator->classes);
    free((void *)evaluator->tables.lookup.by_count[6].table);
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
    return CT_BACKENDS[evaluator->backend].name;
}

uint16_t ct_rank_count(const ct_evaluator *evaluator) {
    return evaluator->rank_count;
}
