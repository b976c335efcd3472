"""Ranges of hole cards."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from cardtable import _native
from cardtable._cards import names_of
from cardtable._options import note
from cardtable._types import Game

# Many spots usually share a few ranges.
parsed_range = lru_cache(maxsize=512)(_native.parse_range)


def text_of_weights(weights: Mapping[str, float]) -> str:
    """A dict of hands and weights, as the JSON that is also range text."""
    return json.dumps(dict(weights), default=float, ensure_ascii=False)


@dataclass(frozen=True, slots=True)
class Range:
    """The hole cards that a player may hold, such as Range("TT+, AKs, AQo:0.5")."""

    text: str
    game: Game = "holdem"
    combos: int = field(init=False)
    weight: float = field(init=False)

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise ValueError(f"a range is text such as 'TT+,AKs', not {self.text!r}")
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

    def __str__(self) -> str:
        return self.text
