"""The lessons' tasks and game, and the ladder's puzzles. They hold no name and need no engine."""

from flask import Blueprint, Response, request

from lessons import ladder, payloads
from lessons.first_game import game_after
from lessons.stages import STAGES
from lessons.task import Task
from referee.formats.records import MoveInput, convert, move_of
from referee.rules.moves import Move, MoveKind
from table.commands.command import refusing
from table.errors import Refusal, Refused
from table.roles import Role
from webui.access import allow
from webui.api.bodies import read_json
from webui.payloads import reply

routes = Blueprint("lessons", __name__)


@routes.route("/lessons/<stage>/<int:number>", methods=["GET", "POST"])
@allow(Role.ANYONE)
def task(stage: str, number: int) -> Response:
    tasks = STAGES[stage].tasks if stage in STAGES else ()
    if not 1 <= number <= len(tasks):
        raise Refused(Refusal.NOT_FOUND, "There is no such task.")
    return _show_or_judge(tasks[number - 1])


@routes.route(
    f"/ladder/<int(min=1, max={len(ladder.RUNGS)}):rung>/<id:seed>",
    methods=["GET", "POST"],
)
@allow(Role.ANYONE)
def puzzle(rung: int, seed: int) -> Response:
    return _show_or_judge(ladder.puzzle(rung, seed))


@routes.post("/lessons/game")
@allow(Role.ANYONE)
def game() -> Response:
    with refusing():
        own = convert(read_json(), payloads.OwnMoves)
        return reply(payloads.shown_game(game_after(own.seed, map(_own_move, own.moves))))


def _show_or_judge(task: Task) -> Response:
    """A POST brings a move. Nothing is stored."""
    if request.method != "POST":
        return reply(payloads.shown_task(task))
    with refusing():
        return reply(payloads.attempt(task, _own_move(convert(read_json(), MoveInput))))


def _own_move(given: MoveInput) -> Move:
    if given.kind is MoveKind.RULING:
        raise Refused(Refusal.ILLEGAL, "A lesson takes a move, and not a ruling.")
    return move_of(given)
