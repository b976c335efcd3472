"""Settling showdowns, and paying their pots."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._batches import Showdown, Showdowns, board_reader, fill_chunks, showdown_of
from cardtable._native import RANK_INVALID
from cardtable._notations import respelled
from cardtable._options import evaluator_for
from cardtable._progress import Progress
from cardtable._rows import Batch, NumberRows, Rows
from cardtable._shapes import boards_of, deals_of
from cardtable._stakes import stake_rows
from cardtable._types import Boards, Game, Notation, Table


def showdown(
    *players: Any,
    board: Boards = None,
    stakes: Any = None,
    game: Game = "holdem",
    table: Table = None,
    cards: Notation = "rank-first",
    threads: int | None = None,
    keep_going: bool = False,
    progress: Progress = None,
) -> Showdown | Showdowns:
    """All of cardtable.showdown but its short cuts, which are in native/showdown.c."""
    board, players = respelled(cards, board)[0], respelled(cards, *players)
    evaluator = evaluator_for(game, table)
    deals, boards = deals_of(players), boards_of(board)
    if not isinstance(deals, Rows) and isinstance(boards, Rows):
        deals = Rows([deals] * len(boards))
    parts = (deals,) if boards is None else (boards, deals)
    count = len(Batch(*parts)) if isinstance(deals, Rows) else 1
    amounts = None if stakes is None else stake_rows(stakes, count)
    if isinstance(deals, Rows):
        return _settle(parts, amounts, evaluator, threads, keep_going, progress)
    try:
        return _settle_one(evaluator, None if amounts is None else amounts[0], *parts)
    except ValueError:
        if keep_going:
            return Showdown((), ())
        raise


_native.complete_showdown(showdown, Showdown, Showdowns, Showdown.__match_args__)


def _settle_one(evaluator: Any, stakes: Any, *parts: object) -> Showdown:
    amounts = None if stakes is None else np.asarray(stakes, np.float64).tobytes()
    high, low, seats = _native.showdown_one(amounts, (evaluator, *parts))
    ranks, lows, shares, payouts = zip(*seats, strict=True)
    winners, low_winners = ([bits >> s & 1 for s in range(len(seats))] for bits in (high, low))
    halves = (lows, low_winners, shares) if _native.is_split(evaluator) else (None,) * 3
    return showdown_of(winners, ranks, *halves, None if stakes is None else payouts)


def _flags(sets: NDArray[np.uint32], seats: int) -> NDArray[np.bool_]:
    bits = np.unpackbits(sets[:, None].view(np.uint8), axis=1, count=seats, bitorder="little")
    return bits.view(bool)


def _settle(
    parts: tuple[Any, ...],
    stakes: Any,
    evaluator: Any,
    threads: int | None,
    keep_going: bool,
    progress: Progress,
) -> Showdowns:
    deals, is_split, is_paid = parts[-1], _native.is_split(evaluator), stakes is not None
    count, seats = len(deals), min(deals.seats() or 0, _native.MAX_PLAYERS)
    # A cell of text may hold several players, so only an array's width is known beforehand.
    room = max(seats, 1) if isinstance(deals, NumberRows) else _native.MAX_PLAYERS
    ranks, lows = (np.empty((count, room * wanted), np.uint16) for wanted in (True, is_split))
    winners, low_winners = (np.empty(count * wanted, np.uint32) for wanted in (True, is_split))
    shares, payouts = (np.empty((count, room * wanted)) for wanted in (is_split, is_paid))
    read_boards = board_reader(parts[0] if len(parts) > 1 else None, evaluator)
    if not is_paid:
        stakes = np.empty((1, 0))

    def fill(chunk: slice) -> bool:
        results = (a[chunk] for a in (ranks, winners, lows, low_winners, shares, payouts))
        amounts = stakes[chunk] if len(stakes) > 1 else stakes
        cards = read_boards(chunk), deals.column(chunk)
        return _native.showdown_rows(evaluator, *cards, *results, amounts, stakes.shape[1])

    def explain(*row: Any) -> Showdown:
        return _settle_one(evaluator, row[-1], *row[:-1])

    each = Rows(np.broadcast_to(stakes, (count, stakes.shape[1]))) if is_paid else None
    refuse = None if keep_going else explain
    batch = Batch(*parts, each)
    fill_chunks(batch, fill, lambda chunk: winners[chunk] == 0, refuse, threads, progress)
    if seats < room:
        taken = np.flatnonzero(ranks.min(axis=0, initial=RANK_INVALID) != RANK_INVALID)
        seats = max(seats, int(taken.max(initial=-1)) + 1, stakes.shape[1])

    def cut(array: NDArray[Any]) -> Any:
        return np.ascontiguousarray(array[:, :seats]) if array.shape[1] else None

    low_flags = _flags(low_winners, seats) if is_split else None
    halves = cut(lows), low_flags, cut(shares)
    return Showdowns(_flags(winners, seats), cut(ranks), *halves, cut(payouts))
