/* A packed value starts with a byte: a card's number, or DECK_SIZE plus its cell_kind. Text and
 * bytes go on with their length. A list goes on with a list_header and its members. */
#include "pack.h"

/* No deal or hand has more, even with a missing value beside every card. */
enum { MOST_MEMBERS = 4 * DECK_SIZE, DEEPEST_LIST = 3 };

typedef struct list_header {
    size_t count, bytes;
} list_header;

static void take_packed(cell_list *list, cell *value) {
    const char *at = list->source;
    uint8_t tag = (uint8_t)*at++;
    value->kind = tag < DECK_SIZE ? CELL_NUMBER : (cell_kind)(tag - DECK_SIZE);
    if (value->kind == CELL_NUMBER) {
        value->number = tag;
    } else if (value->kind == CELL_TEXT || value->kind == CELL_BYTES) {
        memcpy(&value->text.length, at, sizeof(size_t));
        value->text.text = at + sizeof(size_t);
        at = value->text.text + value->text.length;
    } else if (value->kind == CELL_LIST) {
        list_header header;
        memcpy(&header, at, sizeof header);
        value->list = (cell_list){take_packed, header.count, .source = at + sizeof header};
        at += sizeof header + header.bytes;
    }
    list->source = at;
}

static inline bool add_kind(ct_buffer *packed, cell_kind kind) {
    ct_buffer_char(packed, (char)(DECK_SIZE + kind));
    return true;
}

static bool add_text(ct_buffer *packed, cell_kind kind, const char *text, size_t length) {
    add_kind(packed, kind);
    ct_buffer_add(packed, &length, sizeof length);
    ct_buffer_add(packed, text, length);
    return true;
}

static inline bool add_number(ct_buffer *packed, PyObject *integer) {
    int overflow;
    long number = PyLong_AsLongAndOverflow(integer, &overflow);
    bool is_card = number >= 0 && number < DECK_SIZE;
    if (is_card)
        ct_buffer_char(packed, (char)number);
    return is_card;
}

static bool add_value(ct_buffer *packed, PyObject *value, int depth);

static bool add_list(ct_buffer *packed, PyObject *members, int depth) {
    PyObject *iterator = iterate_members(members), *member;
    if (!iterator)
        return false;
    list_header header = {0};
    add_kind(packed, CELL_LIST);
    ct_buffer_add(packed, &header, sizeof header);
    size_t start = packed->size;
    bool sound = true;
    while (sound && (member = PyIter_Next(iterator))) {
        sound = ++header.count <= MOST_MEMBERS &&
                (PyLong_CheckExact(member) ? add_number(packed, member)
                                           : add_value(packed, member, depth + 1));
        Py_DECREF(member);
    }
    Py_DECREF(iterator);
    header.bytes = packed->size - start;
    if (!packed->fixed)
        memcpy(packed->bytes + start - sizeof header, &header, sizeof header);
    return sound && !PyErr_Occurred();
}

static bool add_value(ct_buffer *packed, PyObject *value, int depth) {
    if (PyList_CheckExact(value) || PyTuple_CheckExact(value))
        return depth < DEEPEST_LIST && add_list(packed, value, depth);
    if (PyUnicode_CheckExact(value) || PyUnicode_Check(value)) {
        Py_ssize_t length;
        const char *text = PyUnicode_AsUTF8AndSize(value, &length);
        return text && add_text(packed, CELL_TEXT, text, (size_t)length);
    }
    if (PyBytes_Check(value)) {
        const char *bytes = PyBytes_AsString(value);
        size_t length = (size_t)PyBytes_Size(value);
        return add_text(packed, has_letter(bytes, length) ? CELL_TEXT : CELL_BYTES, bytes, length);
    }
    if (is_number(value))
        return add_number(packed, value);
    if (is_missing(value))
        return add_kind(packed, CELL_MISSING);
    return depth < DEEPEST_LIST && add_list(packed, value, depth);
}

/* The cause of a bad row is found again from the object, if it has to be reported. */
static bool add_row(ct_buffer *packed, PyObject *row) {
    size_t start = packed->size;
    if (add_value(packed, row, 0))
        return true;
    if (PyErr_Occurred() && PyErr_ExceptionMatches(PyExc_TypeError))
        PyErr_Clear();
    if (!forget_bad_input())
        return false;
    packed->size = start;
    return add_kind(packed, CELL_OTHER);
}

bool pack_rows(ct_buffer *packed, PyObject *list, cell_list *rows) {
    Py_ssize_t count = PyList_Size(list);
    bool sound = count >= 0;
    for (Py_ssize_t i = 0; sound && i < count; i++) {
        PyObject *row = Py_XNewRef(PyList_GetItem(list, i));
        sound = row && add_row(packed, row);
        Py_XDECREF(row);
    }
    if (sound && packed->fixed)
        return PyErr_NoMemory();
    *rows = (cell_list){take_packed, (size_t)count, .source = packed->bytes};
    return sound;
}
