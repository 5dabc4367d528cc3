"""What a lesson is made of: stages of tasks, each one sentence, a board and a goal."""

from dataclasses import dataclass, field

from referee.rules.board import Board, Colour, group_at
from referee.rules.house_rules import STANDARD
from referee.rules.moves import Prisoners
from referee.rules.points import BIT, Point
from referee.tracking.game import Game


@dataclass(frozen=True)
class Reach:
    """Get a stone of this colour onto the point that is marked with a star."""

    point: str
    colour: Colour = Colour.BLACK


@dataclass(frozen=True)
class Take:
    """Gain at least this many prisoners more than the opponent does."""

    stones: int
    keeps_own: bool = False
    """None of the player's own stones may leave the board."""


@dataclass(frozen=True)
class Surround:
    """Leave the opposing stones on these points with no empty point beside their group."""

    points: tuple[str, ...]


@dataclass(frozen=True)
class Win:
    """Be ahead after the game's last move, komi included."""


Goal = Reach | Take | Surround | Win


@dataclass(frozen=True)
class Task:
    sentence: str
    diagram: str
    """Nine rows, top first, with white space between them."""
    goal: Goal
    solutions: tuple[str, ...]
    """Every move that meets the goal. The first is the one that is shown when help is asked."""
    number: int = 1
    """Of the move to be played, which decides whose turn it is and whether it may capture."""
    held: Prisoners = field(default_factory=Prisoners)

    @property
    def game(self) -> Game:
        return Game(STANDARD, Board.from_rows(self.diagram.split()), self.number, self.held)

    def is_met_by(self, after: Board, gain: int) -> bool:
        """Whether a move does it, given its board and the mover's gain less the opponent's."""
        game = self.game
        player = game.position.mover
        match self.goal:
            case Reach(point, colour):
                return _holds(after, point, colour)
            case Take(stones, keeps_own):
                has_all = after.count(player) == game.board.count(player)
                return gain >= stones and (has_all or not keeps_own)
            case Surround(points):
                group = group_at(after, Point.parse(points[0]))
                are_there = all(_holds(after, point, player.opponent) for point in points)
                return are_there and group is not None and group.surrounded
            case Win():
                lead = game.score.black - game.score.white
                return gain + (lead if player is Colour.BLACK else -lead) > 0


@dataclass(frozen=True)
class Stage:
    name: str
    """In addresses and in stored progress, so it never changes. Nor does the order of its tasks."""
    title: str
    tasks: tuple[Task, ...]


def _holds(board: Board, point: str, colour: Colour) -> bool:
    return bool(board.stones(colour) & BIT[Point.parse(point)])
