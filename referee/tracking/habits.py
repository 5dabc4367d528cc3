"""What one game has shown of its players' habits, and how likely that is.

A child who picks up the falling stones first does so again and again, and most never do. So a
habit is cheap in a game that is full of it, and dear in a game that shows it only once.
"""

from dataclasses import dataclass, replace

from referee.tracking import costs
from referee.tracking.game import Game


@dataclass(frozen=True, slots=True)
class Habits:
    picked_up: frozenset[int] = frozenset()
    """The numbers of the moves in which stones were picked up before the push."""
    lifted_slowly: frozenset[int] = frozenset()
    """The same for a group that was seen half lifted."""
    paused: frozenset[int] = frozenset()
    """The same for a push that was seen short of its full distance."""
    lifted_apart: frozenset[int] = frozenset()
    """The same for a push that was seen before its lift."""
    stages: int = 0
    """How many live boards showed a move half made."""
    long_stages: int = 0
    """How many of those stood."""
    brief_moves: int = 0
    """How many live boards showed a finished move, and did not stand."""

    def with_stage(self, *, stood: bool) -> "Habits":
        return replace(self, stages=self.stages + 1, long_stages=self.long_stages + stood)

    def cost(self, game: Game) -> float:
        """Of showing just these habits in that game, less what was paid for each at first sight."""
        seen = falls = groups = long_pushes = pushes_with_lifts = 0
        for turn in game.turns:
            if not (turn.unseen or turn.lost):
                scratch, lifted = turn.scratch, len(turn.captured)
                seen += 1
                falls += turn.prisoners.total + turn.void > lifted
                groups += lifted > 1
                long_pushes += scratch is not None and scratch.distance > 1
                pushes_with_lifts += scratch is not None and lifted > 0
        return (
            costs.PICKS_UP_FIRST(len(self.picked_up), falls)
            + costs.LIFTS_SLOWLY(len(self.lifted_slowly), groups)
            + costs.PAUSES(len(self.paused), long_pushes)
            + costs.LIFTS_APART(len(self.lifted_apart), pushes_with_lifts)
            + costs.DAWDLES(self.long_stages, self.stages)
            + costs.HURRIES(self.brief_moves, seen)
        )
