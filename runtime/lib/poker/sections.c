#include "poker/sections.h"

#include <stdlib.h>
#include <string.h>

static bool is_class(ct_class hand, const ct_rules *rules) {
    unsigned kind = ct_class_kind(hand);
    bool sound = rules->family == CT_FAMILY_BADUGI
                     ? kind >= CT_KIND_ONE_CARD && kind <= CT_KIND_FOUR_CARDS
                     : kind - 1 < CT_KIND_COUNT;
    for (unsigned i = 0; i < 5; i++) {
        unsigned rank = ct_class_rank(hand, i);
        sound &= (rank >= rules->lowest_rank) & (rank <= CT_ACE);
    }
    return sound;
}

ct_status ct_load_classes(const ct_table_file *file, const ct_rules *rules, ct_class **classes) {
    size_t count = rules->order.rank_count;
    *classes = malloc(count * sizeof(ct_class));
    if (!*classes)
        return CT_ERR_MEMORY;
    ct_status status =
        ct_table_section_read(file, CT_SECTION_CLASSES, *classes, count * sizeof(ct_class));
    for (size_t i = 0; i < count && status == CT_OK; i++)
        if (!is_class((*classes)[i], rules))
            return CT_ERR_TABLE_CORRUPT;
    return status;
}

/* Each set's key is that of its lowest card plus that of the rest. */
static void sum_mask_keys(ct_kernel_tables *tables) {
    for (unsigned part = 0; part < 8; part++) {
        uint64_t *keys = tables->mask_keys[part];
        for (unsigned set = 1; set < 256; set++) {
            unsigned rank = part % 2 * 8 + (unsigned)__builtin_ctz(set);
            keys[set] = keys[set & (set - 1)] + tables->lookup.cards[CT_SUITS * rank + part / 2][0];
        }
    }
}

static void copy_card_keys(ct_kernel_tables *tables) {
    for (unsigned byte = 0; byte < 256; byte++) {
        ct_sum card = tables->lookup.cards[byte];
        tables->card_keys[byte] = card[1] ? card[0] : CT_STRAY;
    }
}

/* Where flushes do not count, suits are not counted, so no sum ever shows one. */
static void fill_cards(const uint64_t keys[CT_RANKS], const ct_rules *rules,
                       ct_kernel_tables *tables) {
    uint64_t one_card = rules->order.groups_only ? 0 : UINT64_C(1) << CT_SUIT_COUNTS_AT;
    for (unsigned card = CT_SUITS * rules->lowest_rank; card < CT_CARDS; card++) {
        uint64_t key = keys[card / CT_SUITS] + (one_card << 4 * (card % CT_SUITS));
        tables->lookup.cards[card] = (ct_sum){key, ct_card_mask(card)};
        tables->deck |= ct_card_mask(card);
    }
    sum_mask_keys(tables);
    copy_card_keys(tables);
}

static ct_status load_cards(const ct_table_file *file, const ct_rules *rules,
                            ct_kernel_tables *tables) {
    uint64_t keys[CT_RANKS];
    ct_status status = ct_table_section_read(file, CT_SECTION_KEYS, keys, sizeof keys);
    if (status != CT_OK)
        return status;
    for (unsigned rank = rules->lowest_rank; rank < CT_RANKS; rank++)
        if (keys[rank] & ~CT_KEY_BITS)
            return CT_ERR_TABLE_CORRUPT;
    fill_cards(keys, rules, tables);
    return CT_OK;
}

/* Runs of a fixed length let the compiler check many slots at once. */
enum { SLOT_RUN = 64 };

bool ct_are_ranks(const uint16_t *entries, size_t count, uint16_t rank_count) {
    uint16_t wrong = 0;
    for (size_t done = 0; done < count; done += SLOT_RUN) {
        const uint16_t *run = entries + (done + SLOT_RUN <= count ? done : count - SLOT_RUN);
        for (size_t i = 0; i < SLOT_RUN; i++)
            wrong |= (uint16_t)(run[i] - 1) >= rank_count;
    }
    return !wrong;
}

