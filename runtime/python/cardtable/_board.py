"""A board's values against an opponent's weights."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from cardtable import _native
from cardtable._cards import names_of, read_cards
from cardtable._combos import COMBO_COUNT, combo_name, rank_combos, weights_by_combo
from cardtable._options import array_to_fill, evaluator_for
from cardtable._ranges import Range
from cardtable._types import Cards, Game, Ranks, Table

Reals: TypeAlias = NDArray[np.floating[Any]]
_Sum: TypeAlias = Callable[[object, object, object], bool]


class Board:
    """A board of 3 to 5 cards with every runout ranked and sorted. Threads may share it.

    Arrays run over COMBOS along their last axis. float32 weights give float32 results, and all
    others float64. `out` is an array to fill in place of a new one, and may be the weights.
    """

    __slots__ = ("_cards", "_game", "_opened", "_table")

    def __init__(self, cards: Cards, *, game: Game = "holdem", table: Table = None) -> None:
        evaluator = evaluator_for(game, table)
        self._cards = read_cards("the board", cards, evaluator)
        self._game, self._table = game, table
        self._opened = _native.open_board(evaluator, self._cards)

    @property
    def cards(self) -> str:
        return names_of(self._cards)

    @property
    def game(self) -> Game:
        return self._game

    @property
    def ranks(self) -> Ranks:
        """Each combo's rank on the board as it stands; RANK_INVALID where it is blocked."""
        return rank_combos(self._cards, game=self._game, table=self._table)

    def values(self, reach: ArrayLike | Range, *, out: Reals | None = None) -> Reals:
        """Each combo's sum of weight * (chance to win - chance to lose), over the opponents that
        share no card with it. `reach` has shape (..., 1326) and any scale."""
        return self._sum(_native.board_values, reach, out)

    def unblocked(self, reach: ArrayLike | Range, *, out: Reals | None = None) -> Reals:
        """The same sum of the weights alone: what a fold is worth."""
        return self._sum(_native.board_unblocked, reach, out)

    def matrix(self, dtype: DTypeLike | None = None, *, out: Reals | None = None) -> Reals:
        """The (1326, 1326) equities of row against column, 0 where cards clash.

        They are float32, unless `dtype` or `out` is float64.
        """
        real = np.dtype(getattr(out, "dtype", np.float32) if dtype is None else dtype)
        if real not in (np.float32, np.float64):
            raise ValueError(f"equities are float32 or float64, not {real}")
        equities = array_to_fill(out, (COMBO_COUNT, COMBO_COUNT), real)
        _native.board_matrix(self._opened, equities)
        return equities

    def _sum(self, native_sum: _Sum, reach: Any, out: Reals | None) -> Reals:
        if type(reach) is np.ndarray:
            sums = np.empty(reach.shape, reach.dtype) if out is None else out
            if native_sum(self._opened, reach, sums):
                return sums
        return self._convert_and_sum(native_sum, reach, out)

    def _convert_and_sum(self, native_sum: _Sum, reach: Any, out: Reals | None) -> Reals:
        weights = weights_by_combo("reach", reach.weights if isinstance(reach, Range) else reach)
        if out is not None and not (
            isinstance(out, np.ndarray)
            and out.shape == weights.shape
            and out.dtype in (np.float32, np.float64)
            and out.flags.writeable
        ):
            raise ValueError(
                f"out must be a writable float32 or float64 array of shape {weights.shape}"
            )
        is_float = weights.dtype.type is np.float32 and (out is None or out.dtype == np.float32)
        sums: Reals = np.array(weights, np.float32 if is_float else np.float64, order="C")
        if not native_sum(self._opened, sums, sums):
            raise ValueError(self._name_bad_weight(sums))
        if out is None:
            return sums
        out[...] = sums
        return out

    def _name_bad_weight(self, weights: Reals) -> str:
        bad = ~np.isfinite(weights) & (self.ranks != _native.RANK_INVALID)
        *row, combo = (int(i) for i in np.unravel_index(np.argmax(bad), bad.shape))
        where = f"row {', '.join(map(str, row))}: " if row else ""
        return f"{where}the weight of {combo_name(combo)} is {weights[(*row, combo)]}"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Board, game=self._game, table=self._table), (self.cards,)

    def __repr__(self) -> str:
        return f"Board({self.cards!r}, game={self._game!r})"
