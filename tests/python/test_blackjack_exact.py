import dataclasses
import json
import warnings

import numpy as np
import pandas as pd
import polars as pl
import pytest

from cardtable import (
    Note,
    blackjack,
    blackjack_exact,
    blackjack_find_indices,
    blackjack_hand,
    blackjack_strategy,
)
from support import CASES, cases, command_line

ONE_DECK = [4] * 8 + [16, 4]


def test_known_values():
    known = next(case for case in cases("blackjack-exact.tsv") if case[0] == "--decks 1")
    for strategy, value in zip(("basic", "best", "composition"), known[1:], strict=True):
        expected = pytest.approx(float(value), abs=1e-9)
        assert blackjack_exact(decks=1, strategy=strategy).ev == expected
        for shoe in (ONE_DECK, np.array(ONE_DECK, float), "4 4 4 4 4 4 4 4 16 4"):
            assert blackjack_exact(shoe=shoe, strategy=strategy).ev == expected


def test_effects_of_removal():
    known = next(case for case in cases("blackjack-removal.tsv") if case[0] == "--decks 6")
    value = blackjack_exact(removal=True, count="zen")
    effects = dict(zip("23456789TA", map(float, known[1:]), strict=True))
    assert value.removal == pytest.approx(effects, abs=1e-9)
    cards = np.repeat([[1, 1, 2, 2, 2, 1, 0, 0, -2, -1], list(effects.values())], ONE_DECK, axis=1)
    assert value.betting_correlation == pytest.approx(np.corrcoef(cards)[0, 1], abs=1e-6)
    assert blackjack_exact().removal is blackjack_exact().betting_correlation is None


def test_a_hand_is_as_on_the_command_line():
    [written] = command_line("blackjack", "--hand", "88", "--up", "A", "--surrender")
    for hand, up in (("88", "A"), ([8, 8], "a"), ("8h 8s", "A♠")):
        assert dataclasses.asdict(blackjack_hand(hand, up, surrender=True)) == written
    assert blackjack_hand(["T", 4, 2], 10).double is None


def test_the_best_chart_is_played_and_saved():
    chart = blackjack_strategy(decks=1, strategy="best")
    assert chart == blackjack_strategy(shoe=ONE_DECK, strategy="best") != blackjack_strategy()
    assert json.loads(blackjack(1000, decks=1, strategy="best").to_json())["strategy"] == chart


def test_few_decks_get_a_note_unless_a_strategy_is_given():
    with pytest.warns(Note, match=": strategy='best' plays"):
        blackjack(10, decks=2)
    with warnings.catch_warnings(action="error"):
        blackjack(10, decks=2, strategy="basic")


def test_derived_indices_can_be_played():
    found = blackjack_find_indices(max_hands=1)
    assert "\ninsurance,A,>=3,I," in found
    assert blackjack(1000, indices=found).indices.count("\n") == found.count("\n")


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: blackjack(10, strategy="composition"), "only exact values"),
        (lambda: blackjack_exact(shoe=[4, 4]), "ten counts"),
        (lambda: blackjack_exact(shoe=[4.5] * 10), "'4.5'"),
        (lambda: blackjack_exact(shoe=dict.fromkeys(range(10), 4)), "not a dict"),
        (lambda: blackjack_exact(ramp="0:1,2:4"), "leave out the ramp"),
        (lambda: blackjack_hand("T", "5"), "two or more cards"),
        (lambda: blackjack_hand("T6", "55"), "one card"),
        (lambda: blackjack_strategy(shoe=ONE_DECK), "strategy='best'"),
    ],
)
def test_refusals(call, reason):
    with pytest.raises(ValueError, match=reason):
        call()


def test_a_dataframe_is_a_chart():
    path = CASES / "blackjack-charts" / "h17.csv"
    indexed = pd.read_csv(path, index_col=0)
    kinds = {"h": "hard", "s": "soft", "p": "pair"}
    frames = [
        indexed,
        indexed.rename_axis(None).set_axis(range(2, 12), axis=1),
        indexed.set_axis(pd.MultiIndex.from_tuples((kinds[i[0]], i[1:]) for i in indexed.index)),
        pd.read_csv(path),
        pd.read_csv(path).iloc[::-1],
        pl.read_csv(path),
        pl.read_csv(path).to_arrow(),
    ]
    for frame in frames:
        assert blackjack_strategy(strategy=frame) == blackjack_strategy(h17=True)
    plays = pd.DataFrame({"Hand": ["16 vs 10"], "Index": [0], "Move": ["Stand"]})
    assert blackjack(10, indices=plays).indices == "hand,dealer,index,play\nh16,T,>=0,S\n"
