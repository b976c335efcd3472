import sys
from itertools import combinations

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import treys
from phevaluator import _pheval

import cardtable
from cardtable import RANK_INVALID, rank
from support import NAMES, deal, peak_memory, reference_ranks, texts

ROYAL = [51, 47, 43, 39, 35]
HANDS = deal(300, 7)
RANKS = reference_ranks(HANDS)
INTEGER_TYPES = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">u2", ">i4", ">i8"]

TEXT_COLUMNS = {
    "list": list,
    "tuple": tuple,
    "iterator": iter,
    "object array": lambda rows: np.array(rows, object),
    "pandas object": lambda rows: pd.Series(rows, dtype=object),
    "pandas default": pd.Series,
    "pandas string": lambda rows: pd.Series(rows, dtype="string[python]"),
    "pandas Arrow string": lambda rows: pd.Series(rows, dtype="string[pyarrow]"),
    "pandas Arrow type": lambda rows: pd.Series(rows, dtype=pd.ArrowDtype(pa.string())),
    "pandas categorical": lambda rows: pd.Series(rows, dtype="category"),
    "pandas index": lambda rows: pd.Index(rows, dtype=object),
    "pandas frame": lambda rows: pd.DataFrame({"hand": rows}),
    "Arrow string": lambda rows: pa.array(rows, pa.string()),
    "Arrow large": lambda rows: pa.array(rows, pa.large_string()),
    "Arrow view": lambda rows: pa.array(rows, pa.string_view()),
    "Arrow slice": lambda rows: pa.array(["x", None, *rows], pa.large_string())[2:],
    "Arrow chunks": lambda rows: pa.chunked_array([rows[:1], [], rows[1:]], pa.string()),
    "Arrow dictionary": lambda rows: pa.array(rows, pa.string()).dictionary_encode(),
}
any_text_column = pytest.mark.parametrize("column", TEXT_COLUMNS.values(), ids=TEXT_COLUMNS)


@pytest.mark.parametrize(("size", "count"), [(5, 100_000), (6, 100_000), (7, 500_000)])
def test_ranks_equal_phevaluator_and_treys(size, count):
    hands = deal(count, size)
    ranks = rank(hands).tolist()
    assert ranks == list(map(getattr(_pheval, f"evaluate_{size}cards"), *hands.T.tolist()))
    # treys is pure Python, and tries every five cards.
    evaluate, some = treys.Evaluator().evaluate, cardtable.to_treys(hands[:10_000]).tolist()
    assert ranks[:10_000] == [evaluate(hand, []) for hand in some]


@pytest.mark.parametrize(
    "hand",
    [
        "As Ks Qs Js Ts",
        "[a♠, K♠, qs, JS, 10s]",
        "Qs Js Ts | As Ks",
        np.str_("AsKsQsJsTs2c"),
        ROYAL,
        tuple(ROYAL),
        set(ROYAL),
        bytes(ROYAL),
        list(np.array(ROYAL)),
        ["As", "Ks", "Qs", "Js", "10s"],
        np.array(["As", "Ks", "Qs", "Js", "Ts"]),
        pd.Series(ROYAL),
        pa.array(ROYAL),
        *(np.array(ROYAL, dtype)[::-1] for dtype in INTEGER_TYPES),
    ],
)
@pytest.mark.parametrize("options", [{}, {"threads": 1}], ids=["short cut", "long way"])
def test_one_hand_gives_an_int(hand, options):
    result = rank(hand, **options)
    assert (type(result), result) == (int, 1)


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        ("As Ks Qs Js", "the hand has 4 cards"),
        ("", "the hand has 0 cards"),
        ("As Ks Qs Js Ts 9s 8s 7s", "the hand has 8 cards"),
        ("As Ks Qs Js As", "'As' is a repeated card"),
        ("As Ks Qs | Js As", "'As' is a repeated card"),
        ("As Ks Qs Js Tx", "'Tx' is not a card"),
        ("As Ks Qs Js Ts\0", "is not a card"),
        ("As Ks Qs Js T\ud800", "surrogates"),
        ("As Ks Qs | Js Ts | 2c 2d", "showdown compares several"),
        (["As", "Kx", "Qs", "Js", "Ts"], "^'Kx' is not a card"),
        ([51, 47, 43, 39, 51], "'As' is a repeated card"),
        ([51, 47, 43, 39, 52], "52 is not a card"),
        ([51, 47, 43, 39, 2**64 + 1], "18446744073709551617 is not a card"),
        ([51, 47, 43, 39, 3.0], "3.0 is not a card"),
        ([51, 47, 43, 39, True], "True is not a card"),
        ([51, 47, 43, 39, None], "missing"),
        (np.array([51, 47, 43, 39, 300]), "300 is not a card"),
        (np.ma.array(ROYAL, mask=[0, 0, 0, 0, 1]), "missing"),
        (list(range(52)) * 2, "more cards than a deck"),
        (None, "missing"),
        (7, "7 is not a set of cards"),
    ],
)
def test_one_bad_hand_names_the_cause(hand, cause):
    with pytest.raises(ValueError, match=cause):
        rank(hand)
    assert rank(hand, keep_going=True) == RANK_INVALID


