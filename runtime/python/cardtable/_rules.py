"""Blackjack's keywords, checked and turned into a game."""

import os
import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from numbers import Integral
from pathlib import Path
from typing import Any, Literal, TypedDict

import numpy as np

from cardtable import _native
from cardtable._options import blame, whole_number

# Both are in the order of the library's enums.
_DOUBLES = ("any", "9-11", "10-11")
_SETTINGS = ("strategy", "count", "ramp", "indices")

_FLAGS = ("h17", "no_das", "surrender", "resplit_aces", "hit_split_aces", "no_hole_card")
_BUILT_IN = {"strategy": "basic", "indices": "hi-lo"}


class BlackjackRules(TypedDict, total=False):
    """The keywords that set the rules and the way of playing, named as on the command line."""

    decks: int
    h17: bool
    no_das: bool
    double: Literal["any", "9-11", "10-11"]
    surrender: bool
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    no_hole_card: bool
    payout: str | float | Sequence[int]  # "6:5", 1.2 or (6, 5)
    penetration: float | str  # 0.75, "75%" or "4.5/6"
    strategy: str | os.PathLike[str] | None  # a chart's file or its text
    count: str | Sequence[float] | Mapping[Any, float] | None  # a system's name, or ten tags
    ramp: str | Mapping[int, float] | None  # COUNT:BET pairs
    indices: str | os.PathLike[str] | None  # "hi-lo", a file or its text


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim == 1)


def _odds(payout: Any) -> tuple[int, int]:
    text = ":".join(map(str, payout)) if _is_list(payout) else str(payout)
    try:
        odds = Fraction(text.replace(":", "/"))
    except (ValueError, ZeroDivisionError):
        odds = Fraction(0)
    if not (1 <= odds.numerator <= 100 and odds.denominator <= 100):
        raise ValueError(
            f"payout takes odds such as '6:5', each side from 1 to 100, not {payout!r}"
        )
    return odds.as_integer_ratio()


def _share(penetration: object) -> float:
    dealt, slash, whole = re.sub(r"%\s*$", "/100", str(penetration)).partition("/")
    try:
        share = float(dealt) / (float(whole) if slash else 1)
    except (ValueError, ZeroDivisionError):
        share = -1
    if not 0 <= share <= 1:
        raise ValueError(
            f"penetration takes a share from 0 to 1, such as 0.75 or '75%', not {penetration!r}"
        )
    return share


def _rule(name: str, value: Any) -> object:
    """One rule as the extension takes it. The extension refuses an unknown name."""
    if name in ("decks", "max_hands"):
        return whole_number(name, value, 1, 8 if name == "decks" else 4)
    if name == "payout":
        return _odds(value)
    if name == "penetration":
        return _share(value)
    if name == "double":
        if not isinstance(value, str) or value not in _DOUBLES:
            raise ValueError(f"double takes one of {_DOUBLES}, not {value!r}")
        return _DOUBLES.index(value)
    if name in _FLAGS and not (isinstance(value, Integral | np.bool_) and value in (0, 1)):
        raise ValueError(f"{name} takes True or False, not {value!r}")
    return value


def _letters(name: str) -> str:
    return re.sub(r"[-_\s]", "", name.lower())


def _sheet(name: str, value: object) -> str | bytes:
    """A chart or index plays, from a built-in name, a file or the text itself."""
    if isinstance(value, bytes) or (isinstance(value, str) and re.search(r"[\r\n]", value)):
        return value
    if isinstance(value, str) and _letters(value) == _letters(_BUILT_IN[name]):
        return _BUILT_IN[name]
    if not isinstance(value, str | os.PathLike):
        raise ValueError(f"{value!r} is not {_BUILT_IN[name]!r}, a path or a file's text")
    try:
        return Path(value).read_bytes()
    except OSError as error:
        raise OSError(error.errno, f"{name}: {error.strerror}", error.filename) from None


def _setting(name: str, value: Any) -> str | bytes:
    """One setting as the library's text."""
    if name in _BUILT_IN:
        return _sheet(name, value)
    if isinstance(value, str | bytes):
        return value
    if isinstance(value, Mapping):
        return ",".join(f"{key}:{number}" for key, number in value.items())
    if _is_list(value):
        return ",".join(map(str, value))
    raise ValueError(f"{value!r} is not text, a list or a dict")


def _with_settings_as_text(given: Mapping[str, Any]) -> dict[str, Any]:
    rules = dict(given)
    for name in _SETTINGS:
        if rules.get(name) is not None:
            with blame(name):
                rules[name] = _setting(name, rules[name])
    return rules


def portable_rules(given: BlackjackRules) -> dict[str, Any]:
    """The rules, checked, and with files replaced by their contents for another machine."""
    rules = _with_settings_as_text(given)
    open_game(rules)
    return rules


def open_game(given: Mapping[str, Any]) -> object:
    rules = _with_settings_as_text(given)
    settings = [rules.pop(name, None) for name in _SETTINGS]
    game = _native.open_game(**{name: _rule(name, value) for name, value in rules.items()})
    for setting, (name, text) in enumerate(zip(_SETTINGS, settings, strict=True)):
        if text is not None:
            with blame(name):
                _native.set_play(game, setting, text)
    return game
