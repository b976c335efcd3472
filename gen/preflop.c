/* The preflop table: lists the matchups, has each counted, and checks a sample the slow way. */
#include <stdlib.h>
#include <string.h>

#include "base/subsets.h"
#include "gen.h"
#include "preflop.h"
#include "preflop_count.h"

enum { SUIT_MAPS = 4 * 4 * 4 * 4, CHECKED_MATCHUPS = 16, CHECK_STRIDE = 2939 };

typedef struct work {
    const ranking *holdem;
    const board_ranks *ranks;
    matchup matchups[CT_PREFLOP_MATCHUPS];
    showdowns counts[CT_PREFLOP_MATCHUPS];
} work;

static unsigned hand_number(unsigned card, unsigned other) {
    return card > other ? card * CT_CARDS + other : other * CT_CARDS + card;
}

/* Whether no renaming of suits or swap of seats gives lower hand numbers. */
static bool is_first_of_its_kind(matchup hands) {
    unsigned first = hand_number(hands.cards[0], hands.cards[1]);
    unsigned second = hand_number(hands.cards[2], hands.cards[3]);
    for (unsigned map = 0; map < SUIT_MAPS; map++) {
        if ((1 << map % 4 | 1 << map / 4 % 4 | 1 << map / 16 % 4 | 1 << map / 64) != 15)
            continue;
        unsigned cards[4];
        for (size_t i = 0; i < 4; i++)
            cards[i] = hands.cards[i] / CT_SUITS * CT_SUITS + (map >> 2 * (hands.cards[i] % 4) & 3);
        unsigned one = hand_number(cards[0], cards[1]), other = hand_number(cards[2], cards[3]);
        unsigned lower = one < other ? one : other, higher = one + other - lower;
        if (lower < first || (lower == first && higher < second))
            return false;
    }
    return true;
}

static void list_matchups(matchup *matchups) {
    size_t count = 0;
    uint8_t first[2], second[2];
    ct_subset_first(first, 2, 0);
    do {
        memcpy(second, first, sizeof second);
        while (ct_subset_next(second, 2, 0, CT_CARDS)) {
            matchup hands = {{first[1], first[0], second[1], second[0]}};
            if (memchr(first, second[0], 2) || memchr(first, second[1], 2) ||
                !is_first_of_its_kind(hands))
                continue;
            if (count < CT_PREFLOP_MATCHUPS)
                matchups[count] = hands;
            count++;
        }
    } while (ct_subset_next(first, 2, 0, CT_CARDS));
    if (count != CT_PREFLOP_MATCHUPS)
        fatal("found %zu preflop matchups, not %d", count, CT_PREFLOP_MATCHUPS);
}

static void count_job(void *context, size_t index) {
    work *all = context;
    showdowns counts = all->counts[index] = count_showdowns(all->ranks, all->matchups[index]);
    if (counts.all != CT_PREFLOP_BOARDS)
        fatal("preflop matchup %zu: the boards do not add up", index);
}

/* The best of the 21 ways to leave two cards out. `board` ascends. It is rank_best, but quicker for
 * having its cards sorted. */
static unsigned rank_seven(const ranking *holdem, const uint8_t *board, const uint8_t *hole) {
    uint8_t cards[MAX_HAND];
    for (size_t at = 0, from_board = 0, hole_left = 2; at < MAX_HAND; at++)
        cards[at] = hole_left == 0 || (from_board < 5 && board[from_board] < hole[hole_left - 1])
                        ? board[from_board++]
                        : hole[--hole_left];
    unsigned best = UINT16_MAX;
#pragma GCC unroll 7
    for (size_t second = 1; second < MAX_HAND; second++) {
#pragma GCC unroll 7
        for (size_t first = 0; first < second; first++) {
            uint32_t number = 0;
#pragma GCC unroll 5
            for (size_t i = 0; i < 5; i++)
                number += ct_choose(cards[i + (i >= first) + (i + 1 >= second)], i + 1);
            best = holdem->by_cards[number] < best ? holdem->by_cards[number] : best;
        }
    }
    return best;
}

/* Deals every board, and ranks both hands by the rules. */
static void check_job(void *context, size_t sample) {
    const work *all = context;
    size_t index = (sample + 1) * CHECK_STRIDE % CT_PREFLOP_MATCHUPS;
    const uint8_t *held = all->matchups[index].cards;
    uint8_t deck[CT_CARDS], places[5];
    unsigned deck_size = 0;
    for (unsigned card = 0; card < CT_CARDS; card++)
        if (!memchr(held, (int)card, 4))
            deck[deck_size++] = (uint8_t)card;

    showdowns counts = {0};
    ct_subset_first(places, 5, 0);
    do {
        uint8_t board[5];
        for (size_t i = 0; i < 5; i++)
            board[i] = deck[places[i]];
        add_showdowns(&counts, rank_seven(all->holdem, board, held),
                      rank_seven(all->holdem, board, held + 2), 1);
    } while (ct_subset_next(places, 5, 0, deck_size));
    if (memcmp(&counts, &all->counts[index], sizeof counts) != 0)
        fatal("preflop matchup %zu: counting by pattern and dealing every board disagree", index);
}

static void add_planes(table *file, const work *all) {
    ct_preflop_sections *sections = allocate(1, sizeof *sections);
    for (size_t i = 0; i < CT_PREFLOP_MATCHUPS; i++) {
        for (size_t plane = 0; plane < CT_PREFLOP_CARD_PLANES; plane++)
            sections->cards[plane][i] = all->matchups[i].cards[plane];
        for (size_t plane = 0; plane < CT_PREFLOP_COUNT_PLANES; plane++) {
            sections->wins[plane][i] = (uint8_t)(all->counts[i].wins >> 8 * plane);
            sections->ties[plane][i] = (uint8_t)(all->counts[i].ties >> 8 * plane);
        }
    }
    table_add(file, CT_SECTION_MATCHUPS, sections->cards, sizeof sections->cards);
    table_add(file, CT_SECTION_WINS, sections->wins, sizeof sections->wins);
    table_add(file, CT_SECTION_TIES, sections->ties, sizeof sections->ties);
    free(sections);
}

void add_preflop_sections(table *file, const ranking *holdem) {
    work *all = allocate(1, sizeof *all);
    board_ranks *ranks = rank_boards(holdem);
    all->holdem = holdem;
    all->ranks = ranks;
    list_matchups(all->matchups);
    run_jobs("preflop: counting", CT_PREFLOP_MATCHUPS, count_job, all);
    run_jobs("preflop: checking", CHECKED_MATCHUPS, check_job, all);
    add_planes(file, all);
    free(ranks);
    free(all);
}
