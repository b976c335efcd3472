/* A loop that must unroll, so that arrays of vectors become registers. Once inlined, it needs a
 * constant count of at most 16. */
#ifndef CT_UNROLL_H
#define CT_UNROLL_H

#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed" /* sanitizers can keep a loop rolled */
#define UNROLLED_FOR(...) _Pragma("clang loop unroll(full)") for (__VA_ARGS__)
#else
#define UNROLLED_FOR(...) _Pragma("GCC unroll 16") for (__VA_ARGS__)
#endif

#endif
