/* The includer must define:
 *   STEP, TARGET              the attributes of its inlined and other functions
 *   sweep_cards, is_in_scale  the steps that one vector shares with a batch
 * and include blocks_template.h.
 *
 * River values for CT_BOARD_BATCH vectors of weights at once, with a lane for each. The steps are
 * those of values_template.h, but none is left to scalar code. Every sum is taken in the same order
 * as there, so a vector's values do not depend on its neighbours, to the last bit. */

_Static_assert((int)CT_BOARD_BATCH == (int)CT_SUITS, "transposing a block turns suits into lanes");
typedef by_suit by_vector;

/* As kind_sums, but by card number. */
typedef struct batch_sums {
    by_vector by_card[CT_CARDS][CT_CARD_KINDS];
    by_vector by_class[CT_CARD_KINDS][CT_CARD_KINDS];
    suit_mask signs;
} batch_sums;

STEP combo_array vector_of(combo_array batch, size_t vector) {
    size_t bytes = ct_vector_bytes(batch.is_float ? CT_FLOAT32 : CT_FLOAT64);
    batch.numbers = (char *)batch.numbers + vector * bytes;
    return batch;
}

/* The weights of one card with each suit of a rank. */
STEP block load_across(combo_array batch, size_t high, unsigned suit, size_t low, bool are_pairs) {
    block loaded;
    EACH_SUIT(vector) {
        combo_array array = vector_of(batch, vector);
        loaded.rows[vector] =
            are_pairs ? load_pairs(array, high).rows[suit] : load_row(array, high, suit, low);
    }
    return transposed(loaded);
}

STEP by_vector class_weight(block by_low_suit, unsigned flush_suit) {
    const by_vector *rows = by_low_suit.rows;
    return flush_suit == CT_NO_FLUSH_SUIT ? (rows[0] + rows[2]) + (rows[1] + rows[3])
                                          : sum_without(by_low_suit, flush_suit);
}

STEP void sum_ranks(combo_array batch, size_t high, size_t low, bool are_pairs, unsigned flush_suit,
                    batch_sums *restrict sums) {
    bool has_flush = flush_suit != CT_NO_FLUSH_SUIT;
    block with_high[CT_SUITS], plain;
    suit_mask signs = {0};
    EACH_SUIT(suit) {
        block weights = with_high[suit] = load_across(batch, high, suit, low, are_pairs);
        signs |= sign_bits(weights);
        by_vector *own = sums->by_card[CT_SUITS * high + suit];
        if (!are_pairs)
            own[low] = sum_without(weights, flush_suit);
        if (!are_pairs && has_flush)
            own[CT_RANKS + low] = weights.rows[flush_suit];
    }
    sums->signs |= signs;
    EACH_SUIT(suit) {
        block weights = {{with_high[0].rows[suit], with_high[1].rows[suit], with_high[2].rows[suit],
                          with_high[3].rows[suit]}};
        by_vector *own = sums->by_card[CT_SUITS * low + suit];
        own[high] = plain.rows[suit] = sum_without(weights, flush_suit);
        if (has_flush)
            own[CT_RANKS + high] = weights.rows[flush_suit];
    }
    sums->by_class[high][low] = class_weight(plain, flush_suit) * (are_pairs ? 0.5 : 1);
    if (has_flush) {
        sums->by_class[CT_RANKS + high][low] = class_weight(with_high[flush_suit], flush_suit);
        sums->by_class[CT_RANKS + high][CT_RANKS + low] = with_high[flush_suit].rows[flush_suit];
        if (!are_pairs)
            sums->by_class[CT_RANKS + low][high] = plain.rows[flush_suit];
    }
}

/* Returns the sum of all the weights. */
STEP by_vector sweep_batch_classes(const ct_river *river, size_t kinds, by_vector *cells) {
    const size_t count = kinds * (kinds + 1) / 2;
    by_vector below[CT_KIND_PAIRS + 1], above[CT_KIND_PAIRS + 1], up = {0}, down = {0};
    below[0] = above[count] = up;
    for (size_t i = 0; i < count; i++) {
        below[i + 1] = up += cells[river->classes[i].high_low];
        above[count - 1 - i] = down += cells[river->classes[count - 1 - i].high_low];
    }
    for (const ct_class_place *at = river->classes; at < river->classes + count; at++)
        cells[at->high_low] = cells[at->low_high] =
            (below[at->ties_from] - above[at->ties_to]) * 0.5;
    return up;
}

