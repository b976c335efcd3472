#include "arrow.h"

#include <math.h>

#include "arrow_values.h"

static const char TABLE[] = "cardtable.arrow";

/* A column in chunks. A table is a column of structs. */
typedef struct table {
    arrow_schema schema;
    arrow_array *chunks;
    size_t chunk_count, row_count;
} table;

static bool is_struct(const arrow_schema *type) {
    return strcmp(type->format, "+s") == 0;
}

bool arrow_rows(PyObject *capsule, size_t start, size_t count, cell_list *rows) {
    const table *whole = PyCapsule_GetPointer(capsule, TABLE);
    if (!whole)
        return false;
    if (start > whole->row_count || count > whole->row_count - start)
        return PyErr_Format(PyExc_IndexError, "the Arrow column has no such rows");
    *rows = arrow_cells(&whole->schema, whole->chunks, start, count);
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

/* ---- Numbers, and lists of them of a fixed size, for NumPy ---- */

static size_t field_count(const table *whole) {
    return is_struct(&whole->schema) ? (size_t)whole->schema.child_count : 1;
}

static const arrow_schema *field_type(const table *whole, size_t field) {
    return is_struct(&whole->schema) ? whole->schema.children[field] : &whole->schema;
}

/* How many numbers make one value of the type, and the bytes of each. 0 for any other type. */
static size_t count_numbers(const arrow_schema *type, size_t *width) {
    if (arrow_is_fixed_list(type))
        return arrow_fixed_size(type) * count_numbers(type->children[0], width);
    *width = type->dictionary ? 0 : arrow_number_width(type);
    return *width > 0;
}

/* The letter of the numbers' format and then the shape of one value, or None for any other type. */
static PyObject *describe_numbers(const arrow_schema *type) {
    if (count_numbers(type, &(size_t){0}) == 0)
        return Py_NewRef(Py_None);
    PyObject *shape = PyList_New(0);
    for (; arrow_is_fixed_list(type); type = type->children[0])
        append_new(&shape, PyLong_FromSize_t(arrow_fixed_size(type)));
    return Py_BuildValue("sN", type->format, shape);
}

/* Where a chunk's numbers go, and how many there are. */
typedef struct number_copy {
    char *numbers;
    bool *is_missing;
    size_t count, width, field;
} number_copy;

/* A null at any level makes every number under it missing. */
static void copy_numbers(const arrow_schema *type, const arrow_array *array, size_t first,
                         size_t count, const number_copy *copy) {
    first += (size_t)array->offset;
    size_t each = copy->count / count;
    for (size_t i = 0; array->null_count != 0 && i < count; i++)
        if (arrow_is_null(array, first + i))
            memset(copy->is_missing + i * each, true, each);
    if (type->child_count == 0) {
        memcpy(copy->numbers, (const char *)array->buffers[1] + first * copy->width,
               count * copy->width);
        return;
    }
    size_t size = is_struct(type) ? 1 : arrow_fixed_size(type);
    size_t child = is_struct(type) ? copy->field : 0;
    copy_numbers(type->children[child], array->children[child], first * size, count * size, copy);
}

static bool copy_field(const table *whole, size_t field, Py_buffer *numbers, Py_buffer *missing) {
    number_copy copy = {numbers->buf, missing->buf, .field = field};
    size_t each = count_numbers(field_type(whole, field), &copy.width);
    if (each == 0 || (size_t)missing->len != whole->row_count * each ||
        (size_t)numbers->len != (size_t)missing->len * copy.width)
        return false;
    for (const arrow_array *chunk = whole->chunks; chunk < whole->chunks + whole->chunk_count;
         chunk++) {
        copy.count = (size_t)chunk->length * each;
        if (copy.count > 0)
            copy_numbers(&whole->schema, chunk, 0, (size_t)chunk->length, &copy);
        copy.numbers += copy.count * copy.width;
        copy.is_missing += copy.count;
    }
    return true;
}

static PyObject *arrow_numbers(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *capsule;
    unsigned field;
    Py_buffer numbers, missing;
    if (!PyArg_ParseTuple(arguments, "OIw*w*", &capsule, &field, &numbers, &missing))
        return NULL;
    const table *whole = PyCapsule_GetPointer(capsule, TABLE);
    bool copied =
        whole && field < field_count(whole) && copy_field(whole, field, &numbers, &missing);
    PyBuffer_Release(&numbers);
    PyBuffer_Release(&missing);
    return copied ? Py_NewRef(Py_None) : raise_status(CT_ERR_ARGUMENT, NULL);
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
    if (!arrow_is_readable(&whole->schema))
        return Py_NewRef(Py_None);
    PyObject *formats = PyList_New(0);
    for (size_t field = 0; formats && field < field_count(whole); field++)
        append_new(&formats, describe_numbers(field_type(whole, field)));
    return Py_BuildValue("OnNN", capsule, (Py_ssize_t)whole->row_count,
                         PyBool_FromLong(is_struct(&whole->schema)), formats);
}

static PyObject *arrow_import(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *first, *array = NULL;
    if (!PyArg_ParseTuple(arguments, "O|O", &first, &array))
        return NULL;
    table *whole = PyMem_Calloc(1, sizeof *whole);
    if (!whole)
        return PyErr_NoMemory();
    PyObject *capsule = PyCapsule_New(whole, TABLE, free_table);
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
