#include "plain.h"

#include <string.h>

#include "blocks.h"

enum {
    MOST_CARDS = 1 << 17,    /* beyond this, the Python layer's time does not show */
    ROWS_WORTH_THE_GIL = 512 /* fewer take less time than another thread needs to wake */
};

/* Card numbers from an array, in place or narrowed into a copy. */
typedef struct plain_cards {
    Py_buffer view;
    uint8_t *copy;
    ct_deal text;
} plain_cards;

typedef struct plain_deals {
    deal_blocks blocks;
    plain_cards boards, holes;
} plain_deals;

/* Read as unsigned, a negative number is too large, so that none wraps into a card. */
#define NARROW(type)                                              \
    for (Py_ssize_t i = 0; i < count; i++) {                      \
        type number;                                              \
        memcpy(&number, from + i * step, sizeof number);          \
        to[i] = number < DECK_SIZE ? (uint8_t)number : DECK_SIZE; \
    }

static inline void narrow_run(uint8_t *to, const char *from, Py_ssize_t count, Py_ssize_t step,
                              Py_ssize_t width) {
    if (width == 1)
        NARROW(uint8_t)
    else if (width == 2)
        NARROW(uint16_t)
    else if (width == 4)
        NARROW(uint32_t)
    else
        NARROW(uint64_t)
}

static uint8_t *narrow_axis(uint8_t *to, const char *from, const Py_buffer *view, int axis) {
    Py_ssize_t count = view->shape[axis], step = view->strides[axis];
    if (axis + 1 == view->ndim) {
        narrow_run(to, from, count, step, view->itemsize);
        return to + count;
    }
    for (Py_ssize_t i = 0; i < count; i++, from += step) {
        if (axis + 2 < view->ndim) {
            to = narrow_axis(to, from, view, axis + 1);
        } else {
            narrow_run(to, from, view->shape[axis + 1], view->strides[axis + 1], view->itemsize);
            to += view->shape[axis + 1];
        }
    }
    return to;
}

static bool is_array(PyObject *module, PyObject *object) {
    return (PyObject *)Py_TYPE(object) == ((module_state *)PyModule_GetState(module))->array_type;
}

static bool open_array(plain_cards *opened, PyObject *array, card_block *block) {
    Py_buffer *view = &opened->view;
    if (PyObject_GetBuffer(array, view, PyBUF_RECORDS_RO) != 0 || view->ndim < 1 ||
        view->ndim > 3 || !strchr("BbHhIiLlQq", view->format[0]))
        return false;
    Py_ssize_t count = view->len / view->itemsize;
    if (count == 0 || count > MOST_CARDS)
        return false;
    bool is_contiguous = PyBuffer_IsContiguous(view, 'C');
    if (!is_contiguous || view->itemsize > 1) {
        if (!(opened->copy = PyMem_Malloc((size_t)count)))
            return false;
        if (is_contiguous)
            narrow_run(opened->copy, view->buf, count, view->itemsize, view->itemsize);
        else
            narrow_axis(opened->copy, view->buf, view, 0);
    }
    *block = (card_block){opened->copy ? opened->copy : view->buf,
                          view->ndim == 3 ? (size_t)view->shape[1] : 1,
                          (size_t)view->shape[view->ndim - 1], view->ndim == 1};
    return true;
}

static bool open_boards(PyObject *module, plain_deals *deals, PyObject *board) {
    card_block *block = &deals->blocks.boards;
    const Py_buffer *view = &deals->boards.view;
    ct_deal *text = &deals->boards.text;
    *block = NO_BOARD;
    if (is_array(module, board))
        return open_array(&deals->boards, board, block) &&
               (view->ndim == 1 ||
                (view->ndim == 2 && (size_t)view->shape[0] == deals->blocks.count));
    if (!PyUnicode_CheckExact(board))
        return board == Py_None;
    bool sound = deal_read_cards(text, board) && text->group_count == 1;
    *block = (card_block){text->cards, 1, text->card_count, true};
    return sound;
}

/* A bad board for all is a mistake in the call, which `keep_going` does not pass over. */
static bool has_sound_board(const deal_blocks *blocks) {
    const card_block *board = &blocks->boards;
    return !board->is_shared || ct_cards_check(ct_evaluator_game(blocks->evaluator), board->cards,
                                               board->group_size, NULL) == CT_OK;
}

static bool is_thread_count(PyObject *threads) {
    int overflow;
    long count = PyLong_CheckExact(threads) ? PyLong_AsLongAndOverflow(threads, &overflow) : -1;
    return threads == Py_None || (count >= 0 && count <= MAX_THREADS);
}

static bool open_deals(PyObject *module, plain_deals *deals, const plain_call *call,
                       ct_deal_form form) {
    deal_blocks *blocks = &deals->blocks;
    if (!is_array(module, call->cards) || !is_thread_count(call->threads) ||
        !open_array(&deals->holes, call->cards, &blocks->holes) ||
        deals->holes.view.ndim != (form == CT_DEAL_HAND ? 2 : 3))
        return false;
    blocks->count = (size_t)deals->holes.view.shape[0];
    blocks->evaluator = evaluator_of(module, call->game);
    return blocks->evaluator && open_boards(module, deals, call->board) &&
           blocks_fit(blocks, form, NULL) && has_sound_board(blocks);
}

