"""The casino game."""

import json
import os
from dataclasses import dataclass, field, fields
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal, Self, TypedDict, Unpack

from cardtable import _native
from cardtable._options import blame, positive_or_zero, run_of, seeds_in_words, whole_number

# Both are in the order of the library's enums.
_DOUBLES = ("any", "9-11", "10-11")
_SETTINGS = ("strategy", "count", "ramp", "indices")


class BlackjackRules(TypedDict, total=False):
    """The keywords that set the rules and the way of playing, named as on the command line."""

    decks: int
    h17: bool
    no_das: bool
    double: Literal["any", "9-11", "10-11"]
    surrender: bool
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    no_hole_card: bool
    payout: str | float  # "6:5" or 1.2
    penetration: float
    strategy: str | os.PathLike[str] | None  # a chart's file or its text
    count: str | None  # a system's name, or ten tags
    ramp: str | None  # COUNT:BET pairs
    indices: str | os.PathLike[str] | None  # "hi-lo", a file or its text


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
    true_counts: tuple[TrueCount, ...] = field(repr=False)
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
        """Read one or more such lines, and merge them."""
        return cls._of(_native.merge_json(text, positive_or_zero("bankroll", bankroll)))

    @classmethod
    def _of(cls, text: str) -> Self:
        report = json.loads(text)
        report["seeds"] = tuple(report["seeds"])
        report["true_counts"] = tuple(_pick(TrueCount, row) for row in report["true_counts"])
        result: Self = _pick(cls, report | {"_json": text})
        return result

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


def _pick(kind: Any, values: dict[str, Any]) -> Any:
    return kind(*(values[member.name] for member in fields(kind)))


def _odds(payout: str | float) -> tuple[int, int]:
    try:
        odds = Fraction(str(payout).replace(":", "/"))
    except (ValueError, ZeroDivisionError):
        odds = Fraction(0)
    if not (1 <= odds.numerator <= 100 and odds.denominator <= 100):
        raise ValueError(
            f"payout takes odds such as '6:5', each side from 1 to 100, not {payout!r}"
        )
    return odds.as_integer_ratio()


def _with_files_read(rules: BlackjackRules) -> dict[str, Any]:
    read: dict[str, Any] = dict(rules)
    for name, built_in in (("strategy", "basic"), ("indices", "hi-lo")):
        value = read.get(name)
        is_name = isinstance(value, str) and "\n" not in value and value.lower() != built_in
        if is_name or isinstance(value, os.PathLike):
            read[name] = Path(read[name]).read_bytes()
    return read


def portable_rules(rules: BlackjackRules) -> dict[str, Any]:
    """The rules, checked, and with files replaced by their contents for another machine."""
    read: Any = _with_files_read(rules)
    _open(read)
    return dict(read)


def _open(given: BlackjackRules) -> object:
    rules = _with_files_read(given)
    settings = [rules.pop(name, None) for name in _SETTINGS]
    for name, most in (("decks", 8), ("max_hands", 4)):
        if name in rules:
            rules[name] = whole_number(name, rules[name], 1, most)
    if "payout" in rules:
        rules["payout"] = _odds(rules["payout"])
    if "double" in rules:
        if rules["double"] not in _DOUBLES:
            raise ValueError(f"double takes one of {_DOUBLES}, not {rules['double']!r}")
        rules["double"] = _DOUBLES.index(rules["double"])
    game = _native.open_game(**rules)
    for setting, (name, text) in enumerate(zip(_SETTINGS, settings, strict=True)):
        if text is not None:
            with blame(name):
                _native.set_play(game, setting, text)
    return game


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
        _native.simulate(_open(rules), run, positive_or_zero("bankroll", bankroll))
    )


def blackjack_deal(cards: str, **rules: Unpack[BlackjackRules]) -> Round:
    """Play one round from known ranks: player, up card, player, hole card, then the draws."""
    net, steps = _native.deal_round(_open(rules), cards)
    return Round(net, tuple(Step(*step) for step in steps))


def blackjack_strategy(**rules: Unpack[BlackjackRules]) -> str:
    """The chart in use under these rules, as the CSV that `strategy` takes."""
    return _native.strategy_of(_open(rules))
