"""Runs examples/abstraction.py."""

import re
import runpy

import pytest

from support import ROOT

EXAMPLE = runpy.run_path(str(ROOT / "examples/abstraction.py"))


def test_the_example_buckets_hands_and_nears_equilibrium(capsys):
    EXAMPLE["main"]()
    output = capsys.readouterr().out
    a_set, top_pair, a_draw, nothing = map(int, re.findall(r"in bucket (\d+)", output))
    assert a_set >= top_pair > a_draw > nothing
    assert 0 <= float(re.search(r"exploitability is (.*)%", output)[1]) <= 0.1


def test_the_solver_finds_the_textbook_equilibrium():
    """Against a bluff catcher, a bet of the pot has one bluff for two value bets, and half call."""
    game = EXAMPLE["RiverGame"]("Kd7h2h9c3s", ("AA,44", "TT"), pot=100, bet=100)
    game.solve(1e-4)
    assert game.share_of_second_move(game.root, "AA") == pytest.approx(1, abs=0.01)
    assert game.share_of_second_move(game.root, "44") == pytest.approx(0.5, abs=0.01)
    assert game.share_of_second_move(game.root.moves[1], "TT") == pytest.approx(0.5, abs=0.01)
