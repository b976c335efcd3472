"""Random deals."""

import sys
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._cards import read_cards
from cardtable._options import (
    array_to_fill,
    evaluator_for,
    given_or_drawn,
    thread_count,
    whole_number,
)
from cardtable._progress import Progress, finish, report_to
from cardtable._rows import Batch, NumberRows, Rows
from cardtable._shapes import boards_of, side_by_side
from cardtable._types import AnyHands, Cards, Game

_DECK_SIZE = 52


def deal(
    n: int,
    cards: int,
    *,
    seed: int | None = None,
    dead: Cards | AnyHands | None = None,
    game: Game = "holdem",
    threads: int | None = None,
    out: NDArray[np.uint8] | None = None,
    progress: Progress = None,
) -> NDArray[np.uint8]:
    """An (n, cards) array of fair deals, each from a full deck less the `dead` cards.

    `dead` is one set of cards for all the deals, or a set of one size for each. A seed gives the
    same deals at any thread count, and the same first rows for any `n`.
    """
    evaluator = evaluator_for(game, None)
    count = whole_number("n", n, 0, sys.maxsize // 64)
    size = whole_number("cards", cards, 0, _DECK_SIZE)
    gone = _read_dead(dead, count, game)
    dealt = array_to_fill(out, (count, size), np.uint8)
    if out is not None and np.may_share_memory(gone, out):
        gone = gone.copy()
    seed, threads = given_or_drawn(seed), thread_count(threads)
    report, by_row = report_to(progress), gone.ndim == 2
    _native.deal(evaluator, count, size, seed, gone, gone.shape[-1], by_row, threads, dealt, report)
    finish(report)
    return dealt


def _read_dead(dead: Any, count: int, game: Game) -> NDArray[np.uint8]:
    """The cards in one row for all the deals, or in a matrix with a row for each."""
    read = partial(read_cards, "the dead cards", evaluator=game)
    dead, _ = side_by_side(boards_of(dead), Rows(range(count)))
    if not isinstance(dead, Rows):
        return np.frombuffer(read(dead), np.uint8)
    if len(dead) != count:
        raise ValueError(f"there are {len(dead)} rows of dead cards for {count} deals")
    if isinstance(dead, NumberRows) and not np.ma.is_masked(dead.data):
        cards = dead.cards(slice(None))
        if cards.max(initial=0) < _DECK_SIZE:
            return cards
    rows = Batch(dead).map(read)
    width = len(rows[0]) if rows else 0
    for i, row in enumerate(rows):
        if len(row) != width:
            raise ValueError(f"row {i}: there are {len(row)} dead cards, but row 0 has {width}")
    return np.frombuffer(b"".join(rows), np.uint8).reshape(count, width)
