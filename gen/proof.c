/* Holds the perfect hash to the rules on every hand.
 *
 * The best five of n cards are the best among its n subsets of n - 1 cards, so each size's answers
 * are kept for the next. That covers the 21 five-card subsets of seven cards in 7 lookups. */
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/subsets.h"
#include "gen.h"
#include "perfect_hash.h"

typedef struct proof {
    const perfect_hash *hash;
    const ranking *hands;
    size_t size;
    const uint16_t *smaller; /* the rules' answers for one card fewer */
    uint16_t *answers;       /* where to keep this size's, or NULL */
    atomic_size_t checked;
} proof;

static uint16_t look_up(const perfect_hash *hash, const uint8_t *cards, size_t size) {
    uint64_t key = 0, mask = 0;
    for (size_t i = 0; i < size; i++) {
        key += hash->keys[cards[i] / CT_SUITS];
        mask |= UINT64_C(1) << (16 * (cards[i] % CT_SUITS) + cards[i] / CT_SUITS);
    }
    for (; mask; mask >>= 16)
        if (hash->flushes[mask % CT_RANK_SETS] != CT_NO_FLUSH)
            return hash->flushes[mask % CT_RANK_SETS];
    const hash_table *sized = size == 7 ? &hash->seven : &hash->five_and_six;
    uint32_t displacement = sized->entries[ct_key_bucket(key)];
    return sized->entries[CT_BUCKETS + ct_key_slot(key, displacement, sized->slot_count - 1)];
}

static uint16_t best_without_one_card(const uint16_t *smaller, const uint8_t *cards, size_t size) {
    uint32_t number = ct_subset_number(cards, size - 1);
    uint16_t best = smaller[number];
    for (size_t dropped = size - 1; dropped-- > 0;) {
        number +=
            ct_choose(cards[dropped + 1], dropped + 1) - ct_choose(cards[dropped], dropped + 1);
        best = smaller[number] < best ? smaller[number] : best;
    }
    return best;
}

/* A job is the hands with the same two highest cards. */
static void prove_job(void *context, size_t job) {
    proof *run = context;
    size_t size = run->size, checked = 0;
    unsigned lowest = CT_SUITS * run->hands->rules->lowest_rank;
    unsigned highest = job % CT_CARDS, second = CT_CARDS - 1 - (unsigned)job / CT_CARDS;
    if (second >= highest || second < lowest + size - 2)
        return;

    uint8_t cards[MAX_HAND];
    cards[size - 1] = (uint8_t)highest;
    cards[size - 2] = (uint8_t)second;
    ct_subset_first(cards, size - 2, lowest);
    do {
        uint16_t expected = size == 5 ? rank_five(run->hands, cards)
                                      : best_without_one_card(run->smaller, cards, size);
        uint16_t found = look_up(run->hash, cards, size);
        if (found != expected)
            fatal("%s: the hash gives %u for %zu-card hand number %u, the rules give %u",
                  run->hands->rules->name, found, size, ct_subset_number(cards, size), expected);
        if (run->answers)
            run->answers[ct_subset_number(cards, size)] = expected;
        checked++;
    } while (ct_subset_next(cards, size - 2, lowest, second));
    atomic_fetch_add(&run->checked, checked);
}

static void prove_size(proof *run) {
    const ct_rules *rules = run->hands->rules;
    char label[80];
    snprintf(label, sizeof label, "%s: proving %zu-card hands", rules->name, run->size);
    run_jobs(label, (size_t)CT_CARDS * CT_CARDS, prove_job, run);
    if (run->checked != ct_choose(CT_CARDS - CT_SUITS * rules->lowest_rank, run->size))
        fatal("%s: the proof missed some hands", rules->name);
}

void prove_hash(const perfect_hash *hash, const ranking *hands) {
    prove_size(&(proof){hash, hands, 5, NULL, NULL, 0});
    if (ct_largest_hashed(hands->rules) == 5)
        return;
    uint16_t *sixes = allocate(ct_choose(CT_CARDS, 6), sizeof *sixes);
    prove_size(&(proof){hash, hands, 6, hands->by_cards, sixes, 0});
    prove_size(&(proof){hash, hands, 7, sixes, NULL, 0});
    free(sixes);
}
