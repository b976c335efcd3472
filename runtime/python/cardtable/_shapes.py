"""Whether an argument is one hand or many, and one deal or many.

Each function named *_of gives Rows for many, and otherwise a plain value. Rows stay Rows.
"""

from collections.abc import Collection, Iterable
from itertools import islice
from numbers import Integral
from typing import Any

from cardtable import _native
from cardtable._ranges import Range
from cardtable._rows import ArrowRows, Batch, NumberRows, Rows, decoded, rows_of

# More members than any hand or deal has.
_HEAD = slice(0, 53)
_LONGEST_CARD = len("10h")


class _ShortColumn(list[Any]):
    """A pandas or Arrow column of single cards: one hand, unless `side_by_side` finds otherwise."""

    def __init__(self, cards: list[Any], rows: Rows) -> None:
        super().__init__(cards)
        self.rows = rows


def side_by_side(*parts: Any) -> tuple[Any, ...]:
    """A call's arguments. A column of single cards is a card a row if it has the others' length."""
    lengths = {len(part) for part in parts if isinstance(part, Rows)}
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
    return isinstance(item, Collection) and not isinstance(item, str)


def _is_deal(items: Iterable[Any]) -> bool:
    """Some item is a player, and none is a deal."""
    has_player = False
    for item in map(decoded, items):
        if "|" in item if isinstance(item, str) else is_group(item) and not _is_hand(_head(item)):
            return False
        has_player |= isinstance(item, str | Range) or is_group(item)
    return has_player


def _head(items: Iterable[Any]) -> Iterable[Any]:
    return islice(items, _HEAD.stop)


def _check_dimensions(rows: NumberRows, most: int, expected: str) -> None:
    if rows.data.ndim > most:
        raise ValueError(f"the array has shape {rows.data.shape}, and needs {expected}")


def hands_of(value: Any) -> Any:
    if isinstance(value, Rows):
        return value
    rows = rows_of(value)
    if rows is None:
        return value
    if isinstance(rows, NumberRows):
        _check_dimensions(rows, 2, "(rows, cards)")
        return rows
    head = rows.values(_HEAD)
    if rows.labels is None and not isinstance(rows, ArrowRows):
        return head if _is_hand(head) else rows
    return _ShortColumn(head, rows) if len(rows) < _HEAD.stop and _is_hand(head) else rows


def boards_of(value: Any) -> Any:
    """As hands_of, but an empty list is one board with no cards."""
    boards = hands_of(value)
    is_empty = type(boards) is Rows and not len(boards) and boards.labels is None
    return [] if is_empty else boards


def _deals_of_seats(players: tuple[Any, ...]) -> Any:
    """One deal, or many if some player is a column of hands."""
    seats = side_by_side(*(p if isinstance(p, str | Range) else boards_of(p) for p in players))
    if not any(isinstance(seat, Rows) for seat in seats):
        return seats
    batch = Batch(*seats)
    deals = Rows(batch.map(lambda *deal: deal))
    deals.labels = batch.columns[0].labels
    return deals


def deals_of(players: tuple[Any, ...]) -> Any:
    """From a call's positional arguments: the players, or else one deal or many."""
    if len(players) != 1:
        return _deals_of_seats(players)
    if isinstance(players[0], Rows):
        return players[0]
    rows = rows_of(players[0])
    if rows is None:
        return players[0]
    if isinstance(rows, NumberRows):
        _check_dimensions(rows, 3, "(deals, players, cards)")
        return rows if rows.data.ndim == 3 else rows.values(_HEAD)
    head = rows.values(_HEAD)
    return head if len(rows) < _HEAD.stop and _is_deal(head) else rows
