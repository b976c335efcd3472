/* Showdowns: every player's hand goes through the batch kernels, then each deal is settled. */
#include <math.h>
#include <string.h>

#include "error.h"
#include "poker/evaluator.h"
#include "poker/game/pots.h"
#include "sized.h"

enum { RUN_HANDS = 1024, MAX_HAND = 7, TWO_CARDS = 2, WORD = 8 };

typedef struct deals {
    const uint8_t *boards;
    size_t board_size;
    const uint8_t *holes;
    size_t hole_size;
    size_t player_count;
    size_t count;
} deals;

/* The cards from `cards` on as a word, with zeros for any at or past `end`. */
static inline uint64_t load_cards(const uint8_t *cards, const uint8_t *end) {
    uint64_t word = 0;
    if (CT_UNLIKELY(end - cards < WORD))
        for (size_t i = 0; cards + i < end; i++)
            word |= (uint64_t)cards[i] << 8 * i;
    else
        memcpy(&word, cards, WORD);
    return word;
}

/* Gives each player a copy of the board, a whole word at a time. */
static void repeat_boards(deals run, uint8_t *copies) {
    const uint8_t *board = run.boards, *end = board + run.count * run.board_size;
    for (; board < end; board += run.board_size) {
        uint64_t word = load_cards(board, end);
        for (size_t player = 0; player < run.player_count; player++, copies += run.board_size)
            memcpy(copies, &word, WORD);
    }
}

/* Writes each player's whole hand, which is the board and then two hole cards. */
CT_INLINE void join_hands(deals run, size_t player_count, uint8_t *hands) {
    const uint8_t *board = run.boards, *end = board + run.count * run.board_size, *hole = run.holes;
    for (; board < end; board += run.board_size) {
        uint64_t word = load_cards(board, end);
#pragma GCC unroll 2
        for (size_t player = 0; player < player_count; player++) {
            memcpy(hands, &word, WORD);
            memcpy(hands + run.board_size, hole, TWO_CARDS);
            hands += run.board_size + TWO_CARDS;
            hole += TWO_CARDS;
        }
    }
}

/* Makes a deal of one player for each hand, with `room` for the cards that it copies. Where any
 * cards may play, the kernels are quickest on whole hands. */
static deals deal_to_players(const ct_game_shape *shape, deals run, uint8_t *room) {
    deals hands = {NULL, 0, run.holes, run.hole_size, 1, run.count * run.player_count};
    if (run.board_size > 0 && shape->max_hand && run.hole_size == TWO_CARDS) {
        if (run.player_count == 2)
            join_hands(run, 2, room);
        else
            join_hands(run, run.player_count, room);
        hands.holes = room;
        hands.hole_size += run.board_size;
    } else if (run.board_size > 0) {
        repeat_boards(run, room);
        hands.boards = room;
        hands.board_size = run.board_size;
    }
    return hands;
}

/* The set of players with the best rank, or none if a hand is invalid. */
CT_INLINE uint32_t winners_of(const uint16_t *ranks, size_t player_count) {
    int best = CT_RANK_INVALID, any = 0;
    for (size_t player = 0; player < player_count; player++) {
        best = ranks[player] < best ? ranks[player] : best;
        any |= ranks[player];
    }
    uint32_t winners = 0;
    for (size_t player = player_count; player-- > 0;)
        winners = 2 * winners + (ranks[player] == best);
    return any == CT_RANK_INVALID ? 0 : winners;
}

/* A repeated card carries in the sum of the cards' masks but not in their union. */
CT_INLINE bool all_differ(const ct_lookup *lookup, const uint8_t *cards, size_t count) {
    uint64_t sum = 0, seen = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        sum += lookup->cards[cards[i]][1];
        seen |= lookup->cards[cards[i]][1];
    }
    return sum == seen;
}

/* Ranking has checked each hand by itself, which leaves cards repeated between players. */
CT_INLINE bool settle_sized(const ct_lookup *lookup, const deals *run, size_t hole_size,
                            size_t player_count, uint16_t *ranks, uint32_t *winners) {
    const uint8_t *holes = run->holes;
    bool valid = true;
    for (size_t deal = 0, count = run->count; deal < count; deal++) {
        winners[deal] = winners_of(ranks, player_count);
        if (CT_UNLIKELY(!winners[deal] || !all_differ(lookup, holes, player_count * hole_size))) {
            winners[deal] = 0;
            for (size_t player = 0; player < player_count; player++)
                ranks[player] = CT_RANK_INVALID;
            valid = false;
        }
        holes += player_count * hole_size;
        ranks += player_count;
    }
    return valid;
}

/* A lane holds one deal of two players: their two ranks, or their four cards. */
enum { LANES = 4 };
typedef uint32_t deal_lanes __attribute__((vector_size(4 * LANES)));
typedef int32_t signed_lanes __attribute__((vector_size(4 * LANES)));
typedef uint16_t rank_lanes __attribute__((vector_size(4 * LANES)));
typedef uint8_t card_lanes __attribute__((vector_size(4 * LANES)));

