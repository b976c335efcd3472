"""Times Python's calls: small ones beside C, equity beside the command line, `deal` beside NumPy.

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
DEALS = 1 << 18
HOLDEM, FLOAT64 = 0, 1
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


def rates(group: str, count: int, times: dict[str, float]) -> list[Row]:
    """The first contender is the baseline."""
    baseline = next(iter(times.values()))
    return [
        {"group": group, "name": name, "per_second": count / seconds, "ratio": baseline / seconds}
        for name, seconds in times.items()
    ]


def excesses(group: str, times: dict[str, float]) -> list[Row]:
    """The C call's time is that of the work through ctypes, less that of an empty call."""
    c_time = times.pop("C") - times.pop("ctypes")
    return [
        {"group": group, "name": name, "microseconds": 1e6 * took, "over_c": 1e6 * (took - c_time)}
        for name, took in times.items()
    ]


def bound(function: Any, *arguments: Any) -> Callable[[], Any]:
    """Converts the arguments once, so that a call costs as little as ctypes allows."""

    def convert(argument: Any) -> Any:
        if isinstance(argument, np.ndarray):
            return ctypes.c_void_p(argument.ctypes.data)
        return ctypes.c_size_t(argument) if isinstance(argument, int) else argument

    converted = [convert(argument) for argument in arguments]
    return lambda: function(*converted)


def small_batches(library: ctypes.CDLL, evaluator: ctypes.c_void_p, turns: int) -> list[Row]:
    cards = deal(SMALL_BATCH, 5 + 2 * PLAYERS)
    hands, boards = cards[:, :7].copy(), cards[:, :5].copy()
    holes, wide = cards[:, 5:].reshape(-1, PLAYERS, 2).copy(), hands.astype(np.int64)
    ranks, out = np.empty((2, SMALL_BATCH), np.uint16)
    seats, winners = np.empty((SMALL_BATCH, PLAYERS), np.uint16), np.empty(SMALL_BATCH, np.uint32)

    def rank_in_c(count: int) -> Callable[[], Any]:
        return bound(library.ct_rank_batch, evaluator, hands, 7, count, ranks)

    def showdown_in_c(count: int) -> Callable[[], Any]:
        deals = boards, 5, holes, 2, PLAYERS, count
        return bound(library.ct_showdown_batch, evaluator, *deals, seats, winners)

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
        for name, run in runs.items():
            if not np.array_equal(run(), expected):
                raise RuntimeError(f"{name} gives other ranks")
        rows += excesses(f"{SMALL_BATCH} rows a call", times)
    return rows


def one_vector(library: ctypes.CDLL, evaluator: ctypes.c_void_p, turns: int) -> list[Row]:
    river, opened = deal(1, 5)[0], ctypes.c_void_p()
    if bound(library.ct_board_open, evaluator, river, 5, ctypes.byref(opened), None)():
        raise RuntimeError("the board did not open")
    board, reach = cardtable.Board(river), np.random.default_rng(1).random(1326)
    values = np.empty_like(reach)
    runs = {
        "C": bound(library.ct_board_values, opened, FLOAT64, reach, 1, values, None),
        "ctypes": bound(library.ct_board_values, opened, FLOAT64, reach, 0, values, None),
        "Board.values": lambda: board.values(reach),
    }
    times = median_seconds(runs, 500, turns)
    library.ct_board_close(opened)
    if not np.array_equal(board.values(reach), values):
        raise RuntimeError("Board.values gives other values")
    return excesses("One vector a call", times)


def dealing(turns: int) -> list[Row]:
    generator, decks = np.random.default_rng(1), deal(DEALS, 52)
    runs: dict[str, Callable[[], Any]] = {
        "Generator.permuted": lambda: generator.permuted(decks, axis=1, out=decks),
        "deal": lambda: cardtable.deal(DEALS, 7, seed=1, threads=1),
    }
    return rates("Dealing 7 cards", DEALS, median_seconds(runs, 1, turns))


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
    return rates(f"Equity, board of {board_size}", count, times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of cardtable and libcardtable.so")
    parser.add_argument("--quick", action="store_true", help="a tenth of the spots")
    parser.add_argument("--format", choices=["text", "json"], default="text")
    options = parser.parse_args()

    library = ctypes.CDLL(str(options.build.resolve() / "libcardtable.so"))
    evaluator = ctypes.c_void_p()
    if library.ct_evaluator_open(HOLDEM, None, ctypes.byref(evaluator)):
        raise RuntimeError("the library did not open")
    rows = small_batches(library, evaluator, turns=31) + one_vector(library, evaluator, turns=31)
    rows += dealing(turns=15)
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
            figures = f"{row['per_second'] / 1e6:9.3f} M/s{row['ratio']:9.2f} x"
        print(f"{row['group']:22}{row['name']:24}{figures}")


if __name__ == "__main__":
    main()
