/* Buffers that touch an unreadable page, so that one byte too far is a crash. */
#ifndef GUARD_H
#define GUARD_H

#include <stddef.h>
#include <stdint.h>

enum { GUARDED_BYTES = 1 << 16 };

/* GUARDED_BYTES between two guard pages. It lasts as long as the program. */
uint8_t *guarded_region(void);

#endif