@pytest.mark.parametrize("dtype", INTEGER_TYPES)
def test_any_integer_type_and_stride(dtype):
    hands = HANDS.astype(dtype)
    spaced = np.repeat(np.repeat(hands, 2, axis=0), 3, axis=1)[::2, ::3]
    unaligned = np.frombuffer(b"x" + hands.tobytes(), dtype, offset=1).reshape(hands.shape)
    for view in (hands, np.asfortranarray(hands), hands[:, ::-1], spaced, unaligned):
        ranks = rank(view)
        assert (ranks.dtype, ranks.tolist()) == (np.uint16, RANKS)
    assert rank(hands[::-1]).tolist() == RANKS[::-1]


@pytest.mark.parametrize("dtype", INTEGER_TYPES)
@pytest.mark.parametrize("number", [52, 255, 257, 300, -1, -255, 2**32 + 1, 2**63 + 1, -(2**63)])
def test_numbers_do_not_wrap(dtype, number):
    limits = np.iinfo(dtype)
    number = number if limits.min <= number <= limits.max else limits.max
    hands = np.array([ROYAL] * 3, dtype)
    hands[1, 4] = number
    with pytest.raises(ValueError, match=f"^row 1: {number} is not a card"):
        rank(hands)
    with pytest.raises(ValueError, match=f"{number} is not a card"):
        rank(hands[1])
    assert rank(hands.tolist(), keep_going=True).tolist() == [1, RANK_INVALID, 1]


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (HANDS.astype(float), "integers"),
        (HANDS.astype(bool), "integers"),
        (HANDS[:, :4], "in every row, the hand has 4 cards"),
        (HANDS[:, :0], "in every row, the hand has 0 cards"),
        (HANDS.T, "more cards than a deck"),
        (HANDS.reshape(10, 70, 3), "in every row, the hand has 3 cards"),
    ],
)
def test_an_array_of_the_wrong_kind_is_refused_whole(hands, cause):
    with pytest.raises(ValueError, match=cause):
        rank(hands, keep_going=True)


def test_contiguous_bytes_are_not_copied():
    hands = np.tile(HANDS, (3000, 1))
    hands.flags.writeable = False
    out = np.empty(len(hands), np.uint16)
    assert rank(hands, out=out, threads=1) is out
    assert peak_memory(lambda: rank(hands, out=out, threads=1)) < hands.nbytes / 100
    assert out.tolist() == RANKS * 3000


def test_out_must_fit():
    for out in (np.empty(299, "u2"), np.empty(300, "i2"), np.empty(600, "u2")[::2], [0] * 300):
        with pytest.raises(ValueError, match="out must be"):
            rank(HANDS, out=out)
    hands = HANDS.copy()
    with pytest.raises(ValueError, match="overlap"):
        rank(hands, out=hands.reshape(-1)[:600].view(np.uint16))


@any_text_column
def test_columns_of_text_with_mixed_sizes(column):
    hands = [hand[: 5 + row % 3] for row, hand in enumerate(HANDS)]
    assert rank(column(texts(hands))).tolist() == reference_ranks(hands)
    assert rank(column(texts(hands[:1]))).tolist() == reference_ranks(hands[:1])
    empty = rank(column([]))
    assert (empty.dtype, empty.shape) == (np.uint16, (0,))


