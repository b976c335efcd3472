/* A rank in words. */
#include <string.h>

#include "poker/evaluator.h"

/* In a phrase, a letter from 'V' names the class's rank at that place, a digit its plural, and a
 * letter from 'J' its symbol. */
static const char *const PHRASES[] = {[CT_NO_CATEGORY] = "Invalid hand",
                                      [CT_HIGH_CARD] = "High card, V-W-X-Y-Z",
                                      [CT_PAIR] = "Pair, 0, X-Y-Z kickers",
                                      [CT_TWO_PAIR] = "Two pair, 0 and 2, Z kicker",
                                      [CT_THREE_OF_A_KIND] = "Three of a kind, 0, Y-Z kickers",
                                      [CT_STRAIGHT] = "Straight, V high",
                                      [CT_FLUSH] = "Flush, V-W-X-Y-Z",
                                      [CT_FULL_HOUSE] = "Full house, 0 full of 3",
                                      [CT_FOUR_OF_A_KIND] = "Four of a kind, 0, Z kicker",
                                      [CT_STRAIGHT_FLUSH] = "Straight flush, V high",
                                      [CT_ROYAL_FLUSH] = "Royal flush",
                                      [CT_FIVE_LOW] = "J-K low, J-K-L-M-N",
                                      [CT_ONE_CARD] = "one-card J",
                                      [CT_TWO_CARD] = "two-card J, J-K",
                                      [CT_THREE_CARD] = "three-card J, J-K-L",
                                      [CT_FOUR_CARD] = "four-card J, J-K-L-M"};

typedef struct word {
    char letters[7];
    uint8_t length;
} word;

#define WORD(letters) \
    { letters, sizeof(letters) - 1 }

static const word SINGULAR[CT_RANKS] = {WORD("two"), WORD("three"), WORD("four"),  WORD("five"),
                                        WORD("six"), WORD("seven"), WORD("eight"), WORD("nine"),
                                        WORD("ten"), WORD("jack"),  WORD("queen"), WORD("king"),
                                        WORD("ace")};
static const word PLURAL[CT_RANKS] = {WORD("twos"),  WORD("threes"), WORD("fours"),  WORD("fives"),
                                      WORD("sixes"), WORD("sevens"), WORD("eights"), WORD("nines"),
                                      WORD("tens"),  WORD("jacks"),  WORD("queens"), WORD("kings"),
                                      WORD("aces")};

static size_t append(char *text, size_t length, const word *name) {
    memcpy(text + length, name, sizeof *name);
    return length + name->length;
}

static size_t describe(const char *phrase, ct_class hand, char *text, size_t capacity) {
    char whole[CT_DESCRIPTION_SIZE];
    size_t length = 0;
    for (const char *at = phrase; *at; at++) {
        if (*at >= 'V' && *at <= 'Z')
            length = append(whole, length, &SINGULAR[ct_class_rank(hand, (unsigned)(*at - 'V'))]);
        else if (*at >= '0' && *at <= '4')
            length = append(whole, length, &PLURAL[ct_class_rank(hand, (unsigned)(*at - '0'))]);
        else if (*at >= 'J' && *at <= 'N')
            whole[length++] = "23456789TJQKA"[ct_class_rank(hand, (unsigned)(*at - 'J'))];
        else
            whole[length++] = *at;
    }
    if (capacity) {
        size_t kept = length < capacity ? length : capacity - 1;
        memcpy(text, whole, kept);
        text[kept] = '\0';
    }
    return length;
}

size_t ct_rank_describe(const ct_evaluator *evaluator, uint16_t rank, char *text, size_t capacity) {
    ct_category category = ct_rank_category(evaluator, rank);
    ct_class hand = category == CT_NO_CATEGORY ? 0 : evaluator->classes[rank - 1];
    bool is_low = category >= CT_FIVE_LOW && category <= CT_ACE_LOW;
    return describe(PHRASES[is_low ? CT_FIVE_LOW : category], hand, text, capacity);
}

size_t ct_low_describe(uint16_t low, char *text, size_t capacity) {
    if (low == CT_NO_LOW)
        return describe("no low", 0, text, capacity);
    if (low > CT_LOW_COUNT)
        return describe(PHRASES[CT_NO_CATEGORY], 0, text, capacity);
    return describe(PHRASES[CT_FIVE_LOW], ct_low_class(low), text, capacity);
}