/* Turning a lane by one card and by two brings every pair of its cards together. */
static inline deal_lanes repeated_cards(deal_lanes cards) {
    card_lanes by_one = (card_lanes)(cards << 8 | cards >> 24);
    card_lanes by_two = (card_lanes)(cards << 16 | cards >> 16);
    return (deal_lanes)(((card_lanes)cards == by_one) | ((card_lanes)cards == by_two));
}

/* Settles deals of two players with two cards each, and returns how many: none if one of them is
 * invalid, and otherwise all but the last few. */
static size_t settle_heads_up(const deals *run, const uint16_t *ranks, uint32_t *winners) {
    const size_t count = run->count / LANES * LANES;
    const uint8_t *holes = run->holes;
    deal_lanes faults = {0};
    for (size_t deal = 0; deal < count; deal += LANES) {
        deal_lanes cards, both;
        memcpy(&cards, holes + deal * 2 * TWO_CARDS, sizeof cards);
        memcpy(&both, ranks + deal * 2, sizeof both);
        faults |= repeated_cards(cards) | (deal_lanes)((rank_lanes)both == CT_RANK_INVALID);
        signed_lanes first = (signed_lanes)(both & 0xFFFF), second = (signed_lanes)(both >> 16);
        signed_lanes won = (~(first > second) & 1) | (~(second > first) & 2);
        memcpy(winners + deal, &won, sizeof won);
    }
    return faults[0] | faults[1] | faults[2] | faults[3] ? 0 : count;
}

/* The commonest shapes get loops of their own. */
static bool settle(const ct_lookup *lookup, const deals *run, uint16_t *ranks, uint32_t *winners) {
    if (run->hole_size != TWO_CARDS)
        return settle_sized(lookup, run, run->hole_size, run->player_count, ranks, winners);
    if (run->player_count != 2)
        return settle_sized(lookup, run, TWO_CARDS, run->player_count, ranks, winners);
    size_t done = settle_heads_up(run, ranks, winners);
    deals rest = {.holes = run->holes + done * 2 * TWO_CARDS, .count = run->count - done};
    return settle_sized(lookup, &rest, TWO_CARDS, 2, ranks + done * 2, winners + done);
}

/* A deal with no winners is invalid. */
static void settle_lows(const deals *run, const uint32_t *winners, uint16_t *lows,
                        uint32_t *low_winners) {
    uint32_t everyone = (UINT32_C(1) << run->player_count) - 1;
    for (size_t deal = 0; deal < run->count; deal++, lows += run->player_count) {
        low_winners[deal] = winners[deal] ? ct_best_seats(lows, everyone) : 0;
        for (size_t player = 0; !winners[deal] && player < run->player_count; player++)
            lows[player] = CT_RANK_INVALID;
    }
}

/* `lows` is NULL where only the high hands are wanted. */
static ct_status settle_batch(const ct_evaluator *evaluator, const uint8_t *boards,
                              size_t cards_per_board, const uint8_t *holes, size_t cards_per_hole,
                              size_t player_count, size_t deal_count, uint16_t *ranks,
                              uint32_t *winners, uint16_t *lows, uint32_t *low_winners) {
    const ct_game_shape *shape = &evaluator->rules->shape;
    bool board_fits = cards_per_board == 0 ||
                      (cards_per_board >= shape->min_board && cards_per_board <= shape->max_board);
    /* An empty batch checks the counts alone. */
    if (player_count < 2 || player_count > CT_SHOWDOWN_MAX_PLAYERS || !board_fits ||
        ct_rank_deals(evaluator, NULL, cards_per_board, NULL, cards_per_hole, 0, NULL) != CT_OK)
        return CT_ERR_ARGUMENT;

    /* A multiple of 32 deals leaves the vector kernels no tail. */
    size_t run_deals = RUN_HANDS / player_count / 32 * 32;
    uint8_t room[RUN_HANDS * MAX_HAND + WORD];
    bool valid = true;
    for (size_t done = 0; done < deal_count; done += run_deals) {
        size_t first_hand = done * player_count;
        deals run = {NULL,
                     cards_per_board,
                     holes + first_hand * cards_per_hole,
                     cards_per_hole,
                     player_count,
                     deal_count - done < run_deals ? deal_count - done : run_deals};
        if (cards_per_board)
            run.boards = boards + done * cards_per_board;
        deals hands = deal_to_players(shape, run, room);
        if (lows)
            ct_rank_split(evaluator, hands.boards, hands.board_size, hands.count, hands.holes,
                          hands.hole_size, hands.count, ranks + first_hand, lows + first_hand);
        else
            ct_rank_deals(evaluator, hands.boards, hands.board_size, hands.holes, hands.hole_size,
                          hands.count, ranks + first_hand);
        valid &= settle(&evaluator->tables.lookup, &run, ranks + first_hand, winners + done);
        if (lows)
            settle_lows(&run, winners + done, lows + first_hand, low_winners + done);
    }
    return valid ? CT_OK : CT_ERR_INVALID_HAND;
}

