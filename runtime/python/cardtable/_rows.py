"""Lists, arrays, pandas and Arrow as rows that the extension can read.

pandas and pyarrow are never imported here: a caller who has one of their objects has done that.
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from cardtable import _native

T = TypeVar("T")

NOT_A_CARD = 99  # fits every integer type


class Form(IntEnum):
    """What a row holds. The order is that of the readers in native/column.c."""

    CARDS = 0
    PLAYERS = 1
    DEAL = 2  # a line that starts with its board, or players who have none


def decoded(value: Any) -> Any:
    """Bytes with a letter in them are text, since no card's number is that high."""
    is_text = isinstance(value, bytes) and max(value, default=0) >= ord("A")
    return value.decode(errors="replace") if is_text else value


class Rows:
    """Rows that are Python objects, in a list or an array."""

    labels: Any = None  # a pandas index

    def __init__(self, data: Any) -> None:
        self.data = data

    def __len__(self) -> int:
        return len(self.data)

    def chunk_size(self) -> int:
        """How many rows take a few milliseconds."""
        return 1 << 17

    def values(self, chunk: slice) -> list[Any]:
        rows = self.data[chunk]
        return rows.tolist() if isinstance(rows, np.ndarray) else list(rows)

    def column(self, chunk: slice, form: Form = Form.CARDS) -> "_native._Column":
        return _native.pack(self.values(chunk), form)


class NumberRows(Rows):
    """An integer array of any type, byte order or stride."""

    def chunk_size(self) -> int:
        kernel_type = np.uint64 if self.data.ndim == 1 else np.uint8  # masks or cards
        is_read_in_place = self.data.dtype == kernel_type and self.data.flags.c_contiguous
        players = self.data.shape[1] if self.data.ndim == 3 else 1
        return (1 << 22 if is_read_in_place else 1 << 17) // int(np.clip(players, 1, 32))

    def column(self, chunk: slice, form: Form = Form.CARDS) -> NDArray[np.uint8]:
        numbers = self.data[chunk]
        if type(numbers) is not np.ndarray:
            numbers = np.asarray(np.ma.filled(numbers, NOT_A_CARD))
        # Read as unsigned, a negative number is too large, so one bound stops all wrapping.
        unsigned = numbers.view(numbers.dtype.str.replace("i", "u"))
        if unsigned.itemsize > 1 and unsigned.max(initial=0) > NOT_A_CARD:
            unsigned = np.minimum(unsigned, NOT_A_CARD)
        return np.ascontiguousarray(unsigned, np.uint8)


class ArrowRows(Rows):
    """A chunked Arrow array. Strings stored with offsets never become Python objects."""

    def values(self, chunk: slice) -> list[Any]:
        return list(self.data[chunk].to_pylist())

    def column(self, chunk: slice, form: Form = Form.CARDS) -> "_native._Column":
        if str(self.data.type) not in ("string", "large_string"):
            return super().column(chunk, form)
        text = self.data[chunk].cast("large_string").combine_chunks()
        if text.null_count:
            text = text.fill_null("?")
        _, offsets, utf8 = text.buffers()
        return utf8 or b"", np.frombuffer(offsets, np.int64, len(text) + 1, 8 * text.offset)


def _is_from(module: str, value: object, *class_names: str) -> bool:
    loaded = sys.modules.get(module)
    return loaded is not None and any(
        isinstance(value, getattr(loaded, name)) for name in class_names
    )


def _array_rows(array: NDArray[Any]) -> Rows:
    if array.dtype.kind in "iu" and array.ndim > 1:
        return NumberRows(array)
    if array.dtype.kind in "fcb" and array.ndim > 1 and len(array):
        raise ValueError(f"card numbers are integers, and this array holds {array.dtype}")
    return Rows(array.astype(str) if array.dtype.kind == "S" else array)


def _arrow_rows(array: Any) -> Rows:
    pyarrow = sys.modules["pyarrow"]
    if pyarrow.types.is_dictionary(array.type):
        array = array.cast(array.type.value_type)
    return ArrowRows(array if hasattr(array, "chunks") else pyarrow.chunked_array([array]))


def _frame_rows(frame: Any) -> Rows:
    if any(dtype.kind == "f" for dtype in frame.dtypes):
        frame = frame.convert_dtypes()  # one missing value makes pandas hold integers as floats
    if not all(dtype.kind in "iu" for dtype in frame.dtypes):
        return Rows(frame.to_numpy(object))
    dtypes = set(frame.dtypes)
    if len(dtypes) == 1 and isinstance(dtypes.pop(), np.dtype):
        return NumberRows(frame.to_numpy())
    return NumberRows(np.ma.array(frame.fillna(0).to_numpy(np.int64), mask=frame.isna().to_numpy()))


def _pandas_rows(table: Any) -> Rows:
    if table.ndim == 2:
        rows = _frame_rows(table)
    elif _is_from("pandas.arrays", table.array, "ArrowExtensionArray"):
        rows = _arrow_rows(table.array.__arrow_array__())
    else:
        rows = Rows(table.to_numpy(object))
    rows.labels = table.index
    return rows


def rows_of(value: Any) -> Rows | None:
    """The members of a collection, or None for text and for anything else that has none."""
    if value is None or isinstance(decoded(value), str):
        return None
    if isinstance(value, list | tuple):
        return Rows(value)
    if isinstance(value, np.ndarray):
        return _array_rows(value) if value.ndim else None
    if _is_from("pandas", value, "Series", "DataFrame"):
        return _pandas_rows(value)
    if _is_from("pyarrow", value, "Array", "ChunkedArray"):
        return _arrow_rows(value)
    if hasattr(value, "__array__") or isinstance(value, memoryview):
        return rows_of(np.asarray(value))
    return Rows(list(value)) if isinstance(value, Iterable) else None


class Batch:
    """Arguments side by side. Each is Rows, or one value that goes with every row."""

    def __init__(self, *parts: Any) -> None:
        self.parts = parts
        self.columns = [part for part in parts if isinstance(part, Rows)]
        self.count = len(self.columns[0])
        if any(len(column) != self.count for column in self.columns):
            lengths = " and ".join(str(len(column)) for column in self.columns)
            raise ValueError(f"the arguments have different numbers of rows: {lengths}")

    def map(self, answer: Callable[..., T], chunk: slice | None = None) -> list[T]:
        """Call `answer` with each row's values. A ValueError is made to name the row."""
        chunk = chunk or slice(0, self.count)
        size = chunk.stop - chunk.start
        parts = [
            part.values(chunk) if isinstance(part, Rows) else [part] * size for part in self.parts
        ]
        answers: list[T] = []
        try:
            for values in zip(*parts, strict=True):
                answers.append(answer(*values))
        except ValueError as error:
            raise ValueError(f"{self._name(chunk.start + len(answers))}: {error}") from None
        return answers

    def _name(self, row: int) -> str:
        for column in self.columns:
            if column.labels is not None:
                labels: Sequence[object] = column.labels[row : row + 1].tolist()
                if repr(labels[0]) != repr(row):
                    return f"row {row} (index {labels[0]!r})"
        return f"row {row}"


def one_or_each(answer: Callable[..., T], *parts: Any) -> T | list[T]:
    """The answer for these arguments or, if any is Rows, for each row."""
    if any(isinstance(part, Rows) for part in parts):
        return Batch(*parts).map(answer)
    return answer(*parts)
