"""The record of one game. The score is never stored: it is summed from the turns."""

from dataclasses import dataclass, field, replace
from typing import Literal

from referee.errors import NotNow
from referee.rules.board import Board, Colour
from referee.rules.house_rules import Rules
from referee.rules.moves import NO_PRISONERS, FoulReason, Move, Prisoners, Score
from referee.rules.points import Points
from referee.rules.position import Position, Turn


@dataclass(frozen=True, slots=True)
class Violation:
    """A foul that was called."""

    number: int
    reason: FoulReason
    points: Points = field(default=(), compare=False)
    seen: int | None = field(default=None, compare=False)
    """The id of the photo that showed it."""


@dataclass(frozen=True, slots=True)
class RecordedTurn(Turn):
    """A turn, with how the referee came to know of it."""

    uncertain: bool = False
    """The likeliest reading of what happened, but another would score differently."""
    confirmed: bool = False
    """A person entered or confirmed it."""
    seen_before: int | None = field(default=None, compare=False)
    seen_after: int | None = field(default=None, compare=False)
    """The ids of the photos that showed `before` and `after`, if any did."""

    @classmethod
    def of(cls, turn: Turn, before: int | None = None, after: int | None = None) -> "RecordedTurn":
        played = turn.position, turn.move, turn.after, turn.prisoners, turn.void
        return cls(*played, seen_before=before, seen_after=after)


@dataclass(frozen=True, slots=True)
class Game:
    rules: Rules
    start: Board
    first_number: int = 1
    """Later than 1 for a game that was taken up part-way."""
    carried: Prisoners = NO_PRISONERS
    """The prisoners already held at `start`."""
    turns: tuple[RecordedTurn, ...] = ()
    violations: tuple[Violation, ...] = ()

    @property
    def board(self) -> Board:
        return self.turns[-1].after if self.turns else self.start

    @property
    def next_number(self) -> int:
        return self.first_number + len(self.turns)

    @property
    def position(self) -> Position:
        return Position(self.board, self.next_number, self.rules)

    @property
    def finished(self) -> bool:
        return self.position.over

    @property
    def to_move(self) -> Colour | None:
        return None if self.finished else self.position.mover

    @property
    def prisoners(self) -> Prisoners:
        return sum((turn.prisoners for turn in self.turns), self.carried)

    @property
    def void(self) -> int:
        return sum(turn.void for turn in self.turns)

    @property
    def score(self) -> Score:
        return Score.of(self.prisoners, self.rules)

    @property
    def winner(self) -> Literal["black", "white", "draw"] | None:
        return self.score.winner if self.finished else None

    @property
    def uncertain(self) -> bool:
        return any(turn.uncertain for turn in self.turns)

    def turn(self, number: int) -> RecordedTurn:
        """Raises NotNow if that move has not been played."""
        if not self.first_number <= number < self.next_number:
            raise NotNow("no-such-move", f"this game has no move {number}")
        return self.turns[number - self.first_number]

    def until(self, number: int) -> "Game":
        """The game as it stood after that move."""
        return replace(
            self,
            turns=self.turns[: max(0, number - self.first_number + 1)],
            violations=tuple(foul for foul in self.violations if foul.number <= number),
        )

    def play(self, move: Move) -> "Game":
        """The game with one more move. Raises IllegalMove, or NotNow if it is over."""
        if self.finished:
            raise NotNow("game-over", "the game is over")
        return self.with_turn(RecordedTurn.of(self.position.play(move)))

    def with_turn(self, turn: RecordedTurn) -> "Game":
        """The game with `turn` as its last, in place of any from that number on. Unchecked."""
        return self.with_turns((*self.turns[: turn.number - self.first_number], turn))

    def with_turns(self, turns: tuple[RecordedTurn, ...]) -> "Game":
        return Game(self.rules, self.start, self.first_number, self.carried, turns, self.violations)
