"""Equity, for one spot or many."""

from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError
from dataclasses import dataclass, field
from threading import Event
from typing import Any, Literal, TypeAlias, Unpack, overload

from cardtable import _native
from cardtable._cards import names_of, read_cards
from cardtable._chunks import map_chunks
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
from cardtable._ranges import Range, parsed_range, text_of_weights
from cardtable._rows import Batch, Rows
from cardtable._shapes import boards_of, deals_of, is_group, side_by_side
from cardtable._sources import decoded
from cardtable._types import AnyHands, CardOptions, Cards, Column, Game, Notation, Table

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


@dataclass(frozen=True, slots=True)
class PlayerEquity:
    """A player's share of the pot, and the chances of taking it alone and of sharing it."""

    range: str
    equity: float
    win: float
    tie: float
    standard_error: float  # of the equity; 0 when exact
    hands: Mapping[str, HandEquity] = field(default_factory=dict, repr=False, hash=False)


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

    @property
    def seed(self) -> int | None:
        """The seed that repeats this run, if it is one sampled run."""
        return self.seeds[0] if len(self.seeds) == 1 else None

    def __str__(self) -> str:
        names = [p.range if len(p.range) <= 32 else p.range[:29] + "..." for p in self.players]
        width = max(map(len, ["Player", *names]))
        lines = [f"{'Player':{width}}   Equity      Win      Tie"]
        for name, player in zip(names, self.players, strict=True):
            error = f"  ± {player.standard_error:.3%}" if self.seeds else ""
            shares = f"{player.equity:9.3%}{player.win:9.3%}{player.tie:9.3%}"
            lines.append(f"{name:{width}}{shares}{error}")
        lines.append(
            f"{self.method.capitalize()}: {self.deals:,} deals{seeds_in_words(self.seeds)}"
        )
        return "\n".join(lines)


class EquityOptions(CardOptions, total=False):
    exact: bool
    samples: float | None
    error: float | None
    by_hand: bool
    seed: int | None
    threads: int | None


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
    seed: int | None = None,
    threads: int | None = None,
) -> Equity | list[Equity]:
    """Work out how often each of 2 to 10 players wins. A player is a hand or a range.

    A range is text, a `Range` or a dict of weights. None, "" or "-" is an empty seat.

    One spot is the players, or a line "BOARD | PLAYER | PLAYER". Many spots are a list or column
    of those, or a column a player, apart or in a frame; row n is then sampled with `seed` + n.

    The answer is exact if that takes under about a second. `exact` insists on it; `samples` or
    `error` sample that many deals, or until no standard error is larger.
    """
    evaluator = evaluator_for(game, table)
    board, dead = respelled(cards, board, dead)
    players = respelled(cards, *players, ranges=True)
    if exact and (samples is not None or error is not None):
        raise ValueError("exact cannot go with samples or error")
    limit = 0 if samples is None else whole_number("samples", samples, 1, MAX_SAMPLES)
    solver = _Solver(game, evaluator, exact, by_hand, limit, positive_or_zero("error", error))
    parts = spots, boards, dead_cards = side_by_side(
        deals_of(players),
        _NOT_GIVEN if board is None else boards_of(board),
        _NOT_GIVEN if dead is None else boards_of(dead),
    )
    seed, threads = given_or_drawn(seed), thread_count(threads)
    if not any(isinstance(part, Rows) for part in parts):
        result = solver.solve(spots, boards, dead_cards, seed, threads, None)
        solver.give_notes()
        return result
    seeds = Rows(range(seed, seed + len(Batch(*parts))))
    results = solver.solve_each(Batch(*parts, seeds), threads)
    solver.give_notes()
    return results


@dataclass(frozen=True, slots=True)
class _Solver:
    game: Game
    evaluator: "_native._Evaluator"
    exact: bool
    by_hand: bool
    samples: int
    error: float
    notes: set[str] = field(default_factory=set)

    def give_notes(self) -> None:
        """Once a call and not once a row, and on the caller's thread."""
        for text in sorted(self.notes)[:_MOST_NOTES]:
            note(text)

    def solve_each(self, batch: Batch, threads: int) -> list[Equity]:
        ended = Event()

        def check() -> None:
            if ended.is_set():
                raise CancelledError

        def answer(players: Any, board: Any, dead: Any, seed: int) -> Equity:
            check()
            return self.solve(players, board, dead, seed % SEED_COUNT, threads_each, check)

        threads_each = max(1, threads // max(1, len(batch)))
        size = min(max(1, len(batch) // (16 * threads)), 256)
        chunks = map_chunks(lambda c: batch.map(answer, c), len(batch), size, threads, ended)
        return [result for chunk in chunks for result in chunk]

    def solve(
        self,
        players: Any,
        board: Any,
        dead: Any,
        seed: int,
        threads: int,
        check: Callable[[], None] | None,
    ) -> Equity:
        players = decoded(players)
        if isinstance(players, str):
            players = players.split("|")
            if board is _NOT_GIVEN and len(players) > 1:
                board = players.pop(0)
            while len(players) > 2 and not players[-1].strip():  # blank seats may end a line
                players.pop()
        elif not is_group(players):
            raise ValueError(f"{players!r} is not a spot: give players, or 'BOARD | PLAYER | ...'")
        board, dead = self._cards("the board", board), self._cards("the dead cards", dead)
        texts, ranges = self._ranges(players)
        method, deals, figures = _native.equity(
            self.evaluator,
            ranges,
            board,
            dead,
            self.exact,
            self.by_hand,
            self.samples,
            self.error,
            seed,
            threads,
            check,
        )
        results = tuple(
            PlayerEquity(
                text, *player[:4], {names_of(c[0], ""): HandEquity(*c[1:]) for c in player[4]}
            )
            for text, player in zip(texts, figures, strict=True)
        )
        seeds = () if method == "exact" else (seed,)
        return Equity(
            results, method, int(deals), seeds, names_of(board), names_of(dead), self.game
        )

    def _cards(self, what: str, cards: Any) -> bytes:
        return b"" if cards is _NOT_GIVEN else read_cards(what, cards, self.evaluator)

    def _text_or_cards(self, player: Any) -> str | bytes:
        if isinstance(player, Mapping):
            return text_of_weights(player)
        if isinstance(player, str | Range):
            return str(player).strip()
        return "" if _native.is_missing(player) else _native.cards(self.game, player)

    def _ranges(self, players: Any) -> tuple[list[str], tuple[object, ...]]:
        texts: list[str] = []
        ranges: list[object] = []
        try:
            for player in map(decoded, players):
                held = self._text_or_cards(player)
                parsed = parsed_range(self.game, held, True)
                if parsed is not None and not isinstance(player, Range):  # which gave its own
                    self.notes.update(_native.range_notes(parsed))
                ranges.append(parsed)
                texts.append(held if isinstance(held, str) else names_of(held, ""))
        except ValueError as error:
            raise ValueError(f"player {len(ranges) + 1} of {len(players)}: {error}") from None
        return texts, tuple(ranges)
