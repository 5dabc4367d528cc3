"""Seeded games as a camera would deliver them, with people's habits and a camera's faults.

Nothing is left out for being hard: some of these games cannot be recovered from their boards.
"""

import random
from dataclasses import dataclass, field, replace
from enum import StrEnum

from referee.rules.board import Board, split
from referee.rules.house_rules import LAST_MOVE, STANDARD, Gaps, Groups, Rules
from referee.rules.moves import FoulReason
from referee.rules.opening import random_opening
from referee.rules.points import ALL, BIT, POINT, Mask, beside, bits_of, mask_of
from referee.rules.position import Turn
from referee.rules.pushes import stages_of
from referee.tracking.game import Game, RecordedTurn, Violation
from tools.simulated_players import choose_turn, fresh_foul, overrun


class Habit(StrEnum):
    PAUSE = "pause"
    STAGES = "stages"
    ONE_BY_ONE = "one-by-one"
    CLEAR_FIRST = "clear-first"
    TAKE_BACK = "take-back"
    MISSED = "missed"
    REARRANGE = "rearrange"
    TIDY = "tidy"
    FOUL = "foul"
    OVERRUN = "overrun"
    STRAY_DOUBT = "stray-doubt"
    """A point or two near a move is in doubt, sometimes until the next move."""
    LASTING_DOUBT = "lasting-doubt"
    """One point is in doubt from the opening to the end."""
    MISREAD = "misread"
    """One point is stated wrongly for a moment."""


_CHANCE_EACH_MOVE = {
    Habit.PAUSE: 0.35,
    Habit.STAGES: 0.8,
    Habit.ONE_BY_ONE: 0.7,
    Habit.CLEAR_FIRST: 0.4,
    Habit.TAKE_BACK: 0.12,
    Habit.MISSED: 0.1,
    Habit.FOUL: 0.12,
    Habit.OVERRUN: 0.15,
    Habit.STRAY_DOUBT: 0.25,
    Habit.MISREAD: 0.08,
}
_CHANCE_OF_A_HABIT = 0.25
_CHANCE_OF_HOUSE_RULES = 0.1
_CHANCE_THAT_DOUBT_CLEARS = 0.5

_A_MOMENT = 0.5
_A_PAUSE = 1.5
_A_WHILE = 5.0
"""Seconds that a board stands: when misread, half made, and finished or a foul."""


@dataclass(frozen=True, slots=True)
class SimulatedView:
    board: Board
    seconds: float
    truth: Game | None = None
    """The true record, if this board shows a finished move."""


@dataclass(frozen=True, slots=True)
class SimulatedGame:
    habits: frozenset[Habit]
    shots: tuple[SimulatedView, ...]
    truth: Game


def simulate(seed: int, habits: frozenset[Habit] | None = None) -> SimulatedGame:
    """One game. Unless they are given, it has each habit with a chance of one in four."""
    rng = random.Random(seed)
    if habits is None:
        habits = frozenset(habit for habit in Habit if rng.random() < _CHANCE_OF_A_HABIT)
    rules = STANDARD
    if rng.random() < _CHANCE_OF_HOUSE_RULES:
        rules = Rules(gaps=rng.choice(list(Gaps)), groups=rng.choice(list(Groups)))
    table = _Table(rng, habits, Game(rules, random_opening(seed)))
    table.play()
    return SimulatedGame(habits, tuple(table.shots), table.game)


