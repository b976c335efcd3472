#include "commands/hand/study.h"

#include "subsets.h"

static ct_category category_of(const hand_study *study, uint16_t rank) {
    return ct_rank_category(study->evaluator, rank);
}

static void count_rank(const hand_study *study, category_counts *counts, uint16_t rank) {
    counts->of[category_of(study, rank)]++;
    counts->total++;
}

static void order_categories(hand_study *study) {
    size_t count = 0;
    for (unsigned rank = 1; rank <= ct_rank_count(study->evaluator); rank++) {
        ct_category category = category_of(study, (uint16_t)rank);
        if (count == 0 || (count < CT_ROYAL_FLUSH && category != study->best_first[count - 1]))
            study->best_first[count++] = category;
    }
}

static ct_status rank_hand(hand_study *study) {
    const card_list *board = &study->board, *hole = &study->hole;
    ct_status status = ct_best_five(study->evaluator, board->cards, board->count, hole->cards,
                                    hole->count, study->five, &study->rank);
    if (status != CT_OK)
        return status;
    study->category = category_of(study, study->rank);
    ct_rank_describe(study->evaluator, study->rank, study->description, sizeof study->description);
    if (study->game != CT_OMAHA)
        status = ct_rank_percentile(study->evaluator, study->rank, board->count, hole->count,
                                    &study->percentile);
    return status == CT_OK ? study_explain(study) : status;
}

static ct_status count_opponents(hand_study *study) {
    const card_list *board = &study->board, *hole = &study->hole;
    uint8_t holes[BATCH_HANDS * CT_MAX_HOLE_CARDS];
    uint16_t ranks[BATCH_HANDS];
    subsets walk = subsets_of(&study->unseen, hole->count);
    for (size_t count; (count = subsets_next(&walk, holes, hole->count, BATCH_HANDS));) {
        ct_status status = ct_rank_holes(study->evaluator, board->cards, board->count, holes,
                                         hole->count, count, ranks);
        if (status != CT_OK)
            return status;
        for (size_t i = 0; i < count; i++) {
            if (ranks[i] < study->rank)
                count_rank(study, &study->beating, ranks[i]);
            study->tying += ranks[i] == study->rank;
            study->losing += ranks[i] > study->rank;
        }
    }
    study->nuts.size = sizeof study->nuts;
    return ct_nuts_find(study->evaluator, board->cards, board->count, hole->cards, hole->count,
                        &study->nuts);
}

static ct_status count_rivers(hand_study *study) {
    const card_list *board = &study->board, *hole = &study->hole;
    uint8_t boards[BATCH_HANDS * FULL_BOARD], holes[BATCH_HANDS * CT_MAX_HOLE_CARDS];
    uint16_t ranks[BATCH_HANDS];
    batch_end_with(boards, FULL_BOARD, board->cards, board->count);
    batch_end_with(holes, hole->count, hole->cards, hole->count);
    subsets walk = subsets_of(&study->unseen, FULL_BOARD - board->count);
    for (size_t count; (count = subsets_next(&walk, boards, FULL_BOARD, BATCH_HANDS));) {
        ct_status status =
            ct_rank_deals(study->evaluator, boards, FULL_BOARD, holes, hole->count, count, ranks);
        if (status != CT_OK)
            return status;
        for (size_t i = 0; i < count; i++)
            count_rank(study, &study->by_river, ranks[i]);
    }
    return CT_OK;
}

uint16_t study_board_rank(const hand_study *study, const uint8_t *next_card) {
    card_list board = study->board;
    if (next_card)
        board.cards[board.count++] = *next_card;
    return ct_rank(study->evaluator, board.cards, board.count);
}

static bool is_shared_gain(const hand_study *study, uint8_t card, uint16_t rank) {
    ct_category category = category_of(study, rank);
    if (category == CT_PAIR || category == CT_TWO_PAIR || category == CT_THREE_OF_A_KIND ||
        category == CT_FOUR_OF_A_KIND) {
        uint64_t same_rank = UINT64_C(15) << (card - card % 4);
        return !(card_set(study->hole.cards, study->hole.count) & same_rank);
    }
    return rank == study_board_rank(study, &card);
}

static ct_status find_outs(hand_study *study) {
    card_list board = study->board;
    for (size_t i = study->unseen.count; i-- > 0;) {
        uint8_t card = board.cards[board.count] = study->unseen.cards[i];
        uint16_t rank;
        ct_status status = ct_rank_holes(study->evaluator, board.cards, board.count + 1,
                                         study->hole.cards, study->hole.count, 1, &rank);
        if (status != CT_OK)
            return status;
        if (category_of(study, rank) != study->category)
            study->outs[study->out_count++] =
                (out_card){card, category_of(study, rank), is_shared_gain(study, card, rank)};
    }
    return CT_OK;
}

static ct_status find_equity(hand_study *study) {
    ct_buffer hand = {0};
    buffer_cards(&hand, study->hole.cards, study->hole.count);
    ct_range *own = NULL, *any = NULL;
    ct_status status = ct_range_parse(study->game, hand.bytes, hand.size, &own, NULL);
    if (status == CT_OK)
        status = ct_range_parse(study->game, "random", strlen("random"), &any, NULL);
    const ct_equity_query query = {.size = sizeof query,
                                   .players = (const ct_range *[]){own, any},
                                   .player_count = 2,
                                   .board = study->board.cards,
                                   .board_count = study->board.count,
                                   .method = CT_EQUITY_EXACT};
    ct_equity_result result = {.size = sizeof result};
    if (status == CT_OK)
        status = ct_equity(study->evaluator, &query, &result, NULL);
    study->has_equity = true;
    study->equity = result.equity[0];
    ct_range_free(own);
    ct_range_free(any);
    ct_buffer_free(&hand);
    return status;
}

ct_status study_hand(hand_study *study) {
    const card_list *board = &study->board, *hole = &study->hole;
    study->unseen = cards_left(study->game, card_set(board->cards, board->count) |
                                                card_set(hole->cards, hole->count));
    order_categories(study);
    bool has_board = board->count > 0;
    bool are_hole_cards = study->game == CT_OMAHA || hole->count == 2;
    bool has_cards_to_come = are_hole_cards && board->count < FULL_BOARD;

    ct_status status = has_board || !are_hole_cards ? rank_hand(study) : CT_OK;
    if (status == CT_OK && has_board)
        status = count_opponents(study);
    if (status == CT_OK && has_cards_to_come)
        status = count_rivers(study);
    if (status == CT_OK && has_cards_to_come && has_board)
        status = find_outs(study);
    if (status == CT_OK && hole->count == 2)
        status = find_equity(study);
    return status;
}
