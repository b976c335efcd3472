"""Runs under different seeds, joined into one result."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from cardtable._blackjack import Blackjack
from cardtable._equity import Equity, PlayerEquity
from cardtable._ranges import Range

Result = TypeVar("Result", Blackjack, Equity)


def merge(results: Iterable[Result]) -> Result:
    """Join blackjack runs of one game, or sampled equities of one spot, in any order.

    A repeated seed is refused, since the same deals would count twice.
    """
    runs: list[Any] = list(results)
    kinds = set(map(type, runs))
    if kinds not in ({Blackjack}, {Equity}):
        raise ValueError("merge takes one or more Blackjack results, or one or more Equity results")
    merged: Any = _merge_equity(runs) if Equity in kinds else _merge_blackjack(runs)
    return merged  # type: ignore[no-any-return]


def _merge_blackjack(runs: list[Blackjack]) -> Blackjack:
    try:
        return Blackjack.from_json("\n".join(run.to_json() for run in runs))
    except ValueError as error:
        raise ValueError(re.sub(r"^line \d+: ", "", str(error))) from None


def _spot(run: Equity) -> object:
    """What was asked, however it was spelled."""
    ranges = (frozenset(Range(player.range, run.game).hands.items()) for player in run.players)
    return run.game, frozenset(run.board.split()), frozenset(run.dead.split()), *ranges


def _merge_equity(runs: list[Equity]) -> Equity:
    if any(run.method == "exact" for run in runs):
        raise ValueError("an exact equity has nothing to gain from a merge")
    if any(player.hands for run in runs for player in run.players):
        raise ValueError("results by hand cannot be merged")
    spellings = {(r.game, r.board, r.dead, *(p.range for p in r.players)): r for r in runs}
    if len(set(map(_spot, spellings.values()))) > 1:
        raise ValueError("the results are of different spots")
    seeds = Counter(seed for run in runs for seed in run.seeds)
    seed, uses = seeds.most_common(1)[0]
    if uses > 1:
        raise ValueError(f"seed {seed} is in more than one result")
    deals = [run.deals for run in runs]
    players = tuple(_pool(seat, deals) for seat in zip(*(r.players for r in runs), strict=True))
    return replace(runs[0], players=players, deals=sum(deals), seeds=tuple(sorted(seeds)))


def _pool(seat: tuple[PlayerEquity, ...], deals: list[int]) -> PlayerEquity:
    """The means weighted by deals. The runs are independent, so their variances add."""

    def totals(figure: str) -> list[float]:
        return [count * getattr(run, figure) for count, run in zip(deals, seat, strict=True)]

    equity, win, tie = (math.fsum(totals(name)) / sum(deals) for name in ("equity", "win", "tie"))
    error = math.sqrt(math.fsum(total**2 for total in totals("standard_error"))) / sum(deals)
    return PlayerEquity(seat[0].range, equity, win, tie, error)
