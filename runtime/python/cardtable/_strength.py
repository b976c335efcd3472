"""Hold'em strength: whole tables, and the same rows for any hands."""

import os
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._notations import respelled
from cardtable._options import blame, evaluator_for, thread_count, whole_number
from cardtable._packed import PackedHands
from cardtable._progress import Progress, finish, report_to
from cardtable._ranges import Range, parsed_range
from cardtable._types import AnyHands, Boards, Notation, Table

Street: TypeAlias = Literal["preflop", "flop", "turn", "river"]
Against: TypeAlias = str | Range | Iterable[str | Range] | None

_BOARD_COUNTS = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}
_HOLE = 2
_LAST_CARD = 51


def ranges_of(against: Against) -> tuple[Range, ...]:
    if against is None:
        return ()
    ranges: list[Range] = []
    for one in [against] if isinstance(against, str | Range) else against:
        with blame(f"range {len(ranges) + 1}"):
            ranges.append(one if isinstance(one, Range) else Range(one))
    if not ranges:
        raise ValueError("against has no range in it")
    return tuple(ranges)


class Job:
    """Checked options, and the table that they stand for."""

    def __init__(
        self,
        board_count: int,
        bins: int | None = None,
        against: Against = None,
        table: Table = None,
        threads: int | None = None,
        progress: Progress = None,
    ) -> None:
        self.report = report_to(progress)
        self.settings = (
            evaluator_for("holdem", table),
            board_count,
            0 if bins is None else whole_number("bins", bins, 1, _native.MAX_BINS),
            tuple(parsed_range(one.game, one.text) for one in ranges_of(against)),
            thread_count(threads),
            self.report,
        )
        self.size, columns, self.dtype = _native.strength_layout(self.settings)
        self.row_shape = (columns,) if columns else ()

    def empty(self, count: int) -> NDArray[Any]:
        return np.empty((count, *self.row_shape), self.dtype)


def board_count_of(street: Street) -> int:
    if not isinstance(street, str) or street.lower() not in _BOARD_COUNTS:
        raise ValueError(
            f"the street is preflop, flop, turn or river, not {street!r:.40};"
            " hand_strength takes cards"
        )
    return _BOARD_COUNTS[street.lower()]


def strength(
    street: Street,
    output: str | os.PathLike[str] | None = None,
    *,
    rows: slice | range | None = None,
    bins: int | None = None,
    against: Against = None,
    table: Table = None,
    threads: int | None = None,
    progress: Progress = None,
) -> NDArray[Any]:
    """A row for every class of a street, in the order of Indexer(2), (2, 3), (2, 4) or (2, 5).

    A river hand's row is its score S, 2 * wins + ties against the 990 opponents. On the other
    streets it is the means of S / 1980 and of its square over the runouts. With `bins` it counts
    the runouts in each bin, S * bins // 1981. With `against`, up to 16 ranges, it is the equity
    against each.

    With `output` the table is written to that .npy file, whole or not at all, and comes back
    mapped. Without it, `rows` may ask for a part.
    `progress` is a function of the share done, or a bar such as tqdm's.
    """
    job = Job(board_count_of(street), bins, against, table, threads, progress)
    if output is not None:
        if rows is not None:
            raise ValueError("output takes the whole table, so it does not go with rows")
        _native.strength_save(job.settings, os.fsencode(output))
        finish(job.report)
        mapped: NDArray[Any] = np.load(output, mmap_mode="r")
        return mapped
    whole = range(job.size)
    part = whole if rows is None else whole[rows] if isinstance(rows, slice) else rows
    if not isinstance(part, range) or part.step != 1 or part.start < 0 or part.stop > job.size:
        raise ValueError(f"rows are a slice or range within {whole}, in steps of 1, not {rows!r}")
    values = job.empty(len(part))
    _native.strength_table(job.settings, min(part.start, job.size), values)
    finish(job.report)
    return values


def hand_strength(
    hands: AnyHands,
    board: Boards = None,
    *,
    cards: Notation = "rank-first",
    bins: int | None = None,
    against: Against = None,
    table: Table = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Any:
    """The rows of `strength` for one hand or many, with no table.

    A hand is two hole cards and then 0, 3, 4 or 5 of the board. With `board`, one for all or one
    a row, the hands are hole cards alone.
    """
    packed = PackedHands("holdem", *respelled(cards, hands, board))
    hole = packed.sizes[0] if board is not None else min(packed.sizes[0], _HOLE)
    if packed.count and hole != _HOLE:
        raise ValueError(f"a hand has {_HOLE} hole cards, not {hole}")
    if packed.is_one and threads is None:
        threads = 1  # counting the CPUs takes longer than one hand does
    job = Job(sum(packed.sizes) - hole, bins, against, table, threads, progress)
    values = job.empty(packed.count)
    numbers = packed.cards(slice(None))
    if not _native.strength_hands(job.settings, numbers, values):
        ordered = np.sort(numbers, axis=1)
        is_bad = (ordered[:, -1] > _LAST_CARD) | (np.diff(ordered, axis=1) == 0).any(axis=1)
        packed.explain(int(np.argmax(is_bad)))
    finish(job.report)
    values = values.reshape(packed.shape + job.row_shape)
    return values if values.ndim else int(values)
