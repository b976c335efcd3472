import numpy as np
import pandas as pd
import pytest
import treys

import cardtable
from cardtable import RANK_INVALID, Showdown, describe, nuts, showdown
from support import CASES, NAMES, cases, command_line, deal, reference_ranks, texts


@pytest.mark.parametrize("case", cases("showdown.tsv"), ids=lambda case: case[4])
def test_known_showdowns(case):
    game, line, winners, ranks, _ = case
    expected = Showdown(
        tuple(int(seat) - 1 for seat in winners.split(",")), tuple(map(int, ranks.split(",")))
    )
    board, *players = line.split("|")
    numbers = [cardtable.parse_cards(player) for player in players]
    assert showdown(line, game=game) == expected
    assert showdown(*players, board=board, game=game) == expected
    for one in (players, numbers, np.array(numbers), [[NAMES[c] for c in p] for p in numbers]):
        assert showdown(one, board=board, game=game) == expected
        assert list(showdown([one, one], board=board, game=game)) == [expected] * 2
    assert list(showdown([line], game=game)) == [expected]
    assert list(showdown(players, board=[board] * 3, game=game)) == [expected] * 3


@pytest.mark.parametrize(("board_size", "players", "size"), [(5, 23, 2), (3, 2, 2), (0, 9, 5)])
def test_many_showdowns(board_size, players, size):
    cards = deal(200, board_size + players * size)
    boards, holes = cards[:, :board_size], cards[:, board_size:].reshape(-1, players, size)
    seats = [holes[:, seat] for seat in range(players)]
    ranks = np.transpose([reference_ranks(np.c_[boards, seat]) for seat in seats])
    frame = pd.DataFrame(dict(enumerate(map(texts, seats))))
    for deals in (holes, holes.astype(int), holes.tolist(), frame):
        result = showdown(deals, board=boards if board_size else None)
        assert np.array_equal(result.ranks, ranks)
        assert np.array_equal(result.winners, ranks == ranks.min(axis=1, keepdims=True))


def test_tables_of_different_sizes_and_bad_deals():
    lines = ["AsKsQs | JsTs | 2c2d", "AsKsQs | 2c2d | 3c3d | JsTs", "AsKsQs | JsTs | Js2c"]
    with pytest.raises(ValueError, match=r"^row 2: 'Js' is a repeated card"):
        showdown(lines)
    result = showdown(pd.Series(lines), keep_going=True)
    assert result.winners.tolist() == [[1, 0, 0], [0, 0, 1], [0, 0, 0]]
    assert result.ranks[0, 2] == RANK_INVALID
    assert (len(result[0].ranks), result[2]) == (2, Showdown((), ()))
    assert len(showdown([])) == len(showdown(np.empty((0, 2, 2), int), board="AsKsQs")) == 0
    assert showdown("| AsKsQsJsTs | 2c2d2h2s3c4c5c").winners == (0,)


@pytest.mark.parametrize(
    ("players", "board", "cause"),
    [
        (["AsKs"], "2c3c4c", "at least 2 players"),
        (["AsKs", "Qs"], "2c3c4c", "player 2 has 1 card; it needs 2"),
        (["AsKs", "QsJs"], None, "with no board, player 1 has 2 cards"),
        (["AsKs", "QsJs"], "2c3c", "the board has 2 cards"),
        (np.arange(48).reshape(24, 2), [48, 49, 50], "the limit is a board and 23 players"),
        (
            np.array([[[0, 1], [2, 3]], [[0, 1], [1, 3]]]),
            [[9, 10, 11]] * 2,
            "^row 1: '2d' is a rep",
        ),
        (np.array([[[0, 1], [2, 259]]]), [9, 10, 11], "^row 0: 259 is not a card"),
    ],
)
def test_bad_showdowns(players, board, cause):
    with pytest.raises(ValueError, match=cause):
        showdown(players, board=board)


def test_known_nuts():
    deals = (CASES / "nuts.in").read_text().splitlines()[1:]
    expected = (CASES / "nuts.out").read_text().splitlines()
    cards = np.array([cardtable.parse_cards(line) for line in deals])
    for answers in (map(nuts, deals), nuts(deals), nuts(cards), nuts(cards[:, :5], cards[:, 5:])):
        assert list(map(str, answers)) == expected


def test_nuts_on_short_boards_and_in_other_games():
    assert nuts("Qh Jh Th").rank == nuts("Qh Jh Th", known=[]).rank == 1
    assert nuts("Qh Jh Th", known="Ah") == nuts("Qh Jh Th | Ah")
    assert nuts("Qh Jh Th", known="Ah").best_five == "Kh Qh Jh Th 9h"
    assert nuts("As Ks Qs Js 2d", game="omaha").best_five == "Ks Qs Js Ts 9s"
    assert nuts("As 7d 8h", game="shortdeck").category == "straight"
    with pytest.raises(ValueError, match=r"^row 1: the board has 2 cards; it needs 3 to 5"):
        nuts(["Qh Jh Th", "Qh Jh"])
    with pytest.raises(ValueError, match="fewer than two cards are unseen"):
        nuts([0, 1, 2], known=range(3, 51))