@dataclass
class _Table:
    rng: random.Random
    habits: frozenset[Habit]
    game: Game
    shots: list[SimulatedView] = field(default_factory=list)
    hidden: Mask = 0
    unseen: bool = False
    """The last finished move was never still for long enough to be seen."""

    def play(self) -> None:
        if Habit.LASTING_DOUBT in self.habits:
            self.hidden = self._any(ALL)
        if Habit.REARRANGE in self.habits:
            self._rearrange()
        self._show(self.game.start, _A_WHILE, self.game)
        while not self.game.finished:
            self._play_one()
        if Habit.TIDY in self.habits:
            self._clear()

    def _rearrange(self) -> None:
        start = self.game.start
        pair = self._any(start.black) | self._any(start.white)
        first = Board(start.black ^ pair, start.white ^ pair)
        for board in (first, first.without(self._any(pair)), first.without(pair)):
            self._show(board, self.rng.choice((_A_PAUSE, _A_WHILE)))

    def _play_one(self) -> None:
        board, number, rules = self.game.board, self.game.next_number, self.game.rules
        if self._does(Habit.FOUL):
            self._commit(fresh_foul(board, number, rules, self.rng), number)
        # Once the last move is made, the rules allow no take-back by hand.
        if self._does(Habit.TAKE_BACK) and number < LAST_MOVE:
            self._show(choose_turn(board, number, rules, self.rng).after, _A_WHILE)
            self._show(board, _A_WHILE, self.game)
        turn = choose_turn(board, number, rules, self.rng)
        for stage in self._stages(turn):
            self._show(stage, _A_PAUSE)
        self.game = self.game.with_turn(RecordedTurn.of(turn))
        if self._does(Habit.MISSED) and not self.unseen and not self.game.finished:
            self.unseen = True
            return
        self._show(turn.after, _A_WHILE, self.game)
        if self._does(Habit.OVERRUN):
            self._commit(overrun(turn, rules, self.rng), number)

    def _stages(self, turn: Turn) -> list[Board]:
        """The still boards on the way to a move's result."""
        boards, pushed, picked = [], turn.before, False
        if turn.scratch:
            *way, push = stages_of(
                turn.before, turn.scratch, self.game.rules, turn.scratch.distance
            )
            pushed = push.after
            if push.fallen and self._does(Habit.CLEAR_FIRST):
                picked = True
                boards += self._removing(turn.before, push.falling_from(turn.before))
            if way and self._does(Habit.PAUSE):
                paused = self.rng.choice(way).after
                boards.append(paused.without(push.falling_from(paused)) if picked else paused)
            if self._does(Habit.STAGES):
                boards.append(pushed)
        groups = list(split(mask_of(turn.captured)))
        self.rng.shuffle(groups)
        for group in groups:
            if self._does(Habit.ONE_BY_ONE) or self._does(Habit.STAGES):
                boards += self._removing(pushed, group)
            pushed = pushed.without(group)
        return [board for board in boards if board != turn.after]

    def _removing(self, board: Board, stones: Mask) -> list[Board]:
        if not self._does(Habit.ONE_BY_ONE):
            return [board.without(stones)]
        order = self.rng.sample(list(bits_of(stones)), stones.bit_count())
        return [board.without(sum(order[:count])) for count in range(1, len(order) + 1)]

    def _commit(self, foul: tuple[Board, FoulReason] | None, number: int) -> None:
        """Show a foul, and then the stones put back."""
        if foul:
            board, reason = foul
            violations = (*self.game.violations, Violation(number, reason))
            self.game = replace(self.game, violations=violations)
            self._show(board, _A_WHILE)
            self._show(self.game.board, _A_WHILE, self.game)

    def _clear(self) -> None:
        board = self.game.board
        while board.occupied:
            stones = list(bits_of(board.occupied))
            handful = min(len(stones), self.rng.choice((2, 5, 10, 30)))
            start = self.rng.randrange(len(stones) - handful + 1)
            board = board.without(sum(stones[start : start + handful]))
            self._show(board, self.rng.choice((_A_PAUSE, _A_WHILE)))

    def _show(self, board: Board, seconds: float, truth: Game | None = None) -> None:
        changed = board.clashes(self.shots[-1].board) if self.shots else 0
        near = changed | beside(changed) or ALL
        if self._does(Habit.MISREAD):
            point = POINT[self._any(near)]
            wrong = self.rng.choice([mark for mark in "XO." if mark != board[point]])
            self._add(board.with_points({point: wrong}), 0, _A_MOMENT, None)
        doubt = self._any(near) | self._any(near) if self._does(Habit.STRAY_DOUBT) else 0
        if doubt and self.rng.random() < _CHANCE_THAT_DOUBT_CLEARS:
            self._add(board, doubt, _A_MOMENT, None)
            doubt = 0
        self._add(board, doubt, seconds, truth)
        self.unseen = self.unseen and truth is None

    def _add(self, board: Board, doubt: Mask, seconds: float, truth: Game | None) -> None:
        doubt |= self.hidden
        self.shots.append(
            SimulatedView(replace(board.without(doubt), unknown=doubt), seconds, truth)
        )

    def _does(self, habit: Habit) -> bool:
        return habit in self.habits and self.rng.random() < _CHANCE_EACH_MOVE[habit]

    def _any(self, points: Mask) -> Mask:
        return self.rng.choice([bit for bit in BIT.values() if bit & points])
