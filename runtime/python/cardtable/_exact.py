"""Blackjack's exact values, and the index plays that follow from them."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, Unpack

from cardtable import _native
from cardtable._rules import BlackjackRules, is_strategy, open_game

Shoe: TypeAlias = str | Iterable[int] | None

_CARD_VALUES = "23456789TA"


@dataclass(frozen=True, slots=True)
class BlackjackValue:
    """The value of a round off the top. The other fields are None without `removal`."""

    ev: float
    removal: dict[str, float | None] | None = field(hash=False)  # None for a card that is not there
    betting_correlation: float | None


@dataclass(frozen=True, slots=True)
class BlackjackPlays:
    """The value of each play for a bet of 1, or None where the rules bar it."""

    stand: float
    hit: float | None
    double: float | None
    split: float | None
    surrender: float | None
    insurance: float | None  # what it adds
    best: str
    play: str  # of the strategy in use


class _Chart(str):
    """A chart's CSV, which a notebook shows as a picture."""

    _svg: str

    def _repr_html_(self) -> str:
        return self._svg

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def _chart_of(game: object) -> str:
    chart = _Chart(_native.strategy_of(game))
    chart._svg = _native.chart_svg(game)
    return chart


def _figure(value: float) -> float | None:
    return None if math.isnan(value) else value


def _as_text(name: str, value: Any, separator: str) -> str | bytes:
    if isinstance(value, Mapping | set | frozenset):
        raise ValueError(f"{name} takes text or a sequence, not a {type(value).__name__}")
    if isinstance(value, str | bytes):
        return value
    return separator.join(map(str, value)) if isinstance(value, Iterable) else str(value)


def _open(rules: Mapping[str, Any], shoe: Shoe) -> tuple[object, str | bytes | None, bool]:
    """The game, the shoe's text, and whether the play is by composition."""
    counts = None if shoe is None else _as_text("shoe", shoe, ",")
    by_composition = is_strategy(rules.get("strategy"), "composition")
    best = is_strategy(rules.get("strategy"), "best")
    game = open_game({**rules, "strategy": "basic"} if by_composition or best else rules)
    if best:
        _native.set_best(game, counts)
    return game, counts, by_composition


def blackjack_exact(
    *, shoe: Shoe = None, removal: bool = False, **rules: Unpack[BlackjackRules]
) -> BlackjackValue:
    """The expected value of a round off the top, counted and not simulated.

    `strategy` may also be "composition". `shoe` is the cards left, from 2 to ten and then aces.
    """
    ev, effects, correlation = _native.exact_round(*_open(rules, shoe), removal)
    by_card = dict(zip(_CARD_VALUES, map(_figure, effects), strict=True))
    return BlackjackValue(ev, by_card if removal else None, _figure(correlation))


def blackjack_hand(
    hand: str | Sequence[str | int],
    up: str | int,
    *,
    shoe: Shoe = None,
    **rules: Unpack[BlackjackRules],
) -> BlackjackPlays:
    """The exact value of every play for a hand such as "T6". Its cards come out of the shoe."""
    cards = _as_text("hand", hand, " "), _as_text("up", up, " ")
    stand, others, best, play = _native.exact_hand(*_open(rules, shoe), *cards)
    hit, double, split, surrender, insurance = map(_figure, others)
    return BlackjackPlays(stand, hit, double, split, surrender, insurance, best, play)


def blackjack_strategy(*, shoe: Shoe = None, **rules: Unpack[BlackjackRules]) -> str:
    """The chart in use, as the CSV that `strategy` takes. `shoe` goes with the strategy "best"."""
    if shoe is None:
        return _chart_of(open_game(rules))
    if not is_strategy(rules.get("strategy"), "best"):
        raise ValueError("shoe changes the chart only with strategy='best'")
    return _chart_of(_open(rules, shoe)[0])


def blackjack_find_indices(**rules: Unpack[BlackjackRules]) -> str:
    """Index plays for these rules and this count, best first, as the CSV that `indices` takes."""
    return _native.find_indices(open_game(rules))
