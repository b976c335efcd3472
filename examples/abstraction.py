"""Two steps of a poker AI: bucket the flop hands, and solve a river game.

It needs scikit-learn. Run it with: python examples/abstraction.py
"""

from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans

import cardtable

Vector: TypeAlias = NDArray[np.float64]  # a number for each of cardtable.COMBOS

FLOPS = cardtable.Indexer(2, 3)


def bucket_flops(bucket_count: int = 20, bins: int = 10) -> NDArray[np.uint8]:
    """A bucket for every flop class, from 0 for the weakest hands."""
    histograms = cardtable.strength("flop", bins=bins)
    # The distance between cumulative histograms stands in for the earth mover's distance.
    features = histograms.cumsum(axis=1, dtype=np.float32)
    sample = np.random.default_rng(1).choice(FLOPS.size, 20_000, replace=False)
    model = KMeans(bucket_count, random_state=1)
    model.fit(features[sample], sample_weight=FLOPS.members(sample))
    weakest_first = np.argsort(-model.cluster_centers_.sum(axis=1))
    buckets: NDArray[np.uint8] = np.argsort(weakest_first).astype(np.uint8)[model.predict(features)]
    return buckets


@dataclass
class End:
    """Each player has `stake` chips at risk. With nobody folding, it is a showdown."""

    stake: float
    folder: int | None = None


@dataclass
class Decision:
    """A player's two moves. The arrays have a row for each."""

    player: int
    moves: tuple["Node", "Node"]
    regrets: Vector = field(default_factory=lambda: np.zeros((2, len(cardtable.COMBOS))))
    played: Vector = field(default_factory=lambda: np.zeros((2, len(cardtable.COMBOS))))


Node: TypeAlias = End | Decision


def in_proportion(amounts: Vector) -> Vector:
    totals = amounts.sum(axis=0)
    shares: Vector = np.divide(amounts, totals, out=np.full_like(amounts, 0.5), where=totals > 0)
    return shares


class RiverGame:
    """Either player may make one bet, which the other folds to or calls."""

    def __init__(self, board: str, ranges: tuple[str, str], pot: float, bet: float) -> None:
        def facing_bet(player: int) -> Decision:
            return Decision(player, (End(pot / 2, folder=player), End(pot / 2 + bet)))

        self.board, self.pot = cardtable.Board(board), pot
        self.ranges: list[Vector] = [cardtable.Range(text).weights for text in ranges]
        checked_to = Decision(1, (End(pot / 2), facing_bet(0)))
        self.root = Decision(0, (checked_to, facing_bet(1)))

    def payoffs(self, end: End, player: int, rival: Vector) -> Vector:
        if end.folder is None:
            return np.asarray(end.stake * self.board.values(rival))
        return np.asarray(self.board.unblocked(rival) * end.stake * (-1) ** (end.folder == player))

    def learn(self, node: Node, player: int, own: Vector, rival: Vector) -> Vector:
        """One pass of regret matching+. It gives the value of each of the player's combos."""
        if isinstance(node, End):
            return self.payoffs(node, player, rival)
        strategy = in_proportion(node.regrets)
        moves = list(zip(node.moves, strategy, strict=True))
        if node.player != player:
            first, second = (self.learn(to, player, own, rival * share) for to, share in moves)
            return first + second
        values = np.array([self.learn(to, player, own * share, rival) for to, share in moves])
        value: Vector = (strategy * values).sum(axis=0)
        node.regrets = np.maximum(node.regrets + values - value, 0)
        node.played += own * strategy
        return value

    def best_response(self, node: Node, player: int, rival: Vector) -> Vector:
        """The most that each combo can win against the rival's average strategy."""
        if isinstance(node, End):
            return self.payoffs(node, player, rival)
        if node.player == player:
            first, second = (self.best_response(to, player, rival) for to in node.moves)
            return np.maximum(first, second)
        moves = zip(node.moves, in_proportion(node.played), strict=True)
        first, second = (self.best_response(to, player, rival * share) for to, share in moves)
        return first + second

    def exploitability(self) -> float:
        """What the two best responses gain, as a share of the pot. It is 0 at an equilibrium."""
        first, second = self.ranges
        gain = first @ self.best_response(self.root, 0, second)
        gain += second @ self.best_response(self.root, 1, first)
        return float(gain / (first @ self.board.unblocked(second)) / self.pot)

    def solve(self, tolerance: float = 0.001) -> int:
        """Learn until the average strategies are that near an equilibrium. It gives the passes."""
        passes = 0
        while self.exploitability() > tolerance:
            passes += 1
            # Later passes count for more in the average.
            self.learn(self.root, 0, self.ranges[0] * passes, self.ranges[1])
            self.learn(self.root, 1, self.ranges[1] * passes, self.ranges[0])
        return passes

    def share_of_second_move(self, node: Decision, hands: str) -> float:
        """How often these hands bet, or call."""
        chosen = cardtable.Range(hands).weights
        return float(node.played[1] @ chosen / (node.played.sum(axis=0) @ chosen))


def main() -> None:
    buckets = bucket_flops()
    for hand in ("KsKc Kd7h2h", "AsKs Kd7h2h", "6h5h Kd7h2h", "4s3c Kd7h2h"):
        print(f"{hand} is in bucket {buckets[FLOPS.index(hand)]}")

    ranges = "77+,AJs+,KTs+,QJs,65s,AQo+", "22-JJ,A7s+,K9s+,QTs+,JTs,KJo+"
    game = RiverGame("Kd7h2h9c3s", ranges, pot=100, bet=75)
    passes = game.solve()
    print(f"after {passes} passes, exploitability is {game.exploitability():.3%} of the pot")
    for hands in ("AKo", "TT", "65s"):
        print(f"{hands} bets {game.share_of_second_move(game.root, hands):.0%} of the time")


if __name__ == "__main__":
    main()
