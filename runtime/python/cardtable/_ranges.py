"""Ranges of hole cards."""

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardtable import _native
from cardtable._cards import names_of, read_cards
from cardtable._combos import COMBO_COUNT, COMBOS, weights_by_combo
from cardtable._holdings import DRAWS, MADE_HANDS, Holdings
from cardtable._html import Bar, one_line, table
from cardtable._options import note, whole_number
from cardtable._pickles import reads_older_pickles
from cardtable._types import Cards, Game

_NO_HANDS = "AA:0"

_Operand: TypeAlias = "Range | str | Mapping[str, float]"

# Many spots usually share a few ranges. One of five or six cards takes megabytes.
_parsed_small = lru_cache(maxsize=512)(_native.parse_range)
_parsed_large = lru_cache(maxsize=10)(_native.parse_range)
size_named = lru_cache(maxsize=512)(_native.range_hole_cards)


def parsed_range(game: Game, held: str | bytes, empty_seat: bool = False, size: int = 0) -> object:
    is_large = isinstance(held, str) and (size or size_named(game, held)) > 4
    try:
        return (_parsed_large if is_large else _parsed_small)(game, held, empty_seat, size)
    except ValueError as error:
        raise ValueError(str(error).replace("(--hole-cards)", "(hole_cards=)")) from None


def size_asked(hole_cards: int | None) -> int:
    return 0 if hole_cards is None else whole_number("hole_cards", hole_cards, 2, 6)


def text_of_weights(weights: Mapping[str, float]) -> str:
    """A dict of hands and weights, as the JSON that is also range text."""
    numbers = {hand: float(weight) for hand, weight in weights.items() if isinstance(weight, Real)}
    largest = max(filter(math.isfinite, numbers.values()), default=1)
    if largest > 1:
        weights = {**weights, **{hand: weight / largest for hand, weight in numbers.items()}}
    return json.dumps(dict(weights), default=float, ensure_ascii=False)


def _text_of(weights: Any, game: Game) -> str:
    """Range text that reads back as just these weights, from a dict or an array by combo."""
    if isinstance(weights, Mapping):
        return text_of_weights(weights) if weights else _NO_HANDS
    if np.ndim(weights) != 1 or np.asarray(weights).dtype.kind == "U":
        raise ValueError(
            f"a range is text such as 'TT+,AKs', a dict or {COMBO_COUNT} weights, not {weights!r}"
        )
    doubles = weights_by_combo("a range", weights).astype(np.float64)
    largest = doubles[np.isfinite(doubles)].max(initial=1.0)
    return _native.range_text(_native.range_of_weights(game, (doubles / largest).tobytes()))


def _less(weight: float, taken: float) -> float:
    """In decimals, so that 0.7 less 0.5 is 0.2 and is written so."""
    return float(Decimal(repr(weight)) - Decimal(repr(taken))) if weight > taken else 0.0


@dataclass(frozen=True, slots=True)
class Breakdown:
    """A range's weight on a board, by the name of each made hand and of each draw."""

    made: dict[str, float] = field(hash=False)
    draws: dict[str, float] = field(hash=False)


