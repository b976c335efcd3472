"""Hands of one size, in any form, as rows of card numbers."""

from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._rows import Batch, NumberRows, Rows
from cardtable._shapes import boards_of, flattened, hands_of, side_by_side


class PackedHands:
    """One hand or many, each followed by its board if one is given.

    The cards of an integer array are not checked here. Once the library has found a bad row,
    `explain` raises its error.
    """

    def __init__(self, evaluator: "_native._Evaluator", hands: Any, board: Any = None) -> None:
        self._evaluator = evaluator
        parts = [hands_of(hands, any_shape=True)]
        if board is not None:
            parts.append(boards_of(board, any_shape=True))
        self._parts = flattened(*side_by_side(*parts))
        self.is_one = not any(isinstance(part, Rows) for part in self._parts)
        self.count = 1 if self.is_one else len(Batch(*self._parts))
        self.shape = () if self.is_one else Batch(*self._parts).shape or (self.count,)
        self._arrays = [self._numbers(part) for part in self._parts]
        self.sizes = [array.data.shape[1] for array in self._arrays]

    def cards(self, chunk: slice) -> NDArray[np.uint8]:
        columns = [array.cards(chunk) for array in self._arrays]
        return columns[0] if len(columns) == 1 else np.hstack(columns)

    def explain(self, row: int) -> NoReturn:
        def check(*parts: Any) -> None:
            self._read(b"".join(map(self._read, parts)))

        if self.is_one:
            check(*self._parts)
        else:
            Batch(*self._parts).map(check, slice(row, row + 1))
        raise ValueError(f"row {row} changed while it was being read")

    def _read(self, cards: Any) -> bytes:
        return _native.cards(self._evaluator, cards)

    def _numbers(self, part: Any) -> NumberRows:
        if isinstance(part, NumberRows) and not np.ma.is_masked(part.data):
            return part
        if not isinstance(part, Rows):
            cards = np.frombuffer(self._read(part), np.uint8)
            return NumberRows(cards[None].repeat(self.count, axis=0))
        hands = Batch(part).map(self._read)
        size = len(hands[0]) if hands else 0
        for row, hand in enumerate(hands):
            if len(hand) != size:
                raise ValueError(f"row {row} has {len(hand)} cards, and row 0 has {size}")
        return NumberRows(np.frombuffer(b"".join(hands), np.uint8).reshape(len(hands), size))
