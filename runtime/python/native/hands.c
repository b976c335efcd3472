/* Questions about one deal. Each call takes a game and then the deal's parts, board first. */
#include "deal.h"

#include <string.h>

enum { FIVE = 5 };

/* Every part but the last is one set of cards. */
static const ct_evaluator *read_deal(PyObject *module, PyObject *arguments, ct_deal *row,
                                     bool (*read_last)(ct_deal *, PyObject *)) {
    PyObject *game, *first, *second = NULL;
    if (!PyArg_ParseTuple(arguments, "OO|O", &game, &first, &second))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, game);
    deal_clear(row);
    bool sound = evaluator && (!second || deal_read_cards(row, first)) &&
                 read_last(row, second ? second : first);
    return sound ? evaluator : NULL;
}

static PyObject *cards(PyObject *module, PyObject *arguments) {
    ct_deal row;
    const ct_evaluator *evaluator = read_deal(module, arguments, &row, deal_read_cards);
    if (!evaluator)
        return NULL;
    if (row.group_count != 1)
        return PyErr_Format(PyExc_ValueError, "one set of cards has no '|' in it");
    ct_error error;
    if (ct_cards_check(ct_evaluator_game(evaluator), row.cards, row.card_count, &error) != CT_OK)
        return raise_status(CT_ERR_INVALID_HAND, &error);
    return PyBytes_FromStringAndSize((const char *)row.cards, (Py_ssize_t)row.card_count);
}

static PyObject *is_missing_value(PyObject *module UNUSED, PyObject *value) {
    return PyBool_FromLong(is_missing(value));
}

static PyObject *card_names(PyObject *module UNUSED, PyObject *nothing UNUSED) {
    PyObject *names = PyList_New(0);
    for (int card = 0; names && card < DECK_SIZE; card++)
        append_new(&names, PyUnicode_FromString(ct_card_name(card)));
    return names;
}

static PyObject *rank_names(PyObject *module, PyObject *game) {
    const ct_evaluator *evaluator = evaluator_of(module, game);
    PyObject *names = evaluator ? PyList_New(0) : NULL;
    for (int rank = 0; names && rank <= ct_rank_count(evaluator); rank++) {
        char description[CT_DESCRIPTION_SIZE];
        ct_rank_describe(evaluator, rank, description, sizeof description);
        const char *category = ct_category_name(ct_rank_category(evaluator, rank));
        append_new(&names, Py_BuildValue("ss", category, description));
    }
    return names;
}

static const ct_evaluator *read_hand(PyObject *module, PyObject *arguments, ct_deal *row,
                                     uint16_t *rank) {
    const ct_evaluator *evaluator = read_deal(module, arguments, row, deal_read_cards);
    ct_error error;
    ct_status status = evaluator ? ct_deal_rank(evaluator, row, rank, &error) : CT_OK;
    if (status == CT_OK)
        return evaluator;
    if (status == CT_ERR_ARGUMENT && holds_missing(arguments))
        PyErr_Format(PyExc_ValueError, "a missing value is no card, and %s", error.message);
    raise_status(CT_ERR_INVALID_HAND, &error);
    return NULL;
}

static PyObject *rank_one(PyObject *module, PyObject *arguments) {
    ct_deal row;
    uint16_t rank;
    return read_hand(module, arguments, &row, &rank) ? PyLong_FromLong(rank) : NULL;
}

static PyObject *as_playing_cards(const uint8_t five[FIVE]) {
    const uint8_t *end = memchr(five, CT_NO_CARD, FIVE);
    return PyBytes_FromStringAndSize((const char *)five, end ? end - five : FIVE);
}

static PyObject *holding_names(PyObject *module UNUSED, PyObject *nothing UNUSED) {
    PyObject *made = PyList_New(0), *draws = PyList_New(0);
    for (ct_made each = 0; made && ct_made_name(each); each++)
        append_new(&made, PyUnicode_FromString(ct_made_name(each)));
    for (unsigned bit = 1; draws && ct_draw_name(bit); bit *= 2)
        append_new(&draws, PyUnicode_FromString(ct_draw_name(bit)));
    return Py_BuildValue("NN", made, draws);
}

