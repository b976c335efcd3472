"""Many equities as columns."""

import pickle

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from cardtable import Note, Range, equity
from libraries import any_column, any_table
from support import cases, command_line, deal, texts

FIGURES = ("equity", "win", "tie", "standard_error")
CARDS = deal(60, 11)


def check_same(columns, spots):
    """The list is worked out a spot at a time, by other code than the columns."""
    assert columns.method.tolist() == [spot.method if spot else "invalid" for spot in spots]
    assert columns.deals.tolist() == [spot.deals if spot else 0 for spot in spots]
    for figure in FIGURES:
        expected = np.zeros_like(columns.equity)
        for row, spot in zip(expected, spots, strict=True):
            shares = [getattr(p, figure) for p in spot.players] if spot else [np.nan] * len(row)
            row[: len(shares)] = shares
        np.testing.assert_array_equal(getattr(columns, figure), expected)


def test_known_equities():
    known = [[cell.strip("-") for cell in case] for case in cases("equity.tsv")]
    board, dead, players, expected = map(list, zip(*known, strict=True))
    spots = [line.split() for line in players]
    answers = equity(spots, board=board, dead=dead, exact=True, as_arrays=True)
    for row, line in zip(answers.equity, expected, strict=True):
        shares = list(map(float, line.split()))
        assert row.tolist() == pytest.approx(shares + [0] * (len(row) - len(shares)), abs=1e-9)


@any_column
@pytest.mark.parametrize("threads", [1, 3])
def test_lines_equal_the_command_lines(column, threads):
    lines = ["| AA | 15% | random", "Ks7h2h | AK | 22+ | |", "- | AsKs | - | QQ"] * 20
    answers = equity(column(lines), samples=500, seed=5, threads=threads, as_arrays=True)
    options = ["--input", "-", "--samples", 500, "--seed", 5]
    for place, row in enumerate(command_line("equity", *options, stdin="\n".join(lines))):
        theirs = [player["equity"] or 0 for player in row["players"]]
        assert answers.equity[place, : len(theirs)].tolist() == pytest.approx(theirs, rel=1e-9)
    assert (len(answers), answers.seed, set(answers.method)) == (60, 5, {"sampled"})


@any_table
@pytest.mark.parametrize("spell", [texts, np.ndarray.tolist])
def test_missing_streets_and_seats(table, spell):
    seats = {f"p{seat}": spell(CARDS[:, 5 + 2 * seat :][:, :2]) for seat in range(3)}
    board = {"flop": spell(CARDS[:, :3]), "turn": texts(CARDS[:, 3:4])}
    expected = []
    for row in range(60):
        gone = row % 4
        if gone < 3:
            seats[f"p{gone}"][row] = None
        if row % 5 == 0:
            board["turn"][row] = None
        shown = CARDS[row, : 3 if row % 5 == 0 else 4]
        held = [seat[row] for seat in seats.values() if seat[row] is not None]
        shares = [player.equity for player in equity(*held, board=shown).players]
        expected.append(shares if gone == 3 else [*shares[:gone], 0, *shares[gone:]])
    answers = equity(table(seats), board=table(board), as_arrays=True)
    assert answers.equity.tolist() == expected
    check_same(answers, equity(table(seats), board=table(board)))


@pytest.mark.parametrize(
    ("players", "options"),
    [
        ([CARDS[:, 5:].reshape(-1, 3, 2)], {"board": CARDS[:, :3], "dead": CARDS[:, 3:5]}),
        ([CARDS[:, :2], Range("22+"), {"AA": 1, "KQs": 0.5}], {"samples": 50, "seed": 2**64 - 9}),
        ([[[Range("AA"), "KK"], [{"AsKs": 0.5}, "QQ", "JJ"], b"AA|KK"]], {"board": "2c3d4h"}),
        (["AA", "KK"], {"board": ["2c3c4c", None, "2c3c4c5c"]}),
        ([CARDS[:, :4], CARDS[:, 4:8]], {"board": CARDS[:, 8:], "game": "omaha"}),
    ],
)
def test_every_form_of_spots(players, options):
    check_same(equity(*players, **options, as_arrays=True), equity(*players, **options))


@any_column
def test_keeping_going(column):
    lines = ["2c3c4c | AA | KK", "| AA | nonsense", None, "| AA | AA | AA", "2c3c4c | QQ | KK"] * 20
    spots = equity(column(lines), keep_going=True)
    assert [spot is None for spot in spots] == [False, True, True, True, False] * 20
    check_same(equity(column(lines), keep_going=True, as_arrays=True), spots)
    with pytest.raises(ValueError, match=r"^row 1: player 2 of 2"):
        equity(column(lines), as_arrays=True, threads=2)


def test_one_spot_and_none():
    assert equity("AA", "nonsense", keep_going=True) is None
    check_same(equity("AA", "KK", as_arrays=True), [equity("AA", "KK")])
    assert equity([], as_arrays=True).equity.shape == (0, 0)
    no_rows = pd.DataFrame({"a": [], "b": []}, dtype=str)
    assert equity(no_rows, as_arrays=True).equity.shape == (0, 2)


@pytest.mark.parametrize("as_arrays", [False, True])
def test_a_mistake_in_the_call_is_not_a_bad_row(as_arrays):
    with pytest.raises(ValueError, match=r"^the board: '3x'"):
        equity(["AA|KK"], board="2c3x", keep_going=True, as_arrays=as_arrays)
    with pytest.raises(ValueError, match="by_hand"):
        equity(["|AA|KK"], by_hand=True, as_arrays=True)


def test_a_note_is_given_once():
    with pytest.warns(Note, match="65s") as notes:
        answers = equity(["2c3d4h | 65s+ | AA"] * 200, as_arrays=True, threads=2)
    assert [note.filename for note in notes] == [__file__]
    assert len(set(answers.equity[:, 0])) == 1


def test_columns_make_any_frame():
    answers = equity(["2c3c4c | AA | KK", "|"], keep_going=True, as_arrays=True)
    assert pickle.loads(pickle.dumps(answers)) == answers
    for frame in (pd.DataFrame, pl.DataFrame, pa.table):
        table = pa.table(frame(answers.to_dict(["hero", "villain"]))).to_pydict()
        assert table["villain_win"][0] == answers.win[0, 1]
        assert table["method"] == ["exact", "invalid"]
    assert "player1_tie" in answers.to_dict()
    with pytest.raises(ValueError, match="2 different names"):
        answers.to_dict(["hero", "hero"])
