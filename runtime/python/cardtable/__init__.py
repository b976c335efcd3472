"""Poker hand ranks, equity and blackjack simulation, in bulk.

A card is text such as "As", or the number 4 * rank + suit: 2c is 0 and As is 51.
A hand's rank is 1 for a royal flush, and grows as hands get worse.
"""

from cardtable import _showdowns  # noqa: F401 - it completes `showdown`
from cardtable._batches import Showdown, Showdowns, rank_masks, rank_split
from cardtable._blackjack import (
    Blackjack,
    Round,
    Step,
    TrueCount,
    blackjack,
    blackjack_deal,
)
from cardtable._board import Board
from cardtable._cards import format_cards, from_treys, parse_cards, to_treys
from cardtable._classify import classify
from cardtable._combos import COMBOS, rank_combos, rank_completions
from cardtable._dealing import deal
from cardtable._equities import Equities
from cardtable._equity import Equity, HandEquity, PlayerEquity
from cardtable._equity_call import equity
from cardtable._exact import (
    BlackjackPlays,
    BlackjackValue,
    blackjack_exact,
    blackjack_find_indices,
    blackjack_hand,
    blackjack_strategy,
)
from cardtable._hands import Hand, Nuts, category, describe, kernel, nuts
from cardtable._holdings import DRAWS, MADE_HANDS, Holding, Holdings
from cardtable._indexer import Indexer
from cardtable._merge import merge
from cardtable._native import RANK_INVALID, VERSION, rank, showdown
from cardtable._nowin import NoWin, NoWinOdds, Play, nowin, nowin_odds
from cardtable._options import Note
from cardtable._ranges import Breakdown, Range
from cardtable._rules import BlackjackRules
from cardtable._strength import hand_strength, strength
from cardtable._study import Opponents, Study, StudyNuts, study
from cardtable._tables import TableCheck, verify_table

__version__ = VERSION
__all__ = [
    "COMBOS",
    "DRAWS",
    "MADE_HANDS",
    "RANK_INVALID",
    "Blackjack",
    "BlackjackPlays",
    "BlackjackRules",
    "BlackjackValue",
    "Board",
    "Breakdown",
    "Equities",
    "Equity",
    "Hand",
    "HandEquity",
    "Holding",
    "Holdings",
    "Indexer",
    "NoWin",
    "NoWinOdds",
    "Note",
    "Nuts",
    "Opponents",
    "Play",
    "PlayerEquity",
    "Range",
    "Round",
    "Showdown",
    "Showdowns",
    "Step",
    "Study",
    "StudyNuts",
    "TableCheck",
    "TrueCount",
    "blackjack",
    "blackjack_deal",
    "blackjack_exact",
    "blackjack_find_indices",
    "blackjack_hand",
    "blackjack_strategy",
    "category",
    "classify",
    "deal",
    "describe",
    "equity",
    "format_cards",
    "from_treys",
    "hand_strength",
    "kernel",
    "merge",
    "nowin",
    "nowin_odds",
    "nuts",
    "parse_cards",
    "rank",
    "rank_combos",
    "rank_completions",
    "rank_masks",
    "rank_split",
    "showdown",
    "strength",
    "study",
    "to_treys",
    "verify_table",
]
del VERSION
