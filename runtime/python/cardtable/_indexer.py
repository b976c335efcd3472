"""Hands numbered up to suits."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardtable import _native
from cardtable._chunks import map_chunks
from cardtable._options import thread_count, whole_number
from cardtable._packed import PackedHands
from cardtable._progress import Progress, finish, report_to
from cardtable._shapes import is_group
from cardtable._types import AnyHands, Game, ManyHands, OneHand

_CHUNK = 1 << 18
_Lookup = Callable[[object, NDArray[np.uint64], NDArray[np.uint8]], bool]


def _fill_chunks(
    fill: Callable[[slice], None], count: int, threads: int | None, progress: Progress
) -> None:
    report = report_to(progress)
    if threads is None and count <= _CHUNK:  # counting the CPUs takes longer than a few rows do
        fill(slice(0, count))
    else:
        map_chunks(lambda chunk, _: fill(chunk), count, _CHUNK, thread_count(threads), report)
    finish(report)


class Indexer:
    """Numbers hands from 0, in the order of Waugh's indexer. Threads may share it.

    Indexer(2, 5), or Indexer([2, 5]), is for two cards and then five. Hands get the same index if
    they differ only by a renaming of the suits and by the order within a round. There are 1 to 4
    rounds, of at most 9 cards in all.
    """

    __slots__ = ("_game", "_opened", "_rounds", "_size")

    def __init__(self, *rounds: int | Collection[int], game: Game = "holdem") -> None:
        sizes: Any = rounds[0] if len(rounds) == 1 and is_group(rounds[0]) else rounds
        self._rounds = tuple(whole_number("a round's cards", cards, 1, 52) for cards in sizes)
        self._game = game
        self._opened, self._size = _native.open_indexer(game, bytes(self._rounds))

    @property
    def rounds(self) -> tuple[int, ...]:
        return self._rounds

    @property
    def game(self) -> Game:
        return self._game

    @property
    def size(self) -> int:
        """How many classes there are."""
        return self._size

    @overload
    def index(
        self, cards: OneHand, *, threads: int | None = None, progress: Progress = None
    ) -> int: ...
    @overload
    def index(
        self, cards: ManyHands, *, threads: int | None = None, progress: Progress = None
    ) -> NDArray[np.int64]: ...
    @overload
    def index(
        self, cards: AnyHands, *, threads: int | None = None, progress: Progress = None
    ) -> Any: ...
    def index(self, cards: Any, *, threads: int | None = None, progress: Progress = None) -> Any:
        """One hand's index as an int, or many as an int64 array. Cards come round by round."""
        hands = PackedHands(self._game, cards)
        if hands.count and hands.sizes[0] != sum(self._rounds):
            raise ValueError(f"{self!r} takes {sum(self._rounds)} cards, not {hands.sizes[0]}")
        indices = np.empty(hands.count, np.int64)

        def fill(chunk: slice) -> None:
            if not _native.index_hands(self._opened, hands.cards(chunk), indices[chunk]):
                hands.explain(chunk.start + int(np.argmin(indices[chunk])))

        _fill_chunks(fill, hands.count, threads, progress)
        return int(indices[0]) if hands.is_one else indices.reshape(hands.shape)

    def cards(
        self, indices: ArrayLike, *, threads: int | None = None, progress: Progress = None
    ) -> NDArray[np.uint8]:
        """One hand of each class, as card numbers along a new last axis."""
        return self._look_up(_native.class_cards, indices, (sum(self._rounds),), threads, progress)

    @overload
    def members(
        self, indices: int, *, threads: int | None = None, progress: Progress = None
    ) -> int: ...
    @overload
    def members(
        self, indices: ArrayLike, *, threads: int | None = None, progress: Progress = None
    ) -> NDArray[np.int64]: ...
    def members(
        self, indices: ArrayLike, *, threads: int | None = None, progress: Progress = None
    ) -> Any:
        """How many hands each class has, 1 to 24: its weight in a mean over all hands."""
        members = self._look_up(_native.class_members, indices, (), threads, progress)
        return members.astype(np.int64) if members.ndim else int(members)

    def _look_up(
        self,
        look_up: _Lookup,
        indices: Any,
        row_shape: tuple[int, ...],
        threads: int | None,
        progress: Progress,
    ) -> NDArray[np.uint8]:
        array = (
            np.arange(indices.start, indices.stop, indices.step)
            if isinstance(indices, range)
            else np.asarray(indices)
        )
        if np.ma.is_masked(indices) or (array.size and array.dtype.kind not in "iu"):
            raise ValueError(f"indices are integers from 0 to {self._size - 1}, with none missing")
        flat = array.reshape(-1)
        rows = np.empty((len(flat), *row_shape), np.uint8)

        def fill(chunk: slice) -> None:
            if not look_up(self._opened, flat[chunk].astype(np.uint64), rows[chunk]):
                row = chunk.start + int(np.argmax(flat[chunk].astype(np.uint64) >= self._size))
                where = f"row {np.unravel_index(row, array.shape)[0]}: " if array.ndim else ""
                raise ValueError(f"{where}{flat[row]} is not an index from 0 to {self._size - 1}")

        _fill_chunks(fill, len(flat), threads, progress)
        return rows.reshape(array.shape + row_shape)

    def __repr__(self) -> str:
        return f"Indexer({', '.join(map(str, self._rounds))}, game={self._game!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Indexer) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __reduce__(self) -> tuple[Callable[..., "Indexer"], tuple[int, ...]]:
        return partial(Indexer, game=self._game), self._rounds
