/* The includer must define:
 *   TARGET  the attribute that lets a function use its back end's instructions, or nothing
 *   LANES   the bytes in one of its vectors
 *   KERNEL  the name of the ct_grid_kernel
 *
 * No step mixes one column with another, so every kernel gives the same bits. */
#define STEP TARGET CT_INLINE

typedef int8_t bytes __attribute__((vector_size(LANES)));
typedef int16_t shorts __attribute__((vector_size(LANES), may_alias));
typedef uint32_t words __attribute__((vector_size(LANES)));
typedef uint64_t longs __attribute__((vector_size(LANES), may_alias));
typedef double doubles __attribute__((vector_size(LANES), may_alias));

/* A part is the columns of one vector of shorts. Counting takes a few parts at once. */
enum {
    PART_COLUMNS = LANES / 2,
    PARTS = CT_GRID_COLUMNS / PART_COLUMNS,
    AT_ONCE = 3,
    QUARTERS = 4
};

/* AVX-512 adds under a mask, which compilers do not find in the general form of these two steps. */
STEP bytes count_where_less(bytes counts, bytes a, bytes b) {
#if LANES == 64
    return (bytes)_mm512_mask_add_epi8((__m512i)counts,
                                       _mm512_cmplt_epi8_mask((__m512i)a, (__m512i)b),
                                       (__m512i)counts, _mm512_set1_epi8(1));
#else
    return counts - (bytes)(a < b); /* a comparison gives -1 where it holds */
#endif
}

STEP doubles add_where_unblocked(doubles sums, double weight, longs masks, uint64_t blockers) {
#if LANES == 64
    __mmask8 unblocked =
        _mm512_testn_epi64_mask((__m512i)masks, _mm512_set1_epi64((int64_t)blockers));
    return _mm512_mask_add_pd(sums, unblocked, sums, _mm512_set1_pd(weight));
#else
    /* SSE2 cannot compare longs. No mask has the top bit, so only 0 gets it by losing 1. */
    longs unblocked = -(((masks & blockers) - 1) >> 63);
    return sums + (doubles)((longs)(weight - (doubles){0}) & unblocked);
#endif
}

STEP shorts part_of(const ct_by_column *numbers, size_t part) {
    return ((const shorts *)numbers->of)[part];
}

STEP shorts spread(uint32_t both_halves) {
    return (shorts)((words){0} + both_halves);
}

STEP shorts cards_left(unsigned rank, const ct_grid_row *row, const ct_graded *columns,
                       size_t part) {
    return spread(row->left[rank]) - part_of(&columns->offsuit[rank], part);
}

/* The ways to deal a run's cards of other suits, once the row and a column have their own. */
STEP shorts ways_to_deal(ct_run run, const ct_grid_row *row, const ct_graded *columns,
                         size_t part) {
    shorts first = cards_left(run.offsuit[0], row, columns, part);
    if (run.offsuit[1] == CT_NO_RANK)
        return first;
    if (run.offsuit[1] == run.offsuit[0])
        return first * (first - 1) >> 1;
    return first * cards_left(run.offsuit[1], row, columns, part);
}

STEP shorts after_less_before(bytes counts) {
    return ((shorts)counts & 0xFF) - ((shorts)counts >> 8);
}

STEP void count_parts(const ct_run *runs, unsigned run_count, const ct_grid_row *row,
                      const ct_graded *columns, size_t first, ct_grid_counts *counts) {
    shorts wins[AT_ONCE] = {{0}}, losses[AT_ONCE] = {{0}};
    size_t runout = 0;
    for (const ct_run *run = runs; run < runs + run_count; run++) {
        bytes won[AT_ONCE] = {{0}}, lost[AT_ONCE] = {{0}};
        for (; runout < run->end; runout++) {
            bytes rival = (bytes)spread(row->grades[runout]);
#pragma GCC unroll 3
            for (size_t i = 0; i < AT_ONCE; i++) {
                bytes own = (bytes)part_of(&columns->grades[runout], first + i);
                won[i] = count_where_less(won[i], own, rival);
                lost[i] = count_where_less(lost[i], rival, own);
            }
        }
#pragma GCC unroll 3
        for (size_t i = 0; i < AT_ONCE; i++) {
            shorts ways = ways_to_deal(*run, row, columns, first + i);
            wins[i] += ways * after_less_before(won[i]);
            losses[i] += ways * after_less_before(lost[i]);
        }
    }
#pragma GCC unroll 3
    for (size_t i = 0; i < AT_ONCE; i++) {
        ((shorts *)counts->wins.of)[first + i] = wins[i];
        ((shorts *)counts->losses.of)[first + i] = losses[i];
    }
}

TARGET static void count(const ct_run *runs, unsigned run_count, const ct_grid_row *row,
                         const ct_graded *columns, unsigned column_count, ct_grid_counts *counts) {
    for (size_t first = 0; first * PART_COLUMNS < column_count; first += AT_ONCE)
        count_parts(runs, run_count, row, columns, first, counts);
}

/* One of the four counts in each long. It becomes the last digits of 2^52, which is then taken off.
 */
STEP doubles unpack(shorts counts, unsigned quarter) {
    doubles offset = (doubles){0} + 0x1p52;
    return (doubles)(((longs)counts >> 16 * quarter & 0xFFFF) | (longs)offset) - offset;
}

/* The weight of the rivals that each column's combo does not block. */
STEP void sum_unblocked(const ct_grid_rivals *rivals, const longs *masks,
                        doubles weights[QUARTERS]) {
#pragma GCC unroll 4
    for (size_t quarter = 0; quarter < QUARTERS; quarter++)
        weights[quarter] = (doubles){0};
    for (unsigned i = 0; i < rivals->count; i++) {
#pragma GCC unroll 4
        for (size_t quarter = 0; quarter < QUARTERS; quarter++)
            weights[quarter] = add_where_unblocked(weights[quarter], rivals->weights[i],
                                                   masks[PARTS * quarter], rivals->masks[i]);
    }
}

STEP void add_weighed(double *sums, size_t part, shorts counts, const doubles weights[QUARTERS]) {
#pragma GCC unroll 4
    for (unsigned quarter = 0; quarter < QUARTERS; quarter++)
        ((doubles *)sums)[(size_t)PARTS * quarter + part] +=
            weights[quarter] * unpack(counts, quarter);
}

TARGET static void weigh(const ct_grid_rivals *rivals, unsigned runouts, unsigned column_count,
                         ct_grid_sums *sums) {
    for (size_t part = 0; part * PART_COLUMNS < column_count; part++) {
        doubles weights[QUARTERS];
        sum_unblocked(rivals, (const longs *)sums->masks + part, weights);
        shorts wins = {0}, losses = {0};
        for (unsigned layer = 0; layer < rivals->layer_count; layer++) {
            wins += part_of(&rivals->layers[layer]->wins, part);
            losses += part_of(&rivals->layers[layer]->losses, part);
        }
        add_weighed(sums->wins, part, wins, weights);
        add_weighed(sums->losses, part, losses, weights);
        add_weighed(sums->ties, part, (int16_t)runouts - wins - losses, weights);
    }
}

const ct_grid_kernel KERNEL = {count, weigh};
