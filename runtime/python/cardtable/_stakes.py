"""What each seat put in, as the extension takes it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._options import blame
from cardtable._shapes import is_group
from cardtable._sources import rows_of


def _amounts(stakes: Any) -> list[float]:
    if isinstance(stakes, str):
        return _native.parse_stakes(stakes)
    if not is_group(stakes):
        raise ValueError(f"stakes are an amount for each seat, not {stakes!r}")
    try:
        return [np.nan if _native.is_missing(stake) else float(stake) for stake in stakes]
    except TypeError:
        raise ValueError(f"stakes are an amount for each seat, not {stakes!r}") from None


def _rows(stakes: Any, deal_count: int) -> NDArray[np.float64]:
    if len(getattr(stakes, "shape", ())) == 2:
        table = np.asarray(stakes)
        if table.dtype.kind in "iuf" and len(table) == deal_count:
            return np.ascontiguousarray(table, np.float64)
        values = table.tolist()
    elif isinstance(stakes, list | tuple):
        values = list(stakes)
    else:
        rows = rows_of(stakes)
        values = [stakes] if rows is None else rows.values(slice(None))
    if not any(isinstance(value, str) or is_group(value) for value in values):
        values = [values]
    elif len(values) != deal_count and not isinstance(stakes, str):
        raise ValueError(f"there are {len(values)} rows of stakes for {deal_count} deals")
    amounts = []
    for row, value in enumerate(values):
        with blame(f"row {row}" if len(values) > 1 else "stakes"):
            amounts.append([] if _native.is_missing(value) else _amounts(value))
    width = max(map(len, amounts), default=0)
    return np.array([row + [np.nan] * (width - len(row)) for row in amounts], np.float64)


def stake_rows(stakes: Any, deal_count: int) -> NDArray[np.float64]:
    """A row of stakes for each deal, or one for all. NaN is a seat that has none."""
    rows = _rows(stakes, deal_count)
    if rows.shape[1] > _native.MAX_PLAYERS:
        raise ValueError(f"there are more than {_native.MAX_PLAYERS} stakes")
    return rows
