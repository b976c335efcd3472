import math
import statistics

import pandas as pd
import pytest

from cardtable import Note, Range, equity, merge
from support import cases, command_line


def shares(result):
    return [player.equity for player in result.players]


@pytest.mark.parametrize("case", cases("equity.tsv"), ids=lambda case: case[2])
def test_known_equities(case):
    board, dead, players, expected = (cell.strip("-") for cell in case)
    result = equity(*players.split(), board=board, dead=dead, exact=True)
    assert shares(result) == pytest.approx(list(map(float, expected.split())), abs=1e-9)
    assert (result.method, result.seed, result.players[0].standard_error) == ("exact", None, 0)


@pytest.mark.parametrize("case", cases("ranges.tsv"), ids=lambda case: case[0])
def test_known_ranges(case):
    if case[1] == "error":
        with pytest.raises(ValueError, match="'"):
            Range(case[0])
    else:
        parsed = Range(case[0])
        assert (parsed.combos, parsed.weight) == (int(case[1]), pytest.approx(float(case[2])))
        assert parsed.hands == command_line("range", case[0])[0]["hands"]


def test_every_way_to_give_a_spot():
    one = equity("AsKc", "QQ", board="Ks7h2h")
    assert equity("Ks7h2h | AsKc | QQ") == equity("AsKc | QQ", board="Ks 7h 2h") == one
    assert equity([[51, 47], Range("QQ")], board=[46, 22, 2]) == equity("Kh7h2h | AsKs | QQ")
    two = [one, equity("AA", "KK")]
    frame = pd.DataFrame({"hero": ["AsKc", "AA"], "villain": ["QQ", "KK"], "board": ["Ks7h2h", ""]})
    lines = ["Ks7h2h | AsKc | QQ", "| AA | KK"]
    assert equity(lines) == equity(pd.Series(lines)) == two
    assert equity([["AsKc", "QQ"], ["AA", "KK"]], board=["Ks7h2h", ""]) == two
    assert equity(frame[["hero", "villain"]], board=frame.board) == two
    assert equity("AsKc", "QQ", board=["Ks7h2h"]) == [one]
    assert equity(frame.hero, frame.villain, board=frame.board) == two
    assert equity(frame.hero, "QQ", board="Ks7h2h") == [one, equity("Ks7h2h | AA | QQ")]
    assert equity([]) == []
    assert equity("Ks7h2h | AsKc | QQ | |") == one


def test_a_dead_card_for_each_row():
    spots = equity(["2c3d4h | AA | KK"] * 2, dead=pd.Series(["As", "Ks"]))
    assert [spot.dead for spot in spots] == ["As", "Ks"]


def test_other_games():
    assert shares(equity("2d5cQhJs | 5dQsQc7d | KdKhAdKs", game="omaha")) == [0.875, 0.125]
    assert Range("random", "shortdeck").combos == math.comb(36, 2)
    assert Range("random", "omaha").combos == math.comb(52, 4)
    assert shares(equity("6h9hKhKs7d | AhJh | Kd7c", game="shortdeck")) == [1, 0]


@pytest.mark.parametrize("threads", [1, 3])
def test_sampled_rows_equal_the_command_line(threads):
    lines = ["| AA | 15% | random", "Ks7h2h | AK | 22+"] * 20
    results = equity(lines, samples=2e3, seed=5, threads=threads)
    rows = command_line(
        "equity", "--input", "-", "--samples", 2000, "--seed", 5, stdin="\n".join(lines)
    )
    for result, row in zip(results, rows, strict=True):
        assert (result.method, result.deals, result.seed) == ("sampled", 2000, row["seed"])
        for player, theirs in zip(result.players, row["players"], strict=True):
            for key in ("equity", "win", "tie", "standard_error"):
                assert getattr(player, key) == pytest.approx(theirs[key], rel=1e-9)


def test_a_drawn_seed_repeats_the_run():
    result = equity("AA", "random", error=0.002)
    assert 0 < result.players[0].standard_error <= 0.002
    assert equity("AA", "random", error=0.002, seed=result.seed) == result
    assert equity("AA", "random", error=0.002).seed != result.seed


def test_by_hand():
    hands = equity("AA,72o:0.5", "KsKd", board="Kh7c2d", by_hand=True).players[0].hands
    assert len(hands) == 6 + 7
    assert sum(hand.frequency for hand in hands.values()) == pytest.approx(1)
    for name, hand in hands.items():
        assert hand.equity == pytest.approx(shares(equity(name, "KsKd", board="Kh7c2d"))[0])


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (["AA"], {}, "2 to 10 players, not 1"),
        (["random"] * 11, {}, "2 to 10 players, not 11"),
        (["AA", "AKx"], {}, "^player 2 of 2: .*AKx"),
        (["AA", "AA", "AA"], {}, "deal"),
        (["AA", "KK"], {"board": "2c3x"}, "^the board: '3x'"),
        (["AA", "KK"], {"exact": True, "samples": 10}, "exact cannot go with"),
        (["AA", "KK"], {"samples": 0}, "samples must be"),
        (["AA", "KK"], {"error": math.nan}, "error must be"),
        (["AA", "KK"], {"seed": -1}, "seed must be"),
        (["| AA | KK", "| AA | KQx", "| AA"], {"threads": 3}, "^row 1: player 2 of 2"),
        (["| AA | KK", None], {}, "^row 1: None is not a spot"),
        (["AA", "KK"], {"board": ["2c3c4c", 1.5]}, "^row 1: the board: 1.5 is not"),
        (pd.DataFrame([["AA", "KK"], ["AA", None]]), {}, "^row 1: .* only one seat has cards"),
    ],
)
def test_bad_spots(players, options, cause):
    with pytest.raises(ValueError, match=cause):
        equity(players, **options)


