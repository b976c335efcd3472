"""Rows that the extension can read, in each of the forms that native/column.h lists."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from cardtable import _native

T = TypeVar("T")

NOT_A_CARD = 99  # fits every integer type


class Rows:
    """Rows that are Python objects, in a list or an array."""

    # A few single cards in a list are one hand, in a column they may be, and in a table never.
    source: Literal["list", "column", "table"] = "list"
    labels: Any = None  # a pandas index
    shape: tuple[int, ...] | None = None  # of the rows, if they came on several axes

    def __init__(self, data: Any) -> None:
        self.data = data

    def __len__(self) -> int:
        return len(self.data)

    def chunk_size(self) -> int:
        """How many rows take a few milliseconds."""
        return 1 << 17

    def seats(self) -> int | None:
        """How many players every row has room for, where its form fixes that."""
        return None

    def values(self, chunk: slice) -> list[Any]:
        rows = self.data[chunk]
        return rows.tolist() if isinstance(rows, np.ndarray) else list(rows)

    def column(self, chunk: slice) -> "_native._Column":
        return "objects", self.values(chunk)


class NumberRows(Rows):
    """An integer array of any type, byte order or stride. What is masked is missing."""

    def chunk_size(self) -> int:
        kernel_type = np.uint64 if self.data.ndim == 1 else np.uint8  # masks or cards
        is_plain = self.data.flags.c_contiguous and not hasattr(self.data, "mask")
        is_read_in_place = is_plain and self.data.dtype == kernel_type
        return (1 << 22 if is_read_in_place else 1 << 17) // min(self.seats() or 1, 32)

    def seats(self) -> int | None:
        return int(self.data.shape[1]) if self.data.ndim == 3 else None

    def cards(self, chunk: slice) -> NDArray[np.uint8]:
        rows = self.data[chunk]
        numbers = np.asarray(rows if rows.ndim > 1 else rows[:, None])
        # Read as unsigned, a negative number is too large, so one bound stops all wrapping.
        unsigned = numbers.view(numbers.dtype.str.replace("i", "u"))
        if unsigned.itemsize > 1 and unsigned.max(initial=0) > NOT_A_CARD:
            unsigned = np.minimum(unsigned, NOT_A_CARD)
        return np.ascontiguousarray(unsigned, np.uint8)

    def column(self, chunk: slice) -> "_native._Column":
        rows, cards = self.data[chunk], self.cards(chunk)
        if hasattr(rows, "mask") and rows.mask.any():
            return "cards", cards, np.ascontiguousarray(rows.mask)
        return "cards", cards


class ArrowRows(Rows):
    """What _native.arrow_import gave. The extension reads it in place."""

    def __init__(self, data: object, count: int, fields: int) -> None:
        super().__init__(data)
        self.count, self.fields = count, fields

    def __len__(self) -> int:
        return self.count

    def seats(self) -> int | None:
        return self.fields if self.fields > 1 else None

    def values(self, chunk: slice) -> list[Any]:
        rows = range(self.count)[chunk]
        return _native.arrow_values(self.data, rows.start, len(rows))

    def column(self, chunk: slice) -> "_native._Column":
        return "arrow", self.data, chunk.start


def column_of(part: Any, chunk: slice) -> "_native._Column":
    """Some rows of a part of a batch, for the extension."""
    return part.column(chunk) if isinstance(part, Rows) else ("shared", [part])


class Batch(Rows):
    """Parts side by side, so that a row is a tuple. Each is Rows, or one value for every row."""

    def __init__(self, *parts: Any) -> None:
        super().__init__(parts)
        self.columns = [part for part in parts if isinstance(part, Rows)]
        if len({len(column) for column in self.columns}) > 1:
            lengths = " and ".join(str(len(column)) for column in self.columns)
            raise ValueError(f"the arguments have different numbers of rows: {lengths}")
        self.labels = next((c.labels for c in self.columns if c.labels is not None), None)
        self.shape = next((c.shape for c in self.columns if c.shape is not None), None)

    def __len__(self) -> int:
        return len(self.columns[0])

    def chunk_size(self) -> int:
        return min(column.chunk_size() for column in self.columns)

    def seats(self) -> int | None:
        return len(self.data)

    def values(self, chunk: slice) -> list[Any]:
        count = len(range(len(self))[chunk])
        parts = [p.values(chunk) if isinstance(p, Rows) else [p] * count for p in self.data]
        return list(zip(*parts, strict=True))

    def column(self, chunk: slice) -> "_native._Column":
        return "frame", [column_of(part, chunk) for part in self.data]

    def map(self, answer: Callable[..., T], chunk: slice | None = None) -> list[T]:
        """Call `answer` with each row's values. A ValueError is made to name the row."""
        chunk = chunk or slice(0, len(self))
        answers: list[T] = []
        try:
            for values in self.values(chunk):
                answers.append(answer(*values))
        except ValueError as error:
            raise ValueError(f"{self._name(chunk.start + len(answers))}: {error}") from None
        return answers

    def _name(self, row: int) -> str:
        if self.shape is not None:
            return f"row {tuple(map(int, np.unravel_index(row, self.shape)))}"
        if self.labels is not None:
            labels: Sequence[object] = self.labels[row : row + 1].tolist()
            if repr(labels[0]) != repr(row):
                return f"row {row} (index {labels[0]!r})"
        return f"row {row}"


def one_or_each(answer: Callable[..., T], *parts: Any) -> T | list[T]:
    """The answer for these arguments or, if any is Rows, for each row."""
    if any(isinstance(part, Rows) for part in parts):
        return Batch(*parts).map(answer)
    return answer(*parts)


def or_else(answer: Callable[..., T], substitute: Any) -> Callable[..., Any]:
    """For `keep_going`: a function that gives `substitute` where `answer` refuses its input."""

    def attempt(*values: Any) -> Any:
        try:
            return answer(*values)
        except ValueError:
            return substitute

    return attempt