/* Raises unless the game has made hands and draws, on a board of this size if one is given. */
static PyObject *check_holdings(PyObject *module, PyObject *arguments) {
    PyObject *key;
    Py_ssize_t size = FIVE;
    const ct_evaluator *evaluator =
        PyArg_ParseTuple(arguments, "O|n", &key, &size) ? evaluator_of(module, key) : NULL;
    if (!evaluator)
        return NULL;
    ct_error error;
    ct_status status =
        ct_classify(evaluator, NULL, (size_t)size, 0, NULL, 2, 0, NULL, NULL, &error);
    return status == CT_OK ? Py_NewRef(Py_None) : raise_status(status, &error);
}

static PyObject *classify_one(PyObject *module, PyObject *arguments) {
    ct_deal row;
    const ct_evaluator *evaluator = read_deal(module, arguments, &row, deal_read_cards);
    if (!evaluator)
        return NULL;
    uint8_t made, draws;
    ct_error error;
    ct_status status =
        ct_cards_check(ct_evaluator_game(evaluator), row.cards, row.card_count, &error);
    if (status == CT_OK)
        status = deal_classify(evaluator, &row, &made, &draws, &error);
    return status == CT_OK ? Py_BuildValue("ii", made, draws) : raise_status(status, &error);
}

static PyObject *explain_one(PyObject *module, PyObject *arguments) {
    ct_deal row;
    uint16_t rank, low;
    const ct_evaluator *evaluator = read_hand(module, arguments, &row, &rank);
    if (!evaluator)
        return NULL;
    size_t board_size = row.sizes[0], hole_size = row.sizes[1];
    const uint8_t *hole = row.cards + board_size;
    uint8_t five[FIVE], low_five[FIVE];
    double share;
    ct_status status = ct_best_five(evaluator, row.cards, board_size, hole, hole_size, five, NULL);
    if (status == CT_OK)
        status = ct_hand_percentile(evaluator, rank, board_size, hole_size, &share);
    if (status != CT_OK)
        return raise_status(status, NULL);
    if (ct_best_low(evaluator, row.cards, board_size, hole, hole_size, low_five, &low) != CT_OK)
        low = CT_NO_LOW;
    return Py_BuildValue("iNdiN", rank, as_playing_cards(five), share, low,
                         as_playing_cards(low_five));
}

static PyObject *describe_low(PyObject *module UNUSED, PyObject *arguments) {
    unsigned short low;
    char description[CT_DESCRIPTION_SIZE];
    if (!PyArg_ParseTuple(arguments, "H", &low))
        return NULL;
    ct_low_describe(low, description, sizeof description);
    return PyUnicode_FromString(description);
}

static PyObject *is_split(PyObject *module, PyObject *game) {
    const ct_evaluator *evaluator = evaluator_of(module, game);
    return evaluator ? PyBool_FromLong(ct_game_shape_of(ct_evaluator_game(evaluator))->pots > 1)
                     : NULL;
}

static PyObject *has_ranges(PyObject *module, PyObject *game) {
    const ct_evaluator *evaluator = evaluator_of(module, game);
    return evaluator ? PyBool_FromLong(ct_game_shape_of(ct_evaluator_game(evaluator))->community)
                     : NULL;
}

static PyObject *parse_stakes(PyObject *module UNUSED, PyObject *arguments) {
    const char *text;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "s#", &text, &length))
        return NULL;
    double stakes[CT_SHOWDOWN_MAX_PLAYERS];
    size_t count;
    ct_error error;
    if (ct_stakes_parse(text, (size_t)length, stakes, CT_SHOWDOWN_MAX_PLAYERS, &count, &error) !=
        CT_OK)
        return raise_status(CT_ERR_SYNTAX, &error);
    PyObject *list = PyList_New(0);
    for (size_t seat = 0; list && seat < count; seat++)
        append_new(&list, PyFloat_FromDouble(stakes[seat]));
    return list;
}

