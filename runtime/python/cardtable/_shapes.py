"""Whether an argument is one hand or many, and one deal or many.

Each function named *_of gives Rows for many, and otherwise a plain value. Rows stay Rows.
"""

import math
from collections.abc import Collection, Iterable, Mapping
from itertools import islice
from numbers import Integral
from typing import Any

import numpy as np

from cardtable import _native
from cardtable._options import note
from cardtable._ranges import Range
from cardtable._rows import Batch, NumberRows, Rows
from cardtable._sources import decoded, rows_of

# More members than any hand or deal has.
_HEAD = slice(0, 53)
_LONGEST_CARD = len("10h")


class _ShortColumn(list[Any]):
    """A column of single cards: one hand, unless `side_by_side` finds otherwise."""

    def __init__(self, cards: list[Any], rows: Rows) -> None:
        super().__init__(cards)
        self.rows = rows


def side_by_side(*parts: Any) -> tuple[Any, ...]:
    """A call's arguments. A column of single cards is a card a row if it has the others' length."""
    lengths = {len(part) for part in parts if isinstance(part, Rows)}
    for part in parts:
        if isinstance(part, _ShortColumn) and lengths and len(part) not in lengths:
            note(
                f"a column of {len(part)} single cards goes whole with each of {min(lengths)} "
                "rows: give a list to say so, or a column as long as the others for a card a row"
            )
    return tuple(p.rows if isinstance(p, _ShortColumn) and len(p) in lengths else p for p in parts)


def _is_card(item: object) -> bool:
    if not isinstance(item, str):
        return isinstance(item, Integral)
    try:
        return len(_native.cards("holdem", item)) == 1
    except ValueError:
        return False


def _is_hand(items: Iterable[Any]) -> bool:
    """Some item is a card and none is more. A mistyped card does not turn a hand into rows."""
    has_card = False
    for item in map(decoded, items):
        if _is_card(item):
            has_card = True
        elif len(item.strip()) > _LONGEST_CARD if isinstance(item, str) else is_group(item):
            return False
    return has_card


def is_group(item: object) -> bool:
    return (
        isinstance(item, Collection) and not isinstance(item, str) and getattr(item, "ndim", 1) > 0
    )


def _is_deal(items: Iterable[Any]) -> bool:
    """Some item is a player, and none is a deal."""
    has_player = False
    for item in map(decoded, items):
        if isinstance(item, Mapping):
            has_player = True
        elif "|" in item if isinstance(item, str) else is_group(item) and not _is_hand(_head(item)):
            return False
        has_player |= isinstance(item, str | Range) or is_group(item)
    return has_player


def _head(items: Iterable[Any]) -> Iterable[Any]:
    return islice(items, _HEAD.stop)


def _a_card_a_row(rows: Rows) -> Rows:
    """A bare number is no set of cards, so a column of them becomes a table of one column."""
    if isinstance(rows, NumberRows) and rows.data.ndim == 1:
        rows.data = rows.data[:, None]
    elif _axes(rows) < 2 and any(isinstance(value, Integral) for value in rows.values(_HEAD)):
        return Batch(rows)
    return rows


def _on_one_axis(rows: Rows, shape: tuple[int, ...]) -> Rows:
    """An array of hands, spread to this shape of rows and laid out in order."""
    width = rows.data.shape[-1]

    def spread(array: Any) -> Any:
        return np.broadcast_to(array, (*shape, width)).reshape(math.prod(shape), width)

    data = spread(rows.data)
    flat = type(rows)(np.ma.array(data, mask=spread(rows.data.mask)) if _is_masked(rows) else data)
    flat.shape = shape
    return flat


def _is_masked(rows: Rows) -> bool:
    return hasattr(rows.data, "mask") and bool(rows.data.mask.any())


def _leading_shape(rows: Rows) -> tuple[int, ...]:
    return tuple(rows.data.shape[:-1]) if _axes(rows) > 1 else (len(rows),)


def _axes(rows: Any) -> int:
    return rows.data.ndim if isinstance(rows, Rows) and isinstance(rows.data, np.ndarray) else 0


def flattened(*parts: Any) -> tuple[Any, ...]:
    """Arrays of hands on several axes, broadcast against each other as in NumPy, as plain rows."""
    if all(_axes(part) <= 2 for part in parts):
        return parts
    columns = [part for part in parts if isinstance(part, Rows)]
    shapes = [_leading_shape(column) for column in columns]
    fewer, more = min(shapes, key=len), max(shapes, key=len)
    both = f"the arguments have rows of shapes {' and '.join(map(str, shapes))}"
    if min(map(_axes, columns)) < 2:
        raise ValueError(f"{both}: only arrays of cards can be broadcast")
    if len(fewer) < len(more) and fewer[0] == more[0] > 1:
        raise ValueError(f"{both}: add an axis to say which match, as in board[:, None]")
    try:
        shape = np.broadcast_shapes(*shapes)
    except ValueError:
        raise ValueError(f"{both}, which cannot be broadcast") from None
    return tuple(_on_one_axis(part, shape) if isinstance(part, Rows) else part for part in parts)


def _check_axes(rows: Rows, most: int, expected: str) -> None:
    if _axes(rows) > most:
        raise ValueError(f"the array has shape {rows.data.shape}, and needs {expected}")


def hands_of(value: Any, any_shape: bool = False) -> Any:
    rows = rows_of(value)
    if rows is None:
        return value
    return _a_card_a_row(rows) if rows is value else hands_in(rows, any_shape)


def hands_in(rows: Rows, any_shape: bool = False) -> Any:
    if not any_shape:
        _check_axes(rows, 2, "(rows, cards)")
    if rows.source == "table" or _axes(rows) > 1:
        return _a_card_a_row(rows)
    head = rows.values(_HEAD)
    if rows.source == "list":
        return head if _is_hand(head) or (head and isinstance(rows, NumberRows)) else rows
    is_short_hand = len(rows) < _HEAD.stop and _is_hand(head)
    return _ShortColumn(head, _a_card_a_row(rows)) if is_short_hand else _a_card_a_row(rows)


def boards_of(value: Any, any_shape: bool = False) -> Any:
    """As hands_of, but an empty list is one board with no cards."""
    boards = hands_of(value, any_shape)
    is_list = isinstance(boards, Rows) and boards.source == "list" and _axes(boards) < 2
    return [] if is_list and not len(boards) else boards


def _deals_of_seats(players: tuple[Any, ...]) -> Any:
    """One deal, or many if some player is a column of hands."""
    seats = side_by_side(
        *(p if isinstance(p, str | Range | Mapping) else boards_of(p) for p in players)
    )
    return Batch(*seats) if any(isinstance(seat, Rows) for seat in seats) else seats


def deals_of(players: tuple[Any, ...]) -> Any:
    """From a call's positional arguments: the players, or else one deal or many."""
    if len(players) != 1:
        return _deals_of_seats(players)
    rows = rows_of(players[0])
    if rows is None or rows is players[0]:
        return players[0]
    if isinstance(rows, NumberRows) and _axes(rows) > 1:
        _check_axes(rows, 3, "(deals, players, cards)")
        return rows if _axes(rows) == 3 else rows.values(_HEAD)
    head = rows.values(_HEAD)
    return head if len(rows) < _HEAD.stop and _is_deal(head) else rows
