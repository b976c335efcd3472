"""Made hands and draws."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from cardtable import _native

# A made hand's number is its place in the first, from the best down; 0 is "invalid".
# Bit n of a set of draws stands for DRAWS[n].
MADE_HANDS, DRAWS = map(tuple, _native.holding_names())


def draw_names(draws: int) -> tuple[str, ...]:
    return tuple(name for bit, name in enumerate(DRAWS) if draws >> bit & 1)


@dataclass(frozen=True, slots=True)
class Holding:
    """What two hole cards have on a board: one of MADE_HANDS, and any number of DRAWS."""

    made: str
    draws: tuple[str, ...]

    def __str__(self) -> str:
        return ", ".join([self.made, *self.draws])


@dataclass(frozen=True, slots=True, eq=False)
class Holdings:
    """Many holdings. `made` has places in MADE_HANDS, and `draws` has bit n for DRAWS[n]."""

    made: NDArray[np.uint8]
    draws: NDArray[np.uint8]

    def has(self, *names: str) -> NDArray[np.bool_]:
        """Whether each hand has any of these made hands and draws."""
        made, draws = np.zeros(len(MADE_HANDS), bool), 0
        for name in names:
            if name in DRAWS:
                draws |= 1 << DRAWS.index(name)
            elif name in MADE_HANDS:
                made[MADE_HANDS.index(name)] = True
            else:
                choices = ", ".join([*MADE_HANDS[1:], *DRAWS])
                raise ValueError(f"{name!r} is no made hand or draw: choose from {choices}")
        found: NDArray[np.bool_] = made[self.made] | (self.draws & draws != 0)
        return found

    @property
    def names(self) -> NDArray[np.object_]:
        """The name of each made hand."""
        return np.array(MADE_HANDS, object)[self.made]

    def __len__(self) -> int:
        return len(self.made)

    @overload
    def __getitem__(self, rows: int | np.integer[Any]) -> Holding: ...
    @overload
    def __getitem__(self, rows: Any) -> Any: ...
    def __getitem__(self, rows: Any) -> Any:
        """One Holding by its position, or several by whatever picks rows of an array."""
        made, draws = self.made[rows], self.draws[rows]
        if np.ndim(made):
            return Holdings(made, draws)
        return Holding(MADE_HANDS[operator.index(made)], draw_names(int(draws)))

    def __iter__(self) -> Iterator[Holding]:
        return (self[row] for row in range(len(self)))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Holdings)
            and np.array_equal(self.made, other.made)
            and np.array_equal(self.draws, other.draws)
        )
