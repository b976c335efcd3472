"""The results of `equity` for one spot. Pickles name this module."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from cardtable._equity_pictures import equity_html, plot_equity
from cardtable._options import seeds_in_words
from cardtable._pickles import reads_older_pickles
from cardtable._types import Game

if TYPE_CHECKING:
    from matplotlib.axes import Axes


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
