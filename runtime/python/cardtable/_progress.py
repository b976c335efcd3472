"""What `progress=` takes: a function of the share done, or a bar such as tqdm's."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

Report: TypeAlias = Callable[[float], object]


class _Bar(Protocol):
    def update(self, n: Any, /) -> object: ...


Progress: TypeAlias = Report | _Bar | None


def _moving(bar: Any) -> Report:
    """A bar with no total counts to 100. One that an earlier call has filled starts again."""
    total = getattr(bar, "total", None) or 100
    if hasattr(bar, "total"):
        bar.total = total
    if getattr(bar, "n", 0) and hasattr(bar, "reset"):
        bar.reset()
    shown: float = 0

    def report(share: float) -> None:
        nonlocal shown
        reached = total if share >= 1 else max(shown, int(share * total))
        bar.update(reached - shown)
        shown = reached

    return report


def _raising_again(report: Report) -> Report:
    """`keep_going` takes a ValueError for a bad spot, so one from `report` is kept for `finish`."""
    raised: list[ValueError] = []

    def checked(share: float) -> None:
        if raised:
            raise raised[0]
        try:
            report(share)
        except ValueError as error:
            raised.append(error)
            raise

    return checked


def report_to(progress: Progress) -> Report | None:
    if progress is None:
        return None
    if isinstance(progress, type):
        raise ValueError(f"progress takes a bar, {progress.__name__}(), and not its class")
    if callable(progress):
        return _raising_again(progress)
    if isinstance(progress, dict | set) or not hasattr(progress, "update"):
        raise ValueError(f"progress is a function of the share done or a bar, not {progress!r}")
    return _raising_again(_moving(progress))


def finish(report: Report | None) -> None:
    """A short run reports nothing, and a long one stops before the end."""
    if report is not None:
        report(1.0)
