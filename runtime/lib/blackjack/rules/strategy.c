#include "strategy.h"

/* An index is a border: beyond it the play is not made, even where the chart has it. */
static unsigned without_play(unsigned cell, unsigned play) {
    if (play & (CT_CELL_DOUBLE | CT_CELL_SURRENDER))
        return cell & ~(play & ~CT_CELL_LAST_RESORT);
    if (play != (cell & CT_CELL_LAST_RESORT))
        return cell;
    if (play == CT_CELL_STAND)
        return (cell & ~CT_CELL_LAST_RESORT) | CT_CELL_HIT;
    return play == CT_CELL_SPLIT ? (cell & ~CT_CELL_LAST_RESORT) | CT_CELL_TOTAL : cell;
}

/* Surrender is asked first and apart, so "stand on 16" does not cancel it. */
static unsigned with_play(unsigned cell, unsigned play) {
    if (play == CT_CELL_DOUBLE || play == CT_CELL_SURRENDER)
        return cell | play;
    return (cell & CT_CELL_SURRENDER) | play;
}

unsigned ct_indexed_cell(const ct_blackjack *game, unsigned place, ct_count_query *query) {
    const ct_index_play *first = game->indices.plays + game->indices.first[place];
    const ct_index_play *end = game->indices.plays + game->indices.first[place + 1];
    unsigned cell = game->chart.cells[place / CT_VALUES][place % CT_VALUES];
    for (const ct_index_play *play = first; play < end; play++)
        if (!ct_index_applies(*play, query))
            cell = without_play(cell, play->cell);
    for (const ct_index_play *play = first; play < end; play++)
        if (ct_index_applies(*play, query))
            cell = with_play(cell, play->cell);
    return cell;
}
