/* An evaluator's life: opening, extra tables, closing. */
#include "poker/evaluator.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "poker/omaha/omaha.h"
#include "poker/sections.h"

struct ct_extras {
    pthread_mutex_t building;
    _Atomic(void *) tables[CT_EXTRA_COUNT];
};

static const ct_kernel *const KERNELS[CT_CPU_AVX512 + 1] = {
    [CT_CPU_BASELINE] = &ct_kernel_portable,
#ifdef CT_X86
    [CT_CPU_POPCNT] = &ct_kernel_popcnt,
    [CT_CPU_AVX2] = &ct_kernel_avx2,
    [CT_CPU_AVX512] = &ct_kernel_avx512,
#endif
};

static uint16_t refuse_one(const ct_kernel_tables *tables, const uint8_t *cards, size_t size) {
    (void)tables, (void)cards, (void)size;
    return CT_RANK_INVALID;
}

static ct_status load_parts(ct_evaluator *evaluator, const ct_table_file *file) {
    evaluator->extras = calloc(1, sizeof *evaluator->extras);
    if (!evaluator->extras)
        return CT_ERR_MEMORY;
    evaluator->extras->building = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;

    /* A file without digits still opens, on the scalar kernel. */
    bool has_digits = ct_table_section_size(file, CT_SECTION_DIGITS) != 0;
    ct_cpu_level ceiling = has_digits ? CT_CPU_AVX512 : CT_CPU_POPCNT;
    ct_status status = ct_cpu_choose(ceiling, &evaluator->cpu);
    if (status == CT_OK)
        status = ct_load_hash_sections(evaluator, file);
    if (status == CT_OK && has_digits)
        status = ct_load_digit_section(evaluator, file);
    if (status == CT_OK && evaluator->rules->shape.hole_cards_played)
        status = ct_omaha_load(evaluator, file);
    if (status != CT_OK)
        return status;
    evaluator->kernel = KERNELS[evaluator->cpu];
    evaluator->rank_one = evaluator->omaha ? refuse_one : evaluator->kernel->rank_one;
    return CT_OK;
}

ct_status ct_evaluator_load(ct_game game, const ct_table_file *file, ct_evaluator **evaluator) {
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
    ct_status status = load_parts(opened, file);
    if (status == CT_OK)
        *evaluator = opened;
    else
        ct_evaluator_close(opened);
    return status;
}

ct_status ct_evaluator_open(ct_game game, const char *table_path, ct_evaluator **evaluator) {
    *evaluator = NULL;
    ct_table_file file;
    ct_status status = ct_table_file_open(ct_game_name(game), table_path, &file);
    if (status != CT_OK)
        return status;
    status = ct_evaluator_load(game, &file, evaluator);
    ct_table_file_close(&file);
    return status;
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
    free(evaluator->omaha);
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
    return ct_cpu_level_name(evaluator->cpu);
}

uint16_t ct_rank_count(const ct_evaluator *evaluator) {
    return evaluator->rank_count;
}
