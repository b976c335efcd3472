/* The registry of back ends, and the one place that knows about CPUs. A file of vector code is
 * compiled only for its architecture, marks its functions with a target below, and is reached
 * through a table indexed by ct_backend. */
#ifndef CT_CPU_H
#define CT_CPU_H

#include <stdbool.h>

#ifdef __x86_64__
#define CT_X86 1
#define CT_TARGET_POPCNT __attribute__((target("popcnt")))
#define CT_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define CT_TARGET_AVX512 \
    __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,avx2,bmi,bmi2,popcnt")))
#define CT_VECTOR_REGISTER "v" /* as an asm constraint */
#endif

/* NEON is part of the architecture, so its code needs no target. */
#if defined(__aarch64__) && defined(__ARM_NEON)
#define CT_ARM 1
#define CT_VECTOR_REGISTER "w"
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

/* The fastest come last. */
typedef enum ct_backend {
    CT_BACKEND_PORTABLE,
#ifdef CT_X86
    CT_BACKEND_POPCNT, /* the scalar code again, since the first x86-64 CPUs cannot count bits */
    CT_BACKEND_AVX2,
    CT_BACKEND_AVX512,
#endif
#ifdef CT_ARM
    CT_BACKEND_NEON,
#endif
    CT_BACKEND_COUNT
} ct_backend;

typedef struct ct_backend_entry {
    const char *name;
    bool (*can_run)(void);
    ct_backend
        fallback; /* runs wherever this one does, and takes the jobs that it has no code for */
} ct_backend_entry;

extern const ct_backend_entry ct_backends[CT_BACKEND_COUNT];

/* Gives `name`, or without one the name that CARDTABLE_KERNEL forces, or else NULL. */
const char *ct_backend_wanted(const char *name);

/* Finds the fastest back end that can run here and has the wanted name, if one is wanted. */
bool ct_backend_choose(const char *name, ct_backend *backend);

#endif
