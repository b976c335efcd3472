/* Small NumPy arrays of card numbers, answered with no Python in between. */
#ifndef CARDTABLE_NATIVE_PLAIN_H
#define CARDTABLE_NATIVE_PLAIN_H

#include "native.h"

/* The arguments of a call. Those that were left out are None, but for `game`, which is NULL. */
typedef struct plain_call {
    PyObject *cards, *board, *game, *table, *threads, *keep_going, *out;
} plain_call;

/* NULL, perhaps with no exception, for a call that the Python layer must answer or explain. */
PyObject *plain_rank(PyObject *module, const plain_call *call);

#endif