@any_text_column
@pytest.mark.parametrize(
    ("bad", "cause"),
    [(None, "a missing value"), ("As Ks", "the hand has 2 cards"), ("As1s", "'1s'")],
)
def test_a_bad_row_of_text_is_named(column, bad, cause):
    rows = ["As Ks Qs Js Ts"] * 3 + [bad, "2c 3d 4h 5s 7c"]
    with pytest.raises(ValueError, match=f"^row 3: {cause}"):
        rank(column(rows))
    assert rank(column(rows), keep_going=True).tolist() == [1, 1, 1, RANK_INVALID, 7462]


@pytest.mark.parametrize(
    "hands",
    [
        HANDS.tolist(),
        list(HANDS),
        [text.split() for text in texts(HANDS)],
        np.array(texts(HANDS)),
        np.array(texts(HANDS), "S"),
        np.array(NAMES)[HANDS],
        pd.Series(HANDS.tolist()),
        pd.DataFrame(HANDS),
        pd.DataFrame(HANDS).astype({0: "int64", 1: "uint64", 2: "Int8", 3: "uint8[pyarrow]"}),
        pd.DataFrame({"flop": texts(HANDS[:, :3]), "rest": texts(HANDS[:, 3:])}),
        pa.array(HANDS.tolist()),
        pa.table(list(HANDS.T), names=list("abcdefg")),
    ],
)
def test_other_tables_of_cards(hands):
    assert rank(hands).tolist() == RANKS


@pytest.mark.parametrize(
    "hands", [[], np.array([]), np.empty((0, 7), int), pd.DataFrame(HANDS)[:0]]
)
def test_no_hands(hands):
    assert rank(hands).shape == rank(hands, board="As Ks Qs").shape == (0,)


@pytest.mark.parametrize("dtype", ["float64", "Int64"])
def test_a_missing_number_names_its_row_and_label(dtype):
    frame = pd.DataFrame(HANDS[:3], index=list("abc")).astype(dtype)
    frame.iloc[2, 4] = None
    with pytest.raises(ValueError, match=r"^row 2 \(index 'c'\): a missing value"):
        rank(frame)
    assert rank(frame, keep_going=True).tolist() == [*RANKS[:2], RANK_INVALID]


@pytest.mark.parametrize("threads", [1, 2, 7])
@pytest.mark.parametrize(
    ("form", "join"),
    [
        (np.uint8, np.concatenate),
        (np.int32, np.concatenate),
        (lambda hands: pa.array(texts(hands)), pa.chunked_array),
    ],
)
def test_threads_agree_and_report_the_first_bad_row(threads, form, join):
    bad = HANDS.copy()
    bad[7, 0] = bad[7, 1]
    assert rank(join([form(HANDS)] * 4000), threads=threads).tolist() == RANKS * 4000
    hands = join([form(HANDS)] * 2000 + [form(bad)] * 2000)
    with pytest.raises(ValueError, match=r"^row 600007: '..' is a repeated card"):
        rank(hands, threads=threads)


@pytest.mark.parametrize("board_form", [np.asarray, np.int64, texts, np.ndarray.tolist])
@pytest.mark.parametrize("hole_form", [np.asarray, texts, pd.DataFrame])
def test_a_board_for_each_row(hole_form, board_form):
    assert rank(hole_form(HANDS[:, 5:]), board=board_form(HANDS[:, :5])).tolist() == RANKS


def test_one_board_or_one_hand_for_all():
    rest = deal(100, 5, lowest=8)
    expected = reference_ranks(np.c_[rest, [[0, 1]] * 100])
    for shared in ("2c 2d", [0, 1], ["2c", "2d"], np.array([0, 1])):
        for rows in (rest, texts(rest)):
            assert rank(rows, shared).tolist() == rank(shared, board=rows).tolist() == expected
    assert rank("As Ks", board="Qs Js Ts") == rank(["As", "Ks"], [43, 39, 35]) == 1
    assert rank(HANDS, board="").tolist() == rank(HANDS, board=[]).tolist() == RANKS


