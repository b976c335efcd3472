/* Spots written as text, for the equity tests. */
#ifndef TEST_SPOTS_H
#define TEST_SPOTS_H

#include <string.h>

#include <cardtable.h>

#include "check.h"

/* Opened once, and kept until the program ends. */
static inline const ct_evaluator *evaluator_for(ct_game game) {
    static ct_evaluator *evaluators[UINT8_MAX + 1];
    if (!evaluators[game])
        CHECK_EQ(ct_evaluator_open(game, NULL, &evaluators[game]), CT_OK);
    return evaluators[game];
}

typedef struct spot {
    const ct_evaluator *evaluator;
    ct_equity_query query;
    ct_range *ranges[CT_EQUITY_MAX_PLAYERS + 1];
    uint8_t board[52], dead[52];
    ct_equity_result result;
    ct_error error;
} spot;

static inline size_t read_cards(const char *text, uint8_t *cards) {
    size_t count = 0;
    if (*text)
        CHECK_EQ(ct_cards_parse(text, strlen(text), cards, 52, &count, NULL), CT_OK);
    return count;
}

/* Spaces part the players. There is one spot at a time: this frees the last one's ranges. */
static inline spot *spot_of(ct_game game, const char *players, const char *board,
                            const char *dead) {
    static spot only;
    for (size_t i = 0; i <= CT_EQUITY_MAX_PLAYERS; i++)
        ct_range_free(only.ranges[i]);
    only = (spot){.evaluator = evaluator_for(game), .result = {.size = sizeof only.result}};
    size_t count = 0;
    for (size_t length; (length = strcspn(players, " ")); players += strspn(players, " ")) {
        if (ct_range_parse(game, players, length, &only.ranges[count++], &only.error) != CT_OK)
            FAIL("%s", only.error.message);
        players += length;
    }
    only.query = (ct_equity_query){.size = sizeof only.query,
                                   .players = (const ct_range *const *)only.ranges,
                                   .player_count = count,
                                   .board = only.board,
                                   .board_count = read_cards(board, only.board),
                                   .dead = only.dead,
                                   .dead_count = read_cards(dead, only.dead),
                                   .threads = 1};
    return &only;
}

static inline ct_status try_spot(spot *asked) {
    return ct_equity(asked->evaluator, &asked->query, &asked->result, &asked->error);
}

static inline ct_equity_result solve(spot *asked) {
    if (try_spot(asked) != CT_OK)
        FAIL("%s", asked->error.message);
    return asked->result;
}

static inline ct_equity_result solve_exactly(spot *asked) {
    asked->query.method = CT_EQUITY_EXACT;
    asked->query.samples = 0;
    return solve(asked);
}

static inline ct_equity_result sample(spot *asked, uint64_t samples, uint64_t seed) {
    asked->query.method = CT_EQUITY_SAMPLED;
    asked->query.samples = samples;
    asked->query.seed = seed;
    return solve(asked);
}

#define TIGHT "QQ+,AKs,AKo"
#define MEDIUM "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"

#endif
