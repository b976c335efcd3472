"""Times the package beside the C library, phevaluator, eval7 and treys, on the same hands.

Each contender gets the hands in its own form, made beforehand. Within a group the contenders take
turns, and each rate is the median of its turns.
"""

import argparse
import ctypes
import json
import statistics
import time
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import eval7
import numpy as np
import pandas as pd
import phevaluator
import polars as pl
import pyarrow as pa
import treys
from numpy.typing import NDArray
from phevaluator._pheval import evaluate_7cards

import cardtable

Hands = NDArray[np.uint8]
# The first contender of a group is the one that the others are compared with.
Group = dict[str, Callable[[], Any]]


def deal(count: int) -> Hands:
    generator = np.random.default_rng(1)
    hands = np.empty((0, 7), np.uint8)
    while len(hands) < count:
        drawn = generator.integers(0, 52, (count, 7), np.uint8)
        seen = np.zeros(count, np.uint64)
        for column in drawn.T:
            seen |= np.uint64(1) << column.astype(np.uint64)
        hands = np.concatenate([hands, drawn[np.bitwise_count(seen) == 7]])
    return hands[:count].copy()


def c_batch(library_path: str) -> Callable[[Hands, NDArray[np.uint16]], NDArray[np.uint16]]:
    """One call of ct_rank_batch in the shared library that make builds."""
    library, evaluator = ctypes.CDLL(library_path), ctypes.c_void_p()
    if library.ct_evaluator_open(0, None, ctypes.byref(evaluator)):
        raise RuntimeError("the library did not open")
    pointer, size = ctypes.c_void_p, ctypes.c_size_t
    library.ct_rank_batch.argtypes = [pointer, pointer, size, size, pointer]

    def rank(hands: Hands, ranks: NDArray[np.uint16]) -> NDArray[np.uint16]:
        library.ct_rank_batch(evaluator, hands.ctypes.data, 7, len(hands), ranks.ctypes.data)
        return ranks

    return rank


def batches(hands: Hands, library_path: str) -> Group:
    rank_in_c = c_batch(library_path)
    c_ranks, ranks = np.empty((2, len(hands)), np.uint16)
    return {
        "C, into a used array": lambda: rank_in_c(hands, c_ranks),
        "C, into a new array": lambda: rank_in_c(hands, np.empty_like(c_ranks)),
        "rank(uint8, out=...)": lambda: cardtable.rank(hands, threads=1, out=ranks),
        "rank(uint8)": lambda: cardtable.rank(hands, threads=1),
        "rank(uint8), all threads": lambda: cardtable.rank(hands),
    }


def other_forms(hands: Hands) -> Group:
    wide, lists = hands.astype(np.int64), hands.tolist()
    texts = [cardtable.format_cards(hand) for hand in lists]
    forms = {
        "uint8 array": hands,
        "int64 array": wide,
        "list of lists": lists,
        "list of strings": texts,
        "pandas column of objects": pd.Series(texts, dtype=object),
        "Arrow strings": pa.array(texts),
        "Arrow dictionary": pa.array(texts).dictionary_encode(),
        "Arrow lists": pa.array(lists),
        "polars strings": pl.Series(texts),
        "polars table of numbers": pl.DataFrame(hands),
    }

    def ranker(form: Any) -> Callable[[], Any]:
        return lambda: cardtable.rank(form, threads=1)

    return {name: ranker(form) for name, form in forms.items()}


def single_calls(hands: Hands) -> Group:
    numbers, rows = hands.tolist(), list(hands)
    texts = [cardtable.format_cards(hand) for hand in numbers]
    names = [text.split() for text in texts]
    eval7_hands = [[eval7.Card(name) for name in hand] for hand in names]
    treys_hands = [(hand[:2], hand[2:]) for hand in cardtable.to_treys(numbers)]
    rank, evaluate_cards = cardtable.rank, phevaluator.evaluate_cards
    eval7_rank, treys_rank = eval7.evaluate, treys.Evaluator().evaluate
    return {
        "phevaluator's C function, numbers": lambda: [evaluate_7cards(*hand) for hand in numbers],
        "phevaluator, numbers": lambda: [evaluate_cards(*hand) for hand in numbers],
        "phevaluator, names": lambda: [evaluate_cards(*hand) for hand in names],
        "eval7": lambda: [eval7_rank(hand) for hand in eval7_hands],
        "treys": lambda: [treys_rank(hole, board) for hole, board in treys_hands],
        "rank(list of numbers)": lambda: [rank(hand) for hand in numbers],
        "rank(list of names)": lambda: [rank(hand) for hand in names],
        "rank(text)": lambda: [rank(hand) for hand in texts],
        "rank(array row)": lambda: [rank(hand) for hand in rows],
    }


def measure(title: str, group: Group, turns: int) -> list[dict[str, Any]]:
    # eval7 has a scale of its own, so answers are compared by the order that they put hands in.
    expected = np.asarray(next(iter(group.values()))()).copy()
    for name, run in group.items():
        if not (same_order(run(), expected) if name == "eval7" else np.all(run() == expected)):
            raise RuntimeError(f"{name} gives other ranks")
    seconds: dict[str, list[float]] = {name: [] for name in group}
    for _ in range(turns):
        for name, run in group.items():
            start = time.perf_counter()
            run()
            seconds[name].append(time.perf_counter() - start)
    rates = {name: len(expected) / statistics.median(times) for name, times in seconds.items()}
    baseline = next(iter(rates.values()))
    return [
        {"group": title, "name": name, "per_second": rate, "ratio": rate / baseline}
        for name, rate in rates.items()
    ]


def same_order(scores: list[int], ranks: NDArray[Any]) -> bool:
    places = np.unique(-np.array(scores), return_inverse=True)[1]
    return np.array_equal(places, np.unique(ranks, return_inverse=True)[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="the path of libcardtable.so")
    parser.add_argument("--quick", action="store_true", help="a sixteenth of the hands")
    parser.add_argument("--format", choices=["text", "json"], default="text")
    options = parser.parse_args()

    hands = deal(1 << 20 if options.quick else 1 << 24)
    rows = [
        *measure("Batches", batches(hands, options.library), turns=15),
        *measure("Other forms", other_forms(hands[: len(hands) >> 6]), turns=7),
        *measure("One hand a call", single_calls(hands[: len(hands) >> 10]), turns=9),
    ]
    versions = {name: version(name) for name in ("phevaluator", "eval7", "treys")}
    versions["cardtable"] = cardtable.__version__
    if options.format == "json":
        print(json.dumps({"kernel": cardtable.kernel(), "versions": versions, "rows": rows}))
        return
    print(*(f"{name} {number}," for name, number in versions.items()), cardtable.kernel(), "kernel")
    for row in rows:
        rate = f"{row['per_second'] / 1e6:9.2f} M hands/s"
        print(f"{row['group']:17}{row['name']:36}{rate}{row['ratio']:9.3f} x")


if __name__ == "__main__":
    main()