ct_status ct_showdown_batch(const ct_evaluator *evaluator, const uint8_t *boards,
                            size_t cards_per_board, const uint8_t *holes, size_t cards_per_hole,
                            size_t player_count, size_t deal_count, uint16_t *ranks,
                            uint32_t *winners) {
    return settle_batch(evaluator, boards, cards_per_board, holes, cards_per_hole, player_count,
                        deal_count, ranks, winners, NULL, NULL);
}

ct_status ct_showdown_split_batch(const ct_evaluator *evaluator, const uint8_t *boards,
                                  size_t cards_per_board, const uint8_t *holes,
                                  size_t cards_per_hole, size_t player_count, size_t deal_count,
                                  uint16_t *ranks, uint32_t *winners, uint16_t *lows,
                                  uint32_t *low_winners) {
    if (!evaluator->split_kernel)
        return CT_ERR_UNSUPPORTED;
    return settle_batch(evaluator, boards, cards_per_board, holes, cards_per_hole, player_count,
                        deal_count, ranks, winners, lows, low_winners);
}

static ct_status settle_deal(const ct_evaluator *evaluator, ct_deal *deal, ct_showdown *settled,
                             ct_error *error) {
    ct_status status = ct_deal_arrange(evaluator->game, CT_DEAL_SHOWDOWN, deal, error);
    if (status == CT_OK)
        status = ct_cards_check(evaluator->game, deal->cards, deal->card_count, error);
    if (status != CT_OK)
        return status;
    const uint8_t *hole = deal->cards + deal->sizes[0];
    uint32_t live = 0;
    for (size_t seat = 0; seat + 1 < deal->group_count; hole += deal->sizes[++seat]) {
        size_t size = deal->sizes[seat + 1];
        uint16_t *rank = &settled->ranks[seat], *low = &settled->lows[seat];
        live |= (uint32_t)(size > 0) << seat;
        if (size == 0)
            *rank = *low = CT_RANK_INVALID;
        else if (evaluator->split_kernel)
            ct_rank_split(evaluator, deal->cards, deal->sizes[0], 1, hole, size, 1, rank, low);
        else
            ct_rank_holes(evaluator, deal->cards, deal->sizes[0], hole, size, 1, rank);
    }
    ct_pot_winners winners =
        ct_pot_winners_of(settled->ranks, evaluator->split_kernel ? settled->lows : NULL, live);
    settled->winners = winners.high;
    settled->low_winners = winners.low;
    ct_pot_share(winners, 1, settled->shares);
    return CT_OK;
}

static ct_status hand_over(ct_showdown *showdown, const ct_showdown *settled, ct_error *error) {
    return ct_sized_write(showdown, settled, sizeof *settled)
               ? CT_OK
               : CT_FAIL(error, CT_ERR_ARGUMENT, "the showdown has no size");
}

ct_status ct_deal_settle(const ct_evaluator *evaluator, ct_deal *deal, ct_showdown *showdown,
                         ct_error *error) {
    ct_showdown settled = {0};
    ct_status status = settle_deal(evaluator, deal, &settled, error);
    return status == CT_OK ? hand_over(showdown, &settled, error) : status;
}

/* Gives each seat of a deal its stake, and keeps the blank seats that have one. */
static ct_status seat_stakes(ct_deal *deal, const double *stakes, size_t stake_count,
                             double by_seat[CT_SHOWDOWN_MAX_PLAYERS], ct_error *error) {
    size_t seats = deal->group_count ? deal->group_count - 1U : 0;
    bool fits = true;
    for (size_t seat = 0; seat < seats || seat < stake_count; seat++) {
        if (seat >= seats)
            fits &= stakes[seat] == 0 || isnan(stakes[seat]);
        else if (seat >= stake_count)
            fits &= deal->sizes[seat + 1] == 0;
        else
            by_seat[seat] = stakes[seat];
    }
    size_t staked_groups = 1 + (stake_count < seats ? stake_count : seats);
    if (deal->kept_groups < staked_groups)
        deal->kept_groups = (uint8_t)staked_groups;
    return fits ? CT_OK
                : CT_FAIL(error, CT_ERR_ARGUMENT,
                          "%zu stake%s for %zu seats: give one for each, and write a seat that "
                          "folded as -",
                          stake_count, stake_count == 1 ? "" : "s", seats);
}

ct_status ct_deal_pay(const ct_evaluator *evaluator, ct_deal *deal, const double *stakes,
                      size_t stake_count, ct_showdown *showdown, ct_error *error) {
    ct_showdown settled = {0};
    double by_seat[CT_SHOWDOWN_MAX_PLAYERS] = {0};
    /* A fault in the cards is reported first, since it may be what upset the count of seats. */
    ct_status seated = seat_stakes(deal, stakes, stake_count, by_seat, error);
    ct_status status = settle_deal(evaluator, deal, &settled, error);
    if (status == CT_OK)
        status = seated != CT_OK ? seated
                                 : ct_payouts(settled.ranks, settled.lows, by_seat,
                                              deal->group_count - 1U, settled.payouts, error);
    return status == CT_OK ? hand_over(showdown, &settled, error) : status;
}