@reads_older_pickles
@dataclass(frozen=True, slots=True)
class Range:
    """The hole cards that a player may hold, such as Range("TT+, AKs, AQo:0.5").

    It may also be made from a dict such as {"AA": 1, "AKs": 0.5}, or from a weight for each of
    COMBOS. If a weight is above 1, all are divided by the largest. `text` then spells them out.

    Ranges of two cards combine with |, & and -, also with text or a dict.

    In Omaha, `hole_cards` is 4, 5 or 6: Range("AA:xxyy", "omaha", hole_cards=5).
    """

    text: str
    game: Game = "holdem"
    combos: int = field(init=False)
    weight: float = field(init=False)
    hole_cards: int | None = field(default=None, kw_only=True, repr=False)

    if TYPE_CHECKING:

        def __init__(
            self,
            text: str | Mapping[str, float] | ArrayLike,
            game: Game = "holdem",
            *,
            hole_cards: int | None = None,
        ) -> None: ...

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            object.__setattr__(self, "text", _text_of(self.text, self.game))
        parsed = self._parsed()
        for text in _native.range_notes(parsed):
            note(text)
        every_hand = _native.hand_count(self.game, size_asked(self.hole_cards))
        combos, weight = _native.range_totals(parsed) or (every_hand, float(every_hand))
        if combos <= COMBO_COUNT:  # few enough to add up with no rounding
            weight = math.fsum(each for _, each in _native.range_combos(parsed) or [])
        object.__setattr__(self, "combos", combos)
        object.__setattr__(self, "weight", weight)

    def _parsed(self) -> object:
        return parsed_range(self.game, self.text, False, size_asked(self.hole_cards))

    @property
    def hands(self) -> dict[str, float]:
        """Each combo's weight, from the aces down. Omaha's "random" lists none."""
        combos = _native.range_combos(self._parsed()) or []
        return {names_of(cards, ""): weight for cards, weight in combos}

    @property
    def weights(self) -> NDArray[np.float64]:
        """A new array with the weight of each of COMBOS."""
        return np.frombuffer(_native.range_weights(parsed_range(self.game, self.text)))

    def shortest(self) -> str:
        """The shortest text that reads back as the same combos and weights."""
        return _native.range_text(self._parsed())

    def _combined(self, other: _Operand, rule: Callable[[float, float], float]) -> "Range":
        if not isinstance(other, Range):
            other = Range(other, self.game)
        if other.game != self.game:
            raise ValueError(f"a range of {self.game} cannot go with one of {other.game}")
        return Range(list(map(rule, self.weights.tolist(), other.weights.tolist())), self.game)

    def union(self, other: _Operand) -> "Range":
        """The combos of either range, each with the larger of its weights."""
        return self._combined(other, max)

    def intersection(self, other: _Operand) -> "Range":
        """The combos of both ranges, each with the smaller of its weights."""
        return self._combined(other, min)

    def difference(self, other: _Operand) -> "Range":
        """Each combo's weight less the other range's, where anything is left."""
        return self._combined(other, _less)

    def __or__(self, other: _Operand) -> "Range":
        return self.union(other) if _is_operand(other) else NotImplemented

    def __and__(self, other: _Operand) -> "Range":
        return self.intersection(other) if _is_operand(other) else NotImplemented

    def __sub__(self, other: _Operand) -> "Range":
        return self.difference(other) if _is_operand(other) else NotImplemented

    __ror__, __rand__ = __or__, __and__

    def __rsub__(self, other: str | Mapping[str, float]) -> "Range":
        return Range(other, self.game) - self if _is_operand(other) else NotImplemented

    def _holdings(self, board: Cards) -> Holdings:
        shared = read_cards("the board", board, self.game)
        _native.check_holdings(self.game, len(shared))
        made, draws = np.empty((2, COMBO_COUNT), np.uint8)
        _native.classify_rows(self.game, ("shared", [shared]), ("cards", COMBOS), made, draws)
        return Holdings(made, draws)

    def filter(self, board: Cards, *names: str) -> "Range":
        """The combos that have any of these made hands and draws on the board.

        With no names, it is all the combos that share no card with the board.
        """
        holdings = self._holdings(board)
        kept = holdings.has(*(names or MADE_HANDS)) & ~holdings.has("invalid")
        return Range(self.weights * kept, self.game)

    def breakdown(self, board: Cards) -> Breakdown:
        """The weight under each made hand and each draw, of the combos that the board leaves."""
        holdings, weights = self._holdings(board), self.weights
        made, draws = (
            {name: math.fsum(weights[holdings.has(name)]) for name in names}
            for names in (MADE_HANDS[1:], DRAWS)
        )
        return Breakdown(made, draws)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        if grid := _native.range_svg(self._parsed(), one_line(self.text, 100)):
            return grid
        size = size_asked(self.hole_cards) or size_named(self.game, self.text)
        share = self.weight / _native.hand_count(self.game, size)
        figures = f"{self.combos:,}", f"{self.weight:,.7g}", f"{share:.2%}"
        row = one_line(self.text), *figures, Bar(share)
        return table(("Range", "Combos", "Weight", "Of all hands", ""), [row])


def _is_operand(value: object) -> bool:
    return isinstance(value, Range | str | Mapping)
