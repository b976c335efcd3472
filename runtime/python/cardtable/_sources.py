"""Lists, arrays and the columns and tables of any library, as Rows.

Columns and tables come through the Arrow C data interface. Only pandas is known by name, since it
has an index to quote in errors, and can hold Python objects and run without pyarrow.
"""

import sys
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._rows import ArrowRows, Batch, NumberRows, Rows

_INTEGERS = [f"{sign}{width}" for width in (1, 2, 4, 8) for sign in "iu"]
_ARROW_NUMBERS = dict(zip("cCsSiIlLfg", [*_INTEGERS, "f4", "f8"], strict=True))


def decoded(value: Any) -> Any:
    """Bytes with a letter in them are text, since no card's number is that high."""
    is_text = isinstance(value, bytes) and max(value, default=0) >= ord("A")
    return value.decode(errors="replace") if is_text else value


def rows_of(value: Any) -> Rows | None:
    """The members of a collection, or None for text and for anything else that has none."""
    if isinstance(value, Rows):
        return value
    if value is None or isinstance(decoded(value), str):
        return None
    if isinstance(value, list | tuple):
        return Rows(value)
    if isinstance(value, np.ndarray):
        return _array_rows(value) if value.ndim else None
    rows = _library_rows(value)
    if rows is not None:
        return rows
    if hasattr(value, "__array__") or isinstance(value, memoryview):
        return rows_of(np.asanyarray(value))
    return Rows(list(value)) if isinstance(value, Iterable) else None


def numbers_of(value: Any) -> NDArray[Any]:
    """Integers such as ranks, as an array. The missing values of a column are masked."""
    rows = _library_rows(value)
    if isinstance(rows, NumberRows):
        is_one_column = rows.data.shape[1:] == (1,) and not hasattr(value, "__array__")
        numbers: NDArray[Any] = rows.data[:, 0] if is_one_column else rows.data
        return numbers
    if rows is not None:
        return np.array(rows.values(slice(0, len(rows))), object)
    if hasattr(value, "__array__") or not isinstance(value, Iterable):
        whole: NDArray[Any] = np.asanyarray(value)
        return whole
    members = list(value)
    has_mask = any(issubclass(kind, np.ma.MaskedArray) for kind in set(map(type, members)))
    return np.asanyarray(np.ma.array(members) if has_mask else members)


def is_array(value: Any) -> bool:
    """An array, column or table, as against a list or a single number."""
    is_scalar = isinstance(value, np.generic)
    return hasattr(value, "__arrow_c_stream__") or (hasattr(value, "__array__") and not is_scalar)


def _library_rows(value: Any) -> Rows | None:
    pandas = sys.modules.get("pandas")  # a caller who has one of its objects has imported it
    if pandas and isinstance(value, pandas.Series | pandas.DataFrame):
        rows = (
            _pandas_table(value) if value.ndim == 2 else _table_rows([_pandas_rows(value)], False)
        )
        rows.labels = value.index
        return rows
    return _arrow_rows(value)


def _array_rows(array: NDArray[Any]) -> Rows:
    if array.dtype.kind in "iu":
        return NumberRows(array)
    if array.dtype.kind in "fcb" and array.ndim > 1 and len(array):
        raise ValueError(f"card numbers are integers, and this array holds {array.dtype}")
    return Rows(array.astype(str) if array.dtype.kind == "S" else array)


def _number_rows(numbers: NDArray[Any], missing: NDArray[np.bool_]) -> Rows:
    """Numbers from a column or table. One missing value makes pandas hold integers as floats."""
    if numbers.dtype.kind == "f":
        missing = missing | np.isnan(numbers)
        numbers = np.where(missing, 0, numbers)
        is_whole = (numbers == np.floor(numbers)) & (np.abs(numbers) <= np.float64(2**53))
        if not is_whole.all():
            cells = numbers.astype(object)
            cells[is_whole], cells[missing] = numbers[is_whole].astype(np.int64), None
            return Rows(cells)
        numbers = numbers.astype(np.int64)
    return NumberRows(np.ma.array(numbers, mask=missing) if missing.any() else numbers)


def _table_rows(columns: list[Rows], is_table: bool) -> Rows:
    rows: Rows
    if is_table and all(isinstance(c, NumberRows) and c.data.ndim == 1 for c in columns):
        arrays = [column.data for column in columns]
        if len({array.dtype for array in arrays}) > 1:
            arrays = [array.astype(np.int64) for array in arrays]
        stack = np.ma.stack if any(hasattr(array, "mask") for array in arrays) else np.stack
        rows = NumberRows(stack(arrays).T)
    else:
        rows = columns[0] if len(columns) == 1 else Batch(*columns)
    rows.source = "table" if is_table else "column"
    return rows


def _pandas_table(frame: Any) -> Rows:
    dtypes = set(frame.dtypes)
    if len(dtypes) > 1 or not all(isinstance(d, np.dtype) and d.kind in "iu" for d in dtypes):
        return _table_rows([_pandas_rows(column) for _, column in frame.items()], True)
    return _table_rows([NumberRows(frame.to_numpy(*dtypes or [np.uint8]))], True)


def _pandas_rows(series: Any) -> Rows:
    dtype = series.dtype
    if isinstance(dtype, np.dtype) and dtype.kind in "iuf":
        return _number_rows(series.to_numpy(), np.zeros(len(series), bool))
    if dtype.kind in "iuf" and hasattr(dtype, "numpy_dtype"):
        return _number_rows(
            series.to_numpy(dtype.numpy_dtype, na_value=0), series.isna().to_numpy()
        )
    is_arrow = str(getattr(dtype, "storage", "")).startswith("pyarrow")
    rows = _arrow_rows(series.array.__arrow_array__()) if is_arrow else None
    return Rows(series.to_numpy(object)) if rows is None else rows


def _arrow_rows(value: Any) -> Rows | None:
    """None if the value offers no Arrow data, or is of a rare type that NumPy may yet read."""
    if hasattr(value, "__arrow_c_array__"):
        imported = _native.arrow_import(*value.__arrow_c_array__())
    elif hasattr(value, "__arrow_c_stream__"):
        imported = _native.arrow_import(value.__arrow_c_stream__())
    else:
        return None
    if imported is None and hasattr(value, "__array__"):
        return None
    if imported is None:
        raise ValueError("a column has a type that holds no cards: give text, integers or lists")
    data, count, is_table, fields = imported
    if not fields or None in fields:
        return _table_rows([ArrowRows(data, count, len(fields))], is_table)
    letter, shape = fields[0]
    if is_table and not shape and fields.count(fields[0]) == len(fields):
        numbers, missing = _blank_numbers(letter, len(fields), count)
        for field in range(len(fields)):
            _native.arrow_numbers(data, field, numbers[field], missing[field])
        return _table_rows([_number_rows(numbers.T, missing.T)], is_table)
    columns = []
    for field, (letter, shape) in enumerate(fields):
        numbers, missing = _blank_numbers(letter, count, *shape)
        _native.arrow_numbers(data, field, numbers, missing)
        columns.append(_number_rows(numbers, missing))
    return _table_rows(columns, is_table)


def _blank_numbers(letter: str, *shape: int) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    return np.empty(shape, _ARROW_NUMBERS[letter]), np.zeros(shape, bool)
