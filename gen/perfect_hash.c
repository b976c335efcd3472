/* Finds the perfect hash of tables/hash.h: tries keys until every bucket has a displacement. */
#include "perfect_hash.h"

#include <stdlib.h>
#include <string.h>

#include "base/subsets.h"
#include "gen.h"

enum { MAX_PATTERNS = 50388, MAX_ATTEMPTS = 1000 }; /* the multisets of 7 from 13 ranks */

/* The ranks of a hand, whatever their suits, and what they make without a flush. */
typedef struct pattern {
    uint8_t ranks[MAX_HAND];
    uint8_t size;
    uint16_t rank;
    uint64_t key;
} pattern;

typedef struct pattern_list {
    size_t count;
    pattern items[MAX_PATTERNS];
} pattern_list;

static void list_patterns(pattern_list *list, const ranking *hands, size_t size) {
    /* Taking i from the ith member of a set gives every multiset once. */
    uint8_t spread[MAX_HAND];
    unsigned lowest = hands->rules->lowest_rank;
    ct_subset_first(spread, size, lowest);
    do {
        pattern next = {.size = (uint8_t)size};
        uint8_t cards[MAX_HAND];
        for (size_t i = 0; i < size; i++) {
            next.ranks[i] = (uint8_t)(spread[i] - i);
            cards[i] = (uint8_t)(CT_SUITS * next.ranks[i] + i % CT_SUITS); /* never a flush */
        }
        if (ct_is_pattern(spread, size)) {
            next.rank = rank_best(hands, cards, size);
            list->items[list->count++] = next;
        }
    } while (ct_subset_next(spread, size, lowest, CT_RANKS + (unsigned)size - 1));
}

static void draw_keys(uint64_t keys[CT_RANKS], uint64_t *state) {
    for (size_t rank = 0; rank < CT_RANKS; rank++) {
        *state = *state * 6364136223846793005U + 1442695040888963407U; /* Knuth's MMIX */
        keys[rank] = (*state ^ *state >> 24) & CT_KEY_BITS;
    }
}

static int compare_keys(const void *left, const void *right) {
    uint64_t a = ((const pattern *)left)->key, b = ((const pattern *)right)->key;
    return (a > b) - (a < b);
}

/* Puts one bucket's patterns in the first place where each finds its slot empty, or holding its own
 * rank already. */
static bool place_bucket(hash_table *hash, const pattern *members, size_t count) {
    uint16_t *slots = hash->entries + CT_BUCKETS;
    uint32_t mask = hash->slot_count - 1;
    for (uint32_t displacement = 0; displacement <= mask; displacement++) {
        size_t fitting = 0;
        for (; fitting < count; fitting++) {
            uint16_t held = slots[ct_key_slot(members[fitting].key, displacement, mask)];
            if (held && held != members[fitting].rank)
                break;
        }
        if (fitting < count)
            continue;
        hash->entries[ct_key_bucket(members->key)] = (uint16_t)displacement;
        for (size_t i = 0; i < count; i++) {
            uint16_t *slot = &slots[ct_key_slot(members[i].key, displacement, mask)];
            if (*slot && *slot != members[i].rank)
                return false; /* two members share their low bits: no displacement parts them */
            *slot = members[i].rank;
        }
        return true;
    }
    return false;
}

static bool fill_table(hash_table *hash, pattern_list *list, const uint64_t keys[CT_RANKS],
                       uint16_t spare_value) {
    size_t sizes[CT_BUCKETS] = {0}, largest = 0;
    for (pattern *item = list->items; item < list->items + list->count; item++) {
        item->key = 0;
        for (size_t i = 0; i < item->size; i++)
            item->key += keys[item->ranks[i]];
        size_t size = ++sizes[ct_key_bucket(item->key)];
        largest = size > largest ? size : largest;
    }
    qsort(list->items, list->count, sizeof *list->items, compare_keys);

    memset(hash, 0, sizeof *hash);
    hash->slot_count = ct_slots_for(list->count);

    /* Large buckets go first, while there is most room. */
    for (size_t size = largest; size > 0; size--) {
        const pattern *members = list->items;
        for (size_t bucket = 0; bucket < CT_BUCKETS; members += sizes[bucket++])
            if (sizes[bucket] == size && !place_bucket(hash, members, size))
                return false;
    }
    for (size_t slot = CT_BUCKETS; slot < CT_BUCKETS + hash->slot_count; slot++)
        if (!hash->entries[slot])
            hash->entries[slot] = spare_value;
    return true;
}

