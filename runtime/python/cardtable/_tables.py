"""Checking a table's answers."""

import os
from dataclasses import dataclass

from cardtable import _native
from cardtable._options import thread_count
from cardtable._progress import Progress, finish, report_to
from cardtable._types import Game, Table


@dataclass(frozen=True, slots=True)
class TableCheck:
    """It is `ok` when the two figures are no more than `tolerance` apart."""

    group: str
    name: str
    found: int
    expected: int
    tolerance: int
    ok: bool


def verify_table(
    table: Table = None,
    *,
    game: Game = "holdem",
    threads: int | None = None,
    progress: Progress = None,
) -> list[TableCheck]:
    """Run the checks of `cardtable table verify` on a file, or on the game's built-in table."""
    path = None if table is None else os.fsencode(table)
    report = report_to(progress)
    checks = _native.verify(game, path, thread_count(threads), report)
    finish(report)
    return [TableCheck(*check) for check in checks]
