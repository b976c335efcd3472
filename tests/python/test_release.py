"""The names, signatures, answers and pickles of the release still hold. More may be added."""

import builtins
import importlib
import json
import pickle

import numpy as np
import pytest

import cardtable
from interface import describe, plain
from support import ROOT

RELEASE = ROOT / "tests/frozen/1.0.0"
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def frozen(name):
    return json.loads((RELEASE / "python" / name).read_text(encoding="utf-8"))


NAMES, ANSWERS = frozen("names.json"), frozen("answers.json")
ERRORS, PICKLED = frozen("errors.json"), frozen("pickled.json")


def evaluate(expression):
    return eval(expression, {"cardtable": cardtable, "np": np, "saved": RELEASE / "saved"})


def check_order(old, new):
    assert [name for name in new if name in old] == list(old)


def check_parameters(old, new):
    check_order([p[0] for p in old], [p[0] for p in new])
    added = {p[0]: p for p in new}
    for place, (name, kind, *default) in enumerate(old):
        _, new_kind, *new_default = added.pop(name)
        is_variadic = kind.startswith("VAR_")
        assert new_kind == kind or (new_kind == "POSITIONAL_OR_KEYWORD" and not is_variadic), name
        assert not default or new_default == default, name
        if kind in (*POSITIONAL, "VAR_POSITIONAL"):
            assert new[place][0] == name
    for name, kind, *default in added.values():
        assert default or kind.startswith("VAR_"), f"{name} is new and required"


def check_value(old, new):
    if isinstance(old, dict):
        check_order(old, new)
        for key in old.keys() - {"version"}:
            check_value(old[key], new[key])
    elif isinstance(old, list):
        assert isinstance(new, list)
        for pair in zip(old, new, strict=True):
            check_value(*pair)
    else:
        assert isinstance(new, type(old))
        assert new == (pytest.approx(old, rel=1e-12, abs=1e-12) if type(old) is float else old)


@pytest.mark.parametrize("path", NAMES)
def test_a_name_keeps_its_signature(path):
    module_name, name = path.rsplit(".", 1)
    module = importlib.import_module(module_name)
    assert name in module.__all__
    old, new = NAMES[path], describe(getattr(module, name))
    assert old.keys() <= new.keys()
    assert new.get("value") == old.get("value")
    assert new.get("required") == old.get("required")
    check_order(old.get("keys", []), new.get("keys", []))
    fields = old.get("fields", [])
    assert new.get("fields", [])[: len(fields)] == fields
    # A constructor that takes a private field is not for users to call.
    if "parameters" in old and not any(p[0].startswith("_") for p in old["parameters"]):
        check_parameters(old["parameters"], new["parameters"])
    for member, parameters in old.get("members", {}).items():
        if parameters is None:
            assert member in new["fields"] or new["members"][member] is None
        else:
            check_parameters(parameters, new["members"][member])


def test_the_version_is_text():
    assert isinstance(cardtable.__version__, str)


@pytest.mark.parametrize("expression", ANSWERS)
def test_a_call_gives_the_same_answer(expression):
    answer = plain(evaluate(expression))
    if expression.startswith("cardtable.describe(") and "game='omaha'" in expression:
        for hand in answer:  # the release had no percentile to give
            assert 0 <= hand["percentile"] < 1
            hand["percentile"] = None
    check_value(ANSWERS[expression], answer)


@pytest.mark.parametrize("expression", ERRORS)
def test_an_error_is_caught_by_the_same_class(expression):
    with pytest.raises(getattr(builtins, ERRORS[expression])):
        evaluate(expression)


def unpickled(name):
    return pickle.loads((RELEASE / f"python/{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", PICKLED)
def test_a_pickle_opens_whole(name):
    result = unpickled(name)
    check_value(PICKLED[name], plain(result))
    check_value(PICKLED[name], plain(pickle.loads(pickle.dumps(result))))


def test_pickled_runs_merge_with_fresh_ones():
    fresh = cardtable.blackjack(1000, ramp="0:1,2:4", seed=100)
    assert cardtable.merge([unpickled("blackjack"), fresh]).rounds == 2000
    fresh = cardtable.equity("AA", "KK", samples=1000, seed=100)
    assert cardtable.merge([unpickled("sampled-equity"), fresh]).deals == 2000
