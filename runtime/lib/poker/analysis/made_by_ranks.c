#include "poker/analysis/made_by_ranks.h"

#include <stdlib.h>

#include "base/subsets.h"

typedef struct board_ranks {
    const ct_evaluator *evaluator;
    size_t size;
    uint64_t key;
    unsigned at_least[CT_RIVER_BOARD + 1]; /* the set of the ranks that come so many times */
    uint16_t rank;                         /* of a whole board, if it were no flush; or else 0 */
} board_ranks;

static uint64_t key_of(const ct_evaluator *evaluator, unsigned rank) {
    return evaluator->tables.lookup.cards[CT_SUITS * rank][0];
}

static board_ranks read_board(const ct_evaluator *evaluator, const uint8_t *ranks, size_t size) {
    board_ranks board = {evaluator, size, .at_least = {CT_SUIT_RANKS}};
    for (size_t i = 0; i < size; i++) {
        board.key += key_of(evaluator, ranks[i]);
        for (size_t times = size; times > 0; times--)
            board.at_least[times] |= board.at_least[times - 1] & 1U << ranks[i];
    }
    if (size == CT_RIVER_BOARD)
        board.rank = ct_hash_rank(evaluator->tables.lookup.by_count[size], board.key);
    return board;
}

/* Keeps the highest rank of a set, which may be empty. */
static unsigned highest(unsigned ranks) {
    return ranks ? 0x80000000U >> __builtin_clz(ranks) : 0;
}

static ct_made made_without_a_pair(unsigned board, unsigned hole) {
    unsigned lower = hole & -hole;
    return lower > board ? CT_MADE_OVERCARDS : hole >> CT_ACE ? CT_MADE_ACE_HIGH : CT_MADE_NOTHING;
}

/* Only the two highest pairs play, and the board may hold both. */
static ct_made made_of_pairs(const board_ranks *board, unsigned hole, bool is_pocket_pair) {
    unsigned shown = board->at_least[1], own = is_pocket_pair ? hole : hole & shown;
    unsigned pairs = own | board->at_least[2];
    own &= highest(pairs) | highest(pairs ^ highest(pairs));
    if (!own)
        return made_without_a_pair(shown, hole);
    unsigned top = highest(shown);
    return own != highest(own)           ? CT_MADE_TWO_PAIR
           : own > top                   ? CT_MADE_OVERPAIR
           : own == top                  ? CT_MADE_TOP_PAIR
           : own >= highest(shown ^ top) ? CT_MADE_MIDDLE_PAIR
                                         : CT_MADE_WEAK_PAIR;
}

static ct_made made_of(const board_ranks *board, unsigned hole, uint16_t rank) {
    bool is_pocket_pair = hole == highest(hole), board_plays = rank == board->rank;
    switch (ct_class_kind(board->evaluator->classes[rank - 1])) {
    case CT_KIND_QUADS:
        return board->at_least[4] ? CT_MADE_NOTHING : CT_MADE_FOUR_OF_A_KIND;
    case CT_KIND_FULL_HOUSE:
        return board_plays ? CT_MADE_NOTHING : CT_MADE_FULL_HOUSE;
    case CT_KIND_STRAIGHT:
        return board_plays ? CT_MADE_NOTHING : CT_MADE_STRAIGHT;
    case CT_KIND_TRIPS:
        return board->at_least[3] ? made_without_a_pair(board->at_least[1], hole)
               : is_pocket_pair   ? CT_MADE_SET
                                  : CT_MADE_TRIPS;
    default:
        return made_of_pairs(board, hole, is_pocket_pair);
    }
}

/* Gives a bit for each straight among the ranks, and a higher one for a better straight. */
static unsigned straights_in(unsigned ranks, unsigned lowest_rank) {
    unsigned line = ranks << 1 | ranks >> CT_ACE << lowest_rank;
    unsigned twos = line & line >> 1;
    return twos & twos >> 2 & line >> 4;
}

/* Whether these further ranks give the hand a better straight than they give the board. */
static bool completes(unsigned board, unsigned hole, unsigned more, unsigned lowest_rank) {
    unsigned own = straights_in(board | hole | more, lowest_rank);
    return own && highest(own) > straights_in(board | more, lowest_rank);
}

