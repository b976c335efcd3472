"""Times `deal` beside NumPy's shuffle, and what Python adds to one call of `values`."""

import time
import timeit
from collections.abc import Callable

import numpy as np

import cardtable

DEALS, VECTORS = 1 << 18, 16


def best_seconds(*contenders: tuple[Callable[[], object], int]) -> list[float]:
    """Each one's least CPU time for a call. They take turns, each of so many calls."""
    turns = [
        [timeit.timeit(run, timer=time.thread_time, number=n) / n for run, n in contenders]
        for _ in range(7)
    ]
    return [min(times) for times in zip(*turns, strict=True)]


def main() -> None:
    generator = np.random.default_rng(1)
    decks = np.tile(np.arange(52, dtype=np.uint8), (DEALS, 1))
    shuffled, dealt = best_seconds(
        (lambda: generator.permuted(decks, axis=1, out=decks), 1),
        (lambda: cardtable.deal(DEALS, 7, seed=1, threads=1), 10),
    )
    print(f"Generator.permuted {DEALS / shuffled / 1e6:9.2f} M deals/s")
    print(f"deal               {DEALS / dealt / 1e6:9.2f} M deals/s {shuffled / dealt:7.1f} x")

    # Each further vector of a batch costs one C call's work and nothing in Python.
    board, many = cardtable.Board("Kd 7h 2h 9c 3s"), generator.random((VECTORS, 1326))
    one, out = many[0], np.empty_like(many)
    alone, batch = best_seconds(
        (lambda: board.values(one), 2000), (lambda: board.values(many, out=out), 200)
    )
    in_c = (batch - alone) / (VECTORS - 1)
    print(f"values, one vector {alone * 1e6:9.2f} us, {(alone - in_c) * 1e6:.2f} us over C")


if __name__ == "__main__":
    main()
