"""The record of one game. The score is never stored: it is summed from the turns."""

from dataclasses import dataclass, field, replace
from typing import Literal

from referee.board import Board, Player, player_of
from referee.errors import CommandError
from referee.grid import Points
from referee.moves import Move, Turn
from referee.play import play
from referee.reasons import Reason
from referee.rules import LAST_MOVE, NO_PRISONERS, Prisoners, Rules


@dataclass(frozen=True, slots=True)
class Violation:
    """A foul that was called."""

    number: int
    reason: Reason
    points: Points = field(default=(), compare=False)
    seen: int | None = field(default=None, compare=False)
    """The caller's reference for the picture that showed it."""


@dataclass(frozen=True, slots=True)
class Score:
    black: float
    white: float


@dataclass(frozen=True, slots=True)
class Game:
    rules: Rules
    start: Board
    first_number: int = 1
    """Later than 1 for a game that was taken up part-way."""
    carried: Prisoners = NO_PRISONERS
    """The prisoners already held at `start`."""
    turns: tuple[Turn, ...] = ()
    violations: tuple[Violation, ...] = ()

    @property
    def board(self) -> Board:
        return self.turns[-1].after if self.turns else self.start

    @property
    def next_number(self) -> int:
        return self.first_number + len(self.turns)

    @property
    def finished(self) -> bool:
        """The last move has been played, or the mover has no stone."""
        number = self.next_number
        return number > LAST_MOVE or not self.board.stones(player_of(number))

    @property
    def to_move(self) -> Player | None:
        return None if self.finished else player_of(self.next_number)

    @property
    def prisoners(self) -> Prisoners:
        return Prisoners(
            self.carried.black + sum(turn.prisoners.black for turn in self.turns),
            self.carried.white + sum(turn.prisoners.white for turn in self.turns),
        )

    @property
    def void(self) -> int:
        return sum(turn.void for turn in self.turns)

    @property
    def score(self) -> Score:
        prisoners = self.prisoners
        return Score(prisoners.black - self.rules.komi, prisoners.white)

    @property
    def winner(self) -> Literal["black", "white", "draw"] | None:
        if not self.finished:
            return None
        score = self.score
        if score.black == score.white:
            return "draw"
        return "black" if score.black > score.white else "white"

    @property
    def uncertain(self) -> bool:
        return any(turn.uncertain for turn in self.turns)

    def turn(self, number: int) -> Turn:
        """Raises CommandError if that move has not been played."""
        if not self.first_number <= number < self.next_number:
            raise CommandError("no-such-move", f"this game has no move {number}")
        return self.turns[number - self.first_number]

    def until(self, number: int) -> "Game":
        """The game as it stood after that move."""
        return replace(
            self,
            turns=self.turns[: max(0, number - self.first_number + 1)],
            violations=tuple(foul for foul in self.violations if foul.number <= number),
        )

    def play(self, move: Move) -> "Game":
        """The game with one more move. Raises IllegalMove, or CommandError if it is over."""
        if self.finished:
            raise CommandError("game-over", "the game is over")
        return self.with_turn(play(self.board, self.next_number, move, self.rules))

    def with_turn(self, turn: Turn) -> "Game":
        """The game with `turn` as its last, in place of any from that number on. Unchecked."""
        return self.with_turns((*self.turns[: turn.number - self.first_number], turn))

    def with_turns(self, turns: tuple[Turn, ...]) -> "Game":
        return Game(self.rules, self.start, self.first_number, self.carried, turns, self.violations)
