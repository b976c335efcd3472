"""Hands in words, and the nuts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from numbers import Integral
from typing import Any, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._cards import names_of, translate
from cardtable._notations import respelled
from cardtable._options import evaluator_for, note, whole_number
from cardtable._pickles import reads_older_pickles
from cardtable._rows import NumberRows, one_or_each, or_else
from cardtable._shapes import boards_of, hands_in, hands_of, side_by_side
from cardtable._sources import rows_of
from cardtable._types import (
    AnyHands,
    Boards,
    CardOptions,
    Column,
    Game,
    ManyHands,
    Notation,
    OneHand,
    Rules,
    Table,
)

# The category and description of each rank, from 0, which is none.
rank_names = cache(_native.rank_names)


@reads_older_pickles
@dataclass(frozen=True, slots=True)
class Hand:
    """A hand explained. It prints as its description."""

    rank: int
    category: str
    description: str
    best_five: str | None = None  # None for a bare rank
    percentile: float | None = None  # None for a bare rank
    # These are None unless the pot is split and the hand has a low.
    low: int | None = field(default=None, repr=False)
    low_description: str | None = field(default=None, repr=False)
    best_low: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return f"{self.description}; {self.low_description}" if self.low else self.description


@reads_older_pickles
@dataclass(frozen=True, slots=True)
class Nuts:
    """The best hand that an opponent could hold. It prints as the command line's answer."""

    best_five: str  # a star stands for a suit that can vary
    category: str
    rank: int
    description: str = field(repr=False)
    # These are None unless the pot is split and a low can be made.
    low: int | None = field(default=None, repr=False)
    low_description: str | None = field(default=None, repr=False)
    best_low: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        high = f"{self.best_five} {self.category.upper()}"
        return f"{high}\t{self.best_low} LOW" if self.low else high


def low_fields(low: int, cards: str) -> dict[str, Any]:
    """What the results say of a low, or nothing if there is none."""
    if not low:
        return {}
    return {"low": low, "low_description": _native.describe_low(low), "best_low": cards}


def kernel(game: Game = "holdem", *, table: Table = None) -> str:
    """The kernel that ranks this game here: "scalar", "avx2", "avx512" or "neon"."""
    return _native.kernel(evaluator_for(game, table))


@overload
def category(ranks: int, **rules: Unpack[Rules]) -> str: ...
@overload
def category(ranks: NDArray[Any] | Column, **rules: Unpack[Rules]) -> NDArray[np.object_]: ...
@overload
def category(ranks: list[int], **rules: Unpack[Rules]) -> list[str]: ...
def category(ranks: Any, *, game: Game = "holdem", table: Table = None) -> Any:
    """Name the category of a rank, or of each: such as "two pair" or "eight low", or "invalid"."""
    return translate(ranks, *_categories(evaluator_for(game, table)))


@cache
def _categories(evaluator: "_native._Evaluator") -> tuple[NDArray[Any], NDArray[Any], str]:
    invalid, *names = [name for name, _ in rank_names(evaluator)]
    ranks = [*range(1, len(names) + 1), _native.RANK_INVALID]
    return np.array(ranks), np.array([*names, invalid], object), f"a rank from 1 to {len(names)}"


class _DescribeOptions(CardOptions, total=False):
    keep_going: bool


_INVALID = Hand(_native.RANK_INVALID, "invalid", "Invalid hand")


