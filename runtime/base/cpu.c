#include "base/cpu.h"

#include <stdlib.h>
#include <string.h>

static bool always(void) {
    return true;
}

#ifdef CT_X86
/* The compiler's checks also ask whether the operating system saves the wide registers. */
static bool has_popcnt(void) {
    __builtin_cpu_init();
    return __builtin_cpu_supports("popcnt");
}

static bool has_avx2(void) {
    return has_popcnt() && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
}

static bool has_avx512(void) {
    return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
}
#endif

const ct_backend_entry ct_backends[CT_BACKEND_COUNT] = {
    [CT_BACKEND_PORTABLE] = {"scalar", always, CT_BACKEND_PORTABLE},
#ifdef CT_X86
    [CT_BACKEND_POPCNT] = {"scalar", has_popcnt, CT_BACKEND_PORTABLE},
    [CT_BACKEND_AVX2] = {"avx2", has_avx2, CT_BACKEND_POPCNT},
    [CT_BACKEND_AVX512] = {"avx512", has_avx512, CT_BACKEND_AVX2},
#endif
#ifdef CT_ARM
    [CT_BACKEND_NEON] = {"neon", always, CT_BACKEND_PORTABLE},
#endif
};

const char *ct_backend_wanted(const char *name) {
    name = name ? name : getenv("CARDTABLE_KERNEL");
    return name && *name ? name : NULL;
}

bool ct_backend_choose(const char *name, ct_backend *backend) {
    name = ct_backend_wanted(name);
    for (size_t i = CT_BACKEND_COUNT; i-- > 0;) {
        *backend = (ct_backend)i;
        if ((!name || strcmp(name, ct_backends[i].name) == 0) && ct_backends[i].can_run())
            return true;
    }
    return false;
}
