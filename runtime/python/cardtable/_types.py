"""Names for the types that several modules take."""

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

from cardtable._progress import Progress


class _ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


class _ArrayLike(Protocol):
    def __len__(self) -> int: ...
    def to_numpy(self) -> Any: ...


# A column or table of pandas, polars, Arrow, DuckDB, or whatever else offers Arrow's interface.
Column: TypeAlias = _ArrowStream | _ArrayLike


Game: TypeAlias = str  # as the library names it, such as "holdem"
DEFAULT_GAME: Game = "holdem"
Notation: TypeAlias = Literal["rank-first", "suit-first", "numbers", "uci"]
Table: TypeAlias = str | PathLike[str] | None  # a table file; None is the built-in table
Ranks: TypeAlias = NDArray[np.uint16]

# An array, or a list of strings, may be one hand or many: only its contents tell.
OneHand: TypeAlias = str | Sequence[int]
Cards: TypeAlias = OneHand | Sequence[str] | NDArray[Any]
ManyHands: TypeAlias = Column | Sequence[Sequence[int]]
AnyHands: TypeAlias = Column | Iterable[Any]
Boards: TypeAlias = AnyHands | None  # one for all, one a row, or none


class Rules(TypedDict, total=False):
    game: Game
    table: Table


class CardOptions(Rules, total=False):
    cards: Notation


class BatchOptions(CardOptions, total=False):
    threads: int | None
    keep_going: bool
    progress: Progress