static unsigned straight_draws(const board_ranks *board, unsigned hole) {
    unsigned lowest = board->evaluator->rules->lowest_rank, shown = board->at_least[1];
    unsigned missing = CT_SUIT_RANKS >> lowest << lowest & ~(shown | hole), outs = 0;
    for (unsigned rest = missing; rest; rest &= rest - 1)
        outs += completes(shown, hole, rest & -rest, lowest);
    if (outs > 0)
        return outs > 1 ? CT_DRAW_OPEN_ENDED : CT_DRAW_GUTSHOT;
    for (unsigned turns = missing; board->size == CT_FLOP_BOARD && turns; turns &= turns - 1)
        for (unsigned rivers = turns & (turns - 1); rivers; rivers &= rivers - 1)
            if (completes(shown, hole, (turns & -turns) | (rivers & -rivers), lowest))
                return CT_DRAW_BACKDOOR_STRAIGHT;
    return 0;
}

static bool is_below_a_straight(const ct_evaluator *evaluator, uint16_t rank) {
    unsigned kind = ct_class_kind(evaluator->classes[rank - 1]);
    return kind == CT_KIND_TRIPS ? !evaluator->tables.trips_beat_straight : kind < CT_KIND_TRIPS;
}

static ct_rank_holding holding_of(const board_ranks *board, unsigned first, unsigned second) {
    const ct_evaluator *evaluator = board->evaluator;
    unsigned hole = 1U << first | 1U << second;
    uint16_t rank = ct_hash_rank(evaluator->tables.lookup.by_count[board->size + 2],
                                 board->key + key_of(evaluator, first) + key_of(evaluator, second));
    bool may_draw = board->size < CT_RIVER_BOARD && is_below_a_straight(evaluator, rank);
    unsigned draws = may_draw ? straight_draws(board, hole) : 0;
    return (ct_rank_holding)(made_of(board, hole, rank) | draws << CT_STRAIGHT_DRAWS_SHIFT);
}

ct_rank_holding ct_rank_holding_of(const ct_evaluator *evaluator, const uint8_t *board,
                                   size_t board_size, const uint8_t hole[2]) {
    uint8_t ranks[CT_RIVER_BOARD] = {0};
    for (size_t i = 0; i < board_size; i++)
        ranks[i] = board[i] / CT_SUITS;
    board_ranks shown = read_board(evaluator, ranks, board_size);
    return holding_of(&shown, hole[0] / CT_SUITS, hole[1] / CT_SUITS);
}

/* ---- The tables ---- */

/* Adding 0, 1, 2 ... to ascending ranks makes them a subset, whose number is the pattern's. */
static uint16_t pattern_of(const uint8_t *ranks, size_t size) {
    uint64_t pattern = 0;
    for (size_t i = 0; i < size; i++) {
        size_t place = 0;
        for (size_t other = 0; other < size; other++)
            place += ranks[other] < ranks[i] + (other < i);
        pattern += ct_choose(ranks[i] + place, place + 1);
    }
    return (uint16_t)pattern;
}

static void ranks_of_pattern(uint8_t ranks[CT_MAX_SUBSET], size_t size, size_t pattern) {
    ct_subset_at(ranks, size, pattern);
    for (size_t i = 0; i < size; i++)
        ranks[i] -= (uint8_t)i;
}

static size_t pattern_count(size_t size) {
    return ct_choose(CT_RANKS - 1 + size, size);
}

/* Numbers the `count` patterns of `size` ranks that start with the `known` ones, in every order. */
static void number_patterns(uint16_t *patterns, size_t count, uint8_t *ranks, size_t known,
                            size_t size) {
    for (size_t index = 0; index < count; index++) {
        for (size_t i = size, digits = index; i-- > known; digits /= CT_RANKS)
            ranks[i] = (uint8_t)(digits % CT_RANKS);
        patterns[index] = pattern_of(ranks, size);
    }
}

