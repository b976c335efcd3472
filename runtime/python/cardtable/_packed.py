"""Hands of one size, in any form, as rows of card numbers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._rows import Batch, NumberRows, Rows
from cardtable._shapes import boards_of, hands_of, side_by_side


class PackedHands:
    """One hand or many, each followed by its board if one is given.

    The cards of an integer array are not checked here. Once the library has found a bad row,
    `explain` raises its error.
    """

    def __init__(self, evaluator: "_native._Evaluator", hands: Any, board: Any = None) -> None:
        self._evaluator = evaluator
        leading: tuple[int, ...] | None = None
        if isinstance(hands, np.ndarray) and hands.ndim > 2 and board is None:
            leading = hands.shape[:-1]
            hands = hands.reshape(np.prod(leading), hands.shape[-1])
        parts = [hands_of(hands)] if board is None else [hands_of(hands), boards_of(board)]
        self._parts = side_by_side(*parts)
        self.is_one = not any(isinstance(part, Rows) for part in self._parts)
        self.count = 1 if self.is_one else Batch(*self._parts).count
        self.shape = () if self.is_one else leading or (self.count,)
        self._arrays = [self._numbers(part) for part in self._parts]
        self.sizes = [array.data.shape[1] for array in self._arrays]

    def cards(self, chunk: slice) -> NDArray[np.uint8]:
        columns = [array.column(chunk) for array in self._arrays]
        return columns[0] if len(columns) == 1 else np.hstack(columns)

    def explain(self, row: int) -> None:
        def check(*parts: Any) -> None:
            _native.cards(self._evaluator, b"".join(map(self._read, parts)))

        if self.is_one:
            check(*self._parts)
        else:
            Batch(*self._parts).map(check, slice(row, row + 1))
        raise ValueError(f"row {row} changed while it was being read")

    def _read(self, cards: Any) -> bytes:
        return _native.cards(self._evaluator, cards)

    def _numbers(self, part: Any) -> NumberRows:
        if isinstance(part, NumberRows):
            return part
        if not isinstance(part, Rows):
            cards = np.frombuffer(self._read(part), np.uint8)
            return NumberRows(np.broadcast_to(cards, (self.count, len(cards))))
        hands = Batch(part).map(self._read)
        size = len(hands[0]) if hands else 0
        for row, hand in enumerate(hands):
            if len(hand) != size:
                raise ValueError(f"row {row} has {len(hand)} cards, and row 0 has {size}")
        return NumberRows(np.frombuffer(b"".join(hands), np.uint8).reshape(len(hands), size))
