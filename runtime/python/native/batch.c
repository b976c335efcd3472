/* Many deals a call, without the GIL. Arrays go to the library's batch kernels and text goes row by
 * row. A bad row gets CT_RANK_INVALID, and the call returns False. */
#include "column.h"

typedef struct batch {
    const ct_evaluator *evaluator;
    size_t count;
    column boards, holes;
    Py_buffer ranks, winners;
} batch;

static bool batch_open(batch *rows, PyObject *module, PyObject *game, PyObject *boards,
                       PyObject *holes) {
    rows->evaluator = evaluator_of(module, game);
    return rows->evaluator && column_open(&rows->boards, boards, rows->count) &&
           column_open(&rows->holes, holes, rows->count);
}

/* Releases everything, and gives the call's result. */
static PyObject *batch_close(batch *rows, bool all_valid) {
    column_close(&rows->boards);
    column_close(&rows->holes);
    PyBuffer_Release(&rows->ranks);
    PyBuffer_Release(&rows->winners);
    return PyErr_Occurred() ? NULL : PyBool_FromLong(all_valid);
}

static bool batch_read(const batch *rows, size_t index, ct_deal *row, ct_error *error) {
    deal_clear(row);
    return column_read(&rows->boards, index, row, error) &&
           column_read(&rows->holes, index, row, error);
}

static bool is_all_arrays(const batch *rows) {
    return rows->count > 0 && rows->boards.kind != COLUMN_TEXT && rows->holes.kind == COLUMN_CARDS;
}

/* An array of the wrong width is a mistake in the call, not in a row. */
static bool arrays_fit(const batch *rows, ct_deal_form form) {
    ct_deal row;
    ct_error error;
    if (!is_all_arrays(rows) ||
        (batch_read(rows, 0, &row, &error) &&
         ct_deal_arrange(ct_evaluator_game(rows->evaluator), form, &row, &error) == CT_OK))
        return true;
    PyErr_Format(PyExc_ValueError, "in every row, %s", error.message);
    return false;
}

static bool rank_all(const batch *rows) {
    const column *boards = &rows->boards, *holes = &rows->holes;
    uint16_t *ranks = rows->ranks.buf;
    if (is_all_arrays(rows) && holes->group_count == 1 && holes->group_size > 0)
        return (boards->kind == COLUMN_CARDS ? ct_rank_deals : ct_rank_holes)(
                   rows->evaluator, boards->data.buf, boards->group_size, holes->data.buf,
                   holes->group_size, rows->count, ranks) == CT_OK;
    bool all_valid = true;
    for (size_t i = 0; i < rows->count; i++) {
        ct_deal row;
        if (!batch_read(rows, i, &row, NULL) ||
            ct_deal_rank(rows->evaluator, &row, &ranks[i], NULL) != CT_OK) {
            ranks[i] = CT_RANK_INVALID;
            all_valid = false;
        }
    }
    return all_valid;
}

static bool rank_all_masks(const batch *rows) {
    return ct_rank_masks(rows->evaluator, rows->holes.data.buf, rows->count, rows->ranks.buf) ==
           CT_OK;
}

/* Each deal has room for `seats` ranks, and the seats that are empty get CT_RANK_INVALID. */
static bool settle_all(const batch *rows) {
    const column *boards = &rows->boards, *holes = &rows->holes;
    uint16_t *ranks = rows->ranks.buf;
    uint32_t *winners = rows->winners.buf;
    size_t seats = rows->count ? (size_t)rows->ranks.len / sizeof *ranks / rows->count : 0;
    if (is_all_arrays(rows) && boards->kind == COLUMN_CARDS && holes->group_count == seats)
        return ct_showdown_batch(rows->evaluator, boards->data.buf, boards->group_size,
                                 holes->data.buf, holes->group_size, seats, rows->count, ranks,
                                 winners) == CT_OK;
    bool all_valid = true;
    for (size_t i = 0; i < rows->count; i++, ranks += seats) {
        ct_deal row;
        ct_showdown showdown = {.size = sizeof showdown};
        bool valid = batch_read(rows, i, &row, NULL) && row.group_count <= seats + 1 &&
                     ct_deal_settle(rows->evaluator, &row, &showdown, NULL) == CT_OK;
        for (size_t seat = 0; seat < seats; seat++)
            ranks[seat] =
                valid && seat + 1 < row.group_count ? showdown.ranks[seat] : CT_RANK_INVALID;
        winners[i] = showdown.winners;
        all_valid &= valid;
    }
    return all_valid;
}

static bool without_gil(bool (*work)(const batch *), const batch *rows) {
    PyThreadState *thread = PyEval_SaveThread();
    bool all_valid = work(rows);
    PyEval_RestoreThread(thread);
    return all_valid;
}

static PyObject *rank_rows(PyObject *module, PyObject *arguments) {
    batch rows = {0};
    PyObject *game, *boards, *holes;
    if (!PyArg_ParseTuple(arguments, "OOOw*", &game, &boards, &holes, &rows.ranks))
        return NULL;
    rows.count = (size_t)rows.ranks.len / sizeof(uint16_t);
    return batch_close(&rows, batch_open(&rows, module, game, boards, holes) &&
                                  arrays_fit(&rows, CT_DEAL_HAND) && without_gil(rank_all, &rows));
}

static PyObject *rank_masks(PyObject *module, PyObject *arguments) {
    batch rows = {0};
    PyObject *key;
    if (!PyArg_ParseTuple(arguments, "Oy*w*", &key, &rows.holes.data, &rows.ranks))
        return NULL;
    rows.count = (size_t)rows.ranks.len / sizeof(uint16_t);
    rows.evaluator = evaluator_of(module, key);
    if (rows.evaluator && ct_rank_masks(rows.evaluator, NULL, 0, NULL) != CT_OK)
        PyErr_Format(PyExc_ValueError,
                     "%s needs hole cards and a board, which a mask cannot tell apart",
                     ct_game_name(ct_evaluator_game(rows.evaluator)));
    return batch_close(&rows, !PyErr_Occurred() && without_gil(rank_all_masks, &rows));
}

static PyObject *showdown_rows(PyObject *module, PyObject *arguments) {
    batch rows = {0};
    PyObject *game, *boards, *holes;
    if (!PyArg_ParseTuple(arguments, "OOOw*w*", &game, &boards, &holes, &rows.ranks, &rows.winners))
        return NULL;
    rows.count = (size_t)rows.winners.len / sizeof(uint32_t);
    return batch_close(&rows, batch_open(&rows, module, game, boards, holes) &&
                                  arrays_fit(&rows, CT_DEAL_SHOWDOWN) &&
                                  without_gil(settle_all, &rows));
}

PyMethodDef BATCH_METHODS[] = {{"pack", column_pack, METH_VARARGS, NULL},
                               {"rank_rows", rank_rows, METH_VARARGS, NULL},
                               {"rank_masks", rank_masks, METH_VARARGS, NULL},
                               {"showdown_rows", showdown_rows, METH_VARARGS, NULL},
                               {0}};
