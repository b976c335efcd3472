"""The equities of many spots, as arrays."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardtable import _native

FIGURES = ("equity", "win", "tie", "standard_error")
HALVES = ("high_share", "low_share")
PAYOUTS = ("payout", "payout_error")
METHODS = ("invalid", "exact", "sampled")  # by their numbers in ct_equity_method


def figure_names(is_split: bool, has_stakes: bool) -> tuple[str, ...]:
    return FIGURES + HALVES * is_split + PAYOUTS * has_stakes


@dataclass(frozen=True, slots=True, eq=False)
class Equities:
    """Many spots, as (spots, players) arrays. An empty seat has 0, and a bad row NaN."""

    equity: NDArray[np.float64]
    win: NDArray[np.float64]
    tie: NDArray[np.float64]
    standard_error: NDArray[np.float64]
    method: NDArray[np.str_]  # for each spot, "exact", "sampled" or "invalid"
    deals: NDArray[np.float64]  # for each spot
    seed: int  # row n, if sampled, used seed + n
    high_share: NDArray[np.float64] | None = None  # these two only where the pot is split
    low_share: NDArray[np.float64] | None = None
    payout: NDArray[np.float64] | None = None  # these two only with stakes
    payout_error: NDArray[np.float64] | None = None

    def _names(self) -> tuple[str, ...]:
        return figure_names(self.high_share is not None, self.payout is not None)

    def __len__(self) -> int:
        return len(self.deals)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Equities)
            and self._names() == other._names()
            and all(
                np.array_equal(getattr(self, name), getattr(other, name), equal_nan=True)
                for name in (*self._names(), "deals")
            )
        )

    def to_dict(self, players: Iterable[object] | None = None) -> dict[str, NDArray[Any]]:
        """Columns for a DataFrame: PLAYER_equity and so on for each player, method and deals.

        `players` names the seats. The default is player0, player1 and so on.
        """
        seats = self.equity.shape[1]
        names = [f"player{seat}" for seat in range(seats)] if players is None else list(players)
        if len(set(map(str, names))) != seats or len(names) != seats:
            raise ValueError(f"players must be {seats} different names, not {names!r}")
        figures = {
            f"{name}_{figure}": getattr(self, figure)[:, seat]
            for seat, name in enumerate(names)
            for figure in self._names()
        }
        return {**figures, "method": self.method, "deals": self.deals}


class Part(NamedTuple):
    """Some rows of an Equities, as native/spots.c fills them."""

    figures: NDArray[np.float64]  # (seats, figures, rows)
    methods: NDArray[np.uint8]
    deals: NDArray[np.float64]


def blank_part(rows: int, names: tuple[str, ...]) -> Part:
    figures = np.zeros((_native.MAX_EQUITY_PLAYERS, len(names), rows))
    return Part(figures, np.zeros(rows, np.uint8), np.zeros(rows))


def joined(parts: list[Part], names: tuple[str, ...], fewest_seats: int, seed: int) -> Equities:
    """The parts end to end, as wide as the widest."""
    methods = np.concatenate([np.empty(0, np.uint8), *(part.methods for part in parts)])
    deals = np.concatenate([np.empty(0), *(part.deals for part in parts)])
    seats = max([fewest_seats, *(len(part.figures) for part in parts)])
    figures, start = np.zeros((seats, len(names), len(deals))), 0
    for part in parts:
        figures[: len(part.figures), :, start : start + len(part.deals)] = part.figures
        start += len(part.deals)
    figures[:, :, methods == METHODS.index("invalid")] = np.nan
    arrays = dict(zip(names, figures.transpose(1, 2, 0), strict=True))
    return Equities(**arrays, method=np.array(METHODS)[methods], deals=deals, seed=seed)
