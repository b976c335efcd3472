/* The study of one hand: it tries every opponent's holding, every runout and every next card. */
#include "base/subsets.h"
#include "error.h"
#include "poker/analysis/explain.h"
#include "sized.h"

enum { BATCH = 2048, FULL_BOARD = 5 };

static bool are_hole_cards(const ct_game_shape *shape, size_t count) {
    return count >= shape->min_hole && count <= shape->max_hole;
}

static ct_status check_own_cards(const ct_rules *rules, size_t board, size_t hole,
                                 ct_error *error) {
    const ct_game_shape *shape = &rules->shape;
    if (board > shape->max_board)
        return CT_FAIL(error, CT_ERR_UNSUPPORTED, "a board%s does not apply to %s",
                       shape->max_board ? " of more than one card" : "", rules->name);
    if (hole == 0 || hole > shape->max_hand - board)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "a player of %s holds 1 to %zu cards%s, not %zu",
                       rules->name, shape->max_hand - board, board ? " beside a shared one" : "",
                       hole);
    return CT_OK;
}

static ct_status check_counts(const ct_rules *rules, size_t board, size_t hole, ct_error *error) {
    const ct_game_shape *shape = &rules->shape;
    if (!shape->community)
        return check_own_cards(rules, board, hole, error);
    if (board > 0 && (board < shape->min_board || board > shape->max_board))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "a board has %d to %d cards, not %zu",
                       shape->min_board, shape->max_board, board);
    if (are_hole_cards(shape, hole))
        return CT_OK;
    if (shape->max_hand == 0)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "a hand of %s has %d to %d hole cards, not %zu",
                       rules->name, shape->min_hole, shape->max_hole, hole);
    for (ct_game other = 0; board > 0 && ct_game_name(other); other++)
        if (ct_game_shape_of(other)->community && are_hole_cards(ct_game_shape_of(other), hole))
            return CT_FAIL(error, CT_ERR_ARGUMENT,
                           "a board goes with %d hole cards, not %zu; is the game %s?",
                           shape->max_hole, hole, ct_game_name(other));
    if (board > 0)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "a board goes with %d hole cards, not %zu",
                       shape->max_hole, hole);
    if (hole < shape->min_hand || hole > shape->max_hand)
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "give %d hole cards or a hand of %d to %d cards, not %zu", shape->max_hole,
                       shape->min_hand, shape->max_hand, hole);
    return CT_OK;
}

static void list_categories(ct_player_view *view, ct_study *study) {
    ct_category previous = CT_NO_CATEGORY;
    for (unsigned rank = 1; rank <= ct_rank_count(view->evaluator); rank++) {
        ct_category category = ct_rank_category(view->evaluator, (uint16_t)rank);
        if (category != previous && study->category_count < CT_STUDY_CATEGORIES)
            study->categories[study->category_count++].category = previous = category;
        view->place_of[rank % CT_RANK_SLOTS] = (uint8_t)(study->category_count - 1);
    }
}

static ct_status rank_hand(const ct_player_view *view, ct_study *study) {
    ct_status status = ct_best_five(view->evaluator, view->board, view->board_count, view->hole,
                                    view->hole_count, study->best_five, &study->rank);
    if (status == CT_OK)
        status = ct_hand_percentile(view->evaluator, study->rank, view->board_count,
                                    view->hole_count, &study->percentile);
    if (status == CT_OK && view->evaluator->split_kernel)
        status = ct_best_low(view->evaluator, view->board, view->board_count, view->hole,
                             view->hole_count, study->best_low, &study->low);
    return status == CT_OK ? ct_study_explain(view, study) : status;
}

/* Where the pot is not split, every hand gets CT_NO_LOW. */
static void rank_halves(const ct_evaluator *evaluator, ct_hands hands, uint16_t *ranks,
                        uint16_t *lows) {
    if (evaluator->split_kernel) {
        evaluator->split_kernel(evaluator->kernel.rank_hands, &evaluator->tables, &hands, ranks,
                                lows);
    } else {
        evaluator->kernel.rank_hands(&evaluator->tables, &hands, ranks);
        memset(lows, CT_NO_LOW, hands.count * sizeof *lows);
    }
}

static void count_opponents_lows(const uint16_t *lows, size_t count, ct_study *restrict study) {
    for (size_t i = 0; i < count; i++) {
        study->low_beat +=
            lows[i] != CT_NO_LOW && (study->low == CT_NO_LOW || lows[i] < study->low);
        study->low_tie += lows[i] != CT_NO_LOW && lows[i] == study->low;
    }
}

