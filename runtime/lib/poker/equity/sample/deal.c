/* Deals a batch: the ranges' hands first, then random hands and boards from what is left. */
#include <string.h>

#include "poker/equity/sample/kernels/steps.h"
#include "poker/equity/sample/pooled.h"

static const ct_batch_kernel *kernel_for(ct_backend backend) {
    static const ct_batch_kernel *const KERNELS[CT_BACKEND_COUNT] = {
        [CT_BACKEND_PORTABLE] = &ct_batch_portable,
#ifdef CT_X86
        [CT_BACKEND_AVX2] = &ct_batch_avx2,
        [CT_BACKEND_AVX512] = &ct_batch_avx512,
#endif
    };
    while (!KERNELS[backend])
        backend = ct_backends[backend].fallback;
    return KERNELS[backend];
}

static void fill_row(ct_card_row *row, unsigned card) {
    memset(row->cards, (int)card, CT_BATCH);
}

static void start_deck(ct_batch_deck *deck, const ct_spot *spot, uint64_t seed) {
    *deck = (ct_batch_deck){.seed = seed,
                            .lowest_card = CT_SUITS * spot->evaluator->rules->lowest_rank,
                            .missing = spot->missing};
    for (unsigned card = CT_CARDS, left = spot->free_count; card-- > deck->lowest_card;) {
        if (left > 0 && spot->free_cards[left - 1] == card)
            left--;
        else
            deck->gone[deck->gone_count++] = (uint8_t)card;
    }
}

/* Each hole card is known, or comes from a range, or comes from the deck. */
static void start_hand(const ct_equity_seat *seat, size_t size, ct_card_row *rows,
                       ct_batch_deck *deck) {
    for (size_t i = 0; i < size; i++) {
        if (seat->count == 1 && i < size - seat->to_come)
            fill_row(&rows[i], seat->combos->cards[i]);
        else if (seat->count == 1 || ct_seat_is_random(seat))
            deck->open[deck->open_count++] = &rows[i];
        else
            deck->held[deck->held_count++] = &rows[i];
    }
}

void ct_batch_start(ct_batch *batch, const ct_spot *spot, unsigned board_count, uint64_t seed) {
    batch->kernel = kernel_for(spot->evaluator->backend);
    start_deck(&batch->deck, spot, seed);
    batch->kernel->seed_deck(&batch->deck);
    for (unsigned player = 0; player < spot->player_count; player++)
        start_hand(&spot->seats[player], spot->hole_count, batch->holes[player], &batch->deck);
    for (unsigned board = 0; board < board_count; board++)
        for (size_t i = 0; i < spot->query->board_count; i++)
            fill_row(&batch->boards[board][spot->missing + i], spot->query->board[i]);
    for (size_t deal = 0; deal < CT_BATCH; deal++)
        batch->weights[deal] = 1;
}

static bool pick_in_turn(ct_batch *batch, const ct_dealer *dealer, ct_random *random,
                         ct_worker *worker, ct_picks *picks) {
    enum { DRAW_WORK = 1000 }; /* it only paces the polls for progress */
    for (size_t deal = 0; deal < CT_BATCH;) {
        batch->weights[deal] = ct_draw_in_turn(dealer, random, &picks[deal]);
        if (batch->weights[deal] > 0)
            deal++;
        else if (!ct_worker_continues(worker, DRAW_WORK))
            return false;
    }
    return true;
}

/* Gives the players of a joint range the cards of these holdings. */
static void write_holdings(ct_batch *batch, const ct_joint_range *joint, const uint16_t *holdings) {
    for (size_t member = 0, size = joint->size; member < size; member++) {
        const uint8_t *cards = joint->cards + 2 * member;
        uint8_t hands[CT_BATCH][2];
#pragma GCC unroll 8
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            memcpy(hands[deal], cards + 2 * size * holdings[deal], 2);
        ct_card_row *rows = batch->holes[joint->players[member]];
        for (size_t deal = 0; deal < CT_BATCH; deal++) {
            rows[0].cards[deal] = hands[deal][0];
            rows[1].cards[deal] = hands[deal][1];
        }
    }
}

/* With one joint range, nothing can clash. */
static void deal_one_range(ct_batch *batch, const ct_joint_range *joint, ct_random *random) {
    uint16_t holdings[CT_BATCH];
    ct_joint_draw(joint, random, holdings, CT_BATCH);
    write_holdings(batch, joint, holdings);
}

static bool deal_ranges(ct_batch *batch, const ct_dealer *dealer, ct_random *random,
                        ct_worker *worker) {
    ct_picks picks[2 * CT_BATCH];
    if (!dealer->in_turn) {
        for (size_t dealt = 0; dealt < CT_BATCH;)
            dealt += ct_draw_by_rejection(dealer->ranges, dealer->count, random, picks + dealt,
                                          dealer->fitting > 0.5 ? CT_BATCH - dealt : CT_BATCH);
    } else if (!pick_in_turn(batch, dealer, random, worker, picks)) {
        return false;
    }
    for (unsigned i = 0; i < dealer->count; i++) {
        uint16_t holdings[CT_BATCH];
#pragma GCC unroll 8
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            holdings[deal] = picks[deal].holdings[i];
        write_holdings(batch, &dealer->ranges[i], holdings);
    }
    return true;
}

bool ct_batch_deal(ct_batch *batch, const ct_dealer *dealer, ct_random *random, ct_worker *worker) {
    batch->weighted = dealer->in_turn;
    if (dealer->count == 1)
        deal_one_range(batch, dealer->ranges, random);
    if (dealer->count > 1 && !deal_ranges(batch, dealer, random, worker))
        return false;
    if (dealer->pooled.count && !ct_pooled_deal(batch, dealer, random, worker))
        return false;
    batch->kernel->deal_from_deck(batch);
    return true;
}
