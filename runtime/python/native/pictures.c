/* The library's SVG pictures. Each function gives "" where there is nothing to draw. */
#include "native.h"

#include <string.h>

static PyObject *range_svg(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *capsule;
    const char *name;
    const ct_range *range =
        PyArg_ParseTuple(arguments, "Os", &capsule, &name) ? range_of(capsule) : NULL;
    if (!range)
        return NULL;
    size_t size = ct_range_svg(range, name, NULL, 0) + 1;
    char *text = PyMem_Malloc(size);
    if (text)
        ct_range_svg(range, name, text, size);
    return take_text(text);
}

static PyObject *chart_svg(PyObject *module UNUSED, PyObject *capsule) {
    ct_blackjack *game;
    if (!to_blackjack(capsule, &game))
        return NULL;
    size_t size = ct_blackjack_chart_svg(game, NULL, 0) + 1;
    char *text = PyMem_Malloc(size);
    if (text)
        ct_blackjack_chart_svg(game, text, size);
    return take_text(text);
}

typedef struct player_figures {
    ct_combo_equity by_combo[CT_EQUITY_COMBOS];
    ct_card_equity by_card[52];
} player_figures;

/* A player is a name, an equity, and doubles: the frequency and equity of each combo, then card. */
static bool read_player(PyObject *player, const char **name, double *equity, player_figures *to) {
    double pairs[CT_EQUITY_COMBOS + 52][2], (*pair)[2] = pairs;
    const char *bytes;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(player, "sdy#", name, equity, &bytes, &size))
        return false;
    if ((size_t)size != sizeof pairs)
        return raise_status(CT_ERR_ARGUMENT, NULL) != NULL;
    memcpy(pairs, bytes, sizeof pairs);
    for (size_t i = 0; i < CT_EQUITY_COMBOS; i++, pair++)
        to->by_combo[i] = (ct_combo_equity){.frequency = (*pair)[0], .equity = (*pair)[1]};
    for (size_t i = 0; i < 52; i++, pair++)
        to->by_card[i] = (ct_card_equity){.frequency = (*pair)[0], .equity = (*pair)[1]};
    return true;
}

static PyObject *draw_equity(ct_game game, ct_equity_query query, ct_equity_result result,
                             PyObject *players, player_figures *figures) {
    const char *names[CT_EQUITY_MAX_PLAYERS];
    for (size_t i = 0; i < query.player_count; i++) {
        if (!read_player(PyTuple_GetItem(players, (Py_ssize_t)i), &names[i], &result.equity[i],
                         &figures[i]))
            return NULL;
        query.by_combo[i] = figures[i].by_combo;
        query.by_card[i] = figures[i].by_card;
    }
    size_t size = ct_equity_svg(game, &query, &result, names, NULL, 0) + 1;
    char *text = PyMem_Malloc(size);
    if (text)
        ct_equity_svg(game, &query, &result, names, text, size);
    return take_text(text);
}

static PyObject *equity_svg(PyObject *module, PyObject *arguments) {
    ct_equity_query query = {.size = sizeof query};
    ct_equity_result result = {.size = sizeof result};
    PyObject *game, *players;
    Py_ssize_t board_count, dead_count;
    int exact;
    if (!PyArg_ParseTuple(arguments, "Oy#y#pdO!", &game, &query.board, &board_count, &query.dead,
                          &dead_count, &exact, &result.deals, &PyTuple_Type, &players))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, game);
    query.board_count = (size_t)board_count;
    query.dead_count = (size_t)dead_count;
    query.player_count = (size_t)PyTuple_Size(players);
    result.method = exact ? CT_EQUITY_EXACT : CT_EQUITY_SAMPLED;
    if (!evaluator || query.player_count > CT_EQUITY_MAX_PLAYERS)
        return raise_status(CT_ERR_ARGUMENT, NULL);
    player_figures *figures = PyMem_Malloc(query.player_count * sizeof *figures);
    PyObject *svg = figures
                        ? draw_equity(ct_evaluator_game(evaluator), query, result, players, figures)
                        : PyErr_NoMemory();
    PyMem_Free(figures);
    return svg;
}

PyMethodDef PICTURE_METHODS[] = {{"range_svg", range_svg, METH_VARARGS, NULL},
                                 {"equity_svg", equity_svg, METH_VARARGS, NULL},
                                 {"chart_svg", chart_svg, METH_O, NULL},
                                 {0}};
