/* One deal, or a small NumPy array of card numbers, answered with no Python in between. */
#ifndef CARDTABLE_NATIVE_PLAIN_H
#define CARDTABLE_NATIVE_PLAIN_H

#include "deal.h"

/* The arguments of a call. Those that were left out are None, but for `game`, which is NULL. */
typedef struct plain_call {
    PyObject *cards, *board, *game, *threads, *keep_going, *out;
} plain_call;

/* Fills the call from the values of a vectorcall's keywords. `board` and `out` stay NULL unless
 * they are named. False for a keyword that only the Python layer takes. */
bool plain_read_keywords(PyObject *const *values, PyObject *names, plain_call *call);

/* Passes a vectorcall on to the Python layer. */
PyObject *plain_forward(PyObject *function, PyObject *const *arguments, Py_ssize_t count,
                        PyObject *names);

/* Adds a line of text, or one group from a list, tuple or array of single cards. False, perhaps
 * with no exception, for anything else. */
bool plain_read_cards(PyObject *module, ct_deal *row, PyObject *cards);

/* NULL, perhaps with no exception, for a call that the Python layer must answer or explain. */
PyObject *plain_rank(PyObject *module, const plain_call *call);

/* The same, but it gives a tuple of the winners and the ranks. */
PyObject *plain_settle(PyObject *module, const plain_call *call);

#endif
