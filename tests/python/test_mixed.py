"""Low games, split pots and stakes."""

import pickle
from dataclasses import asdict

import dask.dataframe as dd
import duckdb
import numpy as np
import pandas as pd
import pytest

import cardtable
import cardtable.dask
from cardtable import RANK_INVALID
from support import command_line, deal, texts

THREE = "Ah9c7d4s2c | AsAd | KsKh | QdJd"


@pytest.mark.parametrize(("game", "size"), [("stud", 7), ("razz", 6), ("2-7", 5), ("badugi", 4)])
def test_hands_are_what_the_command_line_writes(game, size):
    hands = deal(100, size)
    fields = ["rank", "category", "description", "best_five"]
    arguments = "rank", "--game", game, "--fields", ",".join(fields)
    expected = command_line(*arguments, stdin="\n".join(texts(hands)))
    assert cardtable.rank(hands, game=game).tolist() == [row["rank"] for row in expected]
    found = cardtable.describe(hands, game=game)
    assert [{name: getattr(hand, name) for name in fields} for hand in found] == expected


def test_both_halves_from_arrays_text_and_dask():
    cards = deal(200, 9)
    boards, holes = cards[:, :5], cards[:, 5:]
    frame = pd.DataFrame({"board": texts(boards), "hole": texts(holes)})
    lines = (frame.board + "|" + frame.hole).tolist()
    rows = command_line("rank", "--game", "omaha8", stdin="\n".join(lines))
    expected = [[row["rank"] for row in rows], [row["low"] or 0 for row in rows]]
    for given in (holes, boards), (lines,), (frame.hole, frame.board):
        assert np.array(cardtable.rank_split(*given, game="omaha8")).tolist() == expected
    assert cardtable.rank_split(holes[7], boards[7], game="omaha8") == (
        expected[0][7],
        expected[1][7],
    )
    assert [hand.low or 0 for hand in cardtable.describe(lines, game="omaha8")] == expected[1]
    lazy = cardtable.dask.rank_split(dd.from_pandas(frame, 3), "hole", board="board", game="omaha8")
    assert lazy.compute(scheduler="sync").to_numpy().T.tolist() == expected


def test_split_showdowns_in_every_form():
    hands = deal(80, 21).reshape(80, 3, 7)
    lines = ["|" + "|".join(texts(players)) for players in hands]
    arguments = "showdown", "--game", "stud8", "--stakes", "1,2.5,4"
    rows = command_line(*arguments, stdin="\n".join(lines))
    found = cardtable.showdown(hands, game="stud8", stakes=[1, 2.5, 4])
    assert found.payouts.tolist() == [row["payouts"] for row in rows]
    assert found == cardtable.showdown(lines, game="stud8", stakes="1,2.5,4")
    assert list(found) == [cardtable.showdown(x, game="stud8", stakes=(1, 2.5, 4)) for x in lines]
    unpaid = cardtable.showdown(hands, game="stud8")
    assert unpaid.shares.tolist() == [row["shares"] for row in rows]
    assert [[p + 1 for p in one.low_winners] for one in unpaid] == [r["low_winners"] for r in rows]
    assert pickle.loads(pickle.dumps(found[:5])) == found[:5] != unpaid[:5]


@pytest.mark.parametrize(
    "stakes",
    [
        [[50, 200, 200], [10, 5, 5, 2]],
        pd.Series(["50,200,200", "10 5 5 2"]),
        pd.DataFrame([[50, 200, 200, None], [10, 5, 5, 2]]),
        pd.DataFrame([["$50", "200,00", "200 €", "-"], ["10", "5", "5.0", "2"]]),
        np.ma.masked_equal([[50, 200, 200, 99], [10, 5, 5, 2]], 99),
        duckdb.sql("values (50, 200, 200::double, null), (10, 5, 5, 2)"),
    ],
)
def test_stakes_for_each_deal(stakes):
    found = cardtable.showdown([THREE, THREE + " | -"], stakes=stakes)
    assert found.payouts.tolist() == [[150, 300, 0, 0], [22, 0, 0, 0]]


def test_stakes_as_text_for_each_seat():
    assert cardtable.showdown(THREE, stakes=["50", "$200", "200"]).payouts == (150, 300, 0)


@pytest.mark.parametrize("stakes", [{1: 50, 2: 200, 3: 200}, {50, 100, 200}, [{1: 5, 2: 5, 3: 5}]])
def test_stakes_without_an_order_are_refused(stakes):
    with pytest.raises(ValueError, match="in the seats' order"):
        cardtable.showdown([THREE], stakes=stakes)


def test_a_list_of_columns_is_not_taken_for_rows_of_stakes():
    with pytest.raises(ValueError, match="give one table"):
        cardtable.showdown([THREE] * 3, stakes=[pd.Series([1, 2, 3])] * 3)


def test_one_column_of_amounts_is_not_spread_over_the_seats_in_dask():
    frame = pd.DataFrame({"a": ["AsAd"] * 2, "b": ["KsKh"] * 2, "pot": [5, 9]})
    with pytest.raises(ValueError, match="'pot' has one amount a row"):
        cardtable.dask.equity(dd.from_pandas(frame, 1), ["a", "b"], stakes="pot")


def test_what_is_refused():
    with pytest.raises(ValueError, match="row 1: 2 stakes for 3 seats"):
        cardtable.showdown([THREE, THREE], stakes=[[1, 2, 3], [1, 2]])
    with pytest.raises(ValueError, match="player 2's stake is -2"):
        cardtable.showdown(THREE, stakes=[1, -2, 3])
    with pytest.raises(ValueError, match="does not apply to razz"):
        cardtable.nuts("As2s3s", game="razz")
    with pytest.raises(ValueError, match="does not apply to holdem"):
        cardtable.rank_split("As2s3s4s5s", game="holdem")
    assert cardtable.rank_split("AsAs", game="stud8", keep_going=True) == (RANK_INVALID,) * 2
    assert np.isnan(
        cardtable.showdown([THREE, "x|y"], stakes=[1, 2, 3], keep_going=True).payouts[1]
    ).all()


def without_none(values):
    return {
        name: without_none(value) if isinstance(value, dict) else value
        for name, value in values.items()
        if value is not None
    }


@pytest.mark.parametrize(
    ("game", "hole", "board"),
    [
        ("omaha8", "As2sKhKs", "3c4d8h"),
        ("omaha8", "As2sKhKs", "3c9dTh2c"),
        ("stud8", "As2s3d4cKh", ""),
        ("stud", "As2s3d4cKh9d", "5c"),
        ("razz", "As2s3d", ""),
        ("badugi", "As2s3d4c", ""),
    ],
)
def test_a_study_is_what_the_command_line_writes(game, hole, board):
    [expected] = command_line("hand", hole, "--board", board, "--game", game)
    assert without_none(asdict(cardtable.study(hole, board, game=game))) == without_none(expected)


def test_the_nut_low():
    nuts = cardtable.nuts("3c4d8hKcQd", "AsAhAd9c", game="omaha8")
    assert (nuts.best_low, nuts.low_description) == ("8h 4d 3c 2* Ac", "8-4 low, 8-4-3-2-A")
