"""Reading and answering one spot, under the options of an `equity` call."""

import math
from array import array
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardtable import _native
from cardtable._cards import names_of, read_cards
from cardtable._equity import Equity, HandEquity, PlayerEquity
from cardtable._options import note
from cardtable._progress import Report
from cardtable._ranges import Range, parsed_range, size_named, text_of_weights
from cardtable._rows import Rows, or_else
from cardtable._shapes import is_group
from cardtable._sources import decoded
from cardtable._types import DEFAULT_GAME, Game

_MOST_NOTES = 10

# Not None, which in a column of boards is a missing value.
NOT_GIVEN = object()


@dataclass(frozen=True, slots=True)
class Solver:
    game: Game
    evaluator: "_native._Evaluator"
    exact: bool
    by_hand: bool
    by_card: bool
    samples: int
    error: float
    keep_going: bool
    hole_cards: int
    report: Report | None
    notes: set[str] = field(default_factory=set)

    def give_notes(self) -> None:
        """Once a call and not once a row, and on the caller's thread."""
        for text in sorted(self.notes)[:_MOST_NOTES]:
            note(text)

    def for_rows(self, what: str, cards: Any) -> Any:
        """Bad cards that go with every row are a mistake in the call, and not in a row."""
        is_shared = cards is not NOT_GIVEN and not isinstance(cards, Rows)
        return read_cards(what, cards, self.evaluator) if is_shared else cards

    def attempt(self, *spot: Any) -> Equity | None:
        result: Equity | None = (or_else(self.solve, None) if self.keep_going else self.solve)(
            *spot
        )
        return result

    def solve(
        self,
        players: Any,
        board: Any,
        dead: Any,
        stakes: list[float],
        seed: int,
        threads: int,
        check: Report | None,
    ) -> Equity:
        players = decoded(players)
        put_in = [0.0 if math.isnan(stake) else stake for stake in stakes]
        if isinstance(players, str):
            players = players.split("|")
            if board is NOT_GIVEN and len(players) > 1:
                board = players.pop(0)
            # Blank seats may end a line, and count only as far as they have stakes.
            while len(players) > 2 and not (players[-1].strip() or any(put_in[len(players) - 1 :])):
                players.pop()
        elif not is_group(players):
            raise ValueError(f"{players!r} is not a spot: give players, or 'BOARD | PLAYER | ...'")
        board, dead = self._cards("the board", board), self._cards("the dead cards", dead)
        texts, ranges, size = self._ranges(players)
        method, deals, figures = _native.equity(
            self.evaluator,
            ranges,
            board,
            dead,
            array("d", stakes).tobytes(),
            self.exact,
            self.by_hand,
            self.by_card,
            self.samples,
            self.error,
            seed,
            threads,
            check,
        )
        is_split = _native.is_split(self.evaluator)
        results = tuple(
            PlayerEquity(
                text,
                *player[:4],
                {names_of(c[0], ""): HandEquity(*c[1:]) for c in player[4]},
                high_share=player[5][0] if is_split else None,
                low_share=player[5][1] if is_split else None,
                payout=player[6][0] if stakes else None,
                payout_error=player[6][1] if stakes else None,
                cards=dict(player[7]),
            )
            for text, player in zip(texts, figures, strict=True)
        )
        seeds = () if method == "exact" else (seed,)
        return Equity(
            results,
            method,
            int(deals),
            seeds,
            names_of(board),
            names_of(dead),
            self.game,
            size or None,
            tuple((put_in + [0.0] * len(texts))[: len(texts)]) if stakes else None,
        )

    def _cards(self, what: str, cards: Any) -> bytes:
        return b"" if cards is NOT_GIVEN else read_cards(what, cards, self.evaluator)

    def _text_or_cards(self, player: Any) -> str | bytes:
        if isinstance(player, Mapping):
            return text_of_weights(player)
        if isinstance(player, str | Range):
            return str(player).strip()
        return "" if _native.is_missing(player) else _native.cards(self.game, player)

    def _own_size(self, player: Any) -> int:
        """The number of hole cards that an Omaha player fixes, or 0."""
        if isinstance(player, Range) and player.hole_cards:
            return player.hole_cards
        try:
            held = self._text_or_cards(player)
        except ValueError:
            return 0  # it is reported in its turn
        return size_named(self.game, held if isinstance(held, str) else names_of(held))

    def _note_other_game(self, player: Any) -> None:
        """A game that is named on a Range and not on the call was probably meant for both."""
        if isinstance(player, Range) and self.game == DEFAULT_GAME != player.game:
            self.notes.add(
                f"a Range of {player.game} is read as one of {self.game}: give "
                f"game={player.game!r} for that game, or the range's text for this reading"
            )

    def _parsed(self, held: str | bytes, size: int) -> object:
        try:
            return parsed_range(self.game, held, True, size)
        except ValueError as error:
            hint = _native.notation_hint(held) if isinstance(held, str) else ""
            raise ValueError(f"{error}{hint}") from None

    def _ranges(self, players: Any) -> tuple[list[str], tuple[object, ...], int]:
        texts: list[str] = []
        ranges: list[object] = []
        players = list(map(decoded, players))
        own_sizes = list(map(self._own_size, players))
        size = self.hole_cards or next(filter(None, own_sizes), 0)
        try:
            for player, own_size in zip(players, own_sizes, strict=True):
                self._note_other_game(player)
                held = self._text_or_cards(player)
                parsed = self._parsed(held, self.hole_cards or own_size or size)
                if parsed is not None and not isinstance(player, Range):  # which gave its own
                    self.notes.update(_native.range_notes(parsed))
                ranges.append(parsed)
                texts.append(held if isinstance(held, str) else names_of(held, ""))
        except ValueError as error:
            raise ValueError(f"player {len(ranges) + 1} of {len(players)}: {error}") from None
        return texts, tuple(ranges), size
