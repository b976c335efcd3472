"""Blackjack's keywords, checked and turned into a game."""

import csv
import io
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

import numpy as np

from cardtable import _native
from cardtable._options import blame, note

# These are in the order of the library's enum.
_SETTINGS = ("strategy", "count", "ramp", "indices")
_BUILT_IN = {"strategy": ("basic", "best", "composition"), "indices": ("hi-lo",)}


class _Frame(Protocol):
    @property
    def columns(self) -> Any: ...


# This is a built-in name, a file, a file's text or a DataFrame.
Sheet: TypeAlias = str | os.PathLike[str] | _Frame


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
    early_surrender: Literal["none", "ten", "all"] | None
    original_bets_only: bool
    seats: int
    hands: int
    rounds_per_shoe: int
    burn: int
    count_by: Literal["true", "running"]
    start_count: int | None
    deck_step: float
    rounding: Literal["floor", "truncate", "nearest"]
    leave_below: int | None
    strategy: Sheet | None  # "basic", "best", or a chart
    count: str | Sequence[float] | Mapping[Any, float] | None  # a system's name, or ten tags
    ramp: str | Mapping[int, float] | None  # COUNT:BET pairs
    indices: Sheet | None  # "hi-lo", or index plays


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim == 1)


def _rule(name: str, value: Any) -> tuple[str, str]:
    """One rule as the library's text. Odds may come as a pair."""
    if name not in BlackjackRules.__annotations__:
        raise TypeError(f"{name!r} is an invalid keyword argument: blackjack has no such rule")
    return name, ":".join(map(str, value)) if _is_list(value) else str(value)


def _letters(name: str) -> str:
    return re.sub(r"[-_\s]", "", name.lower())


def is_strategy(value: object, name: str) -> bool:
    return isinstance(value, str) and _letters(value) == name


def _frame_text(frame: Any) -> str:
    """A table of pandas, polars or Arrow as CSV. In pandas the hands may be the index."""
    if hasattr(frame, "iloc"):
        return str(frame.to_csv(index=list(frame.index) != list(range(len(frame)))))
    columns = frame.to_pydict() if hasattr(frame, "to_pydict") else frame.to_dict(as_series=False)
    text = io.StringIO()
    csv.writer(text).writerows([list(columns), *zip(*columns.values(), strict=True)])
    return text.getvalue()


def _sheet(name: str, value: object) -> str | bytes:
    """A chart or index plays, from a built-in name, a file or the text itself."""
    if isinstance(value, bytes) or (isinstance(value, str) and re.search(r"[\r\n]", value)):
        return value
    for built_in in _BUILT_IN[name]:
        if isinstance(value, str) and _letters(value) == _letters(built_in):
            return built_in
    if any(hasattr(value, mark) for mark in ("iloc", "iter_rows", "to_pydict")):
        return _frame_text(value)
    if not isinstance(value, str | os.PathLike):
        raise ValueError(f"{value!r} is not {_BUILT_IN[name][0]!r}, a path, text or a DataFrame")
    try:
        return Path(value).read_bytes()
    except OSError as error:
        raise OSError(error.errno, f"{name}: {error.strerror}", error.filename) from None


def setting_text(name: str, value: Any) -> str | bytes:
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
                rules[name] = setting_text(name, rules[name])
    return rules


def portable_rules(given: BlackjackRules) -> dict[str, Any]:
    """The rules, checked, and with files replaced by their contents for another machine."""
    rules = _with_settings_as_text(given)
    open_game(rules)
    return rules


def _in_keywords(remark: str) -> str:
    """The library's notes spell options as the command line does."""
    remark = re.sub(r"(--strategy|--count-by) (\w+)", r"\1='\2'", remark)
    return re.sub(r"--([a-z-]+)", lambda option: option[1].replace("-", "_"), remark)


def open_game(given: Mapping[str, Any]) -> object:
    rules = _with_settings_as_text(given)
    settings = [rules.pop(name, None) for name in _SETTINGS]
    game = _native.open_game([_rule(name, value) for name, value in rules.items()])
    for setting, (name, text) in enumerate(zip(_SETTINGS, settings, strict=True)):
        if text is not None:
            with blame(name):
                _native.set_play(game, setting, text)
    for remark in _native.game_notes(game):
        note(_in_keywords(remark))
    return game
