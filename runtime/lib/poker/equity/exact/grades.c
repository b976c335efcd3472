#include "poker/equity/exact/grades.h"

#include <string.h>

#include "base/os.h"

/* Grades are worked out unsigned. A straight flush keeps its rank, and then come the bands of the
 * hands that beat other flushes, of those flushes, and of the rest. */
enum { STRONG_BAND = 16, FLUSH_BAND = 112, WEAK_BAND = 128, NO_FLUSH = 255, BOTH_SIGNS = 0x8080 };

typedef struct grader {
    const ct_spot *spot;
    const ct_grades *grades;
    unsigned best_flush;
    ct_by_column plain[CT_RANK_PAIRS]; /* the grades without flushes, by pattern */
} grader;

static uint64_t key_of(const ct_lookup *lookup, unsigned rank) {
    return rank == CT_NO_RANK ? 0 : lookup->cards[(size_t)CT_SUITS * rank][0];
}

/* Within its band, a hand's grade is the number of columns that beat it. */
static void grade_ranks(const ct_by_column *ranks, unsigned count, int16_t best_flush,
                        ct_by_column *grades) {
    typedef int16_t eight __attribute__((vector_size(16), may_alias));
    enum { AT_ONCE = 4 };
    *grades = (ct_by_column){{0}};
    for (size_t first = 0; 8 * first < count; first += AT_ONCE) {
        const eight *own = (const eight *)ranks->of + first;
        eight sums[AT_ONCE];
#pragma GCC unroll 4
        for (size_t i = 0; i < AT_ONCE; i++) /* a comparison gives -1 where it holds */
            sums[i] = WEAK_BAND + (WEAK_BAND - STRONG_BAND) * (own[i] < best_flush);
        for (size_t other = 0; other < count; other++) {
#pragma GCC unroll 4
            for (size_t i = 0; i < AT_ONCE; i++)
                sums[i] -= own[i] > ranks->of[other];
        }
#pragma GCC unroll 4
        for (size_t i = 0; i < AT_ONCE; i++)
            ((eight *)grades->of)[first + i] = sums[i];
    }
}

static void grade_without_flushes(grader *self) {
    const ct_lookup *lookup = &self->spot->evaluator->tables.lookup;
    const ct_layer *base = self->grades->layers.layers;
    const ct_rank_group *columns = self->grades->columns;
    unsigned count = self->grades->column_count;
    uint64_t keys[CT_RANK_PAIRS];
    for (unsigned i = 0; i < count; i++)
        keys[i] = key_of(lookup, columns[i].high) + key_of(lookup, columns[i].low);
    ct_by_column ranks = {{0}};
    for (unsigned pattern = 0; pattern < base->runout_count; pattern++) {
        const uint8_t *runout = base->runs[pattern].offsuit;
        uint64_t board =
            self->spot->board[0] + key_of(lookup, runout[0]) + key_of(lookup, runout[1]);
        for (unsigned i = 0; i < count; i++)
            ranks.of[i] = (int16_t)ct_hash_rank(lookup->by_count[7], board + keys[i]);
        grade_ranks(&ranks, count, (int16_t)self->best_flush, &self->plain[pattern]);
    }
}

/* Two flushes on one board differ at the higher of the hands' top cards, unless neither plays. */
static void grade_flushes(const grader *self, unsigned board, const ct_by_column *suited,
                          ct_by_column *grades) {
    const uint16_t *flushes = self->spot->evaluator->tables.lookup.flushes;
    for (unsigned i = 0; i < self->grades->column_count; i++) {
        unsigned own = (uint16_t)suited->of[i], rank = flushes[board | own];
        unsigned playing = rank == flushes[board] ? 0 : own;
        unsigned below_ace = (unsigned)__builtin_clz(2 * playing + 1) - (31 - CT_RANKS);
        grades->of[i] = (int16_t)(rank < self->best_flush ? rank
                                  : rank == CT_NO_FLUSH   ? NO_FLUSH
                                                          : FLUSH_BAND + below_ace);
    }
}

static void pair_grades(ct_by_column *restrict pairs, const ct_by_column *plain,
                        const ct_by_column *flush, const ct_by_column *suited, uint16_t runout,
                        uint16_t before) {
    for (size_t i = 0; i < CT_GRID_COLUMNS; i++) {
        int16_t after = (int16_t)(flush->of[i] < plain->of[i] ? flush->of[i] : plain->of[i]);
        uint16_t both = (uint16_t)((plain->of[i] << 8 & before) | after);
        pairs->of[i] = (int16_t)((suited->of[i] & runout ? 0 : both) ^ BOTH_SIGNS);
    }
}