@overload
def describe(*, ranks: int, **options: Unpack[_DescribeOptions]) -> Hand: ...
@overload
def describe(*, ranks: AnyHands, **options: Unpack[_DescribeOptions]) -> list[Hand]: ...
@overload
def describe(
    hands: int | OneHand, board: OneHand | None = ..., **options: Unpack[_DescribeOptions]
) -> Hand: ...
@overload
def describe(
    hands: ManyHands, board: Boards = ..., **options: Unpack[_DescribeOptions]
) -> list[Hand]: ...
@overload
def describe(hands: AnyHands, board: Boards = ..., **options: Unpack[_DescribeOptions]) -> Any: ...
def describe(
    hands: Any = None,
    board: Any = None,
    *,
    ranks: Any = None,
    game: Game = "holdem",
    table: Table = None,
    cards: Notation = "rank-first",
    keep_going: bool = False,
) -> Any:
    """Explain a hand, or each of many, given as `rank` takes them or by their `ranks`.

    A lone int is a rank. With `keep_going`, a bad row gives a Hand whose rank is RANK_INVALID.
    """
    evaluator = evaluator_for(game, table)
    names = rank_names(evaluator)

    def is_rank(value: Any) -> bool:
        return isinstance(value, int) and 0 < value < len(names)

    def of_rank(rank: Any) -> Hand:
        if ranks is not None and isinstance(rank, Integral) and rank == _INVALID.rank:
            return _INVALID
        rank = whole_number("a rank", rank, 1, len(names) - 1)
        return Hand(rank, *names[rank])

    def of_cards(*parts: object) -> Hand:
        rank, five, percentile, low, low_five = _native.explain_one(evaluator, *parts)
        return Hand(
            rank, *names[rank], names_of(five), percentile, **low_fields(low, names_of(low_five))
        )

    answer: Callable[..., Hand]
    if ranks is not None:
        if hands is not None or board is not None:
            raise ValueError("give cards or ranks, not both")
        answer, parts = of_rank, [_ranks_of(ranks)]
    elif isinstance(hands, Integral) and board is None:
        answer, parts = of_rank, [hands]
    else:
        answer, parts = of_cards, _cards_to_describe(*respelled(cards, hands, board))
    try:
        return one_or_each(or_else(answer, _INVALID) if keep_going else answer, *parts)
    except ValueError as error:
        if len(parts) == 1 and isinstance(parts[0], list) and all(map(is_rank, parts[0])):
            raise ValueError(f"{error}; for ranks, write describe(ranks=...)") from None
        raise


def _ranks_of(value: Any) -> Any:
    rows = rows_of(value)
    if isinstance(rows, NumberRows) and rows.source == "table" and rows.data.shape[1] == 1:
        rows.data = rows.data[:, 0]
    return value if rows is None else rows


def _cards_to_describe(hands: Any, board: Any) -> list[Any]:
    if board is not None:
        return list(side_by_side(boards_of(board), hands_of(hands)))
    rows = rows_of(hands)
    if isinstance(rows, NumberRows) and rows.data.dtype == np.uint16 and rows.data.ndim == 1:
        note(
            "a row of uint16 is read as card numbers: write describe(ranks=...) for what rank() "
            "gave, or .astype('uint8') for cards"
        )
    return [hands if rows is None else hands_in(rows)]


@overload
def nuts(board: OneHand, known: OneHand | None = ..., **options: Unpack[CardOptions]) -> Nuts: ...
@overload
def nuts(board: ManyHands, known: Boards = ..., **options: Unpack[CardOptions]) -> list[Nuts]: ...
@overload
def nuts(board: AnyHands, known: Boards = ..., **options: Unpack[CardOptions]) -> Any: ...
def nuts(
    board: Any,
    known: Any = None,
    *,
    game: Game = "holdem",
    table: Table = None,
    cards: Notation = "rank-first",
) -> Any:
    """Find the best hand that an opponent could hold on a board of 3 to 5 cards, or on each.

    The opponent cannot have the `known` cards. A line "BOARD | KNOWN" works too, and so do five
    board cards followed by your own.
    """
    evaluator = evaluator_for(game, table)
    board, known = respelled(cards, board, known)
    names = rank_names(evaluator)

    def answer(*parts: object) -> Nuts:
        rank, five, low, low_five = _native.nuts_one(evaluator, *parts)
        name, description = names[rank]
        return Nuts(five, name, rank, description, **low_fields(low, low_five))

    parts = [hands_of(board)] if known is None else [hands_of(board), boards_of(known)]
    return one_or_each(answer, *side_by_side(*parts))
