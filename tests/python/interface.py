"""The package's public names and results as plain data, in the form that tests/frozen keeps."""

import dataclasses
import inspect
import typing
from collections.abc import Mapping

import numpy as np

PROTOCOLS = {"__bool__", "__getitem__", "__iter__", "__len__", "__str__"}


def parameters(function):
    """The name and kind of each parameter, then its default if it has one."""
    return [
        [p.name, p.kind.name] + ([] if p.default is p.empty else [repr(p.default)])
        for p in inspect.signature(function).parameters.values()
    ]


def public_fields(kind):
    return [field.name for field in dataclasses.fields(kind) if not field.name.startswith("_")]


def members(kind):
    fields = public_fields(kind)
    found = {}
    for name in dir(kind):
        member = getattr(kind, name)
        is_public = not name.startswith("_") or name in PROTOCOLS
        if is_public and name not in fields and member is not getattr(object, name, None):
            found[name] = parameters(member) if callable(member) else None
    return found


def describe(value):
    if typing.is_typeddict(value):
        return {"keys": list(value.__annotations__), "required": sorted(value.__required_keys__)}
    if dataclasses.is_dataclass(value):
        return {
            "fields": public_fields(value),
            "parameters": parameters(value),
            "members": members(value),
        }
    return {"parameters": parameters(value)} if callable(value) else {"value": value}


def plain(value):
    if dataclasses.is_dataclass(value):
        fields = {name: plain(getattr(value, name)) for name in public_fields(value)}
        return {"class": type(value).__name__, **fields}
    if isinstance(value, np.ndarray):
        return {"dtype": value.dtype.name, "array": value.tolist()}
    if isinstance(value, Mapping):
        return {key: plain(member) for key, member in value.items()}
    if isinstance(value, tuple):
        return {"tuple": plain(list(value))}
    return [plain(member) for member in value] if isinstance(value, list) else value
