"""What one game has shown of its players' habits, and what that makes a board cost.

A child who picks up the falling stones first does so again and again, and most never do. So does
one who leaves a move half made, or answers at once. Each habit costs less every time that it has
shown, and more every time that it could have and did not.
"""

from dataclasses import dataclass, replace
from math import log

from referee.judging.partway import Progress
from referee.tracking import costs
from referee.tracking.game import Game

_CHANCES_OF_DOUBT = 2.0
"""The players' own ways outweigh those of players in general after so many chances to show them."""


@dataclass(frozen=True, slots=True)
class Habits:
    picked_up: frozenset[int] = frozenset()
    """The numbers of the moves in which stones were picked up before the push."""
    lifted_slowly: frozenset[int] = frozenset()
    """The same for a group that was seen half lifted."""
    stages: int = 0
    """How many live boards showed a move half made."""
    long_stages: int = 0
    """How many of those stood."""
    brief_moves: int = 0
    """How many live boards showed a finished move, and did not stand."""

    def with_progress(self, progress: Progress, game: Game) -> tuple["Habits", float]:
        """With a move seen in progress, and what that adds to `costs.PICKING_UP`."""
        seen = [turn for turn in game.turns if not turn.unseen and turn.number < progress.number]
        if progress.to_push:
            shown = self.picked_up
            chances = sum(t.prisoners.total + t.void > len(t.captured) for t in seen)
            new = replace(self, picked_up=shown | {progress.number})
        else:
            shown = self.lifted_slowly
            chances = sum(len(turn.captured) > 1 for turn in seen)
            new = replace(self, lifted_slowly=shown | {progress.number})
        if progress.number in shown:
            return self, 0.0
        return new, _cost(costs.PICKING_UP, len(shown), chances) - costs.PICKING_UP

    def with_stage(self, *, stood: bool) -> tuple["Habits", float]:
        """With one more board of a half-made move, and the cost of its standing for so long."""
        new = replace(self, stages=self.stages + 1, long_stages=self.long_stages + stood)
        return new, _cost(costs.DAWDLING, self.long_stages, self.stages) if stood else 0.0

    def with_brief_move(self, game: Game) -> tuple["Habits", float]:
        """With the game's last move answered at once, and the cost of that."""
        chances = sum(not turn.unseen for turn in game.turns[:-1])
        cost = _cost(costs.HASTE, self.brief_moves, chances)
        return replace(self, brief_moves=self.brief_moves + 1), cost


def _cost(usual: float, shown: int, chances: int) -> float:
    """Of a habit that has shown so often in so many chances, and costs `usual` in a stranger."""
    expected = _CHANCES_OF_DOUBT * costs.chance_of(usual)
    return -log((expected + shown) / (_CHANCES_OF_DOUBT + max(chances, shown)))
