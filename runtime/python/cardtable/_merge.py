"""Runs under different seeds, joined into one result."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any, TypeVar

from cardtable import _native
from cardtable._blackjack import Blackjack, merge_blackjack
from cardtable._equities import figure_names
from cardtable._equity import Equity, PlayerEquity
from cardtable._ranges import parsed_range

Result = TypeVar("Result", Blackjack, Equity)


def merge(results: Iterable[Result]) -> Result:
    """Join blackjack runs of one game, or sampled equities of one spot, in any order.

    A repeated seed is refused, since the same deals would count twice.
    """
    runs: list[Any] = list(results)
    kinds = set(map(type, runs))
    if kinds not in ({Blackjack}, {Equity}):
        raise ValueError("merge takes one or more Blackjack results, or one or more Equity results")
    merged: Any = _merge_equity(runs) if Equity in kinds else merge_blackjack(runs)
    return merged  # type: ignore[no-any-return]


def _spot(run: Equity) -> object:
    """What was asked, however it was spelled."""
    parsed = (
        parsed_range(run.game, player.range, True, run.hole_cards or 0) for player in run.players
    )
    ranges = (each and tuple(_native.range_combos(each) or ()) for each in parsed)
    hands = _native.hand_count(run.game, run.hole_cards or 0)
    return run.game, hands, frozenset(run.board.split()), frozenset(run.dead.split()), *ranges


def _merge_equity(runs: list[Equity]) -> Equity:
    if any(player.hands for run in runs for player in run.players):
        raise ValueError("results by hand cannot be merged")
    if any(player.cards for run in runs for player in run.players):
        raise ValueError("results by card cannot be merged")
    spellings = {
        (r.game, r.hole_cards, r.board, r.dead, *(p.range for p in r.players)): r for r in runs
    }
    if len(spellings) > 1 and len(set(map(_spot, spellings.values()))) > 1:
        raise ValueError("the results are of different spots")
    if len({run.stakes for run in runs}) > 1:
        raise ValueError("the results have different stakes")
    seeds = sorted(seed for run in runs for seed in run.seeds)
    for seed, following in pairwise(seeds):
        if seed == following:
            raise ValueError(f"seed {seed} is in more than one result")
    players = tuple(_merge_player(runs, seat) for seat in range(len(runs[0].players)))
    return replace(runs[0], players=players, deals=sum(r.deals for r in runs), seeds=tuple(seeds))


def _merge_player(runs: list[Equity], seat: int) -> PlayerEquity:
    names, first = figure_names(True, True), runs[0].players[seat]
    parts = [
        (run.method == "exact", run.deals, *(getattr(run.players[seat], n) or 0.0 for n in names))
        for run in runs
    ]
    merged: dict[str, Any] = dict(zip(names, _native.merge_equity(parts), strict=True))
    return replace(first, **{n: merged[n] for n in names if getattr(first, n) is not None})
