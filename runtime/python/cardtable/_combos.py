"""Arrays by combo, and the ranks of all the ways to complete a hand."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._cards import names_of, read_cards
from cardtable._options import array_to_fill, evaluator_for, whole_number
from cardtable._types import Cards, Game, Ranks, Table

# Row high * (high - 1) // 2 + low is [high, low].
COMBOS: NDArray[np.uint8] = np.column_stack(np.tril_indices(52, -1)).astype(np.uint8)
COMBOS.flags.writeable = False
COMBO_COUNT = len(COMBOS)


def combo_name(combo: int) -> str:
    return names_of(COMBOS[combo], "")


def weights_by_combo(what: str, weights: Any) -> NDArray[Any]:
    """An array of real numbers whose last axis runs over the combos. A masked weight is 0."""
    array = np.asarray(np.ma.filled(weights, 0))
    if array.dtype.kind not in "biuf":
        raise ValueError(f"{what} must be real numbers, not {array.dtype}")
    if array.shape[-1:] != (COMBO_COUNT,):
        raise ValueError(f"{what} must have {COMBO_COUNT} weights a row, not shape {array.shape}")
    return array


def rank_combos(
    board: Cards, *, game: Game = "holdem", table: Table = None, out: Ranks | None = None
) -> Ranks:
    """The rank of each of COMBOS on a board of 3 to 5 cards; RANK_INVALID where it is blocked."""
    evaluator = evaluator_for(game, table)
    ranks = array_to_fill(out, (COMBO_COUNT,), np.uint16)
    _native.rank_combos(evaluator, read_cards("the board", board, evaluator), ranks)
    return ranks


def rank_completions(
    cards: Cards,
    size: int = 7,
    *,
    dead: Cards | None = None,
    game: Game = "holdem",
    table: Table = None,
    out: Ranks | None = None,
) -> Ranks:
    """The rank of every way to bring `cards` up to `size` cards, without the dead ones.

    The order is that of COMBOS: by the highest card added, then by the next.
    """
    evaluator = evaluator_for(game, table)
    held = read_cards("the hand", cards, evaluator)
    gone = read_cards("the dead cards", "" if dead is None else dead, evaluator)
    question = (evaluator, held, gone, whole_number("size", size, 0, 52))
    count = _native.rank_completions(*question, np.empty(0, np.uint16))
    ranks = array_to_fill(out, (count,), np.uint16)
    _native.rank_completions(*question, ranks)
    return ranks
