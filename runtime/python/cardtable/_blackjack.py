"""The casino game."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self, Unpack

from cardtable import _native
from cardtable._html import Bar, table
from cardtable._options import (
    MAX_ROUNDS,
    blame,
    positive_or_zero,
    run_of,
    seeds_in_words,
    whole_number,
)
from cardtable._pickles import reads_older_pickles
from cardtable._plots import plot_edges
from cardtable._progress import Progress, finish, report_to
from cardtable._rules import BlackjackRules, open_game, setting_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# These are the library's kinds of field, in order.
_NONE, _FLAG, _INTEGER, _REAL, _TEXT, _OBJECT, _LIST, _OBJECT_END, _LIST_END = range(9)
_MAX_SPREAD = 1000
_RAREST_SHOWN = 0.001  # the edge at a rarer count is mostly noise


@dataclass(frozen=True, slots=True)
class TrueCount:
    """The rounds that began at one count, true or running. `edge` and `sd` are for a bet of 1."""

    true_count: int
    rounds: int
    frequency: float
    bet: float
    edge: float
    sd: float | None


@reads_older_pickles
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
    n0_error: float | None = field(default=None, repr=False, compare=False)
    score_error: float | None = field(default=None, repr=False, compare=False)
    risk_of_ruin_error: float | None = field(default=None, repr=False, compare=False)
    trip_rounds: int | None = field(default=None, repr=False)
    trip_risk_of_ruin: float | None = field(default=None, repr=False)
    trip_risk_of_ruin_error: float | None = field(default=None, repr=False)
    best_ramps: dict[str, Any] | None = field(default=None, repr=False, hash=False)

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
        return cls._of(*_native.merge_saved((text,), True, _pricing(bankroll)))

    def reprice(
        self,
        ramp: str | Mapping[int, float] | None = None,
        *,
        best_ramp: int | None = None,
        sit_out: bool = False,
        bankroll: float | None = None,
        trip: float | None = None,
    ) -> Self:
        """The same rounds under another ramp, the best one for a spread, a bankroll or a trip.

        Nothing is played again. Another ramp needs a run that kept a count.
        """
        price = _pricing(
            self.bankroll if bankroll is None else bankroll, trip, ramp, best_ramp, sit_out
        )
        return self._of(*_native.merge_saved((self._json,), False, price))

    @classmethod
    def _of(cls, fields: list[Any], saved: str) -> Self:
        report = dict(_members(iter(fields)))
        report.pop("seed", None)
        report["seeds"] = tuple(report["seeds"])
        report["true_counts"] = tuple(TrueCount(**row) for row in report["true_counts"])
        return cls(**report, _json=saved)

    def __str__(self) -> str:
        return "\n".join(f"{label:14}{figure}" for label, figure in self._summary())

    def _repr_html_(self) -> str:
        counts = self._common_counts()
        if not counts:
            return table((), self._summary())
        likeliest = max(row.frequency for row in counts)
        widest = 2 * max(abs(row.edge) for row in counts) or 1
        rows: list[list[str | Bar]] = [
            [
                f"{row.true_count:+}" if row.true_count else "0",
                f"{row.bet:g}",
                f"{row.frequency:.2%}",
                Bar(row.frequency / likeliest),
                f"{row.edge:+.2%}",
                Bar(0.5 + row.edge / widest, 0.5),
            ]
            for row in counts
        ]
        titles = self._count_kind(), "Bet", "Rounds", "", "Edge", ""
        remark = f"Counts of under {_RAREST_SHOWN:.1%} of rounds are left out."
        return table((), self._summary()) + table(titles, rows, remark)

    def plot(self, *, ax: "Axes | None" = None) -> "Axes":
        """Draw the edge at each count that began 0.1% of rounds or more. It needs matplotlib."""
        rows = [
            (row.true_count, row.edge, (row.sd or 0) / math.sqrt(row.rounds))
            for row in self._common_counts()
        ]
        if not rows:
            raise ValueError("there is nothing to plot: keep a count, as with count='hi-lo'")
        return plot_edges(rows, self._count_kind(), ax)

    def _common_counts(self) -> list[TrueCount]:
        return [row for row in self.true_counts if self.count and row.frequency >= _RAREST_SHOWN]

    def _count_kind(self) -> str:
        return "Running count" if self.rules.get("count_by") == "running" else "True count"

    def _summary(self) -> list[tuple[str, str]]:
        def give_or_take(error: float | None, form: str) -> str:
            return "" if error is None else " ± " + format(error, form)

        figures = [
            ("Rounds", self.rounds, "{:,}" + seeds_in_words(self.seeds)),
            ("EV per round", self.ev, "{:+.6f}" + give_or_take(self.standard_error, ".6f")),
            ("SD per round", self.sd, "{:.4f}"),
            ("Average bet", self.average_bet, "{:.4g}"),
            ("Edge", self.edge, "{:+.4%}"),
            ("Win per 100", self.win_per_100, "{:+.4f}"),
            ("N0", self.n0, "{:,.0f}" + give_or_take(self.n0_error, ",.0f")),
            ("SCORE", self.score, "{:.2f}" + give_or_take(self.score_error, ".2f")),
            (
                "Risk of ruin",
                self.risk_of_ruin,
                "{:.2%}" + give_or_take(self.risk_of_ruin_error, ".2%"),
            ),
            (
                "Trip risk",
                self.trip_risk_of_ruin,
                "{:.2%}" + give_or_take(self.trip_risk_of_ruin_error, ".2%"),
            ),
            ("Best ramp", self.ramp if self.best_ramps else None, "{}"),
        ]
        return [(label, form.format(value)) for label, value, form in figures if value is not None]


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


def _pricing(
    bankroll: float | None = None,
    trip: float | None = None,
    ramp: str | Mapping[int, float] | None = None,
    best_ramp: int | None = None,
    sit_out: bool = False,
) -> tuple[float, int, str | bytes | None, int, bool]:
    if ramp is not None and best_ramp is not None:
        raise ValueError("choose one of ramp and best_ramp")
    if sit_out and best_ramp is None:
        raise ValueError("sit_out needs best_ramp; in a ramp, a bet of 0 sits out")
    if trip is not None and bankroll is None:
        raise ValueError("trip needs a bankroll")
    with blame("ramp"):
        ramp_text = None if ramp is None else setting_text("ramp", ramp)
    return (
        positive_or_zero("bankroll", bankroll),
        0 if trip is None else whole_number("trip", trip, 1, MAX_ROUNDS),
        ramp_text,
        0 if best_ramp is None else whole_number("best_ramp", best_ramp, 1, _MAX_SPREAD),
        sit_out,
    )


def merge_blackjack(runs: Sequence[Blackjack]) -> Blackjack:
    saved = tuple(run.to_json() for run in runs)
    return Blackjack._of(*_native.merge_saved(saved, False, _pricing()))


def blackjack(
    rounds: float | None = None,
    *,
    error: float | None = None,
    bankroll: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    trip: float | None = None,
    best_ramp: int | None = None,
    sit_out: bool = False,
    progress: Progress = None,
    **rules: Unpack[BlackjackRules],
) -> Blackjack:
    """Simulate casino blackjack for `rounds`, or until the standard error is `error`.

    With neither it plays 10^8 rounds. A seed gives the same result at any thread count.
    `trip` adds the risk of losing `bankroll` within that many rounds. `best_ramp` is a spread, and
    prices the run under the ramp with the highest SCORE, which with `sit_out` may bet 0.
    """
    run = run_of("rounds", rounds, error, seed, threads)
    price = _pricing(bankroll, trip, None, best_ramp, sit_out)
    if best_ramp is not None and rules.get("ramp") is not None:
        raise ValueError("choose one of ramp and best_ramp")
    if best_ramp is not None and rules.get("count") is None:
        rules["count"] = "hi-lo"
    report = report_to(progress)
    result = Blackjack._of(*_native.simulate(open_game(rules), run, price, report))
    finish(report)
    return result


def blackjack_deal(cards: str | Sequence[str], **rules: Unpack[BlackjackRules]) -> Round:
    """Play one round from known ranks: player, up card, player, hole card, then the draws."""
    try:
        deck = cards if isinstance(cards, str | bytes) else " ".join(cards)
    except TypeError:
        raise ValueError(f"cards takes ranks as text, such as 'A6T5', not {cards!r}") from None
    net, steps = _native.deal_round(open_game(rules), deck)
    return Round(net, tuple(Step(*step) for step in steps))
