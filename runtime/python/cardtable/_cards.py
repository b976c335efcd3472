"""Cards as numbers, as text, and as treys' integers."""

from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._notations import respelled
from cardtable._options import blame
from cardtable._sources import is_array, numbers_of, rows_of
from cardtable._types import Cards, Notation

_NAMES = _native.card_names()
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)

# treys packs a bit for the rank, a bit for the suit, the rank, and the rank's prime.
_CARDS = np.arange(52, dtype=np.uint8)
_TREYS = np.array(
    [
        1 << 16 + rank | 0x8000 >> suit | rank << 8 | prime
        for rank, prime in enumerate(_PRIMES)
        for suit in range(4)
    ],
    np.int32,
)


def names_of(cards: Iterable[int], separator: str = " ") -> str:
    return separator.join([_NAMES[card] for card in cards])


def _cards_of(evaluator: "_native._Evaluator", cards: Any) -> bytes:
    rows = rows_of(cards) if is_array(cards) else None
    return _native.cards(evaluator, cards if rows is None else rows.values(slice(None)))


def read_cards(what: str, cards: Any, evaluator: "_native._Evaluator") -> bytes:
    """Distinct cards of the game's deck. An error starts with `what`, such as "the board"."""
    with blame(what):
        return _cards_of(evaluator, cards)


def parse_cards(cards: Cards, *, notation: Notation = "rank-first") -> list[int]:
    """The numbers of cards as people write them: "As Ks" gives [51, 47]."""
    return list(_cards_of("holdem", *respelled(notation, cards)))


def format_cards(cards: Cards) -> str:
    """Cards as text: [51, 47] gives "As Ks"."""
    return names_of(_cards_of("holdem", cards))


def translate(values: Any, keys: NDArray[Any], meanings: NDArray[Any], expected: str) -> Any:
    """Replace each integer by its key's meaning. An array stays one, and so does an int or list.

    A masked array keeps its mask. Any other missing value is refused.
    """
    given = numbers_of(values)
    array, missing = np.ma.filled(given, 0), np.ma.getmaskarray(given)
    is_masked_array = isinstance(values, np.ma.MaskedArray)
    if not is_masked_array and missing.any():
        _require(~missing, np.full(array.shape, None), expected)
    if array.dtype.kind not in "iu":
        is_integer = np.vectorize(lambda value: isinstance(value, Integral), otypes=[bool])
        _require(is_integer(array) & (array.dtype != bool), array, expected)
    order = np.argsort(keys)
    places = order[np.searchsorted(keys[order], array).clip(max=len(keys) - 1)]
    _require(missing | (keys[places] == array), array, expected)
    if is_masked_array:
        return np.ma.array(meanings[places], mask=missing.copy())
    return meanings[places] if is_array(values) else np.asarray(meanings[places]).tolist()


def _require(sound: NDArray[np.bool_], array: NDArray[Any], expected: str) -> None:
    if not np.all(sound):
        place = np.unravel_index(np.argmin(sound), array.shape)
        row = f"row {place[0]}: " if place else ""
        value = array.item(place)
        what = "a missing value" if value is None else repr(value)
        raise ValueError(f"{row}{what} is not {expected}")


@overload
def to_treys(cards: int) -> int: ...
@overload
def to_treys(cards: NDArray[Any]) -> NDArray[np.int32]: ...
@overload
def to_treys(cards: Sequence[Any]) -> list[Any]: ...
def to_treys(cards: Any) -> Any:
    """treys' integers for text, or for card numbers in any shape."""
    if isinstance(cards, str) or (isinstance(cards, list | tuple) and str in map(type, cards)):
        cards = parse_cards(cards)
    return translate(cards, _CARDS, _TREYS, "a card number from 0 to 51")


@overload
def from_treys(cards: int) -> int: ...
@overload
def from_treys(cards: NDArray[Any]) -> NDArray[np.uint8]: ...
@overload
def from_treys(cards: Sequence[Any]) -> list[Any]: ...
def from_treys(cards: Any) -> Any:
    """Card numbers for treys' integers, in any shape."""
    return translate(cards, _TREYS, _CARDS, "one of treys' cards")
