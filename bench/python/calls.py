"""Times what Python adds: to a small batch over the C call, and to equity over the command line.

The contenders take turns, and each figure is the median of its turns, on one thread.
"""

import argparse
import ctypes
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

import cardtable

SMALL_BATCH = 64
PLAYERS = 2
Row = dict[str, Any]


def deal(count: int, size: int) -> NDArray[np.uint8]:
    decks = np.tile(np.arange(52, dtype=np.uint8), (count, 1))
    return np.random.default_rng(1).permuted(decks, axis=1)[:, :size].copy()


def median_seconds(
    runs: dict[str, Callable[[], Any]], repeats: int, turns: int
) -> dict[str, float]:
    seconds: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(turns):
        for name, run in runs.items():
            start = time.perf_counter()
            for _ in range(repeats):
                run()
            seconds[name].append((time.perf_counter() - start) / repeats)
    return {name: statistics.median(times) for name, times in seconds.items()}


def small_batches(library_path: Path, turns: int) -> list[Row]:
    """The C call's time is that of 64 rows through ctypes, less that of no rows."""
    library, evaluator = ctypes.CDLL(str(library_path)), ctypes.c_void_p()
    if library.ct_evaluator_open(0, None, ctypes.byref(evaluator)):
        raise RuntimeError("the library did not open")
    cards = deal(SMALL_BATCH, 5 + 2 * PLAYERS)
    hands, boards = cards[:, :7].copy(), cards[:, :5].copy()
    holes, wide = cards[:, 5:].reshape(-1, PLAYERS, 2).copy(), hands.astype(np.int64)
    ranks, out = np.empty((2, SMALL_BATCH), np.uint16)
    seats, winners = np.empty((SMALL_BATCH, PLAYERS), np.uint16), np.empty(SMALL_BATCH, np.uint32)

    def in_c(function: Any, *arguments: Any) -> Callable[[], Any]:
        converted = [
            ctypes.c_size_t(a) if isinstance(a, int) else ctypes.c_void_p(a.ctypes.data)
            for a in arguments
        ]
        return lambda: function(evaluator, *converted)

    def rank_in_c(count: int) -> Callable[[], Any]:
        return in_c(library.ct_rank_batch, hands, 7, count, ranks)

    def showdown_in_c(count: int) -> Callable[[], Any]:
        return in_c(library.ct_showdown_batch, boards, 5, holes, 2, PLAYERS, count, seats, winners)

    groups: list[tuple[Callable[[int], Any], NDArray[Any], dict[str, Callable[[], Any]]]] = [
        (
            rank_in_c,
            ranks,
            {
                "rank(uint8)": lambda: cardtable.rank(hands),
                "rank(uint8, out=...)": lambda: cardtable.rank(hands, out=out),
                "rank(int64)": lambda: cardtable.rank(wide),
            },
        ),
        (
            showdown_in_c,
            seats,
            {"showdown(uint8)": lambda: cardtable.showdown(holes, board=boards).ranks},
        ),
    ]
    rows = []
    for c_call, expected, runs in groups:
        times = median_seconds({"C": c_call(SMALL_BATCH), "ctypes": c_call(0), **runs}, 500, turns)
        c_time = times["C"] - times["ctypes"]
        for name, run in runs.items():
            if not np.array_equal(run(), expected):
                raise RuntimeError(f"{name} gives other ranks")
            figures = {"microseconds": 1e6 * times[name], "over_c": 1e6 * (times[name] - c_time)}
            rows.append({"group": f"{SMALL_BATCH} rows a call", "name": name, **figures})
    return rows


def many_equities(program: Path, count: int, board_size: int, turns: int) -> list[Row]:
    """Heads-up known hands. The command line reads a file and writes its plain text to a pipe."""
    groups = np.split(deal(count, board_size + 4), [board_size, board_size + 2], axis=1)
    board, hero, villain = ([cardtable.format_cards(row) for row in group] for group in groups)
    players, boards = pa.table({"hero": hero, "villain": villain}), pa.array(board)
    with tempfile.TemporaryDirectory() as folder:
        spots = Path(folder, "spots.txt")
        spots.write_text("\n".join(map("|".join, zip(board, hero, villain, strict=True))))
        command = [str(program), "equity", "--input", str(spots), "--threads", "1"]
        runs: dict[str, Callable[[], Any]] = {
            "command line": lambda: subprocess.run(command, capture_output=True, check=True).stdout,
            "equity(as_arrays=True)": lambda: cardtable.equity(
                players, board=boards, threads=1, as_arrays=True
            ),
            "equity, as a list": lambda: cardtable.equity(players, board=boards, threads=1),
        }
        printed = [float(line.split(b",")[0]) for line in runs["command line"]().splitlines()]
        if not np.allclose(
            runs["equity(as_arrays=True)"]().equity[:, 0], printed, rtol=0, atol=1e-6
        ):
            raise RuntimeError("the command line gives other equities")
        times = median_seconds(runs, 1, turns)
    return [
        {
            "group": f"Equity, board of {board_size}",
            "name": name,
            "per_second": count / seconds,
            "ratio": times["command line"] / seconds,
        }
        for name, seconds in times.items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of cardtable and libcardtable.so")
    parser.add_argument("--quick", action="store_true", help="a tenth of the spots")
    parser.add_argument("--format", choices=["text", "json"], default="text")
    options = parser.parse_args()

    rows = small_batches(options.build.resolve() / "libcardtable.so", turns=31)
    for board_size in (3, 5):
        count = 20_000 if options.quick else 200_000
        rows += many_equities(options.build.resolve() / "cardtable", count, board_size, turns=5)
    if options.format == "json":
        print(json.dumps({"kernel": cardtable.kernel(), "rows": rows}))
        return
    for row in rows:
        if "over_c" in row:
            figures = f"{row['microseconds']:9.2f} µs{row['over_c']:9.2f} µs over C"
        else:
            figures = f"{row['per_second'] / 1e3:9.1f} k spots/s{row['ratio']:7.2f} x"
        print(f"{row['group']:22}{row['name']:24}{figures}")


if __name__ == "__main__":
    main()
