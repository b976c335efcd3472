#include "arrow.h"

#include <math.h>
#include <stdlib.h>

#include "arrow_abi.h"

static const char TABLE[] = "cardtable.arrow";
static const char NUMBER_FORMATS[] = "cCsSiIlLfg";
static const uint8_t NUMBER_WIDTHS[] = {1, 1, 2, 2, 4, 4, 8, 8, 4, 8};

enum { DEEPEST_TYPE = 6 };

/* A column in chunks. A table is a column of structs. */
typedef struct table {
    arrow_schema schema;
    arrow_array *chunks;
    size_t chunk_count, row_count;
} table;

/* ---- One value ---- */

static bool is_readable(const arrow_schema *type, int depth) {
    static const char *const OTHERS[] = {"n",  "u",  "U",  "z",   "Z",   "vu",
                                         "vz", "+l", "+L", "+vl", "+vL", "+s"};
    const char *format = type->format;
    bool is_known = strncmp(format, "+w:", 3) == 0 || strchr(NUMBER_FORMATS, format[0]);
    for (size_t i = 0; i < sizeof OTHERS / sizeof *OTHERS; i++)
        is_known |= strcmp(format, OTHERS[i]) == 0;
    if (!is_known || depth > DEEPEST_TYPE)
        return false;
    for (int64_t i = 0; i < type->child_count; i++)
        if (!is_readable(type->children[i], depth + 1))
            return false;
    return !type->dictionary || is_readable(type->dictionary, depth + 1);
}

/* Arrow only recommends that buffers be aligned. */
#define LOAD(type, buffer, at) \
    (*(type *)memcpy(&(type){0}, (const char *)(buffer) + (at) * sizeof(type), sizeof(type)))

static double number_at(char format, const void *numbers, size_t at) {
    switch (format) {
    case 'c':
        return LOAD(int8_t, numbers, at);
    case 'C':
        return LOAD(uint8_t, numbers, at);
    case 's':
        return LOAD(int16_t, numbers, at);
    case 'S':
        return LOAD(uint16_t, numbers, at);
    case 'i':
        return LOAD(int32_t, numbers, at);
    case 'I':
        return LOAD(uint32_t, numbers, at);
    case 'l':
        return (double)LOAD(int64_t, numbers, at);
    case 'L':
        return (double)LOAD(uint64_t, numbers, at);
    case 'f':
        return LOAD(float, numbers, at);
    default:
        return LOAD(double, numbers, at);
    }
}

/* A capital letter in a format stands for offsets of 64 bits. */
static inline size_t offset_at(char letter, const void *offsets, size_t at) {
    return letter <= 'Z' ? (size_t)LOAD(int64_t, offsets, at) : (size_t)LOAD(int32_t, offsets, at);
}

static inline bool is_null(const arrow_array *array, size_t at) {
    const uint8_t *is_valid = array->null_count != 0 ? array->buffers[0] : NULL;
    return is_valid && !(is_valid[at / 8] >> at % 8 & 1);
}

static inline ct_span offset_text(char letter, const arrow_array *array, size_t at) {
    size_t start = offset_at(letter, array->buffers[1], at);
    size_t length = offset_at(letter, array->buffers[1], at + 1) - start;
    return (ct_span){length ? (const char *)array->buffers[2] + start : "", length};
}

/* A view is four 32-bit words: a length, then short text itself or else a prefix and a place. */
static inline ct_span view_text(const arrow_array *array, size_t at) {
    enum { VIEW_BYTES = 16, LONGEST_INLINE = 12 };
    const char *view = (const char *)array->buffers[1] + VIEW_BYTES * at;
    size_t length = LOAD(uint32_t, view, 0);
    if (length <= LONGEST_INLINE)
        return (ct_span){view + sizeof(uint32_t), length};
    const char *buffer = array->buffers[2 + LOAD(uint32_t, view, 2)];
    return (ct_span){buffer + LOAD(uint32_t, view, 3), length};
}

static inline void set_text(cell *value, char letter, ct_span text) {
    bool is_binary = letter == 'z' || letter == 'Z';
    value->kind = is_binary && !has_letter(text.text, text.length) ? CELL_BYTES : CELL_TEXT;
    value->text = text;
}

static void read_value(const arrow_schema *type, const arrow_array *array, size_t index,
                       cell *value);

static void take_item(cell_list *list, cell *item) {
    read_value(list->layout, list->source, list->at++, item);
}

static void take_field(cell_list *record, cell *field) {
    const arrow_schema *type = record->layout;
    const arrow_array *array = record->source;
    size_t part = record->part++;
    read_value(type->children[part], array->children[part], record->at, field);
}

static cell_list members_at(const arrow_schema *type, const arrow_array *array, size_t at) {
    const char *format = type->format + 1;
    if (*format == 's')
        return (cell_list){take_field, (size_t)type->child_count, array, type, at, 0};
    size_t first, count;
    if (*format == 'w') {
        count = strtoul(format + 2, NULL, 10);
        first = at * count;
    } else if (*format == 'v') {
        first = offset_at(format[1], array->buffers[1], at);
        count = offset_at(format[1], array->buffers[2], at);
    } else {
        first = offset_at(*format, array->buffers[1], at);
        count = offset_at(*format, array->buffers[1], at + 1) - first;
    }
    return (cell_list){take_item, count, array->children[0], type->children[0], first, 0};
}

