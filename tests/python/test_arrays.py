"""NumPy arrays of every shape, with masks, and small enough for the direct path."""

import sys

import numpy as np
import pytest

import cardtable
from cardtable import RANK_INVALID, Note, describe, rank, showdown
from support import NAMES, deal, no_collections, reference_ranks, texts

CARDS = deal(60, 11)
HANDS = CARDS[:, :7]
RANKS = np.array(reference_ranks(HANDS))
BOARDS, HOLES = CARDS[:, :5], CARDS[:, 5:].reshape(-1, 3, 2)
SEATS = np.transpose([reference_ranks(np.c_[BOARDS, HOLES[:, seat]]) for seat in range(3)])


@pytest.mark.parametrize("shape", [(6, 10), (3, 4, 5), (1, 60, 1)])
@pytest.mark.parametrize("form", [np.uint8, np.int64, np.array(NAMES).__getitem__])
def test_any_leading_shape(shape, form):
    hands, expected = form(HANDS).reshape(*shape, 7), RANKS.reshape(shape)
    assert np.array_equal(rank(hands), expected)
    assert np.array_equal(rank(hands.swapaxes(0, 1)), expected.swapaxes(0, 1))
    assert np.array_equal(rank(hands[..., :2], hands[..., 2:]), expected)
    out = np.empty(shape, np.uint16)
    assert rank(hands, out=out) is out
    assert np.array_equal(out, expected)
    assert rank(hands[:0]).shape == (0, *shape[1:])


def test_boards_broadcast_against_hands():
    assert np.array_equal(rank(HOLES, BOARDS[:, None]), SEATS)
    holes, boards = np.array([[0, 1], [2, 7]]), deal(3, 5, lowest=8)
    expected = [reference_ranks([[*board, *hole] for hole in holes]) for board in boards]
    assert rank(holes, boards[:, None]).tolist() == expected
    assert rank(holes[0], boards[:, None]).tolist() == [row[:1] for row in expected]
    assert rank(holes[None], texts(boards)[0]).tolist() == expected[:1]


@pytest.mark.parametrize(
    ("hands", "board", "cause"),
    [
        (HOLES, BOARDS, r"add an axis .* board\[:, None\]"),
        (HOLES[:3], BOARDS[:3], "add an axis"),
        (HOLES, BOARDS[:7], "cannot be broadcast"),
        (HOLES, texts(BOARDS), "only arrays"),
        (np.array([[[0, 1], [2, 2]]]), "As Ks Qs", r"^row \(0, 1\): '2h' is a repeated"),
    ],
)
def test_mistakes_with_shapes(hands, board, cause):
    with pytest.raises(ValueError, match=cause):
        rank(hands, board)


def test_a_masked_card_is_missing():
    sizes = 5 + np.arange(60) % 3
    hands = np.ma.array(HANDS, mask=np.arange(7) >= sizes[:, None])
    kept = [hand.compressed() for hand in hands]
    expected = reference_ranks(kept)
    assert rank(hands).tolist() == rank(list(hands)).tolist() == expected
    assert [rank(hand) for hand in hands] == [rank(list(hand)) for hand in hands] == expected
    assert rank(hands.reshape(6, 10, 7)).ravel().tolist() == expected
    assert rank(HANDS[:, :2], board=hands[:, 2:]).tolist() == expected
    assert [hand.rank for hand in describe(hands)] == expected
    assert cardtable.format_cards(hands[0]) == texts(kept)[0]
    assert cardtable.study(hands[0, :2], hands[0, 2:]).rank == expected[0]
    assert cardtable.nuts(hands[0, 2:]) == cardtable.nuts(kept[0][2:])
    spot = cardtable.equity(hands[0, :2], "random", board=hands[0, 2:], samples=1)
    assert spot.board == texts([kept[0][2:]])[0]
    hands[1, 0] = np.ma.masked
    assert rank(hands, keep_going=True)[:2].tolist() == [expected[0], RANK_INVALID]
    with pytest.raises(ValueError, match=r"^row 1: a missing value"):
        rank(hands)


def test_a_masked_player_is_an_empty_seat():
    holes, expected = np.ma.array(HOLES), SEATS.copy()
    holes[::2, 1], expected[::2, 1] = np.ma.masked, RANK_INVALID
    assert np.array_equal(showdown(holes, board=BOARDS).ranks, expected)
    assert showdown(holes[0], board=BOARDS[0]).ranks == tuple(expected[0])


def test_conversions_keep_a_mask():
    def masked(first):
        return np.ma.array([first, -5], mask=[False, True])

    assert cardtable.category(masked(1)).tolist() == ["royal flush", None]
    assert cardtable.to_treys(masked(51)).tolist() == [268442665, None]
    assert cardtable.from_treys(masked(268442665)).tolist() == [51, None]
    with pytest.raises(ValueError, match="a missing value"):
        cardtable.to_treys([masked(51)])
    deals = showdown(HOLES[:2], board=BOARDS[:2])
    assert deals[masked(1)] == deals[np.ma.array([True, True], mask=[True, False])] == deals[1:]
    assert [h.rank for h in describe(ranks=masked(1), keep_going=True)] == [1, RANK_INVALID]


