#include "base/cpu.h"

#include <stdlib.h>
#include <string.h>

/* The compiler's checks also ask whether the operating system saves the wide registers. */
static ct_cpu_level best_level(void) {
#ifdef CT_X86
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("popcnt"))
        return CT_CPU_BASELINE;
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2"))
        return CT_CPU_POPCNT;
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512bw") ||
        !__builtin_cpu_supports("avx512dq") || !__builtin_cpu_supports("avx512vl"))
        return CT_CPU_AVX2;
    return CT_CPU_AVX512;
#else
    return CT_CPU_BASELINE;
#endif
}

const char *ct_cpu_level_name(ct_cpu_level level) {
    return level == CT_CPU_AVX512 ? "avx512" : level == CT_CPU_AVX2 ? "avx2" : "scalar";
}

ct_status ct_cpu_choose(ct_cpu_level ceiling, ct_cpu_level *level) {
    const char *forced = getenv("CARDTABLE_KERNEL");
    ct_cpu_level best = best_level();
    for (int candidate = (int)(best < ceiling ? best : ceiling); candidate >= 0; candidate--) {
        *level = (ct_cpu_level)candidate;
        if (!forced || !*forced || strcmp(forced, ct_cpu_level_name(*level)) == 0)
            return CT_OK;
    }
    return CT_ERR_KERNEL;
}
