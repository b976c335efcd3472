import json

import pandas as pd
import pytest

from cardtable import (
    Blackjack,
    blackjack,
    blackjack_deal,
    blackjack_strategy,
    merge,
    nowin,
    nowin_odds,
)
from cardtable._rules import BlackjackRules
from support import CASES, cases, command_line

CHARTS = CASES / "blackjack-charts"
DEAL_RULES = {"-": {}, "--h17": {"h17": True}, "--max-hands 1": {"max_hands": 1}}


@pytest.mark.parametrize("case", cases("blackjack-deals.tsv"), ids=lambda case: case[3])
def test_known_deals(case):
    played = blackjack_deal(case[1], **DEAL_RULES[case[0]])
    assert played.net == float(case[2]) == sum(step.net for step in played.steps)


def test_the_default_game_has_the_published_edge():
    result = blackjack(5e7, seed=1)
    assert result.rounds == result.wins + result.pushes + result.losses == 5e7
    assert abs(result.ev + 0.00426) < 4 * result.standard_error < 0.001
    assert result.sd == pytest.approx(1.154, abs=0.002)


@pytest.mark.parametrize(
    "options",
    [
        {"decks": 2, "h17": True, "double": "10-11", "payout": "6:5", "penetration": 0},
        {"no_das": True, "surrender": True, "max_hands": 3, "resplit_aces": True, "payout": 1.2},
        {"hit_split_aces": True, "no_hole_card": True, "strategy": CHARTS / "h17.csv"},
        {"count": "zen", "ramp": "-1:0,0:1,2:8", "indices": "hi-lo", "bankroll": 500},
    ],
)
def test_options_and_fields_are_the_command_lines(options):
    flags = [
        f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
        for name, value in options.items()
    ]
    (report,) = command_line("blackjack", "--rounds", 10**6, "--seed", 7, *flags)
    result = blackjack(10**6, seed=7, threads=3, **options)
    assert json.loads(result.to_json()) == report
    for key in ("rounds", "ev", "standard_error", "sd", "n0", "risk_of_ruin", "seed", "rules"):
        assert getattr(result, key) == report[key]
    assert [row.edge for row in result.true_counts] == [r["edge"] for r in report["true_counts"]]


def test_a_chart_as_a_path_or_as_text(tmp_path):
    chart = CHARTS / "h17.csv"
    saved = tmp_path / "saved.csv"
    saved.write_bytes(b"\xef\xbb\xbf" + chart.read_bytes().replace(b"\n", b"\r\n"))
    for strategy in (chart, str(chart), chart.read_text(), saved):
        assert blackjack_strategy(strategy=strategy) == blackjack_strategy(h17=True)
    assert blackjack_strategy(strategy="basic") != blackjack_strategy(h17=True)
    with pytest.raises(ValueError, match=r"^strategy: line \d+: .*X"):
        blackjack(10, strategy=chart.read_text().replace(",S,", ",X,", 1))
    with pytest.raises(FileNotFoundError):
        blackjack(10, strategy=tmp_path / "absent.csv")


