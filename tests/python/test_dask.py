"""cardtable.dask on worker processes."""

import os
import signal

import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster, WorkerPlugin

import cardtable
import cardtable.dask
from support import CASES, ROOT, deal, reference_ranks, texts

CARDS = deal(2400, 9)
TABLE = pd.DataFrame(
    {
        "board": texts(CARDS[:, :5]),
        "flop": texts(CARDS[:, :3]),
        "hero": texts(CARDS[:, 5:7]),
        "villain": texts(CARDS[:, 7:]),
        "anyone": "random",
        **{f"card{i}": CARDS[:, i] for i in range(7)},
    }
)


class DieOnce(WorkerPlugin):
    """The first worker to start its twentieth task dies, holding the results of others."""

    name = "die-once"

    def __init__(self, marker):
        self.marker, self.started = marker, 0

    def transition(self, key, start, finish, **_):
        self.started += finish == "executing"
        if self.started == 20:
            try:
                self.marker.touch(exist_ok=False)
            except FileExistsError:
                return
            os.kill(os.getpid(), signal.SIGKILL)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
            local_directory=tmp_path_factory.mktemp("workers"),
        ) as cluster,
        Client(cluster) as connected,
    ):
        connected.wait_for_workers(2, timeout=600)
        yield connected


@pytest.fixture
def compute(client):
    return lambda job: client.compute(job).result(timeout=600)


@pytest.fixture(scope="module")
def frame(tmp_path_factory):
    """Twelve files, of which the first and one other are empty."""
    folder = tmp_path_factory.mktemp("deals")
    edges = [0, 0, 100, 101, 400, 400, 700, 1000, 1300, 1600, 1900, 2200, 2400]
    for part in range(12):
        TABLE[edges[part] : edges[part + 1]].to_parquet(folder / f"{part:02}.parquet", index=True)
    return dd.read_parquet(folder)


def test_ranks_of_a_data_set(compute, frame):
    ranked = frame.assign(
        text=cardtable.dask.rank(frame, "hero", board="board"),
        numbers=cardtable.dask.rank(frame, [f"card{i}" for i in range(7)]),
    )
    result = compute(ranked)
    assert result.text.tolist() == result.numbers.tolist() == reference_ranks(CARDS[:, :7])
    assert result.text.dtype == "uint16"


@pytest.mark.parametrize(
    ("players", "options"),
    [(["hero", "villain"], {"exact": True}), (["hero", "anyone"], {"samples": 200, "seed": 9})],
    ids=["exact", "sampled"],
)
def test_equities_of_a_data_set(compute, frame, players, options):
    result = compute(cardtable.dask.equity(frame, players, board="flop", **options))
    local = cardtable.equity(TABLE[players], board=TABLE.flop, **options)
    assert result.index.tolist() == TABLE.index.tolist()
    assert result.method.tolist() == [spot.method for spot in local]
    for seat, name in enumerate(players):
        for figure in ("equity", "win", "tie", "standard_error"):
            expected = [getattr(spot.players[seat], figure) for spot in local]
            assert result[f"{name}_{figure}"].tolist() == expected


def test_blackjack_split_by_seed(compute):
    result = compute(cardtable.dask.blackjack(16_000_001, parts=16, seed=3))
    parts = [cardtable.blackjack(10**6 + (i == 0), seed=48 + i) for i in range(16)]
    assert result == cardtable.merge(parts)
    assert result.standard_error == pytest.approx(1.154 / 4000, rel=0.03)
    assert abs(result.ev + 0.00426) < 4 * result.standard_error


def test_equity_split_by_seed(compute):
    result = compute(cardtable.dask.sample_equity("AA", "random", samples=4e6, parts=16, seed=3))
    parts = [cardtable.equity("AA", "random", samples=250_000, seed=48 + i) for i in range(16)]
    assert result == cardtable.merge(parts)
    aces, whole = result.players[0], cardtable.equity("AA", "random", samples=4e6, seed=1)
    assert aces.standard_error == pytest.approx(whole.players[0].standard_error, rel=0.03)
    assert abs(aces.equity - 0.8520371330) < 4 * aces.standard_error


