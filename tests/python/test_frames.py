"""Every library's columns and tables give the same answers."""

import gc

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import cardtable
from cardtable import RANK_INVALID, Note, describe, equity, nuts, rank, showdown
from libraries import any_column, any_series, any_table
from support import CASES, NAMES, deal, reference_ranks, texts

pytestmark = pytest.mark.filterwarnings("error::cardtable.Note")

COUNT = 90
CARDS = deal(COUNT, 11)
HANDS = CARDS[:, :7]
RANKS = reference_ranks(HANDS)
# The hands end on the flop, the turn and the river in turn.
RAGGED = [hand[: 5 + row % 3].tolist() for row, hand in enumerate(HANDS)]
SPELLINGS = {
    "text": texts,
    "bytes": lambda hands: [text.encode() for text in texts(hands)],
    "numbers": lambda hands: [list(map(int, hand)) for hand in hands],
    "names": lambda hands: [[NAMES[card] for card in hand] for hand in hands],
}
any_spelling = pytest.mark.parametrize("spell", SPELLINGS.values(), ids=SPELLINGS)


def street(place):
    return [hand[place] if place < len(hand) else None for hand in RAGGED]


def named(cards):
    return [None if card is None else NAMES[card] for card in cards]


@any_column
@any_spelling
def test_a_column_of_hands(column, spell):
    expected = reference_ranks(RAGGED)
    assert rank(column(spell(RAGGED))).tolist() == expected
    assert [hand.rank for hand in describe(column(spell(RAGGED)))] == expected
    assert rank(column(spell(HANDS[:, :2])), column(spell(HANDS[:, 2:]))).tolist() == RANKS
    assert nuts(column(spell(HANDS[:, :5]))) == [nuts(text) for text in texts(HANDS[:, :5])]


@any_column
@any_spelling
@pytest.mark.parametrize("missing", [True, False])
def test_a_bad_row_is_named(column, spell, missing):
    rows = spell(HANDS)
    rows[70] = None if missing else spell([[0, 1, 2, 3, 0]])[0]
    cause = "a missing value" if missing else "'2c' is a repeated card"
    for call in (rank, describe):
        with pytest.raises(ValueError, match=f"^row 70: {cause}"):
            call(column(rows))
    expected = [*RANKS[:70], RANK_INVALID, *RANKS[71:]]
    assert rank(column(rows), keep_going=True).tolist() == expected
    assert [hand.rank for hand in describe(column(rows), keep_going=True)] == expected


@any_table
@pytest.mark.parametrize("cards", [list, named], ids=["numbers", "names"])
@any_spelling
def test_a_missing_street_is_no_card(table, cards, spell):
    expected = reference_ranks(RAGGED)
    hole, later = spell(HANDS[:, :2]), {"turn": cards(street(5)), "river": cards(street(6))}
    board = {"flop": spell(HANDS[:, 2:5]), **later}
    assert rank(table({"hole": hole, **board})).tolist() == expected
    assert rank(table({"hole": hole}), board=table(board)).tolist() == expected
    assert [hand.rank for hand in describe(hole, table(board))] == expected
    assert showdown(hole, spell(CARDS[:, 7:9]), board=table(board)).ranks[:, 0].tolist() == expected
    assert nuts(table(board)) == [nuts(hand[2:]) for hand in RAGGED]


@any_table
@pytest.mark.parametrize("cards", [list, named], ids=["numbers", "names"])
def test_a_card_a_column(table, cards):
    assert rank(table({f"c{i}": cards(HANDS[:, i].tolist()) for i in range(7)})).tolist() == RANKS
    ragged = {f"c{i}": cards(street(i)) for i in range(7)}
    assert rank(table(ragged)).tolist() == reference_ranks(RAGGED)
    ragged["c5"] = ragged["c6"] = [None] * COUNT
    assert rank(table(ragged)).tolist() == reference_ranks(HANDS[:, :5])