/* Takes the bytes of a row of stakes or None, and then a tuple of the game and the deal's parts. */
static PyObject *showdown_one(PyObject *module, PyObject *arguments) {
    const char *bytes;
    Py_ssize_t size;
    PyObject *deal;
    if (!PyArg_ParseTuple(arguments, "z#O!", &bytes, &size, &PyTuple_Type, &deal))
        return NULL;
    ct_deal row;
    bool has_board = PyTuple_Size(deal) > 2;
    const ct_evaluator *evaluator =
        read_deal(module, deal, &row, has_board ? deal_read_players : deal_read_whole);
    if (!evaluator)
        return NULL;
    ct_showdown showdown = {.size = sizeof showdown};
    ct_error error;
    double stakes[CT_SHOWDOWN_MAX_PLAYERS];
    size_t width =
        (size_t)size < sizeof stakes ? (size_t)size / sizeof *stakes : CT_SHOWDOWN_MAX_PLAYERS;
    if (bytes)
        memcpy(stakes, bytes, width * sizeof *stakes);
    if ((bytes ? ct_deal_pay(evaluator, &row, stakes, stakes_of_row(stakes, width, stakes),
                             &showdown, &error)
               : ct_deal_settle(evaluator, &row, &showdown, &error)) != CT_OK)
        return raise_status(CT_ERR_INVALID_HAND, &error);
    PyObject *seats = PyList_New(0);
    for (size_t seat = 0; seats && seat + 1 < row.group_count; seat++)
        append_new(&seats, Py_BuildValue("iidd", showdown.ranks[seat], showdown.lows[seat],
                                         showdown.shares[seat], showdown.payouts[seat]));
    return Py_BuildValue("IIN", showdown.winners, showdown.low_winners, seats);
}

static PyObject *nuts_one(PyObject *module, PyObject *arguments) {
    ct_deal row;
    const ct_evaluator *evaluator = read_deal(module, arguments, &row, deal_read_cards);
    if (!evaluator)
        return NULL;
    ct_game game = ct_evaluator_game(evaluator);
    /* A board may come alone here, since `known` is an argument of its own. */
    if (row.group_count == 1 && row.card_count <= ct_game_shape_of(game)->max_board)
        ct_deal_add(&row, NULL, 0, NULL);
    ct_error error;
    if (ct_cards_check(game, row.cards, row.card_count, &error) != CT_OK ||
        ct_deal_arrange(game, CT_DEAL_NUTS, &row, &error) != CT_OK)
        return raise_status(CT_ERR_INVALID_HAND, &error);
    ct_nuts nuts = {.size = sizeof nuts};
    ct_status status = ct_nuts_find(evaluator, row.cards, row.sizes[0], row.cards + row.sizes[0],
                                    row.sizes[1], &nuts);
    char five[] = "?* ?* ?* ?* ?*";
    for (size_t i = 0; i < FIVE; i++) {
        const char *name = ct_card_name(4 * nuts.card_ranks[i] + nuts.card_suits[i] % 4);
        memcpy(five + 3 * i, name, nuts.card_suits[i] == CT_ANY_SUIT ? 1 : 2);
    }
    return status == CT_OK ? Py_BuildValue("isis", nuts.rank, five, nuts.low, nuts.low_cards)
                           : raise_status(status, NULL);
}

PyMethodDef HAND_METHODS[] = {{"cards", cards, METH_VARARGS, NULL},
                              {"is_missing", is_missing_value, METH_O, NULL},
                              {"card_names", card_names, METH_NOARGS, NULL},
                              {"rank_names", rank_names, METH_O, NULL},
                              {"rank_one", rank_one, METH_VARARGS, NULL},
                              {"holding_names", holding_names, METH_NOARGS, NULL},
                              {"check_holdings", check_holdings, METH_VARARGS, NULL},
                              {"classify_one", classify_one, METH_VARARGS, NULL},
                              {"explain_one", explain_one, METH_VARARGS, NULL},
                              {"showdown_one", showdown_one, METH_VARARGS, NULL},
                              {"describe_low", describe_low, METH_VARARGS, NULL},
                              {"is_split", is_split, METH_O, NULL},
                              {"has_ranges", has_ranges, METH_O, NULL},
                              {"parse_stakes", parse_stakes, METH_VARARGS, NULL},
                              {"nuts_one", nuts_one, METH_VARARGS, NULL},
                              {0}};
