"""Random deals."""

import sys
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
from cardtable._types import AnyHands, Cards, Game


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
    size = whole_number("cards", cards, 0, 52)
    gone = _read_dead(dead, count, game)
    dealt = array_to_fill(out, (count, size), np.uint8)
    if out is not None and np.may_share_memory(gone, out):
        gone = gone.copy()
    seed, threads = given_or_drawn(seed), thread_count(threads)
    report, by_row = report_to(progress), gone.ndim == 2
    _native.deal(evaluator, count, size, seed, gone, gone.shape[-1], by_row, threads, dealt, report)
    finish(report)
    return dealt


def _is_one_set(dead: Any) -> bool:
    """Text, or a flat sequence of single cards."""
    if isinstance(dead, str | bytes | set | frozenset) or not hasattr(dead, "__len__"):
        return True
    if getattr(dead, "ndim", 1) != 1:
        return False
    first = next(iter(dead), 0)
    if isinstance(first, str):
        return len(read_cards("the dead cards", first, "holdem")) == 1
    return not hasattr(first, "__len__")


def _read_dead(dead: Any, count: int, game: Game) -> NDArray[np.uint8]:
    """The cards in one row for all the deals, or in a matrix with a row for each."""
    if dead is None or _is_one_set(dead):
        cards = read_cards("the dead cards", "" if dead is None else dead, game)
        return np.frombuffer(cards, np.uint8)
    if len(dead) != count:
        raise ValueError(f"there are {len(dead)} rows of dead cards for {count} deals")
    if hasattr(dead, "__array__"):
        dead = np.asarray(dead)
        is_numbers = dead.ndim == 2 and dead.dtype.kind in "iu"
        if is_numbers and (dead.size == 0 or 0 <= dead.min() <= dead.max() < 52):
            return np.ascontiguousarray(dead, np.uint8)
    rows = [read_cards(f"row {i}: the dead cards", row, game) for i, row in enumerate(dead)]
    width = len(rows[0]) if rows else 0
    for i, row in enumerate(rows):
        if len(row) != width:
            raise ValueError(f"row {i}: there are {len(row)} dead cards, but row 0 has {width}")
    return np.frombuffer(b"".join(rows), np.uint8).reshape(count, width)