static void close_deals(plain_deals *deals) {
    PyBuffer_Release(&deals->boards.view);
    PyBuffer_Release(&deals->holes.view);
    PyMem_Free(deals->boards.copy);
    PyMem_Free(deals->holes.copy);
}

/* numpy.empty(shape, dtype), and its memory, which lasts as long as the array is not shared. */
static PyObject *new_array(PyObject *module, PyObject *shape, PyObject *dtype, void **memory) {
    module_state *state = PyModule_GetState(module);
    PyObject *array = shape ? PyObject_CallFunctionObjArgs(state->empty, shape, dtype, NULL) : NULL;
    Py_buffer view;
    if (!array || PyObject_GetBuffer(array, &view, PyBUF_WRITABLE) != 0) {
        Py_XDECREF(array);
        return NULL;
    }
    *memory = view.buf;
    PyBuffer_Release(&view);
    return array;
}

/* Whether the bytes from the view's lowest to its highest reach into `out`. */
static bool overlaps(const Py_buffer *view, const Py_buffer *out) {
    uintptr_t low = (uintptr_t)view->buf, high = low + (uintptr_t)view->itemsize;
    for (int axis = 0; axis < view->ndim; axis++) {
        Py_ssize_t reach = (view->shape[axis] - 1) * view->strides[axis];
        *(reach < 0 ? &low : &high) += (uintptr_t)reach;
    }
    return low < (uintptr_t)out->buf + (uintptr_t)out->len && (uintptr_t)out->buf < high;
}

static bool open_out(PyObject *module, const plain_deals *deals, PyObject *out, Py_buffer *view) {
    return is_array(module, out) &&
           PyObject_GetBuffer(out, view, PyBUF_C_CONTIGUOUS | PyBUF_WRITABLE | PyBUF_FORMAT) == 0 &&
           view->ndim == 1 && (size_t)view->shape[0] == deals->blocks.count &&
           strcmp(view->format, "H") == 0 && !overlaps(&deals->holes.view, view) &&
           !overlaps(&deals->boards.view, view);
}

static PyThreadState *release_gil_for(size_t row_count) {
    return row_count >= ROWS_WORTH_THE_GIL ? PyEval_SaveThread() : NULL;
}

static void restore_gil(PyThreadState *thread) {
    if (thread)
        PyEval_RestoreThread(thread);
}

static PyObject *rank_deals(PyObject *module, const plain_deals *deals, const plain_call *call) {
    Py_buffer out = {0};
    PyObject *ranks = NULL;
    void *memory = NULL;
    if (call->out == Py_None) {
        PyObject *count = PyLong_FromSize_t(deals->blocks.count);
        module_state *state = PyModule_GetState(module);
        ranks = new_array(module, count, state->rank_dtype, &memory);
        Py_XDECREF(count);
    } else if (open_out(module, deals, call->out, &out)) {
        ranks = Py_NewRef(call->out);
        memory = out.buf;
    }
    PyThreadState *thread = release_gil_for(deals->blocks.count);
    bool all_valid = ranks && blocks_rank(&deals->blocks, memory);
    restore_gil(thread);
    PyBuffer_Release(&out);
    if (!all_valid && call->keep_going != Py_True)
        Py_CLEAR(ranks);
    return ranks;
}

PyObject *plain_rank(PyObject *module, const plain_call *call) {
    plain_deals deals = {0};
    bool is_plain = open_deals(module, &deals, call, CT_DEAL_HAND);
    PyObject *ranks = is_plain ? rank_deals(module, &deals, call) : NULL;
    close_deals(&deals);
    return ranks;
}

static bool settle_into(const deal_blocks *blocks, bool *wins, uint16_t *ranks, uint32_t *winners) {
    PyThreadState *thread = release_gil_for(blocks->count);
    bool all_valid = blocks_settle(blocks, ranks, winners);
    for (size_t deal = 0, seats = blocks->holes.group_count; deal < blocks->count; deal++)
        for (size_t seat = 0, set = winners[deal]; seat < seats; seat++, set >>= 1)
            *wins++ = set & 1;
    restore_gil(thread);
    return all_valid;
}

static PyObject *settle_deals(PyObject *module, const deal_blocks *blocks, bool keep_going) {
    module_state *state = PyModule_GetState(module);
    void *win_memory, *rank_memory;
    PyObject *shape = Py_BuildValue("nn", blocks->count, blocks->holes.group_count);
    PyObject *wins = new_array(module, shape, state->flag_dtype, &win_memory);
    PyObject *ranks = wins ? new_array(module, shape, state->rank_dtype, &rank_memory) : NULL;
    uint32_t *winners = ranks ? PyMem_Malloc(blocks->count * sizeof *winners) : NULL;
    bool answered =
        winners && (settle_into(blocks, win_memory, rank_memory, winners) || keep_going);
    PyObject *result = answered ? PyTuple_Pack(2, wins, ranks) : NULL;
    PyMem_Free(winners);
    Py_XDECREF(shape);
    Py_XDECREF(wins);
    Py_XDECREF(ranks);
    return result;
}

PyObject *plain_settle(PyObject *module, const plain_call *call) {
    plain_deals deals = {0};
    bool is_plain = open_deals(module, &deals, call, CT_DEAL_SHOWDOWN) &&
                    ct_game_shape_of(ct_evaluator_game(deals.blocks.evaluator))->pots == 1;
    PyObject *result =
        is_plain ? settle_deals(module, &deals.blocks, call->keep_going == Py_True) : NULL;
    close_deals(&deals);
    return result;
}
