"""The pictures of one spot's equity."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from cardtable import _native
from cardtable._cards import read_cards
from cardtable._combos import COMBO_COUNT
from cardtable._html import Bar, one_line, table
from cardtable._options import seeds_in_words, whole_number
from cardtable._plots import plot_distributions, plot_next_cards

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LONGEST_NAME = 100


class _Spot(Protocol):
    """What the pictures read of an Equity."""

    @property
    def players(self) -> Sequence[Any]: ...
    @property
    def method(self) -> str: ...
    @property
    def deals(self) -> int: ...
    @property
    def seeds(self) -> tuple[int, ...]: ...
    @property
    def board(self) -> str: ...
    @property
    def dead(self) -> str: ...
    @property
    def game(self) -> str: ...


def _figures(game: str, hands: Mapping[str, Any], cards: Mapping[str, float]) -> bytes:
    """The frequency and the equity of each combo, and then of each card."""
    pairs = np.zeros((COMBO_COUNT + 52, 2))
    for name, hand in hands.items():
        low, high = sorted(_native.cards(game, name))
        pairs[high * (high - 1) // 2 + low] = hand.frequency, hand.equity
    for name, equity in cards.items():
        pairs[COMBO_COUNT + _native.cards(game, name)[0]] = 1, equity
    return pairs.tobytes()


def _grids(spot: _Spot) -> str:
    players = tuple(
        (one_line(p.range, _LONGEST_NAME), p.equity, _figures(spot.game, p.hands, p.cards))
        for p in spot.players
    )
    board, dead = (read_cards("the cards", cards, spot.game) for cards in (spot.board, spot.dead))
    return _native.equity_svg(spot.game, board, dead, spot.method == "exact", spot.deals, players)


def equity_html(spot: _Spot) -> str:
    first = spot.players[0]
    columns = {"Win": "{0.win:.2%}", "Tie": "{0.tie:.2%}"}
    if first.high_share is not None:
        columns = {"Scoop": "{0.win:.2%}", "Part": "{0.tie:.2%}"}
        columns |= {"High": "{0.high_share:.2%}", "Low": "{0.low_share:.2%}"}
    if spot.seeds:
        columns["Error"] = "{0.standard_error:.3%}"
    if first.payout is not None:
        columns["Payout"] = "{0.payout:.7g}"
    rows: list[list[str | Bar]] = [
        [
            one_line(p.range) or "-",
            f"{p.equity:.2%}",
            Bar(p.equity),
            *(form.format(p) for form in columns.values()),
        ]
        for p in spot.players
    ]
    remark = f"Board {spot.board}. " if spot.board else ""
    remark += f"Dead {spot.dead}. " if spot.dead else ""
    remark += f"{spot.method.capitalize()}: {spot.deals:,} deals{seeds_in_words(spot.seeds)}."
    return table(["Player", "Equity", "", *columns], rows, remark) + _grids(spot)


def plot_equity(spot: _Spot, kind: str | None, player: int | None, ax: "Axes | None") -> "Axes":
    if kind not in (None, "hands", "cards"):
        raise ValueError(f"kind is 'hands' or 'cards', not {kind!r}")
    seats = dict(enumerate(spot.players))
    if player is not None:
        seat = whole_number("player", player, 0, len(seats) - 1)
        seats = {seat: seats[seat]}
    named = {f"Player {seat + 1}: {p.range}": p for seat, p in seats.items()}
    ranges = {
        name: [(hand.equity, hand.frequency) for hand in p.hands.values()]
        for name, p in named.items()
        if p.hands
    }
    if ranges and kind != "cards":
        title = f"Equity distribution on {spot.board}" if spot.board else "Equity distribution"
        return plot_distributions(ranges, title, ax)
    for name, p in named.items():
        if p.cards and kind != "hands":
            return plot_next_cards(spot.game, p.cards, p.equity, name, ax)
    needed = {"hands": "by_hand=True", "cards": "by_card=True", None: "by_hand or by_card=True"}
    raise ValueError(f"there is nothing to plot: it takes a player's equity with {needed[kind]}")
