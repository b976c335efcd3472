/* Readings of range text that may not be what was meant. */
#ifndef CT_RANGE_NOTES_H
#define CT_RANGE_NOTES_H

#include "poker/range/scan.h"

typedef enum ct_note_kind {
    CT_NOTE_CONNECTORS,
    CT_NOTE_BARE_PERCENT,
    CT_NOTE_TWO_WEIGHTS,
    CT_NOTE_ANY_CARDS,
    CT_NOTE_SUIT_WORD,
    CT_NOTE_HIGH_ORDER,
    CT_NOTE_SHORT_HAND,
    CT_NOTE_KINDS
} ct_note_kind;

/* Only the first note of each kind is kept. */
typedef struct ct_range_notes {
    unsigned kinds; /* a bit for each that has been noted */
    size_t count;
    ct_error texts[CT_NOTE_KINDS];
} ct_range_notes;

static inline bool ct_has_note(const ct_range_notes *notes, ct_note_kind kind) {
    return notes->kinds >> kind & 1;
}

/* Words a note as the piece being read, in quotes, and then the rest. */
__attribute__((format(printf, 4, 5))) void ct_add_note(ct_range_notes *notes, ct_note_kind kind,
                                                       const ct_scanner *text, const char *format,
                                                       ...);

#endif
