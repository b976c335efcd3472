"""Hands, known answers and the command line, for every test."""

import gc
import json
import os
import subprocess
import tracemalloc
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import phevaluator

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests/cases"
BUILD = Path(os.environ.get("BUILD", ROOT / "build"))
NAMES = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def deal(count, size, lowest=0, seed=1):
    deck = np.tile(np.arange(lowest, 52, dtype=np.uint8), (count, 1))
    return np.random.default_rng(seed).permuted(deck, axis=1)[:, :size].copy()


def texts(hands):
    return [" ".join(NAMES[card] for card in hand) for hand in hands]


def reference_ranks(hands):
    return [phevaluator.evaluate_cards(*map(int, hand)) for hand in hands]


def cases(name):
    lines = (CASES / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@contextmanager
def no_collections():
    """A collection would run the finalisers of what other tests have left behind."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def peak_memory(call):
    """The least of several tries, since a thread of another library may allocate during one."""
    peaks = []
    tracemalloc.start()
    for _ in range(5):
        tracemalloc.clear_traces()
        call()
        peaks.append(tracemalloc.get_traced_memory()[1])
    tracemalloc.stop()
    return min(peaks)


def command_line(*arguments, stdin=""):
    """The JSON objects that the command writes."""
    command = [BUILD / "cardtable", *map(str, arguments), "--format", "json"]
    output = subprocess.run(command, input=stdin, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in output.stdout.splitlines()]
