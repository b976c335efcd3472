"""Ranges of hole cards."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardtable import _native
from cardtable._cards import names_of
from cardtable._combos import COMBO_COUNT, weights_by_combo
from cardtable._options import note
from cardtable._types import Game

_NO_HANDS = "AA:0"

# Many spots usually share a few ranges.
parsed_range = lru_cache(maxsize=512)(_native.parse_range)


def text_of_weights(weights: Mapping[str, float]) -> str:
    """A dict of hands and weights, as the JSON that is also range text."""
    return json.dumps(dict(weights), default=float, ensure_ascii=False)


def _text_of(weights: Any, game: Game) -> str:
    """Range text that reads back as just these weights, from a dict or an array by combo."""
    if isinstance(weights, Mapping):
        return text_of_weights(weights) if weights else _NO_HANDS
    if np.ndim(weights) != 1:
        raise ValueError(
            f"a range is text such as 'TT+,AKs', a dict or {COMBO_COUNT} weights, not {weights!r}"
        )
    doubles = weights_by_combo("a range", weights).astype(np.float64).tobytes()
    pieces = [
        names_of(cards, "") + ("" if weight == 1 else f":{weight!r}")
        for cards, weight in _native.range_combos(_native.range_of_weights(game, doubles)) or []
    ]
    return ",".join(pieces) or _NO_HANDS


@dataclass(frozen=True, slots=True)
class Range:
    """The hole cards that a player may hold, such as Range("TT+, AKs, AQo:0.5").

    It may also be made from a dict such as {"AA": 1, "AKs": 0.5}, or from a weight of 0 to 1 for
    each of COMBOS. Its `text` then spells those weights out.
    """

    text: str
    game: Game = "holdem"
    combos: int = field(init=False)
    weight: float = field(init=False)

    if TYPE_CHECKING:

        def __init__(
            self, text: str | Mapping[str, float] | ArrayLike, game: Game = "holdem"
        ) -> None: ...

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            object.__setattr__(self, "text", _text_of(self.text, self.game))
        parsed = parsed_range(self.game, self.text)
        for text in _native.range_notes(parsed):
            note(text)
        combos = _native.range_combos(parsed)
        weights = (
            [1.0] * _native.hand_count(self.game) if combos is None else [w for _, w in combos]
        )
        object.__setattr__(self, "combos", len(weights))
        object.__setattr__(self, "weight", math.fsum(weights))

    @property
    def hands(self) -> dict[str, float]:
        """Each combo's weight, from the aces down. Omaha's "random" lists none."""
        combos = _native.range_combos(parsed_range(self.game, self.text)) or []
        return {names_of(cards, ""): weight for cards, weight in combos}

    @property
    def weights(self) -> NDArray[np.float64]:
        """A new array with the weight of each of COMBOS."""
        return np.frombuffer(_native.range_weights(parsed_range(self.game, self.text)))

    def __str__(self) -> str:
        return self.text