def test_a_chart_travels_with_the_job(client, tmp_path):
    chart = tmp_path / "chart.csv"
    chart.write_bytes((CASES / "blackjack-charts/h17.csv").read_bytes())
    job = cardtable.dask.blackjack(1000, parts=1, seed=4, strategy=chart)
    local = cardtable.blackjack(1000, seed=4, strategy=chart)
    chart.unlink()
    assert job.compute() == local


def test_a_table_file_is_read_by_the_workers(client, frame, tmp_path):
    table = tmp_path / "holdem.ctt"
    table.write_bytes((ROOT / "tests/frozen/v1/holdem.ctt").read_bytes())

    def jobs(**options):
        return [
            cardtable.dask.rank(frame, "hero", board="board", **options).sum(),
            cardtable.dask.equity(
                frame, ["hero", "villain"], board="board", **options
            ).hero_win.sum(),
            cardtable.dask.sample_equity("AA", "KK", samples=100, parts=2, seed=1, **options),
        ]

    with_file = jobs(table=table)
    moved = table.rename(tmp_path / "moved.ctt")
    for job in with_file:
        with pytest.raises(FileNotFoundError, match=r"holdem\.ctt"):
            job.compute()
    moved.rename(table)
    assert [job.compute() for job in with_file] == [job.compute() for job in jobs()]


def test_a_bad_row_is_named_by_its_index(client):
    table = pd.DataFrame({"hand": ["AsKsQsJsTs"] * 5 + ["AsKs"]})
    frame = dd.from_pandas(table, npartitions=2)
    with pytest.raises(ValueError, match=r"\(index 5\): the hand has 2 cards"):
        cardtable.dask.rank(frame, "hand").compute()
    ranks = cardtable.dask.rank(frame, "hand", keep_going=True).compute()
    assert ranks.tolist() == [1] * 5 + [cardtable.RANK_INVALID]


def test_mistakes_are_found_before_any_work(frame):
    with pytest.raises(ValueError, match="decks"):
        cardtable.dask.blackjack(1e12, decks=9)
    with pytest.raises(ValueError, match="AKx"):
        cardtable.dask.sample_equity("AA", "AKx", samples=1e12)
    with pytest.raises(ValueError, match="samples"):
        cardtable.dask.equity(frame, ["hero", "villain"], samples=-1)


def test_a_short_partition_is_not_one_hand_or_spot():
    table = pd.DataFrame({"a": ["As", "Ks", "Qs", "Js", "Ts"], "b": ["2c", "3c", "4c", "5c", "7d"]})
    frame = dd.from_pandas(table, npartitions=1)
    with pytest.raises(ValueError, match="row 0: the hand has 1 card"):
        cardtable.dask.rank(frame, "a").compute(scheduler="sync")
    with pytest.raises(ValueError, match="row 0: the hand has 2 cards"):
        cardtable.dask.rank(frame, "a", board="b").compute(scheduler="sync")
    with pytest.raises(ValueError, match="row 0: player 1"):
        cardtable.dask.equity(frame, ["a", "b"]).compute(scheduler="sync")
    ranks = cardtable.dask.rank(frame, "a", keep_going=True).compute(scheduler="sync")
    assert ranks.tolist() == [cardtable.RANK_INVALID] * 5


LISTS = {
    "lists": np.ndarray.tolist,
    "arrays": list,
    "tuples of NumPy numbers": lambda rows: [tuple(row) for row in rows],
    "names": lambda rows: [text.split() for text in texts(rows)],
    "a missing street": lambda rows: [[*text.split(), None] for text in texts(rows)],
}


