"""Cards in other notations, and empty seats."""

import numpy as np
import pandas as pd
import pytest

import cardtable
from cardtable import RANK_INVALID

ROYAL_AND_WORST = {
    "suit-first": ["SA SK SQ SJ S10", "['S7', 'D5', 'H4', 'C3', 'S2']"],
    "numbers": ["51 47 43 39 35", "23,13,10,4,3"],
    "uci": ["2,1,2,13,2,12,2,11,2,10", "2 7 3 5 1 4 4 3 2 2"],
}
UCI = np.array([[2, 1, 2, 13, 2, 12, 2, 11, 2, 10], [2, 7, 3, 5, 1, 4, 4, 3, 2, 2]])


@pytest.mark.parametrize("cards", ROYAL_AND_WORST)
@pytest.mark.parametrize("kind", [list, np.array, pd.Series, pd.DataFrame])
def test_text_in_a_notation(cards, kind):
    hands = ROYAL_AND_WORST[cards]
    assert cardtable.rank(hands[0], cards=cards) == 1
    assert cardtable.rank(kind(hands), cards=cards).tolist() == [1, 7462]
    assert [hand.rank for hand in cardtable.describe(kind(hands), cards=cards)] == [1, 7462]
    with pytest.raises(ValueError, match=f"not a card.*; try .*cards='{cards}'"):
        cardtable.rank(kind(hands))


def test_lists_of_single_cards():
    assert cardtable.rank(["SA", "SK", "SQ", "SJ", "ST"], cards="suit-first") == 1
    assert cardtable.rank([["SA", "SK"]], ["SQ", "SJ", "ST"], cards="suit-first").tolist() == [1]
    assert cardtable.rank([51, 47, 43, 39, 35], cards="numbers") == 1
    assert cardtable.rank(UCI[0], cards="uci") == 1
    assert cardtable.rank([(2, 1), (2, 13), (2, 12), (2, 11), (2, 10)], cards="uci") == 1
    assert cardtable.rank([f"{r} of Spades" for r in ("Ace", "K", "Q", "Jack", 10)]) == 1


@pytest.mark.parametrize("kind", [np.array, np.ndarray.tolist, pd.DataFrame])
def test_uci_numbers(kind):
    assert cardtable.rank(kind(UCI), cards="uci").tolist() == [1, 7462]
    bad = kind(np.where(UCI == 7, 14, UCI))
    assert cardtable.rank(bad, cards="uci", keep_going=True).tolist() == [1, RANK_INVALID]
    with pytest.raises(ValueError, match="row 1: '2 14' is not a card"):
        cardtable.rank(bad, cards="uci")


def test_faults_name_their_cause():
    with pytest.raises(ValueError, match="leave out the class"):
        cardtable.rank(np.c_[UCI, [9, 0]], cards="uci")
    with pytest.raises(ValueError, match=r"row 0 \(index 7\): 'As' is not a card"):
        cardtable.rank(pd.Series(["As Ks Qs Js Ts"], [7]), cards="suit-first")
    with pytest.raises(ValueError, match="cards must be one of"):
        cardtable.rank("As Ks Qs Js Ts", cards="treys")
    assert cardtable.rank("SA SX", cards="suit-first", keep_going=True) == RANK_INVALID


@pytest.mark.parametrize(
    ("call", "notation"),
    [
        (lambda: cardtable.rank(["SA", "SK", "SQ", "SJ", "ST"]), "suit-first"),
        (lambda: cardtable.showdown("0 1", "2 3", board="As Ks Qs"), "numbers"),
        (lambda: cardtable.equity("SA SK", "QQ"), "suit-first"),
        (lambda: cardtable.study("As Ks", cards="suit-first"), "rank-first"),
    ],
)
def test_an_error_names_the_notation_that_reads_the_cards(call, notation):
    with pytest.raises(ValueError, match=f"; try cards='{notation}'"):
        call()


def test_a_typing_mistake_gets_no_hint():
    with pytest.raises(ValueError, match="'Kx' is not a card") as refusal:
        cardtable.rank("As Kx Qs Js Ts")
    assert "cards=" not in str(refusal.value)


def test_every_call_takes_a_notation():
    how = {"cards": "suit-first"}
    assert cardtable.showdown("SQ SJ ST | C2 D2 | - | SA SK", **how).winners == (2,)
    assert cardtable.showdown("C2 D2", "SA SK", board="SQ SJ ST", **how).winners == (1,)
    assert cardtable.nuts("SQ SJ ST", "C2", **how).rank == 1
    assert cardtable.study("SA SK", "SQ SJ H2", **how) == cardtable.study("AsKs", "QsJs2h")
    assert cardtable.parse_cards("SA H10", notation="suit-first") == [51, 34]
    assert cardtable.hand_strength("SA SK", "SQ SJ ST C2 D2", **how) == 1980
    spot = cardtable.equity("SA SK", "QQ+", board="SQ SJ H2", dead="C3", **how)
    assert spot == cardtable.equity("AsKs", "QQ+", board="QsJs2h", dead="3c")


@pytest.mark.parametrize("empty", ["", "-", "????", None, float("nan"), pd.NA])
def test_an_empty_seat_keeps_its_number(empty):
    # Tens and threes both play aces and sixes with a queen.
    board, seats = "6cQcAd6sAc", [empty, "TdJs", empty, "3s3d"]
    expected = cardtable.Showdown((1, 3), (RANK_INVALID, 2546, RANK_INVALID, 2546))
    assert cardtable.showdown(*seats, board=board) == expected
    assert cardtable.showdown(seats, board=board) == expected
    assert list(cardtable.showdown(pd.DataFrame([seats] * 2), board=board)) == [expected] * 2
    assert cardtable.showdown(*seats[:3], board=board).winners == (1,)
    with pytest.raises(ValueError, match="no seat has cards"):
        cardtable.showdown(empty, empty, board=board)