/* Returns whether all the weights are ordinary. */
STEP bool sweep_batch(const ct_river *river, size_t kinds, batch_sums *restrict sums) {
    by_vector total = sweep_batch_classes(river, kinds, (by_vector *)sums->by_class);
    suit_mask signs = sums->signs;
    for (size_t card = 0; card < CT_CARDS; card++) {
        if (river->blocked >> card & 1)
            continue;
        size_t kind = card / CT_SUITS + (card % CT_SUITS == river->flush_suit ? CT_RANKS : 0);
        by_vector held;
        sweep_cards(river->partners[kind], kinds, NULL, sums->by_class[kind], sums->by_card[card],
                    &held);
        signs |= (suit_mask)(total * CT_HEAVY_SHARE - held);
    }
    bool ordinary = true;
    EACH_SUIT(vector)
    ordinary &= is_in_scale(total[vector]) && signs[vector] >= 0;
    return ordinary;
}

TARGET static bool sweep_any_batch(const ct_river *river, batch_sums *restrict sums) {
    return river->flush_suit == CT_NO_FLUSH_SUIT ? sweep_batch(river, CT_RANKS, sums)
                                                 : sweep_batch(river, CT_CARD_KINDS, sums);
}

STEP void join_ranks(const batch_sums *restrict sums, size_t high, size_t low, bool are_pairs,
                     unsigned flush_suit, combo_array batch) {
    EACH_SUIT(suit) {
        const by_vector *own = sums->by_card[CT_SUITS * high + suit];
        size_t kind = suit == flush_suit ? CT_RANKS + high : high;
        block values;
        EACH_SUIT(other)
        values.rows[other] = own[other == flush_suit ? CT_RANKS + low : low] +
                             sums->by_card[CT_SUITS * low + other][kind];
        values = transposed(values);
        EACH_SUIT(vector)
        store_row(vector_of(batch, vector), high, suit, low, are_pairs, false, values.rows[vector]);
    }
}

STEP bool batch_for_suit(const ct_river *river, unsigned flush_suit, combo_array weights,
                         combo_array values, batch_sums *restrict sums) {
    sums->signs = (suit_mask){0};
    for (size_t high = 0; high < CT_RANKS; high++) {
        for (size_t low = 0; low < high; low++)
            sum_ranks(weights, high, low, false, flush_suit, sums);
        sum_ranks(weights, high, high, true, flush_suit, sums);
    }
    if (!sweep_any_batch(river, sums))
        return false;
    for (size_t high = 0; high < CT_RANKS; high++) {
        for (size_t low = 0; low < high; low++)
            join_ranks(sums, high, low, false, flush_suit, values);
        join_ranks(sums, high, high, true, flush_suit, values);
    }
    return true;
}

STEP bool batch_values(const ct_river *river, const void *weights, void *values, bool is_float) {
    batch_sums sums;
    suit_mask live[CT_RANKS];
    find_live_cards(river->blocked, live);
    combo_array in = {(void *)weights, live, is_float}, out = {values, live, is_float};
    switch (river->flush_suit) {
    case 0:
        return batch_for_suit(river, 0, in, out, &sums);
    case 1:
        return batch_for_suit(river, 1, in, out, &sums);
    case 2:
        return batch_for_suit(river, 2, in, out, &sums);
    case 3:
        return batch_for_suit(river, 3, in, out, &sums);
    default:
        return batch_for_suit(river, CT_NO_FLUSH_SUIT, in, out, &sums);
    }
}

TARGET static bool write_batch(const ct_river *river, const void *weights, void *values,
                               bool is_float) {
    return is_float ? batch_values(river, weights, values, true)
                    : batch_values(river, weights, values, false);
}
