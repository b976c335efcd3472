"""Real tables, real counts and money, as a Python user meets them."""

import pickle

import pytest

from cardtable import Blackjack, Note, blackjack, blackjack_deal, merge

RAMP = {1: 1, 2: 4, 3: 8}


def test_every_new_rule_is_saved_and_can_be_given_back():
    rules = {
        "no_hole_card": True,
        "original_bets_only": True,
        "early_surrender": "ten",
        "seats": 5,
        "hands": 2,
        "rounds_per_shoe": 9,
        "burn": 1,
        "count_by": "running",
        "start_count": -7,
        "rounding": "nearest",
        "leave_below": -12,
    }
    run = blackjack(2000, seed=1, **rules)
    assert rules.items() <= run.rules.items()
    assert run.average_bet == 2
    assert blackjack(2000, seed=1, **run.rules) == run == Blackjack.from_json(run.to_json())
    with pytest.raises(ValueError, match="'seats' differs"):
        merge([run, blackjack(10, seed=2, **{**rules, "seats": 4})])


@pytest.mark.parametrize(
    ("cards", "rules", "net"),
    [
        ("TA6T", {"surrender": True}, -1),
        ("TA6T", {"early_surrender": "ten"}, -1),
        ("TA6T", {"early_surrender": "all"}, -0.5),
        ("TT6A", {"early_surrender": "ten"}, -0.5),
        ("TT6A", {"surrender": True, "no_hole_card": True}, -1),
        ("TT69", {"surrender": True, "no_hole_card": True}, -0.5),
        ("ATA99A", {"no_hole_card": True}, -2),
        ("ATA99A", {"no_hole_card": True, "original_bets_only": True}, -1),
    ],
)
def test_what_a_dealer_natural_takes(cards, rules, net):
    assert blackjack_deal(cards, **rules).net == net


def test_a_ko_ramp_has_a_note_until_its_count_is_named():
    with pytest.warns(Note, match="read as true counts: count_by='running' reads"):
        unnamed = blackjack(1000, seed=1, count="ko", ramp=RAMP)
    assert blackjack(1000, seed=1, count="ko", ramp=RAMP, count_by="true") == unnamed
    first = blackjack(1, seed=1, count="ko", count_by="running").true_counts[0]
    assert first.true_count == 4 - 4 * 6


def test_repricing_equals_playing_again():
    played = blackjack(100_000, seed=1, ramp=RAMP, bankroll=500, trip=1000)
    priced = blackjack(100_000, seed=1, count="hi-lo").reprice(RAMP, bankroll=500, trip=1000)
    for name in ("ev", "sd", "average_bet", "ramp", "true_counts", "trip_risk_of_ruin"):
        assert getattr(priced, name) == getattr(played, name)
    assert Blackjack.from_json(priced.to_json()) == priced == pickle.loads(pickle.dumps(priced))
    assert merge([priced, blackjack(10, seed=2, ramp=RAMP)]).trip_rounds == 1000
    with pytest.raises(ValueError, match="kept no count"):
        blackjack(10).reprice(RAMP)


def test_best_ramp_reports_both_ways_of_playing():
    run = blackjack(2e6, seed=1, best_ramp=12)
    assert run.best_ramps["play_all"]["ramp"] == run.ramp
    sitting = run.reprice(best_ramp=12, sit_out=True)
    assert sitting.score == run.best_ramps["sit_out"]["score"] > run.score
    assert sitting.sat_out > 0 == run.sat_out
