/* Python objects, copied into bytes that can be read as cells. */
#ifndef CARDTABLE_NATIVE_PACK_H
#define CARDTABLE_NATIVE_PACK_H

#include "cell.h"

#include "base/buffer.h"

/* Packs each member of a list. `rows` lasts until the buffer is freed, which the caller does even
 * if this fails. A value that cannot be cards becomes CELL_OTHER. */
bool pack_rows(ct_buffer *packed, PyObject *list, cell_list *rows);

#endif
