"""Work spread over a Dask cluster. It needs the extra: pip install "cardtable[dask]".

Every call is lazy, and gives a Dask collection to compute. A task takes one thread, and its result
depends on its arguments alone, so Dask may run it again anywhere when a worker is lost.
A `table` file must be at the same path for every worker.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Unpack

try:
    import dask.array as da
    import dask.dataframe as dd
    import pandas as pd
    from dask.delayed import Delayed, delayed
except ImportError as error:
    raise ImportError('cardtable.dask needs its extra: pip install "cardtable[dask]"') from error

import cardtable
from cardtable._equity_call import MAX_SAMPLES
from cardtable._options import MAX_ROUNDS, SEED_COUNT, given_or_drawn, whole_number
from cardtable._printed import with_lists_restored
from cardtable._ranges import Range
from cardtable._rules import BlackjackRules, portable_rules
from cardtable._sources import rows_of
from cardtable._strength import Against, Job, Street, board_count_of, ranges_of
from cardtable._types import Cards, Game, Notation, Table

__all__ = ["blackjack", "equity", "rank", "rank_split", "sample_equity", "strength"]

_ROW = "cardtable row"
_MAX_PARTS = 10**6


def rank(
    frame: dd.DataFrame,
    hands: str | Sequence[str],
    *,
    board: str | Sequence[str] | None = None,
    game: Game = "holdem",
    table: Table = None,
    cards: Notation = "rank-first",
    keep_going: bool = False,
) -> dd.Series:
    """Rank every row. `hands` and `board` each name a column of cards, or several columns."""
    options: dict[str, Any] = {"game": game, "table": table, "cards": cards}
    cardtable.rank([], **options)  # a bad option fails here, not on a worker
    task = partial(_rank_partition, hands, board, keep_going=keep_going, **options)
    ranks: dd.Series = _select(frame, hands, board).map_partitions(task, meta=("rank", "uint16"))
    return ranks


def rank_split(
    frame: dd.DataFrame,
    hands: str | Sequence[str],
    *,
    board: str | Sequence[str] | None = None,
    game: Game,
    table: Table = None,
    cards: Notation = "rank-first",
    keep_going: bool = False,
) -> dd.DataFrame:
    """Rank both halves of a split pot in every row, as the columns rank and low."""
    options: dict[str, Any] = {"game": game, "table": table, "cards": cards}
    cardtable.rank_split([], **options)
    task = partial(_split_partition, hands, board, keep_going=keep_going, **options)
    meta = {"rank": "uint16", "low": "uint16"}
    halves: dd.DataFrame = _select(frame, hands, board).map_partitions(task, meta=meta)
    return halves


def equity(
    frame: dd.DataFrame,
    players: Sequence[str],
    *,
    board: str | Sequence[str] | None = None,
    dead: str | Sequence[str] | None = None,
    game: Game = "holdem",
    table: Table = None,
    cards: Notation = "rank-first",
    exact: bool = False,
    samples: float | None = None,
    error: float | None = None,
    seed: int | None = None,
    keep_going: bool = False,
    hole_cards: int | None = None,
    stakes: str | Sequence[str] | Sequence[float] | None = None,
) -> dd.DataFrame:
    """Answer the spot of every row. `players`, `board` and `dead` name columns.

    The result has PLAYER_equity, PLAYER_win, PLAYER_tie and PLAYER_standard_error for each player,
    then method and deals. Row n is sampled with `seed` + n, however the rows are partitioned.

    A split pot adds PLAYER_high_share and PLAYER_low_share. `stakes` names a column of lists or a
    column for each player, or is amounts for all rows, such as "50,200"; it adds PLAYER_payout
    and PLAYER_payout_error.
    """
    if isinstance(players, str) or len(set(players)) != len(players) or len(players) < 2:
        raise ValueError(f"players must name a column for each of 2 or more, not {players!r}")
    options: dict[str, Any] = {"game": game, "table": table, "cards": cards}
    options.update(exact=exact, samples=samples, error=error, hole_cards=hole_cards)
    options["keep_going"] = keep_going
    named: Any = stakes
    if stakes is not None and not _names_columns(frame, stakes):
        options["stakes"], named = stakes, None
    cardtable.equity([], **options)
    spots = _select(frame, players, board, dead, named).assign(**{_ROW: 1})
    if not exact:
        spots = spots.assign(**{_ROW: spots[_ROW].cumsum()})
    task = partial(_equity_partition, players, board, dead, named, given_or_drawn(seed), options)
    answers: dd.DataFrame = spots.map_partitions(task, meta=task(spots._meta))
    return answers


def blackjack(
    rounds: float,
    *,
    parts: int = 64,
    bankroll: float | None = None,
    seed: int | None = None,
    **rules: Unpack[BlackjackRules],
) -> Delayed:
    """One blackjack simulation as `parts` runs, merged into a Blackjack."""
    task = partial(cardtable.blackjack, bankroll=bankroll, **portable_rules(rules))
    return _split(task, "rounds", whole_number("rounds", rounds, 1, MAX_ROUNDS), parts, seed)


def sample_equity(
    *players: Cards | Range,
    samples: float,
    parts: int = 64,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: Game = "holdem",
    table: Table = None,
    cards: Notation = "rank-first",
    seed: int | None = None,
    hole_cards: int | None = None,
    stakes: str | Sequence[float] | None = None,
) -> Delayed:
    """One spot sampled in `parts` runs, merged into an Equity."""
    options: dict[str, Any] = {"game": game, "table": table, "cards": cards}
    options.update(board=board, dead=dead, hole_cards=hole_cards, stakes=stakes)
    task = partial(cardtable.equity, *players, **options)
    if not isinstance(task(samples=1, seed=0), cardtable.Equity):
        raise ValueError("sample_equity takes one spot")
    return _split(task, "samples", whole_number("samples", samples, 1, MAX_SAMPLES), parts, seed)


def strength(
    street: Street,
    *,
    parts: int = 64,
    bins: int | None = None,
    against: Against = None,
    table: Table = None,
) -> da.Array:
    """The table of cardtable.strength, as an array of `parts` blocks of rows."""
    options: dict[str, Any] = {"bins": bins, "against": ranges_of(against) or None, "table": table}
    job = Job(board_count_of(street), **options)
    parts = min(whole_number("parts", parts, 1, _MAX_PARTS), job.size)
    task = delayed(partial(cardtable.strength, street, threads=1, **options))
    stretches = [range(job.size * i // parts, job.size * (i + 1) // parts) for i in range(parts)]
    blocks = [
        da.from_delayed(
            task(rows=slice(rows.start, rows.stop)), (len(rows), *job.row_shape), job.dtype
        )
        for rows in stretches
    ]
    whole: da.Array = da.concatenate(blocks)
    return whole


def _split(
    task: Callable[..., object], unit: str, total: int, parts: int, seed: int | None
) -> Delayed:
    """Part i has the seed `seed` * `parts` + i, so that neighbouring seeds share no part."""
    parts = whole_number("parts", parts, 1, _MAX_PARTS)
    first_seed = given_or_drawn(seed) * parts
    size, longer = divmod(total, parts)
    runs = [
        delayed(task)(seed=(first_seed + i) % SEED_COUNT, threads=1, **{unit: size + (i < longer)})
        for i in range(min(parts, total))
    ]
    merged: Delayed = delayed(cardtable.merge)(runs)
    return merged


def _names_columns(frame: dd.DataFrame, stakes: Any) -> bool:
    """Otherwise the stakes are amounts for all rows, as numbers or as text."""
    names = [stakes] if isinstance(stakes, str) else stakes
    return any(isinstance(name, str) and name in frame.columns for name in names)


def _select(frame: dd.DataFrame, *choices: str | Sequence[str] | None) -> dd.DataFrame:
    """Only the named columns, so that no other is read from disk."""
    names = [name for c in choices if c is not None for name in ([c] if isinstance(c, str) else c)]
    selected: dd.DataFrame = frame[list(dict.fromkeys(names))]
    return selected


def _columns(partition: Any, choice: str | Sequence[str] | None) -> Any:
    """As Rows, so that a short partition is never taken for one hand or one spot."""
    if choice is None:
        return None
    if isinstance(choice, str):
        return rows_of(with_lists_restored(partition[choice]))
    columns = {
        place: with_lists_restored(partition[name]).array for place, name in enumerate(choice)
    }
    return rows_of(pd.DataFrame(columns, partition.index, copy=False))


def _rank_partition(hands: Any, board: Any, partition: Any, **options: Any) -> Any:
    cards = _columns(partition, hands), _columns(partition, board)
    return pd.Series(cardtable.rank(*cards, threads=1, **options), partition.index, name="rank")


def _split_partition(hands: Any, board: Any, partition: Any, **options: Any) -> Any:
    cards = _columns(partition, hands), _columns(partition, board)
    ranks, lows = cardtable.rank_split(*cards, threads=1, **options)
    return pd.DataFrame({"rank": ranks, "low": lows}, partition.index)


def _equity_partition(
    players: Sequence[str],
    board: Any,
    dead: Any,
    stakes: Any,
    seed: int,
    options: Any,
    partition: Any,
) -> Any:
    rows_before = int(partition[_ROW].iloc[0]) - 1 if len(partition) else 0
    if isinstance(stakes, str) and partition[stakes].dtype.kind in "iuf":
        raise ValueError(
            f"{stakes!r} has one amount a row: name a column of stakes for each player"
        )
    if stakes is not None:
        amounts = (
            with_lists_restored(partition[stakes])
            if isinstance(stakes, str)
            else partition[list(stakes)]
        )
        options = {**options, "stakes": amounts}
    results = cardtable.equity(
        _columns(partition, players),
        board=_columns(partition, board),
        dead=_columns(partition, dead),
        seed=(seed + rows_before) % SEED_COUNT,
        threads=1,
        as_arrays=True,
        **options,
    )
    return pd.DataFrame(results.to_dict(players), partition.index).astype({"method": "string"})
