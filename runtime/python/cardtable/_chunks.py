"""Long jobs as short calls, so that Ctrl-C is seen between them and threads can share them."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

from cardtable import _native
from cardtable._progress import Report

T = TypeVar("T")


def map_chunks(
    work: Callable[[slice, Report], T],
    count: int,
    size: int,
    threads: int,
    report: Report | None = None,
) -> list[T]:
    """Call `work` on each run of `size` rows. Of several ValueErrors, the earliest row's is raised.

    `work` also gets a check, which raises once its result is not wanted, so that it can give up.
    `report` gets the share done, on the caller's thread.
    No thread outlives the call, which keeps it safe to fork afterwards.
    """
    results: list[Any] = [None] * -(-count // size)

    def job(number: int) -> T:
        def check(_share: float) -> None:
            if number >= len(results):
                raise ValueError("the call has already failed")

        return work(slice(number * size, min((number + 1) * size, count)), check)

    # Once Python is exiting, no other thread can take the GIL.
    if len(results) <= 1 or sys.is_finalizing():
        return [job(number) for number in range(len(results))]
    _native.run_jobs(job, results, threads, report)
    return results