static void grade_suiting(const grader *self, const ct_layer *layer, unsigned suiting,
                          ct_graded *graded) {
    ct_by_column suited = {{0}}, no_flush;
    memset(graded->offsuit, 0, sizeof graded->offsuit);
    for (unsigned i = 0; i < self->grades->column_count; i++) {
        const ct_rank_group *group = &self->grades->columns[i];
        suited.of[i] = (int16_t)ct_suited_ranks(group, suiting);
        graded->offsuit[group->high].of[i] += !(suiting & 2);
        graded->offsuit[group->low].of[i] += !(suiting & 1);
    }
    for (size_t i = 0; i < CT_GRID_COLUMNS; i++)
        no_flush.of[i] = NO_FLUSH;

    /* The runouts that give this suiting a flush come first. Many have the same suited cards, so
     * the latest flushes are kept by the lowest of those. */
    bool is_base = layer->suit == CT_NO_SUIT;
    unsigned flush_runs = is_base ? 0 : ct_runs_between(layer, suiting, 0);
    unsigned flush_runouts = flush_runs ? layer->runs[flush_runs - 1].end : 0;
    ct_by_column flushes[CT_RANKS + 1];
    unsigned kept[CT_RANKS + 1];
    for (size_t rank = 0; rank <= CT_RANKS; rank++) {
        flushes[rank] = no_flush;
        kept[rank] = ~0U;
    }
    for (unsigned at = 0; at < layer->runout_count; at++) {
        ct_layer_runout runout = layer->runouts[at];
        int lowest = __builtin_ctz(runout.suited | 1U << CT_RANKS);
        if (at < flush_runouts && kept[lowest] != runout.suited) {
            kept[lowest] = runout.suited;
            grade_flushes(self, layer->on_board | runout.suited, &suited, &flushes[lowest]);
        }
        pair_grades(&graded->grades[at], &self->plain[runout.pattern],
                    at < flush_runouts ? &flushes[lowest] : &no_flush, &suited, runout.suited,
                    is_base ? 0 : 0xFF00);
    }
}

static void list_columns(ct_grades *grades, const ct_rank_groups ranges[2],
                         uint8_t columns[2][CT_RANK_PAIRS]) {
    uint8_t numbers[CT_RANKS][CT_RANKS] = {{0}}; /* counted from 1 */
    grades->column_count = 0;
    for (size_t side = 0; side < 2; side++) {
        for (unsigned i = 0; i < ranges[side].count; i++) {
            const ct_rank_group *group = &ranges[side].groups[i];
            uint8_t *number = &numbers[group->high][group->low];
            if (!*number) {
                grades->columns[grades->column_count++] = *group;
                *number = (uint8_t)grades->column_count;
            }
            columns[side][i] = *number - 1;
        }
    }
}

static size_t graded_bytes(const ct_layer *layer) {
    return sizeof(ct_graded) + layer->runout_count * sizeof(ct_by_column);
}

ct_status ct_grades_open(ct_grades *grades, const ct_spot *spot, const ct_rank_groups ranges[2],
                         uint8_t columns[2][CT_RANK_PAIRS]) {
    list_columns(grades, ranges, columns);
    ct_layers_list(&grades->layers, spot);
    const ct_layer *layers = grades->layers.layers;
    size_t bytes = graded_bytes(layers);
    for (unsigned index = 1; index < grades->layers.count; index++)
        bytes += CT_SUITINGS * graded_bytes(&layers[index]);
    char *room = grades->block = ct_os_allocate_lines(bytes);
    if (!room)
        return CT_ERR_MEMORY;

    grader self;
    self.spot = spot;
    self.grades = grades;
    self.best_flush = ct_best_plain_flush(&spot->evaluator->tables.lookup);
    grade_without_flushes(&self);
    memset(grades->graded, 0, sizeof grades->graded);
    for (unsigned index = 0; index < grades->layers.count; index++) {
        unsigned suitings = ct_suitings_in(&layers[index], ranges[0].suits | ranges[1].suits);
        for (; suitings; suitings &= suitings - 1, room += graded_bytes(&layers[index])) {
            unsigned suiting = (unsigned)__builtin_ctz(suitings);
            grades->graded[index][suiting] = (ct_graded *)room;
            grade_suiting(&self, &layers[index], suiting, (ct_graded *)room);
        }
    }
    return CT_OK;
}

void ct_grades_close(ct_grades *grades) {
    ct_os_free_lines(grades->block);
}
