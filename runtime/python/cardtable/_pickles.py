"""Lets a released dataclass gain fields."""

from dataclasses import fields
from typing import Any, TypeVar

Class = TypeVar("Class", bound=type)


def reads_older_pickles(cls: Class) -> Class:
    """For a frozen dataclass with slots: trailing fields that a pickle lacks get their defaults."""

    def restore(self: Any, state: list[Any]) -> None:
        for place, member in enumerate(fields(self)):
            value = state[place] if place < len(state) else member.default
            object.__setattr__(self, member.name, value)

    cls.__setstate__ = restore  # type: ignore[attr-defined]
    return cls
