/* The equity of one spot. */
#include "native.h"

#include <math.h>
#include <string.h>

/* From the aces down, leaving out the combos that were in no deal. */
static PyObject *list_combos(const ct_combo_equity *by_combo, const double *errors) {
    PyObject *combos = PyList_New(0);
    const ct_combo_equity *combo = by_combo ? by_combo + CT_EQUITY_COMBOS : NULL;
    for (int high = 51; combo && high > 0; high--)
        for (int low = high - 1; low >= 0; low--)
            if ((--combo)->frequency > 0 && combos)
                append_new(&combos, Py_BuildValue("y#ddddd", (uint8_t[]){high, low}, (Py_ssize_t)2,
                                                  combo->equity, combo->win, combo->tie,
                                                  combo->frequency, errors[combo - by_combo]));
    return combos;
}

void stake_query(ct_equity_query *query, const char *doubles, size_t bytes, double *amounts) {
    size_t count = bytes / sizeof *amounts;
    query->stakes = amounts;
    query->stake_count = count < CT_SHOWDOWN_MAX_PLAYERS ? count : CT_SHOWDOWN_MAX_PLAYERS;
    for (size_t seat = 0; seat < query->stake_count; seat++) {
        memcpy(&amounts[seat], doubles + seat * sizeof *amounts, sizeof *amounts);
        bool plays = seat < query->player_count && query->player_count <= CT_EQUITY_MAX_PLAYERS &&
                     query->players[seat];
        if (isnan(amounts[seat]) && !plays)
            amounts[seat] = 0;
    }
}

static PyObject *list_cards(const ct_card_equity *by_card) {
    PyObject *cards = PyList_New(0);
    for (uint8_t card = 52; by_card && cards && card-- > 0;)
        if (by_card[card].frequency > 0)
            append_new(&cards, Py_BuildValue("sd", ct_card_name(card), by_card[card].equity));
    return cards;
}

static PyObject *answer(const ct_evaluator *evaluator, ct_equity_query query, PyObject *check) {
    ct_equity_result result = {.size = sizeof result};
    ct_error error = {0};
    watch watching = watch_begin(check);
    query.progress = watch_progress;
    query.progress_context = &watching;
    ct_status status = watch_end(&watching, ct_equity(evaluator, &query, &result, &error));
    if (status != CT_OK)
        return raise_status(status, &error);
    PyObject *players = PyList_New(0);
    for (size_t i = 0; players && i < query.player_count; i++)
        append_new(&players,
                   Py_BuildValue("ddddN(dd)(dd)N", result.equity[i], result.win[i], result.tie[i],
                                 result.standard_error[i],
                                 list_combos(query.by_combo[i], query.combo_errors[i]),
                                 result.high_share[i], result.low_share[i], result.payout[i],
                                 result.payout_error[i], list_cards(query.by_card[i])));
    return Py_BuildValue("sdN", result.method == CT_EQUITY_EXACT ? "exact" : "sampled",
                         result.deals, players);
}

static PyObject *equity(PyObject *module, PyObject *arguments) {
    const ct_range *players[CT_EQUITY_MAX_PLAYERS];
    ct_equity_query query = {.size = sizeof query, .players = players};
    PyObject *game, *capsules, *check;
    const char *stakes;
    Py_ssize_t board_count, dead_count, stake_bytes;
    int exact, by_hand, by_card;
    unsigned long long samples, seed;
    if (!PyArg_ParseTuple(arguments, "OO!y#y#y#pppKdKIO", &game, &PyTuple_Type, &capsules,
                          &query.board, &board_count, &query.dead, &dead_count, &stakes,
                          &stake_bytes, &exact, &by_hand, &by_card, &samples, &query.target_error,
                          &seed, &query.threads, &check))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, game);
    if (!evaluator)
        return NULL;
    /* The library refuses too many players before it looks at any. */
    query.player_count = (size_t)PyTuple_Size(capsules);
    size_t seats = query.player_count <= CT_EQUITY_MAX_PLAYERS ? query.player_count : 0;
    for (size_t i = 0; i < seats; i++) {
        PyObject *capsule = PyTuple_GetItem(capsules, (Py_ssize_t)i);
        players[i] = capsule == Py_None ? NULL : range_of(capsule);
        if (!players[i] && capsule != Py_None)
            return NULL;
    }
    query.board_count = (size_t)board_count;
    query.dead_count = (size_t)dead_count;
    query.method = exact ? CT_EQUITY_EXACT : CT_EQUITY_AUTOMATIC;
    query.samples = samples;
    query.seed = seed;
    double amounts[CT_SHOWDOWN_MAX_PLAYERS];
    stake_query(&query, stakes, (size_t)stake_bytes, amounts);

    ct_card_equity cards[CT_EQUITY_MAX_PLAYERS][52];
    for (size_t i = 0; by_card && i < seats; i++)
        query.by_card[i] = cards[i];
    struct {
        ct_combo_equity figures[CT_EQUITY_COMBOS];
        double errors[CT_EQUITY_COMBOS];
    } *combos = NULL;
    if (by_hand) {
        combos = PyMem_Calloc(seats, sizeof *combos);
        if (!combos)
            return PyErr_NoMemory();
        for (size_t i = 0; i < seats; i++) {
            query.by_combo[i] = combos[i].figures;
            query.combo_errors[i] = combos[i].errors;
        }
    }
    PyObject *result = answer(evaluator, query, check);
    PyMem_Free(combos);
    return result;
}

/* Merges one player's figures, from a list with a tuple for each run. */
static PyObject *merge_equity(PyObject *module UNUSED, PyObject *list) {
    Py_ssize_t count = PyList_Size(list);
    ct_equity_result *runs = count < 0 ? NULL : PyMem_Calloc((size_t)count, sizeof *runs);
    bool read = runs != NULL;
    for (Py_ssize_t i = 0; read && i < count; i++) {
        ct_equity_result *run = &runs[i];
        int exact = 0;
        read = PyArg_ParseTuple(PyList_GetItem(list, i), "pddddddddd", &exact, &run->deals,
                                run->equity, run->win, run->tie, run->standard_error,
                                run->high_share, run->low_share, run->payout, run->payout_error);
        run->size = sizeof *run;
        run->method = exact ? CT_EQUITY_EXACT : CT_EQUITY_SAMPLED;
    }
    ct_equity_result all = {.size = sizeof all};
    ct_error error = {0};
    ct_status status = read ? ct_equity_merge(runs, (size_t)count, &all, &error) : CT_ERR_MEMORY;
    PyMem_Free(runs);
    return status != CT_OK
               ? raise_status(status, &error)
               : Py_BuildValue("dddddddd", *all.equity, *all.win, *all.tie, *all.standard_error,
                               *all.high_share, *all.low_share, *all.payout, *all.payout_error);
}

PyMethodDef EQUITY_METHODS[] = {
    {"equity", equity, METH_VARARGS, NULL}, {"merge_equity", merge_equity, METH_O, NULL}, {0}};
