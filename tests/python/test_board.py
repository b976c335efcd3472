import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import cardtable
from cardtable import COMBOS, RANK_INVALID, Board, Range, deal, rank_combos, rank_completions
from support import peak_memory

RIVER = "Kd 7h 6h 9c 8h"
MASKS = np.bitwise_or.reduce(np.uint64(1) << COMBOS.astype(np.uint64), axis=1)


def combo(text):
    low, high = sorted(cardtable.parse_cards(text))
    return high * (high - 1) // 2 + low


def brute_force(board, game):
    """The runouts that each combo wins against each other, and those that they meet on."""
    cards = cardtable.parse_cards(board)
    wins, met = np.zeros((2, 1326, 1326), np.int16)
    for rest in itertools.combinations(set(range(52)) - set(cards), 5 - len(cards)):
        hands = np.column_stack([COMBOS, np.tile([*cards, *rest], (1326, 1))])
        ranks = cardtable.rank(hands, game=game, keep_going=True)
        both = np.outer(ranks != RANK_INVALID, ranks != RANK_INVALID)
        wins += both & (ranks[:, None] < ranks)
        met += both
    apart = (MASKS[:, None] & MASKS) == 0
    return wins * apart, met * apart


def test_combos_are_in_order_and_cannot_change():
    assert COMBOS.tolist() == [[high, low] for high in range(52) for low in range(high)]
    with pytest.raises(ValueError, match="read-only"):
        COMBOS[0, 0] = 9


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
@pytest.mark.parametrize("cards", [RIVER, "Kd 7h 6h 9c"])
def test_a_board_equals_brute_force(cards, game):
    board, (wins, met) = Board(cards, game=game), brute_force(cards, game)
    margins = (wins - wins.T) / np.maximum(met, 1)
    assert board.matrix().dtype == np.float32
    np.testing.assert_allclose(board.matrix(), (margins + (met > 0)) / 2, atol=1e-7)
    np.testing.assert_allclose(board.matrix(np.float64), (margins + (met > 0)) / 2, atol=1e-15)
    for dtype, tolerance in [(np.float32, 1e-7), (np.float64, 1e-12)]:
        spreads = np.array([1, 10, 1e4, 1e30, 0, 1e10]).reshape(2, 3, 1)
        reach = (spreads ** np.random.default_rng(1).random((2, 3, 1326)) ** 500).astype(dtype)
        values, folds = board.values(reach), reach.astype(float) @ (met > 0)
        assert (values.dtype, values.shape) == (dtype, reach.shape)
        assert np.all(abs(values - reach @ margins.T) <= tolerance * folds)
        np.testing.assert_allclose(board.unblocked(reach), folds, rtol=tolerance)


def test_weights_may_come_in_any_form():
    board, reach = Board("Kd7h2h9c3s"), np.arange(1, 1327)
    unaligned = np.frombuffer(b"." + reach.astype(float).tobytes(), float, offset=1)
    strided = np.repeat(reach.astype(float), 2)[::2]
    for form in [reach, reach.tolist(), reach.astype(">f4"), pd.Series(reach), unaligned, strided]:
        assert board.values(form)[[combo("AsKs"), combo("6h5h")]].tolist() == [519287, -679846]
    assert board.unblocked(reach > 0).max() == 990
    assert board.values(np.empty((3, 0, 1326))).shape == (3, 0, 1326)


def test_out_is_filled_without_allocating():
    board, reach = Board(RIVER), np.random.default_rng(2).random((40, 1326))
    expected, out, matrix = board.values(reach), np.empty_like(reach), np.empty((1326, 1326))
    assert board.values(reach, out=out) is out
    assert board.matrix(out=matrix) is matrix
    assert peak_memory(lambda: (board.values(reach, out=out), board.matrix(out=matrix))) < 4000
    assert np.array_equal(out, expected)
    assert np.array_equal(board.values(reach, out=np.empty((1326, 40)).T), expected)
    assert np.array_equal(board.values(reach.copy()[:-1], out=out[1:]), expected[:-1])
    out[:] = reach
    assert np.array_equal(board.values(out[:-1], out=out[1:]), expected[:-1])
    assert np.array_equal(board.values(reach, out=reach), expected)


def test_a_board_is_shared_by_threads_and_pickled():
    board, reach = (
        Board("Kd 7h 6h 9c", game="shortdeck"),
        np.random.default_rng(3).random((8, 1326)),
    )
    with ThreadPoolExecutor(4) as pool:
        values = list(pool.map(board.values, reach))
    copy = pickle.loads(pickle.dumps(board))
    assert repr(copy) == "Board('Kd 7h 6h 9c', game='shortdeck')"
    assert np.array_equal(values, copy.values(reach))


