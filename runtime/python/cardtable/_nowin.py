"""The no-win problem: blackjack for a player who sees the deck."""

from dataclasses import dataclass, field
from typing import Any, overload

from cardtable import _native
from cardtable._options import run_of, whole_number
from cardtable._progress import Progress, finish, report_to
from cardtable._rows import one_or_each
from cardtable._sources import rows_of
from cardtable._types import AnyHands

# By the library's outcomes. The last two are plays that the deck is too short for.
_WINNERS = ("player", "dealer", "unknown", "unknown")


@dataclass(frozen=True, slots=True)
class Play:
    """What comes of drawing some number of cards."""

    draws: int
    player_total: int
    dealer_total: int
    winner: str


@dataclass(frozen=True, slots=True)
class NoWin:
    """The answer for one deck. It is true, and prints as Yes, if the player can win."""

    can_win: bool
    plays: tuple[Play, ...] = field(repr=False)

    def __bool__(self) -> bool:
        return self.can_win

    def __str__(self) -> str:
        return "Yes" if self.can_win else "No"


@dataclass(frozen=True, slots=True)
class NoWinOdds:
    """How often a shuffled shoe cannot be won."""

    no_win: float
    standard_error: float
    shuffles: int
    no_wins: int
    decks: int
    seed: int


def _answer(deck: object) -> NoWin:
    if isinstance(deck, bytes):
        deck = deck.decode(errors="replace")
    if not isinstance(deck, str):
        raise ValueError(f"a deck is rank letters such as 'Q649T', not {deck!r}")
    can_win, plays = _native.nowin(deck)
    return NoWin(can_win, tuple(Play(*play[:3], _WINNERS[play[3]]) for play in plays))


@overload
def nowin(decks: str) -> NoWin: ...
@overload
def nowin(decks: AnyHands) -> list[NoWin]: ...
def nowin(decks: Any) -> NoWin | list[NoWin]:
    """Say whether some number of draws wins with this deck of rank letters, or with each."""
    rows = None if isinstance(decks, bytes) else rows_of(decks)
    return one_or_each(_answer, decks if rows is None else rows)


def nowin_odds(
    shuffles: float | None = None,
    *,
    decks: int = 1,
    error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> NoWinOdds:
    """Shuffle a shoe `shuffles` times, or until the standard error is `error`; else 10^8 times."""
    decks = whole_number("decks", decks, 1, 8)
    run = run_of("shuffles", shuffles, error, seed, threads)
    report = report_to(progress)
    odds = _native.nowin_odds(decks, run, report)
    finish(report)
    return NoWinOdds(*odds, decks, seed=run[2])
