/* Ranks a batch's hands, shares out its pots and adds them to the totals. */
#include <string.h>

#include "poker/equity/sample/batch.h"

/* A rank or a count for each matchup of a batch. */
typedef uint16_t rank_vector __attribute__((vector_size(16)));
enum { RANK_VECTORS = CT_BATCH * sizeof(uint16_t) / sizeof(rank_vector) };
typedef union rank_row {
    uint16_t numbers[CT_BATCH];
    rank_vector vectors[RANK_VECTORS];
} rank_row;

/* The halves of a ct_sum for each matchup, apart so that each is a plain indexed load. */
typedef struct sum_row {
    uint64_t keys[CT_BATCH];
    uint16_t suits[CT_BATCH * CT_SUITS];
} sum_row;

/* The hole cards, in the form that the game ranks from. */
typedef union prepared_holes {
    sum_row sums[CT_SEATS];
    uint8_t packed[CT_SEATS][CT_BATCH * CT_MAX_HOLE_CARDS];
} prepared_holes;

/* Added to a board's key, it sets a flush bit for a suit with three cards. */
#define TWO_OF_EACH_SUIT (UINT64_C(0x2222) << CT_SUIT_COUNTS_AT)

CT_INLINE void add_rows(const ct_lookup *lookup, ct_sum start, const ct_card_row *rows,
                        size_t count, sum_row *restrict sums) {
#pragma GCC unroll 4
    for (size_t deal = 0; deal < CT_BATCH; deal++) {
        ct_sum sum = start;
#pragma GCC unroll 5
        for (size_t i = 0; i < count; i++)
            sum += lookup->cards[rows[i].cards[deal]];
        uint64_t mask = sum[1];
        sums->keys[deal] = sum[0];
        memcpy(&sums->suits[CT_SUITS * deal], &mask, sizeof mask);
    }
}

static void prepare_holes(const ct_batch *batch, const ct_spot *spot, prepared_holes *holes) {
    for (unsigned player = 0; player < spot->player_count; player++) {
        if (ct_spot_must_play_two(spot))
            ct_pack_rows(batch->holes[player], spot->hole_count, holes->packed[player]);
        else
            add_rows(&spot->evaluator->tables.lookup, (ct_sum){0}, batch->holes[player], 2,
                     &holes->sums[player]);
    }
}

static void rank_two_and_three(const ct_spot *spot, const prepared_holes *holes,
                               const ct_card_row *board, rank_row *ranks) {
    uint8_t boards[CT_BATCH * CT_FULL_BOARD];
    ct_pack_rows(board, CT_FULL_BOARD, boards);
    for (unsigned player = 0; player < spot->player_count; player++)
        ct_rank_deals(spot->evaluator, boards, CT_FULL_BOARD, holes->packed[player],
                      spot->hole_count, CT_BATCH, ranks[player].numbers);
}

/* Lists the places in `suits` that have three or more cards. */
static size_t find_suited(const sum_row *boards, uint8_t *places) {
    size_t count = 0;
#pragma GCC unroll 8
    for (size_t deal = 0; deal < CT_BATCH; deal++) {
        places[count] = (uint8_t)deal;
        count += (boards->keys[deal] & CT_FLUSH_BITS) != 0;
    }
    for (size_t i = 0; i < count; i++) {
        unsigned bit = (unsigned)__builtin_ctzll(boards->keys[places[i]] & CT_FLUSH_BITS);
        places[i] = (uint8_t)(CT_SUITS * places[i] + (bit - CT_SUIT_COUNTS_AT) / 4);
    }
    return count;
}

/* Ranks every hand as if it had no flush, with no branch; then mends the boards that allow one. */
static void rank_any_five(const ct_spot *spot, const prepared_holes *holes,
                          const ct_card_row *board, rank_row *restrict ranks) {
    const ct_lookup *lookup = &spot->evaluator->tables.lookup;
    const ct_hash hash = lookup->by_count[7];
    sum_row boards;
    add_rows(lookup, CT_EMPTY_SUM + (ct_sum){TWO_OF_EACH_SUIT, 0}, board, CT_FULL_BOARD, &boards);
    uint8_t suited[CT_BATCH];
    size_t suited_count = find_suited(&boards, suited);
    for (unsigned player = 0; player < spot->player_count; player++) {
        const sum_row *own = &holes->sums[player];
        uint16_t *row = ranks[player].numbers;
#pragma GCC unroll 64
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            row[deal] = ct_hash_rank(hash, boards.keys[deal] + own->keys[deal]);
        for (size_t i = 0; i < suited_count; i++) {
            size_t place = suited[i], deal = place / CT_SUITS;
            uint16_t flush = lookup->flushes[boards.suits[place] | own->suits[place]];
            row[deal] = flush < row[deal] ? flush : row[deal];
        }
    }
}

