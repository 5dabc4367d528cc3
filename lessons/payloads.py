"""What the lessons' pages are sent."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.values import Level
from lessons.first_game import good_move
from lessons.ladder import RUNGS
from lessons.stages import STAGES
from lessons.task import Reach, Surround, Take, Task, Win
from referee.formats.notation import parse_move
from referee.formats.records import (
    GameRecord,
    MoveInput,
    Pair,
    RulesRecord,
    game_record,
    pair,
    rules_record,
)
from referee.rules.board import Colour
from referee.rules.house_rules import LAST_MOVE
from referee.rules.moves import Move
from referee.tracking.game import Game
from storage.progress import MOST_STARS, Count, LessonProgress
from storage.rows import Computer, Names, Terms
from table.payloads.analysis import shown_next
from table.payloads.legal_moves import LegalMoves, legal_moves
from table.payloads.match import NextTurn, next_turn
from table.payloads.moves import ShownMove, shown_move


class ListedStage(Struct):
    name: str
    title: str
    """In English, like a task's sentence. The page translates both."""
    tasks: int
    picture: tuple[str, ...]


class Course(Struct):
    stages: list[ListedStage]
    rungs: int
    most_stars: int
    no_progress: LessonProgress


class ShownTask(Struct):
    sentence: str
    count: int
    """For a sentence that gives the number of stones to take."""
    options: LegalMoves
    star: str | None
    """The point to reach."""
    ringed: tuple[str, ...]
    """The stones to surround."""
    prisoners: Pair[int]
    head_start: float
    """White's, in a task where the komi matters."""
    solution: ShownMove


class TaskAttempt(Struct):
    step: ShownMove
    solved: bool


class OwnMoves(Struct):
    """The game against Beginner, as the child's device keeps it."""

    seed: Count
    moves: Annotated[list[MoveInput], Meta(max_length=LAST_MOVE // 2)]


class FirstGame(Struct):
    game: GameRecord
    names: Names
    rules: RulesRecord
    steps: list[ShownMove]
    turn: NextTurn | None
    """None once the game is over, like the options and the hint."""
    options: LegalMoves | None
    hint: ShownMove | None


def course() -> Course:
    stages = [
        ListedStage(stage.name, stage.title, len(stage.tasks), stage.tasks[0].game.board.rows)
        for stage in STAGES.values()
    ]
    return Course(stages, len(RUNGS), MOST_STARS, LessonProgress())


def shown_task(task: Task) -> ShownTask:
    game, goal = task.game, task.goal
    return ShownTask(
        sentence=task.sentence,
        count=goal.stones if isinstance(goal, Take) else 0,
        options=legal_moves(game.position),
        star=goal.point if isinstance(goal, Reach) else None,
        ringed=goal.points if isinstance(goal, Surround) else (),
        prisoners=pair(task.held),
        head_start=game.rules.komi if isinstance(goal, Win) else 0,
        solution=shown_next(game, parse_move(task.solutions[0])),
    )


def attempt(task: Task, move: Move) -> TaskAttempt:
    """Raises `RefereeError` if the move is not legal."""
    turn = task.game.position.play(move)
    return TaskAttempt(shown_next(task.game, move), task.is_met_by(turn.after, turn.gain))


def shown_game(game: Game) -> FirstGame:
    return FirstGame(
        game=game_record(game),
        names=Names(terms=Terms(Computer(Colour.WHITE, Level.BEGINNER))),
        rules=rules_record(game.rules),
        steps=[shown_move(game, turn) for turn in game.turns],
        turn=next_turn(game),
        options=None if game.finished else legal_moves(game.position),
        hint=None if game.finished else shown_next(game, good_move(game)),
    )