static void find_hash(perfect_hash *hash, const ranking *hands) {
    pattern_list *seven = allocate(1, sizeof *seven), *fewer = allocate(1, sizeof *fewer);
    for (size_t size = ct_largest_hashed(hands->rules); size >= 5; size--)
        list_patterns(size == 7 ? seven : fewer, hands, size);

    uint64_t state = 0;
    uint16_t worst = (uint16_t)hands->class_count;
    for (int attempt = 0;; attempt++) {
        if (attempt == MAX_ATTEMPTS)
            fatal("%s: found no perfect hash", hands->rules->name);
        draw_keys(hash->keys, &state);
        if (fill_table(&hash->seven, seven, hash->keys, worst) &&
            fill_table(&hash->five_and_six, fewer, hash->keys, worst))
            break;
    }
    free(seven);
    free(fewer);
}

static uint16_t rank_of_suit(const ranking *hands, unsigned ranks) {
    uint8_t cards[CT_RANKS];
    size_t count = 0;
    for (unsigned rank = 0; rank < CT_RANKS; rank++)
        if (ranks >> rank & 1)
            cards[count++] = (uint8_t)(CT_SUITS * rank);
    if (count < 5 || hands->rules->order.groups_only)
        return CT_NO_FLUSH;
    bool can_be_held = count <= ct_largest_hashed(hands->rules) &&
                       cards[0] >= CT_SUITS * hands->rules->lowest_rank;
    return can_be_held ? rank_best(hands, cards, count) : (uint16_t)hands->class_count;
}

static void add_hash_table(table *file, const char *name, const hash_table *hash) {
    table_add(file, name, hash->entries, (CT_BUCKETS + hash->slot_count) * sizeof *hash->entries);
}

static void add_pattern_table(table *file, const char *name, const hash_table *hash,
                              const ranking *hands, size_t largest, size_t smallest) {
    pattern_list *list = allocate(1, sizeof *list);
    for (size_t size = largest; size >= smallest; size--)
        list_patterns(list, hands, size);
    uint16_t *entries = allocate(CT_BUCKETS + list->count, sizeof *entries);
    memcpy(entries, hash->entries, CT_BUCKETS * sizeof *entries);
    for (size_t i = 0; i < list->count; i++)
        entries[CT_BUCKETS + i] = list->items[i].rank;
    table_add(file, name, entries, (CT_BUCKETS + list->count) * sizeof *entries);
    free(entries);
    free(list);
}

void add_hash_sections(table *file, const ranking *hands) {
    perfect_hash *hash = allocate(1, sizeof *hash);
    find_hash(hash, hands);
    for (unsigned ranks = 0; ranks < CT_RANK_SETS; ranks++)
        hash->flushes[ranks] = rank_of_suit(hands, ranks);
    prove_hash(hash, hands);

    table_add(file, CT_SECTION_CLASSES, hands->classes, hands->class_count * sizeof(ct_class));
    table_add(file, CT_SECTION_KEYS, hash->keys, sizeof hash->keys);
    if (hands->rules->order.groups_only) {
        add_pattern_table(file, CT_SECTION_PATTERNS_7, &hash->seven, hands, 7, 7);
        add_pattern_table(file, CT_SECTION_PATTERNS_56, &hash->five_and_six, hands, 6, 5);
    } else if (ct_largest_hashed(hands->rules) == 7) {
        add_hash_table(file, CT_SECTION_HASH_7, &hash->seven);
        add_hash_table(file, CT_SECTION_HASH_56, &hash->five_and_six);
    } else {
        add_hash_table(file, CT_SECTION_HASH_5, &hash->five_and_six);
    }
    if (!hands->rules->order.groups_only)
        table_add(file, CT_SECTION_FLUSHES, hash->flushes, sizeof hash->flushes);
    free(hash);
}