def test_merge():
    first, second = (blackjack(n, seed=n, ramp="0:1,2:8", bankroll=400) for n in (10**5, 10**6))
    both = merge([first, second])
    assert (both.rounds, both.seeds, both.bankroll) == (1_100_000, (10**5, 10**6), 400)
    assert both.ev == pytest.approx((first.ev + 10 * second.ev) / 11)
    assert both.standard_error < second.standard_error
    assert both == Blackjack.from_json(f"{second.to_json()}\n{first.to_json()}", bankroll=400)
    with pytest.raises(ValueError, match="seed"):
        merge([both, first])
    with pytest.raises(ValueError, match="differ"):
        merge([first, blackjack(10, seed=1, h17=True)])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"decks": 2**32 + 1}, "decks must be"),
        ({"rounds": 0.5}, "rounds must be"),
        ({"payout": "6:0"}, "payout takes"),
        ({"double": "8-11"}, "double takes"),
        ({"penetration": 2}, "penetration"),
        ({"start_count": -20}, "running count"),
        ({"count": "mine"}, "^count: "),
        ({"bankroll": -5}, "bankroll must be"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(ValueError, match=cause):
        blackjack(**options)


def test_an_unknown_rule_is_not_ignored():
    with pytest.raises(TypeError, match="s17"):
        blackjack(10, s17=True)


def test_short_runs_and_runs_to_an_error():
    assert "Rounds" in str(blackjack(1))
    assert blackjack(error=0.002).standard_error <= 0.002


def test_known_no_wins():
    decks = (CASES / "nowin.in").read_text().split()[:-1]
    expected = (CASES / "nowin.out").read_text().split()
    assert [str(nowin(deck)) for deck in decks] == expected
    assert list(map(bool, nowin(pd.Series(decks)))) == [word == "Yes" for word in expected]
    assert [play.winner for play in nowin("TT9TT").plays] == ["dealer", "dealer"]
    with pytest.raises(ValueError, match=r"^row 1: "):
        nowin(["Q649T", "TT9T"])


def test_no_win_odds():
    odds = nowin_odds(2e6, seed=1)
    assert abs(odds.no_win - 0.3001) < 4 * odds.standard_error < 0.002
    (report,) = command_line("nowin", "--shuffles", 1000, "--decks", 6, "--seed", 3)
    assert nowin_odds(1000, decks=6, seed=3).no_wins == report["no_wins"]


@pytest.mark.parametrize("seed", [2**53 - 1, 2**53, 2**64 - 1])
def test_large_seeds_stay_integers(seed):
    run = blackjack(10, seed=seed)
    assert run.seed == nowin_odds(10, seed=seed).seed == seed
    assert merge([run, blackjack(10, seed=1)]).seeds == (1, seed)


def test_large_tallies_stay_integers():
    assert blackjack(1e5, seed=1, ramp="0:99999.99").tallies["net_squared"] > 2**53


def test_a_result_has_every_key_and_repeats_its_run():
    play = {"count": "zen", "ramp": "0:1,2:8", "indices": "hi-lo", "strategy": CHARTS / "h17.csv"}
    run = blackjack(1e3, seed=1, bankroll=250.5, payout="6:5", decks=2, **play)
    assert all(hasattr(run, key) for key in json.loads(run.to_json()))
    assert (run.count, run.indices) == ("zen", "hi-lo")
    saved = {name: getattr(run, name) for name in play}
    assert blackjack(1e3, seed=1, bankroll=run.bankroll, **run.rules, **saved) == run
    assert Blackjack.from_json(run.to_json()) == Blackjack.from_json(run.to_json().encode()) == run
    assert Blackjack.from_json(run.to_json(), bankroll=7).bankroll == 7
    with pytest.raises(ValueError, match=r"^(?!line).*seed"):
        merge([run, run])


@pytest.mark.parametrize(
    ("name", "value", "plain"),
    [
        ("payout", [6, 5], "6:5"),
        ("penetration", "50%", 0.5),
        ("penetration", "3/6", 0.5),
        ("count", [1, 1, 1, 1, 1, 0, 0, 0, -1, -1], "hi-lo"),
        ("count", dict(zip("A23456789T", [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1], strict=True)), "ko"),
        ("ramp", {1: 1, 2: 4.5}, "1:1,2:4.5"),
        ("indices", "HiLo", "hi-lo"),
        ("strategy", (CHARTS / "h17.csv").read_text().replace("\n", "\r"), CHARTS / "h17.csv"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_other_spellings_of_a_rule(name, value, plain):
    assert blackjack(1e3, seed=1, **{name: value}) == blackjack(1e3, seed=1, **{name: plain})


@pytest.mark.parametrize("name", BlackjackRules.__annotations__)
@pytest.mark.parametrize("value", ["no", [1, 2, 3], {1.5: None}, -2.5, object])
def test_a_wrong_rule_is_named(name, value):
    with pytest.raises((ValueError, FileNotFoundError), match=name):
        blackjack(10, **{name: value})


def test_decks_in_other_forms():
    assert blackjack_deal(["A", "6", "10", "5"]) == blackjack_deal("A6T5")
    assert nowin(b"Q649T") == nowin([b"Q649T"])[0] == nowin("Q649T")
    with pytest.raises(ValueError, match=r"^cards takes"):
        blackjack_deal([23, 45, 32, 49])