@any_table
@pytest.mark.parametrize(
    ("bad", "cause"), [(None, "a missing value comes before"), (259, "259 is not"), (-1, "-1 is")]
)
def test_a_bad_number_in_a_table(table, bad, cause):
    columns = {f"c{i}": HANDS[:, i].tolist() for i in range(7)}
    columns["c2"][60] = bad
    with pytest.raises(ValueError, match=f"^row 60: {cause}"):
        rank(table(columns))
    assert rank(table(columns), keep_going=True)[59:62].tolist() == [
        RANKS[59],
        RANK_INVALID,
        RANKS[61],
    ]


@any_column
@pytest.mark.parametrize("cards", [list, named], ids=["numbers", "names"])
@pytest.mark.parametrize("count", [2, 5, COUNT])
def test_single_cards_beside_rows_are_a_card_a_row(column, cards, count):
    singles, rest = cards(HANDS[:count, 0].tolist()), texts(HANDS[:count, 1:6])
    expected = reference_ranks(HANDS[:count, :6])
    assert rank(column(singles), board=rest).tolist() == expected
    assert rank(rest, board=column(singles)).tolist() == expected
    spots = equity(["| random | random"] * count, dead=column(singles), samples=1)
    assert [spot.dead for spot in spots] == named(HANDS[:count, 0])


@any_series
def test_a_short_column_of_single_cards_is_otherwise_one_set(column):
    assert rank(column(["As", "Ks", "Qs", "Js", "Ts"])) == rank(column([51, 47, 43, 39, 35])) == 1
    assert cardtable.format_cards(column([51, 47])) == "As Ks"
    assert cardtable.study(column(["As", "Ks"])).cards == "As Ks"
    with pytest.warns(Note, match="a column of 3 single cards goes whole with each of 2") as notes:
        assert rank(["AsKs", "9s8s"], board=column(["Qs", "Js", "Ts"])).tolist() == [1, 3]
    assert notes[0].filename == __file__


@any_table
@any_spelling
def test_a_missing_player_is_an_empty_seat(table, spell):
    holes, board = CARDS[:, 5:].reshape(-1, 3, 2), CARDS[:, :5]
    expected = np.transpose([reference_ranks(np.c_[board, holes[:, seat]]) for seat in range(3)])
    seats = {f"p{seat}": spell(holes[:, seat]) for seat in range(3)}
    for row in range(COUNT - 9):
        seats[f"p{row % 3}"][row], expected[row, row % 3] = None, RANK_INVALID
    apart = [table({name: seat}) for name, seat in seats.items()]
    for result in (showdown(table(seats), board=board), showdown(*apart, board=board)):
        assert np.array_equal(result.ranks, expected)
        assert np.array_equal(result.winners, expected == expected.min(axis=1, keepdims=True))
    assert result[0] == showdown(None, *holes[0, 1:], board=board[0])
    assert result[0].ranks == tuple(expected[0])


@any_column
def test_a_column_of_deals(column):
    holes, board = CARDS[:, 5:].reshape(-1, 3, 2), CARDS[:, :5]
    expected = showdown(holes, board=board)
    lines = [" | ".join(texts([one, *seats])) for one, seats in zip(board, holes, strict=True)]
    assert showdown(column(lines)) == showdown(column(holes.tolist()), board=board) == expected


@any_column
def test_columns_of_ranks_masks_and_decks(column):
    assert cardtable.category(column([1, 7462])).tolist() == ["royal flush", "high card"]
    assert [str(hand) for hand in describe(ranks=column([1, 1]))] == ["Royal flush"] * 2
    assert [one.can_win for one in cardtable.nowin(column(["Q649T"]))] == [True]
    with pytest.raises(ValueError, match=r"^row 1: a missing value is not a rank"):
        cardtable.category(column([1, None]))


@pytest.mark.parametrize("column", [pl.Series, pa.array])
def test_a_missing_mask_loses_no_bits_of_the_others(column):
    masks = column([1 << 60 | 0b1111, None, 0x1F00 << 48])
    assert cardtable.rank_masks(masks, keep_going=True).tolist() == [1609, RANK_INVALID, 1]


