"""The study of a hand, masks and table files."""

import shutil
from dataclasses import FrozenInstanceError, asdict

import numpy as np
import pandas as pd
import pytest

import cardtable
from cardtable import RANK_INVALID
from support import ROOT, command_line, deal, reference_ranks, texts

TABLES = ROOT / "tests/frozen/v1"


@pytest.mark.parametrize("game", ["holdem", "omaha", "shortdeck", "shortdeck-trips"])
def test_a_study_is_what_the_command_line_writes(game):
    holes = [4, 5] if game == "omaha" else [2]
    sizes = [(hole, board) for hole in holes for board in (0, 3, 4, 5)]
    sizes += [] if game == "omaha" else [(5, 0), (6, 0), (7, 0)]
    for seed, (hole, board) in enumerate(sizes):
        [cards] = deal(1, hole + board, 16 if "short" in game else 0, seed)
        own, shared = texts([cards[:hole], cards[hole:]])
        [expected] = command_line("hand", own, "--board", shared, "--game", game)
        found = cardtable.study(own, shared or None, game=game)
        fields = {name: value for name, value in asdict(found).items() if value is not None}
        for group in fields.keys() & {"opponents", "nuts"}:
            fields[group] = {k: value for k, value in fields[group].items() if value is not None}
        assert fields == expected
        assert list(fields) == list(expected)
        assert list(fields.get("outs", ())) == list(expected.get("outs", ()))
        assert cardtable.study(cards[:hole], cards[hole:].tolist(), game=game) == found


def test_a_study_of_a_draw():
    found = cardtable.study("AhKh", "QhJh2c")
    assert found.opponents == cardtable.Opponents(holdings=1081, beat=432, tie=9, lose=640)
    assert (found.outs["Th"], found.shared_outs["Qs"]) == ("royal flush", "pair")
    assert found.nuts.cards == cardtable.nuts("QhJh2c", "AhKh").best_five == "Qh Q* Q* Jh 2c"
    assert len({found, cardtable.study(["Ah", "Kh"], "Qh Jh 2c")}) == 1
    with pytest.raises(FrozenInstanceError):
        found.rank = 1


@pytest.mark.parametrize(
    ("hole", "board", "game", "reason"),
    [
        ("AhKh", "AhJh2c", "holdem", "'Ah' is a repeated card"),
        ("AhKh", "QhJh", "holdem", "3 to 5 cards, not 2"),
        ("AhKhQd2s", "9h7h4h", "holdem", "omaha"),
        ("AhKx", None, "holdem", "the hand: .*'Kx'"),
        ("AhKh", "QhJh2c", "shortdeck", "the board: '2c'"),
        ([], None, "holdem", "not 0"),
    ],
)
def test_cards_that_cannot_be_studied(hole, board, game, reason):
    with pytest.raises(ValueError, match=reason):
        cardtable.study(hole, board, game=game)


def test_an_unknown_game_is_refused_with_the_games_of_the_library():
    with pytest.raises(ValueError, match=r"choose holdem, omaha, shortdeck, .*, 2-7 or badugi$"):
        cardtable.kernel("poker")


