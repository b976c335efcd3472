"""The option `cards`: arguments in another notation become ones that every call reads."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import cache, partial
from numbers import Real
from typing import Any, NoReturn, get_args

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._rows import NumberRows, Rows
from cardtable._sources import decoded, rows_of
from cardtable._types import Notation

# A batch of deals of players of cards.
_DEEPEST_LIST = 3


class _Unreadable:
    """Stands for bad text, and raises its error when read, so that only its own row fails."""

    def __init__(self, reason: str) -> None:
        self.reason = reason

    def __getitem__(self, place: int) -> NoReturn:
        raise ValueError(self.reason)


class _ConvertedRows(Rows):
    """Rows that keep the seats of the table that they came from."""

    def __init__(self, data: list[Any], seats: int | None) -> None:
        super().__init__(data)
        self._seats = seats

    def seats(self) -> int | None:
        return self._seats


def _cards_text(notation: Notation, text: str) -> str | _Unreadable:
    try:
        return _native.respell(notation, text)
    except ValueError as error:
        return _Unreadable(str(error))


def _spot_text(fewest_cards: int, notation: Notation, text: str) -> str:
    """What is not so many cards or more is a range, and stays as it is."""
    groups = [(group, _cards_text(notation, group)) for group in text.split("|")]
    return "|".join(
        new if isinstance(new, str) and len(new) >= 2 * fewest_cards else old for old, new in groups
    )


def _is_number(value: object) -> bool:
    return isinstance(value, Real) or (isinstance(value, str) and value.strip().isdigit())


def _convert(read: Callable[[str], Any], in_pairs: bool, value: Any, depth: int = 0) -> Any:
    value = decoded(value)
    if isinstance(value, str):
        return read(value)
    if depth > _DEEPEST_LIST or not isinstance(value, list | tuple | set | frozenset | np.ndarray):
        return value
    if in_pairs and any(map(_is_number, value)):
        return read(" ".join(map(str, value)))
    return [_convert(read, in_pairs, member, depth + 1) for member in value]


@cache
def _uci_cards() -> NDArray[np.uint8]:
    """The card for each suit and rank, counted from 0."""
    pairs = [f"{suit} {rank}" for suit in range(1, 5) for rank in range(1, 14)]
    cards = _native.cards("holdem", _native.respell("uci", " ".join(pairs)))
    return np.frombuffer(cards, np.uint8).reshape(4, 13)


def _cards_of_pairs(numbers: NDArray[Any]) -> NDArray[np.uint8] | None:
    """None unless every pair is a card."""
    if numbers.shape[-1] % 2:
        raise ValueError(
            f"UCI cards are pairs of suit and rank, and a row has {numbers.shape[-1]} numbers: "
            "leave out the class"
        )
    suits, ranks, table = numbers[..., 0::2], numbers[..., 1::2], _uci_cards()
    if np.ma.is_masked(numbers) or not numbers.size or numbers.min() < 1:
        return None
    if suits.max() > table.shape[0] or ranks.max() > table.shape[1]:
        return None
    cards: NDArray[np.uint8] = table[np.asarray(suits) - 1, np.asarray(ranks) - 1]
    return cards


def _like(rows: Rows, converted: Rows) -> Any:
    if rows.source == "list":
        return converted.data
    converted.source, converted.labels = rows.source, rows.labels
    return converted


def _respelled(notation: Notation, read: Callable[[str], Any], value: Any) -> Any:
    convert = partial(_convert, read, notation == "uci")
    is_range = isinstance(value, Mapping) or is_dataclass(value)
    rows = None if is_range else rows_of(value)
    if rows is None:
        return convert(value)
    if isinstance(rows, NumberRows) and notation != "uci":
        return value
    if isinstance(rows, NumberRows) and rows.data.ndim > 1:
        cards = _cards_of_pairs(rows.data)
        if cards is not None:
            return _like(rows, NumberRows(cards))
    values = rows.values(slice(0, len(rows)))
    if rows.source == "list" or (isinstance(rows, NumberRows) and rows.data.ndim == 1):
        return convert(values)
    return _like(rows, _ConvertedRows([convert(row) for row in values], rows.seats()))


def respelled(notation: Notation, *values: Any, player_cards: int = 0) -> tuple[Any, ...]:
    """A call's arguments with their cards as numbers or rank first.

    If `player_cards` is not 0, they are players, and text of fewer cards may be a range.
    """
    if notation == "rank-first":
        return values
    if notation not in get_args(Notation):
        raise ValueError(f"cards must be one of {', '.join(get_args(Notation))}, not {notation!r}")
    read = (
        partial(_spot_text, player_cards, notation)
        if player_cards
        else partial(_cards_text, notation)
    )
    return tuple(_respelled(notation, read, value) for value in values)
