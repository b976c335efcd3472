import itertools

import numpy as np
import pandas as pd
import pytest

import cardtable
from cardtable import Indexer
from support import cases, deal, texts


def test_known_indices():
    for rounds, size, cards, index in cases("index.tsv"):
        sizes = tuple(map(int, rounds.split(",")))
        indexer = Indexer(*sizes)
        assert indexer == Indexer(sizes) == Indexer(np.array(sizes))
        assert (indexer.size, indexer.index(cards)) == (int(size), int(index))


@pytest.mark.parametrize(("game", "lowest"), [("holdem", 0), ("shortdeck", 16)])
def test_members_count_every_hand(game, lowest):
    indexer = Indexer(3, game=game)
    flops = np.array(list(itertools.combinations(range(lowest, 52), 3)))
    assert np.array_equal(np.bincount(indexer.index(flops)), indexer.members(range(indexer.size)))
    assert type(indexer.members(0)) is int


def test_every_form_of_hands():
    indexer, hands = Indexer(2, 3), deal(60, 5)
    expected = [indexer.index(text) for text in texts(hands)]
    forms = [hands, hands.astype(">i8"), np.asfortranarray(hands), hands.tolist(), texts(hands)]
    for form in [*forms, pd.Series(texts(hands)), pd.DataFrame(hands)]:
        assert indexer.index(form).tolist() == expected
    assert indexer.index(hands[0]) == indexer.index(hands[0].tolist()) == expected[0]
    assert indexer.index(hands.reshape(6, 10, 5)).tolist() == np.reshape(expected, (6, 10)).tolist()
    assert indexer.index([]).shape == indexer.index(hands[:0]).shape == (0,)


@pytest.mark.parametrize("threads", [1, 2])
def test_round_trip_in_any_shape(threads):
    indexer = Indexer(2, 3, 1, 1)
    indices = np.random.default_rng(1).integers(indexer.size, size=(3, 100_000))
    cards = indexer.cards(indices, threads=threads)
    assert (cards.shape, cards.dtype) == ((3, 100_000, 7), np.uint8)
    assert np.array_equal(indexer.index(cards, threads=threads), indices)
    assert indexer.cards(5).shape == (7,)
    assert indexer.cards([]).shape == (0, 7)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Indexer(), "1 to 4 rounds, not 0"),
        (lambda: Indexer(2, 0), "a round's cards"),
        (lambda: Indexer(5, 5), "at most 9 cards"),
        (lambda: Indexer(2, game="poker"), "not a game"),
        (lambda: Indexer(2).index("AsKsQs"), "takes 2 cards, not 3"),
        (lambda: Indexer(2).index(["AsKs", "AsKsQs"]), "row 1 has 3 cards"),
        (lambda: Indexer(2).index(np.array([[0, 1], [5, 5]])), "row 1: .*3d"),
        (lambda: Indexer(2).index(np.array([[0, 1], [5, 256]])), "row 1: .*256"),
        (lambda: Indexer(2).index(np.array([[0, -1]], np.int8)), "row 0: "),
        (lambda: Indexer(2, game="shortdeck").index("As2s"), "2s"),
        (lambda: Indexer(2).cards(169), "^169 is not an index from 0 to 168"),
        (lambda: Indexer(2).cards([0, -1]), "row 1: -1 is not an index"),
        (lambda: Indexer(2).members([[0], [2**40]]), "row 1: "),
        (lambda: Indexer(2).cards([1.5]), "indices are integers"),
        (lambda: Indexer(2).cards(2**70), "indices are integers"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_an_index_is_a_row_of_the_strength_table():
    hand = "AsKs Kd7h2h"
    row = Indexer(2, 3).index(hand)
    assert np.array_equal(
        cardtable.strength("flop", rows=range(row, row + 1))[0], cardtable.hand_strength(hand)
    )