def test_lists_of_a_fixed_size():
    for hands in (pl.Series(HANDS), pa.array(HANDS.tolist(), pa.list_(pa.uint8(), 7))):
        assert rank(hands).tolist() == RANKS
        assert rank(hands[11:]).tolist() == RANKS[11:]
    pairs = pa.list_(pa.int16(), 2)
    holes = pa.array([None, *HANDS[:, :2].tolist(), None], pairs)[1:]
    table = pa.table({"hole": holes, "rest": pa.array([*HANDS[:, 2:].tolist(), [0, 1]])})
    assert rank(table, keep_going=True).tolist() == [*RANKS, RANK_INVALID]
    deals = [[[51, 47], None, [0, 1]], [[0, 1], [2, 3], [51, 47]]]
    result = showdown(pa.array(deals, pa.list_(pairs, 3)), board="Qs Js Ts")
    assert result == showdown(deals, board="Qs Js Ts")
    assert [one.winners for one in result] == [(0,), (2,)]


def test_a_stream_is_read_once_and_its_failure_is_reported():
    batch = pa.record_batch({"hand": texts(HANDS)})

    def batches(fails):
        yield from [batch] * 2000
        if fails:
            raise OSError("the disk is gone")

    stream = pa.RecordBatchReader.from_batches(batch.schema, batches(False))
    assert rank(stream, threads=2).tolist() == RANKS * 2000
    with pytest.raises(ValueError, match="the disk is gone"):
        rank(pa.RecordBatchReader.from_batches(batch.schema, batches(True)))


def test_arrow_memory_is_given_back():
    gc.collect()
    before = pa.total_allocated_bytes()
    rank(pa.array(texts(HANDS))), rank(pa.table({"hand": texts(HANDS)}))
    assert pa.total_allocated_bytes() == before


def test_a_type_that_holds_no_cards_is_refused():
    for column in (pa.array([True] * 60), pl.Series([1.5] * 60), pa.array([1] * 60, pa.date32())):
        with pytest.raises(ValueError, match=r"is not a (set of )?card"):
            rank(column)
    with pytest.raises(ValueError, match="a type that holds no cards"):
        rank(duckdb.sql("select 'AsKsQsJsTs', true"))


def test_lists_with_nulls_as_pandas_reads_them():
    """They become arrays of floats."""
    column = pa.array([[*hand, None] for hand in RAGGED]).to_pandas()
    assert column[0].dtype == float
    expected = reference_ranks(RAGGED)
    assert rank(column).tolist() == [hand.rank for hand in describe(column)] == expected


@pytest.mark.parametrize("game", ["holdem", "omaha", "shortdeck", "shortdeck-trips"])
def test_rows_of_mixed_shapes_equal_one_at_a_time(game):
    """Most shapes do not fit the game, and some rows repeat a card."""
    generator = np.random.default_rng(2)
    sizes = np.repeat(generator.integers(0, 10, (400, 2)), 5, axis=0)
    boards, holes = ([generator.integers(12, 52, n).tolist() for n in side] for side in sizes.T)
    options = {"game": game, "keep_going": True}
    lines = [" | ".join(texts(pair)) for pair in zip(boards, holes, strict=True)]
    for rows in (lines, texts(holes)):
        assert rank(pa.array(rows), **options).tolist() == [rank(row, **options) for row in rows]
    assert set(rank(lines, **options)) != {RANK_INVALID}


@pytest.mark.parametrize("read", [pd.read_csv, pl.read_csv])
def test_bars_between_single_cards_part_no_groups(read):
    table = read(CASES / "files/cards-in-words.csv")
    assert rank(table).tolist() == [3434]
    assert rank(table[["card1", "card2"]], board=table["board"]).tolist() == [3434]
    assert showdown("As|Ks", "2c|2d", board="Qs|Js|Ts").winners == (0,)
