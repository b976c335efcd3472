"""Ranks and showdowns: the calls that fill arrays."""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields
from functools import partial
from typing import Any, cast, overload

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._cards import read_cards
from cardtable._chunks import map_chunks
from cardtable._native import RANK_INVALID
from cardtable._notations import respelled
from cardtable._options import array_to_fill, evaluator_for, thread_count
from cardtable._pickles import reads_older_pickles
from cardtable._progress import Progress, finish, report_to
from cardtable._rows import Batch, NumberRows, Rows, column_of, or_else
from cardtable._shapes import boards_of, flattened, hands_of, side_by_side
from cardtable._sources import numbers_of
from cardtable._types import AnyHands, Boards, Column, Game, Notation, Ranks, Table

# Below this share of a chunk, starting a thread costs more than it saves.
_FINEST_SPLIT = 8


def board_reader(board: Any, evaluator: Any) -> "Callable[[slice], _native._Column]":
    if board is None:
        return lambda _: None
    is_shared = not isinstance(board, Rows)
    return partial(column_of, read_cards("the board", board, evaluator) if is_shared else board)


def fill_chunks(
    batch: Batch,
    fill: Callable[[slice], bool],
    is_bad: Callable[[slice], NDArray[np.bool_]],
    explain: Callable[..., object] | None,
    threads: int | None,
    progress: Progress,
) -> None:
    """Fill every chunk. The first bad row goes through `explain`, if given, to raise its error."""

    def work(chunk: slice, _check: object) -> None:
        if not fill(chunk) and explain:
            row = chunk.start + int(np.argmax(is_bad(chunk)))
            batch.map(explain, slice(row, row + 1))
            raise ValueError(f"row {row} changed while it was being read")

    threads, report = thread_count(threads), report_to(progress)
    largest = batch.chunk_size()
    size = min(largest, max(largest // _FINEST_SPLIT, -(-len(batch) // threads)))
    map_chunks(work, len(batch), size, threads, report)
    finish(report)


def _rank_all(
    batch: Batch,
    fill: Callable[[slice, Ranks], bool],
    explain: Callable[..., object] | None,
    threads: int | None,
    progress: Progress,
    out: Ranks | None,
) -> Ranks:
    out = array_to_fill(out, batch.shape or (len(batch),), np.uint16)
    if any(np.may_share_memory(out, c.data) for c in batch.columns if isinstance(c, NumberRows)):
        raise ValueError("out must not overlap the cards")
    ranks = out.reshape(-1)

    def is_bad(chunk: slice) -> NDArray[np.bool_]:
        return np.equal(ranks[chunk], RANK_INVALID)

    fill_chunks(batch, lambda chunk: fill(chunk, ranks[chunk]), is_bad, explain, threads, progress)
    return out


def holes_and_boards(hands: Any, board: Any, *, evaluator: Any) -> tuple[Any, Any]:
    holes, boards = flattened(*side_by_side(hands_of(hands, True), boards_of(board, True)))
    if not isinstance(holes, Rows) and isinstance(boards, Rows):
        hole = np.frombuffer(read_cards("the hand", holes, evaluator), np.uint8)
        holes = NumberRows(np.broadcast_to(hole, (len(boards), len(hole))))
    return holes, boards


def rank(
    hands: AnyHands,
    board: Boards = None,
    *,
    game: Game = "holdem",
    table: Table = None,
    cards: Notation = "rank-first",
    threads: int | None = None,
    keep_going: bool = False,
    out: Ranks | None = None,
    progress: Progress = None,
) -> int | Ranks:
    """All of cardtable.rank but its short cuts, which are in native/rank.c."""
    evaluator = evaluator_for(game, table)
    rank_one = partial(_native.rank_one, evaluator)
    holes, boards = holes_and_boards(*respelled(cards, hands, board), evaluator=evaluator)
    parts = (holes,) if boards is None else (boards, holes)
    if not isinstance(holes, Rows):
        if out is not None:
            raise ValueError("out is for many hands, and this is one")
        one: int = (or_else(rank_one, RANK_INVALID) if keep_going else rank_one)(*parts)
        return one

    read_boards = board_reader(boards, evaluator)

    def fill(chunk: slice, ranks: Ranks) -> bool:
        return _native.rank_rows(evaluator, read_boards(chunk), holes.column(chunk), ranks)

    return _rank_all(Batch(*parts), fill, None if keep_going else rank_one, threads, progress, out)


_native.complete_rank(rank, np.ndarray, np.empty, np.dtype(np.uint16), np.dtype(bool))


def rank_split(
    hands: AnyHands,
    board: Boards = None,
    *,
    game: Game,
    table: Table = None,
    cards: Notation = "rank-first",
    threads: int | None = None,
    keep_going: bool = False,
    progress: Progress = None,
) -> tuple[Any, Any]:
    """Rank both halves of a split pot: the high hands as `rank` does, and their lows.

    A low is 1 to 56, or 0 for none. One hand gives two ints, and many give two uint16 arrays.
    """
    evaluator = evaluator_for(game, table)
    if not _native.is_split(evaluator):
        raise ValueError(f"a low half does not apply to {game}, whose pot is not split")
    holes, boards = holes_and_boards(*respelled(cards, hands, board), evaluator=evaluator)
    parts = (holes,) if boards is None else (boards, holes)
    rank_one = partial(_native.rank_one, evaluator)
    if not isinstance(holes, Rows):
        one = np.full((2, 1), RANK_INVALID, np.uint16)
        if (or_else(rank_one, None) if keep_going else rank_one)(*parts):
            shared = board_reader(boards, evaluator)(slice(1))
            _native.rank_rows(evaluator, shared, column_of(holes, slice(1)), one[0], one[1])
        return int(one[0, 0]), int(one[1, 0])

    batch, read_boards = Batch(*parts), board_reader(boards, evaluator)
    lows = np.empty(len(batch), np.uint16)

    def fill(chunk: slice, ranks: Ranks) -> bool:
        own = holes.column(chunk)
        return _native.rank_rows(evaluator, read_boards(chunk), own, ranks, lows[chunk])

    ranks = _rank_all(batch, fill, None if keep_going else rank_one, threads, progress, None)
    return ranks, lows.reshape(ranks.shape)


def rank_masks(
    masks: NDArray[Any] | Column | Sequence[int],
    *,
    game: Game = "holdem",
    table: Table = None,
    threads: int | None = None,
    keep_going: bool = False,
    out: Ranks | None = None,
    progress: Progress = None,
) -> Ranks:
    """Rank a row of masks, as `rank` does hands. Each has bit 16 * suit + rank for 5 to 7 cards."""
    evaluator = evaluator_for(game, table)
    array = numbers_of(masks)
    if array.shape[1:] == (1,) and not isinstance(masks, np.ndarray | list):
        array = array[:, 0]  # a table of one column
    if array.ndim != 1 or (array.size and array.dtype.kind not in "iu"):
        raise ValueError(f"masks are a row of integers, not {array.dtype} of shape {array.shape}")

    def fill(chunk: slice, ranks: Ranks) -> bool:
        numbers = np.require(np.ma.filled(array[chunk], 0), np.uint64, ["C", "A"])
        return _native.rank_masks(evaluator, numbers, ranks)

    def refuse(mask: int | None) -> None:
        what = "a missing value" if mask is None else f"{mask:#x}"
        raise ValueError(f"{what} is not a mask of 5 to 7 cards of the game's deck")

    explain = None if keep_going else refuse
    return _rank_all(Batch(NumberRows(array)), fill, explain, threads, progress, out)


@reads_older_pickles
@dataclass(frozen=True, slots=True)
class Showdown:
    """Who wins one deal. Players count from 0, and an empty seat has RANK_INVALID."""

    winners: tuple[int, ...]
    ranks: tuple[int, ...]
    # These three are None unless the pot is split. A player with no low has 0.
    lows: tuple[int, ...] | None = None
    low_winners: tuple[int, ...] | None = None
    shares: tuple[float, ...] | None = None
    payouts: tuple[float, ...] | None = None  # None without stakes

    def __repr__(self) -> str:
        values = {member.name: getattr(self, member.name) for member in fields(self)}
        return f"Showdown({', '.join(f'{n}={v!r}' for n, v in values.items() if v is not None)})"


def showdown_of(winners: Any, ranks: Any, *optional: Any) -> Showdown:
    """Takes a list by seat, or None, for each field.

    Empty seats at the end are dropped, so that a deal is the same alone and among others. With
    stakes they stay, as they may be paid.
    """
    lows, low_winners, shares, payouts = optional
    seats = len(ranks)
    while seats and ranks[seats - 1] == RANK_INVALID and (payouts is None or not any(winners)):
        seats -= 1

    def by_seat(values: Any) -> Any:
        return None if values is None else tuple(values[:seats])

    def chosen(flags: Any) -> Any:
        return None if flags is None else tuple(seat for seat in range(seats) if flags[seat])

    if not seats:
        return Showdown((), ())
    halves = by_seat(lows), chosen(low_winners), by_seat(shares)
    return Showdown(chosen(winners), by_seat(ranks), *halves, by_seat(payouts))


@reads_older_pickles
@dataclass(frozen=True, slots=True, eq=False)
class Showdowns:
    """Many deals, as (deals, players) arrays of the fields of Showdown."""

    winners: NDArray[np.bool_]
    ranks: Ranks
    lows: Ranks | None = None
    low_winners: NDArray[np.bool_] | None = None
    shares: NDArray[np.float64] | None = None
    payouts: NDArray[np.float64] | None = None

    def _arrays(self) -> list[Any]:
        return [self.winners, self.ranks, self.lows, self.low_winners, self.shares, self.payouts]

    def __len__(self) -> int:
        return len(self.ranks)

    @overload
    def __getitem__(self, deals: int | np.integer[Any]) -> Showdown: ...
    @overload
    def __getitem__(self, deals: slice | Sequence[int] | NDArray[Any] | Column) -> "Showdowns": ...
    def __getitem__(self, deals: Any) -> "Showdown | Showdowns":
        """One deal by its position, or several by a slice, a mask or a list of positions."""
        if isinstance(deals, np.ma.MaskedArray):
            deals = deals.filled(False) if deals.dtype == bool else deals.compressed()
        if isinstance(deals, slice) or (not isinstance(deals, tuple) and np.ndim(deals) == 1):
            return Showdowns(*cast(Any, [a if a is None else a[deals] for a in self._arrays()]))
        deal = operator.index(deals)
        return showdown_of(*(a if a is None else a[deal].tolist() for a in self._arrays()))

    def __iter__(self) -> Iterator[Showdown]:
        return (self[deal] for deal in range(len(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Showdowns) and all(
            one is two if one is None or two is None else np.array_equal(one, two, equal_nan=True)
            for one, two in zip(self._arrays(), other._arrays(), strict=True)
        )
