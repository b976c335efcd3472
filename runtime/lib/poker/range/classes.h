/* The classes of two-card hands, as the grid of a range has them. */
#ifndef CT_RANGE_CLASSES_H
#define CT_RANGE_CLASSES_H

/* Sets of suit pairs, with bit 4 * (suit of the high card) + (suit of the low card). */
enum { CT_ANY_SUITS = 0xFFFF, CT_SUITED = 0x8421, CT_OFFSUIT = CT_ANY_SUITS ^ CT_SUITED };

/* Two ranks and the suits that they may have: AA, AKs, AK, or the single combo AhKh. */
typedef struct ct_hand_class {
    unsigned high, low, suits;
} ct_hand_class;

/* Hold'em's 169 classes, counted from 0 by their equity against a random hand. */
ct_hand_class ct_class_by_strength(unsigned place);

#endif