def test_a_masked_weight_is_none():
    board, weights = cardtable.Board("As Ks Qs 2c 3d"), np.arange(1326.0)
    hidden = weights % 3 == 0
    expected = board.values(np.where(hidden, 0, weights))
    assert np.array_equal(board.values(np.ma.array(weights, mask=hidden)), expected)


def test_describing_ranks():
    five = np.array([1, 2, 11, 10, 50], np.uint16)
    assert describe(ranks=five) == describe(ranks=five.tolist()) == [describe(r) for r in five]
    assert describe(ranks=1).description == "Royal flush"
    assert describe(ranks=[RANK_INVALID])[0].category == "invalid"
    with pytest.warns(Note, match=r"describe\(ranks=") as notes:
        assert describe(five) == describe(five.astype(np.uint8))
    assert [note.filename for note in notes] == [__file__]
    with pytest.raises(ValueError, match=r"^row 1: a rank must be"):
        describe(ranks=[1, 0])
    with pytest.raises(ValueError, match=r"^2546 is not a card.*describe\(ranks="):
        describe([1, 2546, 7000])
    with pytest.raises(ValueError, match="not both"):
        describe(five, ranks=five)
    assert describe("As Ks", keep_going=True).rank == RANK_INVALID


def python_calls(run):
    calls = []

    def record(frame, event, _):
        if event == "call":
            calls.append(frame.f_code.co_name)

    with no_collections():
        sys.setprofile(record)
        try:
            return run(), calls[1:]
        finally:
            sys.setprofile(None)


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", "u4", "i8"])
@pytest.mark.parametrize("order", "CF")
def test_small_arrays_go_straight_to_the_library(dtype, order):
    hands, boards, holes = (np.array(part, dtype, order=order) for part in (HANDS, BOARDS, HOLES))
    out = np.zeros(60, np.uint16)
    for run in (
        lambda: rank(hands),
        lambda: rank(hands[:, :2], hands[:, 2:], keep_going=True),
        lambda: rank(hands[:, ::-1], out=out, threads=1, game="holdem"),
    ):
        ranks, calls = python_calls(run)
        assert (ranks.dtype, ranks.tolist(), calls) == (np.uint16, RANKS.tolist(), [])
    result, calls = python_calls(lambda: showdown(holes, board=boards))
    assert calls == []
    assert np.array_equal(result.ranks, SEATS)
    assert np.array_equal(result.winners, SEATS.min(axis=1, keepdims=True) == SEATS)
    assert (result.ranks.dtype, result.winners.dtype) == (np.uint16, bool)


@pytest.mark.parametrize("form", [texts, np.ndarray.tolist, list, np.asarray])
def test_one_deal_goes_straight_to_the_library(form):
    for board, holes, ranks in zip(form(BOARDS), map(form, HOLES), SEATS.tolist(), strict=True):
        winners = tuple(seat for seat, each in enumerate(ranks) if each == min(ranks))
        expected = cardtable.Showdown(winners, tuple(ranks))
        for players in (holes, [holes]):
            assert python_calls(lambda: showdown(*players, board=board)) == (expected, [])  # noqa: B023


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (["6cQcAd6sAc | TdJs | | 3s3d | -"], {}),
        (["6cQcAd6sAc | - | TdJs | 3s3d"], {}),
        (["TdJs | 3s3d"], {"board": "6cQcAd6sAc"}),
        (["TdJs", "3s3d | 4s4d"], {"board": "6cQcAd6sAc"}),
        ([["6cQcAd6sAc | TdJs | 3s3d", "6cQcAd | TdJs | 3s3d"]], {}),
        (["TdJs", "3s3d"], {"board": ["6cQcAd6sAc", "6cQcAd"]}),
        ([["TdJs", "2c2d"], ["3s3d", "4s4d"]], {"board": "6cQcAd"}),
        ([["Td", "Js"], ["3s", "3d"]], {"board": ["6c", "Qc", "Ad"]}),
        (["TdJs", "3s3d", ""], {"board": "6cQcAd"}),
        (["TdJs", "Td3d"], {"board": "6cQcAd", "keep_going": True}),
        (["AsKsQsJsTs", "2c3d4h5s7c"], {"game": "2-7"}),
        (["3c4d8hKcQd | As2sKhKs | Ah2hJcJd"], {"game": "omaha8"}),
        (["9c9dTsKcQd | As2sKhKs | - | Ah2hJcJd"], {"game": "omaha8"}),
        (["As2s3d4h5cKdKh", "9s9d9hTcJcQd2d"], {"game": "stud8"}),
    ],
)
def test_the_short_cut_of_a_showdown_equals_the_long_way(players, options):
    assert showdown(*players, **options) == showdown(*players, **options, table=None)


@pytest.mark.parametrize("count", [1, 1000, 40_000])
def test_one_board_for_many_showdowns(count):
    holes = np.resize(deal(500, 4, lowest=8), (count, 2, 2))
    board = [0, 5, 2, 7, 3]
    expected = reference_ranks([[*board, *hole] for hole in holes[:500].reshape(-1, 2)])
    for shared in (board, np.array(board), texts([board])[0]):
        assert np.array_equal(showdown(holes, board=shared).ranks, np.resize(expected, (count, 2)))
    with pytest.raises(ValueError, match=r"^the board: .*repeated"):
        showdown(holes, board=np.array([0, 0, 1]), keep_going=True)
