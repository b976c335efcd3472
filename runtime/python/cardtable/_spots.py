"""Many spots, spread over threads."""

import itertools
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

import numpy as np

from cardtable import _native
from cardtable._chunks import map_chunks
from cardtable._equities import METHODS, Part, blank_part, figure_names, joined
from cardtable._equity import Equity
from cardtable._options import SEED_COUNT
from cardtable._progress import Report
from cardtable._ranges import Range, text_of_weights
from cardtable._rows import Batch, Rows, column_of
from cardtable._spot import NOT_GIVEN, Solver
from cardtable._types import DEFAULT_GAME, Game

T = TypeVar("T")


def _map_spots(
    work: Callable[[slice, int, Report], T],
    count: int,
    most: int,
    threads: int,
    report: Report | None,
) -> list[T]:
    """Call `work` with runs of rows, its threads, and a check that raises once it should stop."""
    threads_each = max(1, threads // max(1, count))
    size = most if threads == 1 else min(max(1, count // (16 * threads)), most)
    if report:
        size = min(size, max(1, count // 100))
    return map_chunks(
        lambda chunk, check: work(chunk, threads_each, check), count, size, threads, report
    )


def _as_text(game: Game, player: Any) -> Any:
    if isinstance(player, Mapping):
        return text_of_weights(player)
    is_plain = isinstance(player, Range) and not player.hole_cards
    return str(player) if is_plain and player.game in (game, DEFAULT_GAME) else player


def _for_extension(game: Game, spots: Any) -> Any:
    """The ranges that go with every row are spelled out, which the extension cannot do itself."""
    as_text = partial(_as_text, game)
    if isinstance(spots, Batch):
        return Batch(*map(as_text, spots.data))
    return list(map(as_text, spots)) if isinstance(spots, list | tuple) else spots


def solve_each(solver: Solver, batch: Batch, seed: int, threads: int) -> Any:
    def work(chunk: slice, threads: int, check: Report) -> list[Equity | None]:
        return _solve_rows(solver, batch, chunk, seed, threads, check)

    return [
        spot
        for spots in _map_spots(work, len(batch), 256, threads, solver.report)
        for spot in spots
    ]


def solve_as_arrays(solver: Solver, batch: Batch, seed: int, threads: int) -> Any:
    spots, boards, dead, stakes = batch.data
    table = stakes.data if isinstance(stakes, Rows) else np.array([stakes], np.float64)
    names = figure_names(_native.is_split(solver.evaluator), table.shape[1] > 0)
    parts = _for_extension(solver.game, spots), boards, dead

    def work(chunk: slice, threads: int, check: Report) -> Part:
        part, widths = blank_part(chunk.stop - chunk.start, names), []

        def answer_in_python(row: int) -> None:
            place = slice(chunk.start + row, chunk.start + row + 1)
            if spot := _solve_rows(solver, batch, place, seed, threads, check)[0]:
                figures = [[getattr(p, name) for name in names] for p in spot.players]
                part.figures[: len(figures), :, row] = figures
                part.methods[row], part.deals[row] = METHODS.index(spot.method), spot.deals
                widths.append(len(figures))

        given = tuple(None if p is NOT_GIVEN else column_of(p, chunk) for p in parts)
        run = (
            solver.exact,
            solver.samples,
            solver.error,
            (seed + chunk.start) % SEED_COUNT,
            threads,
            solver.hole_cards,
        )
        amounts = (
            (table[chunk] if len(table) > 1 else table).tobytes(),
            table.shape[1] * table.itemsize,
        )
        seats = _native.equity_rows(
            solver.evaluator, given, run, *part, *amounts, check, answer_in_python
        )
        return part._replace(figures=part.figures[: max([seats, *widths])].copy())

    seats = (spots.seats() or 0) if isinstance(spots, Rows) else 0
    return joined(_map_spots(work, len(batch), 2048, threads, solver.report), names, seats, seed)


def _solve_rows(
    solver: Solver, batch: Batch, chunk: slice, seed: int, threads: int, check: Report
) -> list[Equity | None]:
    seeds = itertools.count(seed + chunk.start)

    def answer(players: Any, board: Any, dead: Any, stakes: list[float]) -> Equity | None:
        check(0)
        return solver.attempt(
            players, board, dead, stakes, next(seeds) % SEED_COUNT, threads, check
        )

    return batch.map(answer, chunk)
