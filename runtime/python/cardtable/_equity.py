"""Equity, for one spot or many."""

import itertools
import math
from array import array
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, Unpack, overload

import numpy as np

from cardtable import _native
from cardtable._cards import names_of, read_cards
from cardtable._chunks import map_chunks
from cardtable._equities import METHODS, Equities, Part, blank_part, figure_names, joined
from cardtable._equity_pictures import equity_html, plot_equity
from cardtable._notations import respelled
from cardtable._options import (
    SEED_COUNT,
    evaluator_for,
    given_or_drawn,
    note,
    positive_or_zero,
    seeds_in_words,
    thread_count,
    whole_number,
)
from cardtable._pickles import reads_older_pickles
from cardtable._progress import Progress, Report, finish, report_to
from cardtable._ranges import Range, parsed_range, size_asked, size_named, text_of_weights
from cardtable._rows import Batch, Rows, column_of, or_else
from cardtable._shapes import boards_of, deals_of, is_group, side_by_side
from cardtable._sources import decoded
from cardtable._stakes import stake_rows
from cardtable._types import AnyHands, CardOptions, Cards, Column, Game, Notation, Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

T = TypeVar("T")

MAX_SAMPLES = 2**48
_MOST_NOTES = 10

_Player: TypeAlias = Cards | Range | Mapping[str, float] | None

# Not None, which in a column of boards is a missing value.
_NOT_GIVEN = object()


@reads_older_pickles
@dataclass(frozen=True, slots=True)
class HandEquity:
    """How one combo of a range does. `frequency` is the chance that the player holds it."""

    equity: float
    win: float
    tie: float
    frequency: float
    standard_error: float = 0.0  # of the equity; 0 when exact


@reads_older_pickles
@dataclass(frozen=True, slots=True)
class PlayerEquity:
    """A player's share of the pot, and the chances of taking it alone and of sharing it.

    Only where the pot is split are there shares of each half, and only with stakes a payout.
    """

    range: str
    equity: float
    win: float
    tie: float
    standard_error: float  # of the equity; 0 when exact
    hands: Mapping[str, HandEquity] = field(default_factory=dict, repr=False, hash=False)
    high_share: float | None = field(default=None, repr=False)
    low_share: float | None = field(default=None, repr=False)
    payout: float | None = field(default=None, repr=False)
    payout_error: float | None = field(default=None, repr=False)
    # With `by_card`: from the name of each card that can come next to the equity after it.
    cards: Mapping[str, float] = field(default_factory=dict, repr=False, hash=False)


