"""The study of one hand."""

from dataclasses import dataclass, field
from typing import Any

from cardtable import _native
from cardtable._cards import names_of, read_cards
from cardtable._hands import low_fields, rank_names
from cardtable._holdings import MADE_HANDS, draw_names
from cardtable._notations import respelled
from cardtable._options import evaluator_for
from cardtable._types import Cards, Game, Notation, Table

_NO_CARD = b"\xff"


@dataclass(frozen=True, slots=True)
class Opponents:
    """The hole cards that an opponent could hold: how many beat, tie with and lose to the hand."""

    holdings: int
    beat: int
    tie: int
    lose: int
    # Where the pot is split, how many make a better low, and how many an equal one.
    low_beat: int | None = field(default=None, repr=False)
    low_tie: int | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class StudyNuts:
    """The best of those holdings. A star stands for a suit that can vary."""

    rank: int
    category: str
    cards: str
    # These are None unless the pot is split and a low can be made.
    low: int | None = field(default=None, repr=False)
    low_description: str | None = field(default=None, repr=False)
    low_cards: str | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Study:
    """What the hand command reports, under the names of its JSON. What it leaves out is None."""

    game: Game
    cards: str
    board: str
    rank: int | None = None
    category: str | None = None
    description: str | None = None
    best_five: str | None = None
    percentile: float | None = None
    notes: str | None = None
    made: str | None = None  # with a board, in games of two hole cards
    draws: list[str] | None = field(default=None, hash=False)
    low: int | None = None
    low_description: str | None = None
    best_low: str | None = None
    low_by_river: float | None = None  # the chance of ending with a low
    equity: float | None = None  # against one random hand
    opponents: Opponents | None = None
    nuts: StudyNuts | None = None
    by_river: dict[str, float] | None = field(default=None, hash=False)  # each category's chance
    outs: dict[str, str] | None = field(default=None, hash=False)  # from next card to category
    shared_outs: dict[str, str] | None = field(default=None, hash=False)  # all players gain


def study(
    hole: Cards,
    board: Cards | None = None,
    *,
    game: Game = "holdem",
    table: Table = None,
    cards: Notation = "rank-first",
) -> Study:
    """Study hole cards on a board of 3 to 5 cards or with none, or a hand of 5 to 7 cards."""
    evaluator = evaluator_for(game, table)
    hole, board = respelled(cards, hole, board)
    own = read_cards("the hand", hole, evaluator)
    shared = read_cards("the board", "" if board is None else board, evaluator)
    lows, hand, equity, opponents, nuts, runouts, categories, *outs = _native.study(
        evaluator, shared, own
    )
    rank, five, percentile, notes, made, draws = hand
    low, low_five, low_beat, low_tie, nuts_low, nuts_low_cards, low_runouts = lows
    is_split = _native.is_split(evaluator)
    names = rank_names(evaluator)
    found: dict[str, Any] = {"equity": equity if equity >= 0 else None}
    if rank:
        found["category"], found["description"] = names[rank]
        found.update(
            rank=rank, best_five=names_of(five.rstrip(_NO_CARD)), notes=notes.replace("\n", " ")
        )
        found["percentile"] = percentile if percentile >= 0 else None
    if made:
        found.update(made=MADE_HANDS[made], draws=list(draw_names(draws)))
    if low:
        found.update(low_fields(low, names_of(low_five)))
    if runouts and is_split:
        found["low_by_river"] = low_runouts / runouts
    if opponents[0]:
        found["opponents"] = Opponents(*opponents, *((low_beat, low_tie) if is_split else ()))
        best_low = low_fields(nuts_low, nuts_low_cards).values()
        found["nuts"] = StudyNuts(nuts[0], names[nuts[0]][0], nuts[1], *best_low)
    if runouts:
        found["by_river"] = {name: count / runouts for _, name, count in categories}
    if runouts and rank:
        name_of = {number: name for number, name, _ in categories}
        found["outs"], found["shared_outs"] = (
            {names_of([card]): name_of[of[card]] for card in reversed(range(52)) if of[card]}
            for of in outs
        )
    return Study(game, names_of(own), names_of(shared), **found)