def masks_of(hands):
    cards = hands.astype(np.uint64)
    return (np.uint64(1) << 16 * (cards % 4) + cards // 4).sum(axis=1)


def test_masks_of_mixed_sizes_in_any_container():
    hands = [deal(200, size) for size in (5, 6, 7)]
    masks = np.concatenate([masks_of(some) for some in hands])
    expected = [rank for some in hands for rank in reference_ranks(some)]
    unaligned = np.frombuffer(b"\0" + masks.tobytes(), np.uint64, offset=1)
    forms = masks.tolist(), masks.astype(">i8"), masks.repeat(2)[::2], pd.Series(masks), unaligned
    for form in (masks, *forms):
        assert cardtable.rank_masks(form).tolist() == expected
    assert cardtable.rank_masks([]).shape == (0,)


def test_masks_on_threads_into_out():
    hands = deal(1000, 7)
    masks, out = np.tile(masks_of(hands), 1200), np.zeros(1_200_000, np.uint16)
    assert cardtable.rank_masks(masks, threads=3, out=out) is out
    assert np.array_equal(out, np.tile(reference_ranks(hands), 1200))
    masks[1_100_000] = 15
    with pytest.raises(ValueError, match="row 1100000: 0xf is not a mask"):
        cardtable.rank_masks(masks, threads=3)
    with pytest.raises(ValueError, match="overlap"):
        cardtable.rank_masks(masks, out=masks.view(np.uint16)[: len(masks)])


def test_bad_masks():
    royal = 0x1F00
    ranks = cardtable.rank_masks([royal, 0, -royal, royal | 1 << 13, 0xFF], keep_going=True)
    assert ranks.tolist() == [1] + 4 * [RANK_INVALID]
    hidden = np.ma.array([royal, royal], mask=[False, True])
    assert cardtable.rank_masks(hidden, keep_going=True).tolist() == [1, RANK_INVALID]
    with pytest.raises(ValueError, match="row 1: 0x1f is not"):
        cardtable.rank_masks([royal, 0x1F], game="shortdeck")
    with pytest.raises(ValueError, match="omaha needs hole cards and a board"):
        cardtable.rank_masks([royal], game="omaha", keep_going=True)
    for wrong in deal(3, 7), [float(royal)], ["As"], royal, [royal, None], [2**64]:
        with pytest.raises(ValueError, match="a row of integers"):
            cardtable.rank_masks(wrong)


CALLS = [
    lambda **rules: cardtable.rank("AsKsQsJs9s", **rules),
    lambda **rules: cardtable.rank(deal(50, 7, 16), **rules).tolist(),
    lambda **rules: cardtable.rank_masks([0x1F00, 0x1E80], **rules).tolist(),
    lambda **rules: cardtable.showdown("QsJsTs | AsKs | 9c9d", **rules),
    lambda **rules: cardtable.showdown(["QsJsTs | AsKs | 9c9d"], **rules),
    lambda **rules: cardtable.category(200, **rules),
    lambda **rules: cardtable.describe("AsKsQsJs9s", **rules),
    lambda **rules: cardtable.nuts("QsJs6c", **rules),
    lambda **rules: cardtable.study("AhKh", "QhJh6c", **rules),
    lambda **rules: cardtable.equity("AhKh", "QQ", board="QhJh6c", **rules),
    lambda **rules: cardtable.kernel(**rules) in ("scalar", "avx2", "avx512", "neon"),
]


@pytest.mark.parametrize("call", CALLS)
def test_every_call_reads_a_table_file(call):
    table = TABLES / "shortdeck.ctt"
    expected = call(game="shortdeck")
    assert call(game="shortdeck", table=table) == expected
    assert call(game="shortdeck", table=str(table)) == expected
    with pytest.raises(ValueError, match=r"shortdeck\.ctt': the table file is for another game"):
        call(table=table)


def test_a_table_file_is_opened_once_by_its_whole_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FileNotFoundError, match=r"mine\.ctt"):
        cardtable.kernel(table="mine.ctt")
    (tmp_path / "mine.ctt").write_text("As Ks Qs Js Ts\n" * 99)
    with pytest.raises(ValueError, match="not a cardtable table"):
        cardtable.rank("AsKsQsJsTs", table="mine.ctt", keep_going=True)
    shutil.copy(TABLES / "holdem.ctt", "mine.ctt")
    assert cardtable.rank("AsKsQsJsTs", table="mine.ctt") == 1
    (tmp_path / "mine.ctt").unlink()
    assert cardtable.rank("AsKsQsJsTs", table=tmp_path / "mine.ctt") == 1
    monkeypatch.chdir(TABLES)
    with pytest.raises(FileNotFoundError):
        cardtable.kernel(table="mine.ctt")
