/* Columns and tables from any library, through the Arrow C data interface. */
#ifndef CARDTABLE_NATIVE_ARROW_H
#define CARDTABLE_NATIVE_ARROW_H

#include "cell.h"

/* `count` rows from `start`, of what arrow_import gave. They last as long as the capsule. */
bool arrow_rows(PyObject *capsule, size_t start, size_t count, cell_list *rows);

#endif