def test_describe():
    hand = describe("Td Js", board="6c Qc Ad 6s Ac")
    assert str(hand) == "Two pair, aces and sixes, queen kicker"
    assert (hand.rank, hand.category, hand.best_five) == (2546, "two pair", "Ad Ac 6s 6c Qc")
    assert describe(np.uint16(2546)).description == hand.description
    assert describe("As Ks Qs Js Ts").percentile == pytest.approx(1 - 4 / 2_598_960, abs=1e-12)
    omaha = describe("Ah As Qd 3c", "2h 5h 9h Jh Kc", game="omaha")
    assert omaha.category == "pair"
    assert 0 < omaha.percentile < 1
    with pytest.raises(ValueError, match="from 1 to 1404"):
        describe(1405, game="shortdeck")


def test_fields_are_the_command_lines():
    lines = texts(deal(50, 7))
    fields = "rank,category,description,best_five"
    rows = command_line("rank", "--fields", fields, stdin="\n".join(lines))
    assert [{key: getattr(hand, key) for key in rows[0]} for hand in describe(lines)] == rows


def test_category():
    assert cardtable.category(1) == "royal flush"
    assert cardtable.category([2, 7462, RANK_INVALID]) == ["straight flush", "high card", "invalid"]
    assert cardtable.category(np.array([[11]], np.uint16)).tolist() == [["four of a kind"]]
    assert cardtable.category(99, game="shortdeck") == "flush"
    with pytest.raises(ValueError, match=r"^row 1: 0 is not a rank"):
        cardtable.category([1, 0])


def test_cards_as_text():
    assert cardtable.parse_cards(" ".join(NAMES)) == list(range(52))
    assert cardtable.format_cards(np.arange(52)) == " ".join(NAMES)


def test_treys_cards():
    theirs = [treys.Card.new(name) for name in NAMES]
    for cards in (range(52), NAMES, " ".join(NAMES)):
        assert cardtable.to_treys(cards) == theirs
    assert cardtable.from_treys(theirs) == list(range(52))
    assert (cardtable.to_treys(51), cardtable.from_treys(theirs[51])) == (theirs[51], 51)
    assert cardtable.to_treys([]) == cardtable.from_treys([]) == []
    back = cardtable.from_treys(np.reshape(theirs, (13, 4)))
    assert (back.dtype, back.tolist()) == (np.uint8, np.arange(52).reshape(13, 4).tolist())
    for bad in (-1, 52, 2**70, 1.5, None):
        with pytest.raises(ValueError, match="is not a card number"):
            cardtable.to_treys([0, bad])
    with pytest.raises(ValueError, match=rf"^row 1: {theirs[0] + 1} is not one of treys' cards"):
        cardtable.from_treys([theirs[0], theirs[0] + 1])


def test_picking_deals():
    lines = ["AsKsQs|JsTs|2c2d", "AsKsQs|2c2d|JsTs", "AsKsQs|2c2d|2h2s"]
    deals, mask = showdown(lines), [True, False, True]
    for choice in (slice(0, 3, 2), mask, np.array(mask), pd.Series(mask), [0, -1]):
        assert deals[choice] == showdown(lines[::2])
        assert [one.winners for one in deals[choice]] == [(0,), (0, 1)]
    assert (deals[np.int64(1)].winners, len(deals[:0]), len(deals[[]])) == ((1,), 0, 0)
    for choice in ((0, 1), None, deals.winners):
        with pytest.raises(TypeError):
            deals[choice]


@pytest.mark.parametrize("bad", [[], [None] * 16, [None] * 60, ["?"] * 60])
def test_each_deal_has_its_own_form(bad):
    good = [["As Ks Qs Js Ts", "2c3d4h5s7c"], "AsKsQs|2c2d|JsTs", b"AsKsQs|2c2d|JsTs"]
    result = showdown(pd.Series(bad + good), keep_going=True)
    assert [one.winners for one in result] == [()] * len(bad) + [(0,), (1,), (1,)]


def test_keeping_going_past_one_bad_deal():
    assert showdown("AsKsQs|JsTs|JsTs", keep_going=True) == Showdown((), ())
    assert showdown("JsTs", "JsTs", board="AsKsQs", keep_going=True) == Showdown((), ())


def test_showdown_takes_a_column_for_each_player():
    frame = pd.DataFrame({"hero": ["JsTs", "2c2d"], "villain": ["2c2d", "JsTs"]}, index=[7, 9])
    deals = cardtable.showdown(frame.hero, frame.villain, board="AsKsQs")
    assert [deal.winners for deal in deals] == [(0,), (1,)]
    with pytest.raises(ValueError, match=r"row 1 \(index 9\): .*repeated"):
        cardtable.showdown(frame.hero, "2c3c", board="AsKsQs")


def test_empty_seats_at_the_end_are_dropped_as_on_the_command_line():
    whole = cardtable.showdown("QsJsTs2c3d|AsKs|9c9d")
    assert whole.winners == (0,)
    assert cardtable.showdown("QsJsTs2c3d|AsKs|9c9d|") == whole
    assert list(cardtable.showdown(["QsJsTs2c3d|AsKs|9c9d||"] * 2)) == [whole, whole]