static ct_status load_hash(const ct_table_file *file, const char *name, uint16_t rank_count,
                           ct_hash *hash) {
    size_t entry_count = ct_table_section_size(file, name) / sizeof(uint16_t);
    size_t slot_count = entry_count - CT_BUCKETS;
    if (slot_count < SLOT_RUN || slot_count > CT_MAX_SLOTS || (slot_count & (slot_count - 1)))
        return CT_ERR_TABLE_CORRUPT;
    uint16_t *entries = malloc(entry_count * sizeof *entries);
    if (!entries)
        return CT_ERR_MEMORY;
    *hash = (ct_hash){entries, (uint32_t)slot_count - 1};
    ct_status status = ct_table_section_read(file, name, entries, entry_count * sizeof *entries);
    if (status == CT_OK && !ct_are_ranks(entries + CT_BUCKETS, slot_count, rank_count))
        return CT_ERR_TABLE_CORRUPT;
    return status;
}

/* Puts each pattern's rank in its slot. Returns the ranks that are left for smaller hands. */
static const uint16_t *fill_slots(const ct_lookup *lookup, size_t size, const uint16_t *ranks,
                                  uint16_t *entries, uint32_t slot_mask) {
    uint8_t spread[CT_MAX_SUBSET];
    ct_subset_first(spread, size, 0);
    do {
        uint64_t key = 0;
        for (size_t i = 0; i < size; i++)
            key += lookup->cards[CT_SUITS * (spread[i] - i)][0];
        if (ct_is_pattern(spread, size))
            entries[CT_BUCKETS + ct_key_slot(key, entries[ct_key_bucket(key)], slot_mask)] =
                *ranks++;
    } while (ct_subset_next(spread, size, 0, CT_RANKS + (unsigned)size - 1));
    return ranks;
}

static ct_status load_patterns(const ct_table_file *file, const char *name, size_t largest,
                               size_t smallest, uint16_t rank_count, ct_lookup *lookup) {
    size_t count = 0;
    for (size_t size = smallest; size <= largest; size++) /* all but those with five of a rank */
        count += ct_choose(CT_RANKS + size - 1, size) -
                 CT_RANKS * ct_choose(CT_RANKS + size - 6, size - 5);
    uint32_t slot_count = ct_slots_for(count);
    uint16_t *stored = malloc((CT_BUCKETS + count) * sizeof *stored);
    uint16_t *entries = malloc((CT_BUCKETS + slot_count) * sizeof *entries);
    lookup->by_count[smallest] = (ct_hash){entries, slot_count - 1};
    ct_status status =
        stored && entries
            ? ct_table_section_read(file, name, stored, (CT_BUCKETS + count) * sizeof *stored)
            : CT_ERR_MEMORY;
    if (status == CT_OK && !ct_are_ranks(stored + CT_BUCKETS, count, rank_count))
        status = CT_ERR_TABLE_CORRUPT;
    if (status == CT_OK) {
        memcpy(entries, stored, CT_BUCKETS * sizeof *entries);
        for (size_t slot = 0; slot < slot_count; slot++)
            entries[CT_BUCKETS + slot] = rank_count;
        const uint16_t *ranks = stored + CT_BUCKETS;
        for (size_t size = largest; size >= smallest; size--)
            ranks = fill_slots(lookup, size, ranks, entries, slot_count - 1);
    }
    free(stored);
    return status;
}

static ct_status load_flushes(const ct_table_file *file, uint16_t rank_count, ct_lookup *lookup) {
    ct_status status =
        ct_table_section_read(file, CT_SECTION_FLUSHES, lookup->flushes, sizeof lookup->flushes);
    for (unsigned ranks = 0; ranks < CT_RANK_SETS && status == CT_OK; ranks++) {
        uint16_t rank = lookup->flushes[ranks];
        if (__builtin_popcount(ranks) < 5 ? rank != CT_NO_FLUSH : rank - 1U >= rank_count)
            return CT_ERR_TABLE_CORRUPT;
    }
    return status;
}

