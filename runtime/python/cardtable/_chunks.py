"""Long jobs as short calls, so that Ctrl-C is seen between them and threads can share them."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import TypeVar

T = TypeVar("T")


def map_chunks(
    work: Callable[[slice], T], count: int, size: int, threads: int, ended: Event | None = None
) -> list[T]:
    """Call `work` on each run of `size` rows. Of several errors, the earliest row's is raised.

    `ended` is set when the results are no longer wanted, so that a slow call can give up.
    No thread outlives the call, which keeps it safe to fork afterwards.
    """
    chunks = [slice(start, min(start + size, count)) for start in range(0, count, size)]
    if threads == 1 or len(chunks) <= 1:
        return [work(chunk) for chunk in chunks]
    pool = ThreadPoolExecutor(threads, "cardtable")
    try:
        return list(pool.map(work, chunks))
    finally:
        if ended:
            ended.set()
        pool.shutdown(cancel_futures=True)
