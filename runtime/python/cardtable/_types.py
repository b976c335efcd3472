"""Names for the types that several modules take."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray


class Column(Protocol):
    """A pandas column or frame, or an Arrow array."""

    def __len__(self) -> int: ...
    def to_numpy(self) -> Any: ...


Game: TypeAlias = Literal["holdem", "omaha", "shortdeck", "shortdeck-trips"]
Ranks: TypeAlias = NDArray[np.uint16]

# An array, or a list of strings, may be one hand or many: only its contents tell.
OneHand: TypeAlias = str | Sequence[int]
Cards: TypeAlias = OneHand | Sequence[str] | NDArray[Any]
ManyHands: TypeAlias = Column | Sequence[Sequence[int]]
AnyHands: TypeAlias = Column | Iterable[Any]