@pytest.mark.parametrize("lists", LISTS.values(), ids=LISTS)
def test_a_column_of_lists(lists, tmp_path):
    """As text, the last hero would also be a range of two pairs."""
    cards = np.vstack([CARDS[:40], [0, 5, 10, 15, 51, 22, 33, 1, 2]])
    parts = {"board": cards[:, :5], "hero": cards[:, 5:7], "villain": cards[:, 7:]}
    table = pd.DataFrame({name: lists(part) for name, part in parts.items()})
    table.to_parquet(tmp_path / "lists.parquet")
    ranks = reference_ranks(cards[:, :7])
    shares = np.sign(np.subtract(reference_ranks(cards[:, [0, 1, 2, 3, 4, 7, 8]]), ranks)) / 2 + 0.5
    for frame in (dd.from_pandas(table, npartitions=3), dd.read_parquet(tmp_path)):
        for hands, board in (("hero", "board"), (["hero", "board"], None)):
            job = cardtable.dask.rank(frame, hands, board=board, keep_going=True)
            assert job.compute(scheduler="sync").tolist() == ranks
        job = cardtable.dask.equity(frame, ["hero", "villain"], board="board")
        assert job.compute(scheduler="sync").hero_equity.tolist() == shares.tolist()


def test_another_notation_and_omaha_ranges():
    table = pd.DataFrame({"board": ["SQ SJ ST C2 D2"], "a": "SA SK", "b": "H9 D9"})
    frame, how = dd.from_pandas(table, npartitions=1), {"cards": "suit-first"}
    jobs = [
        cardtable.dask.rank(frame, "a", board="board", **how).sum(),
        cardtable.dask.rank_split(frame, ["a", "board"], game="stud8", **how)["rank"].sum(),
        cardtable.dask.equity(frame, ["a", "b"], board="board", **how).a_win.sum(),
    ]
    assert [job.compute(scheduler="sync") for job in jobs] == [1, 1, 1]
    job = cardtable.dask.sample_equity(
        "AA", "KK", board="SQ SJ ST", game="omaha", hole_cards=5, samples=9, parts=2, **how
    )
    spot = job.compute(scheduler="sync")
    assert (spot.board, spot.hole_cards, spot.deals) == ("Qs Js Ts", 5, 9)


def test_equity_keeps_going():
    table = pd.DataFrame({"a": ["AA", "nonsense", "AA"], "b": "KK", "c": [None, "QQ", None]})
    job = cardtable.dask.equity(dd.from_pandas(table, npartitions=3), list("abc"), keep_going=True)
    result = job.compute(scheduler="sync")
    assert result.method.tolist() == ["exact", "invalid", "exact"]
    assert result.c_equity.fillna(-1).tolist() == [0, -1, 0]


def test_a_strength_table_in_parts(compute):
    ranges = ["TT+", cardtable.Range("random")]
    table = cardtable.dask.strength("preflop", parts=12, against=ranges)
    assert (table.shape, table.dtype, table.numblocks) == ((169, 2), "float32", (12, 1))
    assert compute(table).tobytes() == cardtable.strength("preflop", against=ranges).tobytes()


def test_one_part_of_a_large_strength_table(compute):
    table = cardtable.dask.strength("river", parts=1000)
    assert table.shape == (123_156_254,)
    last = compute(table.blocks[-1])
    assert last.tobytes() == cardtable.strength("river", rows=slice(-len(last), None)).tobytes()
    with pytest.raises(ValueError, match="the river has none"):
        cardtable.dask.strength("river", bins=3)


def test_the_death_of_a_worker_changes_no_answer(client, frame, tmp_path):
    """It comes last, since the worker is not replaced: a restart would race with the closing."""
    jobs = [
        cardtable.dask.rank(frame, "hero", board="board"),
        cardtable.dask.equity(frame, ["hero", "anyone"], board="flop", samples=200, seed=9),
        cardtable.dask.blackjack(1e6, parts=16, seed=3),
        cardtable.dask.sample_equity("AA", "random", samples=1e5, parts=16, seed=3),
        cardtable.dask.strength("preflop", parts=2, against="TT+"),
    ]
    expected = [job.compute(scheduler="sync") for job in jobs]
    before = set(client.nthreads())
    for nanny in client.cluster.workers.values():
        nanny.close_gracefully()
    client.register_plugin(DieOnce(tmp_path / "died"))
    found = [future.result(timeout=600) for future in [client.compute(job) for job in jobs]]
    assert before - set(client.nthreads())
    for one, other in zip(found, expected, strict=True):
        assert np.all(one == other)
