/* The study of one hand. */
#include "native.h"

static PyObject *as_tuple(const ct_study *study) {
    PyObject *categories = PyList_New(0);
    for (size_t i = 0; categories && i < study->category_count; i++) {
        ct_category category = study->categories[i].category;
        append_new(&categories, Py_BuildValue("isK", category, ct_category_name(category),
                                              study->categories[i].by_river));
    }
    return Py_BuildValue(
        "(iy#KKisK)(iy#dsii)d(KKKK)(is)KNy#y#", study->low, study->best_low, sizeof study->best_low,
        study->low_beat, study->low_tie, study->nuts_low, study->nuts_low_cards, study->low_runouts,
        study->rank, study->best_five, sizeof study->best_five, study->percentile, study->notes,
        study->made, study->draws, study->equity, study->holdings, study->beat, study->tie,
        study->lose, study->nuts_rank, study->nuts_cards, study->runouts, categories, study->outs,
        sizeof study->outs, study->shared_outs, sizeof study->shared_outs);
}

static PyObject *study_hand(PyObject *module, PyObject *arguments) {
    PyObject *key;
    const uint8_t *board, *hole;
    Py_ssize_t board_count, hole_count;
    if (!PyArg_ParseTuple(arguments, "Oy#y#", &key, &board, &board_count, &hole, &hole_count))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, key);
    if (!evaluator)
        return NULL;
    ct_study study = {.size = sizeof study};
    ct_error error;
    PyThreadState *thread = PyEval_SaveThread();
    ct_status status = ct_study_hand(evaluator, board, (size_t)board_count, hole,
                                     (size_t)hole_count, &study, &error);
    PyEval_RestoreThread(thread);
    return status == CT_OK ? as_tuple(&study) : raise_status(status, &error);
}

PyMethodDef STUDY_METHODS[] = {{"study", study_hand, METH_VARARGS, NULL}, {0}};