ct_status ct_load_hash_sections(const ct_table_file *file, const ct_rules *rules,
                                ct_kernel_tables *tables) {
    ct_lookup *lookup = &tables->lookup;
    uint16_t rank_count = rules->order.rank_count;
    tables->largest_hand = (uint8_t)ct_largest_hashed(rules);
    ct_status status = load_cards(file, rules, tables);
    if (status == CT_OK && rules->order.groups_only) {
        status = load_patterns(file, CT_SECTION_PATTERNS_7, 7, 7, rank_count, lookup);
        if (status == CT_OK)
            status = load_patterns(file, CT_SECTION_PATTERNS_56, 6, 5, rank_count, lookup);
    } else if (status == CT_OK) {
        const char *name = tables->largest_hand == 7 ? CT_SECTION_HASH_56 : CT_SECTION_HASH_5;
        status = load_hash(file, name, rank_count, &lookup->by_count[5]);
        /* Omaha reads the hash only to number five cards. */
        if (status == CT_OK && rules->shape.max_hand == 7)
            status = load_hash(file, CT_SECTION_HASH_7, rank_count, &lookup->by_count[7]);
        if (status == CT_OK)
            status = load_flushes(file, rank_count, lookup);
    }
    lookup->by_count[6] = lookup->by_count[5];
    return status;
}

static bool beats(const ct_rules *rules, ct_kind kind, ct_kind other) {
    return memchr(rules->order.weakest_first, kind, CT_KIND_COUNT) >
           memchr(rules->order.weakest_first, other, CT_KIND_COUNT);
}

ct_status ct_load_digit_section(const ct_table_file *file, const ct_rules *rules,
                                ct_kernel_tables *tables) {
    tables->lowest_rank = rules->lowest_rank;
    tables->trips_beat_straight = beats(rules, CT_KIND_TRIPS, CT_KIND_STRAIGHT);
    return ct_table_section_read(file, CT_SECTION_DIGITS, &tables->digits, sizeof tables->digits);
}

ct_status ct_load_badugi_sections(const ct_table_file *file, const ct_rules *rules,
                                  ct_kernel_tables *tables) {
    ct_badugi *badugi = tables->badugi = calloc(1, sizeof *badugi);
    if (!badugi)
        return CT_ERR_MEMORY;
    fill_cards((const uint64_t[CT_RANKS]){0}, rules, tables);
    for (unsigned card = 0; card < CT_CARDS; card++)
        badugi->bits[card] = UINT64_C(1) << ct_aces_first(card);
    ct_status status =
        ct_table_section_read(file, CT_SECTION_PICKS, badugi->picks, sizeof badugi->picks);
    if (status == CT_OK)
        status = ct_table_section_read(file, CT_SECTION_BADUGI_DIGITS, &badugi->digits,
                                       sizeof badugi->digits);
    if (status == CT_OK)
        status = ct_table_section_read(file, CT_SECTION_RANK_SETS, badugi->rank_sets,
                                       sizeof badugi->rank_sets);
    if (status == CT_OK && !ct_are_ranks(badugi->rank_sets, CT_RANK_SETS, rules->order.rank_count))
        return CT_ERR_TABLE_CORRUPT;
    return status;
}

ct_status ct_load_low_sections(const ct_table_file *file, ct_lows *lows) {
    for (unsigned card = 0; card < CT_CARDS; card++)
        lows->bits[card] = (uint8_t)ct_low_bit(card);
    ct_status status =
        ct_table_section_read(file, CT_SECTION_LOWS, lows->by_set, sizeof lows->by_set);
    for (unsigned set = 0; set < CT_LOW_SETS && status == CT_OK; set++) {
        if (lows->by_set[set] > CT_LOW_COUNT)
            return CT_ERR_TABLE_CORRUPT;
        lows->lowest_two[set] = (uint8_t)ct_lowest_bits(set, 2);
        lows->lowest_three[set] = (uint8_t)ct_lowest_bits(set, 3);
    }
    if (status != CT_OK)
        return status;
    return ct_table_section_read(file, CT_SECTION_LOW_DIGITS, &lows->digits, sizeof lows->digits);
}