@reads_older_pickles
@dataclass(frozen=True, slots=True)
class Equity:
    """The answer for one spot. It prints as a table."""

    players: tuple[PlayerEquity, ...]
    method: Literal["exact", "sampled"]
    deals: int
    seeds: tuple[int, ...]  # none when exact; several after a merge
    board: str
    dead: str
    game: Game
    hole_cards: int | None = field(default=None, repr=False)  # in Omaha, if anything gave it
    stakes: tuple[float, ...] | None = field(default=None, repr=False)  # one for each seat

    @property
    def seed(self) -> int | None:
        """The seed that repeats this run, if it is one sampled run."""
        return self.seeds[0] if len(self.seeds) == 1 else None

    def __str__(self) -> str:
        names = [p.range if len(p.range) <= 32 else p.range[:29] + "..." for p in self.players]
        width = max(map(len, ["Player", *names]))
        is_split = self.players[0].high_share is not None
        titles = "    Scoop     Part     High      Low" if is_split else "      Win      Tie"
        lines = [f"{'Player':{width}}   Equity{titles}{'       Payout' if self.stakes else ''}"]
        for name, player in zip(names, self.players, strict=True):
            error = f"  ± {player.standard_error:.3%}" if self.seeds else ""
            shares = f"{player.equity:9.3%}{player.win:9.3%}{player.tie:9.3%}"
            if is_split:
                shares += f"{player.high_share:9.3%}{player.low_share:9.3%}"
            if self.stakes:
                shares += f" {player.payout:12.7g}"
                error += f"  ± {player.payout_error:.2g}" if self.seeds else ""
            lines.append(f"{name:{width}}{shares}{error}")
        lines.append(
            f"{self.method.capitalize()}: {self.deals:,} deals{seeds_in_words(self.seeds)}"
        )
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return equity_html(self)

    def plot(
        self,
        kind: Literal["hands", "cards"] | None = None,
        *,
        player: int | None = None,
        ax: "Axes | None" = None,
    ) -> "Axes":
        """Draw the ranges' equity distributions, or a player's equity after each next card.

        "hands" needs `by_hand` and "cards" `by_card`; the default is the first that is there.
        `player` counts from 0. It needs matplotlib.
        """
        return plot_equity(self, kind, player, ax)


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
    columns: Literal[True],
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
    columns: bool = False,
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
    They give a list or, much faster with `columns`, one Equities. With `keep_going`, a bad spot
    gives None, or NaN in columns.

    The answer is exact if that takes under about a second. `exact` insists on it; `samples` or
    `error` sample that many deals, or until no standard error is larger. `by_hand` fills each
    player's `hands`, and on a flop or a turn `by_card` fills their `cards`.
    """
    evaluator = evaluator_for(game, table)
    board, dead = respelled(cards, board, dead)
    players = respelled(cards, *players, player_cards=2 if _native.has_ranges(evaluator) else 1)
    if exact and (samples is not None or error is not None):
        raise ValueError("exact cannot go with samples or error")
    if (by_hand or by_card) and columns:
        raise ValueError(f"{'by_hand' if by_hand else 'by_card'} cannot go with columns")
    limit = 0 if samples is None else whole_number("samples", samples, 1, MAX_SAMPLES)
    target = positive_or_zero("error", error)
    size = size_asked(hole_cards)
    parsed_range(game, "", True, size)  # so that a wrong size is not blamed on a row
    report = report_to(progress)
    solver = _Solver(
        game, evaluator, exact, by_hand, by_card, limit, target, keep_going, size, report
    )
    spots, boards, dead_cards = parts = side_by_side(
        deals_of(players),
        _NOT_GIVEN if board is None else boards_of(board),
        _NOT_GIVEN if dead is None else boards_of(dead),
    )
    seed, threads = given_or_drawn(seed), thread_count(threads)
    is_many = any(isinstance(part, Rows) for part in parts)
    count = len(Batch(*parts)) if is_many else 1
    amounts = _stakes_of(stakes, count)
    if is_many or columns:
        batch = Batch(
            spots if is_many else Rows([spots]),
            solver.for_rows("the board", boards),
            solver.for_rows("the dead cards", dead_cards),
            amounts,
        )
        result = (solver.solve_as_columns if columns else solver.solve_each)(batch, seed, threads)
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


def _map_spots(
    work: Callable[[slice, int, Report], T],
    count: int,
    most: int,
    threads: int,
    report: Report | None,
) -> list[T]:
    """Call `work` with runs of rows, its threads, and a check that raises once it should stop."""
    threads_each = max(1, threads // max(1, count))
    size = most if threads == 1 else min(max(1, count // (16 * threads)), most)
    if report:
        size = min(size, max(1, count // 100))
    return map_chunks(
        lambda chunk, check: work(chunk, threads_each, check), count, size, threads, report
    )


def _as_text(player: Any) -> Any:
    if isinstance(player, Mapping):
        return text_of_weights(player)
    return str(player) if isinstance(player, Range) and not player.hole_cards else player


def _for_extension(spots: Any) -> Any:
    """The ranges that go with every row are spelled out, which the extension cannot do itself."""
    if isinstance(spots, Batch):
        return Batch(*map(_as_text, spots.data))
    return list(map(_as_text, spots)) if isinstance(spots, list | tuple) else spots


@dataclass(frozen=True, slots=True)
class _Solver:
    game: Game
    evaluator: "_native._Evaluator"
    exact: bool
    by_hand: bool
    by_card: bool
    samples: int
    error: float
    keep_going: bool
    hole_cards: int
    report: Report | None
    notes: set[str] = field(default_factory=set)

    def give_notes(self) -> None:
        """Once a call and not once a row, and on the caller's thread."""
        for text in sorted(self.notes)[:_MOST_NOTES]:
            note(text)

    def for_rows(self, what: str, cards: Any) -> Any:
        """Bad cards that go with every row are a mistake in the call, and not in a row."""
        is_shared = cards is not _NOT_GIVEN and not isinstance(cards, Rows)
        return read_cards(what, cards, self.evaluator) if is_shared else cards

    def solve_each(self, batch: Batch, seed: int, threads: int) -> Any:
        def work(chunk: slice, threads: int, check: Report) -> list[Equity | None]:
            return self._solve_rows(batch, chunk, seed, threads, check)

        return [
            spot
            for spots in _map_spots(work, len(batch), 256, threads, self.report)
            for spot in spots
        ]

    def solve_as_columns(self, batch: Batch, seed: int, threads: int) -> Any:
        spots, boards, dead, stakes = batch.data
        table = stakes.data if isinstance(stakes, Rows) else np.array([stakes], np.float64)
        names = figure_names(_native.is_split(self.evaluator), table.shape[1] > 0)
        parts = _for_extension(spots), boards, dead

        def work(chunk: slice, threads: int, check: Report) -> Part:
            part, widths = blank_part(chunk.stop - chunk.start, names), []

            def answer_in_python(row: int) -> None:
                place = slice(chunk.start + row, chunk.start + row + 1)
                if spot := self._solve_rows(batch, place, seed, threads, check)[0]:
                    figures = [[getattr(p, name) for name in names] for p in spot.players]
                    part.figures[: len(figures), :, row] = figures
                    part.methods[row], part.deals[row] = METHODS.index(spot.method), spot.deals
                    widths.append(len(figures))

            given = tuple(None if p is _NOT_GIVEN else column_of(p, chunk) for p in parts)
            run = (
                self.exact,
                self.samples,
                self.error,
                (seed + chunk.start) % SEED_COUNT,
                threads,
                self.hole_cards,
            )
            amounts = (
                (table[chunk] if len(table) > 1 else table).tobytes(),
                table.shape[1] * table.itemsize,
            )
            seats = _native.equity_rows(
                self.evaluator, given, run, *part, *amounts, check, answer_in_python
            )
            return part._replace(figures=part.figures[: max([seats, *widths])].copy())

        seats = (spots.seats() or 0) if isinstance(spots, Rows) else 0
        return joined(_map_spots(work, len(batch), 2048, threads, self.report), names, seats, seed)

    def _solve_rows(
        self, batch: Batch, chunk: slice, seed: int, threads: int, check: Report
    ) -> list[Equity | None]:
        seeds = itertools.count(seed + chunk.start)

        def answer(players: Any, board: Any, dead: Any, stakes: list[float]) -> Equity | None:
            check(0)
            return self.attempt(
                players, board, dead, stakes, next(seeds) % SEED_COUNT, threads, check
            )

        return batch.map(answer, chunk)

    def attempt(self, *spot: Any) -> Equity | None:
        result: Equity | None = (or_else(self.solve, None) if self.keep_going else self.solve)(
            *spot
        )
        return result

    def solve(
        self,
        players: Any,
        board: Any,
        dead: Any,
        stakes: list[float],
        seed: int,
        threads: int,
        check: Report | None,
    ) -> Equity:
        players = decoded(players)
        put_in = [0.0 if math.isnan(stake) else stake for stake in stakes]
        if isinstance(players, str):
            players = players.split("|")
            if board is _NOT_GIVEN and len(players) > 1:
                board = players.pop(0)
            # Blank seats may end a line, and count only as far as they have stakes.
            while len(players) > 2 and not (players[-1].strip() or any(put_in[len(players) - 1 :])):
                players.pop()
        elif not is_group(players):
            raise ValueError(f"{players!r} is not a spot: give players, or 'BOARD | PLAYER | ...'")
        board, dead = self._cards("the board", board), self._cards("the dead cards", dead)
        texts, ranges, size = self._ranges(players)
        method, deals, figures = _native.equity(
            self.evaluator,
            ranges,
            board,
            dead,
            array("d", stakes).tobytes(),
            self.exact,
            self.by_hand,
            self.by_card,
            self.samples,
            self.error,
            seed,
            threads,
            check,
        )
        is_split = _native.is_split(self.evaluator)
        results = tuple(
            PlayerEquity(
                text,
                *player[:4],
                {names_of(c[0], ""): HandEquity(*c[1:]) for c in player[4]},
                high_share=player[5][0] if is_split else None,
                low_share=player[5][1] if is_split else None,
                payout=player[6][0] if stakes else None,
                payout_error=player[6][1] if stakes else None,
                cards=dict(player[7]),
            )
            for text, player in zip(texts, figures, strict=True)
        )
        seeds = () if method == "exact" else (seed,)
        return Equity(
            results,
            method,
            int(deals),
            seeds,
            names_of(board),
            names_of(dead),
            self.game,
            size or None,
            tuple((put_in + [0.0] * len(texts))[: len(texts)]) if stakes else None,
        )

    def _cards(self, what: str, cards: Any) -> bytes:
        return b"" if cards is _NOT_GIVEN else read_cards(what, cards, self.evaluator)

    def _text_or_cards(self, player: Any) -> str | bytes:
        if isinstance(player, Mapping):
            return text_of_weights(player)
        if isinstance(player, str | Range):
            return str(player).strip()
        return "" if _native.is_missing(player) else _native.cards(self.game, player)

    def _own_size(self, player: Any) -> int:
        """The number of hole cards that an Omaha player fixes, or 0."""
        if isinstance(player, Range) and player.hole_cards:
            return player.hole_cards
        try:
            held = self._text_or_cards(player)
        except ValueError:
            return 0  # it is reported in its turn
        return size_named(self.game, held if isinstance(held, str) else names_of(held))

    def _ranges(self, players: Any) -> tuple[list[str], tuple[object, ...], int]:
        texts: list[str] = []
        ranges: list[object] = []
        players = list(map(decoded, players))
        own_sizes = list(map(self._own_size, players))
        size = self.hole_cards or next(filter(None, own_sizes), 0)
        try:
            for player, own_size in zip(players, own_sizes, strict=True):
                held = self._text_or_cards(player)
                parsed = parsed_range(self.game, held, True, self.hole_cards or own_size or size)
                if parsed is not None and not isinstance(player, Range):  # which gave its own
                    self.notes.update(_native.range_notes(parsed))
                ranges.append(parsed)
                texts.append(held if isinstance(held, str) else names_of(held, ""))
        except ValueError as error:
            raise ValueError(f"player {len(ranges) + 1} of {len(players)}: {error}") from None
        return texts, tuple(ranges), size