/* What a player took over each matchup's boards. */
typedef struct winnings {
    rank_row wins, ties;
    rank_row splits; /* in parts of CT_POT */
} winnings;

/* Picks the winners as ct_leaders_add does, for a vector of matchups. A true comparison is -1, and
 * `scored` has that for each matchup that counts. */
static void share_pots(const rank_row *ranks, unsigned player_count, size_t at, rank_vector scored,
                       winnings *won) {
    typedef int16_t signed_vector __attribute__((vector_size(sizeof(rank_vector))));
    rank_vector best = ranks[0].vectors[at];
    for (unsigned player = 1; player < player_count; player++) {
        rank_vector own = ranks[player].vectors[at];
        best ^= (best ^ own) & (rank_vector)((signed_vector)own < (signed_vector)best);
    }
    rank_vector winners = {0}, share = {0};
    for (unsigned player = 0; player < player_count; player++)
        winners -= (rank_vector)(ranks[player].vectors[at] == best);
    for (unsigned count = 2; count <= player_count; count++)
        share |= (rank_vector)(winners == (uint16_t)count) & CT_POT_SHARES[count];
    rank_vector alone = (rank_vector)(winners == 1);
    for (unsigned player = 0; player < player_count; player++) {
        rank_vector winning = (rank_vector)(ranks[player].vectors[at] == best) & scored;
        won[player].wins.vectors[at] -= winning & alone;
        won[player].ties.vectors[at] -= winning & ~alone;
        won[player].splits.vectors[at] += winning & share;
    }
}

static ct_score score_of(const ct_batch *batch, const winnings *won, size_t deal) {
    return (ct_score){batch->board_count, won->wins.numbers[deal], won->ties.numbers[deal],
                      won->splits.numbers[deal] * (1.0 / CT_POT)};
}

static void record_weighted(const ct_batch *batch, const winnings *won, ct_score *restrict total,
                            ct_moments *restrict moments) {
    for (size_t deal = 0; deal < batch->count; deal++) {
        ct_score score = score_of(batch, won, deal);
        ct_score_add(total, score, batch->weights[deal]);
        ct_moments_add(moments, score, batch->weights[deal]);
    }
}

/* This does the same when every weight is 1, in whole numbers that the compiler can vectorise. */
static void record_evenly(const ct_batch *batch, const winnings *won, ct_score *total,
                          ct_moments *moments) {
    uint16_t wins = 0, ties = 0;
    uint32_t splits = 0;
    uint64_t squares = 0;
    for (size_t deal = 0; deal < CT_BATCH; deal++) {
        uint16_t share = (uint16_t)(won->wins.numbers[deal] * CT_POT + won->splits.numbers[deal]);
        wins += won->wins.numbers[deal];
        ties += won->ties.numbers[deal];
        splits += won->splits.numbers[deal];
        squares += (uint32_t)share * share;
    }
    double boards = batch->board_count;
    ct_score score = {boards * (double)batch->count, wins, ties, (double)splits / CT_POT};
    ct_score_add(total, score, 1);
    moments->weight_weight += boards * score.weight;
    moments->share_weight += boards * (score.win + score.split);
    moments->share_share += (double)squares / (CT_POT * CT_POT);
}

static void record_combos(const ct_batch *batch, const ct_spot *spot, unsigned player,
                          const winnings *won, ct_totals *totals) {
    for (size_t deal = 0; deal < batch->count; deal++)
        ct_batch_credit_combo(batch, spot, player, deal, score_of(batch, won, deal), totals);
}

void ct_batch_score(const ct_batch *batch, const ct_spot *spot, ct_totals *totals) {
    prepared_holes holes;
    prepare_holes(batch, spot, &holes);
    rank_row scored = {{0}};
    memset(scored.numbers, 0xFF, batch->count * sizeof *scored.numbers);
    winnings won[CT_SEATS];
    memset(won, 0, spot->player_count * sizeof *won);
    for (unsigned board = 0; board < batch->board_count; board++) {
        rank_row ranks[CT_SEATS];
        (ct_spot_must_play_two(spot) ? rank_two_and_three
                                     : rank_any_five)(spot, &holes, batch->boards[board], ranks);
        for (size_t at = 0; at < RANK_VECTORS; at++)
            share_pots(ranks, spot->player_count, at, scored.vectors[at], won);
    }
    for (unsigned player = 0; player < spot->player_count; player++) {
        (batch->weighted ? record_weighted : record_evenly)(
            batch, &won[player], &totals->players[player], &totals->moments[player]);
        unsigned place = ct_spot_place(spot, player);
        if (spot->query->by_combo[place] || spot->query->combo_errors[place])
            record_combos(batch, spot, player, &won[player], totals);
    }
    totals->deals += (double)(batch->count * batch->board_count);
}
