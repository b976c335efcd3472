"""What each seat put in, as the extension takes it."""

from collections.abc import Mapping, Set
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._options import blame
from cardtable._shapes import is_group
from cardtable._sources import is_array, rows_of


def _amount(stake: Any) -> float:
    if _native.is_missing(stake):
        return np.nan
    if not isinstance(stake, str):
        return float(stake)
    # The bar ends the amount, so that a comma in it parts nothing.
    amounts = _native.parse_stakes(f"{stake}|")
    if len(amounts) != 2:
        raise ValueError(f"{stake!r} is not one stake")
    return amounts[0]


def _amounts(stakes: Any) -> list[float]:
    if isinstance(stakes, str):
        return _native.parse_stakes(stakes)
    if is_group(stakes) and not isinstance(stakes, Mapping | Set):
        with suppress(TypeError):
            return [_amount(stake) for stake in _values(stakes)]
    raise ValueError(f"stakes are an amount for each seat, in the seats' order, not {stakes!r}")


def _values(stakes: Any) -> list[Any]:
    if isinstance(stakes, list | tuple):
        return list(stakes)
    rows = None if isinstance(stakes, Mapping | Set) else rows_of(stakes)
    return [stakes] if rows is None else rows.values(slice(None))


def _table(stakes: Any) -> NDArray[Any] | None:
    """None unless the stakes have two axes. What is masked is missing."""
    if len(getattr(stakes, "shape", ())) != 2:
        return None
    if isinstance(stakes, np.ma.MaskedArray):
        return np.where(np.ma.getmaskarray(stakes), np.nan, stakes.data)
    return np.asarray(stakes) if hasattr(stakes, "__array__") else None


def _is_column(value: Any) -> bool:
    return is_array(value) and not isinstance(value, np.ndarray)


def _is_one_amount(value: Any) -> bool:
    try:
        return not is_group(value) and (not isinstance(value, str) or len(_amounts(value)) == 1)
    except ValueError:
        return bool(_native.is_missing(value))


def _rows(stakes: Any, deal_count: int) -> NDArray[np.float64]:
    table = _table(stakes)
    if table is not None and table.dtype.kind in "iuf" and len(table) == deal_count:
        return np.ascontiguousarray(table, np.float64)
    values = _values(stakes) if table is None else table.tolist()
    if isinstance(stakes, list | tuple) and any(map(_is_column, values)):
        raise ValueError(
            "a list of columns may be the stakes of seats or of deals: give one table, "
            "with a column for each seat"
        )
    if all(map(_is_one_amount, values)):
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
