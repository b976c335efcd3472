"""`equity`: its options, and whether it was given one spot or many."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, Unpack, overload

import numpy as np

from cardtable import _native
from cardtable._equities import Equities
from cardtable._equity import Equity
from cardtable._notations import respelled
from cardtable._options import (
    evaluator_for,
    given_or_drawn,
    positive_or_zero,
    thread_count,
    whole_number,
)
from cardtable._progress import Progress, finish, report_to
from cardtable._ranges import Range, parsed_range, size_asked
from cardtable._rows import Batch, Rows
from cardtable._shapes import boards_of, deals_of, side_by_side
from cardtable._spot import NOT_GIVEN, Solver
from cardtable._spots import solve_as_arrays, solve_each
from cardtable._stakes import stake_rows
from cardtable._types import AnyHands, CardOptions, Cards, Column, Game, Notation, Table

MAX_SAMPLES = 2**48

_Player: TypeAlias = Cards | Range | Mapping[str, float] | None


class EquityOptions(CardOptions, total=False):
    exact: bool
    samples: float | None
    error: float | None
    by_hand: bool
    by_card: bool
    hole_cards: int | None
    stakes: Any
    progress: Progress
    seed: int | None
    threads: int | None


@overload
def equity(
    *players: Any,
    board: AnyHands | None = None,
    dead: AnyHands | None = None,
    keep_going: bool = False,
    as_arrays: Literal[True],
    **options: Unpack[EquityOptions],
) -> Equities: ...
@overload
def equity(
    *players: Any,
    board: AnyHands | None = None,
    dead: AnyHands | None = None,
    keep_going: bool,
    **options: Unpack[EquityOptions],
) -> Any: ...
@overload
def equity(
    spot: str,
    /,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    **options: Unpack[EquityOptions],
) -> Equity: ...
@overload
def equity(
    spots: Column,
    /,
    *,
    board: AnyHands | None = None,
    dead: AnyHands | None = None,
    **options: Unpack[EquityOptions],
) -> list[Equity]: ...
@overload
def equity(
    players: AnyHands,
    /,
    *,
    board: AnyHands | None = None,
    dead: AnyHands | None = None,
    **options: Unpack[EquityOptions],
) -> Any: ...
@overload
def equity(
    first: _Player,
    second: _Player,
    /,
    *more: _Player,
    board: Cards | None = None,
    dead: Cards | None = None,
    **options: Unpack[EquityOptions],
) -> Equity: ...
@overload
def equity(
    first: AnyHands | _Player,
    second: AnyHands | _Player,
    /,
    *more: AnyHands | _Player,
    board: AnyHands | None = None,
    dead: AnyHands | None = None,
    **options: Unpack[EquityOptions],
) -> Any: ...
def equity(
    *players: Any,
    board: AnyHands | None = None,
    dead: AnyHands | None = None,
    game: Game = "holdem",
    table: Table = None,
    cards: Notation = "rank-first",
    exact: bool = False,
    samples: float | None = None,
    error: float | None = None,
    by_hand: bool = False,
    by_card: bool = False,
    seed: int | None = None,
    threads: int | None = None,
    keep_going: bool = False,
    as_arrays: bool = False,
    hole_cards: int | None = None,
    stakes: Any = None,
    progress: Progress = None,
) -> Any:
    """Work out how often each of 2 to 10 players wins. A player is a hand or a range.

    A range is text, a `Range` or a dict of weights. None, "" or "-" is an empty seat.
    Omaha ranges have `hole_cards` cards, or as many as a known hand, or else 4. In stud and draw
    games a player is their known cards, or "random" for none, and is dealt up to a whole hand.

    `stakes` is what each seat put in, for all spots or a row for each, and adds each `payout`.

    One spot is the players, or a line "BOARD | PLAYER | PLAYER". Many spots are a list or column
    of those, or a column a player, apart or in a frame; row n is then sampled with `seed` + n.
    They give a list or, much faster with `as_arrays`, one Equities. With `keep_going`, a bad spot
    gives None, or NaN in the arrays.

    The answer is exact if that takes under about a second. `exact` insists on it; `samples` or
    `error` sample that many deals, or until no standard error is larger. `by_hand` fills each
    player's `hands`, and on a flop or a turn `by_card` fills their `cards`.
    """
    evaluator = evaluator_for(game, table)
    board, dead = respelled(cards, board, dead)
    players = respelled(cards, *players, player_cards=2 if _native.has_ranges(evaluator) else 1)
    if exact and (samples is not None or error is not None):
        raise ValueError("exact cannot go with samples or error")
    if (by_hand or by_card) and as_arrays:
        raise ValueError(f"{'by_hand' if by_hand else 'by_card'} cannot go with as_arrays")
    limit = 0 if samples is None else whole_number("samples", samples, 1, MAX_SAMPLES)
    target = positive_or_zero("error", error)
    size = size_asked(hole_cards)
    parsed_range(game, "", True, size)  # so that a wrong size is not blamed on a row
    report = report_to(progress)
    solver = Solver(
        game, evaluator, exact, by_hand, by_card, limit, target, keep_going, size, report
    )
    spots, boards, dead_cards = parts = side_by_side(
        deals_of(players),
        NOT_GIVEN if board is None else boards_of(board),
        NOT_GIVEN if dead is None else boards_of(dead),
    )
    seed, threads = given_or_drawn(seed), thread_count(threads)
    is_many = any(isinstance(part, Rows) for part in parts)
    count = len(Batch(*parts)) if is_many else 1
    amounts = _stakes_of(stakes, count)
    if is_many or as_arrays:
        batch = Batch(
            spots if is_many else Rows([spots]),
            solver.for_rows("the board", boards),
            solver.for_rows("the dead cards", dead_cards),
            amounts,
        )
        result = (solve_as_arrays if as_arrays else solve_each)(solver, batch, seed, threads)
    else:
        result = solver.attempt(spots, boards, dead_cards, amounts, seed, threads, report)
    finish(report)
    solver.give_notes()
    return result


def _stakes_of(stakes: Any, count: int) -> Rows | list[float]:
    """Rows if each spot has its own. NaN is a seat with no stake, and an empty list no stakes."""
    if stakes is None:
        return []
    rows = stake_rows(stakes, count)
    if rows.shape[1] == 0:
        rows = np.full((1, 1), np.nan)
    return rows[0].tolist() if len(rows) == 1 else Rows(rows)