static void read_value(const arrow_schema *type, const arrow_array *array, size_t index,
                       cell *value) {
    size_t at = index + (size_t)array->offset;
    char letter = type->format[0];
    if (letter == 'n' || is_null(array, at)) {
        value->kind = CELL_MISSING;
    } else if (letter == 'u' || letter == 'U' || letter == 'z' || letter == 'Z') {
        set_text(value, letter, offset_text(letter, array, at));
    } else if (letter == 'v') {
        set_text(value, type->format[1], view_text(array, at));
    } else if (letter == '+') {
        cell_set_list(value, members_at(type, array, at));
    } else {
        value->number = number_at(letter, array->buffers[1], at);
        value->kind = isnan(value->number) ? CELL_MISSING : CELL_NUMBER;
        if (type->dictionary)
            read_value(type->dictionary, array->dictionary, (size_t)value->number, value);
    }
}

/* ---- Rows ---- */

static bool is_struct(const arrow_schema *type) {
    return strcmp(type->format, "+s") == 0;
}

/* A table of one column stands for that column. */
static void take_row(cell_list *rows, cell *row) {
    const arrow_schema *type = rows->layout;
    const arrow_array *chunk = rows->source;
    while (rows->at >= (size_t)chunk->length)
        rows->at -= (size_t)chunk++->length;
    rows->source = chunk;
    read_value(type, chunk, rows->at++, row);
    if (row->kind == CELL_LIST && row->list.take == take_field && row->list.left == 1) {
        cell_list record = row->list;
        take_field(&record, row);
    }
}

bool arrow_rows(PyObject *capsule, size_t start, size_t count, cell_list *rows) {
    const table *whole = PyCapsule_GetPointer(capsule, TABLE);
    if (!whole)
        return false;
    if (start > whole->row_count || count > whole->row_count - start)
        return PyErr_Format(PyExc_IndexError, "the Arrow column has no such rows");
    *rows = (cell_list){take_row, count, whole->chunks, &whole->schema, start, 0};
    return true;
}

static PyObject *as_object(cell *value) {
    if (value->kind == CELL_TEXT)
        return PyUnicode_DecodeUTF8(value->text.text, (Py_ssize_t)value->text.length, "replace");
    if (value->kind == CELL_BYTES)
        return PyBytes_FromStringAndSize(value->text.text, (Py_ssize_t)value->text.length);
    if (value->kind == CELL_NUMBER)
        return isfinite(value->number) && value->number == floor(value->number)
                   ? PyLong_FromDouble(value->number)
                   : PyFloat_FromDouble(value->number);
    if (value->kind != CELL_LIST)
        return Py_NewRef(Py_None);
    PyObject *list = PyList_New(0);
    for (cell member; list && cell_next(&value->list, &member);)
        append_new(&list, as_object(&member));
    return list;
}

static PyObject *arrow_values(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *capsule;
    Py_ssize_t start, count;
    cell rows = {.kind = CELL_LIST};
    if (!PyArg_ParseTuple(arguments, "Onn", &capsule, &start, &count) ||
        !arrow_rows(capsule, (size_t)start, (size_t)count, &rows.list))
        return NULL;
    return as_object(&rows);
}

/* ---- Columns of numbers, for NumPy ---- */

/* The format of a column or of a table's field if it holds plain numbers, or else "". */
static const char *number_format(const table *whole, size_t field) {
    const arrow_schema *type = &whole->schema;
    type = is_struct(type) ? type->children[field] : type;
    return !type->dictionary && strchr(NUMBER_FORMATS, type->format[0]) ? type->format : "";
}

static size_t field_count(const table *whole) {
    return is_struct(&whole->schema) ? (size_t)whole->schema.child_count : 1;
}

static void mark_nulls(const arrow_array *array, size_t first, size_t count, bool *is_missing) {
    for (size_t i = 0; array->null_count != 0 && i < count; i++)
        is_missing[i] |= is_null(array, first + i);
}

static void copy_numbers(const table *whole, size_t field, size_t width, char *numbers,
                         bool *is_missing) {
    for (size_t i = 0; i < whole->chunk_count; i++) {
        const arrow_array *array = &whole->chunks[i];
        size_t first = (size_t)array->offset, count = (size_t)array->length;
        if (is_struct(&whole->schema)) {
            mark_nulls(array, first, count, is_missing);
            array = array->children[field];
            first += (size_t)array->offset;
        }
        mark_nulls(array, first, count, is_missing);
        if (count > 0)
            memcpy(numbers, (const char *)array->buffers[1] + first * width, count * width);
        numbers += count * width;
        is_missing += count;
    }
}

