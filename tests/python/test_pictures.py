"""Notebook displays, plots, the command line's SVG, and progress."""

import io
import os
import pickle
import subprocess
import sys
import threading
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.figure import Figure
from tqdm import tqdm

import cardtable
from cardtable import Range, equity

HOSTILE = "<b>&'\"$\\x$\x01\u202e\ufffe"


def command(*words):
    program = os.path.join(os.environ.get("BUILD", "build"), "cardtable")
    return subprocess.run([program, *words, "--format", "svg"], capture_output=True, text=True)


def parsed(page):
    return ElementTree.fromstring(f"<page>{page}</page>")


def texts(page):
    return [node.text for node in parsed(page).iterfind(".//{*}text")]


def after(label, page):
    found = texts(page)
    return found[found.index(label) + 1]


def new_axes():
    return Figure().add_subplot()


def test_a_range_is_a_grid_with_suited_hands_above():
    page = Range("AA,AKs:0.25,AhQd")._repr_html_()
    assert texts(page)[2:7] == ["AA", "AKs", "25%", "AQs", "AJs"]
    assert after("AQo", page) == "8%"  # one combo of twelve
    assert "55" not in texts(Range("AA", "shortdeck")._repr_html_())
    assert "6,961" in Range("AA", "omaha")._repr_html_()  # C(52,4) - C(48,4) - 4 C(48,3)


def test_equity_by_hand_and_card():
    # The aces lose only to the two kings that are left, and always beat queens but for two cards.
    spot = equity("AsAh", "KsKh,QsQh", board="2c7d8h3s", by_hand=True, by_card=True)
    page = spot._repr_html_()
    assert (after("KK", page), after("Kd", page), after("2d", page)) == ("5%", "50%", "100%")
    drawn = command("equity", "AsAh", "KsKh,QsQh", "--board=2c7d8h3s", "--by-hand", "--by-card")
    assert page.endswith(drawn.stdout)
    assert texts(drawn.stdout)
    assert [line.get_ydata()[0] for line in spot.plot(ax=new_axes()).lines] == pytest.approx(
        [100 * 42 / 44, 100 * 2 / 44]
    )
    changes = spot.plot("cards", ax=new_axes()).images[0].get_array()
    assert changes[2, 1] == pytest.approx(50 - 100 * 42 / 44)  # the king of diamonds
    with pytest.raises(ValueError, match="by_hand"):
        equity("AA", "KK").plot()


def test_a_chart_is_still_text():
    chart = cardtable.blackjack_strategy(surrender=True)
    assert type(pickle.loads(pickle.dumps(chart))) is str
    shown = texts(chart._repr_html_())
    for name, *plays in (line.split(",") for line in chart.splitlines()[1:]):
        assert shown[shown.index(name) + 1 :][:10] == plays
    assert command("blackjack", "--print-strategy", "--surrender").stdout == chart._repr_html_()


def test_a_run():
    run = cardtable.blackjack(1e5, count="hi-lo", seed=1)
    edges = {row.true_count: 100 * row.edge for row in run.true_counts if row.frequency >= 0.001}
    bars = run.plot(ax=new_axes()).patches
    assert {round(bar.get_center()[0]): bar.get_height() for bar in bars} == pytest.approx(edges)
    assert f"{edges[0]:+.2f}%" in parsed(run._repr_html_()).itertext()
    with pytest.raises(ValueError, match="keep a count"):
        cardtable.blackjack(1000).plot()


def test_text_stays_text(tmp_path):
    spot = equity("AA,KK", "QQ,JJ", board="2c7d8h", by_hand=True, by_card=True)
    spot = replace(spot, players=tuple(replace(p, range=HOSTILE) for p in spot.players))
    page = spot._repr_html_()
    assert parsed(page).find(".//{*}b") is None
    assert "Holds <b>&'\"$\\x$" in texts(page)
    for kind in ("hands", "cards"):
        spot.plot(kind, ax=new_axes()).figure.savefig(io.BytesIO())  # \x is no formula
    if os.name == "posix" and sys.platform != "darwin":
        path = os.fsencode(tmp_path / HOSTILE) + b"\xff"
        with open(path, "w") as file:
            file.write("AA")
        title = parsed(command("range", b"@" + path).stdout).find(".//{*}title").text
        assert title.endswith("<b>&'\"$\\x$  \ufffd\ufffd")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("rank", "only range, equity and blackjack"),
        ("equity AA KK", "--by-hand or --by-card"),
        ("equity --by-hand --input -", "one spot"),
        ("blackjack --exact", "--print-strategy"),
        ("range AA --game omaha", "two hole cards"),
    ],
)
def test_svg_is_refused_elsewhere(words, reason):
    refusal = command(*words.split())
    assert (refusal.returncode, refusal.stdout) == (2, "")
    assert reason in refusal.stderr


def test_without_matplotlib(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(ImportError, match=r"cardtable\[plot\]"):
        equity("AA", "KK", by_hand=True).plot()


@pytest.mark.parametrize(
    "call",
    [
        lambda progress: equity("AA", "KK", progress=progress),
        lambda progress: equity(["AA"] * 300, ["KK"] * 300, threads=2, progress=progress),
        lambda progress: equity(["AA"] * 300, ["KK"] * 300, as_arrays=True, progress=progress),
        lambda progress: cardtable.blackjack(1e5, progress=progress),
        lambda progress: cardtable.rank(["AsKsQsJsTs"] * 9, progress=progress),
        lambda progress: cardtable.rank_split(["AsKsQsJsTs"], game="stud8", progress=progress),
        lambda progress: cardtable.rank_masks([0x1F], progress=progress),
        lambda progress: cardtable.classify(["2c3d4h | AsKs"], progress=progress),
        lambda progress: cardtable.showdown(["2c3d4h | AsKs | AdKd"], progress=progress),
        lambda progress: cardtable.Indexer(2).index(["AsKs"], progress=progress),
        lambda progress: cardtable.Indexer(2, 3).cards(range(300_000), progress=progress),
        lambda progress: cardtable.Indexer(2).members(range(169), progress=progress),
        lambda progress: cardtable.deal(1000, 7, progress=progress),
        lambda progress: cardtable.nowin_odds(1e4, progress=progress),
        lambda progress: cardtable.strength("river", rows=range(9), progress=progress),
        lambda progress: cardtable.verify_table(game="badugi", progress=progress),
    ],
)
def test_progress_reaches_the_end(call):
    seen = []
    call(lambda share: seen.append((share, threading.current_thread())))
    shares, threads = zip(*seen, strict=True)
    assert list(shares) == sorted(shares)
    assert (shares[-1], set(threads)) == (1, {threading.current_thread()})
    for total in (None, 7):
        with tqdm(total=total, file=io.StringIO()) as bar:
            call(bar)
            assert bar.n == bar.total == (total or 100)


@pytest.mark.parametrize(
    "call",
    [
        lambda stop: equity("AA", "random", samples=1e13, keep_going=True, progress=stop),
        lambda stop: cardtable.rank(np.broadcast_to(range(7), (1 << 30, 7)), progress=stop),
        lambda stop: cardtable.blackjack(1e14, progress=stop),
        lambda stop: cardtable.nowin_odds(1e14, progress=stop),
    ],
)
def test_an_exception_from_progress_cancels(call):
    def stop(share):
        if share < 1:
            raise ValueError("enough")

    with pytest.raises(ValueError, match="enough"):
        call(stop)
