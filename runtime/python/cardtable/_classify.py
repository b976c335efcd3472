"""Names the made hands and draws of one hand or many."""

from functools import partial
from typing import Any, Unpack, overload

import numpy as np

from cardtable import _native
from cardtable._batches import board_reader, fill_chunks, holes_and_boards
from cardtable._holdings import MADE_HANDS, Holding, Holdings, draw_names
from cardtable._notations import respelled
from cardtable._options import evaluator_for
from cardtable._progress import Progress
from cardtable._rows import Batch, Rows, or_else
from cardtable._types import (
    AnyHands,
    BatchOptions,
    Boards,
    Game,
    ManyHands,
    Notation,
    OneHand,
    Table,
)


@overload
def classify(
    hands: OneHand, board: OneHand | None = ..., **options: Unpack[BatchOptions]
) -> Holding: ...
@overload
def classify(
    hands: ManyHands, board: Boards = ..., **options: Unpack[BatchOptions]
) -> Holdings: ...
@overload
def classify(hands: AnyHands, board: Boards = ..., **options: Unpack[BatchOptions]) -> Any: ...
def classify(
    hands: Any,
    board: Any = None,
    *,
    game: Game = "holdem",
    table: Table = None,
    cards: Notation = "rank-first",
    threads: int | None = None,
    keep_going: bool = False,
    progress: Progress = None,
) -> Any:
    """Name the made hand and the draws of two hole cards on a board of 3 to 5 cards.

    It takes one hand or many as `rank` does, with `board` or as lines "BOARD | HOLE". With
    `keep_going`, a bad row's made hand is "invalid".
    """
    evaluator = evaluator_for(game, table)
    _native.check_holdings(evaluator)  # a game with no made hands is a mistake in the call
    holes, boards = holes_and_boards(*respelled(cards, hands, board), evaluator=evaluator)
    parts = (holes,) if boards is None else (boards, holes)
    classify_one = partial(_native.classify_one, evaluator)
    if not isinstance(holes, Rows):
        one, own = (or_else(classify_one, (0, 0)) if keep_going else classify_one)(*parts)
        return Holding(MADE_HANDS[one], draw_names(own))

    batch, read_boards = Batch(*parts), board_reader(boards, evaluator)
    made, draws = np.empty((2, len(batch)), np.uint8)

    def fill(chunk: slice) -> bool:
        return _native.classify_rows(
            evaluator, read_boards(chunk), holes.column(chunk), made[chunk], draws[chunk]
        )

    explain = None if keep_going else classify_one
    fill_chunks(batch, fill, lambda chunk: made[chunk] == 0, explain, threads, progress)
    shape = batch.shape or (len(batch),)
    return Holdings(made.reshape(shape), draws.reshape(shape))
