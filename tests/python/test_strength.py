import errno
import resource
import subprocess

import numpy as np
import pytest

import cardtable
from cardtable import hand_strength, strength
from support import BUILD, cases, deal, texts

RANGES = ["TT+,AQs+:0.5", "random", "76s"]


def test_known_flops():
    for hole, board, runouts, total, squares in cases("solver.tsv"):
        counts, scores = hand_strength(hole, board, bins=1981), np.arange(1981)
        sums = [int(counts @ scores**power) for power in range(3)]
        assert sums == [int(runouts), int(total), int(squares)]
        means = sums[1] / sums[0] / 1980, sums[2] / sums[0] / 1980**2
        assert hand_strength(hole + board).tolist() == np.float32(means).tolist()


@pytest.mark.parametrize("board_count", [0, 3, 4, 5])
def test_against_equals_equity(board_count):
    hands = deal(4, 2 + board_count)
    for hand, row in zip(hands.tolist(), hand_strength(hands, against=RANGES), strict=True):
        spots = [cardtable.equity(hand[:2], text, board=hand[2:], exact=True) for text in RANGES]
        assert row == pytest.approx([spot.players[0].equity for spot in spots], abs=1e-7)


def test_a_blocked_range_is_nan():
    assert np.isnan(hand_strength("AsAh AdKc2c", against=["AA", "KK"])).tolist() == [True, False]


def test_every_form_of_hands():
    hands = deal(12, 7)
    scores = hand_strength(hands)
    assert (scores.shape, scores.dtype) == ((12,), np.uint16)
    assert hand_strength(texts(hands)).tolist() == scores.tolist()
    assert hand_strength(texts(hands[:, :2]), hands[:, 2:]).tolist() == scores.tolist()
    assert hand_strength(hands.reshape(3, 4, 7)).shape == (3, 4)
    assert hand_strength(["AsKs", "2c2d"], "QsJsTs9s8s").tolist() == [1980, 44 * 43 // 2]
    assert hand_strength("AsKs QsJsTs 2c2d") == 1980
    assert hand_strength(hands[:0, :6], bins=5).shape == (0, 5)


@pytest.mark.parametrize(
    ("street", "options", "shape", "dtype"),
    [
        ("river", {}, (3,), "u2"),
        ("turn", {}, (3, 2), "f4"),
        ("turn", {"bins": 1}, (3, 1), "u1"),
        ("flop", {"bins": 4}, (3, 4), "u2"),
        ("preflop", {"bins": 4}, (3, 4), "u4"),
        ("flop", {"against": "AA"}, (3, 1), "f4"),
    ],
)
def test_shapes_and_types(street, options, shape, dtype):
    rows = strength(street, rows=slice(-3, None), **options)
    assert (rows.shape, rows.dtype) == (shape, dtype)


def test_the_file_equals_the_array_and_the_command(tmp_path):
    mapped = strength("preflop", tmp_path / "python.npy", against=RANGES)
    assert isinstance(mapped, np.memmap)
    assert np.array_equal(mapped, strength("preflop", against=RANGES))
    command = [BUILD / "cardtable", "strength", "preflop", "--against", "-", "--output", "c.npy"]
    subprocess.run(command, input="\n".join(RANGES), text=True, cwd=tmp_path, check=True)
    assert (tmp_path / "c.npy").read_bytes() == (tmp_path / "python.npy").read_bytes()


def test_a_file_of_many_slabs(tmp_path):
    shares = []
    table = strength("river", tmp_path / "river.npy", progress=shares.append)
    assert table.shape == (123_156_254,)
    assert table.sum(dtype=np.int64) == 122_651_847_650
    rows = np.arange(0, len(table), 9973)
    assert np.array_equal(table[rows], hand_strength(cardtable.Indexer(2, 5).cards(rows)))
    assert shares == sorted(shares)
    assert 0 < shares[-1] <= 1


def test_a_failed_run_leaves_the_old_file(tmp_path):
    path = tmp_path / "turn.npy"
    path.write_text("old")
    with pytest.raises(ZeroDivisionError):
        strength("turn", path, threads=1, progress=lambda _: 1 / 0)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10**8, limits[1]))
    try:
        with pytest.raises(OSError, match="needs 112 MB") as refusal:
            strength("turn", path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert refusal.value.errno == errno.ENOSPC
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    with pytest.raises(FileNotFoundError):
        strength("preflop", tmp_path / "none" / "x.npy")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: strength("AsKs"), "hand_strength takes cards"),
        (lambda: strength("flop", bins=0), "bins must be"),
        (lambda: strength("flop", against=[]), "no range"),
        (lambda: strength("flop", against=["AA"] * 17), "at most 16"),
        (lambda: strength("flop", against=["AA", "XY"]), "range 2: "),
        (lambda: strength("flop", against="AhKh"), "treat the suits alike"),
        (lambda: strength("preflop", rows=range(170)), "within range"),
        (lambda: strength("preflop", rows=slice(0, 9, 2)), "steps of 1"),
        (lambda: strength("preflop", "x.npy", rows=range(3)), "whole table"),
        (lambda: hand_strength("As"), "2 hole cards, not 1"),
        (lambda: hand_strength("AsKsQs", "2c3c4c"), "2 hole cards, not 3"),
        (lambda: hand_strength("AsKs Qs"), "0, 3, 4 or 5 cards, not 1"),
        (lambda: hand_strength(["2c2d", "AsKs"], "AsQsJs"), "row 1: .*As"),
        (lambda: hand_strength(np.array([[0, 1], [2, 300]])), "row 1: .*300"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