static PyObject *arrow_numbers(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *capsule;
    unsigned field;
    Py_buffer numbers, is_missing;
    if (!PyArg_ParseTuple(arguments, "OIw*w*", &capsule, &field, &numbers, &is_missing))
        return NULL;
    const table *whole = PyCapsule_GetPointer(capsule, TABLE);
    char format = whole && field < field_count(whole) ? *number_format(whole, field) : '\0';
    size_t width = format ? NUMBER_WIDTHS[strchr(NUMBER_FORMATS, format) - NUMBER_FORMATS] : 0;
    bool fits = width && (size_t)numbers.len == whole->row_count * width &&
                (size_t)is_missing.len == whole->row_count;
    if (fits)
        copy_numbers(whole, field, width, numbers.buf, is_missing.buf);
    PyBuffer_Release(&numbers);
    PyBuffer_Release(&is_missing);
    return fits ? Py_NewRef(Py_None) : raise_status(CT_ERR_ARGUMENT, NULL);
}

/* ---- Taking ownership ---- */

static void free_table(PyObject *capsule) {
    table *whole = PyCapsule_GetPointer(capsule, TABLE);
    /* A producer's callback may run Python code, which must not see an exception in flight. */
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    for (size_t i = 0; i < whole->chunk_count; i++)
        whole->chunks[i].release(&whole->chunks[i]);
    if (whole->schema.release)
        whole->schema.release(&whole->schema);
    PyErr_Restore(type, value, traceback);
    PyMem_Free(whole->chunks);
    PyMem_Free(whole);
}

/* Moves the chunk into the table, or releases it. The room doubles at each power of two. */
static bool add_chunk(table *whole, arrow_array *chunk) {
    size_t count = whole->chunk_count;
    if ((count & (count - 1)) == 0) {
        arrow_array *chunks = PyMem_Realloc(whole->chunks, (2 * count + 1) * sizeof *chunks);
        if (!chunks) {
            chunk->release(chunk);
            return PyErr_NoMemory();
        }
        whole->chunks = chunks;
    }
    whole->chunks[whole->chunk_count++] = *chunk;
    whole->row_count += (size_t)chunk->length;
    chunk->release = NULL;
    return true;
}

static bool take_array(table *whole, PyObject *schema_capsule, PyObject *array_capsule) {
    arrow_schema *schema = PyCapsule_GetPointer(schema_capsule, "arrow_schema");
    arrow_array *array = schema ? PyCapsule_GetPointer(array_capsule, "arrow_array") : NULL;
    if (!array)
        return false;
    if (!schema->release || !array->release)
        return PyErr_Format(PyExc_ValueError, "the Arrow array has been read already");
    whole->schema = *schema;
    schema->release = NULL;
    return add_chunk(whole, array);
}

/* The GIL is released, since a query's own threads may need it to produce a chunk. */
static bool take_stream(table *whole, PyObject *capsule) {
    arrow_stream *stream = PyCapsule_GetPointer(capsule, "arrow_array_stream");
    if (!stream)
        return false;
    if (!stream->release)
        return PyErr_Format(PyExc_ValueError, "the Arrow stream has been read already");
    int failure = stream->get_schema(stream, &whole->schema);
    while (!failure) {
        arrow_array chunk = {0};
        PyThreadState *thread = PyEval_SaveThread();
        failure = stream->get_next(stream, &chunk);
        PyEval_RestoreThread(thread);
        if (!failure && !chunk.release)
            return true;
        if (!failure && (!add_chunk(whole, &chunk) || PyErr_CheckSignals() != 0))
            return false;
    }
    const char *reason = stream->get_last_error(stream);
    return PyErr_Format(PyExc_ValueError, "the Arrow stream failed: %s",
                        reason ? reason : strerror(failure));
}

static PyObject *describe_table(PyObject *capsule, const table *whole) {
    if (!is_readable(&whole->schema, 0))
        return Py_NewRef(Py_None);
    PyObject *formats = PyList_New(0);
    for (size_t field = 0; formats && field < field_count(whole); field++)
        append_new(&formats, PyUnicode_FromString(number_format(whole, field)));
    return Py_BuildValue("OnNN", capsule, (Py_ssize_t)whole->row_count,
                         PyBool_FromLong(is_struct(&whole->schema)), formats);
}

static PyObject *arrow_import(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *first, *array = NULL;
    if (!PyArg_ParseTuple(arguments, "O|O", &first, &array))
        return NULL;
    table *whole = PyMem_Calloc(1, sizeof *whole);
    PyObject *capsule = whole ? PyCapsule_New(whole, TABLE, free_table) : PyErr_NoMemory();
    if (!capsule) {
        PyMem_Free(whole);
        return NULL;
    }
    bool taken = array ? take_array(whole, first, array) : take_stream(whole, first);
    PyObject *result = taken ? describe_table(capsule, whole) : NULL;
    Py_DECREF(capsule);
    return result;
}

PyMethodDef ARROW_METHODS[] = {{"arrow_import", arrow_import, METH_VARARGS, NULL},
                               {"arrow_values", arrow_values, METH_VARARGS, NULL},
                               {"arrow_numbers", arrow_numbers, METH_VARARGS, NULL},
                               {0}};
