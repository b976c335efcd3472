"""Made hands and draws, and the operations on ranges."""

import pickle

import numpy as np
import pandas as pd
import pytest

from cardtable import COMBOS, MADE_HANDS, Holding, Range, classify, study
from support import command_line, deal, texts

FLOP = "Ks7h2h"


def test_one_hand():
    expected = Holding("top pair", ("flush draw", "nut flush draw"))
    assert classify("AhKh", FLOP) == classify("Ks7h2h | AhKh") == expected
    assert (study("AhKh", FLOP).made, study("AhKh", FLOP).draws) == ("top pair", [*expected.draws])
    assert study("AhKh").made is None


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
def test_every_form_of_batch_equals_single_hands(game, size):
    cards = deal(600, 2 + size, 16 if game == "shortdeck" else 0, size)
    holes, boards = cards[:, :2], cards[:, 2:]
    found = classify(holes, boards, game=game)
    assert list(found) == [classify(h, b, game=game) for h, b in zip(holes, boards, strict=True)]
    assert classify(pd.Series(texts(holes)), texts(boards), game=game) == found
    assert pickle.loads(pickle.dumps(found)) == found
    wanted = [each.made == "top pair" or "gutshot" in each.draws for each in found]
    assert found.has("top pair", "gutshot").tolist() == wanted
    assert found.names.tolist() == [MADE_HANDS[number] for number in found.made]


def test_bad_input():
    rows = ["Ks7h2h | 7s7d", "Ks7h2h | KsKd", None, "Ks7h2h7s7d", "Ks7h2h2d | AsAd"]
    names = classify(rows, keep_going=True).names.tolist()
    assert names == ["set", "invalid", "invalid", "invalid", "overpair"]
    with pytest.raises(ValueError, match=r"row 1.*repeated"):
        classify(rows)
    with pytest.raises(ValueError, match="board apart"):
        classify(deal(20, 5, 0, 1))
    with pytest.raises(ValueError, match="not omaha"):
        classify("AsKsQsJs", FLOP, game="omaha", keep_going=True)
    with pytest.raises(ValueError, match="'tptk' is no made hand or draw"):
        Range("AK").filter(FLOP, "tptk")


def test_set_operations():
    first, second = Range("QQ+,AKs:0.5"), Range("KK-JJ,AKs:0.7")
    assert str(first | second) == str(first.union(second)) == "JJ+,AKs:0.7"
    assert str(first & second) == str(first.intersection(second)) == "KK,QQ,AKs:0.5"
    assert str(second - first) == str(second.difference(first)) == "JJ,AKs:0.2"
    assert str("TT" | first | {"JJ": 1}) == "TT+,AKs:0.5"
    assert str("QQ+" - Range("KK")) == "AA,QQ"
    assert (first - first).combos == 0
    with pytest.raises(ValueError, match="shortdeck"):
        first | Range("AA", "shortdeck")
    with pytest.raises(ValueError, match="two hole cards"):
        Range("AA", "omaha") | "KK"
    with pytest.raises(TypeError):
        first | 3


def test_any_weights_read_back_equal():
    random = np.random.default_rng(15)
    for levels in ([0, 1], [0, 0, 0.5, 1], random.random(50)):
        weights = random.choice(levels, len(COMBOS))
        assert np.array_equal(Range(Range(weights).shortest()).weights, weights)


def test_filters_and_the_breakdown():
    held = Range("AA,KK:0.5,AK,K7s,98s")
    assert str(held.filter(FLOP, "overpair", "flush draw")) == "AA,AhKh,9h8h"
    [expected] = command_line("range", held.text, "--board", FLOP)
    assert held.filter(FLOP).hands == expected["hands"]
    breakdown = held.breakdown(FLOP)
    assert (breakdown.made, breakdown.draws) == (expected["made"], expected["draws"])
    assert sum(breakdown.made.values()) == expected["weight"]