static void count_opponents(const ct_player_view *view, ct_study *restrict study) {
    uint8_t holes[BATCH * CT_MAX_HOLE_CARDS];
    uint16_t ranks[BATCH], lows[BATCH];
    ct_subsets walk = ct_subsets_of(view->unseen, view->unseen_count, view->hole_count);
    for (size_t count; (count = ct_subsets_fill(&walk, holes, view->hole_count, BATCH));) {
        rank_halves(view->evaluator,
                    (ct_hands){view->board, view->board_count, 0, holes, view->hole_count, count},
                    ranks, lows);
        if (view->evaluator->split_kernel)
            count_opponents_lows(lows, count, study);
        for (size_t i = 0; i < count; i++) {
            if (ranks[i] < study->rank)
                study->categories[view->place_of[ranks[i] % CT_RANK_SLOTS]].beat++;
            study->tie += ranks[i] == study->rank;
            study->lose += ranks[i] > study->rank;
        }
        study->holdings += count;
    }
    study->beat = study->holdings - study->tie - study->lose;

    ct_nuts nuts = {.size = sizeof nuts};
    ct_nuts_find(view->evaluator, view->board, view->board_count, view->hole, view->hole_count,
                 &nuts);
    study->nuts_rank = nuts.rank;
    memcpy(study->nuts_cards, nuts.text, sizeof study->nuts_cards - 1);
    study->nuts_low = nuts.low;
    memcpy(study->nuts_low_cards, nuts.low_cards, sizeof study->nuts_low_cards);
}

static void add_runouts(const ct_player_view *view, ct_hands hands, ct_study *study) {
    uint16_t ranks[BATCH], lows[BATCH];
    rank_halves(view->evaluator, hands, ranks, lows);
    for (size_t i = 0; i < hands.count; i++) {
        study->categories[view->place_of[ranks[i] % CT_RANK_SLOTS]].by_river++;
        study->low_runouts += lows[i] != CT_NO_LOW;
    }
    study->runouts += hands.count;
}

/* Any cards may play in stud and draw games, so those in hand stand as the board. */
static void count_draws(const ct_player_view *view, size_t to_come, ct_study *study) {
    uint8_t drawn[BATCH * CT_MAX_HOLE_CARDS];
    size_t seen = view->hole_count + view->board_count;
    ct_subsets walk = ct_subsets_of(view->unseen, view->unseen_count, to_come);
    for (size_t count; (count = ct_subsets_fill(&walk, drawn, to_come, BATCH));)
        add_runouts(view, (ct_hands){view->hole, seen, 0, drawn, to_come, count}, study);
}

static void find_drawn_outs(const ct_player_view *view, ct_study *study) {
    uint16_t ranks[CT_CARDS];
    ct_rank_holes(view->evaluator, view->hole, view->hole_count + view->board_count, view->unseen,
                  1, view->unseen_count, ranks);
    for (size_t i = 0; i < view->unseen_count; i++) {
        ct_category category = ct_rank_category(view->evaluator, ranks[i]);
        if (category != ct_rank_category(view->evaluator, study->rank))
            study->outs[view->unseen[i]] = category;
    }
}

static ct_status study_own_cards(const ct_player_view *view, ct_study *study) {
    const ct_game_shape *shape = &view->evaluator->rules->shape;
    size_t seen = view->hole_count + view->board_count;
    ct_status status = seen >= shape->min_hand ? rank_hand(view, study) : CT_OK;
    if (status != CT_OK || seen == shape->max_hand)
        return status;
    count_draws(view, shape->max_hand - seen, study);
    if (study->rank)
        find_drawn_outs(view, study);
    return CT_OK;
}

static void count_runouts(const ct_player_view *view, ct_study *study) {
    uint8_t boards[BATCH][FULL_BOARD], holes[BATCH * CT_MAX_HOLE_CARDS];
    size_t to_come = FULL_BOARD - view->board_count;
    for (size_t i = 0; i < BATCH; i++) {
        memcpy(boards[i] + to_come, view->board, view->board_count);
        memcpy(holes + i * view->hole_count, view->hole, view->hole_count);
    }
    ct_subsets walk = ct_subsets_of(view->unseen, view->unseen_count, to_come);
    for (size_t count; (count = ct_subsets_fill(&walk, (uint8_t *)boards, FULL_BOARD, BATCH));)
        add_runouts(view,
                    (ct_hands){*boards, FULL_BOARD, FULL_BOARD, holes, view->hole_count, count},
                    study);
}