@pytest.mark.parametrize(
    ("hands", "board", "cause"),
    [
        (["AsKs", "QsKd"], "Qs Js Ts", "^row 1: 'Qs' is a repeated card"),
        (["AsKs", ""], "Qs Js Ts", "^row 1: the hand has 3 cards"),
        (["AsKs", "AdKd"], "Qs Js Tx", "^the board: 'Tx'"),
        (["AsKs", "AdKd"], ["Qs Js Ts", None], "^row 1: a missing value"),
        (HANDS[:, :2], HANDS[:9, 2:], "different numbers of rows: 9 and 300"),
    ],
)
def test_mistakes_with_a_board(hands, board, cause):
    with pytest.raises(ValueError, match=cause):
        rank(hands, board=board)


@pytest.mark.parametrize("hole_size", [4, 5, 6])
@pytest.mark.parametrize("board_size", [3, 4, 5])
def test_omaha_plays_two_hole_cards_and_three_of_the_board(board_size, hole_size):
    cards = deal(60, board_size + hole_size)
    boards, holes = cards[:, :board_size], cards[:, board_size:]
    expected = [
        min(reference_ranks(a + b for a in combinations(board, 3) for b in combinations(hole, 2)))
        for board, hole in zip(boards, holes, strict=True)
    ]
    lines = list(map(" | ".join, zip(texts(boards), texts(holes), strict=True)))
    assert rank(holes, board=boards, game="omaha").tolist() == expected
    assert rank(lines, game="omaha").tolist() == expected
    assert rank(holes[:1], board=boards[0], game="omaha").tolist() == expected[:1]
    assert rank(holes[0], board=boards[:1], game="omaha").tolist() == expected[:1]
    assert rank(holes[0], board=boards[0], game="omaha") == expected[0]


def test_games():
    straight, trips = "As 6c 7d 8h 9s", "6s 6c 6d 8h 9s"
    assert rank(straight, game="shortdeck") < rank(trips, game="shortdeck")
    assert rank(straight, game="shortdeck-trips") > rank(trips, game="shortdeck-trips")
    assert rank(["6c 7d 8h 9s Jc"], game="shortdeck").tolist() == [1404]
    with pytest.raises(ValueError, match=r"^row 0: '5c' is not in the short deck"):
        rank(np.array([[12, 47, 43, 39, 35]]), game="shortdeck")
    with pytest.raises(ValueError, match="needs a board"):
        rank(HANDS, game="omaha")
    with pytest.raises(ValueError, match=r"^'bridge' is not a game"):
        rank(HANDS, game="bridge", keep_going=True)


def test_bad_options():
    for threads in (-1, 1.5, 2**32 + 1, "2"):
        with pytest.raises(ValueError, match="threads must be"):
            rank(HANDS, threads=threads)
    with pytest.raises(TypeError, match="boards"):
        rank("As Ks Qs Js Ts", boards="2c")


def test_one_hand_enters_no_python_frame():
    calls, row = [], np.array(ROYAL)
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame.f_code.co_name))
    rank("AsKsQsJsTs"), rank(ROYAL), rank(row), rank("AsKs2c2d", board="QsJsTs", game="omaha")
    sys.setprofile(None)
    assert calls == []


@pytest.mark.parametrize("count", [1, 2, 300])
@pytest.mark.parametrize("column", [pd.Series, pa.array])
def test_a_column_of_single_cards_beside_rows_is_a_card_a_row(column, count):
    cards, boards = column(texts(HANDS[:count, :1])), texts(HANDS[:count, 1:6])
    expected = reference_ranks(HANDS[:count, :6])
    assert rank(cards, board=boards).tolist() == rank(boards, board=cards).tolist() == expected


def test_bytes_and_memory_views():
    encoded = [text.encode() for text in texts(HANDS)]
    numbers = list(map(bytes, HANDS))
    for hands in (memoryview(HANDS), encoded, pa.array(encoded), pd.Series(encoded), numbers):
        assert rank(hands).tolist() == RANKS
    assert rank(b"AsKsQsJsTs") == rank([b"As", b"Ks"], board="Q♠J♠T♠".encode()) == 1
    assert rank(memoryview(bytes(ROYAL))) == 1
    with pytest.raises(ValueError, match=r"^row 1: "):
        rank([b"AsKsQsJsTs", b"As\xff"])
