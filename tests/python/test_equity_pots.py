"""Equity in split, stud and draw games, and with stakes."""

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cardtable

CASES = Path(__file__).parents[1] / "cases" / "mixed-equity.tsv"
RIVERS = ["Ah9c7d4s2c | AsAd | KsKh | QdJd", "Kc9c7d4s2c | AsAd | KsKh | "]
STAKES = [[50, 200, 300], [10, 30, 5]]
PAID = [[150, 300, 100], [0, 45, 0]]


def test_known_equities():
    for line in CASES.read_text().splitlines()[1:]:
        game, spot, shares = line.split("\t")
        expected = pytest.approx([float(share) for share in shares.split(",")], abs=1e-9)
        assert [p.equity for p in cardtable.equity(spot, game=game).players] == expected
        assert cardtable.equity([spot], game=game, as_arrays=True).equity[0].tolist() == expected


def test_each_half_of_a_quartered_pot():
    spot = "3c4h8sKs9d | As2sKdKh | Ad2dQcJc"
    result = cardtable.equity(spot, game="omaha8", stakes="8,8")
    figures = [(p.win, p.high_share, p.low_share, p.payout) for p in result.players]
    assert figures == [(0, 1, 0.5, 12), (0, 0, 0.5, 4)]
    assert "Scoop" in str(result)
    assert pickle.loads(pickle.dumps(result)) == result
    columns = cardtable.equity([spot], game="omaha8", stakes=[8, 8], as_arrays=True).to_dict("ab")
    assert (columns["a_high_share"], columns["b_low_share"], columns["b_payout"]) == (1, 0.5, 4)


def test_a_plain_spot_has_no_halves_and_no_payout():
    player = cardtable.equity("AA", "KK").players[0]
    assert (player.high_share, player.payout) == (None, None)
    assert cardtable.equity(["| AA | KK"], as_arrays=True).payout is None


@pytest.mark.parametrize(
    "stakes", [STAKES, np.array(STAKES), pd.DataFrame(STAKES), ["50,200,300", "10,30,5"]]
)
def test_stakes_for_each_row(stakes):
    assert [[p.payout for p in s.players] for s in cardtable.equity(RIVERS, stakes=stakes)] == PAID
    assert cardtable.equity(RIVERS, stakes=stakes, as_arrays=True).payout.tolist() == PAID


def test_a_player_needs_a_stake():
    stakes = [[1, None, 1], [1, 1, None]]
    with pytest.raises(ValueError, match="row 0: player 2 is still in and has no stake"):
        cardtable.equity(RIVERS, stakes=stakes)
    payouts = cardtable.equity(RIVERS, stakes=stakes, as_arrays=True, keep_going=True).payout
    assert np.isnan(payouts[0]).all()
    assert payouts[1, :2].tolist() == [0, 2]
    with pytest.raises(ValueError, match="stake"):
        cardtable.equity("AA", "KK", stakes=[])


def test_known_cards_in_any_form():
    spelled = cardtable.equity("As2d3c7hKd", "Qs", game="razz", samples=1000, seed=1)
    for players, cards in [
        ((["As", "2d", "3c", "7h", "Kd"], "????Qs"), "rank-first"),
        (("SA D2 C3 H7 DK", "SQ"), "suit-first"),
    ]:
        other = cardtable.equity(*players, game="razz", cards=cards, samples=1000, seed=1)
        assert other.players[0].equity == spelled.players[0].equity


def test_merging_payouts():
    def run(stakes=(1, 3, 3), **options):
        return cardtable.equity(
            "As2s3d4c7h", "KhKd9c9sJd", "5c6c7c8cQh", game="stud8", stakes=stakes, **options
        )

    merged = cardtable.merge(run(samples=50_000, seed=seed) for seed in range(4))
    for sampled, exact in zip(merged.players, run().players, strict=True):
        assert 0 < abs(sampled.payout - exact.payout) < 4 * sampled.payout_error
        assert sampled.low_share == pytest.approx(exact.low_share, abs=0.005)
    with pytest.raises(ValueError, match="different stakes"):
        cardtable.merge([run(samples=9, seed=1), run((1, 2, 3), samples=9, seed=2)])


def test_dask():
    dd = pytest.importorskip("dask.dataframe")
    import cardtable.dask

    table = pd.DataFrame([row.split("|") for row in RIVERS], columns=["board", "a", "b", "c"])
    table[["x", "y", "z"]] = STAKES
    table["listed"] = ["50,200,300", "10,30,5"]
    frame = dd.from_pandas(table, npartitions=2)
    for stakes, paid in [
        (["x", "y", "z"], PAID),
        ("listed", PAID),
        ([1, 1, 1], [[3, 0, 0], [0, 3, 0]]),
        ("1,1,1", [[3, 0, 0], [0, 3, 0]]),
    ]:
        answers = cardtable.dask.equity(frame, ["a", "b", "c"], board="board", stakes=stakes)
        assert answers.compute()[["a_payout", "b_payout", "c_payout"]].to_numpy().tolist() == paid
    task = cardtable.dask.sample_equity(
        "As", "random", game="badugi", stakes=[1, 2], samples=1000, parts=4, seed=1
    )
    assert sum(player.payout for player in task.compute().players) == pytest.approx(3)
