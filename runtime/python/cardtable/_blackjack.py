"""The casino game."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Self, Unpack

from cardtable import _native
from cardtable._options import positive_or_zero, run_of, seeds_in_words
from cardtable._rules import BlackjackRules, open_game

# These are the library's kinds of field, in order.
_NONE, _FLAG, _INTEGER, _REAL, _TEXT, _OBJECT, _LIST, _OBJECT_END, _LIST_END = range(9)
_BANKROLL = re.compile(rb'"bankroll"\s*:\s*(\d[\d.eE+-]*)')


@dataclass(frozen=True, slots=True)
class TrueCount:
    """The rounds that began at one true count. `edge` and `sd` are for a bet of 1."""

    true_count: int
    rounds: int
    frequency: float
    bet: float
    edge: float
    sd: float | None


@dataclass(frozen=True, slots=True)
class Blackjack:
    """One or more runs. The fields are the command line's JSON keys; one with no value is None."""

    rounds: int
    ev: float
    standard_error: float | None
    sd: float | None
    wins: int = field(repr=False)
    pushes: int = field(repr=False)
    losses: int = field(repr=False)
    sat_out: int = field(repr=False)
    shoes: int = field(repr=False)
    average_bet: float = field(repr=False)
    edge: float | None = field(repr=False)
    win_per_100: float = field(repr=False)
    n0: float | None = field(repr=False)
    score: float | None = field(repr=False)
    bankroll: float | None = field(repr=False)
    risk_of_ruin: float | None = field(repr=False)
    seeds: tuple[int, ...]
    rules: dict[str, Any] = field(repr=False, hash=False)
    strategy: str = field(repr=False)
    count: str | None = field(repr=False)
    ramp: str | None = field(repr=False)
    indices: str | None = field(repr=False)
    true_counts: tuple[TrueCount, ...] = field(repr=False)
    tallies: dict[str, Any] = field(repr=False, hash=False)
    version: str = field(repr=False)
    _json: str = field(repr=False)

    @property
    def seed(self) -> int | None:
        """The seed that repeats this run, if it is one run."""
        return self.seeds[0] if len(self.seeds) == 1 else None

    def to_json(self) -> str:
        """The line that `cardtable blackjack --format json` writes, exact tallies included."""
        return self._json

    @classmethod
    def from_json(cls, text: str | bytes, *, bankroll: float | None = None) -> Self:
        """Read one or more such lines, and merge them. `bankroll` defaults to the first in them."""
        saved = _BANKROLL.search(text.encode() if isinstance(text, str) else text)
        if bankroll is None and saved:
            bankroll = float(saved[1])
        return cls._of(*_native.merge_json(text, positive_or_zero("bankroll", bankroll)))

    @classmethod
    def _of(cls, fields: list[Any], saved: str) -> Self:
        report = dict(_members(iter(fields)))
        report.pop("seed", None)
        report["seeds"] = tuple(report["seeds"])
        report["true_counts"] = tuple(TrueCount(**row) for row in report["true_counts"])
        return cls(**report, _json=saved)

    def __str__(self) -> str:
        error = "" if self.standard_error is None else f" ± {self.standard_error:.6f}"
        figures = [
            ("Rounds", self.rounds, "{:,}" + seeds_in_words(self.seeds)),
            ("EV per round", self.ev, "{:+.6f}" + error),
            ("SD per round", self.sd, "{:.4f}"),
            ("Average bet", self.average_bet, "{:.4g}"),
            ("Edge", self.edge, "{:+.4%}"),
            ("Win per 100", self.win_per_100, "{:+.4f}"),
            ("N0", self.n0, "{:,.0f}"),
            ("SCORE", self.score, "{:.2f}"),
            ("Risk of ruin", self.risk_of_ruin, "{:.2%}"),
        ]
        return "\n".join(
            f"{label:14}{form.format(value)}" for label, value, form in figures if value is not None
        )


@dataclass(frozen=True, slots=True)
class Step:
    """One thing that happens in a round. Hand 0 is the dealer's."""

    action: str
    hand: int
    cards: str
    total: int
    soft: bool
    by_index: bool
    net: float

    def __str__(self) -> str:
        who = f"Hand {self.hand}" if self.hand else "Dealer"
        return f"{who}  {self.action:9} {self.cards} ({'soft ' * self.soft}{self.total})"


@dataclass(frozen=True, slots=True)
class Round:
    """One round: what the player wins, and how. It prints a step a line."""

    net: float
    steps: tuple[Step, ...] = field(repr=False)

    def __str__(self) -> str:
        return "\n".join([*map(str, self.steps), f"Net     {self.net:+g}"])


def _members(fields: Iterator[Any]) -> Iterator[tuple[str, Any]]:
    """The keys and values of an object or a list, up to its end."""
    for kind, key, text, real, high, low in fields:
        if kind in (_OBJECT_END, _LIST_END):
            return
        if kind == _OBJECT:
            yield key, dict(_members(fields))
        elif kind == _LIST:
            yield key, [value for _, value in _members(fields)]
        elif kind == _REAL:  # A whole figure, such as a bet of 1, is an int, as in the JSON.
            yield key, int(real) if real.is_integer() else real
        else:
            yield key, {_FLAG: bool(low), _INTEGER: (high << 64) + low, _TEXT: text}.get(kind)


def blackjack(
    rounds: float | None = None,
    *,
    error: float | None = None,
    bankroll: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    **rules: Unpack[BlackjackRules],
) -> Blackjack:
    """Simulate casino blackjack for `rounds`, or until the standard error is `error`.

    With neither it plays 10^8 rounds. A seed gives the same result at any thread count.
    """
    run = run_of("rounds", rounds, error, seed, threads)
    return Blackjack._of(
        *_native.simulate(open_game(rules), run, positive_or_zero("bankroll", bankroll))
    )


def blackjack_deal(cards: str | Sequence[str], **rules: Unpack[BlackjackRules]) -> Round:
    """Play one round from known ranks: player, up card, player, hole card, then the draws."""
    try:
        deck = cards if isinstance(cards, str | bytes) else " ".join(cards)
    except TypeError:
        raise ValueError(f"cards takes ranks as text, such as 'A6T5', not {cards!r}") from None
    net, steps = _native.deal_round(open_game(rules), deck)
    return Round(net, tuple(Step(*step) for step in steps))
