#include "questions.h"

enum {
    LOWEST_TENTHS = -10000, /* below every index that a file may give */
    NO_INDEX = INT16_MAX
};

/* Walks up through the indices that matter, asking a question wherever the move changes. */
uint16_t ct_move_by_count(ct_question_list *list, const ct_blackjack *game, const ct_round *round) {
    ct_halves hole_halves = game->rules.no_hole_card ? 0 : game->tags.halves[round->hole];
    ct_count_query query = {{LOWEST_TENTHS, 10}, NO_INDEX};
    uint16_t first = list->move_at(list->context, *round, &query);
    for (uint16_t *last = &first; query.next_tenths != NO_INDEX;) {
        ct_tenths tenths = query.next_tenths;
        query = (ct_count_query){{tenths, 10}, NO_INDEX};
        uint16_t move = list->move_at(list->context, *round, &query);
        if (move == *last)
            continue;
        if (list->count == list->room)
            return list->no_room;
        ct_question *question = &list->questions[list->count];
        *question = (ct_question){tenths, hole_halves, {*last, move}};
        *last = (uint16_t)(list->first_move + list->count++ * list->move_step);
        last = &question->moves[1];
    }
    return first;
}
