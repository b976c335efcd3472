"""Ranks and showdowns: the calls that fill arrays."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._cards import read_cards
from cardtable._chunks import map_chunks
from cardtable._native import RANK_INVALID
from cardtable._notations import respelled
from cardtable._options import evaluator_for, thread_count
from cardtable._rows import Batch, NumberRows, Rows, column_of, or_else
from cardtable._shapes import boards_of, deals_of, flattened, hands_of, side_by_side
from cardtable._sources import numbers_of
from cardtable._types import (
    AnyHands,
    BatchOptions,
    Boards,
    Cards,
    Column,
    Game,
    Notation,
    Ranks,
    Table,
)

# Below this share of a chunk, starting a thread costs more than it saves.
_FINEST_SPLIT = 8


def _board_reader(board: Any, evaluator: Any) -> "Callable[[slice], _native._Column]":
    if board is None:
        return lambda _: None
    is_shared = not isinstance(board, Rows)
    return partial(column_of, read_cards("the board", board, evaluator) if is_shared else board)


def _fill(
    batch: Batch,
    fill: Callable[[slice], bool],
    is_bad: Callable[[slice], NDArray[np.bool_]],
    explain: Callable[..., object] | None,
    threads: int | None,
) -> None:
    """Fill every chunk. The first bad row goes through `explain`, if given, to raise its error."""

    def work(chunk: slice) -> None:
        if not fill(chunk) and explain:
            row = chunk.start + int(np.argmax(is_bad(chunk)))
            batch.map(explain, slice(row, row + 1))
            raise ValueError(f"row {row} changed while it was being read")

    threads = thread_count(threads)
    largest = batch.chunk_size()
    size = min(largest, max(largest // _FINEST_SPLIT, -(-len(batch) // threads)))
    map_chunks(work, len(batch), size, threads)


def _rank_all(
    batch: Batch,
    fill: Callable[[slice, Ranks], bool],
    explain: Callable[..., object] | None,
    threads: int | None,
    out: Ranks | None,
) -> Ranks:
    shape = batch.shape or (len(batch),)
    if out is None:
        out = np.empty(shape, np.uint16)
    is_array = isinstance(out, np.ndarray) and out.flags.carray
    if not is_array or out.dtype != np.uint16 or out.shape != shape:
        raise ValueError(f"out must be a contiguous, writable uint16 array of shape {shape}")
    if any(np.may_share_memory(out, c.data) for c in batch.columns if isinstance(c, NumberRows)):
        raise ValueError("out must not overlap the cards")
    ranks = out.reshape(-1)
    _fill(batch, lambda c: fill(c, ranks[c]), lambda c: ranks[c] == RANK_INVALID, explain, threads)
    return out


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
) -> int | Ranks:
    """All of cardtable.rank but its short cuts, which are in native/rank.c."""
    evaluator = evaluator_for(game, table)
    hands, board = respelled(cards, hands, board)
    rank_one = partial(_native.rank_one, evaluator)
    holes, boards = flattened(*side_by_side(hands_of(hands, True), boards_of(board, True)))
    if not isinstance(holes, Rows) and isinstance(boards, Rows):
        hole = np.frombuffer(read_cards("the hand", holes, evaluator), np.uint8)
        holes = NumberRows(np.broadcast_to(hole, (len(boards), len(hole))))
    parts = (holes,) if boards is None else (boards, holes)
    if not isinstance(holes, Rows):
        if out is not None:
            raise ValueError("out is for many hands, and this is one")
        one: int = (or_else(rank_one, RANK_INVALID) if keep_going else rank_one)(*parts)
        return one

    read_boards = _board_reader(boards, evaluator)

    def fill(chunk: slice, ranks: Ranks) -> bool:
        return _native.rank_rows(evaluator, read_boards(chunk), holes.column(chunk), ranks)

    return _rank_all(Batch(*parts), fill, None if keep_going else rank_one, threads, out)


_native.complete_rank(rank, np.ndarray, np.empty, np.dtype(np.uint16), np.dtype(bool))


def rank_masks(
    masks: NDArray[Any] | Column | Sequence[int],
    *,
    game: Game = "holdem",
    table: Table = None,
    threads: int | None = None,
    keep_going: bool = False,
    out: Ranks | None = None,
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

    return _rank_all(Batch(NumberRows(array)), fill, None if keep_going else refuse, threads, out)


@dataclass(frozen=True, slots=True)
class Showdown:
    """Who wins one deal. Players count from 0, and an empty seat has RANK_INVALID."""

    winners: tuple[int, ...]
    ranks: tuple[int, ...]


def _showdown(winners: Iterable[int], ranks: list[int]) -> Showdown:
    """Empty seats at the end are dropped, so that a deal is the same alone and among others."""
    while ranks and ranks[-1] == RANK_INVALID:
        ranks.pop()
    return Showdown(tuple(winners), tuple(ranks))


@dataclass(frozen=True, slots=True, eq=False)
class Showdowns:
    """Many deals, as two (deals, players) arrays. An empty seat has RANK_INVALID."""

    winners: NDArray[np.bool_]
    ranks: Ranks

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
            return Showdowns(self.winners[deals], self.ranks[deals])
        deal = operator.index(deals)
        return _showdown(np.flatnonzero(self.winners[deal]).tolist(), self.ranks[deal].tolist())

    def __iter__(self) -> Iterator[Showdown]:
        return (self[deal] for deal in range(len(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Showdowns) and np.array_equal(self.ranks, other.ranks)


@overload
def showdown(
    deal: str, /, *, board: Cards | None = ..., **options: Unpack[BatchOptions]
) -> Showdown: ...
@overload
def showdown(
    deals: Column, /, *, board: Boards = ..., **options: Unpack[BatchOptions]
) -> Showdowns: ...
@overload
def showdown(
    first: Cards,
    second: Cards,
    /,
    *more: Cards,
    board: Cards | None = ...,
    **options: Unpack[BatchOptions],
) -> Showdown: ...
@overload
def showdown(
    first: AnyHands, /, *more: AnyHands, board: Boards = ..., **options: Unpack[BatchOptions]
) -> Any: ...
def showdown(
    *players: Any,
    board: Boards = None,
    game: Game = "holdem",
    table: Table = None,
    cards: Notation = "rank-first",
    threads: int | None = None,
    keep_going: bool = False,
) -> Showdown | Showdowns:
    """Find the winners and every rank, for 2 to 23 players.

    One deal is the players' cards, or a line "BOARD | HOLE | HOLE". Many deals are a
    (deals, players, cards) array, a list or column of deals, or a column a player, apart or in a
    frame. With no board, each player has 5 to 7 cards. A missing player is an empty seat.
    """
    if cards != "rank-first":
        board, players = respelled(cards, board)[0], respelled(cards, *players)
    if len(players) == 1:
        plain = _native.plain_showdown(players[0], board, game, table, threads, keep_going)
        if plain:
            return Showdowns(*plain)
    evaluator = evaluator_for(game, table)
    deals, boards = deals_of(players), boards_of(board)
    if not isinstance(deals, Rows) and isinstance(boards, Rows):
        deals = Rows([deals] * len(boards))
    parts = (deals,) if boards is None else (boards, deals)
    if isinstance(deals, Rows):
        return _settle(Batch(*parts), boards, deals, evaluator, threads, keep_going)
    try:
        winners, ranks = _native.showdown_one(evaluator, *parts)
    except ValueError:
        if keep_going:
            return Showdown((), ())
        raise
    return _showdown((seat for seat in range(len(ranks)) if winners >> seat & 1), ranks)


def _settle(
    batch: Batch, boards: Any, deals: Rows, evaluator: Any, threads: int | None, keep_going: bool
) -> Showdowns:
    seats = min(deals.seats() or 0, _native.MAX_PLAYERS)
    # A cell of text may hold several players, so only an array's width is known beforehand.
    room = max(seats, 1) if isinstance(deals, NumberRows) else _native.MAX_PLAYERS
    ranks = np.empty((len(batch), room), np.uint16)
    winners = np.empty(len(batch), np.uint32)
    read_boards = _board_reader(boards, evaluator)

    def fill(chunk: slice) -> bool:
        return _native.showdown_rows(
            evaluator, read_boards(chunk), deals.column(chunk), ranks[chunk], winners[chunk]
        )

    explain = None if keep_going else partial(_native.showdown_one, evaluator)
    _fill(batch, fill, lambda chunk: winners[chunk] == 0, explain, threads)
    if seats < room:
        taken = np.flatnonzero(ranks.min(axis=0, initial=RANK_INVALID) != RANK_INVALID)
        seats = max(seats, int(taken.max(initial=-1)) + 1)
    bits = np.unpackbits(winners[:, None].view(np.uint8), axis=1, count=seats, bitorder="little")
    return Showdowns(bits.view(bool), np.ascontiguousarray(ranks[:, :seats]))
