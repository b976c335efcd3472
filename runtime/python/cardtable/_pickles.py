"""Lets a released dataclass gain fields."""

from dataclasses import MISSING, fields
from typing import Any, TypeVar

Class = TypeVar("Class", bound=type)


def reads_older_pickles(cls: Class) -> Class:
    """For a frozen dataclass with slots: trailing fields that a pickle lacks get their defaults."""

    def restore(self: Any, state: list[Any]) -> None:
        for place, member in enumerate(fields(self)):
            if place < len(state):
                value = state[place]
            elif member.default_factory is MISSING:
                value = member.default
            else:
                value = member.default_factory()
            object.__setattr__(self, member.name, value)

    cls.__setstate__ = restore  # type: ignore[attr-defined]
    return cls
