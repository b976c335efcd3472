"""Checks on the options that several calls share, made before C could wrap a number."""

import math
import numbers
import os
import secrets
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import FrameType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardtable import _native
from cardtable._types import Game, Table

SEED_COUNT = 2**64
MAX_ROUNDS = 10**15

_open_table = cache(_native.open_table)


class Note(UserWarning):
    """Input was read in a way that may not be what was meant. The text spells each meaning."""

    __module__ = "cardtable"


def note(text: str) -> None:
    """Warn with a Note that points at the line which called into the package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(text, Note, level)


def evaluator_for(game: Game, table: Table) -> "_native._Evaluator":
    """What the extension takes for a game and its table. A file is opened once, and stays open."""
    if table is None:
        _native.kernel(game)  # so that an unknown game is not blamed on a row
        return game
    with blame(f"the table {os.fspath(table)!r}"):
        return _open_table(game, os.fsencode(os.path.abspath(table)))


def whole_number(name: str, value: Any, lowest: int, highest: int) -> int:
    """The value as an int. A whole float, such as 1e9, will do."""
    if isinstance(value, bool) or not isinstance(value, int | numbers.Real):
        raise ValueError(f"{name} must be a number, not {value!r}")
    number: Any = value
    if not lowest <= number <= highest or number != int(number):
        raise ValueError(f"{name} must be a whole number from {lowest} to {highest}, not {value}")
    return int(number)


def positive_or_zero(name: str, value: float | None) -> float:
    """A value above 0, or for None the 0 that leaves it out."""
    if value is None:
        return 0.0
    if not isinstance(value, numbers.Real) or not 0 < float(value) < math.inf:
        raise ValueError(f"{name} must be a number above 0, not {value!r}")
    return float(value)


def array_to_fill(out: Any, shape: tuple[int, ...], dtype: Any) -> NDArray[Any]:
    """`out` if C can fill it as it lies, and for None a new array."""
    if out is None:
        return np.empty(shape, dtype)
    if not isinstance(out, np.ndarray) or out.shape != shape or out.dtype != dtype:
        raise ValueError(f"out must be a {np.dtype(dtype)} array of shape {shape}")
    if not out.flags.carray:
        raise ValueError("out must be writable, aligned and C-contiguous")
    return out


def thread_count(threads: int | None) -> int:
    asked = 0 if threads is None else whole_number("threads", threads, 0, _native.MAX_THREADS)
    return asked or _native.cpu_count()


def given_or_drawn(seed: int | None) -> int:
    # A drawn seed is short enough to pass through any JSON reader.
    return secrets.randbits(53) if seed is None else whole_number("seed", seed, 0, SEED_COUNT - 1)


def seeds_in_words(seeds: tuple[int, ...]) -> str:
    return f", {len(seeds)} seeds" if len(seeds) > 1 else "".join(f", seed {s}" for s in seeds)


def run_of(
    name: str, count: float | None, error: float | None, seed: int | None, threads: int | None
) -> tuple[int, float, int, int]:
    """How long to simulate: 10^8 rounds or shuffles, unless either limit is given."""
    if count is None and error is None:
        count = 10**8
    limit = 0 if count is None else whole_number(name, count, 1, MAX_ROUNDS)
    return limit, positive_or_zero("error", error), given_or_drawn(seed), thread_count(threads)


@contextmanager
def blame(what: str) -> Iterator[None]:
    """Start the message of a ValueError with the input that it is about."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{what}: {error}") from None