def with_nan(*place):
    reach = np.ones((2, 40, 1326))
    reach[place] = np.nan
    return reach


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Board("As Ks"), "the board has 2 cards"),
        (lambda: Board("As Ks As"), "repeated"),
        (lambda: Board("As Ks 2c", game="shortdeck"), "short deck"),
        (lambda: Board(RIVER, game="omaha"), "two hole cards"),
        (lambda: Board(RIVER).values(np.ones(1325)), "1326 weights a row"),
        (lambda: Board(RIVER).values("AA"), "real numbers"),
        (lambda: Board(RIVER).values(with_nan(1, 35, -1)), "row 1, 35: the weight of AsAh is nan"),
        (lambda: Board(RIVER).values(np.ones(1326), out=np.ones((1, 1326))), "out must be"),
        (lambda: Board(RIVER).values(np.ones(1326), out=np.ones(1326, int)), "out must be"),
        (lambda: Board(RIVER).matrix(int), "float32 or float64"),
        (lambda: Board(RIVER).matrix(out=np.ones((1326, 1326)).T), "C-contiguous"),
        (lambda: rank_completions("As Ks", 8), "5 to 7 cards"),
        (lambda: rank_completions(RIVER, dead="Kd"), "both in the hand and dead"),
        (lambda: rank_completions(RIVER, out=np.empty(1326, np.uint16)), r"shape \(1081,\)"),
        (lambda: deal(-1, 2), "n must be"),
        (lambda: deal(1, 37, game="shortdeck"), "cannot give 37 cards"),
        (lambda: deal(2, 2, dead=[[1, 2], [3, 3]]), "row 1: .*repeated"),
        (lambda: deal(2, 2, dead=np.array([[1, 2], [3, 260]])), "row 1: .*260"),
        (lambda: deal(2, 2, dead=[[1, 2], [3]]), "row 1: there are 1"),
        (lambda: deal(3, 2, dead=[[1, 2], [3, 4]]), "2 rows of dead cards for 3 deals"),
    ],
)
def test_mistakes_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_ranges_from_and_as_weights():
    weights = np.random.default_rng(4).random(1326) ** 40
    weights[:5] = 0, 1, 5e-324, 1e-300, 1 - 2**-53
    made = Range(weights)
    weights[2] = 0  # a range holds no subnormal weight
    assert np.array_equal(pickle.loads(pickle.dumps(made)).weights, weights)
    assert np.array_equal(Board(RIVER).values(made), Board(RIVER).values(weights))
    assert Range(np.zeros(1326)).combos == Range({}).combos == 0
    assert Range(np.ones(1326, bool), "shortdeck").combos == 630
    named = Range({"AA": 1, "AKs": np.float32(0.5)})
    assert (named.weights.sum(), named.weights[combo("AhKh")]) == (8, 0.5)
    equities = [
        cardtable.equity(r, "QQ", board=RIVER) for r in (Range(named.weights), "AA,AKs:0.5")
    ]
    assert equities[0].players[0].equity == equities[1].players[0].equity
    assert Range(40 * named.weights).text == "AA,AKs:0.5"
    assert Range({"AA": 100, "AKs": np.int64(50)}).shortest() == "AA,AKs:0.5"
    with pytest.raises(ValueError, match="a range is text such as"):
        Range(["AA", "KK"])
    for bad in (-0.1, np.inf, np.nan):
        with pytest.raises(ValueError, match="2d2c is not from 0 to 1"):
            Range(np.full(1326, bad))
    with pytest.raises(ValueError, match="two hole cards"):
        _ = Range("random", "omaha").weights


def test_ranks_of_combos_and_completions():
    expected = cardtable.rank(COMBOS, RIVER, keep_going=True)
    assert np.array_equal(rank_combos(RIVER), expected)
    assert np.array_equal(Board(RIVER).ranks, expected)
    assert np.array_equal(rank_completions(RIVER), expected[expected != RANK_INVALID])
    added = sorted(c[::-1] for c in itertools.combinations(range(16, 48), 3))
    hands = [[51, 50, 49, *three] for three in added]
    ranks = rank_completions("As Ah Ad", 6, dead="Ac", game="shortdeck")
    assert np.array_equal(ranks, cardtable.rank(hands, game="shortdeck"))


def test_deals_are_seeded():
    dealt = deal(300_000, 7, seed=1, threads=1)
    assert (dealt.dtype, dealt.shape) == (np.uint8, (300_000, 7))
    assert np.array_equal(deal(3e5, 7, seed=1, threads=3, out=np.empty_like(dealt)), dealt)
    assert np.array_equal(deal(10, 7, seed=1), dealt[:10])
    assert not np.array_equal(deal(10, 7), deal(10, 7))
    assert deal(0, 7).shape == (0, 7)


def test_dead_cards_are_never_dealt():
    for dead in ["As Kd", ["As", "Kd"], [51, 45], np.array([51, 45]), {51, 45}]:
        assert set(deal(2, 50, dead=dead).flat) == set(range(52)) - {51, 45}
    holes = deal(100, 2, seed=2, game="shortdeck")
    texts = [cardtable.format_cards(hole) for hole in holes]
    columns = [pd.Series(texts), pl.Series(texts), pa.array(texts), pl.DataFrame(holes)]
    for dead in [holes, holes.astype(int), holes.tolist(), texts, *columns]:
        decks = np.column_stack([holes, deal(100, 34, dead=dead, game="shortdeck")])
        assert np.all(np.sort(decks) == np.arange(16, 52))


def test_a_column_of_single_cards_is_a_dead_card_for_each_deal():
    dealt = deal(2, 51, dead=pl.Series(["As", "Kd"]))
    assert [set(range(52)) - set(row) for row in dealt] == [{51}, {45}]