/* Whether every player gains as much from the card that ends `next_board`. */
static bool is_shared_out(const ct_player_view *view, const uint8_t *next_board, uint16_t rank) {
    ct_category category = ct_rank_category(view->evaluator, rank);
    if (category != CT_PAIR && category != CT_TWO_PAIR && category != CT_THREE_OF_A_KIND &&
        category != CT_FOUR_OF_A_KIND)
        return rank == ct_rank(view->evaluator, next_board, view->board_count + 1);
    for (size_t i = 0; i < view->hole_count; i++)
        if (view->hole[i] / CT_SUITS == next_board[view->board_count] / CT_SUITS)
            return false;
    return true;
}

static void find_outs(const ct_player_view *view, ct_study *study) {
    uint8_t board[FULL_BOARD];
    memcpy(board, view->board, view->board_count);
    for (size_t i = 0; i < view->unseen_count; i++) {
        uint8_t card = board[view->board_count] = view->unseen[i];
        uint16_t rank;
        ct_rank_holes(view->evaluator, board, view->board_count + 1, view->hole, view->hole_count,
                      1, &rank);
        ct_category category = ct_rank_category(view->evaluator, rank);
        if (category != ct_rank_category(view->evaluator, study->rank))
            (is_shared_out(view, board, rank) ? study->shared_outs : study->outs)[card] = category;
    }
}

static ct_status find_equity(const ct_player_view *view, ct_study *study) {
    ct_game game = ct_evaluator_game(view->evaluator);
    ct_range *own = NULL, *any = NULL;
    ct_status status = ct_range_of_hand(game, view->hole, view->hole_count, &own, NULL);
    if (status == CT_OK)
        status = ct_range_of_hand(game, NULL, 0, &any, NULL);
    const ct_equity_query query = {.size = sizeof query,
                                   .players = (const ct_range *[]){own, any},
                                   .player_count = 2,
                                   .board = view->board,
                                   .board_count = view->board_count,
                                   .method = CT_EQUITY_EXACT};
    ct_equity_result result = {.size = sizeof result};
    if (status == CT_OK)
        status = ct_equity(view->evaluator, &query, &result, NULL);
    study->equity = result.equity[0];
    ct_range_free(own);
    ct_range_free(any);
    return status;
}

/* The cards are sound, so no ranking call can fail. */
static ct_status fill_study(ct_player_view *view, ct_study *study) {
    list_categories(view, study);
    if (!view->evaluator->rules->shape.community)
        return study_own_cards(view, study);
    bool has_board = view->board_count > 0;
    bool has_cards_to_come = are_hole_cards(&view->evaluator->rules->shape, view->hole_count) &&
                             view->board_count < FULL_BOARD;
    ct_status status = has_board || !has_cards_to_come ? rank_hand(view, study) : CT_OK;
    if (status != CT_OK)
        return status;
    if (has_board)
        count_opponents(view, study);
    if (has_cards_to_come)
        count_runouts(view, study);
    if (has_cards_to_come && has_board)
        find_outs(view, study);
    return view->hole_count == 2 ? find_equity(view, study) : CT_OK;
}

ct_status ct_study_hand(const ct_evaluator *evaluator, const uint8_t *board, size_t board_count,
                        const uint8_t *hole, size_t hole_count, ct_study *study, ct_error *error) {
    ct_status status = check_counts(evaluator->rules, board_count, hole_count, error);
    if (status != CT_OK)
        return status;
    uint8_t deck[CT_CARDS];
    size_t seen = hole_count + board_count;
    for (size_t i = 0; i < seen; i++)
        deck[i] = i < hole_count ? hole[i] : board[i - hole_count];
    status = ct_cards_check(evaluator->game, deck, seen, error);
    if (status != CT_OK)
        return status;
    ct_player_view view = {evaluator,
                           deck,
                           deck + hole_count,
                           deck + seen,
                           .hole_count = hole_count,
                           .board_count = board_count};
    for (int card = ct_game_lowest_card(evaluator->game); card < CT_CARDS; card++)
        if (!memchr(deck, card, seen))
            deck[seen + view.unseen_count++] = (uint8_t)card;

    ct_study found = {.percentile = -1, .equity = -1};
    memset(found.best_low, CT_NO_CARD, sizeof found.best_low);
    /* This fails where made hands and draws do not apply, which leaves them 0. */
    ct_classify(evaluator, board, board_count, 1, hole, hole_count, 1, &found.made, &found.draws,
                NULL);
    status = fill_study(&view, &found);
    if (status == CT_OK && !ct_sized_write(study, &found, sizeof found))
        status = CT_ERR_ARGUMENT;
    return status == CT_OK ? CT_OK : CT_FAIL_PLAINLY(error, status);
}
