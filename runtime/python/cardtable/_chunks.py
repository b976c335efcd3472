"""Long jobs as short calls, so that Ctrl-C is seen between them and threads can share them."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from threading import Event, Thread
from typing import TypeVar

T = TypeVar("T")


def map_chunks(
    work: Callable[[slice], T],
    count: int,
    size: int,
    threads: int,
    ended: Event | None = None,
    report: Callable[[float], object] | None = None,
) -> list[T]:
    """Call `work` on each run of `size` rows. Of several errors, the earliest row's is raised.

    `ended` is set when the results are no longer wanted, so that a slow call can give up.
    `report` gets the share done, on the caller's thread.
    No thread outlives the call, which keeps it safe to fork afterwards.
    """
    chunks = [slice(start, min(start + size, count)) for start in range(0, count, size)]

    def gather(results: Iterable[T]) -> list[T]:
        done = []
        for chunk, result in zip(chunks, results, strict=True):
            done.append(result)
            if report:
                report(chunk.stop / count)
        return done

    if threads == 1 or len(chunks) <= 1:
        return gather(work(chunk) for chunk in chunks)
    results: list[Future[T]] = [Future() for _ in chunks]
    waiting = iter(list(zip(chunks, results, strict=True)))

    def serve() -> None:
        for chunk, result in waiting:
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(work(chunk))
                except BaseException as error:
                    result.set_exception(error)

    # Not an executor, which takes no work once the main thread has ended.
    workers = [Thread(target=serve, name="cardtable") for _ in chunks[:threads]]
    try:
        with suppress(RuntimeError):  # the system or an exiting interpreter allows no more
            for worker in workers:
                worker.start()
        if workers[0].ident is None:
            return gather(work(chunk) for chunk in chunks)
        return gather(result.result() for result in results)
    finally:
        if ended:
            ended.set()
        for result in results:
            result.cancel()
        for worker in filter(Thread.is_alive, workers):
            worker.join()
