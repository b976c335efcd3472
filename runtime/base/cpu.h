/* The one place that knows about CPUs. A file of vector code is compiled only where CT_X86 is set,
 * marks its functions with a target below, and is called only at that level or above. */
#ifndef CT_CPU_H
#define CT_CPU_H

#include <cardtable.h>

#ifdef __x86_64__
#define CT_X86 1
#define CT_TARGET_POPCNT __attribute__((target("popcnt")))
#define CT_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define CT_TARGET_AVX512 \
    __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,avx2,bmi,bmi2,popcnt")))
#endif

/* Instrumenting every inlined copy of a kernel would take clang minutes. */
#ifdef __has_feature
#if __has_feature(address_sanitizer) && defined(__clang__)
#define CT_INLINE static inline
#endif
#endif
#ifndef CT_INLINE
#define CT_INLINE static inline __attribute__((always_inline))
#endif

#define CT_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

typedef enum ct_cpu_level {
    CT_CPU_BASELINE,
    CT_CPU_POPCNT, /* still the scalar kernel */
    CT_CPU_AVX2,
    CT_CPU_AVX512
} ct_cpu_level;

/* The best level that the CPU has up to `ceiling`, or the one that CARDTABLE_KERNEL forces. */
ct_status ct_cpu_choose(ct_cpu_level ceiling, ct_cpu_level *level);

const char *ct_cpu_level_name(ct_cpu_level level);

#endif