def test_a_merged_error_is_honest():
    """Against the known answer, errors in units of the reported error have a deviation of 1."""
    scores = []
    for run in range(300):
        parts = [
            equity("AsKs", "QhQd", samples=size, seed=3 * run + part, threads=1)
            for part, size in enumerate((200, 1000, 5000))
        ]
        merged = merge(parts)
        assert merged == merge(reversed(parts))
        assert merged.deals == 6200
        scores.append((shares(merged)[0] - 0.4621445725) / merged.players[0].standard_error)
    assert abs(statistics.mean(scores)) < 0.2
    assert 0.87 < statistics.stdev(scores) < 1.13


def test_merges_that_would_be_wrong():
    first = equity("AA", "KK", samples=100, seed=1)
    for other, cause in [
        (first, "seed 1 is in more than one"),
        (equity("AA", "QQ", samples=100, seed=2), "different spots"),
        (equity("AA", "KK", samples=100, seed=2, dead="2c"), "different spots"),
        (equity("AA", "KK"), "exact"),
        (equity("AA", "KK", samples=100, seed=2, by_hand=True), "by hand"),
        ("text", "merge takes"),
    ]:
        with pytest.raises(ValueError, match=cause):
            merge([first, other])


def test_one_spot_spelled_two_ways_merges():
    first = equity("AA", "KsKh", "TT+", board="2c3c4d", dead="7c8c", samples=100, seed=2**64 - 1)
    second = equity("aa", "KhKs", "JJ+,TT", board="3c2c4d", dead="8c7c", samples=100, seed=1)
    assert merge([first, second]).seeds == (1, 2**64 - 1)
    with pytest.raises(ValueError, match="different spots"):
        merge([equity("AA", f"KK,QQ:0.{n}", samples=100, seed=n) for n in (1, 2)])


def test_spots_as_bytes():
    expected = equity("AA", "KK", board="2c3c4d")
    assert equity(b"AA", b"KK", board=b"2c3c4d") == equity(b"2c3c4d|AA|KK") == expected


def test_a_dict_keeps_its_weights():
    weights = {"AA": 1, "AKs": 0.5}
    for result in equity("QhQd", weights), equity(["QhQd", weights]), equity(["QhQd"], weights)[0]:
        assert shares(result)[0] == pytest.approx(0.2733, abs=1e-4)


@pytest.mark.parametrize("empty", [None, "", "-", "????", math.nan, pd.NA, []])
def test_an_empty_seat_keeps_its_number(empty):
    result = equity("AsAh", empty, "KdKc", board="2c7d9hJs", by_hand=True)
    assert shares(result) == pytest.approx([42 / 44, 0, 2 / 44])
    assert shares(merge(equity(empty, "AA", "KK", samples=9, seed=n) for n in (1, 2)))[0] == 0


def test_a_note_comes_once_a_call():
    with pytest.warns(Note, match="65s-AKs") as notes:
        equity(["| AA | 65s+"] * 100, threads=2)
    assert [note.filename for note in notes] == [__file__]
    with pytest.warns(Note, match="strongest"):
        Range("A4s 50%")


def test_a_sampled_combo_has_an_error():
    hands = equity("AA", "random", samples=3000, seed=1, by_hand=True).players[1].hands
    assert min(hand.standard_error for hand in hands.values()) > 0.1


def test_long_text_is_refused():
    with pytest.raises(ValueError, match="too long"):
        Range("99%," * 3000000)


def test_omaha_ranges_have_a_size():
    assert Range("AA$ds", "omaha").combos == 864
    aces = Range("AAAA", "omaha", hole_cards=5)
    assert (aces.combos, len(aces.hands)) == (48, 48)
    options = {"game": "omaha", "board": "2c7d9hJs3s"}
    assert equity("AAAA", "KsKhQdJdTc", **options).deals == 38
    assert equity(aces, "KKKK", **options).deals == 39 * 38
    assert equity(["AAAA"], "KKKK", hole_cards=5, as_arrays=True, **options).deals[0] == 39 * 38
    assert equity(aces, ["KKKK"], as_arrays=True, **options).deals[0] == 39 * 38
    runs = [equity("AA", "KK", samples=9, seed=n, hole_cards=n, **options) for n in (4, 5)]
    with pytest.raises(ValueError, match="different spots"):
        merge(runs)


def test_equity_by_card_equals_separate_queries():
    spot = equity("AhKh", None, "QQ+,76s", board="Ks7h2h", by_card=True)
    assert len(spot.players[0].cards) == 47
    assert spot.players[1].cards == {}
    for card, share in spot.players[2].cards.items():
        after = equity("AhKh", "QQ+,76s", board="Ks7h2h" + card)
        assert share == pytest.approx(after.players[1].equity, abs=1e-12)
    with pytest.raises(ValueError, match="3 or 4 cards"):
        equity("AA", "KK", by_card=True)


def test_too_many_omaha_cards_name_the_keyword():
    with pytest.raises(ValueError, match=r"\(hole_cards=\)"):
        equity("AAKKQ**", "random", game="omaha", hole_cards=4)


@pytest.mark.parametrize("as_arrays", [False, True])
def test_a_range_of_another_game_gets_a_note(as_arrays):
    with pytest.warns(Note, match="game='omaha'"):
        equity(Range("AA", "omaha"), ["KK"], as_arrays=as_arrays)