static void fill_terms(ct_holding_table *table) {
    for (size_t rank = 0; rank < CT_RANKS; rank++) {
        table->pairs_below[rank] = (uint8_t)ct_choose(rank + 1, 2);
        for (size_t place = 0; place < CT_RIVER_BOARD; place++) {
            uint64_t term = ct_choose(rank + place, place + 1);
            table->pattern_terms[place].coarse[rank] = (uint8_t)(term / CT_COARSE_UNIT);
            table->pattern_terms[place].fine[rank] = term % CT_COARSE_UNIT;
        }
    }
}

static void fill_holdings(const ct_evaluator *evaluator, size_t size, ct_rank_holding *rows,
                          uint16_t *river_rows) {
    for (size_t pattern = 0; pattern < pattern_count(size); pattern++) {
        uint8_t ranks[CT_MAX_SUBSET];
        ranks_of_pattern(ranks, size, pattern);
        board_ranks board = read_board(evaluator, ranks, size);
        if (ranks[0] < evaluator->rules->lowest_rank || board.at_least[CT_SUITS + 1])
            continue;
        if (board.rank)
            river_rows[pattern] = board.rank;
        ct_rank_holding *row = rows + CT_HOLE_RANK_PAIRS * (board.rank ? board.rank : pattern);
        /* Hole ranks that cannot be dealt get entries too, which are never read. */
        for (unsigned high = 0; high < CT_RANKS; high++)
            for (unsigned low = 0; low <= high; low++)
                *row++ = holding_of(&board, high, low);
    }
}

static ct_status build_table(const ct_evaluator *evaluator, size_t size, void **built) {
    size_t flops = pattern_count(CT_FLOP_BOARD), turns = flops * CT_RANKS;
    size_t rows = size == CT_RIVER_BOARD ? evaluator->rank_count + 1U : pattern_count(size);
    size_t rivers = size == CT_RIVER_BOARD ? pattern_count(size) : 0;
    ct_holding_table *table = *built =
        calloc(1, sizeof *table + (turns + rivers) * sizeof(uint16_t) + rows * CT_HOLE_RANK_PAIRS);
    if (!table)
        return CT_ERR_MEMORY;
    uint16_t *turn_patterns = (uint16_t *)(table + 1), *river_rows = turn_patterns + turns;
    ct_rank_holding *holdings = (ct_rank_holding *)(river_rows + rivers);
    table->turn_patterns = turn_patterns;
    table->rivers = evaluator->tables.lookup.by_count[CT_RIVER_BOARD];
    table->river_rows = river_rows;
    table->holdings = (const ct_rank_holding(*)[CT_HOLE_RANK_PAIRS])holdings;

    uint8_t ranks[CT_MAX_SUBSET];
    number_patterns(table->hole_pairs, sizeof table->hole_pairs / sizeof(uint16_t), ranks, 0, 2);
    number_patterns(table->flop_patterns, sizeof table->flop_patterns / sizeof(uint16_t), ranks, 0,
                    CT_FLOP_BOARD);
    for (size_t flop = 0; flop < flops; flop++) {
        ranks_of_pattern(ranks, CT_FLOP_BOARD, flop);
        number_patterns(turn_patterns + flop * CT_RANKS, CT_RANKS, ranks, CT_FLOP_BOARD,
                        CT_FLOP_BOARD + 1);
    }
    fill_terms(table);
    fill_holdings(evaluator, size, holdings, river_rows);
    return CT_OK;
}

static ct_status build_flops(const ct_evaluator *evaluator, void **table) {
    return build_table(evaluator, CT_FLOP_BOARD, table);
}

static ct_status build_turns(const ct_evaluator *evaluator, void **table) {
    return build_table(evaluator, CT_FLOP_BOARD + 1, table);
}

static ct_status build_rivers(const ct_evaluator *evaluator, void **table) {
    return build_table(evaluator, CT_RIVER_BOARD, table);
}

const ct_holding_table *ct_holding_table_for(const ct_evaluator *evaluator, size_t board_size) {
    static ct_status (*const BUILDERS[])(const ct_evaluator *, void **) = {build_flops, build_turns,
                                                                           build_rivers};
    size_t street = board_size - CT_FLOP_BOARD;
    const void *built = NULL;
    ct_status status = ct_evaluator_extra(evaluator, (ct_extra)(CT_EXTRA_FLOP_HOLDINGS + street),
                                          BUILDERS[street], &built);
    return status == CT_OK ? built : NULL;
}
